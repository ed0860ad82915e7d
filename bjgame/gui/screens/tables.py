"""The table chooser."""

from functools import partial

from pygame import FRect

from bjgame.gui.host import Host, Screen
from bjgame.gui.parts.sheet import Sheet
from bjgame.gui.parts.table_page import described
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.clipboard import PASTE
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import Paragraph, ScrollingList, TextPage
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button
from bjgame.rules import Rules, shorthand
from bjgame.storage.tables import BrokenFile, Table, built_in, survey_tables
from bjgame.text import table_terms

_SIT = Command("sit", "Sit here", ("enter",))
_EDIT = Command("edit", "Change", ("e",))
_COPY, _REMOVE = Command("copy", "Copy", ("c",)), Command("remove", "Remove", ("delete",))
_NEW = Command("new", "New table", ("n",))
_MAKE = Command("edit", "Make your own", ("e",))


def _shorthand(rules: Rules) -> list[Paragraph]:
    """A casino table in a line. Shorthand has no words for what makes a points table."""
    is_casino = rules.plays_for_chips and rules.has_blackjack
    line = shorthand.write(rules)
    return [Paragraph(line, colour=theme.GOLD)] if is_casino and line != rules.name else []


class Tables(Sheet):
    """Every table, and each broken rule file, with the chosen one described beside the list."""

    title = "Tables"

    def __init__(self, host: Host, news: str = "") -> None:
        super().__init__(host)
        self._news = news
        session = self.services.session
        tables, broken = survey_tables(self.services.folder)
        self._on_file = {table.key for table in tables}
        self._waiting = {each.table.key: each.table for each in session.waiting()}
        # A table whose file is elsewhere, or gone, must stay in reach while a hand waits there.
        by_key = {table.key: table for table in tables}
        for table in (session.table, *self._waiting.values()):
            by_key.setdefault(table.key, table)
        self._entries: list[Table | BrokenFile] = [*by_key.values(), *broken]
        self._list = ScrollingList("tables", len(self._entries), fits=8)
        self._list.choose(list(by_key).index(session.table.key))
        self._page = TextPage("description", 18, takes_focus=True)

    @property
    def _chosen(self) -> Table | BrokenFile:
        return self._entries[self._list.chosen]

    @property
    def _is_own(self) -> bool:
        entry = self._chosen
        return isinstance(entry, Table) and entry.is_own and entry.key in self._on_file

    @property
    def _places(self) -> list[FRect]:
        """The list, then the heading, the description and the buttons beside it."""
        left, right = columns(self.body, 580, REST, gap=30)
        foot = 2 * BUTTON_HEIGHT if self._is_own else BUTTON_HEIGHT
        return [left, *rows(right, 40, REST, foot, gap=10)]

    def handle(self, given: Input) -> None:
        leaves_page = given.pressed == "left" and self.ui.focus == "description"
        if self._page.is_aimed_at(self.ui, given):
            self._page.handle(given)
        elif given.pressed == PASTE:
            self._new()
            self.stage.give(given)
        elif leaves_page or self._list.handle(given):
            self.ui.focus = ""
        else:
            super().handle(given)

    def _new(self) -> None:
        self.host.open(Screen.EDITOR, built_in("vegas"))

    def _click(self, row: int) -> None:
        if row == self._list.chosen and isinstance(self._chosen, Table):
            self.host.sit(self._chosen)
        self._list.choose(row)

    def fit(self, canvas: Canvas) -> None:
        if isinstance(entry := self._chosen, Table):
            paragraphs = [*_shorthand(entry.rules), *described(entry.rules)]
        else:
            paragraphs = [Paragraph(str(entry.path)), Paragraph(entry.cause, colour=theme.LOSS)]
        self._page.fit(canvas, self._places[2], paragraphs)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        listed, heading, _, foot = self._places
        for row, place in self._list.show(self.ui, listed, gap=7):
            command = Command(f"table {row}", f"Table {row}")
            control = Control(command, place, partial(self._click, row), takes_focus=False)
            self.ui.tile(control, chosen=row == self._list.chosen)
            self._draw_row(canvas, place, self._entries[row])
        entry = self._chosen
        name = entry.rules.name if isinstance(entry, Table) else "This file has a fault"
        canvas.text(name, heading.midleft, 26, theme.CREAM, "slab", width=heading.width)
        self._page.draw(self.ui)
        if isinstance(entry, Table):
            self._draw_buttons(foot, entry)
        news, new = columns(self.toolbar, REST, 170, gap=16)
        canvas.text(self._news, news.midleft, 18, theme.GOLD, "bold", width=news.width)
        self.ui.button(new, Button(_NEW, self._new, "quiet"))

    def _draw_buttons(self, foot: FRect, table: Table) -> None:
        sit = Button(_SIT, partial(self.host.sit, table), "default")
        edit = partial(self.host.open, Screen.EDITOR, table)
        if not self._is_own:
            self.ui.row(foot, [sit, Button(_MAKE, edit)])
            return
        upper, lower = rows(foot, REST, BUTTON_HEIGHT, gap=10)
        remove = partial(self.host.open, Screen.REMOVAL, table)
        self.ui.row(lower, [sit, Button(_EDIT, edit)])
        self.ui.row(
            upper, [Button(_COPY, partial(edit, True), "quiet"), Button(_REMOVE, remove, "quiet")]
        )

    def _draw_row(self, canvas: Canvas, place: FRect, entry: Table | BrokenFile) -> None:
        if isinstance(entry, Table):
            rules = entry.rules
            name, edge = rules.name, self.services.edge_words(rules).capitalize()
            detail = f"{table_terms.pack(rules)} · {table_terms.stakes(rules)}".capitalize()
            status = "A hand is waiting" if entry.key in self._waiting else ""
            status = "You are here" if entry.key == self.services.session.table.key else status
        else:
            name, detail, status, edge = entry.path.name, "Cannot be played", "", ""
        lines = rows(place.inflate(-32, -14), REST, REST)
        (first, first_end), (second, second_end) = (columns(line, REST, 165) for line in lines)
        canvas.text(name, first.midleft, 19, theme.CREAM, "slab", width=first.width - 8)
        canvas.text(edge, first_end.midright, 16, align="right", width=first_end.width)
        canvas.text(detail, second.midleft, 15, theme.MUTED, width=second.width - 8)
        canvas.text(status, second_end.midright, 15, theme.GOLD, "bold", "right", second_end.width)
