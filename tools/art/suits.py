"""The four suit shapes, each about 100 units tall and centred on the origin."""

from tools.art.palette import INK
from tools.art.svg import at, flat

SHAPES = {
    "S": "M0-50C10-32 44-14 44 11C44 25 34 33 23 33C15 33 8 29 4 22C5 35 9 44 18 50H-18"
    "C-9 44-5 35-4 22C-8 29-15 33-23 33C-34 33-44 25-44 11C-44-14-10-32 0-50Z",
    "H": "M0 48C-10 28-46 6-46-21C-46-36-36-46-23-46C-12-46-3-39 0-27C3-39 12-46 23-46"
    "C36-46 46-36 46-21C46 6 10 28 0 48Z",
    "D": "M0-52Q17-23 40 0Q17 23 0 52Q-17 23-40 0Q-17-23 0-52Z",
    "C": "M0-49C20-49 29-26 13-10C30-18 47-7 47 11C47 35 15 42 4 18C4 33 9 44 18 50H-18"
    "C-9 44-4 33-4 18C-15 42-47 35-47 11C-47-7-30-18-13-10C-29-26-20-49 0-49Z",
}


def pip(suit: str, x: float, y: float, size: float, fill: str = "", turn: float = 0) -> str:
    """A suit symbol `size` units tall, in the suit's ink unless a fill is given."""
    return at(x, y, flat(SHAPES[suit], fill or INK[suit]), scale=size / 100, turn=turn)
