"""Luck and skill: the result taken apart, where the player errs, and the costliest mistakes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from bjgame.coach import luck
from bjgame.coach.tally import Mistake, Tally
from bjgame.gui import odds_jobs
from bjgame.gui.screens.chart import Look, draw_grid, rows_of
from bjgame.gui.screens.results_plot import draw_plot
from bjgame.gui.screens.review import Review
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.scene import Panel
from bjgame.gui.ui.widgets import stepped
from bjgame.play.statistics import Scope, scope_key
from bjgame.storage.tables import Table
from bjgame.text import figures
from bjgame.text.cells import Cell, Kind

if TYPE_CHECKING:
    from bjgame.gui.app import App

_LISTED = 5


class Stats(Panel):
    """One table's figures, or all the casino tables', for this sitting or for all time."""

    title = "Stats"

    def __init__(self, app: App) -> None:
        super().__init__(app)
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
            self.app.push(Review(self.app, found[0], mistake.decision))
        else:
            self.services.save.notices.append("That round was in a save that has been moved aside.")

    def fill(self, canvas: Canvas, body: FRect) -> None:
        y = body.top - 56
        self.ui.choice(
            FRect(body.left + 130, y, 500, 40),
            "Table",
            self._scope.name,
            self._next_scope,
            room=340,
        )
        period = "This sitting" if self._sitting else "All time"
        self.ui.choice(FRect(body.left + 646, y, 340, 40), "When", period, self._next_period)
        tally = self.services.statistics.tally(self._scope.key, sitting=self._sitting)
        if not tally.rounds:
            heading = "Grading your rounds…" if self.services.is_grading else "No rounds here yet"
            text = (
                "Play a few rounds. Every decision is graded, coach or no coach, and this page "
                "then tells what the house edge and your mistakes cost you, and what was luck."
            )
            self.explain(canvas, body, heading, text)
            return
        canvas.text(
            luck.summary(tally), (body.left, body.top + 18), 25, face="slab", width=body.width
        )
        played = f"{figures.counted(tally.rounds, 'round')}, in {self._scope.rules.stakes}."
        unusual = f"{played} {luck.how_unusual(tally)}"
        canvas.text(unusual, (body.left, body.top + 52), 17, theme.MUTED, width=body.width)
        draw_plot(canvas, FRect(body.left, body.top + 80, 560, 246), tally.points())
        self._draw_mistakes(canvas, FRect(body.left, body.top + 340, 560, 228), tally)
        self._draw_errors(canvas, FRect(body.left + 590, body.top + 80, 554, 488), tally)

    def _draw_mistakes(self, canvas: Canvas, area: FRect, tally: Tally) -> None:
        canvas.text("Costliest mistakes", (area.left, area.top + 12), 18, theme.GOLD, "slab")
        if not tally.costliest:
            text = "None so far. Any that you make will be listed here, to open on the felt."
            canvas.paragraph(text, area.move(0, 32), 17, theme.MUTED)
            return
        canvas.text(
            "Open one to see it", (area.right, area.top + 13), 15, theme.MUTED, align="right"
        )
        for place, mistake in enumerate(tally.costliest[:_LISTED]):
            rect = FRect(area.left, area.top + 32 + 39 * place, area.width, 34)
            self.ui.tile(Control(f"Mistake {place}", rect, partial(self._review, mistake)))
            what = f"{mistake.action.title()} on {mistake.situation}, not {mistake.play}"
            if mistake.row == "insurance":
                what = "Took insurance"
            canvas.text(what, (rect.left + 12, rect.centery), 16, width=rect.width - 130)
            cost = figures.signed(-mistake.cost, 2)
            canvas.text(cost, (rect.right - 12, rect.centery), 16, theme.LOSS, "bold", "right", 100)

    def _draw_errors(self, canvas: Canvas, area: FRect, tally: Tally) -> None:
        canvas.text(
            luck.accuracy(tally),
            (area.left, area.top + 12),
            18,
            theme.GOLD,
            "slab",
            width=area.width,
        )
        key = "Your mistakes in each cell, red if half the time or more. A dot is none."
        canvas.text(key, (area.left, area.bottom - 8), 15, theme.MUTED, width=area.width)
        chart = self._chart.result
        if not chart:
            canvas.text("Working out the chart…", area.center, 17, theme.MUTED, align="center")
            return

        def look(cell: Cell) -> Look:
            decisions, mistakes = tally.cells.get(cell.key, (0, 0))
            if not mistakes:
                return ("•", "#1c6b4b", theme.CREAM) if decisions else ("", "#103426", theme.CREAM)
            text = str(mistakes) if mistakes < 100 else "99+"
            is_usual = mistakes * 2 >= decisions
            return (text, "#b3262f", "#ffffff") if is_usual else (text, "#e9a35b", theme.INK)

        hard, soft, pairs = (rows_of(chart, kind) for kind in (Kind.HARD, Kind.SOFT, Kind.PAIR))
        width = 23 if soft or pairs else 46
        first = FRect(area.left + 42, area.top + 30, width, (area.height - 54) / (len(hard) + 1))
        draw_grid(canvas, first, chart, hard, look)
        first.x += 282
        first.height = min(first.height, (area.height - 54) / (len(soft) + len(pairs) + 2.3))
        for rows in filter(None, (soft, pairs)):
            draw_grid(canvas, first, chart, rows, look)
            first.y += first.height * (len(rows) + 1.3)
