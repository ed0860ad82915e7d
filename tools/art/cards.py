"""Card faces: the blank, its indices and the pip layouts."""

from tools.art.aces import ace
from tools.art.courts import court
from tools.art.lettering import lettering
from tools.art.palette import EDGE, INK, PAPER
from tools.art.suits import pip
from tools.art.svg import Point, at, document, panel

SIZE = (250, 350)
RANKS = ("A", *map(str, range(1, 11)), "J", "Q", "K")
PIP_SIZE = 50
CROWDED_PIP_SIZE = 47


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (-40, 40)]


# Offsets from the centre of the card.
LAYOUTS: dict[str, list[Point]] = {
    "1": [(0, 0)],
    "2": [(0, -110), (0, 110)],
    "3": [(0, -110), (0, 0), (0, 110)],
    "4": _pairs(-110, 110),
    "5": [*_pairs(-110, 110), (0, 0)],
    "6": _pairs(-110, 0, 110),
    "7": [*_pairs(-110, 0, 110), (0, -55)],
    "8": [*_pairs(-110, 0, 110), (0, -55), (0, 55)],
    "9": [*_pairs(-117, -41, 41, 117), (0, -2)],
    "10": [*_pairs(-117, -37, 37, 117), (0, -78), (0, 78)],
}


def card(*parts: str) -> str:
    """A card's SVG, from parts drawn round its centre."""
    blank = panel(SIZE, 0.6, 17.4, PAPER, stroke=EDGE, stroke_width=1.2)
    return document(SIZE, blank, at(SIZE[0] / 2, SIZE[1] / 2, *parts))


def face(rank: str, suit: str) -> str:
    """The SVG of one card's face."""
    index = lettering(rank, -93.5, -115, 45, INK[suit]) + pip(suit, -93.5, -86, 35)
    if rank in LAYOUTS:
        size = CROWDED_PIP_SIZE if len(LAYOUTS[rank]) > 8 else PIP_SIZE
        middle = "".join(pip(suit, x, y, size, turn=180 if y > 0 else 0) for x, y in LAYOUTS[rank])
    else:
        middle = ace(suit) if rank == "A" else court(rank, suit)
    return card(middle, index, at(0, 0, index, turn=180))
