"""The bets of a plan, and what they win and risk."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from pygame import FRect

from bjgame.counting import verdict
from bjgame.counting.forecast import Band, Column, Forecast
from bjgame.counting.plan import bet_limits
from bjgame.gui.screens.strategy.plots import draw_bands, draw_columns
from bjgame.gui.screens.strategy.tab import PlanTab
from bjgame.gui.sheet import FAILED, Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button, Choice, next_stop, stepped
from bjgame.play.planner import Planner
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.seats import SEATS
from bjgame.storage.tables import Table, survey_tables
from bjgame.text import figures

_TABLE, _SIT_OUT = Command("table", "Table"), Command("sit out", "Sit out below")
_BEST = Command("best ramp", "Back to the best bets")
_AMOUNTS = sorted(
    {int(first * 10**power) for power in range(9) for first in (1, 1.5, 2, 2.5, 3, 4, 5, 7.5)}
)
# A field of the plan, its label, how its value is shown, and where its arrows stop.
_NUMBERS: tuple[tuple[str, str, str, Sequence[int]], ...] = (
    ("bankroll", "Bankroll", "{:,}", _AMOUNTS),
    ("smallest_bet", "Smallest bet", "{:,}", _AMOUNTS),
    ("spread", "Spread", "1 to {:,}", (1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 30, 40, 50, 100)),
    ("spots", "Your spots", "{}", range(1, MOST_SPOTS + 1)),
    ("others", "Other players", "{}", range(SEATS)),
    ("rounds_per_hour", "Rounds an hour", "{:,}", range(20, 301, 10)),
    ("trip_hours", "Hours in a trip", "{:,}", (1, 2, 4, 8, 10, 15, 20, 30, 40, 60, 100, 200, 500)),
)
_SHAPES_THE_RAMP = ("smallest_bet", "spread")


class BetsTab(PlanTab):
    """The player's means on the left; on the right the counts, their bets, and the outlook."""

    def __init__(self, sheet: Sheet, study: Planner) -> None:
        super().__init__(sheet, study)
        self._lowest = -1
        self._plotted: tuple[Forecast | None, tuple[Band, ...]] = None, ()
        # All of the outlook's lettering at once would miss a frame, so it comes a part at a time.
        self._parts = self._parts_due = 0

    @cached_property
    def _tables(self) -> list[Table]:
        playable = survey_tables(self.services.folder).playable
        return list({each.key: each for each in (*playable, self.study.table)}.values())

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
        self.study.move_to(stepped(self._tables, self.study.table, step))

    def _set(self, field: str, value: int) -> None:
        anew = {"is_own_ramp": False} if field in _SHAPES_THE_RAMP else {}
        self.study.change(**{field: value}, **anew)

    def _step(self, field: str, stops: Sequence[int], step: int) -> None:
        self._set(field, next_stop(stops, self._value(field), step))

    def _value(self, field: str) -> int:
        plan = self.study.plan
        return plan.pace if field == "rounds_per_hour" else int(getattr(plan, field))

    def _step_sit_out(self, step: int) -> None:
        """From Never, up through the counts that head the columns."""
        plan, forecast = self.study.plan, self.study.forecast
        now = plan.sit_out_below
        if forecast:
            self._lowest = forecast.columns[0].counts.nearest + 1
        after = self._lowest if now is None else now + step
        if now is not None or step > 0:
            self._sit_out(after if after >= self._lowest or step > 0 else None)

    def _sit_out(self, below: int | None) -> None:
        # With nobody else at the table, no cards would be dealt while the player sat out.
        others = max(self.study.plan.others, below is not None)
        self.study.change(sit_out_below=below, others=int(others))

    def _bet(self, column: Column, chips: int) -> None:
        self.study.change(
            ramp=self.study.plan.ramp.with_bets(column.counts, chips), is_own_ramp=True
        )

    def _step_bet(self, column: Column, step: int) -> None:
        plan, (least, most) = self.study.plan, bet_limits(self.study.table.rules)
        chips = plan.ramp.bet(column.counts.nearest) + step * plan.smallest_bet
        self._bet(column, max(least, min(chips, most)))

    def _choices(self) -> list[Choice]:
        below = self.study.plan.sit_out_below
        numbers = [
            self.number(
                Command(field, label),
                shown.format(self._value(field)),
                partial(self._step, field, stops),
                partial(self._set, field),
            )
            for field, label, shown, stops in _NUMBERS
        ]
        sits = "Never" if below is None else figures.signed(below)
        numbers.insert(5, self.number(_SIT_OUT, sits, self._step_sit_out, self._sit_out))
        return numbers

    def fill(self, canvas: Canvas, body: FRect) -> None:
        study, forecast = self.study, self.study.forecast
        rules, plan = study.table.rules, study.plan
        if forecast:
            words = verdict.verdict(forecast, rules, plan), verdict.caveat(forecast)
        elif study.has_failed:
            words = FAILED
        else:
            words = (
                f"Can {rules.name} be beaten?",
                f"{plan.system.name}, with your bankroll and spread.",
            )
        left, right = columns(self.lead_with(canvas, body, *words), 340, REST, gap=20)
        choices = self._choices()
        table, *places, foot = rows(left, 40, *[40] * len(choices), REST, gap=5)
        self._draw_table(canvas, table)
        for place, choice in zip(places, choices, strict=True):
            self.ui.choice(place, choice, room=100)
        self._draw_outlook(canvas, right)
        button, note = rows(foot, 36 if plan.is_own_ramp else 0, REST, gap=4)
        if plan.is_own_ramp:
            self.ui.button(button, Button(_BEST, partial(study.change, is_own_ramp=False), "quiet"))
        if forecast:
            canvas.paragraph(self._remark(forecast), note, 16, theme.GOLD)

    def _draw_table(self, canvas: Canvas, place: FRect) -> None:
        """The choice of table. A long name, such as shorthand, takes two lines."""
        name, room = self.study.table.rules.name, 190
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
        """How this game compares with the last one looked at; else any advice on the bankroll."""
        table, other = self.study.table, self.study.other_game
        if other and other[0].key != table.key:
            return verdict.comparison(table.rules.name, forecast, other[0].rules.name, other[1])
        return verdict.bankroll_advice(forecast) or f"{verdict.summary(self.study.plan)}."

    def _draw_outlook(self, canvas: Canvas, area: FRect) -> None:
        parts: list[Callable[[], None]] = []
        if forecast := self.study.forecast:
            top, bottom = rows(area, 222, REST, gap=12)
            plot, listed = columns(bottom, REST, 280, gap=16)
            parts = [
                partial(self._draw_counts, top, forecast),
                lambda: draw_bands(canvas, plot, self._bands(forecast)),
                partial(self._draw_figures, canvas, listed, forecast),
            ]
        elif not self.study.has_failed:
            parts = [partial(self._draw_progress, canvas, area)]
        if len(parts) != self._parts:
            self._parts, self._parts_due = len(parts), 0
        for draw in parts[: self._parts_due]:
            draw()
        self._parts_due += 1

    def _draw_progress(self, canvas: Canvas, area: FRect) -> None:
        is_searching, share = self.study.every_index is None, self.study.progress
        doing = f"Working out the indices… {share:.0%}" if is_searching else "Dealing…"
        canvas.box(area, theme.RAISED, 10)
        self.sheet.explain(canvas, area, doing, "Millions of rounds are played at this very table.")

    def _draw_counts(self, area: FRect, forecast: Forecast) -> None:
        bets = [
            self.number(
                Command(f"bet {place}", f"Bet at {column.counts.label}"),
                figures.amount(column.bet) if column.bet else "Out",
                partial(self._step_bet, column),
                partial(self._bet, column),
            )
            for place, column in enumerate(forecast.columns)
        ]
        count = "True count" if self.study.plan.system.is_balanced else "Count"
        draw_columns(self.ui, area, count, forecast.columns, bets)

    def _draw_figures(self, canvas: Canvas, area: FRect, forecast: Forecast) -> None:
        named = _figures(forecast)
        *lines, foot = rows(area, *[REST] * (len(named) + 1))
        for line, (name, value) in zip(lines, named, strict=True):
            used = canvas.text(value, line.midright, 17, face="bold", align="right", width=150)
            canvas.text(name, line.midleft, 17, theme.MUTED, width=line.width - used - 8)
        dealt = f"{forecast.rounds_simulated / 1e6:.1f} million rounds"
        dealt += ", and sharpening" if self.study.is_sharpening else ""
        canvas.text(dealt, foot.midright, 14, theme.MUTED, align="right", width=foot.width)


def _figures(forecast: Forecast) -> list[tuple[str, str]]:
    win = f"{figures.signed(forecast.win_per_hour, 2)} ± {forecast.error_per_hour:,.2f}"
    return [
        ("Win an hour", win),
        ("Swing in an hour", f"± {forecast.swing_per_hour:,.0f}"),
        ("Risk of ruin", verdict.chance(forecast.risk_of_ruin)),
        ("Risk on a trip", verdict.chance(forecast.risk_on_trip)),
        ("Average bet", f"{forecast.average_bet:,.2f}"),
        ("SCORE", f"{forecast.score:.1f}" if forecast.score else "None"),
        ("N0, in rounds", f"{forecast.n0:,.0f}" if forecast.n0 else "None"),
    ]
