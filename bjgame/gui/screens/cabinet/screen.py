"""The cabinet's frame and its tabs."""

from pygame import FRect

from bjgame.gui.cups import RANKS, draw_cup
from bjgame.gui.host import Sheet
from bjgame.gui.ui.boxes import REST, columns
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import lazy


class Cabinet(Sheet):
    """All that the player has won."""

    title = lazy("Trophies")

    def fill(self, canvas: Canvas, body: FRect) -> None:
        for rank, place in enumerate(columns(body, *[REST] * (len(RANKS) + 1))):
            draw_cup(canvas, rank, place.center, 200)
