"""What a simulation has found, by the count before the deal. Any ramp's figures follow from it."""

import math
import operator
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

# The rounds of one shoe are alike, so errors are judged between this many groups of whole shoes.
GROUPS = 64
_FEWEST_GROUPS = 16


class CountRow(NamedTuple):
    """One count, of whose `rounds` so many were `played`, on so many `spots`.

    `edge` is for each chip bet, and `variance` is of a round played with 1 on each spot.
    """

    count: int  # type: ignore[assignment]
    rounds: int
    edge: float
    edge_error: float
    variance: float
    played: int
    spots: int


class Sums(NamedTuple):
    """A count's rounds and luck-free net in each group; the squares of that net and of the real.

    Nets are for a bet of 1 on each of the `spots`, in the rounds that were `played`.
    """

    rounds: tuple[int, ...]
    net: tuple[float, ...]
    squares: float
    real_squares: float
    played: int
    spots: int

    def plus(self, other: "Sums") -> "Sums":
        """The sums of both."""
        return Sums(
            tuple(map(operator.add, self.rounds, other.rounds)),
            tuple(map(operator.add, self.net, other.net)),
            self.squares + other.squares,
            self.real_squares + other.real_squares,
            self.played + other.played,
            self.spots,
        )

    def row(self, count: int) -> CountRow:
        """What they show. With no round played, there is no edge and no end to its error."""
        played, spots = max(self.played, 1), max(self.spots, 1)
        mean = sum(self.net) / played
        scatter = max(self.squares / played - mean**2, 0)
        error = math.sqrt(scatter / (played - 1)) if played > 1 else math.inf
        variance = max(self.real_squares / played - mean**2, 0)
        rounds = sum(self.rounds)
        return CountRow(
            count, rounds, mean / spots, error / spots, variance, self.played, self.spots
        )


@dataclass(frozen=True, slots=True)
class Sample:
    """Sums for each count, of a size that does not grow with the rounds."""

    by_count: Mapping[int, Sums] = field(default_factory=dict)

    def __add__(self, other: "Sample") -> "Sample":
        merged = dict(self.by_count)
        for count, sums in other.by_count.items():
            merged[count] = merged[count].plus(sums) if count in merged else sums
        return Sample(merged)

    @property
    def rounds(self) -> int:
        """All the rounds, played or sat out."""
        return sum(sum(sums.rounds) for sums in self.by_count.values())

    @property
    def mean(self) -> float | None:
        """A round's mean net at a flat bet of 1, once there is a round."""
        net = sum(sum(sums.net) for sums in self.by_count.values())
        return net / self.rounds if self.by_count else None

    @property
    def standard_error(self) -> float | None:
        """The standard error of that mean, once there are two rounds."""
        return self.error_of(dict.fromkeys(self.by_count, 1)) if self.rounds > 1 else None

    @property
    def sd(self) -> float | None:
        """The standard deviation of a round as it is really paid, once there are two."""
        if self.mean is None or self.rounds < 2:
            return None
        squares = sum(sums.real_squares for sums in self.by_count.values())
        return math.sqrt(max(squares / self.rounds - self.mean**2, 0))

    def rows(self) -> tuple[CountRow, ...]:
        """Each count that came up, from the lowest."""
        return tuple(sums.row(count) for count, sums in sorted(self.by_count.items()))

    def error_of(self, bets: Mapping[int, float]) -> float:
        """The standard error of a round's mean win, with these bets at each count."""
        rounds, wins, squares = [0] * GROUPS, [0.0] * GROUPS, 0.0
        for count, sums in self.by_count.items():
            bet = bets.get(count, 0)
            rounds = list(map(operator.add, rounds, sums.rounds))
            wins = [win + bet * net for win, net in zip(wins, sums.net, strict=True)]
            squares += bet**2 * sums.squares
        total, groups = sum(rounds), sum(map(bool, rounds))
        mean = sum(wins) / total
        if groups < _FEWEST_GROUPS:
            return math.sqrt(max(squares / total - mean**2, 0) / max(total - 1, 1))
        scatter = sum((win - mean * n) ** 2 for win, n in zip(wins, rounds, strict=True))
        return math.sqrt(scatter * groups / (groups - 1)) / total
