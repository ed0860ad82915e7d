"""Text and numbers while they are being typed."""

import re
import unicodedata

import pygame

from bjgame.gui.ui.inputs import Input
from bjgame.language import _
from bjgame.text.figures import read_whole

PASTE = "paste"  # the name of Ctrl-V and Cmd-V
_LONGEST_NUMBER = 9
_SIGNED = re.compile(r"[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)")


class ClipboardError(Exception):
    """The clipboard holds what cannot be pasted. The message is for the player."""


def copied_line() -> str:
    """The clipboard's text, on one line."""
    try:
        return " ".join(pygame.scrap.get_text().split())
    except (UnicodeDecodeError, pygame.error):
        raise ClipboardError(
            _("Nothing was pasted: what was copied is not UTF-8 text. Type it in instead.")
        ) from None


class TextField:
    """A line of text. While it `is_selected`, the first character typed replaces it."""

    def __init__(self, text: str, longest: int, *, is_selected: bool = True) -> None:
        self.text, self.is_selected, self._longest = text, is_selected, longest

    def set(self, text: str) -> None:
        """Replace the text, as a button does."""
        self.text, self.is_selected = text, True

    def wants(self, given: Input) -> bool:
        """Whether an input would type into this field or rub out."""
        return given.pressed == "backspace" or bool(given.kind == "text" and self._read(given.key))

    def take(self, given: Input) -> None:
        """Type or rub out, if the input does either."""
        if not self.wants(given):
            return
        if given.kind == "key":
            self.text = self._rubbed_out()
        else:
            kept = "" if self.is_selected else self.text
            self.text = (kept + self._read(given.key))[: self._longest]
        self.is_selected = False

    def _rubbed_out(self) -> str:
        return "" if self.is_selected else self.text[:-1]

    def _read(self, character: str) -> str:
        return character if character.isprintable() else ""


class NumberField(TextField):
    """Keeps every digit, sign and point as it was typed, so that 12.5 is never taken for 125."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, _LONGEST_NUMBER)

    @property
    def whole(self) -> int | None:
        """The text as a count, such as 45 or 1,000; None if it is not one."""
        return None if self.text.startswith("-") else self.integer

    @property
    def integer(self) -> int | None:
        """The text as a whole number that may be negative; None if it is not one."""
        return read_whole(self.text)

    @property
    def signed(self) -> float | None:
        """The text as a small number, such as -3, 1.5 or 1,5; None if it is not one."""
        return float(self.text.replace(",", ".")) if _SIGNED.fullmatch(self.text) else None

    def _rubbed_out(self) -> str:
        return self.text[:-1]

    def _read(self, character: str) -> str:
        # Input methods type wide digits and signs, and some layouts their own script's digits.
        if character.isdecimal():
            return str(int(character))
        plain = unicodedata.normalize("NFKC", character).replace("−", "-")
        return plain if plain in ("-", "+", ".", ",") else ""
