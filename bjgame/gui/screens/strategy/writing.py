"""A line on which something is typed or pasted, and read as it grows."""

from collections.abc import Callable
from typing import Generic, TypeVar

from pygame import FRect

from bjgame.gui.ui.boxes import REST, columns
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.fields import PASTE, LinesField, TextField
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button, Widgets
from bjgame.language import lazy

T = TypeVar("T")
_MARGINS, _MOST_SHOWN = 60, 60


class Writing(Generic[T]):
    """What was `understood`, or else the `fault`: the `ValueError` that `read` raised.

    Nothing is used until the player says so, and then the line is cleared.
    """

    def __init__(
        self, command: Command, longest: int, read: Callable[[str], T], use: Callable[[T], bool]
    ) -> None:
        self.command, self._field = command, LinesField("", longest)
        self._read, self._use = read, use
        self.understood: T | None = None
        self.fault = ""

    def handle(self, ui: Widgets, given: Input) -> bool:
        """Take a paste that no other field wants; and on the line, Enter to use, Esc to clear."""
        if given.pressed == PASTE and not (ui.focused and ui.focused.edit):
            self.paste(ui)
            return True
        if ui.focus != self.command.id or not self._field.text:
            return False
        if action := {"enter": self.use, "escape": self.clear}.get(given.pressed):
            action()
        return bool(action)

    def paste(self, ui: Widgets) -> None:
        """Put what was copied in place of what is there."""
        ui.focus, self._field.is_selected = self.command.id, True
        self._edit(Input("key", PASTE))

    def use(self) -> None:
        """Use what was understood, if anything was."""
        self.read_again()
        if self.understood is not None and self._use(self.understood):
            self.clear()

    def clear(self) -> None:
        """Empty the line."""
        self._field.set("")
        self.read_again()

    def read_again(self) -> None:
        """Read the line as things now stand."""
        self.understood, self.fault = None, ""
        try:
            self.understood = self._read(self._field.text) if self._field.text.strip() else None
        except ValueError as error:
            self.fault = str(error)

    def _edit(self, given: Input) -> None:
        self._field.take(given)
        if given.key == ";" and self._field.text.endswith(";"):
            # The line shows a break as a semicolon, and Enter is taken.
            self._field.text = self._field.text[:-1] + "\n"
        self.read_again()

    def draw_line(self, ui: Widgets, area: FRect) -> None:
        """The line itself: of a long one the end, which is where the typing is."""
        measure, text = ui.canvas.measure, self._field.text.replace("\n", "; ")
        room, end = area.width - measure(self.command.label, 17) - _MARGINS, text[-_MOST_SHOWN:]
        if (width := measure(end, 17, "bold")) > room:
            end = end[-int(len(end) * room / width) :]
        shown = text if end == text else f"…{end[2:]}"
        field = TextField(shown, len(shown), is_selected=self._field.is_selected)
        ui.text_field(area, self.command, field, self._edit)

    def draw_buttons(self, ui: Widgets, area: FRect) -> None:
        """Paste, for a player with only a mouse; Clear; and Use."""
        paste, clear, use = columns(area, REST, REST, REST, gap=8)
        ui.button(paste, Button(_PASTE, lambda: self.paste(ui), "quiet"))
        ui.button(clear, Button(_CLEAR, self.clear if self._field.text else None, "quiet"))
        ui.button(use, Button(_USE, None if self.understood is None else self.use, "best"))


_PASTE, _CLEAR = Command("paste", lazy("Paste")), Command("clear", lazy("Clear"))
_USE = Command("use", lazy("Use"))
