"""Choosing a spreadsheet to import, and a plan for the visits that have none."""

from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

import platformdirs
from pygame import FRect

from bjgame.casino_log import csv_files
from bjgame.casino_log.cells import AmbiguousDateError, DateOrder
from bjgame.gui.host import Host
from bjgame.gui.listed_rows import draw_row
from bjgame.gui.screens.casino_log.changing import Changing, Outcome
from bjgame.gui.screens.casino_log.forms import date_buttons
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, Button
from bjgame.language import Words, _, lazy
from bjgame.play import casino_log


class _Chooser(Changing):
    """A list of `offers`, each a name and a remark, of which one is acted on."""

    size = (900, 600)
    command: Command
    opening: Words
    when_empty: tuple[Words, Words]

    def offer(self, offers: list[tuple[str, str]]) -> None:
        self._offers, self._list = offers, ScrollingList("offer", len(offers), 4)

    def outcome(self, row: int) -> Outcome:
        raise NotImplementedError

    def handle(self, given: Input) -> None:
        chosen = self._list.chosen
        if not self.is_working and self._list.handle(given):
            self.ui.focus = ""
        else:
            super().handle(given)
        if self._list.chosen != chosen:
            self.fault = None

    def fill(self, canvas: Canvas, body: FRect) -> None:
        opening, listed, foot = rows(body, 78, REST, BUTTON_HEIGHT, gap=GAP)
        words = _("Working it out…") if self.is_working else str(self.fault or self.opening)
        ink = theme.LOSS if self.fault else theme.CREAM
        if isinstance(self.fault, AmbiguousDateError):
            question = _("Which is it? The file’s other dates will be read the same way.")
            words, ink = f"{words} {question}", theme.GOLD
        canvas.paragraph(words, opening, 19, ink)
        for row, rect in self._list.show(self.ui, listed, gap=8):
            draw_row(self.ui, rect, self._list, row, *self._offers[row])
        if not self._offers:
            self.explain(canvas, listed, *self.when_empty)
        self.draw_foot(foot)

    def draw_foot(self, foot: FRect) -> None:
        press = partial(self.begin, partial(self.outcome, self._list.chosen))
        button = Button(self.command, press if self._offers else None, "default")
        self.ui.button(around(foot.center, 260, foot.height), button)


def _spreadsheets() -> list[Path]:
    """CSV files in the places where people put files, newest first."""
    documents = platformdirs.user_documents_path()
    places = [documents / "bjgame", documents]
    places += [platformdirs.user_downloads_path(), platformdirs.user_desktop_path()]
    changed = {}
    for path in (path for place in places for path in place.glob("*.[cCtT][sS][vV]")):
        with suppress(OSError):
            changed[path] = path.stat().st_mtime
    return sorted(changed, key=lambda path: -changed[path])


class VisitImport(_Chooser):
    """The spreadsheets that can be found."""

    title = lazy("Import visits")
    command = Command("import", lazy("Import"), ("space",))
    opening = lazy(
        "Save your spreadsheet as CSV in Documents, in Downloads or on the desktop. It needs the"
        " columns date, hours and result, and may have table and note. No visit is added twice."
    )
    when_empty = (lazy("No CSV files found"), lazy("Save one there, and open this again."))

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._paths = _spreadsheets()
        self.offer([(path.name, str(path.parent)) for path in self._paths])

    def outcome(self, row: int, order: DateOrder | None = None) -> Outcome:
        sheet = csv_files.read_visits(self._paths[row], order)
        return casino_log.imported(self.logged, sheet, self.plans)

    def _answer(self, doubt: AmbiguousDateError, day: date) -> None:
        order = next(order for order, reading in doubt.readings.items() if reading == day)
        self.begin(partial(self.outcome, self._list.chosen, order))

    def draw_foot(self, foot: FRect) -> None:
        if isinstance(doubt := self.fault, AmbiguousDateError):
            self.ui.row(foot.inflate(-200, 0), date_buttons(doubt, partial(self._answer, doubt)))
        else:
            super().draw_foot(foot)


class PlanAttachment(_Chooser):
    """The tables that have a plan."""

    title = lazy("Attach a plan")
    command = Command("attach", lazy("Attach"), ("space",))
    opening = lazy(
        "A visit with no plan is left out of what was expected. Give those visits a plan that you"
        " keep today. The others keep their own."
    )
    when_empty = (lazy("You keep no plan yet"), lazy("Make one under Strategy, on the Bets tab."))

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        planned = list(filter(self.plans.has_plan, self.plans.tables))
        self._tables = [None, *planned]
        own = (_("Each visit’s own table"), _("A visit stays as it is if its table has no plan."))
        remark = _("For every visit whose own table has no plan.")
        self.offer([own, *((table.rules.title, remark) for table in planned)] if planned else [])

    def outcome(self, row: int) -> Outcome:
        return casino_log.attached(self.logged, self.plans, self._tables[row])
