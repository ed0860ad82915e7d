"""One tab of the Strategy screen."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pygame import FRect

from bjgame.gui.host import Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.fields import AmountField
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Choice
from bjgame.language import Words, _
from bjgame.play.planner import Planner
from bjgame.rules.amounts import why_unclear

T = TypeVar("T")


class Tab:
    """Fills the body of a sheet, with that sheet's widgets."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.ui, self.services = sheet, sheet.ui, sheet.services

    @property
    def is_unfinished(self) -> bool:
        """Whether some of the tab has been left for the next frame to draw."""
        return False

    def handle(self, given: Input) -> bool:
        """Use an input before the sheet's controls get it, and say whether it was used."""
        return False

    def fit(self, canvas: Canvas) -> None:
        """As a scene's."""

    def fill(self, canvas: Canvas, body: FRect) -> None:
        """Draw the tab."""
        raise NotImplementedError

    def lead_with(self, canvas: Canvas, body: FRect, sentence: Words, detail: Words) -> FRect:
        """Draw the plain sentence that a tab opens with. Returns the room that is left."""
        first, second, rest = _lead_lines(body)
        canvas.text(sentence, first.midleft, 23, face="bold", width=first.width)
        canvas.text(detail, second.midleft, 17, theme.MUTED, width=second.width)
        return rest


class PlanTab(Tab):
    """A tab that changes the plan, in which numbers can be typed."""

    def __init__(self, sheet: Sheet, planner: Planner) -> None:
        super().__init__(sheet)
        self.planner = planner
        # The control that is being typed into, and what has been typed.
        self._typed: tuple[str, AmountField] | None = None

    def handle(self, given: Input) -> bool:
        if self._typed and (self._typed[0] != self.ui.focus or not self._typed[1].wants(given)):
            # A digit's key arrives before its character, and must not end the number.
            is_typing_on = self._typed[0] == self.ui.focus and len(given.key) == 1
            self._typed = self._typed if is_typing_on else None
        return False

    def number(
        self,
        command: Command,
        shown: str,
        adjust: Callable[[int], object],
        apply: Callable[[int], object],
    ) -> Choice:
        """A whole number that is stepped, or typed and applied as it grows."""
        return self.figure(command, shown, adjust, apply, lambda field: field.integer)

    def figure(
        self,
        command: Command,
        shown: str,
        adjust: Callable[[int], object],
        apply: Callable[[T], object],
        read: Callable[[AmountField], T | None],
    ) -> Choice:
        """The same for any figure that can be `read` from what is typed."""
        is_typed = self._typed and self._typed[0] == command.id == self.ui.focus
        if self._typed and is_typed and (self.planner.fault or read(self._typed[1]) is None):
            shown = self._typed[1].text
        return Choice(command, shown, adjust, partial(self._type, command.id, apply, read))

    def _type(
        self,
        name: str,
        apply: Callable[[T], object],
        read: Callable[[AmountField], T | None],
        given: Input,
    ) -> None:
        field = self._typed[1] if self._typed else AmountField()
        if not field.wants(given):
            return
        field.take(given)  # which may refuse a paste, and then nothing is being typed
        self._typed = name, field
        if (value := read(field)) is not None:
            apply(value)
        elif field.text.strip("+-$€£"):
            self.planner.fault = why_unclear(field.text) or _("Type a whole number.")
        else:
            self.planner.fault = ""

    def lead_with(self, canvas: Canvas, body: FRect, sentence: Words, detail: Words) -> FRect:
        """A fault takes the place of the detail."""
        rest = super().lead_with(canvas, body, sentence, "" if self.planner.fault else detail)
        line = _lead_lines(body)[1]
        canvas.text(self.planner.fault, line.midleft, 17, theme.LOSS, "bold", width=line.width)
        return rest


def _lead_lines(body: FRect) -> tuple[FRect, FRect, FRect]:
    lines = rows(body.inflate(0, 8).move(0, -4), 32, 26, 8, REST)
    return lines[0], lines[1], lines[3]
