"""What the cabinet's pages have in common."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from bjgame.gui.host import Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.language import Words, _
from bjgame.text import figures

_A_MOMENTS_WORK = 40  # rounds


class Exhibit(NamedTuple):
    """Something on show, whose `name` and `about` are read out when it is pointed at."""

    id: str
    rect: FRect
    name: Words
    about: str
    press: Callable[[], object] | None = None


class Page:
    """One side of the cabinet. It is made afresh each time that it is opened."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.services, self.save = sheet, sheet.services, sheet.services.save

    @property
    def caption(self) -> tuple[str, str]:
        """A heading and a sentence, for when nothing is pointed at."""
        raise NotImplementedError

    def draw(self, canvas: Canvas, area: FRect) -> list[Exhibit]:
        """Draw the page, and say what is on it."""
        raise NotImplementedError

    @property
    def backlog(self) -> str:
        """While an old history is being gone through, how much is left."""
        waiting = self.services.statistics.rounds_waiting
        words = _("Going through your history. Rounds still to go: {number}.")
        return words.format(number=figures.number(waiting)) if waiting > _A_MOMENTS_WORK else ""


def standing(space: FRect, height: float) -> Point:
    """The middle of something so high that stands at the foot of a space."""
    return space.centerx, space.bottom - height / 2


def draw_name(canvas: Canvas, name: Words, front: FRect, is_won: bool = True) -> None:
    """A name on the front of a shelf."""
    ink = theme.PALE_GOLD if is_won else theme.DIMMED_TEXT
    canvas.label(name, front.inflate(-8, 0), 15, ink, "bold", "center")


def is_tall(area: FRect) -> bool:
    """Whether the case stands upright, and so wants more shelves with less on each."""
    return area.height > area.width
