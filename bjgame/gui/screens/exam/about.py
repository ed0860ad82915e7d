"""What the test is, and the standard that it holds a player to. Meanwhile its paper is set."""

from functools import partial
from random import Random

from pygame import FRect

from bjgame.counting.plan import Plan
from bjgame.gui import routes
from bjgame.gui.host import FAILED, Host, Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, rows
from bjgame.gui.ui.canvas import DENSE, Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button
from bjgame.jobs import Task
from bjgame.language import lazy
from bjgame.play.plans import plan_at, rules_to_plan_for
from bjgame.storage.tables import Table
from bjgame.text import figures
from bjgame.training.exam import game
from bjgame.training.exam.paper import Paper, set_paper
from bjgame.training.exam.report import MOST_LOST

_BEGIN = Command("begin", lazy("Begin"), ("space",))
_WAIT = Command("begin", lazy("Choosing the cards…"), ("space",))
_PLAN = Command("plan", lazy("Make a plan"), ("space",))
_NO_PLAN = (
    lazy("First you need a plan"),
    lazy(
        "The test is of your own bets and indices at this table. Choose them on the Bets tab of "
        "Strategy, press Keep this plan, and come back."
    ),
)
_LOSING_PLAN = (
    lazy("First you need a plan that wins"),
    lazy("Even played perfectly, yours does not beat this game. Try a wider spread of bets."),
)
_SECTIONS = (
    (
        lazy("The cards are chosen"),
        lazy(
            "The shoes are stacked to bring the counts and hands on which your plan’s win depends, "
            "far more often than a casino would. Whether you win them means nothing."
        ),
    ),
    (
        lazy("What you do"),
        lazy(
            "You join each shoe at a running count that you are told. Keep it, judge the tray, and "
            "bet and play by your plan, with no totals and no coach. After a few rounds you are "
            "asked for the count. It takes 15 to 20 minutes, and your bankroll is not touched."
        ),
    ),
    (
        lazy("To pass"),
        lazy(
            "Your errors should cost under {share} of your plan’s win, so each skill is allowed "
            "only a slip or two. You have {play} seconds for a play, {bet} for a bet and {count} "
            "for a number."
        ),
    ),
)


class AboutExam(Sheet):
    """Leads to the test, or to making the plan that it needs."""

    title = lazy("The test")
    most_text_scale = DENSE
    size = (1100, 610)

    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host)
        self._table, self.covers_all = table, True
        self._plan: Plan | None = None
        self._setting: Task[Paper] | None = None

    def fit(self, canvas: Canvas) -> None:
        """The plan may have been made or changed on a screen over this one."""
        if (plan := plan_at(self.services.save, self._table)) != self._plan:
            rules, rng = rules_to_plan_for(self._table), Random(self.services.rng.random())
            self._plan, self._setting = plan, None
            if plan:
                self._setting = self.services.quick.ask(partial(set_paper, rules, plan, rng))

    def _begin(self, paper: Paper) -> None:
        exam = game.Exam(paper)
        self.stage.pop()
        self.host.open(routes.Play(exam, routes.ExamReport(self._table, exam)))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        words, foot = rows(body, REST, BUTTON_HEIGHT, gap=12)
        paper = self._setting.result if self._setting else None
        if self._setting and self._setting.failed:
            self.explain(canvas, words, *FAILED)
            return
        if not self._setting or (paper and paper.plan_win <= 0):
            self.explain(canvas, words, *(_LOSING_PLAN if paper else _NO_PLAN))
            make = partial(self.host.open, routes.Strategy(routes.StrategyTab.BETS, self._table))
            button = Button(_PLAN, make, "default")
        else:
            self._describe(canvas, words)
            begin = partial(self._begin, paper) if paper else None
            button = Button(_BEGIN if paper else _WAIT, begin, "default")
        self.ui.button(around(foot.center, 340, BUTTON_HEIGHT), button)

    def _describe(self, canvas: Canvas, area: FRect) -> None:
        for heading, message in _SECTIONS:
            words = message.format(
                share=figures.percentage(MOST_LOST),
                play=game.SECONDS_TO_PLAY,
                bet=game.SECONDS_TO_BET,
                count=game.SECONDS_TO_COUNT,
            )
            head, text, area = rows(area, 38, canvas.depth(words, 19, area.width) + 20, REST)
            canvas.text(heading, head.midleft, 22, theme.CREAM, "slab")
            canvas.paragraph(words, text, 19, theme.MUTED)
