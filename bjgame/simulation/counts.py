"""The counts that a player keeps, of thousands of shoes at once."""

import functools

import numpy as np

from bjgame.rules import Rules
from bjgame.simulation.faces import Faces
from bjgame.simulation.lanes import Array, add, pick
from bjgame.simulation.setup import Counter
from bjgame.simulation.tables import Floats, Ints


@functools.lru_cache(maxsize=2)
def _divisors(size: int, counter: Counter) -> tuple[Floats, Floats]:
    """For each number of cards unseen, what a running count is multiplied and divided by."""
    decks = [counter.decks_unseen(cards) for cards in range(size + 1)]
    times = np.array([float(each.denominator) for each in decks])
    times[0] = 0  # with nothing unseen the true count is nought
    return times, np.array([float(each.numerator) for each in decks])


class Count:
    """One count of each lane's cards. A side count of aces only changes what each card adds.

    That adjustment, k × (aces unseen − their share of the cards unseen), starts at nought. Each
    card seen adds k × the aces' share, and an ace takes k away too.
    """

    def __init__(
        self, rules: Rules, faces: Faces, counter: Counter, lanes: int, *, with_aces: bool
    ) -> None:
        system = counter.system
        self._size = size = len(faces.pack)
        # `tags` and the running counts are in so many parts of 1, which keeps their sums exact.
        self._parts = size if with_aces else 1
        self.tags: Floats = np.array(
            [float(system.tag_of(card) * self._parts) for card in faces.cards]
        )
        if with_aces:
            is_ace = faces.values == 0
            self.tags += float(system.ace_weight) * (is_ace[faces.pack].sum() - size * is_ace)
        self._start = float(system.start_at(rules)) * self._parts
        self._running, self._unseen = np.full(lanes, self._start), np.full(lanes, size)
        self._divisors = _divisors(size, counter) if system.is_balanced_at(rules) else None

    def show(self, lanes: Ints, cards: Ints) -> None:
        """Count a card in each of these lanes."""
        add(self._running, lanes, self.tags[cards])
        add(self._unseen, lanes, -1)

    def start_again(self, lane: int, seen: Array) -> None:
        """One lane's discards are shuffled, and only these cards have been seen."""
        self._running[lane] = self._start + self.tags[seen].sum()
        self._unseen[lane] = self._size - len(seen)

    def at(self, lanes: Ints) -> Ints:
        """The true count of these lanes, or an unbalanced running count, floored."""
        counts = pick(self._running, lanes)
        over: Floats | int = 1
        if self._divisors:
            times, over = (
                each.take(pick(self._unseen, lanes), mode="clip") for each in self._divisors
            )
            counts = counts * times
        # These are whole numbers and halves, so a whole quotient comes out exactly.
        return np.floor(counts / (over * self._parts)).astype(np.intp)
