"""What the drills of hands and of bets share: progress at a table, and its plan or lack of one."""

from functools import partial
from typing import NamedTuple

from bjgame.counting.plan import Plan
from bjgame.gui.felt.banner import draw_banner
from bjgame.gui.host import Host, Screen
from bjgame.gui.parts.set_drill import SetDrill
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import BACK, Command
from bjgame.gui.ui.widgets import Button
from bjgame.play.planning import kept_plan
from bjgame.storage.tables import Table
from bjgame.training.drills.progress import Progress

# Longer than a slow double press, and shorter than anyone takes to read a question.
_TO_READ = 0.3
WIDEST_BANNER = 980


class Lack(NamedTuple):
    """Why a drill cannot begin, and any tab of Strategy where that is put right."""

    headline: str
    detail: str
    tab: str = ""


class TableDrill(SetDrill):
    """A question appears all at once, so that no answer can be spent on hurrying it."""

    def __init__(self, host: Host, table: Table, key: str, kept_as: str) -> None:
        super().__init__(host, table, key)
        self._kept_as, self._unread = kept_as, 0.0
        self.lack: Lack | None = None
        self._is_ready = False
        self._to_learn = self.progress.to_learn(table.rules)

    def get_ready(self) -> Lack | None:
        """Called at each update until nothing is lacking, and then the set begins."""
        raise NotImplementedError

    @property
    def kept_plan(self) -> Plan | None:
        """The player's plan for this table."""
        return kept_plan(self.services.save, self.table.key, self.table.rules)

    @property
    def progress(self) -> Progress:
        """The progress so far, real play's latest mistakes included."""
        return self.services.statistics.progress(self._kept_as, self.table.key)

    def keep(self, progress: Progress) -> None:
        """Store the progress, to be written when an answer is marked."""
        self.services.statistics.keep_progress(self._kept_as, self.table.key, progress)

    def go_on(self) -> None:
        super().go_on()
        # A figure that fell during a set would give away that a hand was a missed one.
        if self.is_over or not self.score.asked:
            self._to_learn = self.progress.to_learn(self.table.rules)

    def show_question(self) -> None:
        """A question has just appeared."""
        self._unread = _TO_READ
        self.stage.redraw()

    @property
    def takes_answers(self) -> bool:
        """Whether a press now can be meant for the question that is shown."""
        return self.was_right is None and self._unread <= 0

    @property
    def detail(self) -> str:
        return " · ".join(filter(None, (self.table.rules.name, self._to_learn)))

    @property
    def is_moving(self) -> bool:
        return not self.lack and (super().is_moving or self._unread > 0)

    def update(self, step: float) -> None:
        if not self._is_ready:
            lack = self.get_ready()
            if lack != self.lack:
                self.stage.redraw()
            self.lack, self._is_ready = lack, lack is None
        if self._is_ready:
            if self._unread > 0:
                self._unread -= step
                self.stage.redraw()
            super().update(step)

    def draw(self, canvas: Canvas, lag: float) -> None:
        if not self.lack:
            super().draw(canvas, lag)
            return
        headline, detail, tab = self.lack
        draw_banner(canvas, self.playback.layout, headline, detail, widest=WIDEST_BANNER)
        if tab:
            command = Command("plan", f"Plan {tab.lower()}", ("space",))
            open_tab = partial(self.host.open, Screen.STRATEGY, tab, self.table)
            self.draw_rail([(self.rail.safe, Button(command, open_tab, "default"))])
        self.draw_bar(
            canvas, self.drill.heading, self.table.rules.name, [Button(BACK, self.stage.pop)]
        )
