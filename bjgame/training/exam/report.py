"""What the test found: each error, what they cost an hour, and whether the player is ready."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from bjgame.coach.yardstick import Skill
from bjgame.rules.record import PlayedRound
from bjgame.text import figures
from bjgame.training.exam import paper
from bjgame.training.exam.result import places_for

MOST_LOST, LEAST_BETS, LEAST_PLAYS, MOST_SLOW = 0.10, 0.95, 0.98, 0.05
STANDARD = (
    f"Your errors cost at most {MOST_LOST:.0%} of what your plan wins.",
    "Your count slips at most once, and is never more than 1 out.",
    f"At least {LEAST_BETS:.0%} of your bets and {LEAST_PLAYS:.0%} of your plays are right.",
    f"At most {MOST_SLOW:.0%} of your answers are slow: over {paper.SECONDS_TO_PLAY} seconds for a "
    f"play, {paper.SECONDS_TO_BET} for a bet or {paper.SECONDS_TO_COUNT} for the count.",
)
_FEWEST_TO_TELL = 3
_NAMES = {
    Skill.BETS: "bets",
    Skill.COUNTS: "the count",
    Skill.INDICES: "indices",
    Skill.PLAYS: "plays",
}


class Error(NamedTuple):
    """One error, its cost, and its share of an hour's. A bet or a count has no `decision`."""

    skill: Skill
    played: PlayedRound
    decision: int | None
    words: str
    cost: float
    hourly: float = 0.0


class Marks(NamedTuple):
    """How many of one kind of answer were right."""

    right: int
    asked: int

    @property
    def share(self) -> float:
        """The share that were right; all, of none."""
        return self.right / self.asked if self.asked else 1.0

    def __str__(self) -> str:
        return f"{self.right} of {self.asked}"


class Check(NamedTuple):
    """One part of the standard, how the player did in it, and whether that meets it."""

    name: str
    words: str
    is_met: bool


@dataclass(frozen=True, slots=True)
class Report:
    """`plan_win` is chips an hour, and `margin` two standard errors of what the errors cost.

    A count is right if it has not slipped since the last one.
    """

    plan_win: float
    margin: float
    errors: tuple[Error, ...]
    bets: Marks
    plays: Marks
    counts: Marks
    in_time: Marks
    farthest_out: Fraction

    def cost(self, skill: Skill) -> float:
        """What the errors of one kind cost an hour."""
        return sum(error.hourly for error in self.errors if error.skill is skill)

    @property
    def played_win(self) -> float:
        """The win an hour, with errors like these."""
        return self.plan_win - sum(map(self.cost, Skill))

    @property
    def shown_win(self) -> float:
        """`played_win` from the figures as they are shown, so that they add up."""
        return self._rounded(self.plan_win) - sum(self._rounded(self.cost(s)) for s in Skill)

    @property
    def checks(self) -> list[Check]:
        """The player against each part of the standard."""
        lost, wins = self.plan_win - self.played_win, self.plan_win > 0
        share = figures.percent(lost / self.plan_win) if wins and lost <= self.plan_win else "all"
        cost = f"{share} of the win" if wins else "Your plan loses"
        out = f", up to {float(self.farthest_out):g} out" if self.farthest_out else ""
        has_kept_count = self.counts.asked - self.counts.right <= 1 and self.farthest_out <= 1
        return [
            Check("Errors cost", cost, wins and lost <= MOST_LOST * self.plan_win),
            Check("The count", f"{self.counts}{out}", has_kept_count),
            Check("Bets", str(self.bets), self.bets.share >= LEAST_BETS),
            Check("Plays", str(self.plays), self.plays.share >= LEAST_PLAYS),
            Check("In time", str(self.in_time), self.in_time.share >= 1 - MOST_SLOW),
        ]

    @property
    def is_ready(self) -> bool:
        """Whether every part of the standard is met."""
        return all(check.is_met for check in self.checks)

    @property
    def verdict(self) -> str:
        """Ready or not yet, and the first thing to mend."""
        if self.is_ready:
            return "You are ready."
        if self.plan_win <= 0:
            return "Not yet: even played perfectly, your plan does not beat this game."
        _, count, bets, plays, in_time = (check.is_met for check in self.checks)
        faults = (
            (count, "your count drifts"),
            (bets, "your bets do not follow your plan"),
            (plays, "too many of your plays are wrong"),
            (in_time, "you are too slow for a real table"),
        )
        why = next((fault for is_met, fault in faults if not is_met), "your errors cost too much")
        return f"Not yet: {why}."

    @property
    def sentence(self) -> str:
        """The plan's win, the player's, and what made the difference."""
        does = "wins" if self.plan_win >= 0 else "loses"
        plan = f"Your plan {does} {self._chips(abs(self.plan_win))} an hour."
        costly = sorted((skill for skill in Skill if self.cost(skill)), key=self.cost, reverse=True)
        if not costly:
            if self.errors:
                return f"{plan} Your errors happened to cost nothing in these shoes."
            return f"{plan} Played as you just played it, it loses nothing of that."
        parts = [f"{_NAMES[skill]} {self._chips(self.cost(skill))}" for skill in costly]
        verb = "costs" if costly[0] is Skill.COUNTS else "cost"
        parts[0] = f"{_NAMES[costly[0]]} {verb} {self._chips(self.cost(costly[0]))}"
        played = self._chips(self.shown_win)
        return f"{plan} Played as you just played it, {played}: {', '.join(parts)}."

    @property
    def how_sure(self) -> str:
        """How far a test of this length can be trusted."""
        rounds = figures.counted(self.bets.asked, "round")
        if self.margin:
            return f"From {rounds}, that is good to about {self._chips(self.margin)} either way."
        # The rule of three: the rate that would show no case in so many tries only 1 time in 20.
        rate = round(self.bets.asked / 3)
        if rate < _FEWEST_TO_TELL:
            return f"From {rounds}, little can be told: take the test more than once."
        return f"{rounds} could miss a costly slip that you make less than once in {rate} rounds."

    @property
    def _places(self) -> int:
        return places_for(self.plan_win)

    def _rounded(self, value: float) -> float:
        return round(value, self._places)

    def _chips(self, value: float) -> str:
        if value > 0 and not self._rounded(value):
            return f"under {10**-self._places}"
        return figures.signed(value, self._places).removeprefix("+")
