"""Cards, their names, reading them as people type them, and a hand's total."""

import itertools
import operator
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bjgame.language import _
from bjgame.rules.choices import Pack

SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
RANKS = {
    "A": "ace", "1": "one", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six",
    "7": "seven", "8": "eight", "9": "nine", "10": "ten", "J": "jack", "Q": "queen", "K": "king",
}  # fmt: skip
_LETTER_VALUES = {"A": 1, "J": 10, "Q": 10, "K": 10}
_CARD = re.compile(r"(?:10|[1-9TJQKA])[SHDC]?")
# An emoji suit is the plain sign followed by a variation selector.
_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH", "\ufe0e\ufe0f")
_SEPARATORS = re.compile(r"[\s,;]+|(?<=[^\s,;])[-–/+](?=[^\s,;])|(?<=\s)[-–/+](?=\s)")


class CardError(ValueError):
    """Text that names no card, or cards that the table's pack does not hold."""


def _unknown(text: str) -> CardError:
    fault = _(
        "unknown card {text!r}: a card is a rank (A, 2-10, J, Q, K, or 1 at Tens) and a suit "
        "(S, H, D, C), like QS"
    )
    return CardError(fault.format(text=text))


@dataclass(frozen=True, slots=True)
class Card:
    """One playing card. `value` counts an ace as 1."""

    rank: str
    suit: str
    value: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.rank not in RANKS or self.suit not in SUITS:
            raise _unknown(self.short_name)
        object.__setattr__(self, "value", _LETTER_VALUES.get(self.rank) or int(self.rank))

    @staticmethod
    def parse(text: str) -> "Card":
        """Read one card, such as "qs", "10H" or "TH"."""
        cards = parse_cards(text)
        if len(cards) != 1:
            raise _unknown(text)
        return cards[0]

    @property
    def short_name(self) -> str:
        """The name as it is typed: "QS"."""
        return self.rank + self.suit

    @property
    def long_name(self) -> str:
        """The name as it is spoken: "queen of spades"."""
        return f"{RANKS[self.rank]} of {SUITS[self.suit]}"

    @property
    def is_red(self) -> bool:
        """Whether it is a heart or a diamond."""
        return self.suit in "HD"

    def __str__(self) -> str:
        return self.short_name


Cards = str | Iterable[Card | str]

_EVERY_CARD = {(rank, suit): Card(rank, suit) for rank in RANKS for suit in SUITS}
_SPELLINGS = {
    rank + suit: _EVERY_CARD[rank.replace("T", "10"), suit or "S"]
    for rank in (*RANKS, "T")
    for suit in (*SUITS, "")
}
PACKS = {
    Pack.STANDARD: tuple(card for card in _EVERY_CARD.values() if card.rank != "1"),
    Pack.SPANISH: tuple(card for card in _EVERY_CARD.values() if card.rank not in ("1", "10")),
    Pack.ONE_TO_TEN: tuple(card for card in _EVERY_CARD.values() if card.rank.isdigit()),
}


def parse_cards(cards: Cards, *, suits_optional: bool = False) -> list[Card]:
    """Read cards such as "KH 6S"; where suits are optional, also "A7", "a,7", "A/7" and "10-6".

    A card typed without a suit comes back as a spade.
    """
    return [_SPELLINGS[each] for each in _spellings(cards, suits_optional)]


def typed_cards(cards: Cards) -> list[tuple[Card, bool]]:
    """Read cards whose suits are optional, each with whether its suit was given."""
    spellings = _spellings(cards, suits_optional=True)
    return [(_SPELLINGS[each], each[-1] in SUITS) for each in spellings]


def _spellings(cards: Cards, suits_optional: bool) -> list[str]:
    if not isinstance(cards, str):
        cards = " ".join(map(str, cards))
    found = []
    for word in filter(None, _SEPARATORS.split(cards)):
        if word in _SPELLINGS and word[-1] in SUITS:  # as each card of a saved shoe is
            found.append(word)
            continue
        tidy = word.upper().translate(_SUIT_SIGNS)
        typed = _CARD.findall(tidy)
        whole = "".join(typed) == tidy
        if not whole or not (suits_optional or all(each[-1] in SUITS for each in typed)):
            raise _unknown(word)
        found += typed
    return found


def names(cards: Iterable[Card]) -> str:
    """The short names, space-separated, as `parse_cards` reads them."""
    return " ".join([card.rank + card.suit for card in cards])


def in_mixed_suits(cards: Iterable[Card]) -> list[Card]:
    """The same ranks, each in another suit than the last, for cards whose suits are not known."""
    suited = zip(cards, itertools.cycle(SUITS))
    return [_EVERY_CARD[card.rank, suit] for card, suit in suited]


def count_values(cards: Iterable[Card]) -> tuple[int, ...]:
    """How many cards there are of each value, from aces (or ones) to tens."""
    counts = [0] * 10
    for card in cards:
        counts[card.value - 1] += 1
    return tuple(counts)


class Seen(tuple[int, ...]):
    """Cards counted by value, as by `count_values`, with the `red` ones among them counted too.

    Only a count system that goes by colour asks for those. They are empty if they are not known,
    and have no part in a comparison.
    """

    red: tuple[int, ...]

    def __new__(cls, values: Iterable[int] = (), red: Iterable[int] = ()) -> "Seen":
        seen = super().__new__(cls, values)
        seen.red = tuple(red)
        return seen

    @classmethod
    def of(cls, cards: Sequence[Card]) -> "Seen":
        """These cards, counted."""
        return cls(count_values(cards), count_values(card for card in cards if card.is_red))

    def plus(self, other: tuple[int, ...]) -> "Seen":
        """These cards and those."""
        red = map(operator.add, self.red, red_among(other))
        return Seen(map(operator.add, self, other), red)


def red_among(seen: tuple[int, ...]) -> tuple[int, ...]:
    """The red cards of each value among some cards; nothing if their colours are not known."""
    return seen.red if isinstance(seen, Seen) else ()


def best_total(hard: int, has_ace: bool) -> int:
    """The total of cards that sum to `hard` with aces as 1: one ace is 11 if that fits."""
    return hard + 10 if has_ace and hard <= 11 else hard


class Hand:
    """Cards with their running total. `is_soft` counts an ace as 11.

    `is_split` came of a split, `is_free` is one whose bet the house put up, and `doubles` is how
    often it has been doubled.
    """

    def __init__(
        self,
        cards: Iterable[Card] = (),
        *,
        is_split: bool = False,
        is_free: bool = False,
        doubles: int = 0,
    ) -> None:
        self.cards: list[Card] = []
        self.hard = self.total = 0
        self.has_ace = self.is_soft = self.is_bust = False
        self.is_split, self.is_free, self.doubles = is_split, is_free, doubles
        for card in cards:
            self.add(card)

    def add(self, card: Card) -> None:
        """Take one more card."""
        self.cards.append(card)
        self.hard += card.value
        self.has_ace = self.has_ace or card.rank == "A"
        self.total = best_total(self.hard, self.has_ace)
        self.is_soft = self.total != self.hard
        self.is_bust = self.total > 21

    @property
    def is_pair(self) -> bool:
        """Whether the hand is two cards of equal value."""
        return len(self.cards) == 2 and self.cards[0].value == self.cards[1].value
