"""The Strategy screen: its tabs, and keeping and printing the plan."""

import os
import re
import subprocess
import sys
import threading
import webbrowser
import zlib
from contextlib import suppress
from functools import partial
from pathlib import Path

import platformdirs
from pygame import FRect

from bjgame.counting.plan import Plan
from bjgame.counting.printed_card import write_card
from bjgame.gui import commands, routes
from bjgame.gui.host import Host, Sheet
from bjgame.gui.routes import StrategyTab
from bjgame.gui.screens.strategy.bets_tab import BetsTab
from bjgame.gui.screens.strategy.chart_tab import ChartTab
from bjgame.gui.screens.strategy.count_tab import CountTab
from bjgame.gui.screens.strategy.indices_tab import IndicesTab
from bjgame.gui.screens.strategy.tab import Tab
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns
from bjgame.gui.ui.canvas import DENSE, Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button, Tabs
from bjgame.jobs import Task
from bjgame.language import _, lazy
from bjgame.rules.files import BUILT_IN
from bjgame.storage.tables import Table


def print_card(table: Table, plan: Plan | None) -> str:
    """Write a table's card, open it, and say what happened. It is slow, so is for a worker."""
    # A confined browser, such as a snap, cannot read the data folder.
    path = platformdirs.user_documents_path() / "bjgame" / f"{card_name(table)}.html"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_card(path, table.rules, plan, limits=table.states_limits)
    except OSError as error:
        return _("{file} cannot be written: {cause}").format(file=path, cause=error.strerror)
    # A browser in the terminal would keep its caller waiting.
    threading.Thread(target=open_in_browser, args=(path,), daemon=True).start()
    return _("Print it from your browser: {file}").format(file=path)


def card_name(table: Table) -> str:
    """The table's own name; with a checksum of its key, where another table might have it too."""
    name = table.short_name
    is_plainly_own = table.is_own and table.key.endswith(".toml") and name.lower() not in BUILT_IN
    if table.key in BUILT_IN or is_plainly_own:
        return name
    checksum = zlib.crc32(os.fsencode(table.key))
    return re.sub(r'[<>:"/\\|?*]', "-", f"{name[:60]} {checksum:08x}")


def open_in_browser(path: Path) -> None:
    """The built app on Linux sets a library path of its own, which would break other programs."""
    if sys.platform == "linux" and getattr(sys, "frozen", False):
        users = dict(os.environ)
        users.pop("LD_LIBRARY_PATH", None)
        if own := users.pop("LD_LIBRARY_PATH_ORIG", None):
            users["LD_LIBRARY_PATH"] = own
        with suppress(OSError):  # the screen says where the card is
            subprocess.run(["xdg-open", path.as_uri()], env=users, check=False)
    else:
        webbrowser.open(path.as_uri())


_KEEP = Command("keep", lazy("Keep this plan"), ("enter",))
_FORGET = Command("forget", lazy("Forget this plan"))
_PRINT = Command("print", lazy("Print"), ("p",))
# A new tab takes twice as long to draw beside the search for indices, so it is drawn first.
_HEAD_START = 0.05
_TABS = {
    StrategyTab.CHART: lazy("Chart"),
    StrategyTab.COUNT: lazy("Count"),
    StrategyTab.INDICES: lazy("Indices"),
    StrategyTab.BETS: lazy("Bets"),
}
_PLAN_TABS = {
    StrategyTab.COUNT: CountTab,
    StrategyTab.INDICES: IndicesTab,
    StrategyTab.BETS: BetsTab,
}


class Strategy(Sheet):
    """Opens on the chart. Nothing is worked out for a counter until another tab is opened."""

    title = lazy("Strategy")
    most_text_scale = DENSE

    def __init__(self, host: Host, page: StrategyTab, table: Table | None) -> None:
        super().__init__(host)
        self.planner = self.services.count_and_plans.planner
        self.planner.open(table or self.services.sitting.table)
        self._tabs = Tabs("tabs", _TABS, self._open_tab)
        self._printing: Task[str] | None = None
        self._tabs.open(page)

    def _open_tab(self) -> None:
        page, table, sitting = self._tabs.chosen, self.planner.table, self.services.sitting
        self.ui.focus = self._tabs.name if self.ui.focus == self._tabs.name else ""
        self.planner.fault, self._printing = "", None
        if page is StrategyTab.CHART:
            round_ = sitting.round if sitting.in_round and table.key == sitting.table.key else None
            rules, position = (round_.rules, round_.position()) if round_ else (table.rules, None)
            self.tab: Tab = ChartTab(self, rules, position)
            self._work_begins: float | None = None
            self.planner.work_on(is_working=False)
        else:
            self.tab = _PLAN_TABS[page](self, self.planner)
            self._work_begins = self.stage.time + _HEAD_START

    def handle(self, given: Input) -> None:
        across = {"left": -1, "right": 1}.get(given.pressed)
        if given.pressed in commands.SCREENS[routes.Strategy()].keys and not self.wants_letters:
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
            self.planner.work_on(is_working=True)
        if self.planner.advance():
            self.stage.redraw()

    def leave(self) -> None:
        self.planner.work_on(is_working=False)

    def fit(self, canvas: Canvas) -> None:
        self.tab.fit(canvas)

    @property
    def _shows_plan(self) -> bool:
        return self._tabs.chosen in _PLAN_TABS

    def _keep(self) -> None:
        planner = self.planner
        planner.keep()
        if planner.plan.has_bets and planner.table.rules.plays_for_chips:
            self.host.open(routes.Practice(planner.table))

    def _print(self) -> None:
        planner = self.planner
        plan = planner.plan if self._shows_plan and planner.is_ready else planner.kept
        self._printing = self.services.quick.ask(partial(print_card, planner.table, plan))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        tabs, keep, printing = columns(self.toolbar, 6, REST, 220, 124, gap=10)[1:]
        tabs.width = min(tabs.width, 440)
        self._tabs.draw(self.ui, tabs)
        self.tab.fill(canvas, body)
        planner = self.planner
        if self._shows_plan and planner.table.rules.has_count:
            if planner.is_kept:
                self.ui.button(keep, Button(_FORGET, planner.forget, "quiet"))
            else:
                self.ui.button(
                    keep, Button(_KEEP, self._keep if planner.is_ready else None, "default")
                )
        self.ui.button(printing, Button(_PRINT, self._print, "quiet"))
        if self._printing:
            waiting = (
                _("The card could not be made.") if self._printing.failed else _("Making the card…")
            )
            foot = (body.centerx, body.bottom + 34)
            canvas.text(
                self._printing.result or waiting, foot, 16, theme.GOLD, "bold", "center", body.width
            )
