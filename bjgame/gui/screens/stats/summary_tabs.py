"""The tabs that sum up the history: the result taken apart, the skill behind it, and the bests."""

import math
from datetime import date
from functools import partial

from pygame import FRect

from bjgame.coach import reports
from bjgame.coach.records import Best
from bjgame.coach.reports import rounds_words
from bjgame.coach.tally import Errors, Tally
from bjgame.coach.yardstick import Skill
from bjgame.gui.chart_grid import CellLook, blocks_of, draw_block, whole_chart
from bjgame.gui.host import FAILED, Sheet
from bjgame.gui.plots import draw_days, draw_plot
from bjgame.gui.screens.stats.tab import Selection, Tab, draw_headline
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, grid, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.language import _, lazy
from bjgame.rules.cells import Cell
from bjgame.text import figures

_LISTED = 5
_EMPTY = lazy(
    "Play a few rounds. Every decision is graded, coach or no coach, and this page "
    "then tells what the house edge and your mistakes cost you, and what was luck."
)


class ResultsTab(Tab):
    """What was luck, and what was not."""

    def __init__(self, sheet: Sheet, selection: Selection) -> None:
        super().__init__(sheet)
        self._selection = selection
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
        draw_headline(canvas, headline, reports.summary(tally))
        self._selection.draw_note(canvas, note, reports.how_unusual(tally))
        left, right = columns(rest, 560, REST, gap=30)
        plot, mistakes = rows(left, 226, REST, gap=10)
        draw_plot(canvas, plot, tally.points())
        self._draw_mistakes(canvas, mistakes, tally)
        self._draw_errors(canvas, right, tally)

    def _draw_mistakes(self, canvas: Canvas, area: FRect, tally: Tally) -> None:
        heading, listed = rows(area, 26, REST, gap=6)
        canvas.text(_("Costliest mistakes"), heading.midleft, 18, theme.GOLD, "slab")
        if not tally.costliest:
            text = _("None so far. Any that you make will be listed here, to open on the felt.")
            canvas.paragraph(text, listed, 17, theme.MUTED)
            return
        canvas.text(_("Open one to see it"), heading.midright, 15, theme.MUTED, align="right")
        places = rows(listed, *[REST] * _LISTED, gap=5)
        for number, (mistake, place) in enumerate(zip(tally.costliest, places, strict=False)):
            command = Command(f"mistake {number}", mistake.words)
            review = partial(self.review, mistake.round_number, mistake.decision)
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
            draw_block(canvas, place, chart, block, partial(_errors_in, tally))


def _errors_in(tally: Tally, cell: Cell) -> CellLook:
    decisions, mistakes = tally.cells.get(cell.key, (0, 0))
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


_A_MOMENTS_WORK = 40  # rounds


class RecordsTab(Tab):
    """Four records, over every table and all time."""

    def draw(self, canvas: Canvas, area: FRect) -> None:
        statistics = self.services.statistics
        records, behind = statistics.records, statistics.rounds_waiting
        if behind > _A_MOMENTS_WORK:
            to_go = _("Still to go: {rounds}. You can play meanwhile.").format(
                rounds=rounds_words(behind)
            )
            self.sheet.explain(canvas, area, _("Going through your history"), to_go)
            return
        if not records.through:
            words = _(
                "Your highest bankroll, your biggest win, your blackjacks and your longest run of "
                "right plays will be kept here."
            )
            self.sheet.explain(canvas, area, _("No records yet"), words)
            return
        headline, rest = rows(area, 44, REST, gap=12)
        words = _("Your best, from {rounds} at every table")
        draw_headline(canvas, headline, words.format(rounds=rounds_words(records.through)))
        bankroll, win, blackjacks, streak = grid(rest, 2, 2, 16)
        unset = _("Play for chips to set this one")
        self._draw_best(canvas, bankroll, _("Highest bankroll"), records.highest_bankroll, unset)
        self._draw_best(canvas, win, _("Biggest win"), records.biggest_win, unset)
        title, unset = _("Most right plays in a row"), _("The next one unaided could be the first")
        self._draw_best(canvas, streak, title, records.longest_streak, unset)
        canvas.box(blackjacks, theme.RAISED, 8)
        note = _("One comes about every 21 hands, at a table that has them")
        _draw_words(canvas, blackjacks, _("Blackjacks"), figures.number(records.blackjacks), note)

    def _draw_best(self, canvas: Canvas, place: FRect, title: str, best: Best, note: str) -> None:
        number, figure, press = best.round_number, _("None"), None
        if number:
            figure, press = figures.amount(best.amount), partial(self.review, number)
            note = _("In round {number}. Open it to see the cards").format(
                number=figures.number(number)
            )
        self.ui.tile(Control(Command(title, title), place, press))
        _draw_words(canvas, place, title, figure, note)


def _draw_words(canvas: Canvas, place: FRect, title: str, figure: str, note: str) -> None:
    top, middle, foot = rows(place.inflate(-48, -64), 32, REST, 28)
    canvas.text(title, top.center, 21, theme.CREAM, "bold", "center", top.width)
    canvas.text(figure, middle.center, 68, theme.PALE_GOLD, "slab", "center", middle.width)
    canvas.text(note, foot.center, 16, theme.MUTED, align="center", width=foot.width)
