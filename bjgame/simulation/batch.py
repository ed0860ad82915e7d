"""One batch: fresh shoes, each played until it is due a shuffle, and summed by count."""

import functools
import itertools
from collections.abc import Generator, Iterator
from typing import NamedTuple

import numpy as np

from bjgame.simulation.faces import faces_of
from bjgame.simulation.guesses import Guesses
from bjgame.simulation.kernel import Rounds
from bjgame.simulation.lanes import pick
from bjgame.simulation.sample import GROUPS, Sample, Sums
from bjgame.simulation.setup import LEAVING_COSTS, Setup
from bjgame.simulation.shoes import Shoes
from bjgame.simulation.tables import Flags, Floats, Ints, Tables

SHOES = 8192
_MOST_CARDS = 1_920_000  # in all of a batch's shoes, for the sake of memory
# The first batch is small, so that there are figures to show at once.
_FIRST_SHOES = 4096
_CARDS_A_HAND = 3  # a little over the mean
_FEWEST_ROUNDS = 40_000
# A shoe that is dealt to its last card is never due a shuffle, and is left after so many rounds.
_MOST_ROUNDS = 150
# True counts beyond this are gathered at the ends, and running counts beyond the second from
# where they are expected with one deck left, which is 0 unless the player starts elsewhere.
_FARTHEST_TRUE, _FARTHEST_RUNNING = 30, 200


class Dealt(NamedTuple):
    """A round in some lanes: the count before it, the spots played, the net and its luck."""

    lanes: Ints
    counts: Ints
    spots: Ints
    nets: Floats
    luck: Floats


@functools.lru_cache(maxsize=2)
def _tables(setup: Setup) -> tuple[Tables, Guesses]:
    tables = Tables(setup)
    return tables, Guesses(tables)


class Batches:
    """The numbered batches of one seed's run. It can be sent to another process, tables and all."""

    def __init__(self, setup: Setup, seed: int) -> None:
        self._setup, self._seed = setup, seed
        self._tables, self._guesses = _tables(setup)

    def share(self, first: int, job: int, jobs: int) -> Generator[Sample, None, None]:
        """The batches that fall to one job of several, without end."""
        for number in itertools.count(first + job, jobs):
            yield self.play(number)

    def is_cut_short(self, number: int, most: int | None) -> bool:
        """Whether `most` rounds need fewer shoes than this batch has."""
        return self._sizes(number, most) != self._sizes(number, None)

    def _sizes(self, number: int, most: int | None) -> tuple[int, int]:
        """How many shoes are played at a time, and until there are how many rounds."""
        fitting = _MOST_CARDS // len(faces_of(self._setup.rules).pack) // GROUPS * GROUPS
        size = min(SHOES if number else _FIRST_SHOES, fitting)
        if most and (needed := _shoes_for(self._setup, most)) < size:
            return needed, most
        return size, min(_FEWEST_ROUNDS, most or _FEWEST_ROUNDS)

    def play(self, number: int, most: int | None = None) -> Sample:
        """One batch, cut down to its first shoes' `most` rounds."""
        rng = np.random.default_rng([abs(self._seed), self._seed < 0, number])
        size, enough = self._sizes(number, most)
        parts, rounds, shoes = [], 0, 0
        while rounds < enough:
            for lanes, *results in self.rounds_of(Shoes(self._setup, size, rng)):
                parts.append((lanes + shoes, *results))
                rounds += len(lanes)
            shoes += size
        columns = [np.concatenate(column) for column in zip(*parts, strict=True)]
        parts.clear()  # they are a fifth of the memory in use
        if most is not None and rounds > most:
            kept = np.argsort(columns[0], kind="stable")[:most]
            columns = [column[kept] for column in columns]
        return _summed(self._setup, Dealt(*columns))

    def rounds_of(self, shoes: Shoes) -> Iterator[Dealt]:
        """Round after round, in the lanes still dealing. Leaving one is so many rounds watched."""
        setup, lanes = self._setup, shoes.every
        counts, is_in = shoes.betting_count(lanes), np.zeros(len(lanes), np.bool_)
        for _ in range(_MOST_ROUNDS):
            spots = _spots_played(setup, counts, pick(is_in, lanes))
            is_in[lanes] = spots > 0
            each = Rounds(setup, self._tables, self._guesses, shoes)
            each.play(lanes, spots)
            yield Dealt(lanes, counts, spots, pick(each.net, lanes), pick(each.luck, lanes))
            lanes = shoes.going_on(lanes)
            counts = shoes.betting_count(lanes)
            if setup.leave_below is not None:
                leaves = counts < setup.leave_below
                yield from [_watched(lanes[leaves], counts[leaves])] * LEAVING_COSTS
                lanes, counts = lanes[~leaves], counts[~leaves]
            if not len(lanes):
                return


def _spots_played(setup: Setup, counts: Ints, is_in: Flags) -> Ints:
    """The spots in each lane. A player who did not play the last round waits for `enter_at`."""
    lowest = int(counts.min())
    by_count = np.array([setup.spots_at(count) for count in range(lowest, counts.max() + 1)])
    spots: Ints = by_count[counts - lowest]
    return spots if setup.enter_at is None else spots * (is_in | (counts >= setup.enter_at))


def _watched(lanes: Ints, counts: Ints) -> Dealt:
    nothing = np.zeros(len(lanes))
    return Dealt(lanes, counts, np.zeros_like(lanes), nothing, nothing)


def _shoes_for(setup: Setup, rounds: int) -> int:
    """About how many shoes hold so many rounds."""
    rules, cards = setup.rules, _CARDS_A_HAND * (setup.spots + setup.others + 1)
    dealt = len(rules.cards) - rules.shuffle_below if rules.has_count else 0
    return rounds // max(1, dealt // cards) + 1


def _counts_told_apart(setup: Setup) -> range:
    rules, system = setup.rules, setup.counter and setup.counter.system
    if not system or not isinstance(rules.decks, int) or system.is_balanced_at(rules):
        return range(-_FARTHEST_TRUE, _FARTHEST_TRUE + 1)
    middle = int(system.start_at(rules) + system.imbalance_at(rules) * (rules.decks - 1))
    return range(middle - _FARTHEST_RUNNING, middle + _FARTHEST_RUNNING + 1)


def _summed(setup: Setup, dealt: Dealt) -> Sample:
    counts = _counts_told_apart(setup)
    rows, size = np.clip(dealt.counts, counts[0], counts[-1]) - counts[0], len(counts)
    cells, fair = rows * GROUPS + dealt.lanes % GROUPS, dealt.nets - dealt.luck
    rounds, net = (np.bincount(cells, w, size * GROUPS).reshape(size, GROUPS) for w in (None, fair))
    squares, real_squares, played = (
        np.bincount(rows, each, size).tolist() for each in (fair**2, dealt.nets**2, dealt.spots > 0)
    )
    return Sample(
        {
            counts[row]: Sums(
                tuple(rounds[row].tolist()),
                tuple(net[row].tolist()),
                squares[row],
                real_squares[row],
                int(played[row]),
                setup.spots_at(counts[row]),
            )
            for row in np.flatnonzero(rounds.any(axis=1)).tolist()
        }
    )
