"""Luck and skill: the result taken apart, where the player errs, and the costliest mistakes."""

from functools import partial

from pygame import FRect

from bjgame.coach import luck
from bjgame.coach.tally import Mistake, Tally
from bjgame.gui import odds_jobs
from bjgame.gui.host import Host, Screen
from bjgame.gui.parts.chart_grid import CellLook, blocks_of, draw_block
from bjgame.gui.parts.results_plot import draw_plot
from bjgame.gui.parts.sheet import FAILED, Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.widgets import Choice, stepped
from bjgame.play.statistics import Scope, scope_key
from bjgame.storage.tables import Table
from bjgame.text import figures
from bjgame.text.cells import Cell

_TABLE, _WHEN = Command("table", "Table"), Command("when", "When")
_LISTED = 5


class Stats(Sheet):
    """One table's figures, or all the casino tables', for this sitting or for all time."""

    title = "Stats"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        session = self.services.session
        key = scope_key(Table(session.table.key, session.rules))
        self._here = Scope(key, session.rules.name, session.rules)
        self._sitting = False
        self._show(self._here)

    def _show(self, scope: Scope) -> None:
        self._scope = scope
        self._chart = self.services.quick.ask(partial(odds_jobs.chart, scope.rules))

    def _next_scope(self, step: int) -> None:
        scopes = {scope.key: scope for scope in (self._here, *self.services.statistics.scopes())}
        self._show(scopes[stepped(list(scopes), self._scope.key, step)])

    def _next_period(self, _step: int) -> None:
        self._sitting = not self._sitting

    def _review(self, mistake: Mistake) -> None:
        found = self.services.save.rounds_after(mistake.round_number - 1, 1)
        if found and found[0].number == mistake.round_number:
            self.host.open(Screen.REVIEW, found[0], mistake.decision)
        else:
            self.host.open(Screen.NOTICE, "That round was in a save that has been moved aside.")

    def fill(self, canvas: Canvas, body: FRect) -> None:
        table, when = columns(self.toolbar, 500, REST, gap=16)
        self.ui.choice(table, Choice(_TABLE, self._scope.name, self._next_scope), room=340)
        period = "This sitting" if self._sitting else "All time"
        self.ui.choice(when, Choice(_WHEN, period, self._next_period))
        statistics = self.services.statistics
        tally, waiting = (
            statistics.tally(self._scope.key, sitting=self._sitting),
            statistics.rounds_waiting,
        )
        if not tally.rounds:
            text = (
                "Play a few rounds. Every decision is graded, coach or no coach, and this page "
                "then tells what the house edge and your mistakes cost you, and what was luck."
            )
            self.explain(
                canvas, body, "Grading your rounds…" if waiting else "No rounds here yet", text
            )
            return
        headline, note, rest = rows(body, 36, 32, REST, gap=4)
        _draw_summary(canvas, headline, luck.summary(tally))
        played = f"{figures.counted(tally.rounds, 'round')}, in {self._scope.rules.stakes}."
        if waiting:
            words = f"So far: {played} Still to be graded: {waiting:,}."
            canvas.text(words, note.midleft, 17, theme.GOLD, width=body.width)
        else:
            if left_out := statistics.rounds_left_out:
                played += f" {left_out:,} could not be graded."
            words = f"{played} {luck.how_unusual(tally)}"
            canvas.text(words, note.midleft, 17, theme.MUTED, width=body.width)
        left, right = columns(rest, 560, REST, gap=30)
        plot, mistakes = rows(left, 246, REST, gap=14)
        draw_plot(canvas, plot, tally.points())
        self._draw_mistakes(canvas, mistakes, tally)
        self._draw_errors(canvas, right, tally)

    def _draw_mistakes(self, canvas: Canvas, area: FRect, tally: Tally) -> None:
        heading, listed = rows(area, 26, REST, gap=6)
        canvas.text("Costliest mistakes", heading.midleft, 18, theme.GOLD, "slab")
        if not tally.costliest:
            text = "None so far. Any that you make will be listed here, to open on the felt."
            canvas.paragraph(text, listed, 17, theme.MUTED)
            return
        canvas.text("Open one to see it", heading.midright, 15, theme.MUTED, align="right")
        places = rows(listed, *[REST] * _LISTED, gap=5)
        for number, (mistake, place) in enumerate(zip(tally.costliest, places, strict=False)):
            command = Command(f"mistake {number}", mistake.words)
            self.ui.tile(Control(command, place, partial(self._review, mistake)))
            what, cost = columns(place.inflate(-24, 0), REST, 100, gap=6)
            canvas.text(command.label, what.midleft, 16, width=what.width)
            words = figures.signed(-mistake.cost, 2)
            canvas.text(words, cost.midright, 16, theme.LOSS, "bold", "right", cost.width)

    def _draw_errors(self, canvas: Canvas, area: FRect, tally: Tally) -> None:
        heading, cells, key = rows(area, 26, REST, 18, gap=4)
        canvas.text(luck.accuracy(tally), heading.midleft, 18, theme.GOLD, "slab", width=area.width)
        words = "Your mistakes in each cell, red if half the time or more. A dot is none."
        canvas.text(words, key.midleft, 15, theme.MUTED, width=area.width)
        chart = self._chart.result
        if not chart:
            words = FAILED[0] if self._chart.failed else "Working out the chart…"
            canvas.text(words, cells.center, 17, theme.MUTED, align="center")
            return
        hard, *others = blocks = blocks_of(chart)
        left, right = columns(cells, REST, REST if others else 0, gap=4)
        lines = [len(block) + 1 for block in others]
        line = min(left.height / (len(hard) + 1), (right.height - 6) / max(1, sum(lines)))
        places = [left, *rows(right, *[line * count for count in lines], gap=6)]
        for place, block in zip(places, blocks, strict=True):
            draw_block(canvas, place, chart, block, partial(_errors_in, tally))


def _draw_summary(canvas: Canvas, area: FRect, sentence: str) -> None:
    """One large line if it can be, and else two smaller ones: no figure is ever cut off."""
    if canvas.measure(sentence, 25, "slab") * 0.8 <= area.width:
        canvas.text(sentence, area.midleft, 25, face="slab", width=area.width)
    else:
        canvas.paragraph(sentence, area.inflate(0, 14).move(0, -2), 19, face="slab")


def _errors_in(tally: Tally, cell: Cell) -> CellLook:
    decisions, mistakes = tally.cells.get(cell.key, (0, 0))
    if not mistakes:
        return ("•", "#1c6b4b", theme.CREAM) if decisions else ("", "#103426", theme.CREAM)
    text = str(mistakes) if mistakes < 100 else "99+"
    is_usual = mistakes * 2 >= decisions
    return (text, "#b3262f", "#ffffff") if is_usual else (text, "#e9a35b", theme.INK)
