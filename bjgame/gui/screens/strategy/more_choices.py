"""The choices behind More on the Bets tab, each offered only where it applies."""

import math
from functools import partial
from typing import NamedTuple

from bjgame.counting import verdict
from bjgame.counting.plan import Plan, may_count_aces
from bjgame.counting.ramps import Ramp, favours_low_counts
from bjgame.gui.screens.strategy.means import column_starts, count_or_never, sitting_out
from bjgame.gui.screens.strategy.tab import PlanTab
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import Choice, next_stop
from bjgame.language import _, lazy
from bjgame.play.planner import Planner
from bjgame.simulation.setup import LEAVING_COSTS
from bjgame.text import figures

_RISK, _SPOTS = Command("risk", lazy("Chosen risk")), Command("more spots", lazy("More spots from"))
_ENTER, _LEAVE = Command("enter", lazy("Go in at")), Command("leave", lazy("Leave below"))
_ACES, _START = Command("aces", lazy("Count aces")), Command("start", lazy("Start count at"))
_RISKS = (0, 0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.135, 0.2)
_USUAL_RISK = 0.05


class Explained(NamedTuple):
    """A choice, and the short line that says what it is."""

    choice: Choice
    line: str


def more_choices(tab: PlanTab) -> list[Explained]:
    """Those that this table and this system have a use for."""
    system, rules = tab.planner.plan.system, tab.planner.rules
    choices = [_risk(tab)]
    if not favours_low_counts(system, rules):
        choices += [_spots(tab), *(_watching(tab) if rules.mid_shoe_entry else ()), _leaving(tab)]
    if may_count_aces(system):
        choices.append(_aces(tab.planner))
    if not system.is_balanced_at(rules):
        choices.append(_start(tab))
    return choices


def choices_made(plan: Plan) -> int:
    """How many of them are in use, and would not show in the tab's first view."""
    values = (plan.risk, plan.enter_at, plan.leave_below, plan.system.own_start)
    return sum(value is not None for value in values) + plan.counts_aces


def _risk(tab: PlanTab) -> Explained:
    planner, risk = tab.planner, tab.planner.plan.risk

    def step(way: int) -> None:
        if now := planner.plan.risk:
            planner.bet_for_risk(next_stop(_RISKS, now, way) or None)
        elif way > 0:
            planner.bet_for_risk(_USUAL_RISK)

    def apply(percent: float) -> None:
        planner.bet_for_risk(percent / 100)

    shown = verdict.chosen_risk(risk) if risk else _("Not set")
    choice = tab.figure(_RISK, shown, step, apply, lambda typed: typed.signed)
    return Explained(choice, _("The bets that win most at this risk of ruin."))


def _more_spots_from(plan: Plan) -> int | None:
    """The count from which more than one spot is played, if that goes by the count."""
    several = (count for count, _chips in plan.ramp.steps if (plan.ramp.spots_at(count) or 1) > 1)
    return next(several, None) if 1 in plan.ramp.spots else None


def _spots(tab: PlanTab) -> Explained:
    planner = tab.planner
    plan, starts = planner.plan, column_starts(planner)

    def apply(count: int) -> None:
        ramp, most = planner.plan.ramp, max(planner.plan.spots, 2)
        if planner.is_ready:
            turns = {*dict(ramp.steps), count - 1, count}
            spots = {turn: most if turn >= count else 1 for turn in turns}
            planner.take_ramp(Ramp.of({turn: ramp.bet(turn) for turn in turns}, spots))

    def step(way: int) -> None:
        now = _more_spots_from(planner.plan)
        if now is not None and (after := next_stop(starts, now, way)) != now:
            apply(after)
        elif way < 0:
            planner.play_spots(1)
        elif planner.plan.spots == 1 and not planner.plan.is_own_ramp:
            planner.play_spots(2)
        elif now is None:
            apply(starts[len(starts) // 2])

    shown = _("Never") if plan.spots == 1 else _("Always")
    if not (planner.forecast or plan.is_own_ramp or plan.spots == 1):
        shown = "…"
    elif (count := _more_spots_from(plan)) is not None:
        shown = figures.signed(count)
    line = _("One spot below this count, and more from it.")
    return Explained(tab.number(_SPOTS, shown, step, apply), line)


def _watching(tab: PlanTab) -> list[Explained]:
    below = tab.planner.plan.sit_out_below
    first = column_starts(tab.planner)[0] if below is None else below + 1
    return [
        Explained(
            count_or_never(tab, _ENTER, "enter_at", first, _("Any count")),
            _("Watch each shoe until it reaches this count.")
            if tab.planner.plan.enter_at is None
            else _("A bet in brackets waits until you are in."),
        ),
        Explained(sitting_out(tab), _("Come out, and watch until it is time to go in.")),
    ]


def _leaving(tab: PlanTab) -> Explained:
    planner = tab.planner
    starts, start = column_starts(planner), planner.plan.system.start_at(planner.rules)
    # As far below the start as three columns are wide.
    first = math.floor(start) - 3 * (starts[1] - starts[0])
    line = _("Find a fresh shoe, which costs {rounds} rounds.").format(rounds=LEAVING_COSTS)
    return Explained(count_or_never(tab, _LEAVE, "leave_below", first), line)


def _aces(planner: Planner) -> Explained:
    def turn(_way: int) -> None:
        planner.change(counts_aces=not planner.plan.counts_aces)

    choice = Choice(_ACES, _("Yes") if planner.plan.counts_aces else _("No"), turn)
    return Explained(choice, _("A side count: bet more while aces are left."))


def _start(tab: PlanTab) -> Explained:
    shown = figures.signed(_starting_count(tab.planner))
    choice = tab.number(_START, shown, partial(_step_start, tab.planner), tab.planner.start_at)
    return Explained(choice, _("At each shuffle. The plan’s counts move too."))


def _starting_count(planner: Planner) -> int:
    return math.floor(planner.plan.system.start_at(planner.rules))


def _step_start(planner: Planner, way: int) -> None:
    planner.start_at(_starting_count(planner) + way)
