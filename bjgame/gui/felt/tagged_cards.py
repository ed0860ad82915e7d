"""A run of cards, with the tag of each and the running count after it."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from bjgame.counting.keeping_count import count_words
from bjgame.counting.systems import CountSystem
from bjgame.gui.felt.cards import draw_card
from bjgame.gui.felt.layout import CARD, Pose
from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _, pgettext
from bjgame.rules import Card
from bjgame.text.narration import spoken

_MARGIN, _LEGEND = 14, 68
_WIDEST_CELL, _WIDEST_LINE = 84, 26
# A cell's height for each unit of its width: with a whole card, and with only its index.
_TALL, _SQUAT = 2.05, 1.85
_NARROWEST_CARD = 58  # below this a card's own index is too small to read
_RED = "#c22a33"
_INKS = {"S": theme.INK, "H": _RED, "D": _RED, "C": theme.INK}
_FOUR_INKS = {**_INKS, "D": "#1559c4", "C": "#11753a"}
_STEM = "M4.4 6L3.4 10H6.6L5.6 6Z"
_PIPS = {
    "S": f'<path d="M5 0C3 3 .5 4 .5 6A2.2 2.2 0 0 0 5 6.6A2.2 2.2 0 0 0 9.5 6C9.5 4 7 3 5 0Z"/>'
    f'<path d="{_STEM}"/>',
    "H": '<path d="M5 10C3 7 .3 5.5 .3 3A2.4 2.4 0 0 1 5 2.4A2.4 2.4 0 0 1 9.7 3'
    'C9.7 5.5 7 7 5 10Z"/>',
    "D": '<path d="M5 0L9 5L5 10L1 5Z"/>',
    "C": '<circle cx="5" cy="2.6" r="2.3"/><circle cx="2.6" cy="5.9" r="2.3"/>'
    f'<circle cx="7.4" cy="5.9" r="2.3"/><path d="{_STEM}M4 4H6V7H4Z"/>',
}


class _Grid(NamedTuple):
    """Cells in reading order, each `width` wide."""

    width: float
    across: int
    down: int

    @property
    def shows_whole_cards(self) -> bool:
        return self.width >= _NARROWEST_CARD

    @property
    def height(self) -> float:
        return self.width * (_TALL if self.shows_whole_cards else _SQUAT)


def draw_tagged(
    canvas: Canvas,
    area: FRect,
    cards: Sequence[Card],
    system: CountSystem,
    start: Fraction | int,
    four_colours: bool,
) -> None:
    """Up to a hundred cards on a panel in the middle of an area, counted on from `start`."""
    grid = _largest_grid(area.inflate(-2 * _MARGIN - _LEGEND, -2 * _MARGIN), len(cards) + 1)
    body = around(area.center, _LEGEND + grid.across * grid.width, grid.down * grid.height)
    canvas.box(body.inflate(2 * _MARGIN, 2 * _MARGIN), theme.PANEL, 14, theme.LINE)
    line = min(_WIDEST_LINE, grid.width * 0.42)
    cells = []
    for strip in rows(body, *[REST] * grid.down):
        legend, *places = columns(strip, _LEGEND, *[REST] * grid.across)
        cells += [rows(place, REST, line, line, line / 4)[:3] for place in places]
        labels = rows(legend, REST, line, line, line / 4)[1:3]
        for label, word in zip(labels, (_("Tag"), _("Count")), strict=True):
            canvas.text(word, label.midleft, min(14, line * 0.75), theme.MUTED, width=_LEGEND - 4)

    def write(words: str, place: FRect, ink: str, face: str = "bold") -> None:
        size = line * 0.72
        size *= min(1, 0.84 * place.width / canvas.measure(words, size, face))
        canvas.text(words, place.center, size, ink, face, "center")

    count = Fraction(start)
    write(pgettext("first count", "Start"), cells[0][1], theme.MUTED, "regular")
    write(count_words(count), cells[0][2], theme.CREAM)
    for number, (card, (face, adds, total)) in enumerate(zip(cards, cells[1:], strict=False), 1):
        tag = system.tag_of(card)
        count += tag
        if grid.shows_whole_cards:
            scale = min((face.width - 6) / CARD[0], (face.height - 6) / CARD[1])
            draw_card(canvas, card, Pose(*face.center, scale, 0, 1), four_colours=four_colours)
        else:
            _draw_index(canvas, face.inflate(-4, -4), card, four_colours)
        write(count_words(tag), adds, theme.sign_colour(float(tag)) if tag else theme.MUTED)
        is_last = number == len(cards)
        if is_last:
            canvas.box(total, theme.GOLD, 6)
        write(count_words(count), total, theme.INK if is_last else theme.CREAM)
        canvas.describe(face.union(total), partial(_in_words, card, tag, count))


def _in_words(card: Card, tag: Fraction, count: Fraction) -> str:
    words = _("{card}: {tag}, making {count}")
    return words.format(card=spoken(card), tag=count_words(tag), count=count_words(count))


def _largest_grid(room: FRect, cells: int) -> _Grid:
    grids = []
    for down in range(1, cells + 1):
        across = math.ceil(cells / down)
        widest = min(_WIDEST_CELL, room.width / across)
        whole = min(widest, room.height / down / _TALL)
        squat = min(widest, room.height / down / _SQUAT, _NARROWEST_CARD - 1)
        grids.append(_Grid(whole if whole >= _NARROWEST_CARD else squat, across, down))
    return max(grids, key=lambda grid: grid.width)


def _draw_index(canvas: Canvas, face: FRect, card: Card, four_colours: bool) -> None:
    """A card too small for its art: only its rank, over its suit."""
    ink = (_FOUR_INKS if four_colours else _INKS)[card.suit]
    canvas.box(face, "#fdfcf8", 4)
    rank, suit = rows(face.inflate(0, -face.height / 8), face.height / 2, REST)
    canvas.text(card.rank, rank.center, min(20, face.height * 0.48), ink, "bold", "center")
    look = (card.suit, max(2, canvas.px(suit.height * 0.85)), ink)
    canvas.image(canvas.cached(("pip", look), partial(_pip, *look)), suit.center)


def _pip(suit: str, pixels: int, ink: str) -> Surface:
    body = f'<g transform="scale({pixels / 10})" fill="{ink}">{_PIPS[suit]}</g>'
    return shapes.from_svg(pixels, pixels, body)
