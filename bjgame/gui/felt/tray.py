"""The discard tray from the side, for judging how many decks it holds."""

import random
from functools import partial

from pygame import FRect, Surface

from bjgame.gui.felt.layout import Layout
from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.language import _, ngettext
from bjgame.rules.cards import DECK

_FULL, _WIDE, _DEEP = 140, 124, 20
_SIZE = (170, 180)
_ON_THE_TABLE = 0.84
_CAPTION = 28
# The ground of each felt's card back.
BACKS = {"green": "#9c1c2c", "blue": "#1c3a78", "red": "#2a2730", "purple": "#6e1d62"}


def draw_tray(canvas: Canvas, area: FRect, cards: int, size: int, *, marked: bool) -> None:
    """A tray as tall as the whole shoe of `size` cards, and one deck beside it for scale."""
    zoom = (area.height - _CAPTION) / _SIZE[1]
    y, decks = area.top + zoom * _SIZE[1] / 2, size // DECK
    full = ngettext("Full at {decks} deck", "Full at {decks} decks", decks).format(decks=decks)
    for side, held, caption in ((-1, cards, full), (1, DECK, _("One deck"))):
        x = area.centerx + side * 95 * zoom
        _draw_stack(canvas, (x, y), held / size, zoom, in_tray=side < 0)
        canvas.text(caption, (x, area.bottom - _CAPTION / 2), 17, align="center", width=180 * zoom)
        if marked and side < 0:
            _draw_marks(canvas, (x, y), zoom, size, 16)


def draw_table_tray(
    canvas: Canvas,
    layout: Layout,
    cards: int,
    size: int,
    *,
    marked: bool = True,
    with_halves: bool = False,
) -> None:
    """The table's own tray, as tall as the whole shoe. A `marked` one has a scale of decks."""
    _draw_stack(canvas, layout.tray[:2], cards / size, _ON_THE_TABLE, in_tray=True)
    if marked:
        _draw_marks(canvas, layout.tray[:2], _ON_THE_TABLE, size, 12, with_halves)


def _draw_stack(canvas: Canvas, middle: Point, share: float, zoom: float, *, in_tray: bool) -> None:
    look = (_FULL * share, in_tray, zoom)
    canvas.image(canvas.cached(("tray", look, canvas.hue), partial(_stack, canvas, *look)), middle)


def _draw_marks(
    canvas: Canvas, middle: Point, zoom: float, size: int, type_size: float, halves: bool = False
) -> None:
    x, y = middle
    floor, edge = y + zoom * (_SIZE[1] / 2 - 8), x - zoom * (_WIDE / 2 + 5)
    for decks in range(1, size // DECK + 1):
        level = floor - zoom * _FULL * decks * DECK / size
        canvas.box(FRect(edge - 5, level - 0.5, 11, 1.5), theme.CREAM, 0)
        canvas.text(str(decks), (edge - 10, level), type_size, align="right")
        if halves:
            half = level + zoom * _FULL * DECK / size / 2
            canvas.box(FRect(edge - 1, half - 0.5, 6, 1), theme.CREAM, 0)


def _stack(canvas: Canvas, height: float, in_tray: bool, zoom: float) -> Surface:
    """Drawn about the middle of the stack's bottom front edge."""
    rng, half = random.Random(1), _WIDE / 2

    def top_face(y: float, reach: float, inset: float, paint: str) -> str:
        front, back = reach - 2 * inset, reach - 12 - 2 * inset
        near, far = y - inset, y - _DEEP + inset
        return f'<path d="M{-front} {near}H{front}L{back} {far}H{-back}Z" {paint}/>'

    edges = "".join(
        f'<rect x="{rng.uniform(-0.9, 0.9) - half}" y="{-min(step * 2 + 2, height)}"'
        f' width="{_WIDE}" height="2" fill="#f4f0e4" stroke="#9d998e" stroke-width=".5"/>'
        for step in range(int(height / 2) + 1)
    )
    body = (
        f'<ellipse rx="{half + 18}" ry="6" opacity=".25"/>{edges}'
        + top_face(-height, half, 0, 'fill="#fdfcf8"')
        + top_face(-height, half, 2.5, f'fill="{BACKS[canvas.hue]}"')
        + top_face(-height, half, 5, f'fill="none" stroke="{theme.GOLD}" stroke-width=".8"')
    )
    body = body if height else ""
    if in_tray:
        glass = 'fill="#fff" fill-opacity=".08" stroke="#fff" stroke-opacity=".6"'
        body += top_face(-_FULL, half + 5, 0, glass)
        body += f'<path d="M{-half - 5} 2H{half + 5}V{-_FULL}H{-half - 5}Z" {glass}/>'
    place = f"scale({canvas.scale * zoom}) translate({_SIZE[0] / 2} {_SIZE[1] - 8})"
    width, tall = (canvas.px(side * zoom) for side in _SIZE)
    return shapes.from_svg(width, tall, f'<g transform="{place}">{body}</g>')
