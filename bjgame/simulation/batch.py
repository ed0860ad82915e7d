"""One batch: fresh shoes, each played until it is due a shuffle, and summed by count."""

import functools
import itertools
from collections.abc import Generator, Iterator

import numpy as np

from bjgame.simulation.guesses import Guesses
from bjgame.simulation.kernel import Rounds
from bjgame.simulation.sample import GROUPS, Sample, Sums
from bjgame.simulation.setup import Setup
from bjgame.simulation.shoes import Shoes, pick
from bjgame.simulation.tables import Floats, Ints, Tables

SHOES = 8192
# The first batch is small, so that there are figures to show at once.
_FIRST_SHOES = 4096
_CARDS_A_HAND = 3  # a little over the mean
_FEWEST_ROUNDS = 40_000
# A shoe that is dealt to its last card is never due a shuffle, and is left after so many rounds.
_MOST_ROUNDS = 150
# True counts beyond this are gathered at the ends, and running counts beyond the second.
_FARTHEST_TRUE, _FARTHEST_RUNNING = 30, 200


@functools.lru_cache(maxsize=2)
def _tables(setup: Setup) -> tuple[Tables, Guesses]:
    tables = Tables(setup)
    return tables, Guesses(tables)


class Batches:
    """The numbered batches of one seed's run. It can be sent to another process, tables and all."""

    def __init__(self, setup: Setup, seed: int) -> None:
        self._setup, self._seed = setup, seed
        self._tables, self._guesses = _tables(setup)

    def share(
        self, first: int, most: int | None, job: int, jobs: int
    ) -> Generator[Sample, None, None]:
        """The batches that fall to one job of several, without end."""
        for number in itertools.count(first + job, jobs):
            yield self.play(number, most)

    def play(self, number: int, most: int | None = None) -> Sample:
        """One batch, cut down to its first shoes' `most` rounds."""
        rng = np.random.default_rng([abs(self._seed), self._seed < 0, number])
        size, enough = (
            SHOES if number else _FIRST_SHOES,
            min(_FEWEST_ROUNDS, most or _FEWEST_ROUNDS),
        )
        if most and (needed := _shoes_for(self._setup, most)) < size:
            size, enough = needed, most
        parts, rounds, shoes = [], 0, 0
        while rounds < enough:
            for lanes, *results in self.rounds_of(Shoes(self._setup, size, rng)):
                parts.append((lanes + shoes, *results))
                rounds += len(lanes)
            shoes += size
        columns = [np.concatenate(column) for column in zip(*parts, strict=True)]
        if most is not None and rounds > most:
            kept = np.argsort(columns[0], kind="stable")[:most]
            columns = [column[kept] for column in columns]
        return _summed(self._setup, *columns)

    def rounds_of(self, shoes: Shoes) -> Iterator[tuple[Ints, Ints, Floats, Floats]]:
        """Round after round: the lanes still dealing, and the count, net and luck in each."""
        lanes = shoes.every
        for _ in range(_MOST_ROUNDS):
            each = Rounds(self._setup, self._tables, self._guesses, shoes)
            each.play(lanes)
            yield lanes, pick(each.count, lanes), pick(each.net, lanes), pick(each.luck, lanes)
            lanes = shoes.going_on(lanes)
            if not len(lanes):
                return


def _shoes_for(setup: Setup, rounds: int) -> int:
    """About how many shoes hold so many rounds."""
    rules, cards = setup.rules, _CARDS_A_HAND * (setup.spots + setup.others + 1)
    dealt = len(rules.cards) - rules.shuffle_below if rules.has_count else 0
    return rounds // max(1, dealt // cards) + 1


def _summed(setup: Setup, shoes: Ints, counts: Ints, nets: Floats, luck: Floats) -> Sample:
    is_running = setup.counter and not setup.counter.system.is_balanced_at(setup.rules)
    farthest = _FARTHEST_RUNNING if is_running else _FARTHEST_TRUE
    rows, size = np.clip(counts, -farthest, farthest) + farthest, 2 * farthest + 1
    cells, fair = rows * GROUPS + shoes % GROUPS, nets - luck
    rounds, net = (np.bincount(cells, w, size * GROUPS).reshape(size, GROUPS) for w in (None, fair))
    squares, real_squares = (np.bincount(rows, each**2, size).tolist() for each in (fair, nets))
    by_count = {
        row - farthest: Sums(
            tuple(rounds[row].tolist()), tuple(net[row].tolist()), squares[row], real_squares[row]
        )
        for row in np.flatnonzero(rounds.any(axis=1)).tolist()
    }
    return Sample(setup.spots, by_count)
