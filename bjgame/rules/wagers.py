"""Bets made beside a spot's hands, each with a pay table of its own."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from bjgame.rules.cards import Hand
from bjgame.rules.ruleset import Rules

INSURANCE_PAYS = 2
INSURANCE_STAKE = Decimal("0.5")


class WagerKind(StrEnum):
    """Which wager it is. A side bet's value is the key of its rule.

    Even money is the insurance of a blackjack, where that is even.
    """

    INSURANCE = "insurance"
    EVEN_MONEY = "even money"
    PERFECT_PAIRS = "perfect_pairs"
    TWENTY_ONE_PLUS_THREE = "twenty_one_plus_three"
    MATCH_THE_DEALER = "match_the_dealer"
    LUCKY_LADIES = "lucky_ladies"
    PUSH_22 = "push_22"


class Line(StrEnum):
    """A line of a pay table: something that a wager wins on."""

    DEALER_BLACKJACK = "dealer blackjack"
    PERFECT_PAIR = "perfect pair"
    COLOURED_PAIR = "coloured pair"
    MIXED_PAIR = "mixed pair"
    SUITED_TRIPS = "suited trips"
    STRAIGHT_FLUSH = "straight flush"
    TRIPS = "three of a kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    TWO_SUITED_MATCHES = "two suited matches"
    SUITED_AND_UNSUITED_MATCH = "suited and unsuited match"
    SUITED_MATCH = "suited match"
    TWO_MATCHES = "two matches"
    MATCH = "match"
    QUEENS_AND_BLACKJACK = "queens of hearts and dealer blackjack"
    QUEENS_OF_HEARTS = "queens of hearts"
    MATCHED_20 = "matched 20"
    SUITED_20 = "suited 20"
    ANY_20 = "any 20"
    DEALER_22 = "dealer 22"


@dataclass(frozen=True, slots=True)
class Wager:
    """A stake, and what each line of its pay table wins for each chip."""

    kind: WagerKind
    amount: Decimal
    pays: Mapping[Line, int]

    def net(self, line: Line | None) -> Decimal:
        """What the wager wins on this line; on none, it is lost."""
        return -self.amount if line is None else self.amount * self.pays[line]


def is_even_money(rules: Rules, hand: Hand) -> bool:
    """Whether this hand, insured, wins exactly its bet whatever the dealer has."""
    is_even = rules.blackjack_payout - INSURANCE_STAKE == 1
    return is_even and rules.ties_push and rules.is_blackjack(hand) and not rules.player_21_wins


def insurance(rules: Rules, hand: Hand, bet: Decimal) -> Wager:
    """The wager that a hand is offered against an ace."""
    kind = WagerKind.EVEN_MONEY if is_even_money(rules, hand) else WagerKind.INSURANCE
    return Wager(kind, bet * INSURANCE_STAKE, {Line.DEALER_BLACKJACK: INSURANCE_PAYS})
