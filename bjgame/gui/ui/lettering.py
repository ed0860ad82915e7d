"""Fonts, and fitting text into a space. All sizes here are pixels."""

import functools

import pygame

from bjgame.gui.assets import ASSETS
from bjgame.gui.ui.theme import Colour

_FILES = {"regular": "Lato-Regular.ttf", "bold": "Lato-Bold.ttf", "slab": "RobotoSlab-Bold.otf"}
CAP_HEIGHT = 0.72
CLOSE_LEADING = 1.1


@functools.lru_cache(maxsize=48)
def font(face: str, size: int) -> pygame.Font:
    """One of the game's three faces."""
    return pygame.Font(ASSETS / "fonts" / _FILES[face], max(size, 1))


@functools.lru_cache(maxsize=512)
def width_of(text: str, face: str, size: int) -> int:
    """The width of one line of text."""
    return font(face, size).size(text)[0]


def render(text: str, face: str, size: int, colour: Colour) -> pygame.Surface:
    """One line of text."""
    if not font(face, size).size(text)[0]:
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    return font(face, size).render(text, True, colour)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


@functools.lru_cache(maxsize=1024)
def fitted(text: str, face: str, size: int, width: int) -> tuple[str, int]:
    """Text and a size that fit a width: up to a quarter smaller, then cut with an ellipsis."""
    text, smallest = _printable(text), round(size * 0.75)
    while font(face, size).size(text)[0] > width and size > smallest:
        size -= 1
    while font(face, size).size(text)[0] > width and len(text) > 1:
        text = text[:-2].rstrip() + "…"
    return text, size


@functools.lru_cache(maxsize=256)
def folded(text: str, face: str, size: int, width: int, height: int) -> tuple[tuple[str, ...], int]:
    """Text and a size that fit a box: as `fitted` has it, or on two lines if that would cut it."""
    line, line_size = fitted(text, face, size, width)
    if line != text:
        for smaller in range(min(line_size, int(height / 2 / CLOSE_LEADING)), size // 2, -1):
            lines = wrapped(text, face, smaller, width)
            if len(lines) <= 2 and " ".join(lines) == text:
                return lines, smaller
    return (line,), line_size


@functools.lru_cache(maxsize=256)
def wrapped(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    """Text broken into lines at spaces, or inside a word that is longer than a line."""
    measure = font(face, size).size
    lines = [""]
    for word in _printable(text).split(" "):
        joined = f"{lines[-1]} {word}".strip()
        if measure(joined)[0] <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:
            if lines[-1] and measure(lines[-1] + letter)[0] > width:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)
