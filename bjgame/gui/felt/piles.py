"""What is on the table in every phase: the shoe, the tray and the figures."""

import random
from functools import partial

from pygame import FRect, Surface

from bjgame.game import Figure
from bjgame.gui.felt.cards import draw_pile
from bjgame.gui.felt.celebrations import uncounted
from bjgame.gui.felt.layout import CARD, Layout
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.rail import draw_figure
from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.boxes import REST, around, rows
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.language import _, ngettext
from bjgame.rules.cards import DECK
from bjgame.text import figures

_FULL, _WIDE, _DEEP = 140, 124, 20
_SIZE = (170, 180)
_ON_THE_TABLE = 0.84
_CAPTION = 28
# The ground of each felt's card back.
BACKS = {"green": "#9c1c2c", "blue": "#1c3a78", "red": "#2a2730", "purple": "#6e1d62"}
BACKS |= {"main": "#14684a", "harbour": "#126a80", "high": "#7c1420", "salon": "#2a2166"}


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


_THICKEST = 10
_CUT_CARD = "#f2c230"


def draw_piles(canvas: Canvas, table: LiveTable, lag: float) -> None:
    """The shoe and how many cards it has, the cut card once it is out, and the tray."""
    playback, left = table.playback, table.cards_left
    layout, rules = playback.layout, playback.rules
    thickness, label = _THICKEST, ""
    if table.game.counted_shoe is not None and rules.has_count:
        size, by_eye = len(rules.cards), table.plan.hides_cards_left
        draw_table_tray(
            canvas, layout, table.discards, size, marked=table.is_counters, with_halves=by_eye
        )
        thickness = -(-(left or 0) * _THICKEST // size)
        if by_eye or table.game.aids.paced:
            decks = size // DECK
            label = ngettext("{decks} deck in all", "{decks} decks in all", decks).format(
                decks=decks
            )
        elif left is not None:
            label = ngettext("{cards} card left", "{cards} cards left", left).format(cards=left)
    elif table.game.counted_shoe is not None:
        draw_pile(canvas, layout.tray, 0)
        label = _("Endless pack") if rules.is_endless else _("Continuous shuffler")
    draw_pile(canvas, layout.shoe, thickness)
    canvas.text(label, (layout.shoe.x, layout.under_piles), 16, align="center", width=230)
    if playback.cut_card:
        pose = playback.cut_card.at(playback.now - lag)
        card = around(pose[:2], CARD[1] * pose.scale, CARD[0] * pose.scale)
        canvas.box(card.move(0, 3), "#00000050", 8)
        canvas.box(card, _CUT_CARD, 8)
        for line, words in zip(
            rows(card.inflate(0, -36), REST, REST), (_("Cut card"), _("Last round")), strict=True
        ):
            canvas.text(words, line.center, 16, theme.INK, "bold", "center", line.width - 8)


def draw_figures(canvas: Canvas, table: LiveTable) -> None:
    """The chips in hand and the game's own figures, at the rail's ends."""
    shown = list(table.figures)
    if purse := table.game.purse:
        shown.insert(0, Figure(purse, figures.amount(table.bankroll - uncounted(table.playback))))
    for on_right, (caption, value, trend) in zip((False, True), shown, strict=False):
        draw_figure(canvas, caption, value, theme.sign_colour(trend), on_right)
