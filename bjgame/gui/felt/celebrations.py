"""The moments: a blackjack, a bonus, a bust, a side bet, a big win, and the bankroll counting up.

Each is drawn from the time at which it began, and holds nothing up.
"""

import math
from collections.abc import Sequence
from decimal import Decimal
from functools import partial

import pygame
from pygame import Surface

from bjgame.gui.felt.chips import CHIPS, draw_chip
from bjgame.gui.felt.layout import CARD, Pose
from bjgame.gui.felt.playback import BUST, CHEER, COUNTING, MUCH, Playback
from bjgame.gui.felt.sprites import Cheer, HandSprite, size_between
from bjgame.gui.sound import Sounds
from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.rules import Round, events
from bjgame.text import results

_HUGE = 400  # times the table's smallest bet: the win that has the largest cheer
_STARS, _SHOWER, _COUNTS = 12, 16, 12
_GLOW = 30  # how far it reaches beyond a card
_BUST_GLOW = "#ff3b30"


def celebrate(playback: Playback, sounds: Sounds, round_: Round) -> None:
    """As a round's result is told: its sound, and its moment if it has earned one.

    A side bet has its own moment, so what it won does not count again.
    """
    if round_.net <= 0:
        if round_.net:
            sounds.play("lose")
        return
    rules = round_.rules
    hands = (playback.spots[spot.number].hands[0] for spot in results.blackjack_spots(round_))
    blackjacks = [hand for hand in hands if hand.cheered_at is None]  # or it was paid at once
    wagers = (each for each in round_.events if isinstance(each, events.WagerSettled))
    won = round_.net - sum(each.net for each in wagers if playback.is_called(each))
    bets = float(won / rules.min_bet) if rules.plays_for_chips else 0
    sound = "jackpot" if bets >= _HUGE else "fanfare" if bets >= MUCH else "win"
    sounds.play("blackjack" if blackjacks and bets < _HUGE else sound)
    if bets >= MUCH:
        playback.throw_up(size_between(MUCH, bets, _HUGE))
    if blackjacks and playback.linger(CHEER):
        for hand in blackjacks:
            playback.cheer(hand)


def uncounted(playback: Playback) -> Decimal:
    """What the bankroll's figure has yet to count. It moves in whole chips, and in few steps,
    since each figure is an image to be cached."""
    left = Decimal(0)
    for chips, since in playback.counting:
        step = math.floor(_COUNTS * _part(since, playback.now, COUNTING))
        left += chips - int(chips * step / _COUNTS) if step < _COUNTS else 0
    return left


def shake(hand: HandSprite, time: float) -> float:
    """How far a hand that has just bust is jolted sideways."""
    part = _part(hand.bust_at, time, BUST)
    return 11 * math.sin(5 * math.pi * part) * (1 - part)


def draw_glows(canvas: Canvas, hands: Sequence[HandSprite], time: float) -> None:
    """Under the cards: gold, which stays, for a blackjack; and a flash of red for a bust."""
    for hand in hands:
        if hand.cheered_at is not None:
            colour, strength = theme.GOLD, min(1, 3 * _part(hand.cheered_at, time, CHEER))
        else:
            colour, strength = _BUST_GLOW, 1 - _part(hand.bust_at, time, BUST) ** 2
        for card in hand.cards if strength else ():
            pose = card.mover.at(time)
            look = (colour, round(card.mover.rest.scale, 1))
            glow = canvas.cached(("glow", look), partial(_glow, canvas, *look))
            canvas.image(glow, pose[:2], round(255 * strength))


def draw_bursts(
    canvas: Canvas, playback: Playback, hands: Sequence[HandSprite], time: float
) -> None:
    """Over the felt: stars round a blackjack, and whatever flies from a banner."""
    for hand in hands:
        if (part := _part(hand.cheered_at, time, CHEER)) < 1:
            _draw_stars(canvas, hand, part)
    if (cheer := playback.cheering) and (part := _part(cheer.since, time, cheer.seconds)) < 1:
        _draw_cheer(canvas, playback, cheer, part)


def _part(since: float | None, time: float, seconds: float) -> float:
    """How much of a moment has passed: all, of one that never began."""
    return 1 if since is None else min(1, max(0, (time - since) / seconds))


def _fading(part: float) -> int:
    return round(255 * min(1, 3 * (1 - part)))


def _draw_stars(canvas: Canvas, hand: HandSprite, part: float) -> None:
    frame, flown = hand.place.frame, 1 - (1 - part) ** 3
    for number in range(_STARS):
        angle, is_large = math.tau * (number + 0.5) / _STARS, number % 2 == 1
        reach = 16 + flown * (70 if is_large else 44)
        x = frame.centerx + math.cos(angle) * (frame.width * 0.6 + reach)
        y = frame.centery + math.sin(angle) * (frame.height * 0.5 + reach / 2)
        _draw_star(canvas, (x, y), part, is_large=is_large)


def _draw_star(canvas: Canvas, at: Point, part: float, *, is_large: bool) -> None:
    radius = canvas.px(15 if is_large else 9)
    canvas.image(canvas.cached(("star", radius), partial(_star, radius)), at, _fading(part))


def _thrown(middle: Point, number: int, size: float, part: float) -> Point:
    """Out to either side of the banner, scattered by steps that never fall into a pattern."""
    side, force = 1 if number % 2 else -1, 1 + 0.6 * size
    step = side * (number // 2 + 1)
    far, high = 30 + 340 * (step * 0.7549 % 1), 110 + 300 * (step * 0.5698 % 1)
    across = side * (150 + force * far * (1 - (1 - part) ** 2))
    return middle[0] + across, middle[1] + force**2 * (300 * part**2 - high * part)


def _draw_cheer(canvas: Canvas, playback: Playback, cheer: Cheer, part: float) -> None:
    """The larger it is, the more chips and stars, and the further they fly."""
    middle, size = playback.layout.middle, cheer.size
    values = [value for value in CHIPS if value >= playback.rules.min_bet][:4] or [max(CHIPS)]
    chips = round(_SHOWER * (1 + 2 * size)) if cheer.has_chips else 0
    for number in range(chips):
        pose = Pose(*_thrown(middle, number, size, part), 0.7)
        draw_chip(canvas, values[number // 2 % len(values)], pose, _fading(part))
    for number in range(chips, chips + round(_STARS * (0.7 + size))):
        _draw_star(canvas, _thrown(middle, number, size, part), part, is_large=number % 4 < 2)


def _star(radius: int) -> Surface:
    points = '<path d="M0-1Q.1-.1 1 0Q.1.1 0 1Q-.1.1-1 0Q-.1-.1 0-1Z"'
    place = f'transform="translate({radius} {radius}) scale({radius})"'
    return shapes.from_svg(2 * radius, 2 * radius, f'{points} {place} fill="{theme.PALE_GOLD}"/>')


def _glow(canvas: Canvas, colour: str, scale: float) -> Surface:
    """Light has no edges, so it is blurred at a sixth of the page's size, and stretched."""
    width, height = (side * scale + 2 * _GLOW for side in CARD)
    small = Surface((round(width / 6), round(height / 6)), pygame.SRCALPHA)
    small.fill(f"{colour}00")
    small.fill(f"{colour}c8", small.get_rect().inflate(-8, -8))
    blurred = pygame.transform.gaussian_blur(small, 2)
    return pygame.transform.smoothscale(blurred, (canvas.px(width), canvas.px(height)))
