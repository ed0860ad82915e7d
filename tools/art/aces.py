"""The aces: one great pip with gold ornament, richest on the spade."""

import math

from tools.art.palette import DARK_GOLD, INK, PALE_GOLD
from tools.art.suits import SHAPES, pip
from tools.art.svg import at, dots, flat, line, lozenges, mirrored, star

LEAF = "M0 0Q-6-8 0-18Q6-8 0 0Z"


def _flourish() -> str:
    scroll = line("M0 0C10 12 24 8 32 2C42-5 50 2 46 8C43 12 37 9 39 5", DARK_GOLD, 1.6)
    leaf = at(3, -3, flat(LEAF, DARK_GOLD), turn=58, scale=0.9)
    return mirrored(scroll, leaf) + at(0, -3, flat(LEAF, DARK_GOLD), scale=1.15)


def _laurel() -> str:
    sprigs = []
    for degrees in range(12, 100, 11):
        x, y = 93 * math.sin(math.radians(degrees)), 93 * math.cos(math.radians(degrees))
        pair = (at(0, 0, flat(LEAF, DARK_GOLD), turn=turn) for turn in (-34, 24))
        sprigs.append(at(x, y + 4, *pair, turn=90 - degrees, scale=0.95 - degrees / 500))
    return mirrored(*sprigs, line("M-9 104Q4 97 19 95A93 93 0 0 0 92-12", DARK_GOLD, 1.3))


def _spade() -> str:
    border = "M0-42C11-26 39.5-11 39.5 11C39.5 22 32 28.5 23 28.5C13 28.5 6 22 0 10"
    scrolls = (
        "M0 10C8 2 14 0 21 1C34 3 36 22 24 23C15 23 14 11 22 10C27 10 28 16 24 17"
        "M0 4C3-8 8-14 14-13C21-11 19-3 14-4C11-5 12-8 14-8"
    )
    filigree = mirrored(
        line(border, PALE_GOLD, 1.1),
        line(scrolls, PALE_GOLD, 1.2),
        at(1, -15, flat(LEAF, PALE_GOLD), turn=36, scale=0.5),
        dots([(25, -3.5), (29.5, 0), (12, 15)], 1.1, PALE_GOLD),
    )
    spade = flat(SHAPES["S"], INK["S"]) + filigree + at(0, -13, flat(LEAF, PALE_GOLD))
    foot = lozenges([(0, 42)], 2.6, 4.2, PALE_GOLD)
    crown = flat("M-17 0L-22-20L-10-11L0-26L10-11L22-20L17 0ZM-17 2.5H17V6H-17Z", DARK_GOLD)
    pearls = dots([(-23, -23), (0, -30), (23, -23)], 2.6, DARK_GOLD)
    return (
        at(0, -6, _laurel(), scale=0.94)
        + at(0, -14, spade, foot, scale=1.54)
        + at(0, -105, crown, pearls)
        + at(0, 108, flat(star(4, 10, 3.2), DARK_GOLD))
    )


def ace(suit: str) -> str:
    """The middle of an ace, drawn round the centre of the card."""
    if suit == "S":
        return _spade()
    ornament = at(0, -88, _flourish())
    return pip(suit, 0, 0, 122) + ornament + at(0, 0, ornament, turn=180)
