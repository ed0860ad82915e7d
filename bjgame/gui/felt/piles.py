"""What is on the table in every phase: the shoe, the tray and the figures."""

import math
import random
from functools import partial

import pygame
from pygame import FRect, Surface

from bjgame.game import Figure
from bjgame.gui.felt.cards import art, back_in_use
from bjgame.gui.felt.celebrations import uncounted
from bjgame.gui.felt.layout import CARD, Layout, Pose
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.rail import draw_figure
from bjgame.gui.felt.scenery import DARKNESS
from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.boxes import REST, around, rows
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.gui.ui.gradients import across, defined, down
from bjgame.language import _, ngettext
from bjgame.rules import Rules
from bjgame.text import figures

_FULL, _WIDE, _DEEP = 140, 124, 28
_SIZE, _BASE = (170, 180), 10
_ON_THE_TABLE = 0.84
_CAPTION = 28
_WOOD = ("#b8763a", "#8a5024", "#4a240e")
_CUT_CARD = "#f2c230"
_SHOE_STEPS = 20  # in which the cards in a shoe go down


def draw_tray(canvas: Canvas, area: FRect, rules: Rules, cards: int, *, marked: bool) -> None:
    """A tray as tall as the whole shoe, and one deck beside it for scale."""
    zoom = (area.height - _CAPTION) / _SIZE[1]
    size, deck = len(rules.cards), rules.deck_size
    y, decks = area.top + zoom * _SIZE[1] / 2, size // deck
    full = ngettext("Full at {decks} deck", "Full at {decks} decks", decks).format(decks=decks)
    for side, held, caption in ((-1, cards, full), (1, deck, _("One deck"))):
        x = area.centerx + side * 95 * zoom
        _draw_stack(canvas, (x, y), held / size, zoom, in_tray=side < 0)
        canvas.text(caption, (x, area.bottom - _CAPTION / 2), 17, align="center", width=180 * zoom)
        if marked and side < 0:
            _draw_marks(canvas, (x, y), zoom, decks, 16)


def draw_table_tray(
    canvas: Canvas,
    layout: Layout,
    rules: Rules,
    cards: int,
    *,
    marked: bool = True,
    with_halves: bool = False,
) -> None:
    """The table's own tray, as tall as the whole shoe. A `marked` one has a scale of decks."""
    size = len(rules.cards)
    _draw_stack(canvas, layout.tray[:2], cards / size, _ON_THE_TABLE, in_tray=True)
    if marked:
        _draw_marks(
            canvas, layout.tray[:2], _ON_THE_TABLE, size // rules.deck_size, 12, with_halves
        )


def _draw_stack(canvas: Canvas, middle: Point, share: float, zoom: float, *, in_tray: bool) -> None:
    look = (_FULL * share, in_tray, zoom, back_in_use(canvas))
    canvas.image(canvas.cached(("tray", look), partial(_stack, canvas, *look)), middle)


def _draw_marks(
    canvas: Canvas, middle: Point, zoom: float, full: int, type_size: float, halves: bool = False
) -> None:
    x, y = middle
    floor, edge = y + zoom * (_SIZE[1] / 2 - _BASE), x - zoom * (_WIDE / 2 + 8)
    for decks in range(1, full + 1):
        level = floor - zoom * _FULL * decks / full
        canvas.box(FRect(edge - 5, level - 0.5, 11, 1.5), theme.CREAM, 0)
        canvas.text(str(decks), (edge - 10, level), type_size, align="right")
        if halves:
            half = level + zoom * _FULL / full / 2
            canvas.box(FRect(edge - 1, half - 0.5, 6, 1), theme.CREAM, 0)


def _stack(canvas: Canvas, height: float, in_tray: bool, zoom: float, back: str) -> Surface:
    """Drawn about the middle of the stack's bottom front edge."""
    rng, half, unit = random.Random(1), _WIDE / 2, canvas.scale * zoom
    place = f"scale({unit}) translate({_SIZE[0] / 2} {_SIZE[1] - _BASE})"

    def drawn(body: str) -> Surface:
        width, tall = (canvas.px(side * zoom) for side in _SIZE)
        return shapes.from_svg(width, tall, defined(f'<g transform="{place}">{body}</g>'))

    edges = "".join(
        f'<rect x="{rng.uniform(-0.9, 0.9) - half}" y="{-min(step * 2 + 2, height)}"'
        f' width="{_WIDE}" height="2" fill="#f4f0e4" stroke="#9d998e" stroke-width=".5"/>'
        for step in range(math.ceil(height / 2))
    )
    shadow = (
        f'<rect x="{-half - 14}" y="-16" width="{_WIDE + 28}" height="26" rx="8" opacity=".2"/>'
    )
    image = drawn(shadow + (_tray() if in_tray else "") + edges)
    if height:
        size = (round(_WIDE * unit), round(_DEEP * unit))
        top = canvas.cached(("top card", back, size), partial(_foreshortened, back, size))
        at = (image.width / 2, round((_SIZE[1] - _BASE - height) * unit))
        image.blit(top, top.get_rect(midbottom=at))
    return image


def _tray() -> str:
    """A wooden tray with a glass back, whose posts are as tall as a full stack."""
    half, top = _WIDE / 2 + 1, -_FULL - _DEEP
    light, middle, dark = _WOOD
    brass = f'stroke="{theme.GOLD}" stroke-width="1.4"'
    glass = down("#ffffff20", "#00000040")
    sides = "".join(
        f'<path d="M{x} {top}h8V{-_FULL}h-8Z" fill="{light}" {brass}/>'
        f'<path d="M{x} {-_FULL}h8V0h-8Z" fill="{across(middle, light, dark)}"/>'
        for x in (-half - 8, half)
    )
    return (
        f'<path d="M{-half} {top}H{half}V{-_DEEP}H{-half}Z" fill="{glass}"/>'
        f'<path d="M{-half} -88L0 {top}H26L{-half} -54Z" fill="#fff" opacity=".05"/>'
        f'<path d="M{-half} {-_DEEP}H{half}V0H{-half}Z" fill="{down("#2a1408", dark)}"/>'
        f'<path d="M{-half} {top}H{half}" {brass}/>{sides}'
        f'<rect x="{-half - 10}" width="{2 * half + 20}" height="8" rx="2" fill="{down(*_WOOD)}"/>'
        f'<path d="M{-half - 9} .7H{half + 9}" {brass}/>'
    )


def _foreshortened(back: str, size: tuple[int, int]) -> Surface:
    """A card's back, lying sideways on a stack that is seen from in front."""
    lying = f'<g transform="scale({size[0] / 350}) translate(350 0) rotate(90)">'
    card = shapes.from_svg(size[0], size[0] * 5 // 7, f"{lying}{art(f'back-{back}')}</g>")
    return pygame.transform.smoothscale(card, size)


def draw_shoe(canvas: Canvas, next_card: Pose, full: float, cut: float = 0) -> None:
    """The shoe, seen from above as the cards are, with the next card in its mouth.

    `full` is the share of its cards that it holds, and `cut` the share behind the cut card.
    """
    held, behind = (math.ceil(share * _SHOE_STEPS) for share in (full, cut))
    look = (round(next_card.scale, 3), next_card.angle, held, behind, back_in_use(canvas))
    canvas.image(canvas.cached(("shoe", look), partial(_shoe, canvas, *look)), next_card[:2])


def _shoe(canvas: Canvas, scale: float, angle: float, held: int, behind: int, back: str) -> Surface:
    """Drawn in the units of a card's art, about the middle of the next card."""
    light, middle, dark = _WOOD
    first, step = 140, 7
    last = first + held * step
    outline = 'x="-150" y="-204" width="490" height="408" rx="24"'
    brass = f'stroke="{theme.GOLD}" stroke-width="5"'
    edges = "".join(f"M{x}-172V172" for x in range(first + step, last, step))
    cards = (
        f'<g transform="translate(-125 -175)">{art(f"back-{back}")}</g>'
        f'<path d="M{first}-172H{last}V172H{first}Z" fill="#f4f0e4"/>'
        f'<path d="{edges}" stroke="#9d998e" stroke-width="2"/>'
    )
    if 0 < behind < held:
        cards += (
            f'<path d="M{last - behind * step}-180V180" stroke="{_CUT_CARD}" stroke-width="12"/>'
        )
    # The plate that holds the next card down, cut away for the dealer's finger.
    plate = "M-40-180H140V180H-40V150Q-40 128-10 128C110 128 110-128-10-128Q-40-128-40-150Z"
    top = (
        f'<rect {outline} fill="{across(middle, light, middle)}" {brass}/>'
        f'<path d="M-148-180H320V180H-148Z" fill="{across(dark, "#1c0e08", "#1c0e08")}"/>'
        + (cards if held else "")
        + f'<path d="M{last}-168h34V168h-34Z" fill="{across(light, dark)}"/>'
        f'<path d="{plate}" transform="translate(-9 5)" opacity=".3"/>'
        f'<path d="{plate}" fill="{across(dark, middle, light)}" {brass}/>'
        f'<path d="M112-22L124 0L112 22L100 0Z" fill="{theme.GOLD}"/>'
    )
    layers = [(drop, f'<rect {outline} opacity=".13"/>') for drop in (62, 52, 44)]
    layers += [(drop, f'<rect {outline} fill="{dark}"/>') for drop in (32, 16)]
    zoom = CARD[0] * scale * canvas.scale / 250
    side = 2 * round(420 * zoom)
    body = "".join(
        f'<g transform="translate({side / 2} {side * 0.4 + drop * zoom}) rotate({-angle})'
        f' scale({zoom})">{layer}</g>'
        for drop, layer in (*layers, (0, top))
    )
    return shapes.from_svg(side, round(side * 0.8), defined(body))


def draw_piles(canvas: Canvas, table: LiveTable, lag: float) -> None:
    """The shoe and how many cards it has, the cut card once it is out, and the tray."""
    playback, left = table.playback, table.cards_left
    layout, rules = playback.layout, playback.rules
    full, cut, label = 1.0, 0.0, ""
    if table.game.counted_shoe is not None and rules.has_count:
        size, by_eye = len(rules.cards), table.plan.hides_cards_left
        draw_table_tray(
            canvas, layout, rules, table.discards, marked=table.is_counters, with_halves=by_eye
        )
        full, cut = (left or 0) / size, 0 if playback.cut_card else rules.shuffle_below / size
        if by_eye or table.game.aids.paced:
            decks = size // rules.deck_size
            label = ngettext("{decks} deck in all", "{decks} decks in all", decks).format(
                decks=decks
            )
        elif left is not None:
            label = ngettext("{cards} card left", "{cards} cards left", left).format(cards=left)
    elif table.game.counted_shoe is not None:
        draw_table_tray(canvas, layout, rules, 0, marked=False)
        label = _("Endless pack") if rules.is_endless else _("Continuous shuffler")
    draw_shoe(canvas, layout.shoe, full, cut)
    if label:
        plaque = around(
            layout.shoe_words, min(230, canvas.measure(label, 15)) + 22, canvas.roomy(23, 28)
        )
        canvas.box(plaque, DARKNESS, 6, "#e6c47980")
        canvas.text(label, plaque.center, 15, align="center", width=230)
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
