"""A prize's moment: it rises into a pool of light, and confetti falls. It holds nothing up."""

import math

from pygame import FRect

from bjgame.gui.tour_art import draw_glow
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import around
from bjgame.gui.ui.canvas import Canvas, Point

_RISING = 0.45
_CONFETTI = (theme.GOLD, theme.PALE_GOLD, "#e0565e", "#7fd0e0", "#c9a0f0")


class Moment:
    """It lasts so many seconds. One of none, as with reduced motion, is over from the start."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._time = seconds, 0.0

    @property
    def is_moving(self) -> bool:
        """Whether it is still going on."""
        return self._time < self._seconds

    def update(self, step: float) -> None:
        """Let time pass."""
        self._time = min(self._seconds, self._time + step)

    def finish(self) -> None:
        """Go straight to its end."""
        self._time = self._seconds

    def light(self, canvas: Canvas, centre: Point, height: float) -> Point:
        """Light the place of a prize so high. Returns where the prize has risen to."""
        risen = 1 - (1 - min(1, self._time / _RISING)) ** 3 if self.is_moving else 1
        draw_glow(canvas, centre, height * 1.5, round(255 * risen))
        return centre[0], centre[1] + height * 0.2 * (1 - risen)

    def draw_confetti(self, canvas: Canvas, area: FRect, pieces: int) -> None:
        """Falling through an area, scattered by steps that never make a pattern."""
        for number in range(pieces if self.is_moving else 0):
            fallen = (self._time / self._seconds - 0.45 * (number * 0.57 % 1)) / 0.55
            if 0 < fallen < 1:
                sway = math.sin(9 * fallen + number)
                x = area.left + area.width * (number * 0.755 % 1) + 12 * sway
                piece = around((x, area.top + area.height * fallen), 9, 3 + round(5 * abs(sway)))
                canvas.box(piece, _CONFETTI[number % len(_CONFETTI)], 1)
