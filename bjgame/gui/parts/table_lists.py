"""The chooser's row of rooms and its list of tables."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from bjgame.gui.parts import room_terms
from bjgame.gui.parts.room_cards import draw_room_card
from bjgame.gui.parts.sheet import Sheet
from bjgame.gui.parts.table_offer import Entry, TableOffer
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.rules import Rules
from bjgame.storage.tables import Table, built_in
from bjgame.text import table_terms


class TableLists:
    """A click chooses, and a click on the chosen table sits there."""

    def __init__(self, sheet: Sheet, offer: TableOffer, sit: Callable[[Table], object]) -> None:
        self._ui, self._canvas, self._services = sheet.ui, sheet.ui.canvas, sheet.services
        self._offer, self._sit = offer, sit

    def draw_rooms(self, area: FRect) -> None:
        """A card for each room of the open tab."""
        offer = self._offer
        shown = [
            (each, each.room) for each in offer.shelves if each.room and each.tab is offer.shelf.tab
        ]
        places = columns(area, *[REST] * len(shown), gap=12)
        for (shelf, room), place in zip(shown, places, strict=True):
            edges = [self._services.edge(built_in(key).rules) for key in room.tables]
            lines = [
                room_terms.stakes_and_edge(room, edges),
                room_terms.attraction(room),
                offer.status(*room.tables) or room_terms.suits(room),
            ]
            command = Command(f"room {room.tables[0]}", room.name)
            control = Control(command, place, partial(offer.open, shelf), takes_focus=False)
            draw_room_card(self._ui, control, room, lines, chosen=shelf is offer.shelf)

    def draw_tables(self, area: FRect) -> None:
        """A row for each table of the open shelf that is in view."""
        shelf = self._offer.shelf
        for row, place in shelf.rows.show(self._ui, area, gap=7):
            command, entry = Command(f"table {row}", f"Table {row}"), shelf.entries[row]
            control = Control(command, place, partial(self._click, row), takes_focus=False)
            self._ui.tile(control, chosen=row == shelf.rows.chosen)
            if shelf.room and isinstance(entry, Table):
                self._draw_line(place.inflate(-32, 0), entry)
            else:
                self._draw_two_lines(place.inflate(-32, -12), entry)

    def _click(self, row: int) -> None:
        listed, entry = self._offer.shelf.rows, self._offer.chosen
        if row == listed.chosen and isinstance(entry, Table):
            self._sit(entry)
        listed.choose(row)

    def _edge(self, rules: Rules) -> str:
        edge = self._services.edge(rules)
        return "" if edge is None else f"edge {edge:.2%}"

    def _draw_line(self, place: FRect, table: Table) -> None:
        canvas, status = self._canvas, self._offer.status(table.key)
        name, detail, edge = columns(place, 172, REST, 100, gap=8)
        canvas.text(table.rules.name, name.midleft, 19, face="bold", width=name.width)
        words, ink = (
            status or room_terms.difference(table.key),
            theme.GOLD if status else theme.MUTED,
        )
        canvas.text(words, detail.midleft, 16, ink, width=detail.width)
        canvas.text(self._edge(table.rules), edge.midright, 16, align="right", width=edge.width)

    def _draw_two_lines(self, place: FRect, entry: Entry) -> None:
        if isinstance(entry, Table):
            rules, status = entry.rules, self._offer.status(entry.key)
            name, edge = rules.name, self._services.edge_words(rules).capitalize()
            detail = f"{table_terms.pack(rules)} · {table_terms.stakes(rules)}".capitalize()
        else:
            name, detail, status, edge = entry.path.name, "Cannot be played", "", ""
        canvas, lines = self._canvas, rows(place, REST, REST)
        (first, first_end), (second, second_end) = (columns(line, REST, 165) for line in lines)
        canvas.text(name, first.midleft, 19, theme.CREAM, "slab", width=first.width - 8)
        canvas.text(edge, first_end.midright, 16, align="right", width=first_end.width)
        canvas.text(detail, second.midleft, 15, theme.MUTED, width=second.width - 8)
        canvas.text(status, second_end.midright, 15, theme.GOLD, "bold", "right", second_end.width)
