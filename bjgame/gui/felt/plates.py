"""Drawing somebody at the table: a portrait, the plate beside it, and a speech bubble."""

from decimal import Decimal
from functools import partial
from typing import Literal, NamedTuple

from pygame import FRect, Surface

from bjgame.characters import Mood
from bjgame.gui.felt.chips import draw_stack
from bjgame.gui.felt.crowded_layout import CrowdedLayout
from bjgame.gui.felt.layout import Layout
from bjgame.gui.portraits import draw_portrait
from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.boxes import around
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import Words, _
from bjgame.text import figures

_DISC, _TAIL = 26, 16
_PLATE, _EDGE = "#170f10", "#8a6f3c"
_MEDALS = {1: "#f0cb62", 2: "#d5dae2", 3: "#dd9a63"}
_UNPLACED = "#4a4044"
_BET_RACK = 240  # either side of the middle, the chips to bet with leave no room for a circle
_TAILS = {"left": "M16 2L0 10L16 14Z", "down": "M4 0L2 16L16 0Z"}


class Plate(NamedTuple):
    """What is shown of somebody. `net` follows the `figure`, and the `note` stands above both."""

    face: str
    mood: Mood
    name: str
    figure: str = ""
    net: Decimal | None = None
    rank: int = 0
    note: str = ""
    is_up: bool = False
    is_out: bool = False


def draw_dealer(canvas: Canvas, layout: Layout, face: str, mood: Mood = "calm") -> None:
    """The dealer, behind the rack."""
    square = layout.dealer_portrait
    draw_portrait(canvas, face, square.center, square.width, mood)


def draw_plate(canvas: Canvas, layout: CrowdedLayout, x: float, plate: Plate) -> None:
    """A portrait on the left end of its plate, which is gold while it is that person's turn."""
    area, face = layout.plate(x), layout.face
    portrait = around((area.left + face / 2, area.bottom + 4 - face / 2), face, face)
    board = FRect(portrait.centerx, area.top, area.right - portrait.centerx, area.height)
    canvas.box(board.move(0, 3), "#00000050", 12)
    if plate.is_up:
        canvas.box(portrait.inflate(8, 8), theme.GOLD, face / 2 + 4)
    canvas.box(board, theme.GOLD if plate.is_up else _PLATE, 12, None if plate.is_up else _EDGE)
    alpha = 130 if plate.is_out else 255
    draw_portrait(canvas, plate.face, portrait.center, face, plate.mood, alpha)
    if plate.rank:
        disc = around((portrait.left + 10, portrait.bottom - 13), _DISC, _DISC)
        canvas.box(disc, _MEDALS.get(plate.rank, _UNPLACED), _DISC / 2, _PLATE)
        ink = theme.INK if plate.rank in _MEDALS else theme.CREAM
        canvas.text(str(plate.rank), disc.center, 15, ink, "bold", "center")
    left = portrait.right + 5
    _draw_words(canvas, FRect(left, area.top, area.right - 6 - left, area.height), plate)
    canvas.text(plate.note, (left, area.top - 11), 15, face="bold", width=area.right + 14 - left)
    canvas.describe(portrait.union(area.inflate(0, 40)), partial(_in_words, plate))


def _in_words(plate: Plate) -> str:
    rank = _("place {number}").format(number=plate.rank) if plate.rank else ""
    net = figures.signed(plate.net) if plate.net else ""
    return " · ".join(filter(None, (plate.name, rank, plate.figure, net, plate.note)))


def _draw_words(canvas: Canvas, area: FRect, plate: Plate) -> None:
    ink = theme.INK if plate.is_up else theme.DIMMED_TEXT if plate.is_out else theme.CREAM
    net = figures.signed(plate.net) if plate.net else ""
    upper, lower = (
        area.centery - canvas.roomy(10, 11) * bool(plate.figure or net),
        area.centery + canvas.roomy(11, 12),
    )
    canvas.text(plate.name, (area.left, upper), 16, ink, "slab", width=area.width)
    # The two share the line in proportion, so that both are made smaller if either must be.
    needs = [canvas.measure(text, 16, "bold") + 1 for text in (plate.figure, net)]
    gap = 6 * bool(plate.figure and net)
    figure_room, net_room = (need * (area.width - gap) / sum(needs) for need in needs)
    used = 0.0
    if plate.figure:
        used = canvas.text(plate.figure, (area.left, lower), 16, ink, "bold", width=figure_room)
    if plate.net:
        ink = theme.INK if plate.is_up else theme.sign_colour(float(plate.net))
        canvas.text(net, (area.left + used + gap, lower), 16, ink, "bold", width=net_room)


def draw_bet_down(canvas: Canvas, layout: CrowdedLayout, seat: int, bet: int) -> None:
    """A bet that lies on its circle while the next person makes up theirs."""
    circle = layout.seat(seat)._replace(scale=0.8)
    if abs(circle.x - layout.width / 2) > _BET_RACK:
        canvas.box(around(circle[:2], 46, 46), "#00000022", 23, "#e6c47950", 2)
        draw_stack(canvas, bet, circle)


def draw_bubble(canvas: Canvas, room: FRect, words: Words, tail: Literal["left", "down"]) -> None:
    """A few words, from the bottom left corner of the room that they have."""
    length = canvas.measure(words, 16, "bold")
    is_short = length + 14 <= room.width  # which would be one line of a paragraph too
    depth = canvas.roomy(32, 36) if is_short else room.height
    bubble = FRect(0, 0, min(length + 28, room.width), depth)
    bubble.bottomleft = room.bottomleft
    canvas.box(bubble.move(0, 2), "#00000050", 14)
    canvas.box(bubble, theme.CREAM, 14)
    left, down = (bubble.left - 5, bubble.centery), (bubble.left + 26, bubble.bottom + 6)
    image = canvas.cached(("tail", tail), partial(_tail, canvas, _TAILS[tail]))
    canvas.image(image, left if tail == "left" else down)
    if is_short:
        canvas.text(words, bubble.center, 16, theme.INK, "bold", "center")
    elif canvas.has_largest_text:
        canvas.label(words, bubble.inflate(-14, -4), 16, theme.INK, "bold", "center")
    else:
        canvas.paragraph(words, bubble.inflate(-14, -4), 16, theme.INK, "bold", "center")


def _tail(canvas: Canvas, outline: str) -> Surface:
    path = f'<path transform="scale({canvas.scale})" d="{outline}" fill="{theme.CREAM}"/>'
    return shapes.from_svg(canvas.px(_TAIL), canvas.px(_TAIL), path)
