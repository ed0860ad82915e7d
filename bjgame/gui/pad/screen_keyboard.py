"""The keyboard that a pad types on. It lies clear of the field, which shows what is typed."""

from collections.abc import Callable

from pygame import FRect

from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.controls import ARROWS
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.pad_glyphs import Make, draw_glyph, glyph_width
from bjgame.language import lazy

_LAYOUTS = {
    Typing.TEXT: (
        "abcdefghijklm",
        "nopqrstuvwxyz",
        "áàâäæçéèêëíîï",
        "ñóôöœßúùûüÿ'-",
        "1234567890.,:/+%",
    ),
    Typing.NUMBER: ("12345", "67890", "-+.,:"),
    Typing.NOTHING: ("abcdefghijklm", "nopqrstuvwxyz"),
}
# The last row's keys, each named for the button that also presses it.
_ACTIONS = {Typing.TEXT: ("lb", "y", "x", "b"), Typing.NUMBER: ("x", "b"), Typing.NOTHING: ("b",)}
_WORDS = {"lb": lazy("Capitals"), "y": lazy("Space"), "x": lazy("Erase"), "b": lazy("Done")}
_KEY, _GAP, _MARGIN = 44, 5, 12


class ScreenKeyboard:
    """Types text or a number. With `Typing.NOTHING` its letters are keys, to be given to a play."""

    def __init__(self, typing: Typing, field: FRect, give: Callable[[Input], object]) -> None:
        self.typing, self._field, self._give = typing, field, give
        self._rows = [*map(tuple, _LAYOUTS[typing]), _ACTIONS[typing]]
        self._row, self._across = 0, 0.01  # a share of the width, which ↑ and ↓ keep
        self._is_capital = typing is not Typing.NUMBER
        self.is_done = False

    @property
    def _column(self) -> int:
        return int(self._across * len(self._rows[self._row]))

    def take(self, button: str) -> None:
        """Move round the keys, or press one."""
        keys = self._rows[self._row]
        if button in ("left", "right"):
            self._across = ((self._column + ARROWS[button][0]) % len(keys) + 0.5) / len(keys)
        elif button in ARROWS:
            self._row = (self._row + ARROWS[button][1]) % len(self._rows)
        elif button == "a" and keys is self._rows[-1]:
            self.take(keys[self._column])
        elif button == "a":
            self._type(keys[self._column])
        elif button in ("b", "start"):
            self.is_done = True
        elif button not in self._rows[-1]:
            return
        elif button == "x":
            self._give(Input("key", "backspace"))
        elif button == "y":
            self._type(" ")
        else:
            self._is_capital = not self._is_capital

    def _type(self, character: str) -> None:
        if self.typing is Typing.NOTHING:
            self._give(Input("key", character))
        else:
            self._give(Input("text", self._shown(character)))
            self._is_capital = character == " "

    def _shown(self, character: str) -> str:
        return character.upper() if self._is_capital and character != "ß" else character

    def draw(self, canvas: Canvas, make: Make) -> None:
        """Under the field or, without room there, over it."""
        height = len(self._rows) * (_KEY + _GAP) - _GAP + 2 * _MARGIN
        width = 440 if self.typing is Typing.NUMBER else 800
        board = around(self._field.center, width, height)
        board.top = self._field.bottom + _MARGIN
        if board.bottom > canvas.height:
            board.bottom = self._field.top - _MARGIN
        if self.typing is not Typing.NUMBER:
            board.centerx = canvas.width / 2
        board.clamp_ip((0, 0, canvas.width, canvas.height))
        canvas.cover(board)
        canvas.box(board, theme.PANEL, 14, theme.SAGE, 2)
        inside = board.inflate(-2 * _MARGIN, -2 * _MARGIN)
        for row, line in enumerate(rows(inside, *[REST] * len(self._rows), gap=_GAP)):
            keys = self._rows[row]
            for column, place in enumerate(columns(line, *[REST] * len(keys), gap=_GAP)):
                is_chosen = (row, column) == (self._row, self._column)
                canvas.box(place, theme.GOLD if is_chosen else theme.RAISED, 8)
                ink = theme.INK if is_chosen else theme.CREAM
                if keys is self._rows[-1]:
                    _draw_action(canvas, make, keys[column], place, ink)
                else:
                    canvas.text(self._shown(keys[column]), place.center, 24, ink, "bold", "center")


def _draw_action(canvas: Canvas, make: Make, button: str, key: FRect, ink: theme.Colour) -> None:
    words, glyph = columns(key.inflate(-20, -4), REST, glyph_width(button), gap=4)
    canvas.label(_WORDS[button], words, 17, ink, "bold")
    draw_glyph(canvas, make, button, glyph.midright)
