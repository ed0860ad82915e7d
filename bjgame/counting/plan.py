"""A counter's plan: a system, the indices that they know, and what they bet."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bjgame.counting.indices import Index
from bjgame.counting.keeping_count import Rounding
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import CountSystem
from bjgame.rules import Rules
from bjgame.simulation.sample import CountRow, Sample

# How far a count's true edge is taken to stray from a straight line.
_STRAYS = 0.002
_FEWEST_ROUNDS = 30


@dataclass(frozen=True, slots=True)
class Outlook:
    """At a table, from the `lowest` count up: each one's share of rounds, and the player's edge."""

    rules: Rules
    lowest: int
    frequencies: tuple[float, ...]
    edges: tuple[float, ...]

    @classmethod
    def of(cls, sample: Sample, rules: Rules, plays_at: Callable[[int], bool]) -> "Outlook":
        """A rare count's edge is drawn towards the line through all, and one sat out is on it."""
        rows, total = {row.count: row for row in sample.rows()}, sample.rounds
        known = {c: row for c, row in rows.items() if plays_at(c) and row.rounds >= _FEWEST_ROUNDS}
        line, counts = _line_through(list(known.values())), range(min(rows), max(rows) + 1)

        def edge(count: int) -> float:
            if count not in known:
                return line(count)
            trust = _STRAYS**2 / (_STRAYS**2 + known[count].edge_error ** 2)
            return trust * known[count].edge + (1 - trust) * line(count)

        frequencies = (rows[count].rounds / total if count in rows else 0 for count in counts)
        return cls(
            rules,
            counts.start,
            tuple(round(each, 7) for each in frequencies),
            tuple(round(edge(count), 6) for count in counts),
        )

    def edge(self, count: int) -> float:
        """The player's edge for each chip bet at a count."""
        return self.edges[min(max(count - self.lowest, 0), len(self.edges) - 1)]

    @property
    def frequency_by_count(self) -> dict[int, float]:
        """Each count's share of the rounds."""
        return dict(enumerate(self.frequencies, self.lowest))


def _line_through(rows: list[CountRow]) -> Callable[[int], float]:
    """The least-squares line of the edge, with every round weighing the same."""
    total = sum(row.rounds for row in rows) or 1
    middle = sum(row.rounds * row.count for row in rows) / total
    edge = sum(row.rounds * row.edge for row in rows) / total
    spread = sum(row.rounds * (row.count - middle) ** 2 for row in rows) or 1
    slope = sum(row.rounds * (row.count - middle) * row.edge for row in rows) / spread
    return lambda count: edge + slope * (count - middle)


USUAL_INDICES = 22  # as many as the Illustrious 18 and the Fab 4
USUAL_BANKROLL = 1000  # in smallest bets
USUAL_SPREAD = 12
USUAL_TRIP_HOURS = 20
# With one to seven spots in play, from Jim Kilby's Casino Operations Management.
_ROUNDS_AN_HOUR = (209, 139, 105, 84, 70, 60, 52)


@dataclass(frozen=True, slots=True)
class Plan:
    """How one table is to be played. Bets are in chips, on each of the player's `spots`.

    `ramp` is what is bet. Unless it `is_own_ramp`, it was worked out from `bankroll`,
    `smallest_bet` and `spread`, and is worked out again when anything changes. The `outlook` is
    what the simulation had found when the plan was kept.
    """

    system: CountSystem
    ramp: Ramp
    smallest_bet: int
    bankroll: int
    rounding: Rounding = Rounding.HALF
    indices: tuple[Index, ...] = ()
    is_own_ramp: bool = False
    spread: int = USUAL_SPREAD
    sit_out_below: int | None = None
    spots: int = 1
    others: int = 0
    rounds_per_hour: int | None = None
    trip_hours: int = USUAL_TRIP_HOURS
    outlook: Outlook | None = field(default=None, compare=False)

    @property
    def usual_pace(self) -> int:
        """The rounds that are dealt in an hour to so many spots."""
        return _ROUNDS_AN_HOUR[min(self.spots + self.others, len(_ROUNDS_AN_HOUR)) - 1]

    @property
    def pace(self) -> int:
        """Rounds an hour, those that are sat out included: the player's figure, or the usual."""
        return self.rounds_per_hour or self.usual_pace

    def plays_at(self, count: int) -> bool:
        """Whether the player bets at a count, and does not sit out."""
        return self.sit_out_below is None or count >= self.sit_out_below

    def bet(self, count: int) -> int:
        """The chips on each spot at a count; 0 while sitting out."""
        return self.ramp.bet(count) if self.plays_at(count) else 0


def bet_limits(rules: Rules) -> tuple[int, int]:
    """The least and the most that a spot may stake: a point, where there are no chips."""
    return (rules.min_bet, rules.max_bet) if rules.plays_for_chips else (1, 1)
