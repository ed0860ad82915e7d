"""Card sprites. A card at rest is rasterised at its very size and tilt, so it is always crisp."""

import math

import pygame
from pygame import Surface

from bjgame.gui.assets import ASSETS
from bjgame.gui.felt.layout import CARD, Pose
from bjgame.gui.ui import shapes
from bjgame.gui.ui.canvas import Canvas
from bjgame.play.rooms import Place
from bjgame.rules import Card
from bjgame.rules.choices import Felt

_ART = (250, 350)
_MARGIN = 14
_FOUR_COLOURS = {"D": ("#c22a33", "#1559c4"), "C": ("#1b1f27", "#11753a")}


def draw_card(
    canvas: Canvas,
    card: Card | None,
    pose: Pose,
    rest: Pose | None = None,
    *,
    four_colours: bool = False,
    dimmed: bool = False,
    back: str = "",
) -> None:
    """A card at a pose, on its way to `rest`. A card of None has only a back.

    The back is the one being dealt, unless `back` names another.
    """
    rest = rest or pose
    if card and pose.turn > 0.5:
        name = f"jumbo-{card.short_name}" if canvas.jumbo_cards else card.short_name
    else:
        name = f"back-{back_in_use(canvas, back)}"
    look = (name, round(rest.scale, 3), rest.angle, four_colours and name[-1] in "DC", dimmed)
    image = canvas.cached(look, lambda: _sprite(canvas, *look))
    # Steps too small to see in flight let every card share the same few backs.
    zoom, swing = round(pose.scale / rest.scale * 25) / 25, round((pose.angle - rest.angle) / 3) * 3
    if (zoom, swing) != (1, 0):
        resting = image
        image = canvas.cached(
            (look, zoom, swing), lambda: pygame.transform.rotozoom(resting, swing, zoom)
        )
    narrow = abs(math.cos(math.pi * pose.turn))
    if narrow < 0.98:
        size = (max(2, round(image.width * narrow)), image.height)
        image = pygame.transform.scale(image, size)
    canvas.image(image, pose[:2])


def draw_back(canvas: Canvas, back: str, pose: Pose, *, dimmed: bool = False) -> None:
    """A card face down, with the back won in a place; or, for none, the one that suits the felt."""
    draw_card(canvas, None, pose, dimmed=dimmed, back=back or canvas.hue)


def back_in_use(canvas: Canvas, back: str = "") -> str:
    """The design of a back, or of the one being dealt. The house has one for each felt."""
    back = back or canvas.card_back or canvas.hue
    return Felt.GREEN if back == Place.HOME else back


def _frame(canvas: Canvas, scale: float, angle: float, margin: float) -> tuple[int, int, str]:
    """The pixels that a turned card needs, and the transform that puts its art there."""
    cos, sin = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
    width = canvas.px((CARD[0] * cos + CARD[1] * sin) * scale / 2 + margin) * 2
    height = canvas.px((CARD[0] * sin + CARD[1] * cos) * scale / 2 + margin) * 2
    zoom = CARD[0] * scale * canvas.scale / _ART[0]
    place = f"translate({width / 2} {height / 2}) rotate({-angle}) scale({zoom})"
    return width, height, f"{place} translate({-_ART[0] / 2} {-_ART[1] / 2})"


def _outline(paint: str, x: float = 0, y: float = 0) -> str:
    return f'<rect x="{x}" y="{y}" width="{_ART[0]}" height="{_ART[1]}" rx="18" {paint}/>'


def art(name: str, four_colours: bool = False) -> str:
    """The SVG elements of a card or a back, 250 by 350."""
    svg = (ASSETS / "cards" / f"{name}.svg").read_text(encoding="utf-8")
    body = shapes.inside(svg)
    return body.replace(*_FOUR_COLOURS[name[-1]]) if four_colours else body


def _shadow(canvas: Canvas, width: int, height: int, place: str) -> Surface:
    """A soft shadow: blurred at a quarter of the size, where blurring is cheap."""
    outline = _outline('fill="#000" fill-opacity=".42"', -2, 7)
    body = f'<g transform="scale(.25) {place}">{outline}</g>'
    small = shapes.from_svg(width // 4, height // 4, body)
    blurred = pygame.transform.gaussian_blur(small, max(1, canvas.px(1.5)))
    return pygame.transform.smoothscale(blurred, (width, height))


def _finished(shadow: Surface, place: str, body: str, dimmed: bool) -> Surface:
    art = shapes.from_svg(*shadow.size, f'<g transform="{place}">{body}</g>')
    if dimmed:
        art.fill((186, 194, 188), special_flags=pygame.BLEND_RGB_MULT)
    image = shadow.copy()
    image.blit(art, (0, 0))
    return image


def _sprite(
    canvas: Canvas, name: str, scale: float, angle: float, four_colours: bool, dimmed: bool
) -> Surface:
    frame = _frame(canvas, scale, angle, _MARGIN)
    shadow = canvas.cached(("shadow", frame), lambda: _shadow(canvas, *frame))
    return _finished(shadow, frame[2], art(name, four_colours), dimmed)
