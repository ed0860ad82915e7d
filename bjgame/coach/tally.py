"""Running totals of graded rounds, of a size that does not grow with the history."""

import functools
from dataclasses import dataclass, field, replace
from datetime import datetime
from decimal import Decimal
from operator import attrgetter
from typing import NamedTuple

from bjgame.coach.yardstick import Misplay, Misplays, Skill, Slip
from bjgame.language import _
from bjgame.rules import Action
from bjgame.rules.cells import DOUBLED, Cell, Kind, Row
from bjgame.rules.position import Position
from bjgame.rules.record import PlayedRound
from bjgame.text import labels

MISTAKES_KEPT = 8
DAYS_KEPT = 120
_CALLED_AWAY = 30  # seconds; a decision that took longer is not timed
_CURVE_POINTS = 240


@dataclass(frozen=True, slots=True)
class Grade:
    """One decision: its cell of the chart, what was done, the right play, and the cost.

    `decision` is its number in the round's record. `is_index` says that it was a choice between
    the sides of one of the plan's indices, and `first_try` is a mistake that the coach caught.
    A play that `was_helped`, by a hint or by advice, is no first try at all.
    `free_plays` are those that the house would have paid for.
    """

    position: Position
    cell: Cell
    action: Action
    play: Action
    cost: float
    is_even_money: bool = False
    decision: int = 0
    is_index: bool = False
    first_try: Action | None = None
    was_helped: bool = False
    free_plays: tuple[Action, ...] = ()

    @property
    def was_right_first_time(self) -> bool:
        """Whether it was no mistake, and needed no second thought."""
        return not (self.cost or self.first_try)


@dataclass(frozen=True, slots=True)
class GradedRound:
    """A round, what the house edge cost on it, and a grade for each of the player's decisions.

    `all_in_cost` is the part of `edge_cost` that came of having too few chips to double or split.
    `side_bet_cost` is what the side bets lose on average, and `side_bet_net` what they really won.
    The last four are for a player with a plan.
    """

    played: PlayedRound
    edge_cost: float
    grades: tuple[Grade, ...]
    all_in_cost: float = 0.0
    side_bet_cost: float = 0.0
    side_bet_net: float = 0.0
    counting_gain: float = 0.0
    bet: Slip | None = None
    counts: tuple[Slip, ...] = ()
    leavings: tuple[Slip, ...] = ()

    @property
    def misplays(self) -> Misplays:
        """The mistakes, as they are kept."""
        return {each.decision: Misplay(each.play, each.cost) for each in self.grades if each.cost}

    @property
    def unaided(self) -> list[Grade]:
        """The decisions that the player made with no help."""
        return [each for each in self.grades if not each.was_helped]


class Errors(NamedTuple):
    """How often a skill was called on, how often it failed, and what that cost."""

    asked: int = 0
    wrong: int = 0
    cost: float = 0.0

    def plus(self, slip: Slip) -> "Errors":
        """With one more."""
        return Errors(self.asked + 1, self.wrong + slip.is_wrong, self.cost + slip.cost)


class Day(NamedTuple):
    """A day's unaided decisions, those right at the first try, and the time that some took."""

    decisions: int = 0
    first_try_right: int = 0
    timed: int = 0
    seconds: float = 0.0

    @property
    def accuracy(self) -> float:
        """The percentage right at the first try, rounded down to one place."""
        return self.first_try_right * 1000 // self.decisions / 10

    @property
    def pace(self) -> float | None:
        """The seconds that a decision took on average, if any was timed."""
        return self.seconds / self.timed if self.timed else None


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
    free_plays: tuple[Action, ...] = ()

    @property
    def words(self) -> str:
        """What was done, such as "With hard 16 against 10 you chose Stand, not Hit." """
        if self.chart_row.kind is not Kind.INSURANCE:
            return _("With {hand} you chose {action}, not {play}.").format(
                hand=labels.cell(Cell(self.chart_row, self.upcard), inline=True),
                action=self._name(self.action),
                play=self._name(self.play),
            )
        if self.action is Action.INSURE:
            return _("You took even money.") if self.is_even_money else _("You took insurance.")
        return _("You declined even money.") if self.is_even_money else _("You declined insurance.")

    def _name(self, action: Action) -> str:
        if action in self.free_plays:
            return labels.free_play(action)
        return _("Play on") if action is Action.DECLINE else labels.action(action)


@dataclass
class Tally:
    """net = luck + counting_gain − edge_cost − mistake_cost − side_bet_cost, over some rounds.

    `all_in_cost` is part of `edge_cost`, and `side_bet_luck` part of the luck.
    `cells` maps "row|upcard" to decisions and mistakes. `curve` holds rounds played, the net and
    the expected net, at every `stride` rounds. `level_luck` sums each round's luck over its bet,
    as if every bet had been 1; a `_squared` field sums the squares of the rounds' luck. Those
    three leave the side bets out, and take a round's spots together, since they share a dealer.

    `counters_errors` has the indices, bets and counts. The indices are among the mistakes; what
    wrong bets lost is missing from `counting_gain` already. `days` is by the local date.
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
    counting_gain: float = 0.0
    counters_errors: dict[str, Errors] = field(default_factory=dict)
    days: dict[str, Day] = field(default_factory=dict)

    @property
    def expected(self) -> float:
        """The net that these bets and plays earn on average."""
        return self.counting_gain - self.edge_cost - self.mistake_cost - self.side_bet_cost

    @property
    def luck(self) -> float:
        """How far the cards took the net from what was expected."""
        return float(self.net) - self.expected

    @property
    def decisions(self) -> int:
        """How many decisions were graded."""
        return sum(cell[0] for cell in self.cells.values())

    @property
    def mistakes(self) -> int:
        """How many of them were mistakes."""
        return sum(cell[1] for cell in self.cells.values())

    def at(self, cell: Cell) -> tuple[int, int]:
        """The decisions and mistakes in a cell, with those of free and doubled hands like it."""
        counts = [self.cells.get(key, (0, 0)) for key in _keys_like(cell)]
        return sum(each[0] for each in counts), sum(each[1] for each in counts)

    def errors(self, skill: Skill) -> Errors:
        """One kind of error. The plays are all the decisions but those by an index."""
        if skill is not Skill.PLAYS:
            return self.counters_errors.get(skill, Errors())
        asked, wrong, cost = self.errors(Skill.INDICES)
        return Errors(
            self.decisions - asked, self.mistakes - wrong, max(self.mistake_cost - cost, 0)
        )

    def add(self, graded: GradedRound) -> None:
        """Count one more round. Of one that was sat out, only the bet and the counts are judged."""
        self._add_skills(graded)
        self._add_to_day(graded)
        if graded.played.record.was_sat_out:
            return
        played, cost = graded.played, sum(grade.cost for grade in graded.grades)
        self.rounds += 1
        self.net += played.net
        self.edge_cost += graded.edge_cost
        self.all_in_cost += graded.all_in_cost
        self.mistake_cost += cost
        self.counting_gain += graded.counting_gain
        self.side_bet_cost += graded.side_bet_cost
        self.side_bet_luck += graded.side_bet_net + graded.side_bet_cost
        luck = (
            float(played.net) - graded.side_bet_net + graded.edge_cost + cost - graded.counting_gain
        )
        self.luck_squared += luck**2
        self.level_luck += luck / played.record.bet
        self.level_luck_squared += (luck / played.record.bet) ** 2
        for grade in graded.grades:
            cell = self.cells.setdefault(grade.cell.key, [0, 0])
            cell[0] += 1
            if grade.cost:
                cell[1] += 1
                where = (played.number, grade.decision, grade.cell.row, grade.cell.upcard)
                what = (grade.action, grade.play, grade.is_even_money, grade.free_plays)
                self.costliest.append(Mistake(grade.cost, *where, *what))
        self.costliest.sort(key=attrgetter("cost", "round_number", "decision"), reverse=True)
        del self.costliest[MISTAKES_KEPT:]
        if self.rounds % self.stride == 0:
            self.curve.append((self.rounds, float(self.net), round(self.expected, 3)))
        if len(self.curve) == _CURVE_POINTS:
            self.curve, self.stride = self.curve[1::2], self.stride * 2

    def _add_skills(self, graded: GradedRound) -> None:
        slips = {
            Skill.INDICES: [Slip(bool(g.cost), g.cost) for g in graded.grades if g.is_index],
            Skill.BETS: [*graded.leavings, graded.bet] if graded.bet else [],
            Skill.COUNTS: list(graded.counts),
        }
        for skill, made in slips.items():
            for slip in made:
                self.counters_errors[skill] = self.errors(skill).plus(slip)

    def _add_to_day(self, graded: GradedRound) -> None:
        if not (graded.unaided and graded.played.time):
            return
        date = datetime.fromisoformat(graded.played.time).astimezone().date().isoformat()
        day, times = self.days.get(date, Day()), graded.played.record.notes.seconds
        taken = [times[each.decision] for each in graded.unaided if each.decision in times]
        timed = [seconds for seconds in taken if seconds <= _CALLED_AWAY]
        self.days[date] = Day(
            day.decisions + len(graded.unaided),
            day.first_try_right + sum(each.was_right_first_time for each in graded.unaided),
            day.timed + len(timed),
            round(day.seconds + sum(timed), 1),
        )
        if len(self.days) > DAYS_KEPT:
            del self.days[min(self.days)]

    def points(self) -> list[tuple[int, float, float]]:
        """The curve from nothing to now."""
        earlier = [point for point in self.curve if point[0] < self.rounds]
        return [(0, 0.0, 0.0), *earlier, (self.rounds, float(self.net), self.expected)]


@functools.cache
def _keys_like(cell: Cell) -> frozenset[str]:
    row = cell.row
    alike = (row, replace(row, is_free=True), *(replace(row, doubles=n) for n in DOUBLED))
    return frozenset(Cell(each, cell.upcard).key for each in alike)
