"""What the test is, and the standard that it holds a player to."""

import random
from functools import partial

from pygame import FRect

from bjgame.counting.plan import Plan
from bjgame.gui import routes
from bjgame.gui.host import Host
from bjgame.gui.sheet import Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button
from bjgame.play.exam import Exam, fair_seed, shoes_in_test
from bjgame.play.planning import kept_plan
from bjgame.storage.tables import Table
from bjgame.text import figures
from bjgame.training.exam.report import STANDARD

_BEGIN = Command("begin", "Begin", ("space",))
_PLAN = Command("plan", "Make a plan", ("space",))
_NO_PLAN = (
    "The test is of your own bets and indices at this table. Choose them on the Bets tab of "
    "Strategy, press Keep this plan, and come back."
)


class AboutExam(Sheet):
    """Leads to the test, or to making the plan that it needs."""

    title = "The test"
    size = (900, 500)

    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host)
        self._table, self.covers_all = table, True

    def _begin(self, plan: Plan) -> None:
        rng = random.Random(self.services.rng.random())
        exam = Exam(self._table, plan, fair_seed(self._table.rules, plan, rng))
        self.stage.pop()
        self.host.open(routes.Play(exam, routes.ExamReport(self._table, exam.paper)))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        table = self._table
        words, foot = rows(body, REST, BUTTON_HEIGHT, gap=12)
        button = around(foot.center, 240, BUTTON_HEIGHT)
        if not (plan := kept_plan(self.services.save, table.key, table.rules)):
            self.explain(canvas, words, "First you need a plan", _NO_PLAN)
            make = partial(self.host.open, routes.Strategy("Bets", table))
            self.ui.button(button, Button(_PLAN, make, "default"))
            return
        what = (
            f"{figures.counted(shoes_in_test(table.rules), 'shoe')} at {table.rules.name}, in "
            "company and at a casino’s pace. Bet and play by your plan, and give the running count "
            "when you are asked. There are no totals and no coach, and the cards are cleared away "
            "without waiting for you. It takes about ten minutes, and your bankroll is not touched."
        )
        about, heading, *points = rows(words, 104, 40, 32, 32, 32, REST, gap=4)
        canvas.paragraph(what, about, 18)
        canvas.text("You are ready if", heading.midleft, 22, theme.CREAM, "slab")
        for point, line in zip(STANDARD, points, strict=True):
            canvas.paragraph(point, line, 18, theme.MUTED)
        self.ui.button(button, Button(_BEGIN, partial(self._begin, plan), "default"))
