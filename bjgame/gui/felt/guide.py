"""In a guided game: the panel that says what is going on, and the crib."""

from pygame import FRect

from bjgame.game import Crib, Lesson
from bjgame.gui.felt.layout import RAIL_SIDE, Layout
from bjgame.gui.felt.playback import Playback
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _

_PANEL, _TEXT, _BETWEEN = 350, 20, 12
_MOST_DEALERS_CARDS = 3


def _left(layout: Layout) -> float:
    return max(24, layout.width / 2 - 680)


def lessons_edge(canvas: Canvas, layout: Layout) -> float:
    """Where the lesson's panel ends, on its right."""
    cards = layout.dealer(_MOST_DEALERS_CARDS).frame
    return min(_left(layout) + canvas.roomy(_PANEL, 440), cards.left - _BETWEEN)


def draw_lesson(canvas: Canvas, playback: Playback, lesson: Lesson) -> None:
    """The lesson's words on the dealer's left, and its crib in the coach's place."""
    layout, lines = playback.layout, lesson.words.splitlines()
    if playback.is_dealers_turn and playback.has_news:
        lines = [_("Now it is the dealer’s turn. Watch the cards at the top.")]
    left = _left(layout)
    width = lessons_edge(canvas, layout) - left
    depths = [canvas.depth(line, _TEXT, width - 40) + _BETWEEN for line in lines]
    room = layout.height - RAIL_SIDE - layout.wall - 36
    depths = [depth * min(1, room / sum(depths)) for depth in depths]
    panel = FRect(left, layout.wall - 30, width, 66 + sum(depths))
    canvas.box(panel, theme.PANEL, 14, theme.LINE)
    heading, *places = rows(panel.inflate(-40, -20), 50, *depths)
    canvas.text(lesson.title, heading.midleft, 26, theme.GOLD, "slab", width=heading.width)
    for line, place in zip(lines, places, strict=True):
        canvas.paragraph(line, place, _TEXT)
    crib = rows(layout.coach[0], REST, 61 + canvas.roomy(33, 38) * len(lesson.crib.lines))[1]
    _draw_crib(canvas, crib.move(0, canvas.roomy(-40, 0)), lesson.crib)


def _draw_crib(canvas: Canvas, panel: FRect, crib: Crib) -> None:
    canvas.box(panel, theme.PANEL, 14, theme.LINE)
    heading, *lines = rows(panel.inflate(-40, -20), 40, *[REST] * len(crib.lines))
    canvas.text(crib.heading, heading.midleft, 19, theme.GOLD, "slab", width=260)
    for line, (subject, fact) in zip(lines, crib.lines, strict=True):
        left, right = columns(line, 120, REST)
        canvas.text(subject, left.midleft, 19, face="bold", width=left.width - canvas.roomy(6, 12))
        canvas.text(fact, right.midleft, 19, width=right.width)
