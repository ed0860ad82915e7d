"""The Tour's drawings: each stop's badge and poster, and the walls and lamps of its house."""

from functools import partial

import pygame
from pygame import FRect, Surface

from bjgame.gui.assets import ASSETS
from bjgame.gui.cups import draw_square
from bjgame.gui.ui import shapes
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.play.rooms import Place
from bjgame.play.tour import Stop

# The drawings' sizes. A badge's leaves room round the medallion for its shadow.
BADGE, POSTER, WALL, LAMP = 100, (400, 260), (800, 220), (120, 110)
_MEDALLION = 86
COLOURS = {
    Place.MAIN: "#1a7550",
    Place.HARBOUR: "#1f6294",
    Place.HIGH: "#932634",
    Place.SALON: "#5d3a92",
}


def draw_badge(
    canvas: Canvas, stop: Stop, centre: Point, diameter: float, lit: bool = True
) -> None:
    """A stop's emblem on a medallion, which is dull unless it is `lit`."""
    name = f"tour/{'badge' if lit else 'locked'}-{stop.id}"
    draw_square(canvas, name, centre, diameter * BADGE / _MEDALLION)


def draw_glow(canvas: Canvas, centre: Point, diameter: float, alpha: int = 255) -> None:
    """A pool of golden light."""
    draw_square(canvas, "tour/glow", centre, diameter, alpha)


def draw_poster(canvas: Canvas, stop: Stop, rect: FRect, radius: float = 10) -> None:
    """As much of the middle of a stop's poster as fills a rectangle."""
    _draw_cropped(canvas, f"poster-{stop.id}", POSTER, rect, radius)


def draw_wall(canvas: Canvas, room: Place, rect: FRect) -> None:
    """A room's wallpaper."""
    _draw_cropped(canvas, f"wall-{room}", WALL, rect, 0)


def draw_lamp(canvas: Canvas, room: Place, ceiling: Point) -> None:
    """A room's kind of lamp, under a point."""
    rect = FRect(ceiling[0] - LAMP[0] / 2, ceiling[1], *LAMP)
    _draw_cropped(canvas, f"lamp-{room}", LAMP, rect, 0)


def _draw_cropped(canvas: Canvas, name: str, size: Point, rect: FRect, radius: float) -> None:
    look = (name, size, (canvas.px(rect.width), canvas.px(rect.height)), canvas.px(radius))
    canvas.image(canvas.cached(look, partial(_cropped, *look)), rect.center)


def _cropped(name: str, size: Point, pixels: tuple[int, int], radius: int) -> Surface:
    zoom = max(pixels[0] / size[0], pixels[1] / size[1])
    x, y = ((shown - whole * zoom) / 2 for shown, whole in zip(pixels, size, strict=True))
    drawing = shapes.inside((ASSETS / "tour" / f"{name}.svg").read_text(encoding="utf-8"))
    placed = f'<g transform="translate({x} {y}) scale({zoom})">{drawing}</g>'
    image = shapes.from_svg(*pixels, placed)
    if radius:
        corners = shapes.rounded_box(pixels, radius, "#ffffff", None, 1)
        image.blit(corners, special_flags=pygame.BLEND_RGBA_MULT)
    return image
