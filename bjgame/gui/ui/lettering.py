"""Drawing text, and fitting it into a space. All sizes here are pixels."""

import functools
import re

import pygame

from bjgame.gui.ui import fonts
from bjgame.gui.ui.theme import Colour

CAP_HEIGHT = 0.72
CLOSE_LEADING = 1.1
_NO_BREAK_SPACES = "\u00a0\u202f"
# Chinese and Japanese have no spaces. A line may end at any character, if its stops go with it.
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_OPENS, _CLOSES = (
    "\uff08\u300a\u300c“",
    "\uff0c\u3002\u3001\uff1a\uff1b\uff01\uff1f\uff09\u300b\u300d”…",
)
_UNBROKEN = f" *[{_OPENS}]*(?:[{_WIDE}]|[^ {_WIDE}]+)[{_CLOSES}]*"


def _pieces(text: str) -> list[str]:
    """What a line may be broken into, each with the space before it."""
    # Latin text is spared the time that the wide characters' pattern takes to compile.
    return re.findall(_UNBROKEN if max(text, default="") >= _WIDE[0] else " *[^ ]+", text)


def _width(text: str, face: str, size: int) -> int:
    return sum(run.font.size(run.text)[0] for run in fonts.runs(text, face, size))


@functools.lru_cache(maxsize=512)
def width_of(text: str, face: str, size: int) -> int:
    """The width of one line of text."""
    return _width(text, face, size)


def render(text: str, face: str, size: int, colour: Colour) -> pygame.Surface:
    """One line of text, standing where the face's own letters would."""
    own = fonts.font(face, size)
    runs = [run for run in fonts.runs(text, face, size) if run.font.size(run.text)[0]]
    images = [run.font.render(run.text, True, colour) for run in runs]
    if len(runs) == 1 and runs[0].font is own:
        return images[0]
    tops = [own.get_ascent() - run.font.get_ascent() for run in runs]
    height = max((top + image.height for top, image in zip(tops, images, strict=True)), default=1)
    line = pygame.Surface((max(1, sum(image.width for image in images)), height), pygame.SRCALPHA)
    left = 0
    for top, image in zip(tops, images, strict=True):
        left = line.blit(image, (left, top), special_flags=pygame.BLEND_RGBA_MAX).right
    return line


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() or each in _NO_BREAK_SPACES else "?" for each in text)


@functools.lru_cache(maxsize=1024)
def fitted(text: str, face: str, size: int, width: int) -> tuple[str, int]:
    """Text and a size that fit a width: up to a quarter smaller, then cut with an ellipsis."""
    text, smallest = _printable(text), round(size * 0.75)
    while _width(text, face, size) > width and size > smallest:
        size -= 1
    while _width(text, face, size) > width and len(text) > 1:
        text = text[:-2].rstrip() + "…"
    return text, size


@functools.lru_cache(maxsize=256)
def folded(text: str, face: str, size: int, width: int, height: int) -> tuple[tuple[str, ...], int]:
    """Text and a size that fit a box: as `fitted` has it, or on two lines if that would cut it."""
    line, line_size = fitted(text, face, size, width)
    if line != text:
        for smaller in range(min(line_size, int(height / 2 / CLOSE_LEADING)), size // 2, -1):
            lines = wrapped(text, face, smaller, width)
            pieces = [piece.strip(" ") for line in lines for piece in _pieces(line)]
            if len(lines) <= 2 and pieces == [each.strip(" ") for each in _pieces(text)]:
                return lines, smaller
    return (line,), line_size


@functools.lru_cache(maxsize=256)
def wrapped(text: str, face: str, size: int, width: int) -> tuple[str, ...]:
    """Text broken into lines at spaces, or inside a word that is longer than a line."""
    lines = [""]
    for piece in _pieces(_printable(text)):
        joined = (lines[-1] + piece).lstrip(" ")
        if _width(joined, face, size) <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for letter in piece.lstrip(" "):
            if lines[-1] and _width(lines[-1] + letter, face, size) > width:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)
