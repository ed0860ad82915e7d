"""Text and numbers while they are being typed."""

import re
import unicodedata
from decimal import Decimal

import pygame

from bjgame.gui.ui.inputs import Input
from bjgame.language import _
from bjgame.text.figures import read_amount, read_chips, read_spread, read_whole

PASTE = "paste"  # the name of Ctrl-V and Cmd-V
_LONGEST_NUMBER, _LONGEST_AMOUNT = 9, 15
_SIGNED = re.compile(r"[-+]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)")


class ClipboardError(Exception):
    """The clipboard holds what cannot be pasted. The message is for the player."""


def copied_line() -> str:
    """The clipboard's text, on one line."""
    return " ".join(copied_text().split())


def copied_text() -> str:
    """The clipboard's text, with its lines and tabs."""
    try:
        return "\n".join(pygame.scrap.get_text().replace("\ufeff", "").splitlines())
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
        """Whether an input would type into this field, paste or rub out."""
        is_typed = given.kind == "text" and self._read(given.key)
        return given.pressed in ("backspace", PASTE) or bool(is_typed)

    def take(self, given: Input) -> None:
        """Type, paste or rub out, if the input does any. A paste may raise `ClipboardError`."""
        if not self.wants(given):
            return
        if given.pressed == PASTE:
            self.text = self._with_pasted(self._copied())
        elif given.kind == "key":
            self.text = self._rubbed_out()
        else:
            kept = "" if self.is_selected else self.text
            self.text = (kept + self._read(given.key))[: self._longest]
        self.is_selected = False

    def _copied(self) -> str:
        return "".join(filter(str.isprintable, copied_line()))

    def _with_pasted(self, copied: str) -> str:
        text = ("" if self.is_selected and copied else self.text) + copied
        if len(text) > self._longest:
            fault = _("Nothing was pasted: there is room here for {most} characters.")
            raise ClipboardError(fault.format(most=self._longest))
        return text

    def _rubbed_out(self) -> str:
        return "" if self.is_selected else self.text[:-1]

    def _read(self, character: str) -> str:
        return character if character.isprintable() else ""


class LinesField(TextField):
    """Text that keeps the lines and tabs of what is pasted into it."""

    def _copied(self) -> str:
        return copied_text()


class NumberField(TextField):
    """Keeps every digit, sign and point as it was typed, so that 12.5 is never taken for 125."""

    def __init__(self, text: str = "", longest: int = _LONGEST_NUMBER) -> None:
        super().__init__(text, longest)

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

    def _with_pasted(self, copied: str) -> str:
        self.is_selected |= bool(copied)  # two numbers end to end would be a third
        return super()._with_pasted(copied)

    def _rubbed_out(self) -> str:
        return self.text[:-1]

    def _read(self, character: str) -> str:
        # Input methods type wide digits and signs, and some layouts their own script's digits.
        if character.isdecimal():
            return str(int(character))
        plain = unicodedata.normalize("NFKC", character).replace("−", "-")
        return plain if plain in ("-", "+", ".", ",") else ""


class AmountField(NumberField):
    """A number that may be written as money is: "$10,000" or "10k"."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, _LONGEST_AMOUNT)

    @property
    def integer(self) -> int | None:
        return read_chips(self.text)

    @property
    def amount(self) -> Decimal | None:
        """The text as an amount that may be negative or have cents; None if it is not one."""
        return read_amount(self.text)

    @property
    def spread(self) -> int | None:
        """The text as a spread, such as 12 or 1-12; None if it is not one."""
        return read_spread(self.text)

    def _read(self, character: str) -> str:
        follows_a_digit = self.text[-1:].isdecimal() and not self.is_selected
        if character in ("$", "€", "£") or (character in ("k", "K", ":") and follows_a_digit):
            return character
        return super()._read(character)
