"""The choices that the Bets tab opens with: the player's chips, company and time."""

from collections.abc import Sequence
from functools import partial

from bjgame.counting.ramps import ROUND_AMOUNTS, count_columns
from bjgame.gui.screens.strategy.tab import PlanTab
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import Choice, next_stop
from bjgame.language import Words, _, lazy
from bjgame.play.planner import Planner
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.seats import SEATS
from bjgame.text import figures

SIT_OUT = Command("sit out", lazy("Sit out below"))
_SPREADS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 30, 40, 50, 100)
_TRIPS = (1, 2, 4, 8, 10, 15, 20, 30, 40, 60, 100, 200, 500)
# A field of the plan, its label, and where its arrows stop.
_NUMBERS: tuple[tuple[str, Words, Sequence[int]], ...] = (
    ("bankroll", lazy("Bankroll"), ROUND_AMOUNTS),
    ("smallest_bet", lazy("Smallest bet"), ROUND_AMOUNTS),
    ("spread", lazy("Spread"), _SPREADS),
    ("spots", lazy("Your spots"), range(1, MOST_SPOTS + 1)),
    ("others", lazy("Other players"), range(SEATS)),
    ("rounds_per_hour", lazy("Rounds an hour"), range(20, 301, 10)),
    ("trip_hours", lazy("Hours in a trip"), _TRIPS),
)


def means(tab: PlanTab) -> list[Choice]:
    """The choices, from the top down."""
    planner, choices = tab.planner, []
    for field, label, stops in _NUMBERS:
        command, value = Command(field, label), _value(planner, field)
        shown, apply = figures.number(value), partial(_set, planner, field)
        step = partial(_step, planner, field, stops)
        if field == "spread":
            shown = _("1 to {spread}").format(spread=shown)
            choices.append(tab.figure(command, shown, step, apply, lambda typed: typed.spread))
        else:
            choices.append(tab.number(command, shown, step, apply))
        if field == "others" and planner.rules.mid_shoe_entry:
            choices.append(sitting_out(tab))
    return choices


def sitting_out(tab: PlanTab) -> Choice:
    """The count below which the player only watches."""
    return count_or_never(tab, SIT_OUT, "sit_out_below", first=column_starts(tab.planner)[0])


def column_starts(planner: Planner) -> list[int]:
    """The count at which each column but the first begins."""
    return [each.nearest for each in count_columns(planner.plan.system, planner.rules)[1:]] or [0]


def count_or_never(
    tab: PlanTab, command: Command, field: str, first: int, never: Words = ""
) -> Choice:
    """A count of the plan's, stepped from None up through the counts from the `first`."""
    planner = tab.planner

    def apply(count: int | None) -> None:
        planner.change(**{field: count})

    def step(way: int) -> None:
        if (now := getattr(planner.plan, field)) is not None:
            apply(now + way if now + way >= first or way > 0 else None)
        elif way > 0:
            apply(first)

    count = getattr(planner.plan, field)
    shown = str(never or _("Never")) if count is None else figures.signed(count)
    return tab.number(command, shown, step, apply)


def _value(planner: Planner, field: str) -> int:
    if field == "rounds_per_hour":
        return planner.forecast.rounds_per_hour if planner.forecast else planner.plan.pace
    return int(getattr(planner.plan, field))


def _step(planner: Planner, field: str, stops: Sequence[int], step: int) -> None:
    _set(planner, field, next_stop(stops, _value(planner, field), step))


def _set(planner: Planner, field: str, value: int) -> None:
    match field:
        case "bankroll":
            planner.change(bankroll=value, is_own_bankroll=True)
        case "smallest_bet":
            planner.take_best_bets(smallest_bet=value, is_own_smallest_bet=True)
        case "spread":
            planner.take_best_bets(spread=value)
        case "spots":
            planner.play_spots(value)
        case _:
            planner.change(**{field: value})
