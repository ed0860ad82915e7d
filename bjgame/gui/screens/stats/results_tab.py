"""The result taken apart, where the player errs, and the costliest mistakes."""

from functools import partial

from pygame import FRect

from bjgame.coach import reports
from bjgame.coach.tally import Tally
from bjgame.gui.chart_grid import CellLook, blocks_of, draw_block, whole_chart
from bjgame.gui.plots import draw_plot
from bjgame.gui.screens.stats.tab import Selection, Tab, draw_headline
from bjgame.gui.sheet import FAILED, Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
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
