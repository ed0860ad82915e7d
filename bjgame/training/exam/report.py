"""The test's standard, and what it found: the marks in each part, each error, and the verdict."""

import itertools
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from bjgame.language import Message, _, lazy
from bjgame.rules.record import PlayedRound
from bjgame.training.exam.result import chips_an_hour

MOST_LOST, MOST_SLOW = 0.10, 0.05
# Half of the 1 in 20 that is promised, since a slip of the count or the tray may excuse an error.
_CHANCE_OF_A_FALSE_PASS = 1 / 40


def forgivable(asked: int, at_stake: float, plan_win: float) -> int:
    """How many answers may be wrong, of so many on which chips an hour hang in equal shares.

    A player who loses twice the standard by them must seldom do so well. It is −1 where even
    with none wrong that cannot be promised.
    """
    rate = 2 * MOST_LOST * plan_win / at_stake if at_stake > 0 else math.inf
    if rate >= 1 or plan_win <= 0:
        return asked // 4
    chances = (math.comb(asked, n) * rate**n * (1 - rate) ** (asked - n) for n in range(asked + 1))
    return sum(so_far <= _CHANCE_OF_A_FALSE_PASS for so_far in itertools.accumulate(chances)) - 1


class Part(Enum):
    """What is marked, with causes before what they spoil."""

    COUNT = lazy("The count"), lazy("Your running count drifts.")
    TRAY = lazy("The tray"), lazy("You misread the tray.")
    ACES = lazy("Aces"), lazy("You do not bet by your side count of aces.")
    ENTRY = lazy("In and out"), lazy("You do not go in and out where your plan does.")
    SPOTS = lazy("Spots"), lazy("You do not play as many spots as your plan does.")
    BETS = lazy("Bets"), lazy("Your bets do not follow your plan.")
    INSURANCE = lazy("Insurance"), lazy("You do not insure by the count.")
    INDICES = lazy("Indices"), lazy("You miss your indices.")
    PLAYS = lazy("The chart"), lazy("You stray from the chart.")
    TIME = lazy("In time"), lazy("You are too slow for a real table.")

    def __init__(self, label: Message, fault: Message) -> None:
        self.label, self.fault = label, fault


class Error(NamedTuple):
    """One error, and what its like would cost an hour. Only a play has a `decision`."""

    part: Part
    played: PlayedRound
    decision: int | None
    words: Callable[[], str]
    hourly: float = 0.0


class Marks(NamedTuple):
    """How many of a part's answers were wrong, and how many may be."""

    wrong: int
    asked: int
    forgiven: int

    @property
    def is_met(self) -> bool:
        """Whether the part is passed."""
        return self.wrong <= self.forgiven


@dataclass(frozen=True, slots=True)
class Report:
    """`plan_win` is chips an hour. Unless it `is_sure`, that is too thin for a pass to tell."""

    plan_win: float
    marks: Mapping[Part, Marks]
    errors: tuple[Error, ...]
    is_sure: bool = True

    @property
    def faults(self) -> list[Part]:
        """The parts that were failed."""
        return [part for part, marks in self.marks.items() if not marks.is_met]

    @property
    def is_passed(self) -> bool:
        """Whether every part is passed, by a plan that wins."""
        return self.plan_win > 0 and not self.faults

    @property
    def played_win(self) -> float:
        """The win an hour, with errors like these."""
        return self.plan_win - sum(error.hourly for error in self.errors)

    @property
    def verdict(self) -> str:
        """Passed or not yet, and the first thing to mend."""
        if self.plan_win <= 0:
            return _("Not yet. Even played perfectly, your plan does not beat this game.")
        faults = self.faults
        return " ".join((_("Not yet."), str(faults[0].fault))) if faults else _("You have passed.")

    @property
    def cost(self) -> str:
        """What the plan makes, and what the player would."""
        if Part.COUNT in self.faults or Part.TRAY in self.faults:
            # In a few rounds these spoil too little to be priced.
            words = _("Your plan makes {plan} an hour, but only by a count that is right.")
        elif not self.errors:
            words = _("Your plan makes {plan} an hour, and you lost none of that.")
        else:
            words = _("Your plan makes {plan} an hour. With errors like these, about {played}.")
        return words.format(**chips_an_hour(self.plan_win, self.played_win))

    @property
    def caution(self) -> str:
        """What the test cannot tell."""
        if not self.is_sure:
            return _("Your plan wins so little that a slip too rare to show here could undo it.")
        return _("The cards were chosen to test you: a real shoe is seldom so rich.")
