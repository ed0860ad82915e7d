"""Thousands of shoes side by side. Each is a lane, and `lanes` says which of them take part.

A card is its face. The cards left are known by value alone, which is all that their luck needs.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from bjgame.odds.unseen import PACK_CHANCES, VALUES
from bjgame.rules import Rules
from bjgame.simulation.counts import Count
from bjgame.simulation.faces import faces_of
from bjgame.simulation.lanes import add, pick, rows_of
from bjgame.simulation.sample import GROUPS
from bjgame.simulation.setup import Setup
from bjgame.simulation.tables import Floats, Ints

Cards = NDArray[np.int8]

_SHUFFLES, _CUTS = 3, 6  # for each shoe that is played
# A shoe is judged at so many depths, by a usual ramp. A poor judgement costs only precision.
_DEPTHS, _BETS_A_COUNT, _TOP_BET = 16, 3, 12
_HI_LO_SD = 0.88


def shuffled(pack: Cards, number: int, rng: np.random.Generator) -> Cards:
    """So many shuffles of a pack, one to a row."""
    # Random keys are sorted, with the card in their low bits. A raw draw gives two keys.
    size, bits = number * len(pack), int(pack.max()).bit_length()
    keys = rng.bit_generator.random_raw(size // 2 + 1).view(np.uint32)[:size].reshape(number, -1)
    keys <<= bits
    keys |= pack.astype(np.uint32)
    keys.sort(axis=1)
    return keys.astype(np.int8) & np.int8((1 << bits) - 1)


def evenly_shuffled(
    rules: Rules, pack: Cards, tags: Floats, number: int, rng: np.random.Generator
) -> Cards:
    """A typical set of shuffles. Each group is drawn by itself, so that errors stay honest.

    A pool of shoes is sorted by what a counter might win, and one is drawn from each few. A shuffle
    that is cut is as fair as another and costs far less, so the pool has each at several cuts.
    """
    size, each, neighbours = len(pack), -(-number // GROUPS), _SHUFFLES * _CUTS
    # On this scale any system's true count is about Hi-Lo's.
    tags = ((tags - tags[pack].mean()) / tags[pack].std() * _HI_LO_SD).astype(np.float32)
    depths = np.linspace(1, max(1, size - max(rules.shuffle_below, 1)), _DEPTHS).round()
    uncut = (np.arange(size)[:, None] < depths) * rules.deck_size / (size - depths + 1)
    cuts = np.arange(_CUTS) * size // _CUTS
    # A shuffle's tags times this are its true count at each depth, after each cut.
    to_counts = np.hstack([np.roll(uncut, cut, axis=0) for cut in cuts]).astype(np.float32)
    shoes = np.empty((each, GROUPS, size), np.int8)
    for group in range(GROUPS):
        pool = shuffled(pack, each * _SHUFFLES, rng)
        counts = (tags.take(pool, mode="clip") @ to_counts).reshape(-1, _DEPTHS)
        wins = np.einsum("sd,sd->s", counts, (counts * _BETS_A_COUNT).clip(1, _TOP_BET))
        drawn = rng.permutation(each) * neighbours + rng.integers(neighbours, size=each)
        shuffles, at = np.divmod(wins.argsort(kind="stable")[drawn], _CUTS)
        at_every_cut = sliding_window_view(np.hstack([pool, pool]), size, axis=1)
        shoes[:, group] = at_every_cut[shuffles, cuts[at]]
    return shoes.reshape(-1, size)[:number]


# A shoe's shape counts so many ordinary cards too, or its last few would give wild guesses.
_STEADYING_CARDS = 4
# An endless pack is dealt as shoes of so many cards, each drawn afresh.
_ENDLESS_CARDS, _ENDLESS_LEFT = 256, 64


class Shoes:
    """Shuffled shoes, what is left in each, and the player's count of what has been shown."""

    def __init__(
        self, setup: Setup, number: int, rng: np.random.Generator, cards: Cards | None = None
    ) -> None:
        rules = setup.rules
        self._rules, self._rng, self._is_endless = rules, rng, rules.is_endless
        faces = faces_of(rules, setup.coloured)
        self._pack, self.values_of = faces.pack, faces.values_of
        # The count for plays comes first, and that for bets last. Most players keep only one.
        self._counts: list[Count] = []
        if setup.counter and rules.has_count:
            kinds = (False, True) if setup.counter.counts_aces else (False,)
            self._counts = [
                Count(rules, faces, setup.counter, number, with_aces=each) for each in kinds
            ]
        self.cards = self._shuffled(number) if cards is None else cards
        self._size = size = self.cards.shape[1]
        self.every: Ints = np.arange(number)
        self._next, self._round_start = np.zeros(number, np.intp), np.zeros(number, np.intp)
        self._end = np.full(number, size)
        self._sure_draws = size  # so many more cannot empty any shoe
        self.hole: Ints = np.full(number, -1)  # the card that lies face down on the table, if any
        whole = np.bincount(self.values_of(self._pack), minlength=len(VALUES)).astype(np.float64)
        self._left: Floats = np.tile(
            PACK_CHANCES[rules.pack] if rules.is_endless else whole, (number, 1)
        )
        self._is_due = np.array([rules.is_due_a_shuffle(left) for left in range(size + 1)])
        for _ in range(rules.burn if rules.has_count else 0):
            self.draw(self.every)

    def _shuffled(self, number: int) -> Cards:
        if self._is_endless:
            return self._rng.choice(self._pack, (number, _ENDLESS_CARDS))
        if self._counts:
            return evenly_shuffled(
                self._rules, self._pack, self._counts[-1].tags, number, self._rng
            )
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

    def shapes(self) -> Floats:
        """Each value's share of the cards that are left, in every lane."""
        cards = self._left + _STEADYING_CARDS * PACK_CHANCES[self._rules.pack]
        shapes: Floats = cards / (cards @ np.ones(len(VALUES)))[:, None]
        return shapes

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
            np.subtract.at(self._left.ravel(), lanes * len(VALUES) + self.values_of(cards), 1.0)

    def draw(self, lanes: Ints) -> Ints:
        """The next card of each lane, face down."""
        cards = self.next_cards(lanes)
        self.remove(lanes, cards)
        return cards

    def unseen(self, lanes: Ints) -> Floats:
        """The cards that a hole card could be: those left, and itself."""
        counts = rows_of(self._left, lanes)
        if not self._is_endless:
            places = np.arange(0, counts.size, len(VALUES)) + self.values_of(pick(self.hole, lanes))
            np.add.at(counts.ravel(), places, 1.0)
        return counts

    def show(self, lanes: Ints, cards: Ints) -> None:
        """Let the player count these cards."""
        for count in self._counts:
            count.show(lanes, cards)

    def count(self, lanes: Ints) -> Ints:
        """The count that plays go by; nought for a player who keeps none."""
        return self._counts[0].at(lanes) if self._counts else np.zeros_like(lanes)

    def betting_count(self, lanes: Ints) -> Ints:
        """The count that bets, spots, entering and leaving go by."""
        return self._counts[-1].at(lanes) if self._counts else np.zeros_like(lanes)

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
                self._left[lane] = np.bincount(self.values_of(more), minlength=len(VALUES))
            # The discards are unseen again. A hole card on the table was never counted.
            seen = np.delete(in_play, np.flatnonzero(in_play == self.hole[lane])[:1])
            for count in self._counts:
                count.start_again(lane, seen)
            cards = np.concatenate([in_play, more])
            if (lacking := len(cards) - self.cards.shape[1]) > 0:
                self.cards = np.pad(self.cards, ((0, 0), (0, lacking)))
            self.cards[lane, : len(cards)] = cards
            self._round_start[lane], self._next[lane], self._end[lane] = 0, end - start, len(cards)
