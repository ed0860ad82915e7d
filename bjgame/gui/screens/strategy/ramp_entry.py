"""A ramp that is typed or pasted, and shown back before it is used."""

from dataclasses import replace

from pygame import FRect

from bjgame.counting import verdict
from bjgame.counting.plan import check_plan
from bjgame.counting.ramps import PlanError, Ramp, spans_from
from bjgame.gui.screens.strategy.writing import Writing
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, grid, rows
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import Widgets
from bjgame.language import _, lazy
from bjgame.play.planner import Planner

_RAMP = Command("ramp", lazy("Your ramp"))
_LONGEST, _ACROSS, _MOST_STEPS = 1000, 6, 18


class RampEntry(Writing[Ramp]):
    """A ramp in units is in the plan's smallest bets."""

    def __init__(self, planner: Planner) -> None:
        super().__init__(_RAMP, _LONGEST, self._checked, self._take)
        self._planner = planner

    def _checked(self, text: str) -> Ramp:
        plan = self._planner.plan
        ramp = Ramp.parse(text, plan.smallest_bet)
        if len(ramp.steps) > _MOST_STEPS:
            raise PlanError(_("There is room here for {most} steps.").format(most=_MOST_STEPS))
        if plan.spots > 1 and not ramp.spots:  # so that what is shown back says so
            ramp = replace(ramp, spots=(plan.spots,) * len(ramp.steps))
        tried = replace(plan, others=max(plan.others, int(ramp.sits_out))).with_own_ramp(ramp)
        if fault := check_plan(self._planner.rules, tried):
            raise PlanError(fault)
        return ramp

    def _take(self, ramp: Ramp) -> bool:
        own = self._planner.plan.with_own_ramp(ramp)
        self._planner.take_ramp(ramp, smallest_bet=own.smallest_bet, spread=own.spread)
        return not self._planner.fault

    def draw(self, ui: Widgets, area: FRect) -> None:
        """The line, what was made of it, and the buttons."""
        ui.canvas.box(area, None, 10, theme.LINE)
        line, shown, buttons = rows(area.inflate(-20, -20), 42, REST, 36, gap=8)
        self.draw_line(ui, line)
        if self.understood:
            self._draw_steps(ui, shown, self.understood)
        else:
            how = _(
                "Type or paste a bet for each count, such as 0:25 1:50 2:2x75. A bet of 0 sits out."
            )
            ink = theme.LOSS if self.fault else theme.MUTED
            ui.canvas.paragraph(self.fault or how, shown.inflate(-16, -8), 16, ink)
        self.draw_buttons(ui, buttons)

    def _draw_steps(self, ui: Widgets, area: FRect, ramp: Ramp) -> None:
        canvas, plan = ui.canvas, self._planner.plan.with_own_ramp(ramp)
        spans = spans_from([count for count, _chips in ramp.steps[1:]])
        places = grid(area, _ACROSS, _MOST_STEPS // _ACROSS, gap=4)
        for counts, (count, chips), place in zip(spans, ramp.steps, places, strict=False):
            canvas.box(place, theme.RAISED, 6)
            above, below = rows(place.inflate(-4, -6), REST, REST)
            bet = verdict.bet_label(plan, ramp.spots_at(count) or 1, chips)
            canvas.text(counts.label, above.center, 14, theme.MUTED, "bold", "center", above.width)
            canvas.text(bet, below.center, 17, theme.GOLD, "bold", "center", below.width)
