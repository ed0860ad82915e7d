"""The page on which games are added: the player's tables, or listings typed or pasted."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from bjgame.counting.games import MOST_GAMES
from bjgame.gui.host import Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.fields import PASTE, LinesField
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.gui.ui.widgets import Button
from bjgame.language import _, lazy
from bjgame.play.comparison import Comparison
from bjgame.rules import shorthand
from bjgame.rules.option import RuleError
from bjgame.storage.listings import EXAMPLE, Listing, name_of, read_listing
from bjgame.storage.tables import survey_tables

_LISTING = Command("listing", lazy("A listing"))
_ADD = Command("add listings", lazy("Add"), ("enter",))
_DONE = Command("compare", lazy("Compare"), ("enter",))
_LONGEST = 200 * MOST_GAMES
_SHOWN = 56  # of the characters last typed


class _Reading(NamedTuple):
    """A line as it was understood, and what was assumed; or as it was typed, and its fault."""

    listing: Listing | None
    name: str
    note: str


class AddingPage:
    """Calls `done` when the player wants to see the games compared."""

    def __init__(self, sheet: Sheet, comparison: Comparison, done: Callable[[], object]) -> None:
        self._ui, self._comparison, self._done = sheet.ui, comparison, done
        self._folder = sheet.services.folder
        tables = survey_tables(self._folder).playable
        self._tables = [each for each in tables if each.rules.plays_for_chips]
        self._list = ScrollingList("tables", len(self._tables), 10)
        self._read_list = ScrollingList("readings", 0, 6)
        self._field = LinesField("", _LONGEST)
        self._readings: list[_Reading] = []
        self._unread: list[str] = []
        self._fault = ""
        self._ui.focus = _LISTING.id

    @property
    def is_reading(self) -> bool:
        """Whether some lines are left for later frames."""
        return bool(self._unread)

    def handle(self, given: Input) -> bool:
        """Use the wheel, the paging keys or a paste, wherever the focus is."""
        if given.pressed == PASTE:
            self._ui.focus = _LISTING.id
            self._edit(given)
            return True
        by = -given.turn or (given.pressed.startswith("page") and self._list.stride(given.pressed))
        mouse, field = self._ui.mouse, self._ui.all.get(_LISTING.id)
        is_over_tables = mouse and field and mouse[0] < field.rect.left
        is_for_tables = is_over_tables if given.turn else self._ui.focus != _LISTING.id
        (self._list if is_for_tables else self._read_list).scroll(by)
        return bool(by)

    def _edit(self, given: Input) -> None:
        self._field.take(given)
        lines = [line for line in self._field.text.splitlines() if line.strip()]
        self._readings, self._unread, self._fault = [], lines, ""
        if len(lines) > MOST_GAMES:
            words = _("At most {most} tables can be compared, not {number}.")
            self._fault = words.format(most=MOST_GAMES, number=len(lines))
            self._field.text, self._unread = "", []
        self.read_on()

    def read_on(self) -> None:
        """Read one more line: a dozen at once would miss a frame."""
        if self._unread:
            self._readings.append(self._read(self._unread.pop(0)))

    def _read(self, line: str) -> _Reading:
        line = " ".join(line.split())
        try:
            table, listing = read_listing(line, self._folder)
        except RuleError as error:
            return _Reading(None, "".join(filter(str.isprintable, line))[:80], str(error))
        assumed = table.typed_shorthand and shorthand.assumed(table.typed_shorthand)
        return _Reading(listing, name_of(table, listing), assumed)

    def _add(self, listings: list[Listing]) -> bool:
        try:
            self._comparison.add(listings)
        except RuleError as error:
            self._fault = str(error)
            return False
        self._fault = ""
        return True

    def _add_typed(self) -> None:
        """Add the lines that were understood. The others stay, to be put right."""
        if not self._add([each.listing for each in self._readings if each.listing]):
            return
        lines = filter(str.strip, self._field.text.splitlines())
        left = [pair for pair in zip(lines, self._readings, strict=True) if not pair[1].listing]
        self._field.text = "\n".join(line for line, _reading in left)
        self._readings = [reading for _line, reading in left]

    def _toggle(self, listing: Listing) -> None:
        if listing in self._comparison.listings:
            self._comparison.change(self._comparison.listings.index(listing), None)
            self._fault = ""
        else:
            self._add([listing])

    def fill(self, canvas: Canvas, body: FRect) -> None:
        """Draw the page."""
        left, right = columns(body, 320, REST, gap=24)
        self._draw_tables(canvas, left)
        heading, field, read, foot = rows(right, 28, 46, REST, 44, gap=8)
        words = _("Or type a listing, or paste several, one to a line")
        canvas.text(words, heading.midleft, 19, theme.CREAM, "bold", width=heading.width)
        last = (self._field.text.splitlines() or [""])[-1]
        shown = LinesField("".join(filter(str.isprintable, last))[-_SHOWN:], _SHOWN)
        shown.is_selected = False
        self._ui.text_field(field, _LISTING, shown, self._edit)
        self._draw_readings(canvas, read)
        note, button = columns(foot, REST, 200, gap=16)
        listed = _("In the list: {number} of {most}")
        listed = listed.format(number=len(self._comparison.listings), most=MOST_GAMES)
        ink = theme.LOSS if self._fault else theme.MUTED
        canvas.text(self._fault or listed, note.midleft, 17, ink, width=note.width)
        if self._unread or any(each.listing for each in self._readings):
            press = None if self._unread else self._add_typed
            self._ui.button(button, Button(_ADD, press, "default"))
        else:
            done = self._done if self._comparison.listings else None
            self._ui.button(button, Button(_DONE, done, "default"))

    def _draw_tables(self, canvas: Canvas, area: FRect) -> None:
        heading, rest = rows(area, 28, REST, gap=8)
        words = _("Choose among your tables")
        canvas.text(words, heading.midleft, 19, theme.CREAM, "bold", width=heading.width)
        for number, place in self._list.show(self._ui, rest, 5):
            table = self._tables[number]
            listing, name = Listing(table.key), table.rules.title
            is_in = listing in self._comparison.listings
            control = Control(
                Command(f"add {table.key}", name), place, partial(self._toggle, listing)
            )
            self._ui.tile(control, chosen=is_in)
            canvas.label(name, place.inflate(-28, -4), 17, theme.GOLD if is_in else theme.CREAM)

    def _draw_readings(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, theme.RAISED, 10)
        area = area.inflate(-28, -16)
        if not self._readings:
            if self._unread:
                return
            words = _(
                "Write the rules as a listing gives them, with the limits, your spread and the "
                "rounds in an hour if you know them:"
            )
            end = canvas.paragraph(words, area.move(0, 6), 17, theme.MUTED)
            canvas.text(EXAMPLE, (area.left, end + 22), 17, face="bold", width=area.width)
            return
        # Whatever is wrong comes first, so that it is in view.
        readings = sorted(self._readings, key=lambda each: bool(each.listing))
        self._read_list.count = len(readings)
        self._read_list.scroll(0)
        for number, place in self._read_list.show(self._ui, area):
            (listing, name, note), (top, rest) = readings[number], rows(place, 26, REST)
            ink = theme.GOLD if listing else theme.CREAM
            canvas.text(name, top.midleft, 16, ink, "bold", width=top.width)
            canvas.paragraph(note, rest, 14, theme.MUTED if listing else theme.LOSS)
