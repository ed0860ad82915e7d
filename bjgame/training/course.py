"""The way from the chart to the test: where a player stands on each step, and what to do today."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from bjgame.text import figures
from bjgame.training.drills.catalogue import DRILLS, Sets, Subject, standard
from bjgame.training.exam.result import ExamResult

PLAN, TEST = "plan", "test"  # what there is to do, besides the drills
FRESH_DAYS = 14
# These drill a part of the chart, and a pass in the whole of it covers them.
_OPTIONAL = ("hard", "soft", "pairs", "surrender")


class Standing(StrEnum):
    """Where a player is, from the least far on."""

    NOT_TRIED = "Not tried yet"
    PRACTISING = "Practising"
    RUSTY = "Due for a refresher"
    PASSED = "Passed"
    NOT_NEEDED = "Not needed here"


class Today(NamedTuple):
    """What to do: a drill's key, `PLAN` or `TEST`; and why."""

    task: str
    words: str


@dataclass(frozen=True, slots=True)
class Course:
    """A player at one table. `sets` has the drills that are of use there, by their keys."""

    today: date
    sets: Mapping[str, Sets]
    has_plan: bool
    hands_to_learn: int = 0
    tests: Sequence[ExamResult] = ()

    def of_drill(self, key: str) -> Standing:
        """A drill is passed while one of its last few sets passed, and not long ago."""
        if key not in self.sets:
            return Standing.NOT_NEEDED
        recent = self.sets[key].recent
        passes = [date.fromisoformat(each.day) for each in recent if each.passes(DRILLS[key])]
        if not passes:
            return Standing.PRACTISING if recent else Standing.NOT_TRIED
        return Standing.RUSTY if (self.today - max(passes)).days > FRESH_DAYS else Standing.PASSED

    def of_step(self, step: Subject) -> Standing:
        """A step is as far on as its weakest drill, and begun once any of them is."""
        keys = [key for key in self.sets if DRILLS[key].step is step]
        needed = (self.of_drill(key) for key in keys if key not in _OPTIONAL)
        weakest = min(needed, key=list(Standing).index, default=Standing.NOT_NEEDED)
        is_begun = any(self.sets[key].recent for key in keys)
        return Standing.PRACTISING if is_begun and weakest is Standing.NOT_TRIED else weakest

    def next_drill(self, step: Subject) -> str | None:
        """A step's first drill that is not passed, or else its first; None if it has none."""
        keys = [key for key in self._needed if DRILLS[key].step is step]
        return next(iter([*filter(self._is_owed, keys), *keys]), None)

    @property
    def _needed(self) -> list[str]:
        return [key for key in DRILLS if key in self.sets and key not in _OPTIONAL]

    def _is_owed(self, key: str) -> bool:
        return self.of_drill(key) is not Standing.PASSED

    @property
    def for_today(self) -> Today:
        """The earliest thing that is owed."""
        if self.hands_to_learn:
            hands = figures.counted(self.hands_to_learn, "hand")
            return Today("strategy", f"Today, go over the chart: you have {hands} to learn.")
        can_count = "bets" in self.sets
        for key in filter(self._is_owed, self._needed):
            drill = DRILLS[key]
            if drill.step in (Subject.BETS, Subject.INDICES) and can_count and not self.has_plan:
                break
            verb = "brush up" if self.of_drill(key) is Standing.RUSTY else "work on"
            what = f"{drill.step.label.lower().removeprefix('the ')} ({str(drill.title).lower()})"
            return Today(key, f"Today, {verb} the {what}. A pass is {standard(drill)}.")
        if not can_count:
            return Today("strategy", "You have passed all that this table calls for.")
        if not self.has_plan:
            return Today(PLAN, "Today, make a plan: what to bet at each count, and which indices.")
        if self.tests and self.tests[-1].is_ready:
            return Today(TEST, "You are ready. Take the test again before each trip.")
        return Today(TEST, "You have passed every drill. Today, take the test.")
