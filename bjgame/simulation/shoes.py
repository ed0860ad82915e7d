"""Thousands of shoes side by side. Each is a lane, and `lanes` says which of them take part."""

import functools

import numpy as np

from bjgame.counting.count import Rounding, decks_unseen
from bjgame.counting.systems import CountSystem
from bjgame.odds.unseen import PACK_CHANCES, VALUES
from bjgame.simulation.lanes import add, pick, rows_of
from bjgame.simulation.setup import Setup
from bjgame.simulation.shuffles import Cards, evenly_shuffled, pack_of, shuffled
from bjgame.simulation.states import Floats, Ints

# An endless pack is dealt as shoes of so many cards, each drawn afresh.
_ENDLESS_CARDS, _ENDLESS_LEFT = 256, 64


@functools.cache
def _divisors(size: int, rounding: Rounding) -> tuple[Floats, Floats]:
    """For each number of cards unseen, what a running count is multiplied and divided by."""
    decks = [decks_unseen(cards, rounding) for cards in range(size + 1)]
    times = np.array([float(each.denominator) for each in decks])
    times[0] = 0  # with nothing unseen the true count is nought
    return times, np.array([float(each.numerator) for each in decks])


class Shoes:
    """Shuffled shoes, what is left in each, and the player's count of what has been shown."""

    def __init__(
        self, setup: Setup, number: int, rng: np.random.Generator, cards: Cards | None = None
    ) -> None:
        rules = setup.rules
        self._rules, self._rng, self._is_endless = rules, rng, rules.is_endless
        self._pack = pack_of(rules)
        self.cards = self._shuffled(number, setup.system) if cards is None else cards
        self._size = size = self.cards.shape[1]
        self.every: Ints = np.arange(number)
        self._next, self._round_start = np.zeros(number, np.intp), np.zeros(number, np.intp)
        self._end = np.full(number, size)
        self._sure_draws = size  # so many more cannot empty any shoe
        self.hole: Ints = np.full(number, -1)  # the card that lies face down on the table, if any
        whole = np.bincount(self._pack, minlength=len(VALUES)).astype(np.float64)
        self._left: Floats = np.tile(
            PACK_CHANCES[rules.pack] if rules.is_endless else whole, (number, 1)
        )
        self._is_due = np.array([rules.is_due_a_shuffle(left) for left in range(size + 1)])
        self._system = system = setup.system if rules.has_count else None
        if system and isinstance(rules.decks, int):
            self._tags = np.array([float(tag) for tag in system.tags])
            self._start = float(system.start(rules.decks))
            self._running, self._unseen = np.full(number, self._start), np.full(number, size)
            self._divisors = _divisors(size, setup.rounding) if system.is_balanced else None
        for _ in range(rules.burn if rules.has_count else 0):
            self.draw(self.every)

    def _shuffled(self, number: int, system: CountSystem | None) -> Cards:
        if self._is_endless:
            return self._rng.choice(self._pack, (number, _ENDLESS_CARDS))
        if system and self._rules.has_count:
            return evenly_shuffled(self._rules, system, number, self._rng)
        return shuffled(self._pack, number, self._rng)

    def begin_round(self, lanes: Ints) -> None:
        """Clear the last round's cards."""
        self._round_start[:], self.hole[:] = self._next, -1
        self._sure_draws = int(pick(self._end - self._next, lanes).min())

    def going_on(self, lanes: Ints) -> Ints:
        """The lanes that deal another round before they are shuffled."""
        left = pick(self._end - self._next, lanes)
        if self._is_endless:
            return np.compress(left >= _ENDLESS_LEFT, lanes)
        due = self._is_due.take(left, mode="clip") | (pick(self._end, lanes) > self._size)
        return np.compress(~due & self._rules.has_count, lanes)

    def left(self, lanes: Ints) -> Floats:
        """How many cards of each value the next one is drawn from. It holds until that is drawn."""
        self._refill(lanes)
        return pick(self._left, lanes)

    def next_cards(self, lanes: Ints) -> Ints:
        """The card that each lane will give next."""
        self._refill(lanes)
        places = lanes * self.cards.shape[1] + pick(self._next, lanes)
        cards: Ints = self.cards.ravel()[places].astype(np.intp)
        return cards

    def remove(self, lanes: Ints, cards: Ints) -> None:
        """Take the next cards out of the shoes."""
        add(self._next, lanes, 1)
        self._sure_draws -= 1
        if not self._is_endless:
            np.subtract.at(self._left.ravel(), lanes * len(VALUES) + cards, 1.0)

    def draw(self, lanes: Ints) -> Ints:
        """The next card of each lane, face down."""
        cards = self.next_cards(lanes)
        self.remove(lanes, cards)
        return cards

    def unseen(self, lanes: Ints) -> Floats:
        """The cards that a hole card could be: those left, and itself."""
        counts = rows_of(self._left, lanes)
        if not self._is_endless:
            places = np.arange(0, counts.size, len(VALUES)) + pick(self.hole, lanes)
            np.add.at(counts.ravel(), places, 1.0)
        return counts

    def show(self, lanes: Ints, cards: Ints) -> Ints:
        """Let the player count these cards."""
        if self._system:
            add(self._running, lanes, self._tags[cards])
            add(self._unseen, lanes, -1)
        return cards

    def count(self, lanes: Ints) -> Ints:
        """The count that the player goes by; nought for one who keeps none."""
        if not self._system:
            return np.zeros(len(lanes), np.intp)
        counts = pick(self._running, lanes)
        if self._divisors:
            # These are small whole numbers and halves, so a whole quotient comes out exactly.
            times, over = (
                each.take(pick(self._unseen, lanes), mode="clip") for each in self._divisors
            )
            counts = counts * times / over
        return np.floor(counts).astype(np.intp)

    def _refill(self, lanes: Ints) -> None:
        """Where a shoe has run out inside a round, shuffle its discards and go on."""
        if self._sure_draws > 0:
            return
        for lane in lanes[self._next[lanes] == self._end[lanes]].tolist():
            start, end = self._round_start[lane], self._end[lane]
            discards, in_play = self.cards[lane, :start], self.cards[lane, start:end]
            if self._is_endless:
                more = self._rng.choice(self._pack, max(start, _ENDLESS_LEFT))
            else:
                more = self._rng.permutation(discards if start else self._pack)
                self._left[lane] = np.bincount(more, minlength=len(VALUES))
            if self._system:
                # The discards are unseen again. A hole card on the table was never counted.
                hole = self.hole[lane]
                seen = self._tags[in_play].sum() - (self._tags[hole] if hole >= 0 else 0)
                self._running[lane] = self._start + seen
                self._unseen[lane] = self._size - len(in_play) + (hole >= 0)
            cards = np.concatenate([in_play, more])
            if (lacking := len(cards) - self.cards.shape[1]) > 0:
                self.cards = np.pad(self.cards, ((0, 0), (0, lacking)))
            self.cards[lane, : len(cards)] = cards
            self._round_start[lane], self._next[lane], self._end[lane] = 0, end - start, len(cards)
