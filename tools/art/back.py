"""The card backs, inside a white border: a gold pattern, and an emblem.

The house has one for each felt, on a trellis. Those won in the rooms have patterns of their own.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from tools.art.cards import SIZE, card
from tools.art.palette import PALE_GOLD
from tools.art.suits import pip
from tools.art.svg import at, disc, dots, flat, line, lozenges, mirrored, panel, polygon, ring, star

# The trellis is a whole number of cells each way, so it ends on the frame without clipping.
CELL_X, CELL_Y, COLUMNS, ROWS = 12, 14.6, 8, 10
RIGHT, BOTTOM = COLUMNS * CELL_X, ROWS * CELL_Y


def _trellis(deep: str) -> str:
    nodes = [(i, j) for i in range(-COLUMNS, COLUMNS + 1) for j in range(-ROWS, ROWS + 1)]
    cells = [(i * CELL_X, j * CELL_Y) for i, j in nodes if i % 2 and j % 2 == 0 and abs(j) < ROWS]
    jewels = [
        (i * CELL_X, j * CELL_Y) for i, j in nodes if j % 2 and i % 2 == 0 and abs(i) < COLUMNS
    ]
    bars = ""
    for k in range(2 - COLUMNS - ROWS, COLUMNS + ROWS, 2):
        ends = max(-COLUMNS, k - ROWS), min(COLUMNS, k + ROWS)
        bars += polygon([(i * CELL_X, (k - i) * CELL_Y) for i in ends]).removesuffix("Z")
    return (
        lozenges(cells, CELL_X - 3.2, CELL_Y - 3.9, deep)
        + mirrored(line(bars, "#cf9659", 0.9))
        + lozenges(jewels, 2.7, 3.4, PALE_GOLD)
    )


def _rosette(ground: str, deep: str) -> str:
    side = "M0-104C12-74 66-62 66 0C66 62 12 74 0 104"
    return "".join(
        [
            flat(side + "C-12 74-66 62-66 0C-66-62-12-74 0-104Z", deep),
            mirrored(
                line(side, PALE_GOLD, 2.4),
                line("M0-92C14-68 60-57 60 0C60 57 14 68 0 92", PALE_GOLD, 0.8),
            ),
            lozenges([(0, -70), (0, 70)], 6, 10, PALE_GOLD),
            dots([(x, y) for x in (-14, 14) for y in (-61, 61)], 2.4, PALE_GOLD),
            flat(star(24, 55, 41), PALE_GOLD),
            disc(0, 0, 40, ground, stroke=deep, stroke_width=2),
            *(pip("S", x, y, 27, PALE_GOLD, turn=90 * i) for i, (x, y) in enumerate(ring(4, 22))),
            lozenges(ring(4, 30, 0.5), 2.6, 2.6, PALE_GOLD),
            flat(star(4, 7, 3), PALE_GOLD),
        ]
    )


def _compass(ground: str, deep: str) -> str:
    def needle(length: float, turn: float) -> str:
        light = flat(polygon([(0, 0), (-12, -12), (0, -length)]), PALE_GOLD)
        dark = polygon([(0, 0), (12, -12), (0, -length)])
        return at(0, 0, light, flat(dark, ground), line(dark, PALE_GOLD, 1.4), turn=turn)

    return "".join(
        [
            disc(0, 0, 80, deep, stroke=PALE_GOLD, stroke_width=2.4),
            dots(ring(32, 71), 2, PALE_GOLD),
            disc(0, 0, 62, deep, stroke=PALE_GOLD, stroke_width=1),
            *(needle(56, turn) for turn in (45, 135, 225, 315)),
            *(needle(78 if turn % 180 else 112, turn) for turn in (0, 90, 180, 270)),
            disc(0, 0, 7, deep, stroke=PALE_GOLD, stroke_width=2),
        ]
    )


def _gem(ground: str, deep: str) -> str:
    rims = ((84, 124, PALE_GOLD), (80, 118, deep), (71, 105, PALE_GOLD), (69, 102, ground))
    return "".join(
        [
            *(lozenges([(0, 0)], *rim) for rim in rims),
            flat(star(16, 52, 20), "#cf9659"),
            lozenges([(0, 0)], 31, 46, deep),
            lozenges([(0, 0)], 25, 37, PALE_GOLD),
            lozenges([(0, -74), (0, 74)], 7, 11, PALE_GOLD),
        ]
    )


def _flower(ground: str, deep: str) -> str:
    def petals(shape: str, fill: str, first: int) -> str:
        petal = flat(shape, fill) + line(shape, PALE_GOLD, 1.8)
        return "".join(at(0, 0, petal, turn=first + 45 * n) for n in range(8))

    return "".join(
        [
            petals("M0 0C-44-50-22-76 0-90C22-76 44-50 0 0Z", deep, 0),
            petals("M0-22C-14-40-10-56 0-72C10-56 14-40 0-22Z", PALE_GOLD, 0),
            disc(0, 0, 26, ground, stroke=PALE_GOLD, stroke_width=2.4),
            flat(star(8, 19, 8), PALE_GOLD),
        ]
    )


def _both_ways_up(*parts: str) -> str:
    return "".join(parts) + at(0, 0, *parts, turn=180)


def _sunburst(deep: str) -> str:
    edge = [(RIGHT * n / 6, -BOTTOM) for n in range(-6, 6)]
    edge += [(RIGHT, BOTTOM * n / 8) for n in range(-8, 9)]
    rays = "".join(polygon([(0, 0), *edge[n : n + 2]]) for n in range(0, len(edge) - 1, 2))
    return _both_ways_up(flat(rays, deep), line(rays, "#cf9659", 0.7))


def _waves(deep: str) -> str:
    swells = [
        "".join(f"M{-RIGHT} {y - rise}" + "q12 14 24 0" * 8 for y in range(-136, 0, 20))
        for rise in (0, 6)
    ]
    return _both_ways_up(line(swells[0], deep, 6), line(swells[1], PALE_GOLD, 1.2))


def _frames(deep: str) -> str:
    box = (2 * RIGHT, 2 * BOTTOM)
    frames = (panel(box, 12 * n, 0, "none", stroke=deep, stroke_width=7) for n in range(1, 8))
    lines = (panel(box, 12 * n - 6, 0, "none", stroke=PALE_GOLD) for n in range(1, 8))
    return at(-RIGHT, -BOTTOM, *frames, *lines)


def _night(deep: str) -> str:
    rng = Random(4)
    places = [
        (x + rng.uniform(-7, 7), y + rng.uniform(-7, 7))
        for x in range(-80, 81, 20)
        for y in range(-130, 0, 20)
    ]
    bright = (at(x, y, flat(star(4, 7, 1.8), PALE_GOLD)) for x, y in places[::4])
    return lozenges([(0, 0)], RIGHT, BOTTOM, deep) + _both_ways_up(
        dots(places, 1.3, PALE_GOLD), *bright
    )


def _medallion(deep: str, *parts: str) -> str:
    rim = disc(0, 0, 76, deep, stroke=PALE_GOLD, stroke_width=3) + dots(
        ring(40, 68), 1.7, PALE_GOLD
    )
    return rim + "".join(parts)


def _horseshoes(ground: str, deep: str) -> str:
    shoe = "M-19-23L-7-21C-17-4-13 13 0 13C13 13 17-4 7-21L19-23C31 0 24 25 0 25C-24 25-31 0-19-23Z"
    nails = mirrored(dots([(16.5, -13), (19, -1), (16, 11), (7, 18.5)], 1.8, ground))
    luck = at(0, -30, flat(shoe, PALE_GOLD), nails, pip("C", 0, -4, 16, PALE_GOLD), scale=1.1)
    return _medallion(deep, _both_ways_up(luck), lozenges([(-44, 0), (44, 0)], 7, 11, PALE_GOLD))


def _helm(ground: str, deep: str) -> str:
    spoke = flat("M-2.5 0V-46Q-7-60 0-62Q7-60 2.5-46V0Z", PALE_GOLD)
    return _medallion(
        deep,
        disc(0, 0, 38, ground, stroke=PALE_GOLD, stroke_width=9),
        *(at(0, 0, spoke, turn=45 * n) for n in range(8)),
        dots(ring(8, 38), 2, deep),
        disc(0, 0, 8, deep, stroke=PALE_GOLD, stroke_width=6),
    )


def _crowns(ground: str, deep: str) -> str:
    crown = flat("M-21 12L-26-13L-12-1L0-20L12-1L26-13L21 12ZM-21 15H21V20H-21Z", PALE_GOLD)
    jewels = dots([(-26, -15), (0, -22), (26, -15)], 3.2, PALE_GOLD) + lozenges(
        [(0, 3)], 4, 6, ground
    )
    return _medallion(deep, _both_ways_up(at(0, -28, crown, jewels, scale=1.25)))


def _moons(ground: str, deep: str) -> str:
    crescent = flat("M-20-48A49 49 0 0 0-20 48A60 60 0 0 1-20-48Z", PALE_GOLD)
    return _medallion(
        deep, mirrored(crescent), flat(star(8, 33, 11), PALE_GOLD), disc(0, 0, 6, ground)
    )


class Design(NamedTuple):
    """A back's two colours, and what draws its middle and the rest in them."""

    ground: str
    deep: str
    emblem: Callable[[str, str], str]
    pattern: Callable[[str], str] = _trellis


DESIGNS = {
    "green": Design("#9c1c2c", "#68101f", _rosette),
    "blue": Design("#1c3a78", "#0f2149", _compass),
    "red": Design("#2a2730", "#121116", _gem),
    "purple": Design("#6e1d62", "#420f3b", _flower),
    "main": Design("#14684a", "#0a3a29", _horseshoes, _sunburst),
    "harbour": Design("#126a80", "#093a4c", _helm, _waves),
    "high": Design("#7c1420", "#1c0a0e", _crowns, _frames),
    "salon": Design("#2a2166", "#130e36", _moons, _night),
}


def back(design: Design) -> str:
    """The SVG of a back, which looks the same either way up."""
    ground, deep, emblem, pattern = design
    frame = polygon([(-RIGHT, -BOTTOM), (RIGHT, -BOTTOM), (RIGHT, BOTTOM), (-RIGHT, BOTTOM)])
    fan = flat("M0 0H30A30 30 0 0 1 0 30Z", deep) + line("M30 0A30 30 0 0 1 0 30", PALE_GOLD, 1.8)
    petals = (at(3, 3, flat("M0 0Q-5 14 0 22Q5 14 0 0Z", PALE_GOLD), turn=-t) for t in (15, 45, 75))
    corners = mirrored(at(-RIGHT, -BOTTOM, fan, *petals))
    beads = [(x, y * 10.1) for x in (-101.5, 101.5) for y in range(-15, 16)]
    beads += [(x * 10.15, y) for x in range(-9, 10) for y in (-151.5, 151.5)]
    return card(
        at(
            -SIZE[0] / 2,
            -SIZE[1] / 2,
            panel(SIZE, 12, 10, ground),
            panel(SIZE, 18, 5, deep, stroke=PALE_GOLD, stroke_width=1.8),
        ),
        flat(frame, ground),
        lozenges(beads, 2.4, 2.4, PALE_GOLD),
        pattern(deep),
        corners,
        at(0, 0, corners, turn=180),
        line(frame, PALE_GOLD, 1.4),
        emblem(ground, deep),
    )
