"""A frame in words, for a screen reader: its text unbroken, and what its pictures show."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pygame import Rect


class Cell(NamedTuple):
    """One of a table's cells or headings, and the pixels that it covers."""

    words: str
    rect: Rect


class Passage(NamedTuple):
    """Some "text" as it was written; or what stands for all the text in an area.

    That is a "picture", a "page" that may be longer than it looks, or a "table", whose `rows`
    each begin with a heading, and the first of which has only headings.
    """

    words: str
    rect: Rect
    kind: Literal["text", "picture", "page", "table"] = "text"
    rows: Sequence[Sequence[Cell]] = ()


@dataclass(slots=True)
class Transcript:
    """The passages in the order drawn. Changes to those numbered in `scenery` are no news."""

    passages: list[Passage] = field(default_factory=list)
    scenery: set[int] = field(default_factory=set)
