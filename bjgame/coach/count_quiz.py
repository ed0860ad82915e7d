"""Asking a counter for the running count, now and then and before a shuffle."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from bjgame.counting.keeping_count import running_count
from bjgame.counting.systems import CountSystem
from bjgame.rules import Card, Rules, events

CARDS_BETWEEN = (30, 60)
MOST_SHOWN = 100
_FACE_UP = (events.PlayerDealt, events.DealerDealt, events.HoleShown)


@dataclass(frozen=True, slots=True)
class CountQuestion:
    """The right `count`, and the `cards` that led to it from `start`."""

    system: CountSystem
    count: Fraction
    start: Fraction
    cards: tuple[Card, ...]


class CountQuiz:
    """Keeps the cards seen since the player last had the right count."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._cards: list[Card] = []
        self._wait_again()

    def _wait_again(self) -> None:
        self._unasked, self._wait = 0, self._rng.randint(*CARDS_BETWEEN)

    def see(self, happened: Iterable[object], seen: tuple[int, ...]) -> None:
        """Take in the cards that some events showed. `seen` is the shoe's, after them."""
        new = [event.card for event in happened if isinstance(event, _FACE_UP)]
        self._cards += new
        # Whatever the shoe has not seen came before a shuffle.
        del self._cards[: max(0, len(self._cards) - sum(seen))]
        self._unasked = min(self._unasked + len(new), len(self._cards))

    def is_due(self, *, before_a_shuffle: bool) -> bool:
        """Whether it is time to ask."""
        return self._unasked >= (1 if before_a_shuffle else self._wait)

    def question(self, system: CountSystem, rules: Rules, seen: tuple[int, ...]) -> CountQuestion:
        """The question as the shoe stands."""
        count, cards = running_count(system, rules, seen), tuple(self._cards[-MOST_SHOWN:])
        start = count - sum(map(system.tag_of, cards))
        return CountQuestion(system, count, start, cards)

    def answered(self) -> None:
        """The player has the right count now: they gave it, or have been told it."""
        self._cards.clear()
        self._wait_again()

    def skipped(self) -> None:
        """Ask again later, about these cards too."""
        self._wait_again()
