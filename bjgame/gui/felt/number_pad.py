"""A number given as an answer: typed, stepped with the arrows, or clicked on a row of keys."""

from fractions import Fraction
from functools import partial

from pygame import FRect

from bjgame.counting.systems import CountSystem
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control, Press
from bjgame.gui.ui.fields import NumberField
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Widgets
from bjgame.language import _, lazy, separators

SIZE = (720, 128)  # the area that suits it
ANSWER = Command("answer", lazy("Answer"), ("enter",))
_LONGEST, _LARGEST = 6, 999


class CountAnswer:
    """Starts empty, so that no answer is ever given by default.

    Its scene has `Typing.NUMBER`, offers it each input by `take`, and draws the `ANSWER` button,
    dimmed while `value` is None. `step` is the finest part of a number that it has a key for.
    """

    def __init__(self, step: Fraction = Fraction(1), *, is_signed: bool = True) -> None:
        self._step, self._is_signed = step, is_signed
        self._digits, self._sign = NumberField(), ""

    @classmethod
    def for_count(cls, system: CountSystem) -> "CountAnswer":
        """For a running count, with a key for halves if the system has them."""
        return cls(system.step)

    @property
    def value(self) -> Fraction | None:
        """The number so far; None while it is not one."""
        size = self._digits.signed
        return None if size is None else Fraction(str(size)) * (-1 if self._sign == "−" else 1)

    def clear(self) -> None:
        """Be empty again."""
        self._digits.set("")
        self._sign = ""

    def take(self, given: Input) -> bool:
        """Use an input if it types, rubs out or steps, and say whether it did."""
        if turn := {"right": 1, "left": -1}.get(given.pressed, given.step):
            self._nudge(turn)
        elif given.pressed == "backspace":
            self._rub_out()
        elif given.pressed == "delete":
            self.clear()
        elif given.kind == "text":
            self._type(given.key)
        else:
            return given.pressed.isdigit()  # it arrives as text too, and is no shortcut meanwhile
        return True

    def _type(self, characters: str) -> None:
        for character in characters:
            typed = NumberField()
            typed.take(Input("text", character))
            read, so_far = typed.text.replace(",", "."), self._digits.text
            if read in ("-", "+"):
                # A sign may come before the digits or after them.
                self._sign = read.replace("-", "−") if self._is_signed else ""
            elif len(so_far) < _LONGEST and not (read == "." and "." in so_far):
                self._digits.set(so_far + read)

    def _rub_out(self) -> None:
        if not self._digits.text:
            self._sign = ""
        self._digits.set(self._digits.text[:-1])

    def _turn_sign(self) -> None:
        self._sign = "" if self._sign == "−" else "−"

    def _set_part(self, part: str) -> None:
        self._digits.set((self._digits.text.partition(".")[0][:3] or "0") + part)

    def _nudge(self, turn: int) -> None:
        least = Fraction(-_LARGEST if self._is_signed else 0)
        stepped = ((self.value or 0) // self._step + turn) * self._step
        value = max(least, min(Fraction(_LARGEST), stepped))
        self._sign = "−" if value < 0 else ""
        self._digits.set(f"{float(abs(value)):g}")

    def draw(self, ui: Widgets, area: FRect, label: str) -> None:
        """A panel with the label and the number so far, over the keys."""
        canvas = ui.canvas
        canvas.box(area, theme.PANEL, 14, theme.LINE)
        head, pad = rows(area.inflate(-24, -24), REST, REST, gap=8)
        name, box, hint = columns(head, REST, 168, REST, gap=16)
        canvas.text(label, name.midright, 20, theme.CREAM, "bold", "right", name.width)
        canvas.box(box, theme.RAISED, 8, theme.GOLD, 2)
        point = separators()[1]
        shown = self._sign + self._digits.text.replace(".", point)
        ink = theme.GOLD if shown else theme.MUTED
        canvas.text(shown or "?", box.center, 30, ink, "slab", "center", box.width - 12)
        how = _("Use ↑ ↓ to count") if ui.pad else _("Type it, or click the keys")
        canvas.label(how, hint, 15, theme.MUTED)
        parts = [f"{float(self._step * n):g}"[1:] for n in range(1, self._step.denominator)]
        keys: dict[str, Press] = {
            **({"−": self._turn_sign} if self._is_signed else {}),
            **{digit: partial(self._type, digit) for digit in "1234567890"},
            **{part: partial(self._set_part, part) for part in parts},
            "←": self._rub_out,
        }
        places = columns(pad, *[REST] * len(keys), gap=6)
        for place, (key, press) in zip(places, keys.items(), strict=True):
            face = key.replace(".", point)
            command = Command(f"key {key}", _("Key {key}").format(key=face))
            ui.tile(Control(command, place, press, takes_focus=False))
            canvas.text(face, place.center, 20, theme.CREAM, "bold", "center", place.width - 4)
