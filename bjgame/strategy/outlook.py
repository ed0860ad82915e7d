"""What a plan expects at each count. It is kept with the plan, so that rounds can be priced."""

from collections.abc import Callable
from dataclasses import dataclass

from bjgame.rules import Rules
from bjgame.strategy.sample import CountRow, Sample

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
