"""The table chooser."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from bjgame.gui.screens.editor import Editor
from bjgame.gui.screens.help import draw_lines
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.scene import Input, Panel
from bjgame.gui.ui.widgets import Button
from bjgame.storage.tables import Table, list_tables
from bjgame.text import table_terms

if TYPE_CHECKING:
    from bjgame.gui.app import App

_PAGE, _ROW = 8, 65


class Tables(Panel):
    """Every table, and each broken rule file, with the chosen one described beside the list."""

    title = "Tables"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        session = self.services.session
        tables, faults = list_tables(self.services.folder)
        self._waiting = {each.table.key: each.table for each in session.waiting()}
        # A table whose file is elsewhere, or gone, must stay in reach while a hand waits there.
        by_key = {table.key: table for table in tables}
        for table in (session.table, *self._waiting.values()):
            by_key.setdefault(table.key, table)
        self._entries: list[Table | str] = [*by_key.values(), *faults]
        self._first = 0
        self._choose(list(by_key).index(session.table.key))

    def handle(self, given: Input) -> None:
        if step := {"up": -1, "down": 1}.get(given.key, -given.turn):
            self.ui.focus = ""
            self._choose(self._chosen + step)
        else:
            super().handle(given)

    def _choose(self, place: int) -> None:
        self._chosen = max(0, min(place, len(self._entries) - 1))
        self._first = max(self._chosen + 1 - _PAGE, min(self._first, self._chosen))

    def _click(self, place: int) -> None:
        entry = self._entries[place]
        if place == self._chosen and isinstance(entry, Table):
            self.app.sit(entry)
        self._choose(place)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        first = self._first
        for place in range(first, min(first + _PAGE, len(self._entries))):
            rect = FRect(body.left, body.top + (place - first) * _ROW, 560, _ROW - 7)
            row = Control(f"Table {place}", rect, partial(self._click, place), takes_focus=False)
            self.ui.tile(row, chosen=place == self._chosen)
            self._draw_row(canvas, rect, self._entries[place])
        side = FRect(body.left + 600, body.top, body.width - 600, body.height)
        self._draw_chosen(canvas, side, self._entries[self._chosen])
        if len(self._entries) > _PAGE:
            y, shown = body.bottom - 22, f"{first + 1} to {first + _PAGE} of {len(self._entries)}"
            canvas.text(shown, (body.left + 280, y), 16, theme.MUTED, align="center")
            for name, x, place in (("Up", 0, first - 1), ("Down", 420, first + _PAGE)):
                go = partial(self._choose, place) if 0 <= place < len(self._entries) else None
                self.ui.button(FRect(body.left + x, y - 20, 140, 40), Button(name, go, "", "quiet"))

    def _draw_row(self, canvas: Canvas, rect: FRect, entry: Table | str) -> None:
        if isinstance(entry, Table):
            rules = entry.rules
            name, detail = (
                rules.name,
                f"{table_terms.pack(rules)} · {table_terms.stakes(rules)}".capitalize(),
            )
            status = "You are here" if entry.key == self.services.session.table.key else ""
            status = status or ("A hand is waiting" if entry.key in self._waiting else "")
            edge = self.services.edge_words(rules).capitalize()
        else:
            name, detail, status, edge = Path(entry.split(": ")[0]).name, "Cannot be played", "", ""
        left, right = rect.left + 16, rect.right - 16
        canvas.text(name, (left, rect.top + 19), 19, theme.CREAM, "slab", width=360)
        canvas.text(detail, (left, rect.top + 42), 15, theme.MUTED, width=360)
        canvas.text(edge, (right, rect.top + 19), 16, align="right", width=160)
        canvas.text(status, (right, rect.top + 42), 15, theme.GOLD, "bold", "right", 160)

    def _draw_chosen(self, canvas: Canvas, side: FRect, entry: Table | str) -> None:
        text = FRect(side.left, side.top + 48, side.width, side.height - 116)
        heading = entry.rules.name if isinstance(entry, Table) else "This file has a fault"
        canvas.text(heading, (side.left, side.top + 19), 26, theme.CREAM, "slab", width=side.width)
        if not isinstance(entry, Table):
            canvas.paragraph(entry, text, 18, theme.LOSS)
            return
        draw_lines(canvas, (table_terms.description(entry.rules), text))
        edit = "Edit" if entry.is_own else "Make your own"
        buttons = [
            Button("Sit here", partial(self.app.sit, entry), "enter", "default"),
            Button(edit, lambda: self.app.push(Editor(self.app, entry)), "e"),
        ]
        self.ui.row(buttons, (side.centerx, side.bottom - 28), (side.width / 2 - 6, 52))
