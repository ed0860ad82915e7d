"""The Strategy screen: its tabs, and keeping and printing the plan."""

from enum import StrEnum
from functools import partial

from pygame import FRect

from bjgame.gui import commands, routes
from bjgame.gui.host import Host
from bjgame.gui.screens.strategy.bets_tab import BetsTab
from bjgame.gui.screens.strategy.chart_tab import ChartTab
from bjgame.gui.screens.strategy.count_tab import CountTab
from bjgame.gui.screens.strategy.indices_tab import IndicesTab
from bjgame.gui.screens.strategy.printing import print_card
from bjgame.gui.screens.strategy.tab import Tab
from bjgame.gui.sheet import Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button, Tabs
from bjgame.jobs import Task
from bjgame.storage.tables import Table

_KEEP = Command("keep", "Keep this plan", ("enter",))
_FORGET = Command("forget", "Forget this plan")
_PRINT = Command("print", "Print", ("p",))
# A new tab takes twice as long to draw beside the search for indices, so it is drawn first.
_HEAD_START = 0.05


class Page(StrEnum):
    """The tabs, in order."""

    CHART = "Chart"
    COUNT = "Count"
    INDICES = "Indices"
    BETS = "Bets"


class Strategy(Sheet):
    """Opens on the chart. Nothing is worked out for a counter until another tab is opened."""

    title = "Strategy"

    def __init__(self, host: Host, page: str = Page.CHART, table: Table | None = None) -> None:
        super().__init__(host)
        session = self.services.session
        self.study = self.services.counter.study
        self.study.move_to(table or Table(session.table.key, session.rules))
        self._tabs = Tabs("tabs", list(Page), self._open_tab)
        self._printing: Task[str] | None = None
        self._tabs.open(Page(page))

    def _open_tab(self) -> None:
        page, table, session = self._tabs.chosen, self.study.table, self.services.session
        self.ui.focus = self._tabs.name if self.ui.focus == self._tabs.name else ""
        self.study.fault, self._printing = "", None
        if page is Page.CHART:
            round_ = session.round if session.in_round and table.key == session.table.key else None
            self.tab: Tab = ChartTab(self, table.rules, round_.position() if round_ else None)
        else:
            made = {Page.COUNT: CountTab, Page.INDICES: IndicesTab, Page.BETS: BetsTab}[page]
            self.tab = made(self, self.study)
        self._work_begins = None if page is Page.CHART else self.stage.time + _HEAD_START
        if page is Page.CHART:
            self.study.work_on(is_working=False)

    def handle(self, given: Input) -> None:
        across = {"left": -1, "right": 1}.get(given.pressed)
        if given.pressed in commands.SCREENS[routes.Strategy()].keys:
            self.stage.pop()
        elif across and not self.ui.focused:
            self._tabs.step(across)
        elif not self.tab.handle(given):
            super().handle(given)

    @property
    def is_moving(self) -> bool:
        return self.tab.is_unfinished

    def update(self, step: float) -> None:
        if self._work_begins is not None and self.stage.time >= self._work_begins:
            self._work_begins = None
            self.study.work_on(is_working=True)
        if self.study.advance():
            self.stage.redraw()

    def leave(self) -> None:
        self.study.work_on(is_working=False)

    def fit(self, canvas: Canvas) -> None:
        self.tab.fit(canvas)

    def _print(self) -> None:
        study = self.study
        plan = study.plan if self._tabs.chosen is not Page.CHART and study.is_ready else study.kept
        self._printing = self.services.quick.ask(partial(print_card, study.table, plan))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        _, tabs, _, keep, printing = columns(self.toolbar, 6, 400, REST, 220, 124, gap=10)
        self._tabs.draw(self.ui, tabs)
        self.tab.fill(canvas, body)
        study = self.study
        if self._tabs.chosen is not Page.CHART and study.table.rules.has_count:
            if study.is_kept:
                self.ui.button(keep, Button(_FORGET, study.forget, "quiet"))
            else:
                self.ui.button(
                    keep, Button(_KEEP, study.keep if study.is_ready else None, "default")
                )
        self.ui.button(printing, Button(_PRINT, self._print, "quiet"))
        if self._printing:
            waiting = "The card could not be made." if self._printing.failed else "Making the card…"
            foot = (body.centerx, body.bottom + 34)
            canvas.text(
                self._printing.result or waiting, foot, 16, theme.GOLD, "bold", "center", body.width
            )
