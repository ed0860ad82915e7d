"""A hand of cards and its total."""

from collections.abc import Iterable

from bjgame.rules.cards import Card


def best_total(hard: int, has_ace: bool) -> int:
    """The total of cards that sum to `hard` with aces as 1: one ace is 11 if that fits."""
    return hard + 10 if has_ace and hard <= 11 else hard


class Hand:
    """Cards with their running total. `is_soft` counts an ace as 11; `is_split` came of a split."""

    def __init__(self, cards: Iterable[Card] = (), *, is_split: bool = False) -> None:
        self.cards: list[Card] = []
        self.hard = self.total = 0
        self.has_ace = self.is_soft = self.is_bust = False
        self.is_split = is_split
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
