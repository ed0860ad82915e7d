"""The editor's line of shorthand, which can be typed or pasted."""

from collections.abc import Callable

from pygame import FRect

from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.clipboard import copied_line
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.fields import TextField
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button, Widgets
from bjgame.rules import shorthand
from bjgame.rules.draft import Draft
from bjgame.rules.option import RuleError

SHORTHAND, _PASTE = Command("shorthand", "Shorthand"), Command("paste", "Paste")
_HINT = f"Type or paste a casino’s rules, such as {shorthand.EXAMPLE}, or choose below."
_LONGEST = 200


class ShorthandLine:
    """Shows the draft's shorthand, and changes the draft as words are typed.

    While the words have a `fault`, the draft is as it was before they were typed.
    """

    def __init__(self, draft: Draft, on_change: Callable[[str], object]) -> None:
        self._draft, self._on_change = draft, on_change
        self._field = TextField("", _LONGEST)
        self._before = dict(draft.values)
        self.is_typed, self.fault = False, ""
        self.show_draft()

    def show_draft(self) -> None:
        """Drop what was typed, for the shorthand of the table as it is."""
        rules = self._draft.game
        self._field.set(shorthand.write(rules) if rules else "")
        self.is_typed, self.fault = False, ""

    def leave(self) -> None:
        """The focus is elsewhere. Words with a fault stay, to be put right."""
        if not self.fault and not self._field.is_selected:
            self.show_draft()

    def add_to_it(self) -> None:
        """Let what is typed next go after the text, and not in its place."""
        self._field.is_selected = False

    def paste(self) -> None:
        """Put the clipboard's text in place of the line."""
        text = copied_line()
        if not text:
            self._on_change("There is no text to paste. Copy the rules first.")
            return
        self._field.set(text[:_LONGEST])
        self._read()

    def _type(self, given: Input) -> None:
        if given.kind == "text" and given.key in (" ", ","):
            self.add_to_it()
        self._field.take(given)
        self._read()

    def _read(self) -> None:
        draft, news = self._draft, ""
        if not self.is_typed:
            self.is_typed, self._before = True, dict(draft.values)
        draft.values |= {**self._before, "name": draft.values["name"]}
        try:
            news = draft.take_shorthand(self._field.text) if self._field.text.strip() else ""
            self.fault = ""
        except RuleError as error:
            self.fault = str(error)
        self._on_change(news)

    def draw(self, ui: Widgets, area: FRect) -> None:
        """The field and Paste, and under them a hint, the fault, or all that was understood."""
        line, under = rows(area, 42, REST, gap=8)
        field, button = columns(line, REST, 100, gap=10)
        ui.text_field(field, SHORTHAND, self._field, self._type)
        ui.button(button, Button(_PASTE, self.paste, "quiet"))
        words, colour = _HINT, theme.MUTED
        if self.fault:
            words, colour = self.fault[0].upper() + self.fault[1:], theme.LOSS
        elif self.is_typed and self._field.text.strip() and (rules := self._draft.game):
            words, colour = f"Understood: {shorthand.write(rules)}", theme.GAIN
        ui.canvas.text(words, under.move(4, 0).midleft, 16, colour, width=under.width - 4)
