"""The path from the chart to the test: where the player stands, and what to do today."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from bjgame.gui import routes
from bjgame.gui.host import Host
from bjgame.gui.sheet import Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control, Press
from bjgame.gui.ui.widgets import Button, Choice, stepped
from bjgame.play.planning import kept_plan
from bjgame.storage import stored
from bjgame.storage.tables import Table, survey_tables
from bjgame.text import figures
from bjgame.training.course import PLAN, TEST, Course, Standing
from bjgame.training.drills.catalogue import DRILLS, Subject, scope_of, why_not
from bjgame.training.exam.result import places_for

_TABLE = Command("table", "Table")
_START = Command("start", "Start", ("space",))
_SCREENS: dict[Subject, Callable[[Table, str], routes.Route]] = {
    Subject.CHART: routes.HandDrill,
    Subject.RUNNING_COUNT: routes.CountingDrill,
    Subject.TRUE_COUNT: routes.TrayDrill,
    Subject.BETS: routes.BetDrill,
    Subject.INDICES: routes.HandDrill,
}
# The running totals of answers that belong to a step.
_TOTALS = {
    Subject.CHART: "strategy",
    Subject.RUNNING_COUNT: "counting",
    Subject.BETS: "bets",
    Subject.INDICES: "deviations",
}
_TILES = 5


class Train(Sheet):
    """The steps for a chosen table. Nothing here touches the bankroll."""

    title = "Train"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._table = self.services.session.table
        self._tables = list(
            dict.fromkeys([*survey_tables(self.services.folder).playable, self._table])
        )

    def _next_table(self, step: int) -> None:
        self._table = stepped(self._tables, self._table, step)

    def fit(self, canvas: Canvas) -> None:
        """A drill over this screen may have changed the standings."""
        save, table = self.services.save, self._table
        system = self.services.counter.system_at(table)
        self._why_not = {key: why_not(key, table.rules, system) for key in DRILLS}
        sets = {
            key: save.get(stored.SETS[f"{key}:{scope_of(key, table.key, table.rules, system)}"])
            for key in DRILLS
            if not self._why_not[key]
        }
        missed = self.services.statistics.progress("strategy", table.key).missed_hands(table.rules)
        has_plan, tests = bool(kept_plan(save, table.key)), save.get(stored.EXAMS[table.key])
        self._path = Course(date.today(), sets, has_plan, len(missed), tests)

    def _start(self, task: str) -> None:
        if task == PLAN:
            self.host.open(routes.Strategy("Bets", self._table))
        elif task == TEST:
            self.host.open(routes.AboutExam(self._table))
        else:
            self.host.open(_SCREENS[DRILLS[task].step](self._table, task))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        chooser = Choice(_TABLE, self._table.rules.name, self._next_table)
        today, *steps, test = rows(body, 52, *[REST] * (len(Subject) + 1), gap=10)
        words, start = columns(today.inflate(0, -4), REST, 170, gap=16)
        task, why = self._path.for_today
        canvas.text(why, words.midleft, 21, theme.CREAM, "bold", width=words.width)
        self.ui.button(start, Button(_START, partial(self._start, task), "default"))
        self.ui.choice(columns(self.toolbar, 500)[0], chooser, room=340)
        for number, (row, step) in enumerate(zip(steps, Subject, strict=True), 1):
            self._draw_step(canvas, row, number, step)
        self._draw_test(canvas, test)

    def _draw_step(self, canvas: Canvas, row: FRect, number: int, step: Subject) -> None:
        path, keys = self._path, [key for key in DRILLS if DRILLS[key].step is step]
        standing, first = path.of_step(step), path.next_drill(step)
        totals = self.services.statistics.progress(_TOTALS.get(step, ""), self._table.key)
        if totals.asked and standing is Standing.NOT_TRIED:
            standing = Standing.PRACTISING
        score = f"{totals.right:,} right of {totals.asked:,}" if totals.asked else ""
        press = partial(self._start, first) if first else None
        area = self._draw_head(canvas, row, number, step.label, (standing, score), press)
        usable = [key for key in keys if key in path.sets]
        for key, place in zip(usable, columns(area, *[REST] * _TILES, gap=8), strict=False):
            best = path.sets[key].best
            is_passed = path.of_drill(key) is Standing.PASSED
            line = best.words if best else "No best yet"
            self._draw_tile(canvas, place, key, (str(DRILLS[key].title), line), is_passed=is_passed)
        if len(usable) <= 2:
            about = " ".join(str(DRILLS[key].about) for key in usable) or self._why_not[keys[0]]
            self._draw_beside(canvas, area, len(usable), about)

    def _draw_test(self, canvas: Canvas, row: FRect) -> None:
        cannot, last = self._why_not["bets"], next(reversed(self._path.tests), None)
        standing = "Not taken yet" if not last else "Ready" if last.is_ready else "Not ready yet"
        about = "A sitting in company, with no help: are you ready for a casino?"
        if last:
            places = places_for(last.plan_win)
            plan, played = (figures.signed(win, places) for win in (last.plan_win, last.played_win))
            day = date.fromisoformat(last.day)
            about = f"On {day.day} {day:%B}: {played} an hour as played, of your plan’s {plan}."
        press = None if cannot else partial(self._start, TEST)
        lines = (Standing.NOT_NEEDED if cannot else standing, "")
        area = self._draw_head(canvas, row, len(Subject) + 1, "The test", lines, press)
        if press:
            place = columns(area, *[REST] * _TILES, gap=8)[0]
            words = "Take the test", "About 10 minutes"
            self._draw_tile(canvas, place, TEST, words, is_passed=bool(last and last.is_ready))
        self._draw_beside(canvas, area, bool(press), cannot or about)

    def _draw_head(
        self,
        canvas: Canvas,
        row: FRect,
        number: int,
        name: str,
        lines: tuple[str, str],
        press: Press,
    ) -> FRect:
        """A step's number, which is its key, its name and its standing. Returns the rest."""
        canvas.box(FRect(row.left, row.top - 5, row.width, 1), theme.LINE, 0)
        badge, words, rest = columns(row, 40, 262, REST, gap=12)
        ring, is_done = around(badge.center, 38, 38), lines[0] in (Standing.PASSED, "Ready")
        command = Command(f"step {number}", name, (str(number),))
        self.ui.add(Control(command, ring, press, takes_focus=False))
        canvas.box(ring, theme.GAIN if is_done else theme.RAISED, 19, theme.LINE)
        ink = theme.INK if is_done else theme.CREAM
        canvas.text(str(number), ring.center, 19, ink, "bold", "center")
        title, line = rows(words.inflate(0, -16), REST, 24)
        canvas.text(name, title.midleft, 22, theme.CREAM, "slab", width=title.width)
        ink = theme.GAIN if is_done else theme.MUTED
        standing, score = lines
        used = canvas.text(standing, line.midleft, 15, ink, "bold", width=line.width)
        if score and standing != Standing.RUSTY:
            _, after = columns(line, used + 10, REST)
            canvas.text(score, after.midleft, 15, theme.MUTED, width=after.width)
        return rest.inflate(0, -8)

    def _draw_tile(
        self, canvas: Canvas, place: FRect, task: str, words: tuple[str, str], *, is_passed: bool
    ) -> None:
        control = Control(Command(task, words[0]), place, partial(self._start, task))
        self.ui.tile(control, chosen=task == self._path.for_today.task)
        title, line = rows(place.inflate(-22, -14), REST, REST)
        canvas.text(words[0], title.midleft, 18, theme.CREAM, "bold", width=title.width)
        ink = theme.GAIN if is_passed else theme.MUTED
        canvas.text(words[1], line.midleft, 15, ink, width=line.width)

    def _draw_beside(self, canvas: Canvas, area: FRect, tiles: int, words: str) -> None:
        _, rest = columns(area, tiles * (area.width / _TILES + 6), REST)
        height = canvas.depth(words, 16, rest.width)
        canvas.paragraph(words, around(rest.center, rest.width, height + 1), 16, theme.MUTED)
