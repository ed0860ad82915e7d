"""Running totals of graded rounds, of a size that does not grow with the history."""

from dataclasses import dataclass, field
from decimal import Decimal
from operator import attrgetter
from typing import NamedTuple

from bjgame.rules import Action
from bjgame.rules.position import Position
from bjgame.rules.record import PlayedRound
from bjgame.text.cells import Cell, Kind, Row

MISTAKES_KEPT = 8
_CURVE_POINTS = 240
_DID = {
    Action.HIT: "hit",
    Action.STAND: "stood on",
    Action.DOUBLE: "doubled",
    Action.SPLIT: "split",
    Action.SURRENDER: "surrendered",
    Action.DECLINE: "played on with",
}
_DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.DECLINE: "playing on",
}


@dataclass(frozen=True, slots=True)
class Grade:
    """One decision: its cell of the chart, what was done, the chart's play, and the cost.

    `decision` is its number in the round's record.
    """

    position: Position
    cell: Cell
    action: Action
    play: Action
    cost: float
    is_even_money: bool = False
    decision: int = 0


@dataclass(frozen=True, slots=True)
class GradedRound:
    """A round, what the house edge cost on it, and a grade for each of the player's decisions.

    `all_in_cost` is the part of `edge_cost` that came of having too few chips to double or split.
    `side_bet_cost` is what the side bets lose on average, and `side_bet_net` what they really won.
    """

    played: PlayedRound
    edge_cost: float
    grades: tuple[Grade, ...]
    all_in_cost: float = 0.0
    side_bet_cost: float = 0.0
    side_bet_net: float = 0.0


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
    """net = luck − edge_cost − mistake_cost − side_bet_cost, over some rounds.

    `all_in_cost` is part of `edge_cost`, and `side_bet_luck` part of the luck.
    `cells` maps "row|upcard" to decisions and mistakes. `curve` holds rounds played, the net and
    the expected net, at every `stride` rounds. `level_luck` sums each round's luck over its bet,
    as if every bet had been 1; a `_squared` field sums the squares of the rounds' luck. Those
    three leave the side bets out, and take a round's spots together, since they share a dealer.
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
    side_bet_cost: float = 0.0
    side_bet_luck: float = 0.0

    @property
    def expected(self) -> float:
        """The net that these bets and plays earn on average."""
        return -self.edge_cost - self.mistake_cost - self.side_bet_cost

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
        """Count one more round that the player had a bet in."""
        played, cost = graded.played, sum(grade.cost for grade in graded.grades)
        self.rounds += 1
        self.net += played.net
        self.edge_cost += graded.edge_cost
        self.all_in_cost += graded.all_in_cost
        self.mistake_cost += cost
        self.side_bet_cost += graded.side_bet_cost
        self.side_bet_luck += graded.side_bet_net + graded.side_bet_cost
        luck = float(played.net) - graded.side_bet_net + graded.edge_cost + cost
        self.luck_squared += luck**2
        self.level_luck += luck / played.record.bet
        self.level_luck_squared += (luck / played.record.bet) ** 2
        for grade in graded.grades:
            cell = self.cells.setdefault(grade.cell.key, [0, 0])
            cell[0] += 1
            if grade.cost:
                cell[1] += 1
                where = (played.number, grade.decision, grade.cell.row, grade.cell.upcard)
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
