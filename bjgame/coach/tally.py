"""Running totals of graded rounds, of a size that does not grow with the history."""

from dataclasses import dataclass, field
from decimal import Decimal
from operator import attrgetter
from typing import NamedTuple

from bjgame.rules import Action
from bjgame.rules.actions import PLAYS
from bjgame.rules.position import Position
from bjgame.rules.record import PlayedRound
from bjgame.text.cells import Cell, Kind, Row

MISTAKES_KEPT = 8
_CURVE_POINTS = 240
_DID = dict(zip(PLAYS, ("hit", "stood on", "doubled", "split", "surrendered"), strict=True))
_DOING = dict(
    zip(PLAYS, ("hitting", "standing", "doubling", "splitting", "surrendering"), strict=True)
)


@dataclass(frozen=True, slots=True)
class Grade:
    """One decision: its cell of the chart, what was done, the chart's play, and the cost."""

    position: Position
    cell: Cell
    action: Action
    play: Action
    cost: float
    is_even_money: bool = False


@dataclass(frozen=True, slots=True)
class GradedRound:
    """A round, what the house edge cost on it, and a grade for each decision.

    `all_in_cost` is the part of `edge_cost` that came of having too few chips to double or split.
    """

    played: PlayedRound
    edge_cost: float
    grades: tuple[Grade, ...]
    all_in_cost: float = 0.0


class Mistake(NamedTuple):
    """Enough to list a mistake, and to find it in the history."""

    cost: float
    round_number: int
    decision: int
    chart_row: Row
    upcard: int
    action: Action
    play: Action
    is_even_money: bool = False

    @property
    def situation(self) -> str:
        """The decision in words: "hard 16 against 10"."""
        return Cell(self.chart_row, self.upcard).words

    @property
    def words(self) -> str:
        """What was done, such as "You stood on hard 16 against 10 instead of hitting." """
        if self.chart_row.kind is Kind.INSURANCE:
            wager = "even money" if self.is_even_money else "insurance"
            return f"You {'took' if self.action is Action.INSURE else 'declined'} {wager}."
        return f"You {_DID[self.action]} {self.situation} instead of {_DOING[self.play]}."


@dataclass
class Tally:
    """net = luck − edge_cost − mistake_cost, over some rounds.

    `all_in_cost` is part of `edge_cost`.
    `cells` maps "row|upcard" to decisions and mistakes. `curve` holds rounds played, the net and
    the expected net, at every `stride` rounds. `level_luck` sums each round's luck over its bet,
    as if every bet had been 1; a `_squared` field sums the squares of the rounds' luck.
    """

    rounds: int = 0
    net: Decimal = Decimal(0)
    edge_cost: float = 0.0
    mistake_cost: float = 0.0
    luck_squared: float = 0.0
    cells: dict[str, list[int]] = field(default_factory=dict)
    costliest: list[Mistake] = field(default_factory=list)
    curve: list[tuple[int, float, float]] = field(default_factory=list)
    stride: int = 1
    level_luck: float = 0.0
    level_luck_squared: float = 0.0
    all_in_cost: float = 0.0

    @property
    def expected(self) -> float:
        """The net that these bets and plays earn on average."""
        return -self.edge_cost - self.mistake_cost

    @property
    def luck(self) -> float:
        """How far the cards took the net from what was expected."""
        return float(self.net) - self.expected

    @property
    def decisions(self) -> int:
        """How many decisions were graded."""
        return sum(decisions for decisions, _ in self.cells.values())

    @property
    def mistakes(self) -> int:
        """How many of them were mistakes."""
        return sum(mistakes for _, mistakes in self.cells.values())

    def add(self, graded: GradedRound) -> None:
        """Count one more round."""
        played, cost = graded.played, sum(grade.cost for grade in graded.grades)
        self.rounds += 1
        self.net += played.net
        self.edge_cost += graded.edge_cost
        self.all_in_cost += graded.all_in_cost
        self.mistake_cost += cost
        luck = float(played.net) + graded.edge_cost + cost
        self.luck_squared += luck**2
        self.level_luck += luck / played.record.bet
        self.level_luck_squared += (luck / played.record.bet) ** 2
        for number, grade in enumerate(graded.grades):
            cell = self.cells.setdefault(grade.cell.key, [0, 0])
            cell[0] += 1
            if grade.cost:
                cell[1] += 1
                where = (played.number, number, grade.cell.row, grade.cell.upcard)
                what = (grade.action, grade.play, grade.is_even_money)
                self.costliest.append(Mistake(grade.cost, *where, *what))
        self.costliest.sort(key=attrgetter("cost", "round_number", "decision"), reverse=True)
        del self.costliest[MISTAKES_KEPT:]
        if self.rounds % self.stride == 0:
            self.curve.append((self.rounds, float(self.net), round(self.expected, 3)))
        if len(self.curve) == _CURVE_POINTS:
            self.curve, self.stride = self.curve[1::2], self.stride * 2

    def points(self) -> list[tuple[int, float, float]]:
        """The curve from nothing to now."""
        earlier = [point for point in self.curve if point[0] < self.rounds]
        return [(0, 0.0, 0.0), *earlier, (self.rounds, float(self.net), self.expected)]
