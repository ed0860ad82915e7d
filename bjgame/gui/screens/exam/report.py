"""The report on a test: passed or not yet, the marks in each part, and each error to review."""

from datetime import date
from functools import partial

from pygame import FRect

from bjgame.coach.yardstick import Yardstick
from bjgame.gui import routes
from bjgame.gui.host import Host, Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.language import _, lazy
from bjgame.storage import stored
from bjgame.storage.tables import Table
from bjgame.text import figures
from bjgame.training.exam.game import Exam
from bjgame.training.exam.marking import mark
from bjgame.training.exam.report import Marks, Part
from bjgame.training.exam.result import ExamResult

_ROWS, _TESTS_KEPT = 6, 50


class ExamReport(Sheet):
    """Marks a finished test, and keeps the result."""

    title = lazy("Your test")

    def __init__(self, host: Host, table: Table, exam: Exam) -> None:
        super().__init__(host)
        self._plan, self.report = exam.paper.plan, mark(exam)
        self._list = ScrollingList("errors", len(self.report.errors), _ROWS)
        save, key, report = self.services.save, stored.EXAMS[table.key], self.report
        day = date.today().isoformat()
        result = ExamResult(day, report.is_passed, report.plan_win, report.played_win)
        save.put(key, [*save.get(key), result][-_TESTS_KEPT:])
        save.commit()

    def _review(self, row: int) -> None:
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
        verdict, cost, caution, parts, errors = rows(body, 38, 26, 22, 96, REST, gap=10)
        ink = theme.GAIN if report.is_passed else theme.CREAM
        canvas.text(report.verdict, verdict.midleft, 30, ink, "slab", width=verdict.width)
        canvas.text(report.cost, cost.midleft, 19, theme.CREAM, width=cost.width)
        canvas.text(report.caution, caution.midleft, 16, theme.MUTED, width=caution.width)
        places = columns(parts, *[REST] * len(report.marks), gap=8)
        for (part, marks), place in zip(report.marks.items(), places, strict=True):
            _draw_marks(canvas, place, part, marks)
        if report.errors:
            self._draw_errors(canvas, errors)
        else:
            self.explain(canvas, errors, _("Not one error"), _("Every answer was right."))

    def _draw_errors(self, canvas: Canvas, area: FRect) -> None:
        head, listed = rows(area, 34, REST)
        used = canvas.text(_("Your errors, costliest first"), head.midleft, 20, theme.CREAM, "slab")
        how = _("Click one, or choose it and press Enter, to see the round")
        canvas.text(
            how, head.midright, 15, theme.MUTED, align="right", width=head.width - used - 24
        )
        for row, place in self._list.show(self.ui, listed, gap=6):
            error = self.report.errors[row]
            round_ = _("Round {number}").format(number=error.played.number)
            name, review = _("Error {number}").format(number=row + 1), partial(self._review, row)
            control = Control(Command(f"error {row}", name), place, review, takes_focus=False)
            self.ui.tile(control, chosen=row == self._list.chosen)
            when, part, words, cost = columns(place.inflate(-28, 0), 116, 124, REST, 160, gap=6)
            canvas.text(round_, when.midleft, 16, theme.MUTED, width=when.width)
            canvas.text(error.part.label, part.midleft, 16, theme.CREAM, "bold", width=part.width)
            canvas.text(error.words(), words.midleft, 16, width=words.width)
            if error.hourly >= 0.05:
                hourly = _("{chips} an hour").format(chips=figures.number(error.hourly, 1))
                canvas.text(hourly, cost.midright, 16, theme.LOSS, "bold", "right", cost.width)


def _draw_marks(canvas: Canvas, place: FRect, part: Part, marks: Marks) -> None:
    ink = theme.GAIN if marks.is_met else theme.LOSS
    canvas.box(place, theme.RAISED, 10, theme.LINE if marks.is_met else ink)
    name, score, standard = rows(place.inflate(-20, -16), 24, REST, 22)
    right = _("{right} of {asked}").format(right=marks.asked - marks.wrong, asked=marks.asked)
    needs = _("Met") if marks.is_met else _("Needs {right}")
    canvas.text(part.label, name.midleft, 15, theme.MUTED, "bold", width=name.width)
    canvas.text(right, score.midleft, 20, theme.CREAM, "bold", width=score.width)
    needs = needs.format(right=marks.asked - marks.forgiven)
    canvas.text(needs, standard.midleft, 15, ink, "bold", width=standard.width)
