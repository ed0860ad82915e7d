"""Card faces: the blank, its indices and the pip layouts."""

from tools.art.aces import ace
from tools.art.courts import court
from tools.art.lettering import lettering
from tools.art.palette import CREAM, DARK_GOLD, EDGE, INK, PAPER
from tools.art.suits import pip
from tools.art.svg import Point, at, document, panel, shape

SIZE = (250, 350)
RANKS = ("A", *map(str, range(1, 11)), "J", "Q", "K")
PIP_SIZE = 50
CROWDED_PIP_SIZE = 47
JUMBO_PANEL = "M-48-87H48Q53-87 53-82V82Q53 87 48 87H-48Q-53 87-53 82V-82Q-53-87-48-87Z"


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


def _middle(rank: str, suit: str) -> str:
    if rank not in LAYOUTS:
        return ace(suit) if rank == "A" else court(rank, suit)
    size = CROWDED_PIP_SIZE if len(LAYOUTS[rank]) > 8 else PIP_SIZE
    return "".join(pip(suit, x, y, size, turn=180 if y > 0 else 0) for x, y in LAYOUTS[rank])


def face(rank: str, suit: str) -> str:
    """The SVG of one card's face."""
    index = lettering(rank, -93.5, -115, 45, INK[suit]) + pip(suit, -93.5, -86, 35)
    return card(_middle(rank, suit), index, at(0, 0, index, turn=180))


def jumbo_face(rank: str, suit: str) -> str:
    """A face whose index is as large as shows in the tightest fan, round a small middle.

    The suit is in the other corners too, since a stack shows only the top of a card.
    """
    index = lettering(rank, -91, -79, 82, INK[suit], 57) + pip(suit, -91, -31, 56)
    index += pip(suit, 86, -132, 52)
    middle = at(0, 0, _middle(rank, suit), scale=0.54)
    if rank not in "JQK":
        middle = shape(JUMBO_PANEL, CREAM, stroke=DARK_GOLD, stroke_width=1) + middle
    return card(middle, index, at(0, 0, index, turn=180))
