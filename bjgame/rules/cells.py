"""The rows and cells of a strategy chart, and their keys in files.

A chart knows a card by its number: its value, but 11 for an ace, so that an ace is not a one.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from bjgame.rules import Action, Card, Rules
from bjgame.rules.actions import Phase
from bjgame.rules.cards import Hand
from bjgame.rules.position import Position

ACE = 11
MOST_CARDS = 21
LETTERS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
    Action.RESCUE: "R",
}
DOUBLED = {1: "doubled", 2: "doubled twice", 3: "doubled three times"}
# Further from a Charlie than this, it changes next to nothing.
_CARDS_FROM_A_CHARLIE = 2


def near_a_charlie(rules: Rules) -> range:
    """The numbers of cards at which a hand is played with a Charlie in view."""
    charlie = rules.charlie_cards
    return range(charlie - _CARDS_FROM_A_CHARLIE, charlie) if charlie else range(0)


def doubles_asked(rules: Rules) -> list[int]:
    """The numbers of doubles after which a hand still has something to decide."""
    low = [Card("2", "S")] * 3
    possible = range(1, rules.max_doubles + 1) if rules.offers_double else ()
    return [doubles for doubles in possible if rules.plays(Hand(low, doubles=doubles))]


def number_of(card: Card) -> int:
    """A card's number in the chart."""
    return ACE if card.rank == "A" else card.value


def card_name(number: int) -> str:
    """A card's number as a person reads it: "10" or "A"."""
    return "A" if number == ACE else str(number)


def card_key(number: int) -> str:
    """A card's number in one character, as files have it: "T" or "A"."""
    return "T" if number == 10 else card_name(number)


class Kind(StrEnum):
    """A block of the chart."""

    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"
    INSURANCE = "insurance"


@dataclass(frozen=True, slots=True)
class Row:
    """The hands that a chart plays alike. `number` is their total, or a pair's card.

    `cards` is empty but in a row for longer hands alone, where it holds their numbers of cards.
    Free hands have rows of their own, and so have hands that have been doubled so many times.
    """

    kind: Kind
    number: int = 0
    cards: range = range(0)
    is_free: bool = False
    doubles: int = 0

    @staticmethod
    def of(hand: Hand, *, may_split: bool) -> "Row":
        """The row that governs a hand. A pair that may not be split is played as its total."""
        if may_split:
            return Row(Kind.PAIR, number_of(hand.cards[0]), is_free=hand.is_free)
        kind = Kind.SOFT if hand.is_soft else Kind.HARD
        return Row(kind, hand.total, is_free=hand.is_free, doubles=hand.doubles)

    def as_data(self) -> list[Any]:
        """The row's fields, as JSON can hold them."""
        cards = self.cards
        return [self.kind, self.number, cards.start, cards.stop, self.is_free, self.doubles]

    @staticmethod
    def from_data(data: list[Any]) -> "Row":
        """The row that `as_data` was of."""
        kind, number, fewest, end, is_free, doubles = data
        return Row(Kind(kind), number, range(fewest, end), is_free, doubles)

    @property
    def heading(self) -> str:
        """What stands beside the row in its block: "16", "10" or "A"."""
        return card_name(self.number) if self.kind is Kind.PAIR else str(self.number)

    @property
    def key(self) -> str:
        """The row as files have it: "hard 16", "pair T", "insurance" or "hard 16 of 4 cards".

        A free hand's is "free hard 16", and a doubled one's "hard 16 doubled twice".
        """
        if self.kind is Kind.INSURANCE:
            return str(self.kind)
        if self.is_free:
            return f"free {replace(self, is_free=False).key}"
        if self.doubles:
            return f"{replace(self, doubles=0).key} {DOUBLED[self.doubles]}"
        if self.cards:
            fewest, most = self.cards[0], self.cards[-1]
            more = "" if most == fewest else "+" if most == MOST_CARDS else f"-{most}"
            return f"{self.kind} {self.number} of {fewest}{more} cards"
        return f"{self.kind} {card_key(self.number) if self.kind is Kind.PAIR else self.number}"


@dataclass(frozen=True, slots=True)
class Cell:
    """A row against the number of the dealer's upcard."""

    row: Row
    upcard: int

    @property
    def key(self) -> str:
        """The cell as a save has it: "hard 16|T"."""
        return f"{self.row.key}|{card_key(self.upcard)}"


INSURANCE = Cell(Row(Kind.INSURANCE), ACE)
_TOTALS = (
    *(Row(Kind.HARD, total) for total in range(2, 22)),
    *(Row(Kind.SOFT, total) for total in range(12, 22)),
)
_PAIRS = tuple(Row(Kind.PAIR, number) for number in range(1, ACE + 1))
EVERY_ROW = (
    *_TOTALS,
    *_PAIRS,
    INSURANCE.row,
    *(replace(row, is_free=True) for row in (*_TOTALS, *_PAIRS)),
    *(replace(row, doubles=doubles) for doubles in DOUBLED for row in _TOTALS),
)


def line_heading(rows: tuple[Row, ...]) -> str:
    """What stands beside rows that share a line: "16" or "12-16"."""
    return rows[0].heading if len(rows) == 1 else f"{rows[0].heading}-{rows[-1].heading}"


def cell_of(position: Position) -> Cell:
    """A decision's cell, whatever its number of cards. A chart may not print its row."""
    if position.phase is Phase.INSURANCE:
        return INSURANCE
    hand, is_early = position.hand, position.phase is Phase.EARLY_SURRENDER
    plays = position.rules.plays(hand) if is_early else position.legal
    row = Row.of(hand, may_split=Action.SPLIT in plays)
    return Cell(row, number_of(position.upcard))
