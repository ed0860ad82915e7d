"""The Tour's screen."""

from pygame import FRect

from bjgame.gui.host import Sheet
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import lazy


class Tour(Sheet):
    """The way to each stop."""

    title = lazy("The Tour")

    def fill(self, canvas: Canvas, body: FRect) -> None:
        pass
