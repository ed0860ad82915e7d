"""Who won a hand, and what that pays."""

from collections.abc import Sequence
from decimal import Decimal
from enum import StrEnum

from bjgame.rules.cards import SUITS, Card, Hand
from bjgame.rules.choices import BlackjackTakes, Bonuses
from bjgame.rules.ruleset import Rules


class Outcome(StrEnum):
    """Why a hand won, lost or pushed."""

    BLACKJACK = "blackjack"
    CHARLIE = "charlie"
    TWENTY_ONE = "21"
    FIVE_CARD_21 = "five-card 21"
    SIX_CARD_21 = "six-card 21"
    SEVEN_CARD_21 = "seven-card 21"
    MIXED_678 = "6-7-8"
    SUITED_678 = "suited 6-7-8"
    SPADES_678 = "6-7-8 of spades"
    MIXED_777 = "7-7-7"
    SUITED_777 = "suited 7-7-7"
    SPADES_777 = "7-7-7 of spades"
    DEALER_BUST = "dealer bust"
    HIGHER = "higher"
    PUSH = "push"
    DEALER_22 = "dealer 22"
    TIE_LOST = "tie lost"
    LOWER = "lower"
    BUST = "bust"
    DEALER_BLACKJACK = "dealer blackjack"
    SURRENDERED = "surrendered"
    RESCUED = "rescued"


# By the number of cards, of which the last stands for any more too.
_LONG_21S = {5: Outcome.FIVE_CARD_21, 6: Outcome.SIX_CARD_21, 7: Outcome.SEVEN_CARD_21}
# By the cards' values: in mixed suits, in one suit, and in spades.
_THREE_CARD_21S: dict[tuple[int, ...], tuple[Outcome, ...]] = {
    (6, 7, 8): (Outcome.MIXED_678, Outcome.SUITED_678, Outcome.SPADES_678),
    (7, 7, 7): (Outcome.MIXED_777, Outcome.SUITED_777, Outcome.SPADES_777),
}
BONUSES = {
    outcome: pays
    for outcomes in (_LONG_21S.values(), *_THREE_CARD_21S.values())
    for outcome, pays in zip(outcomes, (Decimal("1.5"), Decimal(2), Decimal(3)), strict=True)
}
# The cards whose suits a bonus may turn on.
BONUS_CARDS = tuple(Card(rank, suit) for rank in "678" for suit in SUITS)
_RETURNS = {
    **BONUSES,
    Outcome.CHARLIE: Decimal(1),
    Outcome.TWENTY_ONE: Decimal(1),
    Outcome.DEALER_BUST: Decimal(1),
    Outcome.HIGHER: Decimal(1),
    Outcome.PUSH: Decimal(0),
    Outcome.DEALER_22: Decimal(0),
    Outcome.TIE_LOST: Decimal(-1),
    Outcome.LOWER: Decimal(-1),
    Outcome.BUST: Decimal(-1),
    Outcome.DEALER_BLACKJACK: Decimal(-1),
    Outcome.SURRENDERED: Decimal("-0.5"),
    Outcome.RESCUED: Decimal("-0.5"),
}


def may_win_a_bonus(rules: Rules, hand: Hand) -> bool:
    """Whether the table pays bonuses on a hand that has been played as this one has."""
    is_barred = hand.is_split and rules.bonuses is Bonuses.SPANISH_UNSPLIT
    return rules.bonuses is not Bonuses.NONE and not (hand.doubles or is_barred)


def _bonus(hand: Hand) -> Outcome | None:
    """The bonus that a 21's cards make."""
    if of_three := _THREE_CARD_21S.get(tuple(sorted(card.value for card in hand.cards))):
        mixed, suited, spades = of_three
        suits = {card.suit for card in hand.cards}
        return mixed if len(suits) > 1 else spades if suits == {"S"} else suited
    return _LONG_21S.get(min(len(hand.cards), max(_LONG_21S)))


def at_once(rules: Rules, hand: Hand) -> Outcome | None:
    """The outcome of a hand that does not wait for the dealer's."""
    if hand.is_bust:
        return Outcome.BUST
    if not rules.wins_at_once(hand):
        return None
    if rules.is_blackjack(hand):
        return Outcome.BLACKJACK
    return (may_win_a_bonus(rules, hand) and _bonus(hand)) or Outcome.TWENTY_ONE


def compare_totals(rules: Rules, player: int, dealer: int) -> Outcome:
    """The outcome of standing on a total that must meet the dealer's."""
    if rules.pushes_every_hand(dealer):
        return Outcome.DEALER_22
    if dealer > 21:
        return Outcome.DEALER_BUST
    if player == dealer:
        return Outcome.PUSH if rules.ties_push else Outcome.TIE_LOST
    return Outcome.HIGHER if player > dealer else Outcome.LOWER


def showdown(rules: Rules, player: Hand, dealer: Hand) -> Outcome:
    """The outcome of a hand that has not been given up, against the dealer's finished one."""
    if outcome := at_once(rules, player):
        return outcome
    player_has_it, dealer_has_it = rules.is_blackjack(player), rules.is_blackjack(dealer)
    if player_has_it != dealer_has_it:
        return Outcome.BLACKJACK if player_has_it else Outcome.DEALER_BLACKJACK
    if rules.is_charlie(player):
        return Outcome.CHARLIE
    return compare_totals(rules, player.total, dealer.total)


def payout(rules: Rules, outcome: Outcome) -> Decimal:
    """What an outcome wins for each chip bet; negative for a loss."""
    return rules.blackjack_payout if outcome is Outcome.BLACKJACK else _RETURNS[outcome]


def pays(rules: Rules, player: Hand, dealer: Hand) -> Decimal:
    """What a hand wins for each chip bet, against the dealer's finished one."""
    return payout(rules, showdown(rules, player, dealer))


def refund(
    rules: Rules, bet: Decimal, standing: Sequence[Decimal], busted: Sequence[Decimal]
) -> Decimal:
    """What a spot gets back after losing the stakes of all its hands to a dealer's blackjack."""
    left, lost = sum(standing, Decimal(0)), sum(busted, Decimal(0))
    match rules.blackjack_takes:
        case BlackjackTakes.ALL:
            return Decimal(0)
        case BlackjackTakes.ORIGINAL:
            return max(left + lost - bet, Decimal(0))
        case BlackjackTakes.BUSTED_PLUS_ONE:
            return left - bet * min(len(standing), 1)
        case BlackjackTakes.ORIGINAL_AND_BUSTED:
            return left - bet * len(standing)
