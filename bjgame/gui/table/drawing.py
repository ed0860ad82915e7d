"""Drawing a playback's hands, chips and messages."""

import math

from pygame import FRect

from bjgame.gui.table.cards import draw_card
from bjgame.gui.table.chips import draw_stack
from bjgame.gui.table.layout import CARD, Layout, Pose
from bjgame.gui.table.playback import SHUFFLE, Playback
from bjgame.gui.table.sprites import HandSprite
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.gui.ui.theme import Colour
from bjgame.text import figures, hand_names

WON, LOST, EVEN = (theme.GOLD, theme.INK), (theme.RED, theme.CREAM), (theme.PANEL, theme.CREAM)


def tone(net: float) -> tuple[Colour, Colour]:
    """The fill and ink of a win, a loss or neither."""
    return WON if net > 0 else LOST if net < 0 else EVEN


def draw_round(canvas: Canvas, playback: Playback, lag: float) -> None:
    """Everything on the felt that belongs to the round."""
    time, layout = playback.now - lag, playback.layout
    chosen = playback.active if len(playback.hands) > 1 and not playback.is_sweeping else None
    if chosen is not None:
        hand = playback.hands[chosen]
        middle = hand.middle.at(time)
        frame = FRect(0, 0, hand.width + 20, CARD[1] * middle.scale + 16)
        frame.center = middle[:2]
        canvas.box(frame, "#e6c47922", 16, theme.GOLD, 2)
    if not playback.is_sweeping:
        _draw_total(canvas, playback, playback.dealer, time, layout.dealer_y, False)
        for place, hand in enumerate(playback.hands):
            _draw_total(canvas, playback, hand, time, layout.player_y, place == chosen)
            _draw_bet(canvas, playback, hand, time)
    for place, hand in enumerate((playback.dealer, *playback.hands), -1):
        dimmed = chosen is not None and place not in (chosen, -1)
        for sprite in hand.cards:
            draw_card(
                canvas,
                sprite.card,
                sprite.mover.at(time),
                sprite.mover.rest,
                four_colours=playback.settings.four_colours,
                dimmed=dimmed,
            )
    if playback.insurance:
        label = f"Insurance {figures.amount(playback.insurance.amount)}"
        canvas.text(
            label, (layout.insurance.x - 30, layout.insurance.y), 16, face="bold", align="right"
        )
    elif (net := playback.insurance_net) and not playback.is_sweeping:
        label = f"Insurance {'won' if net > 0 else 'lost'} {figures.amount(net)}"
        canvas.text(
            label, (layout.insurance.x + 20, layout.insurance.y), 16, face="bold", align="right"
        )
    for stack in (playback.insurance, *playback.sliding):
        if stack:
            draw_stack(canvas, stack.amount, stack.mover.at(time))
    if playback.shuffling_since is not None:
        _draw_shuffle(canvas, playback, (time - playback.shuffling_since) / SHUFFLE)


def draw_pill(canvas: Canvas, text: str, centre: Point, look: tuple[Colour, Colour]) -> None:
    """A word or two on a lozenge."""
    pill = FRect(0, 0, min(118, max(54, canvas.measure(text, 19, "bold") + 26)), 32)
    pill.center = centre
    canvas.box(pill, look[0], 16)
    canvas.text(text, centre, 19, look[1], "bold", "center", pill.width - 16)


def draw_banner(
    canvas: Canvas, layout: Layout, headline: str, detail: str, look: tuple[Colour, Colour] = EVEN
) -> None:
    """A message between the two rows of cards, where it covers neither."""
    x, y = layout.middle
    widest = max(canvas.measure(headline, 27, "slab"), canvas.measure(detail, 17))
    banner = FRect(0, 0, min(630, max(300, widest + 56)), 72 if detail else 56)
    banner.center = (x, y + 3)
    canvas.box(banner.move(0, 3), "#00000040", 14)
    canvas.box(banner, look[0], 14, None if look is WON else "#e6c47990")
    room = banner.width - 28
    canvas.text(
        headline, (x, banner.top + 26 + 2 * (not detail)), 27, look[1], "slab", "center", room
    )
    if detail:
        canvas.text(detail, (x, banner.top + 54), 17, look[1], align="center", width=room)


def _draw_total(
    canvas: Canvas, playback: Playback, hand: HandSprite, time: float, row: float, is_chosen: bool
) -> None:
    landed = hand.landed
    has_blackjack = playback.rules.is_blackjack(landed)
    if landed.cards and (playback.settings.totals or landed.is_bust or has_blackjack):
        look = LOST if landed.is_bust else WON if is_chosen or has_blackjack else EVEN
        centre = (hand.middle.at(time).x, playback.layout.label_y(row))
        draw_pill(canvas, hand_names.total(playback.rules, landed), centre, look)


def _draw_bet(canvas: Canvas, playback: Playback, hand: HandSprite, time: float) -> None:
    if hand.chips:
        draw_stack(canvas, hand.chips.amount, hand.chips.mover.at(time))
    if not hand.bet or not (
        playback.rules.plays_for_chips or len(playback.hands) > 1 or hand.bet > 1
    ):
        return
    label = f"Bet {figures.amount(hand.bet)}"
    if hand.settled:
        net = hand.settled.net
        label += f" · {'won' if net > 0 else 'lost'} {figures.amount(net)}" if net else " · push"
    at = (hand.middle.at(time).x, playback.layout.label_y(playback.layout.player_y) + 30)
    canvas.text(label, at, 16, theme.CREAM, "bold", "center", 208 if hand.settled else 120)


def _draw_shuffle(canvas: Canvas, playback: Playback, part: float) -> None:
    """Two halves part and riffle together; over a round in play, the word alone."""
    layout = playback.layout
    if not playback.settings.reduced_motion and not playback.hands[0].cards:
        rest = Pose(layout.width / 2, layout.dealer_y + 20, 0.9 * layout.zoom)
        for place in range(12):
            side = 1 if place % 2 else -1
            apart = min(1.0, max(0.0, part / 0.22))
            together = min(1.0, max(0.0, (part - 0.3 - place * 0.042) / 0.2))
            spread = math.sin(apart * math.pi / 2) * math.cos(together * math.pi / 2)
            x, y = rest.x + side * 104 * spread, rest.y - place * 1.2
            draw_card(canvas, None, Pose(x, y, rest.scale, -side * 9 * spread), rest)
    draw_banner(canvas, layout, "Shuffling", "")
