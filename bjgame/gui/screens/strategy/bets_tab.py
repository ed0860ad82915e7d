"""The bets of a plan, and what they win and risk."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from bjgame.counting import verdict
from bjgame.counting.forecast import Band, Column, Forecast
from bjgame.counting.plan import bet_limits
from bjgame.counting.ramps import ROUND_AMOUNTS, count_columns
from bjgame.gui.host import FAILED, Sheet
from bjgame.gui.screens.strategy.bankroll_plot import draw_bands
from bjgame.gui.screens.strategy.bet_columns import draw_columns
from bjgame.gui.screens.strategy.tab import PlanTab
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button, Choice, next_stop, stepped
from bjgame.language import Words, _, lazy
from bjgame.play.planner import Planner
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.seats import SEATS
from bjgame.storage.tables import Table, survey_tables
from bjgame.text import figures

_TABLE, _SIT_OUT = Command("table", lazy("Table")), Command("sit out", lazy("Sit out below"))
_BEST = Command("best ramp", lazy("Back to the best bets"))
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
# What else follows from setting a field.
_IMPLIED = {
    "bankroll": {"is_own_bankroll": True},
    "smallest_bet": {"is_own_ramp": False},
    "spread": {"is_own_ramp": False},
}


class BetsTab(PlanTab):
    """The player's means on the left; on the right the counts, their bets, and the forecast."""

    def __init__(self, sheet: Sheet, planner: Planner) -> None:
        super().__init__(sheet, planner)
        tables = {each.key: each for each in survey_tables(self.services.folder).playable}
        tables[planner.table.key] = planner.table
        self._tables = [each for each in tables.values() if _can_be_counted(each)]
        self._plotted: tuple[Forecast | None, tuple[Band, ...]] = None, ()
        # All of the forecast's lettering at once would miss a frame, so it comes a part at a time.
        self._parts = self._parts_due = 0

    @property
    def is_unfinished(self) -> bool:
        return self._parts_due <= self._parts

    def handle(self, given: Input) -> bool:
        super().handle(given)
        arrow = self.ui.all.get(f"{self.ui.focus} {'+' if given.step > 0 else '−'}")
        if not (given.step and arrow and arrow.press):
            return False
        arrow.press()
        return True

    def _change_table(self, step: int) -> None:
        here = self.planner.table
        tables = self._tables if here in self._tables else [here, *self._tables]
        self.planner.move_to(stepped(tables, here, step))

    def _set(self, field: str, value: int) -> None:
        self.planner.change(**{field: value}, **_IMPLIED.get(field, {}))

    def _step(self, field: str, stops: Sequence[int], step: int) -> None:
        self._set(field, next_stop(stops, self._value(field), step))

    def _value(self, field: str) -> int:
        plan = self.planner.plan
        return plan.pace if field == "rounds_per_hour" else int(getattr(plan, field))

    def _shown(self, field: str) -> str:
        value = figures.number(self._value(field))
        return _("1 to {spread}").format(spread=value) if field == "spread" else value

    def _step_sit_out(self, step: int) -> None:
        """From Never, up through the counts that head the columns."""
        plan = self.planner.plan
        lowest = count_columns(plan.system, self.planner.rules)[0].nearest + 1
        now = plan.sit_out_below
        after = lowest if now is None else now + step
        if now is not None or step > 0:
            self._sit_out(after if after >= lowest or step > 0 else None)

    def _sit_out(self, below: int | None) -> None:
        # With nobody else at the table, no cards would be dealt while the player sat out.
        others = max(self.planner.plan.others, below is not None)
        self.planner.change(sit_out_below=below, others=int(others))

    def _bet(self, column: Column, chips: int) -> None:
        self.planner.change(
            ramp=self.planner.plan.ramp.with_bets(column.counts, chips), is_own_ramp=True
        )

    def _step_bet(self, column: Column, step: int) -> None:
        plan, (least, most) = self.planner.plan, bet_limits(self.planner.rules)
        chips = plan.ramp.bet(column.counts.nearest) + step * plan.smallest_bet
        self._bet(column, max(least, min(chips, most)))

    def _choices(self) -> list[Choice]:
        below = self.planner.plan.sit_out_below
        numbers = [
            self.number(
                Command(field, label),
                self._shown(field),
                partial(self._step, field, stops),
                partial(self._set, field),
            )
            for field, label, stops in _NUMBERS
        ]
        sits = _("Never") if below is None else figures.signed(below)
        numbers.insert(5, self.number(_SIT_OUT, sits, self._step_sit_out, self._sit_out))
        return numbers

    def fill(self, canvas: Canvas, body: FRect) -> None:
        planner, forecast = self.planner, self.planner.forecast
        rules, plan = planner.rules, planner.plan
        words: tuple[Words, Words] = FAILED
        if forecast:
            caveat = verdict.caveat(forecast) if plan.has_bets else ""
            words = verdict.verdict(forecast, rules, plan), caveat
        elif not planner.has_failed:
            words = (
                _("Can {table} be beaten?").format(table=rules.name),
                _("{system}, with your bankroll and spread.").format(system=plan.system.name),
            )
        left, right = columns(self.lead_with(canvas, body, *words), 340, REST, gap=20)
        choices = self._choices()
        table, *places, foot = rows(left, 40, *[40] * len(choices), REST, gap=5)
        self._draw_table(canvas, table)
        for place, choice in zip(places, choices, strict=True):
            self.ui.choice(place, choice, room=100)
        self._draw_forecast(canvas, right)
        button, note = rows(foot, 36 if plan.is_own_ramp else 0, REST, gap=4)
        if plan.is_own_ramp:
            self.ui.button(
                button, Button(_BEST, partial(planner.change, is_own_ramp=False), "quiet")
            )
        if forecast and plan.has_bets:
            canvas.paragraph(self._remark(forecast), note, 16, theme.GOLD)

    def _draw_table(self, canvas: Canvas, place: FRect) -> None:
        """The choice of table. A long name, such as shorthand, takes two lines."""
        name, room = self.planner.table.rules.name, 190
        is_long = canvas.measure(name, 14, "bold") > room
        self.ui.choice(place, Choice(_TABLE, "" if is_long else name, self._change_table), room)
        if is_long:
            back, on = (self.ui.all[f"{_TABLE.id} {arrow}"].rect for arrow in "‹›")
            between = around(back.union(on).center, room, place.height - 3)
            canvas.paragraph(name, between, 14, theme.GOLD, "bold", "center")

    def _bands(self, forecast: Forecast) -> tuple[Band, ...]:
        if self._plotted[0] is not forecast:
            self._plotted = forecast, forecast.bands(forecast.plot_hours)
        return self._plotted[1]

    def _remark(self, forecast: Forecast) -> str:
        """What holds the plan back, and how this game compares with the last one looked at."""
        planner, other = self.planner, self.planner.other_game
        remarks = verdict.warnings(forecast, planner.rules, planner.plan)
        if other and other[0].key != planner.table.key:
            remarks.append(
                verdict.comparison(planner.rules.name, forecast, other[0].rules.name, other[1])
            )
        return " ".join(remarks[:2]) or verdict.summary(planner.plan)

    def _draw_forecast(self, canvas: Canvas, area: FRect) -> None:
        parts: list[Callable[[], None]] = []
        forecast = self.planner.forecast
        if forecast and not self.planner.plan.has_bets:
            parts = [partial(self._draw_no_bets, canvas, area, forecast)]
        elif forecast:
            top, bottom = rows(area, 222, REST, gap=12)
            plot, listed = columns(bottom, REST, 280, gap=16)
            parts = [
                partial(self._draw_counts, top, forecast),
                lambda: draw_bands(canvas, plot, self._bands(forecast)),
                partial(self._draw_figures, canvas, listed, forecast),
            ]
        elif not self.planner.has_failed:
            parts = [partial(self._draw_progress, canvas, area)]
        if len(parts) != self._parts:
            self._parts, self._parts_due = len(parts), 0
        for draw in parts[: self._parts_due]:
            draw()
        self._parts_due += 1

    def _draw_progress(self, canvas: Canvas, area: FRect) -> None:
        is_searching, share = self.planner.every_index is None, self.planner.progress
        doing = _("Working out the indices… {share}") if is_searching else _("Dealing…")
        detail = _("Millions of rounds are played at this very table.")
        canvas.box(area, theme.RAISED, 10)
        self.sheet.explain(canvas, area, doing.format(share=figures.percentage(share)), detail)

    def _draw_no_bets(self, canvas: Canvas, area: FRect, forecast: Forecast) -> None:
        needed = verdict.warnings(forecast, self.planner.rules, self.planner.plan)
        canvas.box(area, theme.RAISED, 10)
        self.sheet.explain(canvas, area, _("No bets for this bankroll"), " ".join(needed))

    def _draw_counts(self, area: FRect, forecast: Forecast) -> None:
        bets = [
            self.number(
                Command(f"bet {place}", _("Bet at {counts}").format(counts=column.counts.label)),
                figures.amount(column.bet) if column.bet else _("Out"),
                partial(self._step_bet, column),
                partial(self._bet, column),
            )
            for place, column in enumerate(forecast.columns)
        ]
        is_true = self.planner.plan.system.is_balanced_at(self.planner.rules)
        count = _("True count") if is_true else _("Count")
        draw_columns(self.ui, area, count, forecast.columns, bets)

    def _draw_figures(self, canvas: Canvas, area: FRect, forecast: Forecast) -> None:
        named = verdict.figures_of(forecast)
        *lines, foot = rows(area, *[REST] * (len(named) + 1))
        for line, (name, value) in zip(lines, named, strict=True):
            used = canvas.text(value, line.midright, 17, face="bold", align="right", width=150)
            canvas.text(name, line.midleft, 17, theme.MUTED, width=line.width - used - 8)
        dealt = _("{millions} million rounds")
        if self.planner.is_sharpening:
            dealt = _("{millions} million rounds, and sharpening")
        dealt = dealt.format(millions=figures.number(forecast.rounds_simulated / 1e6, 1))
        canvas.text(dealt, foot.midright, 14, theme.MUTED, align="right", width=foot.width)


def _can_be_counted(table: Table) -> bool:
    return table.rules.has_count and table.rules.plays_for_chips
