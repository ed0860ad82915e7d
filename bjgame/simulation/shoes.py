"""Thousands of shoes side by side. Each is a lane, and `lanes` says which of them take part."""

import numpy as np
from numpy.typing import NDArray

from bjgame.odds.unseen import PACK_CHANCES, VALUES
from bjgame.simulation.setup import Setup
from bjgame.simulation.states import Floats, Ints
from bjgame.strategy.count import decks_unseen

# An endless pack is dealt as shoes of so many cards, each drawn afresh.
_ENDLESS_CARDS, _ENDLESS_LEFT = 256, 64
_CARD_BITS = 4

Cards = NDArray[np.int8]


class Shoes:
    """Shuffled shoes, what is left in each, and the player's count of what has been shown."""

    def __init__(
        self, setup: Setup, number: int, rng: np.random.Generator, cards: Cards | None = None
    ) -> None:
        rules = setup.rules
        self._rules, self._rng = rules, rng
        self._pack = np.array([card.value - 1 for card in rules.cards], np.int8)
        self.cards = self._shuffled(number) if cards is None else cards
        self._size = size = self.cards.shape[1]
        self.every: Ints = np.arange(number)
        self._next, self._round_start = np.zeros(number, np.intp), np.zeros(number, np.intp)
        self._end = np.full(number, size)
        self.hole: Ints = np.full(number, -1)  # the card that lies face down on the table, if any
        whole = np.bincount(self._pack, minlength=len(VALUES)).astype(np.float64)
        self._left: Floats = np.tile(
            PACK_CHANCES[rules.pack] if rules.is_endless else whole, (number, 1)
        )
        self._is_due = np.array([rules.is_due_a_shuffle(left) for left in range(size + 1)])
        self._system = system = setup.system if rules.has_count else None
        if system and isinstance(rules.decks, int):
            # In halves, so that every count is a whole number.
            self._tags = np.array([int(2 * tag) for tag in system.tags])
            self._start = int(2 * system.start(rules.decks))
            self._running, self._unseen = np.full(number, self._start), np.full(number, size)
            decks = [decks_unseen(cards, setup.rounding) for cards in range(size + 1)]
            self._decks = np.array([(each.numerator, each.denominator) for each in decks]).T
            self._decks[1, 0] = 0  # with nothing unseen the true count is nought
        for _ in range(rules.burn if rules.has_count else 0):
            self.draw(self.every)

    def _shuffled(self, number: int) -> Cards:
        if self._rules.is_endless:
            return self._rng.choice(self._pack, (number, _ENDLESS_CARDS))
        # Random keys are sorted, with the card in their low bits.
        keys = self._rng.integers(1 << 32, size=(number, len(self._pack)), dtype=np.uint32)
        keys &= np.uint32((1 << 32) - (1 << _CARD_BITS))
        keys |= self._pack.astype(np.uint32)
        keys.sort(axis=1)
        return keys.astype(np.int8) & np.int8((1 << _CARD_BITS) - 1)

    def begin_round(self, lanes: Ints) -> None:
        """Clear the last round's cards."""
        self._round_start[lanes], self.hole[lanes] = self._next[lanes], -1

    def going_on(self, lanes: Ints) -> Ints:
        """The lanes that deal another round before they are shuffled."""
        rules, left = self._rules, self._end[lanes] - self._next[lanes]
        if rules.is_endless:
            return np.compress(left >= _ENDLESS_LEFT, lanes)
        due = self._is_due[np.minimum(left, self._size)] | (self._end[lanes] > self._size)
        return np.compress(~due & rules.has_count, lanes)

    def left(self, lanes: Ints) -> Floats:
        """How many cards of each value the next one is drawn from, in an array of the caller's."""
        self._refill(lanes)
        return self._left.take(lanes, axis=0)

    def draw(self, lanes: Ints) -> Ints:
        """The next card of each lane, face down."""
        self._refill(lanes)
        places = self._next[lanes]
        cards: Ints = self.cards.take(lanes * self.cards.shape[1] + places).astype(np.intp)
        self._next[lanes] = places + 1
        if not self._rules.is_endless:
            self._left.ravel()[lanes * len(VALUES) + cards] -= 1
        return cards

    def unseen(self, lanes: Ints) -> Floats:
        """The cards that a hole card could be: those left, and itself."""
        counts = self._left.take(lanes, axis=0)
        if not self._rules.is_endless:
            counts[np.arange(len(lanes)), self.hole[lanes]] += 1
        return counts

    def show(self, lanes: Ints, cards: Ints) -> Ints:
        """Let the player count these cards."""
        if self._system:
            self._running[lanes] += self._tags[cards]
            self._unseen[lanes] -= 1
        return cards

    def count(self, lanes: Ints) -> Ints:
        """The count that the player goes by; nought for one who keeps none."""
        if not self._system:
            return np.zeros(len(lanes), np.intp)
        if not self._system.is_balanced:
            running: Ints = self._running[lanes] // 2
            return running
        decks, parts = self._decks[:, np.maximum(self._unseen[lanes], 0)]
        counts: Ints = self._running[lanes] * parts // (2 * decks)
        return counts

    def _refill(self, lanes: Ints) -> None:
        """Where a shoe has run out inside a round, shuffle its discards and go on."""
        for lane in lanes[self._next[lanes] == self._end[lanes]].tolist():
            start, end = self._round_start[lane], self._end[lane]
            discards, in_play = self.cards[lane, :start], self.cards[lane, start:end]
            if self._rules.is_endless:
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
