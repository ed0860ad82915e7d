"""The report on a test: ready or not yet, what the errors cost, and each one to review."""

from datetime import date
from functools import partial

from pygame import FRect

from bjgame.coach.yardstick import Skill, Yardstick
from bjgame.gui import odds_jobs, routes
from bjgame.gui.host import Host
from bjgame.gui.sheet import FAILED, Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.storage import stored
from bjgame.storage.tables import Table
from bjgame.training.exam.paper import Paper
from bjgame.training.exam.report import Error, Report
from bjgame.training.exam.result import ExamResult

_KINDS = {Skill.BETS: "Bet", Skill.COUNTS: "Count", Skill.INDICES: "Index", Skill.PLAYS: "Play"}
_ROWS, _TESTS_KEPT = 6, 50


class ExamReport(Sheet):
    """Marks a paper in the background, and keeps the result."""

    title = "Your test"

    def __init__(self, host: Host, table: Table, paper: Paper) -> None:
        super().__init__(host)
        self._table, self._plan = table, paper.plan
        self._marking = self.services.quick.ask(partial(odds_jobs.marked, paper))
        self.report: Report | None = None
        self._list = ScrollingList("errors", 0, _ROWS)

    def update(self, step: float) -> None:
        if self._marking.result and not self.report:
            self._plan, self.report = self._marking.result
            self._list.count = len(self.report.errors)
            self._keep(self.report)
            self.stage.redraw()

    def _keep(self, report: Report) -> None:
        save, key = self.services.save, stored.EXAMS[self._table.key]
        result = ExamResult(
            date.today().isoformat(), report.is_ready, report.plan_win, report.shown_win
        )
        save.put(key, [*save.get(key), result][-_TESTS_KEPT:])
        save.commit()

    def _review(self, row: int) -> None:
        assert self.report
        error = self.report.errors[row]
        self._list.choose(row)
        self.host.open(routes.Review(error.played, error.decision, Yardstick(self._plan)))

    def handle(self, given: Input) -> None:
        if given.pressed == "enter" and self._list.count and not self.ui.focused:
            self._review(self._list.chosen)
        elif not self._list.handle(given):
            super().handle(given)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        report = self.report
        if not report:
            waiting = FAILED if self._marking.failed else ("Marking…", "This takes a moment.")
            self.explain(canvas, body, *waiting)
            return
        verdict, sentence, sure, checks, errors = rows(body, 38, 28, 26, 84, REST, gap=10)
        ink = theme.GAIN if report.is_ready else theme.CREAM
        canvas.text(report.verdict, verdict.midleft, 30, ink, "slab", width=verdict.width)
        canvas.text(report.sentence, sentence.midleft, 19, theme.CREAM, width=sentence.width)
        canvas.text(report.how_sure, sure.midleft, 16, theme.MUTED, width=sure.width)
        places = columns(checks, *[REST] * len(report.checks), gap=10)
        for (name, words, is_met), place in zip(report.checks, places, strict=True):
            canvas.box(place, theme.RAISED, 10)
            caption, figure = rows(place.inflate(-28, -20), 24, REST)
            canvas.text(name, caption.midleft, 15, theme.MUTED, "bold")
            mark, ink = ("Met", theme.GAIN) if is_met else ("Not met", theme.LOSS)
            canvas.text(mark, caption.midright, 15, ink, "bold", "right")
            canvas.text(words, figure.midleft, 20, theme.CREAM, "bold", width=figure.width)
        if report.errors:
            self._draw_errors(canvas, errors, report.errors)
        else:
            self.explain(canvas, errors, "Not one error", "Every bet, play and count was right.")

    def _draw_errors(self, canvas: Canvas, area: FRect, errors: tuple[Error, ...]) -> None:
        head, listed = rows(area, 34, REST)
        canvas.text("Your errors, costliest first", head.midleft, 20, theme.CREAM, "slab")
        how = "Click one, or choose it and press Enter, to see the round"
        canvas.text(how, head.midright, 15, theme.MUTED, align="right")
        for row, place in self._list.show(self.ui, listed, gap=6):
            error, command = errors[row], Command(f"error {row}", f"Error {row + 1}")
            control = Control(command, place, partial(self._review, row), takes_focus=False)
            self.ui.tile(control, chosen=row == self._list.chosen)
            when, kind, words, cost = columns(place.inflate(-28, 0), 104, 76, REST, 150)
            canvas.text(f"Round {error.played.number}", when.midleft, 16, theme.MUTED)
            canvas.text(_KINDS[error.skill], kind.midleft, 16, theme.CREAM, "bold")
            canvas.text(error.words, words.midleft, 16, width=words.width)
            if error.hourly >= 0.05:
                hourly = f"{error.hourly:,.1f} an hour"
                canvas.text(hourly, cost.midright, 16, theme.LOSS, "bold", "right", cost.width)
