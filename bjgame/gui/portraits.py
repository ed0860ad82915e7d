"""The faces of rivals, dealers and players, each in a round brass frame."""

import pygame

from bjgame.characters import Mood
from bjgame.gui.assets import ASSETS
from bjgame.gui.ui.canvas import Canvas, Point

# A picture's side in diameters of its frame, which leaves room for a hat and a shadow.
_SIDE = 250 / 218


def draw_portrait(
    canvas: Canvas,
    face: str,
    centre: Point,
    diameter: float,
    mood: Mood = "calm",
    alpha: int = 255,
) -> None:
    """Show a face. `diameter` is its frame's, and a hat may stand a little above that."""
    path, side = f"portraits/{face}-{mood}.svg", max(1, canvas.px(diameter * _SIDE))
    image = canvas.cached(
        (path, side), lambda: pygame.image.load_sized_svg(ASSETS / path, (side, side))
    )
    canvas.image(image, centre, alpha)
