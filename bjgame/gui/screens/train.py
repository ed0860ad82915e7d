"""The course from the chart to the test: where the player stands, and what to do today."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from bjgame.gui import routes
from bjgame.gui.host import Host, Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.widgets import Button, Choice, stepped
from bjgame.language import Words, _, lazy
from bjgame.play.plans import plan_at
from bjgame.storage import stored
from bjgame.storage.tables import Table, survey_tables
from bjgame.text import figures
from bjgame.training.course import PLAN, TEST, Course, Standing
from bjgame.training.drills.catalogue import ABOUT, DRILLS, Subject, sets_name, why_not

_TABLE = Command("table", lazy("Table"))
_START = Command("start", lazy("Start"), ("space",))
_SCREENS: dict[Subject, Callable[[Table, str], routes.Route]] = {
    Subject.CHART: routes.HandDrill,
    Subject.RUNNING_COUNT: routes.CountingDrill,
    Subject.TRUE_COUNT: routes.TrayDrill,
    Subject.BETS: routes.BetDrill,
    Subject.INDICES: routes.HandDrill,
}
_ACE_SCREENS = {"aces": routes.AceDrill, "adjusting": routes.AdjustingDrill}
# The running totals of answers that belong to a step.
_TOTALS = {
    Subject.CHART: "strategy",
    Subject.RUNNING_COUNT: "counting",
    Subject.BETS: "bets",
    Subject.INDICES: "deviations",
}
_TILES = 5
_DONE = (Standing.PASSED, Standing.READY)


class Train(Sheet):
    """The steps for a chosen table. Nothing here touches the bankroll."""

    title = lazy("Train")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._table = self.services.sitting.table
        self._tables = list(
            dict.fromkeys([*survey_tables(self.services.folder).playable, self._table])
        )

    def _next_table(self, step: int) -> None:
        self._table = stepped(self._tables, self._table, step)

    def fit(self, canvas: Canvas) -> None:
        """A drill over this screen may have changed the standings."""
        save, table = self.services.save, self._table
        system = self.services.count_and_plans.system_at(table)
        plan = plan_at(save, table)
        aces = bool(plan and plan.counts_aces)
        self._why_not = {key: why_not(key, table.rules, system, counts_aces=aces) for key in DRILLS}
        sets = {
            key: save.get(stored.SETS[sets_name(key, table.key, table.rules, system)])
            for key in DRILLS
            if not self._why_not[key]
        }
        missed = self.services.statistics.progress("strategy", table.key).missed_hands(table.rules)
        has_plan, tests = bool(plan), save.get(stored.EXAMS[table.key])
        self._course = Course(date.today(), sets, has_plan, len(missed), tests)

    def _start(self, task: str) -> None:
        if task == PLAN:
            self.host.open(routes.Strategy(routes.StrategyTab.BETS, self._table))
        elif task == TEST:
            self.host.open(routes.AboutExam(self._table))
        else:
            screen = _ACE_SCREENS.get(task) or _SCREENS[DRILLS[task].step]
            self.host.open(screen(self._table, task))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        chooser = Choice(_TABLE, self._table.rules.title, self._next_table)
        today, *steps, test = rows(body, 52, *[REST] * (len(Subject) + 1), gap=10)
        words, start = columns(today.inflate(0, -4), REST, 170, gap=16)
        task, why = self._course.for_today
        canvas.label(why, words, 21, theme.CREAM, "bold")
        self.ui.button(start, Button(_START, partial(self._start, task), "default"))
        self.ui.choice(columns(self.toolbar, 500)[0], chooser, room=340)
        for number, (row, step) in enumerate(zip(steps, Subject, strict=True), 1):
            self._draw_step(canvas, row, number, step)
        self._draw_test(canvas, test)

    def _draw_step(self, canvas: Canvas, row: FRect, number: int, step: Subject) -> None:
        course, keys = self._course, [key for key in DRILLS if DRILLS[key].step is step]
        standing, score = course.of_step(step), ""
        totals = self.services.statistics.progress(_TOTALS.get(step, ""), self._table.key)
        if totals.asked and standing is not Standing.RUSTY:
            standing = Standing.PRACTISING if standing is Standing.NOT_TRIED else standing
            right, asked = figures.number(totals.right), figures.number(totals.asked)
            score = _("{right} right of {asked}").format(right=right, asked=asked)
        self._draw_badge(canvas, row, number, standing, course.next_drill(step))
        area = _draw_name(canvas, row, step.label, standing, score)
        usable = [key for key in keys if key in course.sets]
        for key, place in zip(usable, columns(area, *[REST] * _TILES, gap=8), strict=False):
            best = course.sets[key].best
            words = DRILLS[key].title, best.words if best else _("No best yet")
            self._draw_tile(canvas, place, key, words, course.of_drill(key))
        if len(usable) <= 2:
            about = " ".join(str(ABOUT[key]) for key in usable) or self._why_not[keys[0]]
            _draw_beside(canvas, area, len(usable), about)

    def _draw_test(self, canvas: Canvas, row: FRect) -> None:
        cannot, standing = self._why_not["bets"], self._course.of_test
        self._draw_badge(canvas, row, len(Subject) + 1, standing, None if cannot else TEST)
        area = _draw_name(canvas, row, _("The test"), standing)
        if not cannot:
            place = columns(area, *[REST] * _TILES, gap=8)[0]
            self._draw_tile(canvas, place, TEST, (_("Take the test"), _("15–20 minutes")), standing)
        _draw_beside(canvas, area, not cannot, cannot or self._course.about_the_test)

    def _draw_badge(
        self, canvas: Canvas, row: FRect, number: int, standing: Standing, task: str | None
    ) -> None:
        """A step's number, which is also the key that starts its next task."""
        canvas.box(FRect(row.left, row.top - 5, row.width, 1), theme.LINE, 0)
        ring = around((row.left + 20, row.centery), 38, 38)
        command = Command(
            f"step {number}", _("Step {number}").format(number=number), (f"{number}",)
        )
        press = partial(self._start, task) if task else None
        self.ui.add(Control(command, ring, press, takes_focus=False))
        canvas.box(ring, theme.GAIN if standing in _DONE else theme.RAISED, 19, theme.LINE)
        ink = theme.INK if standing in _DONE else theme.CREAM
        canvas.text(str(number), ring.center, 19, ink, "bold", "center")

    def _draw_tile(
        self, canvas: Canvas, place: FRect, task: str, words: tuple[Words, str], standing: Standing
    ) -> None:
        control = Control(Command(task, words[0]), place, partial(self._start, task))
        self.ui.tile(control, chosen=task == self._course.for_today.task)
        title, line = rows(place.inflate(-18, -14), REST, REST)
        canvas.text(words[0], title.midleft, 18, theme.CREAM, "bold", width=title.width)
        ink = theme.GAIN if standing in _DONE else theme.MUTED
        canvas.text(words[1], line.midleft, 15, ink, width=line.width)


def _draw_name(canvas: Canvas, row: FRect, name: str, standing: Standing, score: str = "") -> FRect:
    """A step's name, over its standing and its score. Returns the rest of the row."""
    _badge, words, rest = columns(row, 40, 262, REST, gap=12)
    title, line = rows(words.inflate(0, -16), REST, 24)
    canvas.text(name, title.midleft, 22, theme.CREAM, "slab", width=title.width)
    ink = theme.GAIN if standing in _DONE else theme.MUTED
    used = canvas.text(standing.value, line.midleft, 15, ink, "bold", width=line.width)
    if score:
        after = columns(line, used + 10, REST)[1]
        canvas.text(score, after.midleft, 15, theme.MUTED, width=after.width)
    return rest.inflate(0, -8)


def _draw_beside(canvas: Canvas, area: FRect, tiles: int, words: str) -> None:
    rest = columns(area, tiles * (area.width / _TILES + 6), REST)[1]
    height = canvas.depth(words, 16, rest.width)
    canvas.paragraph(words, around(rest.center, rest.width, height + 1), 16, theme.MUTED)
