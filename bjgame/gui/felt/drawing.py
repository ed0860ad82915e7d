"""Drawing a playback's hands and chips."""

import math

from bjgame.gui.felt import moments, stakes
from bjgame.gui.felt.banner import EVEN, LOST, WON, draw_banner
from bjgame.gui.felt.cards import draw_card
from bjgame.gui.felt.chips import RADIUS
from bjgame.gui.felt.crowded_layout import CrowdedLayout
from bjgame.gui.felt.layout import Pose
from bjgame.gui.felt.playback import SHUFFLE, Playback
from bjgame.gui.felt.sprites import HandSprite, SpotSprite
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import around
from bjgame.gui.ui.canvas import Canvas
from bjgame.rules.hand import Hand
from bjgame.rules.seats import SEATS
from bjgame.text import labels


def draw_round(canvas: Canvas, playback: Playback, lag: float) -> None:
    """Everything on the felt that belongs to the round."""
    time = playback.now - lag
    hands = [hand for spot in playback.spots for hand in spot.hands]
    chosen = playback.active if len(hands) > 1 and not playback.is_sweeping else None
    if not playback.is_sweeping:
        if isinstance(playback.layout, CrowdedLayout):
            _draw_empty_seats(canvas, playback.layout, playback.spots)
        moments.draw_glows(canvas, hands, time)
        if chosen:
            frame = chosen.place.frame
            ring = around(chosen.carried(frame.center, time), frame.width + 12, frame.height + 12)
            canvas.box(ring, "#e6c47922", 14, theme.GOLD, 2)
        _draw_total(canvas, playback, playback.dealer, time, is_chosen=False)
        for spot in playback.spots:
            for hand in spot.hands:
                _draw_total(canvas, playback, hand, time, is_chosen=hand is chosen)
                stakes.draw_bet(canvas, playback, spot, hand, time)
        stakes.draw_wager_notes(canvas, playback)
    stakes.draw_stakes(canvas, playback, time, in_flight=False)
    _draw_cards(canvas, playback, hands, chosen, time)
    stakes.draw_stakes(canvas, playback, time, in_flight=True)
    moments.draw_bursts(canvas, playback, hands, time)
    if playback.shuffling_since is not None:
        _draw_shuffle(canvas, playback, (time - playback.shuffling_since) / SHUFFLE)


def _draw_cards(
    canvas: Canvas,
    playback: Playback,
    hands: list[HandSprite],
    chosen: HandSprite | None,
    time: float,
) -> None:
    # A lone player's waiting hands are dimmed. With company a counter must read them all.
    dims = chosen is not None and not playback.layout.is_crowded
    cards = [
        (
            sprite,
            moments.shake(hand, time),
            dims and hand is not chosen and hand is not playback.dealer,
        )
        for hand in (playback.dealer, *hands)
        for sprite in hand.cards
    ]
    # The newest card is in flight, and passes over the others.
    cards.sort(key=lambda each: each[0] is playback.newest)
    for sprite, shake, dimmed in cards:
        pose = sprite.mover.at(time)
        draw_card(
            canvas,
            sprite.card,
            pose._replace(x=pose.x + shake),
            sprite.mover.rest,
            four_colours=playback.settings.four_colours,
            dimmed=dimmed,
        )


def _draw_empty_seats(canvas: Canvas, layout: CrowdedLayout, spots: list[SpotSprite]) -> None:
    taken = [hand.place for spot in spots for hand in spot.hands]
    for seat in set(range(SEATS)) - {spot.seat for spot in spots}:
        circle = layout.seat(seat)
        if all(abs(place.chips.x - circle.x) > place.room / 2 + RADIUS for place in taken):
            canvas.box(around(circle[:2], 46, 46), None, 23, "#e6c47950", 2)


def _short_total(hand: Hand, has_blackjack: bool) -> str:
    if has_blackjack or hand.is_bust:
        return "BJ" if has_blackjack else "Bust"
    return f"{hand.hard}/{hand.total}" if hand.is_soft else str(hand.total)


def _draw_total(
    canvas: Canvas, playback: Playback, hand: HandSprite, time: float, *, is_chosen: bool
) -> None:
    landed, room = hand.landed, hand.place.room
    has_blackjack = playback.rules.is_blackjack(landed)
    if not landed.cards or not (playback.settings.totals or landed.is_bust or has_blackjack):
        return
    size, height = (17, 26) if playback.layout.is_crowded else (19, 32)
    text = labels.total(playback.rules, landed)
    if canvas.measure(text, size, "bold") + 16 > room:
        text = _short_total(landed, has_blackjack)
    width = min(room, 118, max(height + 20, canvas.measure(text, size, "bold") + height - 6))
    pill = around(hand.carried(hand.place.total, time), width, height)
    fill, ink = LOST if landed.is_bust else WON if is_chosen or has_blackjack else EVEN
    canvas.box(pill, fill, height / 2)
    canvas.text(text, pill.center, size, ink, "bold", "center", pill.width - 10)


def _draw_shuffle(canvas: Canvas, playback: Playback, part: float) -> None:
    """Two halves part and riffle together; over a round in play, the word alone."""
    layout = playback.layout
    if not playback.settings.reduced_motion and not playback.dealer.cards:
        rest = Pose(layout.width / 2, layout.dealer_y + 20, 0.9 * layout.zoom)
        for place in range(12):
            side = 1 if place % 2 else -1
            apart = min(1.0, max(0.0, part / 0.22))
            together = min(1.0, max(0.0, (part - 0.3 - place * 0.042) / 0.2))
            spread = math.sin(apart * math.pi / 2) * math.cos(together * math.pi / 2)
            x, y = rest.x + side * 104 * spread, rest.y - place * 1.2
            draw_card(canvas, None, Pose(x, y, rest.scale, -side * 9 * spread), rest)
    draw_banner(canvas, layout, "Shuffling", "")
