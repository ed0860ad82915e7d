"""The bets of a plan, and what they win and risk."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from bjgame.counting import verdict
from bjgame.counting.forecast import Band, Column, Forecast
from bjgame.counting.plan import Plan, bet_limits
from bjgame.gui import routes
from bjgame.gui.host import FAILED, Sheet
from bjgame.gui.screens.strategy.bankroll_plot import draw_bands
from bjgame.gui.screens.strategy.bet_columns import draw_columns
from bjgame.gui.screens.strategy.means import means
from bjgame.gui.screens.strategy.more_choices import choices_made, more_choices
from bjgame.gui.screens.strategy.ramp_entry import RampEntry
from bjgame.gui.screens.strategy.tab import PlanTab
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button, Choice, stepped
from bjgame.language import Words, _, lazy
from bjgame.play.planner import Planner
from bjgame.storage.tables import Table, survey_tables
from bjgame.text import figures

_TABLE, _BEST = Command("table", lazy("Table")), Command("best ramp", lazy("Back to the best bets"))
_COMPARE = Command("compare", lazy("Compare games"))
_ROW = 40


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
        self._shows_more, self._ramp = False, RampEntry(planner)

    @property
    def is_unfinished(self) -> bool:
        return self._parts_due <= self._parts

    def handle(self, given: Input) -> bool:
        super().handle(given)
        if self._shows_more and self._ramp.handle(self.ui, given):
            return True
        arrow = self.ui.all.get(f"{self.ui.focus} {'+' if given.step > 0 else '−'}")
        if not (given.step and arrow and arrow.press):
            return False
        arrow.press()
        return True

    def _change_table(self, step: int) -> None:
        here = self.planner.table
        tables = self._tables if here in self._tables else [here, *self._tables]
        self.planner.move_to(stepped(tables, here, step))

    def _turn_page(self) -> None:
        self._shows_more, self.planner.fault = not self._shows_more, ""

    def _compare(self) -> None:
        self.planner.work_on(is_working=False)  # the comparison needs the worker
        self.sheet.host.open(routes.Compare())

    def _bet(self, column: Column, chips: int) -> None:
        self.planner.take_ramp(self.planner.plan.ramp.with_bets(column.counts, chips))

    def _step_bet(self, column: Column, step: int) -> None:
        plan, (least, most) = self.planner.plan, bet_limits(self.planner.rules)
        chips = plan.ramp.bet(column.counts.nearest) + step * plan.smallest_bet
        if chips >= 0:
            self._bet(column, max(least, min(chips, most)))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        planner, forecast = self.planner, self.planner.forecast
        rules, plan = planner.rules, planner.plan
        words: tuple[Words, Words] = FAILED
        if forecast:
            caveat = verdict.caveat(forecast) if plan.has_bets else ""
            words = verdict.verdict(forecast, rules, plan), caveat
        elif not planner.has_failed:
            words = (
                _("Can {table} be beaten?").format(table=rules.title),
                _("{system}, with your bankroll and spread.").format(system=plan.system.name),
            )
        left, right = columns(self.lead_with(canvas, body, *words), 340, REST, gap=20)
        rest = self._draw_more(canvas, left) if self._shows_more else self._draw_means(canvas, left)
        note, buttons = rows(rest, REST, 36, gap=4)
        self._draw_buttons(buttons)
        self._draw_forecast(canvas, right)
        if forecast and plan.has_bets and not self._shows_more:
            canvas.paragraph(self._remark(forecast), note, 16, theme.GOLD)

    def _draw_means(self, canvas: Canvas, area: FRect) -> FRect:
        """The first view's choices. Returns the room that is left."""
        choices = means(self)
        table, *places, rest = rows(area, _ROW, *[_ROW] * len(choices), REST, gap=4)
        self._draw_table(canvas, table)
        for place, choice in zip(places, choices, strict=True):
            self.ui.choice(place, choice, room=100)
        return rest

    def _draw_more(self, canvas: Canvas, area: FRect) -> FRect:
        """The choices behind More. Returns the room that is left."""
        choices = more_choices(self)
        listed, rest = rows(area, REST, _ROW)
        places = rows(listed, *[REST] * max(len(choices), 5))
        for place, (choice, line) in zip(places, choices, strict=False):
            top, under = rows(place, _ROW, REST, gap=3)
            self.ui.choice(top, choice, room=100)
            canvas.paragraph(line, under.inflate(-24, 0), 15, theme.MUTED)
        return rest

    def _draw_buttons(self, area: FRect) -> None:
        planner, plan = self.planner, self.planner.plan
        more, best = columns(area, 120, REST, gap=6)
        words = _("Less") if self._shows_more else _("More")
        if (made := choices_made(plan)) and not self._shows_more:
            words = _("More ({number})").format(number=made)
        if _can_be_counted(planner.table):
            self.ui.button(more, Button(Command("more", words), self._turn_page, "quiet"))
        if self._shows_more:
            self.ui.button(best, Button(_COMPARE, self._compare, "quiet"))
        elif plan.is_own_ramp or (plan.risk and plan.is_own_smallest_bet):
            to_best = partial(
                planner.take_best_bets,
                is_own_smallest_bet=plan.is_own_ramp and plan.is_own_smallest_bet,
            )
            self.ui.button(best, Button(_BEST, to_best, "quiet"))

    def _draw_table(self, canvas: Canvas, place: FRect) -> None:
        """The choice of table. A long name, such as shorthand, takes two lines."""
        name, room = self.planner.table.rules.title, 190
        is_long = canvas.measure(name, 14, "bold") > room
        self.ui.choice(place, Choice(_TABLE, "" if is_long else name, self._change_table), room)
        if is_long:
            back, on = (self.ui.all[f"{_TABLE.id} {arrow}"].rect for arrow in "‹›")
            between = around(back.union(on).center, room, place.height - 3)
            canvas.paragraph(name, between, 14, theme.GOLD, "bold", "center")

    def _draw_plot(self, canvas: Canvas, area: FRect, forecast: Forecast) -> None:
        if self._shows_more:
            return
        if self._plotted[0] is not forecast:
            self._plotted = forecast, forecast.bands(forecast.plot_hours)
        draw_bands(canvas, area, self._plotted[1])

    def _remark(self, forecast: Forecast) -> str:
        """What holds the plan back, or else what the player knows."""
        planner = self.planner
        remarks = verdict.warnings(forecast, planner.rules, planner.plan)
        if any(_is_bet_only_once_in(planner.plan, column) for column in forecast.columns):
            remarks.append(_("A bet in brackets is made only once you are in."))
        return " ".join(remarks[:2]) or verdict.summary(planner.plan)

    def _draw_forecast(self, canvas: Canvas, area: FRect) -> None:
        parts: list[Callable[[], None]] = []
        forecast = self.planner.forecast
        top, bottom = rows(area, 222 if area.height < 580 else 298, REST, gap=12)
        plot, listed = columns(bottom, REST, 280, gap=16)
        notice = top if self._shows_more else area
        if forecast and not self.planner.plan.has_bets:
            parts = [partial(self._draw_no_bets, canvas, notice, forecast)]
        elif forecast:
            parts = [
                partial(self._draw_counts, top, forecast),
                partial(self._draw_figures, canvas, listed, forecast),
                partial(self._draw_plot, canvas, plot, forecast),
            ]
        elif not self.planner.has_failed:
            parts = [partial(self._draw_progress, canvas, notice)]
        if len(parts) != self._parts:
            self._parts, self._parts_due = len(parts), 0
        for draw in parts[: self._parts_due]:
            draw()
        self._parts_due += 1
        if self._shows_more:
            self._ramp.draw(self.ui, plot)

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
                _bet_label(self.planner.plan, column),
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
        named.insert(1, (_("Win in 100 rounds"), figures.signed(100 * forecast.win_per_round, 2)))
        *lines, foot = rows(area, *[REST] * (len(named) + 1))
        for line, (name, value) in zip(lines, named, strict=True):
            used = canvas.text(value, line.midright, 17, face="bold", align="right", width=150)
            canvas.text(name, line.midleft, 17, theme.MUTED, width=line.width - used - 8)
        dealt = _("{millions} million rounds")
        if self.planner.is_sharpening:
            dealt = _("{millions} million rounds, and sharpening")
        dealt = dealt.format(millions=figures.number(forecast.rounds_simulated / 1e6, 1))
        canvas.text(dealt, foot.midright, 14, theme.MUTED, align="right", width=foot.width)


def _is_bet_only_once_in(plan: Plan, column: Column) -> bool:
    """Whether these counts are watched by a player who has not yet gone in."""
    highest, enter = column.counts.highest, plan.enter_at
    return bool(column.bet) and highest is not None and enter is not None and highest < enter


def _bet_label(plan: Plan, column: Column) -> str:
    label = verdict.bet_label(plan, column.spots, column.bet)
    return _("({bet})").format(bet=label) if _is_bet_only_once_in(plan, column) else label


def _can_be_counted(table: Table) -> bool:
    return table.rules.has_count and table.rules.plays_for_chips
