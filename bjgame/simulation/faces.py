"""The cards that a table tells apart: ten values, and any suits paid on or colours counted."""

import functools
import itertools
import statistics
from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bjgame.odds.unseen import VALUES, card_worth
from bjgame.rules import Card, Rules
from bjgame.rules.cards import SUITS, Hand, in_mixed_suits
from bjgame.rules.settlement import at_once

LONGEST_PATTERN = 3  # cards; in a longer hand, only their total and their number can matter


def _patterns(rules: Rules) -> list[tuple[int, ...]]:
    """The values of the short hands that, in some suits, are paid unlike others of their total."""
    outcomes, by_total = {}, dict[int, list[object]]()
    for values in itertools.combinations_with_replacement(VALUES, LONGEST_PATTERN):
        cards = [card_worth(rules, value) for value in values]
        mixed = Hand(in_mixed_suits(cards))
        suited = (Hand(Card(card.rank, suit) for card in cards) for suit in SUITS)
        found = [at_once(rules, hand) for hand in (mixed, *suited)]
        outcomes[values, mixed.total] = set(found)
        by_total.setdefault(mixed.total, []).extend(found)
    usual = {total: {statistics.mode(found)} for total, found in by_total.items()}
    return [values for (values, total), found in outcomes.items() if found != usual[total]]


class Faces:
    """A face is a number for the cards that play alike. The first ten are the values less 1.

    `cards` has a card of each face, and `values` its value less 1. `shares[face, value]` is the
    part of that value's cards that have the face. Red is told from black in the `coloured` values.
    """

    def __init__(self, rules: Rules, coloured: frozenset[int] = frozenset()) -> None:
        self._coloured, patterns = coloured, _patterns(rules)
        self._beginnings = {
            part
            for pattern in patterns
            for size in range(1, LONGEST_PATTERN)
            for part in itertools.combinations(pattern, size)
        }
        self.cards = [card_worth(rules, value) for value in VALUES]
        self._numbers = {self._look(card): face for face, card in enumerate(self.cards)}
        for card in rules.cards:
            if self._numbers.setdefault(self._look(card), len(self.cards)) == len(self.cards):
                self.cards.append(card)
        self.values = np.array([card.value - 1 for card in self.cards])
        self.pack: NDArray[np.int8] = np.array([self.of(card) for card in rules.cards], np.int8)
        held = np.bincount(self.pack)[:, None] * np.eye(len(VALUES))[self.values]
        self.shares: NDArray[np.float64] = held / held.sum(axis=0)

    def of(self, card: Card) -> int:
        """A card's face."""
        return self._numbers[self._look(card)]

    def _look(self, card: Card) -> Hashable:
        return card.value, self.pattern_begun([card]), card.value in self._coloured and card.is_red

    def pattern_begun(self, cards: Sequence[Card]) -> Hashable:
        """The values of cards that may yet make a pattern, and their suit if they share one."""
        if not self._beginnings or len(cards) >= LONGEST_PATTERN:
            return None
        values, suits = tuple(sorted(card.value for card in cards)), {card.suit for card in cards}
        return (values, len(suits) == 1 and suits.pop()) if values in self._beginnings else None

    def values_of(self, faces: NDArray[Any]) -> NDArray[Any]:
        """Each card's value less 1. At most tables that is its face."""
        return faces if len(self.cards) == len(VALUES) else self.values.take(faces, mode="clip")


faces_of = functools.lru_cache(maxsize=8)(Faces)
