"""What a finger needs: targets that reach beyond small controls, and lists that follow it."""

import math
from collections.abc import Callable

from pygame import FRect

from bjgame.gui.ui.canvas import Point

FINGER = 44
_SLIP = 12  # how far a finger may move, and still have tapped


def reach(rect: FRect) -> FRect:
    """All that a finger may touch while it covers a control, which may be smaller than it."""
    return rect.inflate(2 * max(0, FINGER - rect.width), 2 * max(0, FINGER - rect.height))


def distance(rect: FRect, point: Point) -> float:
    """How far a point is outside a rectangle."""
    x, y = point
    return math.hypot(max(rect.left - x, x - rect.right, 0), max(rect.top - y, y - rect.bottom, 0))


class Drag:
    """A press on a list, which scrolls by a row for each `pitch` that it moves."""

    def __init__(self, start: Point, pitch: float, scroll: Callable[[int], object]) -> None:
        self._start, self._pitch, self._scroll, self._rows = start[1], pitch, scroll, 0

    def move(self, to: Point) -> bool:
        """Scroll the list to follow. Says whether this has gone too far to be a tap."""
        moved = self._start - to[1]
        rows = round(moved / self._pitch)
        self._scroll(rows - self._rows)
        self._rows = rows
        return abs(moved) >= _SLIP or bool(rows)
