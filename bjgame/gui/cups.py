"""Cups, medals and trophies. A rank of 1 is gold, 2 silver and 3 bronze; any other, an outline."""

from functools import partial

import pygame

from bjgame.gui.assets import ASSETS
from bjgame.gui.ui.canvas import Canvas, Point

RANKS = (1, 2, 3)


def draw_cup(canvas: Canvas, rank: int, centre: Point, height: float) -> None:
    """A cup, which with its handles is about as wide as it is high."""
    draw_square(canvas, f"cups/cup-{rank if rank in RANKS else 0}", centre, height)


def draw_medal(canvas: Canvas, rank: int, centre: Point, height: float) -> None:
    """A medal under its ribbon. The disc is two thirds of the height across."""
    draw_square(canvas, f"cups/medal-{rank if rank in RANKS else 0}", centre, height)


def draw_trophy(
    canvas: Canvas, trophy_id: str, centre: Point, height: float, *, is_won: bool = True
) -> None:
    """A trophy on its plinth, or the shadow of one that is yet to be won."""
    look = (f"trophies/{trophy_id}", max(1, canvas.px(height)))
    make = _rasterised if is_won else _shadow
    canvas.image(canvas.cached((*look, is_won), partial(make, *look)), centre)


def draw_square(canvas: Canvas, name: str, centre: Point, side: float, alpha: int = 255) -> None:
    """A square drawing from the assets, rasterised at its very size."""
    look = (name, max(1, canvas.px(side)))
    canvas.image(canvas.cached(look, partial(_rasterised, *look)), centre, alpha)


def _rasterised(name: str, side: int) -> pygame.Surface:
    image = pygame.image.load_sized_svg(ASSETS / f"{name}.svg", (side, side))
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def _shadow(name: str, side: int) -> pygame.Surface:
    image = pygame.transform.grayscale(_rasterised(name, side))
    image.fill((120, 84, 84, 170), special_flags=pygame.BLEND_RGBA_MULT)
    return image
