"""What the chooser offers, tab by tab, and which of it is chosen."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.gui.ui.widgets import Tabs, stepped
from bjgame.language import _, lazy
from bjgame.play.rooms import Room, points_rooms, rooms
from bjgame.play.sitting import Sitting
from bjgame.rules.files import BUILT_IN
from bjgame.storage.own_files import BrokenFile
from bjgame.storage.tables import Table, survey_tables

Entry = Table | BrokenFile
_ROWS_IN_VIEW = 8


class Tab(StrEnum):
    """The chooser's tabs. No table has one of these as its key."""

    CASINO = "casino tab"
    POINTS = "points tab"
    TOURNAMENT = "tournament tab"
    OWN = "own tab"


_LABELS = {
    Tab.CASINO: lazy("Casino"),
    Tab.POINTS: lazy("For points"),
    Tab.TOURNAMENT: lazy("Tournament"),
    Tab.OWN: lazy("Your own"),
}


class Shelf(NamedTuple):
    """Tables that are listed together: those of a room, or all that a tab without rooms has."""

    tab: Tab
    room: Room | None
    entries: Sequence[Entry]
    rows: ScrollingList


def _shelf(tab: Tab, room: Room | None, entries: Sequence[Entry]) -> Shelf:
    fits = len(entries) if room else _ROWS_IN_VIEW
    return Shelf(tab, room, entries, ScrollingList("tables", len(entries), fits))


class TableOffer:
    """Every table, and each broken rule file. One `shelf` is open, and has its `chosen` entry."""

    def __init__(self, sitting: Sitting, folder: Path) -> None:
        tables, broken = survey_tables(folder)
        self._here = sitting.table.key
        self._on_file = {table.key for table in tables}
        self._waiting = {each.table.key: each.table for each in sitting.waiting()}
        # A table whose file is elsewhere, or gone, must stay in reach while a hand waits there.
        by_key = {table.key: table for table in tables}
        for table in (sitting.table, *self._waiting.values()):
            by_key.setdefault(table.key, table)
        own = [table for key, table in by_key.items() if key not in BUILT_IN]
        self.shelves = [
            *(
                _shelf(tab, room, [by_key[key] for key in room.tables])
                for tab, its_rooms in ((Tab.CASINO, rooms()), (Tab.POINTS, points_rooms()))
                for room in its_rooms
            ),
            _shelf(Tab.TOURNAMENT, None, []),
            _shelf(Tab.OWN, None, [*own, *broken]),
        ]
        self.shelf = self.shelves[0]
        self.tabs = Tabs("kinds", _LABELS, lambda: self.go_to(self.tabs.chosen))
        self.go_to(self._here)

    @property
    def chosen(self) -> Entry | None:
        """The entry that is described, unless the shelf is empty."""
        return self.shelf.entries[self.shelf.rows.chosen] if self.shelf.entries else None

    def open(self, shelf: Shelf) -> None:
        """Open a shelf, and its tab."""
        self.shelf, self.tabs.chosen = shelf, shelf.tab

    def step(self, step: int) -> None:
        """Open the next shelf (+1) or the one before (-1), round and round through the tabs."""
        self.open(stepped(self.shelves, self.shelf, step))

    def go_to(self, place: str) -> None:
        """Choose the table with this key, or open the tab with this name."""
        for shelf in reversed(self.shelves):
            keys = [entry.key for entry in shelf.entries if isinstance(entry, Table)]
            if place in keys:
                shelf.rows.choose(keys.index(place))
            if place in (shelf.tab, *keys):
                self.open(shelf)
                if self._here in keys:
                    return

    def can_change(self, table: Table) -> bool:
        """Whether a table is a file of the player's, and is still there."""
        return table.is_own and table.key in self._on_file

    def status(self, *keys: str) -> str:
        """What the player has at any of these tables, in words."""
        if self._here in keys:
            return _("You are here")
        return _("A hand is waiting") if self._waiting.keys() & keys else ""
