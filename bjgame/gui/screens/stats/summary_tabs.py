"""The tabs that sum up the history: the result taken apart, and the skill behind it."""

import math
from datetime import date
from functools import partial

from pygame import FRect

from bjgame.coach import reports
from bjgame.coach.tally import MISTAKES_KEPT, Errors, Tally
from bjgame.coach.yardstick import Skill
from bjgame.gui.chart_grid import CellLook, blocks_of, draw_block, whole_chart
from bjgame.gui.host import FAILED, Sheet
from bjgame.gui.plots import draw_days, draw_plot
from bjgame.gui.screens.stats.tab import Selection, Tab, draw_headline
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.widgets import Button
from bjgame.language import _, lazy
from bjgame.rules.cells import Cell
from bjgame.text import figures

_BESIDE_DETAILS = 5  # mistakes
_DETAILS = Command("details", lazy("Details"), ("d",))
_HIDE_DETAILS = Command("details", lazy("Hide details"), ("d",))
_EMPTY = lazy(
    "Play a few rounds. Every decision is graded, coach or no coach, and this page "
    "then tells what the house edge and your mistakes cost you, and what was luck."
)


class ResultsTab(Tab):
    """What was luck, and what was not: in a sentence, with the accounts behind Details."""

    def __init__(self, sheet: Sheet, selection: Selection) -> None:
        super().__init__(sheet)
        self._selection, self._has_details = selection, False
        self._ask_for_chart()

    def _ask_for_chart(self) -> None:
        self._rules = self._selection.scope.rules
        self._chart = self.services.quick.ask(partial(whole_chart, self._rules))

    def fit(self) -> None:
        if self._rules != self._selection.scope.rules:
            self._ask_for_chart()

    def draw(self, canvas: Canvas, area: FRect) -> None:
        area, tally = self._selection.draw(area), self._selection.tally
        if not tally.rounds:
            self._selection.explain_empty(canvas, area, _EMPTY)
            return
        headline, note, _gap, rest = rows(area, 36, 28, 2, REST, gap=3)
        command = _HIDE_DETAILS if self._has_details else _DETAILS
        headline, button = columns(headline, REST, self.ui.width_of(command, 36), gap=16)
        left, right = columns(rest, 560, REST, gap=30)
        if self._has_details:
            draw_headline(canvas, headline, reports.summary(tally))
            self._selection.draw_note(canvas, note, reports.how_unusual(tally))
            plot, mistakes = rows(left, 226, REST, gap=10)
            self._draw_errors(canvas, right, tally)
        else:
            draw_headline(canvas, headline, reports.verdict(tally, self._rules))
            self._selection.draw_note(canvas, note, reports.accuracy(tally))
            plot, mistakes = left, right
        draw_plot(canvas, plot, tally.points())
        self._draw_mistakes(canvas, mistakes, tally)
        self.ui.button(button, Button(command, self._toggle_details, "quiet"))

    def _toggle_details(self) -> None:
        self._has_details = not self._has_details

    def _draw_mistakes(self, canvas: Canvas, area: FRect, tally: Tally) -> None:
        heading, listed = rows(area, 26, REST, gap=6)
        canvas.text(_("Costliest mistakes"), heading.midleft, 18, theme.GOLD, "slab")
        if not tally.costliest:
            text = _("None so far. Any that you make will be listed here, to open on the felt.")
            canvas.paragraph(text, listed, 17, theme.MUTED)
            return
        canvas.text(_("Open one to see it"), heading.midright, 15, theme.MUTED, align="right")
        places = rows(
            listed, *[REST] * (_BESIDE_DETAILS if self._has_details else MISTAKES_KEPT), gap=5
        )
        for number, (mistake, place) in enumerate(zip(tally.costliest, places, strict=False)):
            command = Command(f"mistake {number}", mistake.words)
            review = partial(self.sheet.review, mistake.round_number, mistake.decision)
            self.ui.tile(Control(command, place, review))
            what, cost = columns(place.inflate(-24, 0), REST, 76, gap=6)
            canvas.text(mistake.words, what.midleft, 16, width=what.width)
            words = figures.signed(-mistake.cost, 2)
            canvas.text(words, cost.midright, 16, theme.LOSS, "bold", "right", cost.width)

    def _draw_errors(self, canvas: Canvas, area: FRect, tally: Tally) -> None:
        heading, cells, key = rows(area, 26, REST, 18, gap=4)
        canvas.text(
            reports.accuracy(tally), heading.midleft, 18, theme.GOLD, "slab", width=area.width
        )
        words = _("Your mistakes in each cell, red if half the time or more. A dot is none.")
        canvas.text(words, key.midleft, 15, theme.MUTED, width=area.width)
        chart = self._chart.result
        if not chart:
            wait = FAILED[0] if self._chart.failed else _("Working out the chart…")
            canvas.text(wait, cells.center, 17, theme.MUTED, align="center")
            return
        hard, *others = blocks = blocks_of(chart)
        left, right = columns(cells, REST, REST if others else 0, gap=4)
        lines = [len(block) + 1 for block in others]
        line = min(left.height / (len(hard) + 1), (right.height - 6) / max(1, sum(lines)))
        places = [left, *rows(right, *[line * count for count in lines], gap=6)]
        for place, block in zip(places, blocks, strict=True):
            look, meaning = partial(_errors_in, tally), partial(_errors_in_words, tally)
            draw_block(canvas, place, chart, block, look, meaning)


def _errors_in_words(tally: Tally, cell: Cell) -> str:
    decisions, mistakes = tally.at(cell)
    words = _("{mistakes} wrong out of {decisions}") if decisions else _("not yet played")
    return words.format(mistakes=mistakes, decisions=decisions)


def _errors_in(tally: Tally, cell: Cell) -> CellLook:
    decisions, mistakes = tally.at(cell)
    if not mistakes:
        return ("•", "#1c6b4b", theme.CREAM) if decisions else ("", "#103426", theme.CREAM)
    text = str(mistakes) if mistakes < 100 else "99+"
    is_usual = mistakes * 2 >= decisions
    return (text, "#b3262f", "#ffffff") if is_usual else (text, "#e9a35b", theme.INK)


_NO_DECISIONS = lazy(
    "Play a few rounds. This page then shows, day by day, how often your first choice "
    "was the right one, and how long you took over it."
)
_COUNTED_ONCE = lazy(
    "Each figure is what the errors cost on average. Plays and indices are the mistakes in "
    "Results; bets and counts are what more counting could have given."
)


class SkillTab(Tab):
    """Whether practice is helping, and for a counter where the chips go."""

    def __init__(self, sheet: Sheet, selection: Selection) -> None:
        super().__init__(sheet)
        self._selection = selection

    def draw(self, canvas: Canvas, area: FRect) -> None:
        area, tally = self._selection.draw(area), self._selection.tally
        errors = reports.errors_by_skill(tally)
        if not (tally.rounds or errors):
            self._selection.explain_empty(canvas, area, _NO_DECISIONS)
            return
        headline, note, _gap, rest = rows(area, 36, 28, 2, REST, gap=3)
        draw_headline(canvas, headline, reports.trend(tally, date.today()))
        self._selection.draw_note(canvas, note, reports.accuracy(tally))
        if errors:
            rest, tiles, foot = rows(rest, REST, 92, 40, gap=10)
            places = columns(tiles, *[REST] * len(errors), gap=12)
            for place, (kind, made) in zip(places, errors.items(), strict=True):
                _draw_errors(canvas, place, kind, made)
            canvas.paragraph(_COUNTED_ONCE, foot, 15, theme.MUTED)
        _draw_plots(canvas, rest, tally)


def _draw_errors(canvas: Canvas, area: FRect, kind: Skill, errors: Errors) -> None:
    canvas.box(area, "#0e3123", 10)
    top, words = rows(area.inflate(-36, -20), REST, REST)
    name, cost = columns(top, REST, REST)
    canvas.text(kind.label, name.midleft, 18, theme.GOLD, "slab", width=name.width)
    if errors.asked:
        figure, ink = figures.signed(-errors.cost, 2), theme.sign_colour(-round(errors.cost, 2))
        canvas.text(figure, cost.midright, 22, ink, "bold", "right", cost.width)
    canvas.text(reports.errors_words(errors), words.midleft, width=words.width)


def _draw_plots(canvas: Canvas, area: FRect, tally: Tally) -> None:
    days, (left, right) = reports.by_day(tally), columns(area, REST, REST, gap=12)
    accuracy = {when: day.accuracy for when, day in days.items()}
    lowest = min(90, min(accuracy.values(), default=0) // 10 * 10)
    draw_days(canvas, left, _("Right at the first try"), accuracy, (lowest, 100), _("{number}%"))
    pace = {when: day.pace for when, day in days.items() if day.pace is not None}
    slowest = max(2, math.ceil(max(pace.values(), default=0) / 2) * 2)
    draw_days(canvas, right, _("Seconds for a decision"), pace, (0, slowest), _("{number} s"))
