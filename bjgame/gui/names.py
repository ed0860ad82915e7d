"""A player's name as the window shows it."""

import unicodedata

from bjgame.gui.ui import fonts


def shown(name: str) -> str:
    """A name with whatever no font has spelt out, since one empty box is like another."""
    return "".join(map(_letter, name))


def _letter(letter: str) -> str:
    if letter.isascii() or fonts.can_draw(letter):
        return letter
    called = unicodedata.name(letter, "")
    is_symbol = called and unicodedata.category(letter) == "So"
    return f"[{called.lower()}]" if is_symbol else f"[{ord(letter):X}]"
