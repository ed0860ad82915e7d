"""Hair, clothes and trinkets that several people share.

Clothes are drawn in a frame of radius 100. All else is in a head's own units: the eyes are level
with the origin, the cheeks are 35 to each side and the chin is 44 below.
"""

import math
from collections.abc import Sequence

from tools.art.palette import GOLD, OUTLINE, WHITE, mixed
from tools.art.svg import Point, at, disc, dots, flat, line, mirrored, num, shape


def darker(colour: str, share: float) -> str:
    """A colour in warm shadow."""
    return mixed(colour, "#24080c", share)


def lighter(colour: str, share: float) -> str:
    """A colour in lamplight."""
    return mixed(colour, "#fff6e0", share)


def oval(x: float, y: float, across: float, down: float) -> str:
    """Path data for an ellipse with these radii."""
    arc = f"a{num(across)} {num(down)} 0 0 0"
    return f"M{num(x - across)} {num(y)}{arc} {num(2 * across)} 0{arc} {num(-2 * across)} 0Z"


def arch(across: float, down: float, y: float, start: int, end: int, count: int) -> list[Point]:
    """Points along an ellipse about (0, y), between angles in degrees clockwise from the right."""
    angles = (math.radians(start + (end - start) * step / (count - 1)) for step in range(count))
    return [(across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def cord(d: str, colour: str, width: float) -> str:
    """An outlined line."""
    return line(d, OUTLINE, width + 2.2) + line(d, colour, width)


def beads(points: Sequence[Point], radius: float, colour: str = WHITE) -> str:
    """Pearls, buttons or studs."""
    glints = [(x - radius / 3, y - radius / 3) for x, y in points]
    round_ones = (disc(x, y, radius, colour, stroke_width=1) for x, y in points)
    return "".join(round_ones) + dots(glints, radius / 3.5, lighter(colour, 0.7))


def curls(points: Sequence[Point], radius: float, colour: str, sheen: str) -> str:
    """A mass of curls within one outline."""
    r = num(radius / 2)
    turns = "".join(
        f"M{num(x - radius / 2)} {num(y + 1)}A{r} {r} 0 1 1 {num(x + 2)} {num(y + radius * 0.45)}"
        for x, y in points
    )
    return (
        dots(points, radius + 1.5, OUTLINE) + dots(points, radius, colour) + line(turns, sheen, 1.3)
    )


def spectacles(colour: str, lens: str = oval(16, -3, 12.5, 12), width: float = 2.2) -> str:
    """Glasses, from the outline of their right lens."""
    glass = shape(lens, "#fff", fill_opacity=0.14, stroke=colour, stroke_width=width)
    return mirrored(glass, line("M29-5L36-7", colour, width)) + line("M-4-5Q0-8 4-5", colour, width)


def hoops(colour: str = GOLD) -> str:
    """Round earrings."""
    return mirrored(cord(oval(35, 18, 5.5, 6.5), colour, 2.2))


def flower(x: float, y: float, radius: float, colour: str) -> str:
    """Five petals round a gold heart."""
    petals = (disc(a, b, 5.2, colour, stroke_width=1.1) for a, b in arch(6, 6, 0, -90, 198, 5))
    return at(x, y, *petals, disc(0, 0, 3.4, GOLD, stroke_width=1), scale=radius / 11)


def freckles(colour: str) -> str:
    """A scattering on each cheek."""
    return mirrored(dots([(14, 10), (20, 12), (25, 9), (18, 16), (25, 15)], 0.95, colour))


def shoulders(colour: str) -> str:
    """The body, down to the frame."""
    body = "M-79 64Q-60 53-22 48H22Q60 53 79 64A102 102 0 0 1-79 64Z"
    return shape(body, colour)


def neck(skin: str, width: float = 15, depth: float = 74) -> str:
    """A neck, shaded by the chin, and a neckline that comes down to `depth`."""
    w = width
    bare = f"M{-w} 20V49L{-w - 8} 53Q-16 {depth} 0 {depth}Q16 {depth} {w + 8} 53L{w} 49V20Z"
    return shape(bare, skin) + flat(f"M{1 - w} 30V50Q0 66 {w - 1} 52V30Z", darker(skin, 0.22))


def shirt_front(colour: str = WHITE) -> str:
    """What shows between a jacket's lapels."""
    return shape("M-27 49H27L10 101H-10Z", colour)


def lapels(colour: str) -> str:
    """A jacket's notched lapels."""
    return mirrored(shape("M26 48L45 54L39 68L44 74L10 101Q22 74 26 48Z", colour))


def collar(colour: str = WHITE) -> str:
    """A shirt's two points."""
    return mirrored(shape("M0 63L18 46L27 52L18 73Z", colour))


def waistcoat(colour: str) -> str:
    """A waistcoat with gold piping, over a shirt."""
    half = shape("M27 49L54 54L58 84Q32 102 0 102Q20 80 27 49Z", colour)
    return mirrored(half, line("M32 54Q25 80 9 98", GOLD, 2.2))


def bow_tie(colour: str, y: float = 68) -> str:
    """A bow at the throat."""
    wing = shape("M0 0L21-10Q25 0 21 10Z", colour) + line("M7-1L15-4", lighter(colour, 0.3), 1.3)
    return at(0, y, mirrored(wing), shape(oval(0, 0, 5, 6), colour))


def necktie(colour: str) -> str:
    """A tie, from its knot to the frame."""
    return shape("M-4 72H4L8 101H-8Z", colour) + shape("M-6 63H6L4 73H-4Z", colour)
