"""Hands as small integers. Each stands for a real `Hand`, which the rules are asked about."""

from collections.abc import Callable, Hashable, Iterable

import numpy as np
from numpy.typing import NDArray

from bjgame.odds.unseen import VALUES, card_worth
from bjgame.rules import Rules
from bjgame.rules.hand import Hand

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


class States:
    """All the hands that can be drawn to from some first ones, those that play alike being one.

    `after[state, card]` is the state with one more card, a card being its value less 1. A hand
    that takes no more cards stays as it is.
    """

    def __init__(
        self, rules: Rules, first: Iterable[Hand], may_draw: Callable[[Hand], bool]
    ) -> None:
        self._longest = rules.charlie_cards or 3
        self.hands: list[Hand] = []
        self._numbers: dict[Hashable, int] = {}
        for hand in first:
            self.number(hand)
        cards, after = [card_worth(rules, value) for value in VALUES], []
        for hand in self.hands:  # which grows as new ones are met
            drawn = (Hand((*hand.cards, card), is_split=hand.is_split) for card in cards)
            after.append([self.number(each if may_draw(hand) else hand) for each in drawn])
        self.after: Ints = np.array(after)

    def __len__(self) -> int:
        return len(self.hands)

    def number(self, hand: Hand) -> int:
        """A hand's state."""
        key: Hashable = "bust"
        if not hand.is_bust:
            size = len(hand.cards)
            is_split_ace = hand.is_split and size <= 2 and hand.cards[0].rank == "A"
            kind = (hand.is_pair, hand.is_split, is_split_ace)
            key = (hand.hard, hand.total, min(size, self._longest), kind)
        if key not in self._numbers:
            self._numbers[key] = len(self.hands)
            self.hands.append(hand)
        return self._numbers[key]
