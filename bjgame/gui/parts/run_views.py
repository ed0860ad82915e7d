"""The pictures of the running count's drills: a system's tags, cards in turn, a full table."""

from collections.abc import Sequence

from pygame import FRect

from bjgame.counting.count import count_words
from bjgame.counting.systems import CountSystem
from bjgame.gui.felt.cards import draw_card, draw_pile
from bjgame.gui.felt.drawing import draw_round
from bjgame.gui.felt.layout import CARD, Pose
from bjgame.gui.felt.playback import Playback
from bjgame.gui.felt.tray import draw_table_tray
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.rules import Card

_TILE, _SCALE, _SHOE_THICKNESS = 170, 1.9, 6


def draw_tags(canvas: Canvas, area: FRect, system: CountSystem) -> None:
    """What each card adds to the count, in the middle of an area."""
    groups = system.groups
    strip = around(area.center, min(area.width, _TILE * len(groups)), 120)
    for tile, (tag, cards) in zip(
        columns(strip, *[REST] * len(groups), gap=12), groups, strict=True
    ):
        canvas.box(tile, theme.PANEL, 12, theme.LINE)
        adds, ranks = rows(tile.inflate(-12, -20), 64, REST)
        canvas.text(count_words(tag), adds.center, 36, theme.CREAM, "slab", "center", adds.width)
        canvas.text(cards, ranks.center, 18, align="center", width=ranks.width)


def draw_turned(
    canvas: Canvas, middle: Point, cards: Sequence[Card], turn: int, four_colours: bool
) -> None:
    """The cards of one turn, side by side."""
    # Two like cards in a row would otherwise look like one.
    side = -1 if turn % 2 else 1
    for place, card in enumerate(cards):
        x = middle[0] + 18 * side + (place - (len(cards) - 1) / 2) * (CARD[0] * _SCALE + 20)
        draw_card(canvas, card, Pose(x, middle[1], _SCALE, 2 * side, 1), four_colours=four_colours)


def draw_table(canvas: Canvas, playback: Playback, discards: int, lag: float) -> None:
    """A round as it is dealt, between the tray and the shoe."""
    draw_table_tray(canvas, playback.layout, discards, len(playback.rules.cards))
    draw_pile(canvas, playback.layout.shoe, _SHOE_THICKNESS)
    draw_round(canvas, playback, lag)
