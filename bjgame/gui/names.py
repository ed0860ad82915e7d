"""A player's name as the window shows it."""

import functools
import unicodedata

import pygame

from bjgame.gui.ui import lettering

_IN_NO_FONT = "\uffff"


def shown(name: str) -> str:
    """A name with whatever the font lacks spelt out, since one empty box is like another."""
    return "".join(map(_letter, name))


@functools.lru_cache(maxsize=256)
def _letter(letter: str) -> str:
    if letter.isascii() or _picture(letter) != _picture(_IN_NO_FONT):
        return letter
    called = unicodedata.name(letter, "")
    is_symbol = called and unicodedata.category(letter) == "So"
    return f"[{called.lower()}]" if is_symbol else f"[{ord(letter):X}]"


def _picture(letter: str) -> bytes:
    return pygame.image.tobytes(lettering.render(letter, "bold", 21, "white"), "RGBA")
