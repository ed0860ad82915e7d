"""The bets of a plan, and what they win and risk."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Surface

from bjgame.counting import verdict
from bjgame.counting.forecast import Band, Column, Forecast
from bjgame.counting.plan import bet_limits
from bjgame.counting.ramps import ROUND_AMOUNTS, count_columns
from bjgame.counting.verdict import signed_percentage
from bjgame.gui.host import FAILED, Sheet
from bjgame.gui.screens.strategy.tab import PlanTab
from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button, Choice, Widgets, next_stop, stepped
from bjgame.language import Words, _, lazy, ngettext
from bjgame.play.planner import Planner
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.seats import SEATS
from bjgame.storage.tables import Table, survey_tables
from bjgame.text import figures


def draw_bands(canvas: Canvas, area: FRect, bands: Sequence[Band]) -> None:
    """The bands over the hours played, with a line for the average player."""
    canvas.box(area, theme.RAISED, 10)
    title, rest, foot = rows(area.inflate(-24, -12), 26, REST, 22, gap=6)
    scale, plot, end = columns(rest.inflate(0, -8), 62, REST, 66, gap=6)
    hours = bands[-1].hours
    words = _("Your bankroll: the middle half of players, and nine in ten")
    canvas.text(words, title.midleft, 15, theme.MUTED, width=title.width)
    step = _round_step(max(band.highest for band in bands) / 3)
    top = step * math.ceil(max(band.highest for band in bands) / step)
    for value in range(0, top + 1, step):
        y = plot.bottom - plot.height * value / top
        canvas.box(FRect(plot.left, y, plot.width, 1), theme.HOVER if value else theme.LINE, 0)
        canvas.text(
            figures.number(value),
            (scale.right, y),
            14,
            theme.MUTED,
            align="right",
            width=scale.width,
        )
    for share in (0, 0.5, 1):
        label = figures.number(hours * share)
        if share == 1:
            label = ngettext("{number} hour", "{number} hours", hours).format(number=label)
        at = (plot.left + plot.width * share, foot.centery)
        canvas.text(label, at, 14, theme.MUTED, align="center")
    size = (canvas.px(plot.width), canvas.px(plot.height))
    # In whole pixels, so that a figure which has hardly moved does not make the picture again.
    lines = tuple(
        tuple(
            (round(size[0] * band.hours / hours), round(size[1] * (1 - band[column] / top)))
            for band in bands
        )
        for column in range(1, 6)
    )
    image = canvas.cached(("bands", size, lines), partial(_picture, canvas, size, lines))
    canvas.image(image, plot.center)
    y = plot.bottom - plot.height * bands[-1].mean / top
    canvas.text(
        figures.number(bands[-1].mean), (end.left, y), 15, theme.GOLD, "bold", width=end.width
    )


def _round_step(rough: float) -> int:
    power: int = 10 ** max(0, math.floor(math.log10(max(1, rough))))
    return next(first * power for first in (1, 2, 5, 10) if first * power >= rough)


def _picture(
    canvas: Canvas, size: tuple[int, int], lines: Sequence[Sequence[tuple[int, int]]]
) -> Surface:
    def points(*along: Sequence[tuple[int, int]]) -> str:
        return " ".join(f"{x},{y}" for line in along for x, y in line)

    lowest, low, mean, high, highest = lines
    return shapes.from_svg(
        *size,
        f'<g fill="{theme.GOLD}"><polygon points="{points(lowest, highest[::-1])}" opacity=".16"/>'
        f'<polygon points="{points(low, high[::-1])}" opacity=".28"/></g>'
        f'<polyline points="{points(mean)}" fill="none" stroke="{theme.GOLD}"'
        f' stroke-width="{2.5 * canvas.scale}"/>',
    )


_LINES = (26, 26, REST, 34, 22)


def draw_columns(
    ui: Widgets, area: FRect, heading: str, counts: Sequence[Column], bets: Sequence[Choice]
) -> None:
    """The counts across an area, under a heading for what they are."""
    canvas = ui.canvas
    canvas.box(area, theme.RAISED, 10)
    names, *places = columns(area.inflate(-24, -14), 92, *[REST] * len(counts), gap=6)
    titles = (heading, _("How often"), _("Your edge"), _("Bet"))
    for name, line in zip(titles, rows(names, *_LINES, gap=2), strict=False):
        canvas.text(name, line.midleft, 16, theme.MUTED, width=line.width - 8)
    edges = [column.edge or 0 for column in counts]
    for column, bet, place in zip(counts, bets, places, strict=True):
        count, often, bars, chips, arrows = rows(place, *_LINES, gap=2)
        label, room = column.counts.label, count.width + 4
        canvas.text(label, count.center, 16, face="bold", align="center", width=room)
        canvas.text(
            figures.percentage(column.frequency, 1),
            often.center,
            15,
            align="center",
            width=often.width,
        )
        if column.edge is not None:
            _draw_edge(canvas, bars, column.edge, min(0, *edges), max(0, *edges))
        _draw_bet(ui, chips, arrows, bet)


def _draw_edge(canvas: Canvas, area: FRect, edge: float, lowest: float, highest: float) -> None:
    """A bar up or down from nought, with its figure on the other side."""
    # Nought keeps a line's room from either end, for the figures.
    per_unit = (area.height - 26) / ((highest - lowest) or 1)
    nought = max(area.top + 24, min(area.top + 2 + highest * per_unit, area.bottom - 24))
    length = max(
        2, min(abs(edge) * per_unit, nought - area.top if edge > 0 else area.bottom - nought)
    )
    bar = FRect(area.centerx - 20, nought - length * (edge > 0), 40, length)
    canvas.box(bar, theme.GAIN if edge > 0 else theme.LOSS_BAR, 2)
    at = (area.centerx, nought + (13 if edge > 0 else -13))
    canvas.text(signed_percentage(edge, 1), at, 15, align="center", width=area.width)


def _draw_bet(ui: Widgets, box: FRect, arrows: FRect, bet: Choice) -> None:
    """A bet is typed, or stepped by the arrows under it or by ↑ and ↓."""
    control = Control(bet.command, box, lambda: None, edit=bet.edit, typing=bet.typing)
    look = ui.area(control, 6)
    ui.canvas.box(box, theme.HOVER if look.hovered else theme.PANEL, 6)
    ui.canvas.text(bet.value, box.center, 17, theme.GOLD, "bold", "center", box.width - 6)
    for place, sign, step in zip(columns(arrows, REST, REST), "−+", (-1, 1), strict=True):
        command = Command(f"{bet.command.id} {sign}", f"{bet.command.label} {sign}")
        if ui.add(Control(command, place, partial(bet.adjust, step), takes_focus=False)).hovered:
            ui.canvas.box(place, theme.HOVER, 6)
        ui.canvas.text(sign, place.center, 17, theme.MUTED, "bold", "center")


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
