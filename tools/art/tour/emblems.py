"""Each stop's emblem, about 56 units across and centred on the origin."""

from collections.abc import Callable
from typing import NamedTuple

from tools.art.furnishings import block
from tools.art.suits import pip
from tools.art.svg import at, disc, dots, flat, group, line, mirrored, sparkle


class Inks(NamedTuple):
    """What an emblem is painted in."""

    gold: str
    light: str
    dark: str
    red: str


def stroke(d: str, colour: str, width: float) -> str:
    """A line with round ends."""
    return group(line(d, colour, width), stroke_linecap="round", stroke_linejoin="round")


def hoop(x: float, y: float, radius: float, colour: str, width: float) -> str:
    """A circle's outline."""
    return disc(x, y, radius, "none", stroke=colour, stroke_width=width)


def _cards(ink: Inks) -> str:
    under = at(-8, 1, block(-15, -21, 28, 40, ink.gold, 4), turn=-14)
    edge, paper = (
        block(-15.2, -22.2, 31.4, 43.4, ink.dark, 5),
        block(-14, -21, 29, 41, ink.light, 4),
    )
    return under + at(7, 1, edge, paper, pip("H", 0.5, 0, 20, ink.red), turn=10)


def _horseshoe(ink: Inks) -> str:
    iron = "M-19-23L-7-21C-17-4-13 13 0 13C13 13 17-4 7-21L19-23C31 0 24 25 0 25C-24 25-31 0-19-23Z"
    nails = dots([(16.5, -13), (19, -1), (16, 11), (7, 18.5)], 1.8, ink.dark)
    return flat(iron, ink.gold) + mirrored(nails) + sparkle(0, -5, 8, ink.light)


def _bell(ink: Inks) -> str:
    return (
        hoop(0, -24, 4, ink.gold, 2.5)
        + disc(0, 20, 5.5, ink.light)
        + flat("M-23 15C-12 6-20-21 0-21C20-21 12 6 23 15V18H-23Z", ink.gold)
        + stroke("M-16 10H16", ink.dark, 1.2)
        + stroke("M-8-10Q-10-4-10 3", ink.light, 2.5)
    )


def _anchor(ink: Inks) -> str:
    iron = stroke("M0-15V23M-11-8H11M-21 7Q-17 23 0 24Q17 23 21 7", ink.gold, 4.5)
    return hoop(0, -21, 5, ink.gold, 3.5) + iron + mirrored(flat("M23-1L27 12L14 9Z", ink.gold))


def _lantern(ink: Inks) -> str:
    return (
        hoop(0, -25, 4, ink.gold, 2.4)
        + flat("M-17-11L-6-22H6L17-11ZM-14 21H14L8 27H-8Z", ink.gold)
        + flat("M-15-9H15L11 19H-11Z", ink.light)
        + flat("M0-3Q10 10 0 15Q-10 10 0-3Z", ink.red)
    )


def _ferry(ink: Inks) -> str:
    windows = [block(-17 + 7.4 * n, -2.5, 4.5, 4.5, ink.dark) for n in range(5)]
    windows += [block(-10 + 7.4 * n, -11.5, 4.5, 4, ink.dark) for n in range(3)]
    return (
        flat("M-7-13L-8-25H1L2-13Z", ink.red)
        + flat("M-14-14H14V-5H20V5H-21V-5H-14Z", ink.light)
        + "".join(windows)
        + flat("M-27 6H16L29 3L21 16H-22Z", ink.gold)
        + stroke("M-22 22q5.5-4 11 0t11 0t11 0t11 0", ink.light, 2.2)
    )


def _rope(ink: Inks) -> str:
    post = block(17, -15, 4.5, 36, ink.gold), block(11, 19, 16, 4.5, ink.gold, 2)
    return stroke("M-18-10Q0 20 18-10", ink.light, 5) + mirrored(
        *post, disc(19.2, -18, 5, ink.gold)
    )


def _gift(ink: Inks) -> str:
    loop = stroke("M0-13C4-28 19-27 16-18Q13-13 0-13", ink.light, 3.5)
    return (
        mirrored(loop)
        + block(-19, -1, 38, 25, ink.gold, 2)
        + block(-23, -12, 46, 9.5, ink.gold, 2)
        + block(-4, -12, 8, 36, ink.red)
    )


def _key(ink: Inks) -> str:
    shank = stroke("M0-5V27M0 25H10M0 17H8M-5 0H5", ink.gold, 4.5)
    return at(0, 0, hoop(0, -16, 10, ink.gold, 5), shank, pip("D", 0, -16, 9, ink.light), turn=40)


def _fan(ink: Inks) -> str:
    leaf = flat("M0 0L-6.2-31A6.4 6.4 0 0 1 6.2-31Z", ink.gold)
    trim = flat("M-3.6-20L-5-27H5L3.6-20Z", ink.red) + disc(0, -32, 1.5, ink.light)
    leaves = (at(0, 0, leaf, trim, turn=23 * place) for place in range(-2, 3))
    handle = stroke("M0 0L-4 6M0 0L4 6", ink.gold, 3) + disc(0, 0, 3, ink.light)
    return at(0, 15, *leaves, handle)


def _moon(ink: Inks) -> str:
    crescent = flat("M4-24A24 24 0 1 0 23 10A20 20 0 0 1 4-24Z", ink.gold)
    return crescent + sparkle(13, -9, 9, ink.light) + sparkle(23, -17, 4, ink.light)


def _crown(ink: Inks) -> str:
    return (
        flat("M-21 12L-26-13L-12-1L0-20L12-1L26-13L21 12Z", ink.gold)
        + block(-21, 14, 42, 7, ink.gold, 2)
        + dots([(-26, -15), (0, -22), (26, -15)], 3.5, ink.light)
        + dots([(x, 17.5) for x in (-14, -7, 0, 7, 14)], 1.5, ink.red)
        + pip("D", 0, 3, 11, ink.red)
    )


EMBLEMS: dict[str, Callable[[Inks], str]] = {
    "first-hand": _cards,
    "beginners-luck": _horseshoe,
    "closing-bell": _bell,
    "dockside": _anchor,
    "lantern-quay": _lantern,
    "last-ferry": _ferry,
    "velvet-rope": _rope,
    "on-the-house": _gift,
    "the-vault": _key,
    "fandango": _fan,
    "midnight": _moon,
    "the-crown": _crown,
}
