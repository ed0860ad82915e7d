"""The way from the chart to the test: where a player stands on each step, and what to do today."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum
from typing import NamedTuple

from bjgame.language import _, lazy, ngettext
from bjgame.text import figures
from bjgame.training.drills.catalogue import DRILLS, Sets, Subject, standard
from bjgame.training.exam.result import EDITION, ExamResult, chips_an_hour

PLAN, TEST = "plan", "test"  # what there is to do, besides the drills
FRESH_DAYS = 14
# These drill a part of the chart, and a pass in the whole of it covers them.
_OPTIONAL = ("hard", "soft", "pairs", "surrender")


class Standing(Enum):
    """Where a player is with a drill, from the least far on; and then with the test."""

    NOT_TRIED = lazy("Not tried yet")
    PRACTISING = lazy("Practising")
    RUSTY = lazy("Due for a refresher")
    PASSED = lazy("Passed")
    NOT_NEEDED = lazy("Not needed here")

    NOT_TAKEN = lazy("Not taken yet")
    OLD_TEST = lazy("Take the new test")
    NOT_READY = lazy("Not ready yet")
    DRILLS_OWED = lazy("Passed, with drills to do")
    READY = lazy("Ready")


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

    @property
    def of_test(self) -> Standing:
        """A player is ready by their last test, and only while every drill stands as passed."""
        if "bets" not in self.sets:
            return Standing.NOT_NEEDED
        if not self.tests:
            return Standing.NOT_TAKEN
        if self.tests[-1].edition < EDITION:
            return Standing.OLD_TEST
        if not (self.tests[-1].is_passed and self.has_plan):
            return Standing.NOT_READY
        return Standing.DRILLS_OWED if any(map(self._is_owed, self._needed)) else Standing.READY

    @property
    def about_the_test(self) -> str:
        """How the last test went, or what it is."""
        if self.of_test is Standing.OLD_TEST:
            return _("Your last test was of an older kind, which could not tell who is ready.")
        if not self.tests:
            return _("The hands that matter, with no help: are you ready for a casino?")
        last = self.tests[-1]
        words = _("On {day} you did not pass.")
        if last.is_passed:
            words = _("On {day}: {played} an hour as played, of your plan’s {plan}.")
        return words.format(
            day=figures.day(date.fromisoformat(last.day)),
            **chips_an_hour(last.plan_win, last.played_win),
        )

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
        if hands := self.hands_to_learn:
            words = ngettext(
                "Today, go over the chart: you have {hands} hand to learn.",
                "Today, go over the chart: you have {hands} hands to learn.",
                hands,
            )
            return Today("strategy", words.format(hands=hands))
        can_count = "bets" in self.sets
        for key in filter(self._is_owed, self._needed):
            drill = DRILLS[key]
            if drill.step in (Subject.BETS, Subject.INDICES) and can_count and not self.has_plan:
                break
            words = _("Today, work on “{drill}”. A pass is {standard}.")
            if self.of_drill(key) is Standing.RUSTY:
                words = _("Today, brush up “{drill}”. A pass is {standard}.")
            return Today(key, words.format(drill=drill.heading, standard=standard(drill)))
        if not can_count:
            return Today("strategy", _("You have passed all that this table calls for."))
        if not self.has_plan:
            words = _("Today, make a plan: what to bet at each count, and which indices.")
            return Today(PLAN, words)
        if self.of_test is Standing.READY:
            return Today(TEST, _("You are ready. Take the test again before each trip."))
        return Today(TEST, _("You have passed every drill. Today, take the test."))
