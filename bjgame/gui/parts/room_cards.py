"""A room as the chooser shows it: a blackjack and its smallest chip, on its own felt."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from bjgame.gui.felt.cards import draw_card
from bjgame.gui.felt.chips import draw_chip
from bjgame.gui.felt.cloth import SHADES
from bjgame.gui.felt.layout import Pose
from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.boxes import REST, rows
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.widgets import Widgets
from bjgame.play.rooms import Room
from bjgame.rules.cards import parse_cards

_RADIUS, _CARD_SCALE = 14, 0.56
_LAMP = (276, 180)
_HANDS = {
    "classic": "9C QH",
    "tens": "7D 10S",
    "vegas": "AS KH",
    "harbour": "AD QS",
    "high-limit": "AH JC",
    "salon": "AC KD",
}


def draw_room_card(
    ui: Widgets, control: Control, room: Room, lines: Sequence[str], *, chosen: bool
) -> None:
    """A room's picture and name over three `lines`, of which the last stands out."""
    canvas, place, look = ui.canvas, control.rect, ui.add(control)
    canvas.box(place, SHADES[room.rules.felt][1], _RADIUS)
    # One pool of light serves every room, since a picture of each would overflow the cache.
    lamp = canvas.cached(("lamp", _LAMP), partial(_lamp, canvas.px(_LAMP[0]), canvas.px(_LAMP[1])))
    canvas.image(lamp, (place.centerx, place.top + _LAMP[1] / 2))
    if chosen or look.hovered:
        canvas.box(place, None, _RADIUS, theme.GOLD if chosen else theme.CREAM, 3 if chosen else 1)
    picture, name, first, second, last = rows(place.inflate(-20, -18), REST, 34, 23, 23, 28)
    _draw_picture(canvas, room, picture.center, chosen)
    canvas.text(room.name, name.center, 25, theme.PALE_GOLD, "slab", "center", name.width)
    for line, strip in zip(lines, (first, second, last), strict=True):
        ink, face = (theme.PALE_GOLD, "bold") if strip is last else (theme.CREAM, "regular")
        canvas.text(line, strip.center, 16, ink, face, "center", strip.width)


def _draw_picture(canvas: Canvas, room: Room, middle: Point, with_back: bool) -> None:
    rules, (x, y) = room.rules, middle
    x += 22 * with_back - (48 if rules.plays_for_chips else 22)
    if with_back:
        draw_card(canvas, None, Pose(x - 46, y + 4, _CARD_SCALE, 12), back=rules.felt)
    for place, card in enumerate(parse_cards(_HANDS[room.tables[0]])):
        draw_card(
            canvas, card, Pose(x + 2 + 38 * place, y + 3 * place, _CARD_SCALE, 4 - 11 * place, 1)
        )
    if rules.plays_for_chips:
        for height in range(3):
            draw_chip(canvas, rules.min_bet, Pose(x + 111, y + 30 - 4 * height, 1.1))


def _lamp(width: int, height: int) -> Surface:
    return shapes.from_svg(
        width,
        height,
        '<radialGradient id="f" gradientUnits="userSpaceOnUse" cx="1" cy="1" r="1">'
        '<stop stop-color="#fff" stop-opacity=".2"/>'
        '<stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>'
        f'<rect width="2" height="2" fill="url(#f)" transform="scale({width / 2} {height / 2})"/>',
    )
