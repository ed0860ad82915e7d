"""The card back: a gold trellis and rosette on red, inside a white border."""

from tools.art.cards import SIZE, card
from tools.art.palette import PALE_GOLD
from tools.art.suits import pip
from tools.art.svg import at, disc, dots, flat, line, lozenges, mirrored, panel, polygon, ring, star

GROUND = "#9c1c2c"
DEEP = "#68101f"
# The trellis is a whole number of cells each way, so it ends on the frame without clipping.
CELL_X, CELL_Y, COLUMNS, ROWS = 12, 14.6, 8, 10


def _trellis() -> str:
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
        lozenges(cells, CELL_X - 3.2, CELL_Y - 3.9, DEEP)
        + mirrored(line(bars, "#cf9659", 0.9))
        + lozenges(jewels, 2.7, 3.4, PALE_GOLD)
    )


def _rosette() -> str:
    side = "M0-104C12-74 66-62 66 0C66 62 12 74 0 104"
    return "".join(
        [
            flat(side + "C-12 74-66 62-66 0C-66-62-12-74 0-104Z", DEEP),
            mirrored(
                line(side, PALE_GOLD, 2.4),
                line("M0-92C14-68 60-57 60 0C60 57 14 68 0 92", PALE_GOLD, 0.8),
            ),
            lozenges([(0, -70), (0, 70)], 6, 10, PALE_GOLD),
            dots([(x, y) for x in (-14, 14) for y in (-61, 61)], 2.4, PALE_GOLD),
            flat(star(24, 55, 41), PALE_GOLD),
            disc(0, 0, 40, GROUND, stroke=DEEP, stroke_width=2),
            *(pip("S", x, y, 27, PALE_GOLD, turn=90 * i) for i, (x, y) in enumerate(ring(4, 22))),
            lozenges(ring(4, 30, 0.5), 2.6, 2.6, PALE_GOLD),
            flat(star(4, 7, 3), PALE_GOLD),
        ]
    )


def back() -> str:
    """The SVG of the back, which looks the same either way up."""
    right, bottom = COLUMNS * CELL_X, ROWS * CELL_Y
    frame = polygon([(-right, -bottom), (right, -bottom), (right, bottom), (-right, bottom)])
    fan = flat("M0 0H30A30 30 0 0 1 0 30Z", DEEP) + line("M30 0A30 30 0 0 1 0 30", PALE_GOLD, 1.8)
    petals = (at(3, 3, flat("M0 0Q-5 14 0 22Q5 14 0 0Z", PALE_GOLD), turn=-t) for t in (15, 45, 75))
    corners = mirrored(at(-right, -bottom, fan, *petals))
    beads = [(x, y * 10.1) for x in (-101.5, 101.5) for y in range(-15, 16)]
    beads += [(x * 10.15, y) for x in range(-9, 10) for y in (-151.5, 151.5)]
    return card(
        at(
            -SIZE[0] / 2,
            -SIZE[1] / 2,
            panel(SIZE, 12, 10, GROUND),
            panel(SIZE, 18, 5, DEEP, stroke=PALE_GOLD, stroke_width=1.8),
        ),
        flat(frame, GROUND),
        lozenges(beads, 2.4, 2.4, PALE_GOLD),
        _trellis(),
        corners,
        at(0, 0, corners, turn=180),
        line(frame, PALE_GOLD, 1.4),
        _rosette(),
    )
