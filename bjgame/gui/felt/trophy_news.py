"""Telling of a trophy on the felt. It takes no press, and play goes on beneath it."""

from pygame import FRect

from bjgame.gui.cups import draw_trophy
from bjgame.gui.services import Services
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _

_SHOWN, _SLIDING = 4.0, 0.25  # seconds
_WIDTH = 340


class TrophyNews:
    """One at a time, each for a few seconds."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._showing, self._age = "", 0.0

    def update(self, step: float, *, have_cards_landed: bool) -> bool:
        """Let time pass, and say whether there is something different to draw."""
        if self._showing:
            was_sliding = self._age < _SLIDING
            self._age += step
            if self._age >= _SHOWN:
                self._showing = ""
            return was_sliding or not self._showing
        if have_cards_landed and (news := self._services.statistics.trophies.news):
            self._showing, self._age = news.pop(0), 0.0
            self._services.sounds.play("trophy")
        return bool(self._showing)

    @property
    def is_showing(self) -> bool:
        """Whether there is one to draw."""
        return bool(self._showing)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """A plate that slides in from the left, to the start of an area."""
        from bjgame.coach.trophies import TROPHIES  # the first frame has no need of it

        to_go = 0 if self._services.settings.reduced_motion else max(0, 1 - self._age / _SLIDING)
        plate = FRect(area.left - (area.left + _WIDTH) * to_go**2, area.top, _WIDTH, area.height)
        canvas.box(plate, "#2c140b", 12, theme.GOLD, 2)
        picture, words = columns(plate.inflate(-20, -8), 48, REST, gap=8)
        draw_trophy(canvas, self._showing, picture.center, 46)
        caption, name = rows(words, 18, REST)
        canvas.text(_("A new trophy"), caption.midleft, 14, face="bold", width=words.width)
        title = TROPHIES[self._showing].name
        canvas.text(title, name.midleft, 21, theme.GOLD, "slab", width=words.width)
