"""The game's fonts, and the system's for letters that they lack. All sizes here are pixels."""

import functools
import itertools
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pygame

from bjgame.gui.assets import ASSETS

_SANS, _BOLD_SANS = (
    ("Lato-Regular.ttf", "Chinese-Regular.otf"),
    ("Lato-Bold.ttf", "Chinese-Bold.otf"),
)
# Each face's files. A letter is drawn from the first that has it.
FACES = {"regular": _SANS, "bold": _BOLD_SANS, "slab": ("RobotoSlab-Bold.otf", *_BOLD_SANS)}
_IN_NO_FONT = "\uffff"
_SAMPLE_SIZE = 21
# Where many fonts have a letter, these are the plain ones of Linux, Windows and macOS.
_PLAINEST = ("notosans", "dejavusans", "segoeui", "microsoftyahei", "pingfang", "arial")


class Run(NamedTuple):
    """Letters that one font draws together."""

    text: str
    font: pygame.Font


@functools.lru_cache(maxsize=96)
def _font(file: Path, size: int, script: str = "") -> pygame.Font:
    font = pygame.Font(file, max(size, 1))
    if script:
        font.set_script(script)
        if script in ("Arab", "Hebr"):
            font.set_direction(pygame.DIRECTION_RTL)
    return font


@functools.cache
def _own_files(face: str) -> tuple[Path, ...]:
    return tuple(ASSETS / "fonts" / name for name in FACES[face])


def font(face: str, size: int) -> pygame.Font:
    """One of the game's three faces."""
    return _font(_own_files(face)[0], size)


def forget() -> None:
    """Let go of every font, which must not outlive pygame."""
    _font.cache_clear()


def runs(text: str, face: str, size: int) -> list[Run]:
    """A line in the fonts that can draw it."""
    if text.isascii():
        return [Run(text, font(face, size))]
    ways = [_way_to_draw(letter, face) for letter in text]
    for place, letter in enumerate(text[1:-1], 1):
        if letter == " " and ways[place - 1] == ways[place + 1]:  # so that words keep their order
            ways[place] = ways[place - 1]
    groups = itertools.groupby(zip(ways, text, strict=True), key=lambda each: each[0])
    return [
        Run("".join(letter for _, letter in letters), _font(file, size, script))
        for (file, script), letters in groups
    ]


def is_our_own(letter: str, face: str) -> bool:
    """Whether the fonts that come with the game have a letter."""
    return _own_file(letter, face) is not None


def can_draw(letter: str) -> bool:
    """Whether any font here has a letter."""
    return is_our_own(letter, "bold") or _systems_file(letter) is not None


@functools.lru_cache(maxsize=4096)
def _way_to_draw(letter: str, face: str) -> tuple[Path, str]:
    """A font's file, and the script by which it must join and order the letters."""
    if own := _own_file(letter, face):
        return own, ""
    if not (file := _systems_file(letter)):
        return _own_files(face)[0], ""
    script = unicodedata.name(letter, "").partition(" ")[0][:4].title()
    return file, script if len(script) == 4 else ""


def _own_file(letter: str, face: str) -> Path | None:
    return next((file for file in _own_files(face) if _has(file, letter)), None)


_have_served: dict[Path, None] = {}


@functools.lru_cache(maxsize=1024)
def _systems_file(letter: str) -> Path | None:
    for file in itertools.chain(tuple(_have_served), _systems_files()):
        if _has(file, letter):
            _have_served[file] = None
            return file
    return None


def _systems_files() -> Iterator[Path]:
    # Emoji are pictures of one size, and no letters.
    families = [name for name in pygame.font.get_fonts() if "emoji" not in name]
    for family in sorted(families, key=lambda name: (not name.startswith(_PLAINEST), name)):
        if file := pygame.font.match_font(family):
            yield Path(file)


def _has(file: Path, letter: str) -> bool:
    """A font draws every letter that it lacks alike."""
    try:
        sample = _font(file, _SAMPLE_SIZE)
        if unicodedata.category(letter).startswith("M"):  # a lone mark is drawn on a dotted ring
            return sample.metrics(letter) not in ([None], sample.metrics(_IN_NO_FONT))
        return letter.isascii() or _picture(sample, letter) != _picture(sample, _IN_NO_FONT)
    except (OSError, pygame.error):  # a system's font that SDL cannot read
        return False


def _picture(sample: pygame.Font, letter: str) -> bytes:
    if not sample.size(letter)[0]:
        return b""
    return pygame.image.tobytes(sample.render(letter, True, "white"), "RGBA")
