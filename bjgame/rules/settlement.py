"""Who won a hand, and what that pays."""

from decimal import Decimal
from enum import StrEnum

from bjgame.rules.cards import Hand
from bjgame.rules.ruleset import Rules


class Outcome(StrEnum):
    """Why a hand won, lost or pushed."""

    BLACKJACK = "blackjack"
    CHARLIE = "charlie"
    DEALER_BUST = "dealer bust"
    HIGHER = "higher"
    PUSH = "push"
    TIE_LOST = "tie lost"
    LOWER = "lower"
    BUST = "bust"
    DEALER_BLACKJACK = "dealer blackjack"
    SURRENDERED = "surrendered"


_RETURNS = {
    Outcome.CHARLIE: Decimal(1),
    Outcome.DEALER_BUST: Decimal(1),
    Outcome.HIGHER: Decimal(1),
    Outcome.PUSH: Decimal(0),
    Outcome.TIE_LOST: Decimal(-1),
    Outcome.LOWER: Decimal(-1),
    Outcome.BUST: Decimal(-1),
    Outcome.DEALER_BLACKJACK: Decimal(-1),
    Outcome.SURRENDERED: Decimal("-0.5"),
}


def compare_totals(rules: Rules, player: int, dealer: int) -> Outcome:
    """The outcome of standing on a total, where neither side has a blackjack."""
    if dealer > 21:
        return Outcome.DEALER_BUST
    if player == dealer:
        return Outcome.PUSH if rules.ties_push else Outcome.TIE_LOST
    return Outcome.HIGHER if player > dealer else Outcome.LOWER


def showdown(rules: Rules, player: Hand, dealer: Hand) -> Outcome:
    """The outcome of a standing hand against the dealer's finished one."""
    player_has_it, dealer_has_it = rules.is_blackjack(player), rules.is_blackjack(dealer)
    if player_has_it != dealer_has_it:
        return Outcome.BLACKJACK if player_has_it else Outcome.DEALER_BLACKJACK
    if rules.is_charlie(player):
        return Outcome.CHARLIE
    return compare_totals(rules, player.total, dealer.total)


def payout(rules: Rules, outcome: Outcome) -> Decimal:
    """What an outcome wins for each chip bet; negative for a loss."""
    return rules.blackjack_payout if outcome is Outcome.BLACKJACK else _RETURNS[outcome]
