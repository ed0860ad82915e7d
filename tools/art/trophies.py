"""The trophies: each a gilt emblem on an enamel plaque, which stands on a wooden plinth."""

from tools.art.cups import METALS, bar
from tools.art.palette import CREAM, RED, WHITE
from tools.art.suits import pip
from tools.art.svg import (
    at,
    disc,
    document,
    dots,
    flat,
    group,
    line,
    linear,
    mirrored,
    radial,
    ring,
    shape,
    star,
)

_LIGHT, _GOLD, _SHADE, _EDGE = METALS[1]
_GILT, _INK = "#f8d878", "#1b1f27"
# Each from its lit middle to its edge.
_RUBY, _SAPPHIRE = ("#cf3d45", "#6d1222"), ("#3672c4", "#15275a")
_EMERALD, _AMETHYST = ("#26956a", "#0b3d2c"), ("#8450c4", "#34195e")

_ROUND = "M0-35A35 35 0 1 0 0 35A35 35 0 1 0 0-35Z"
_OCTAGON = "M-14.5-35H14.5L35-14.5V14.5L14.5 35H-14.5L-35 14.5V-14.5Z"
_SHIELD = "M0-37Q15-29 33-30V0C33 20 16 31 0 38C-16 31-33 20-33 0V-30Q-15-29 0-37Z"


def _spark(x: float, y: float, radius: float) -> str:
    return at(x, y, flat("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", WHITE), scale=radius / 10)


def _card(x: float, y: float, turn: float, suit: str = "", scale: float = 1) -> str:
    paper = bar(20, -14, 28, WHITE, stroke=_EDGE, stroke_width=0.9)
    return at(x, y, paper, pip(suit, 0, 0, 13) if suit else "", scale=scale, turn=turn)


def _fan(*suits: str) -> str:
    middle = (len(suits) - 1) / 2
    turned = (at(0, 0, _card(0, -20, 0, s), turn=(n - middle) * 19) for n, s in enumerate(suits))
    return at(0, 17, *turned, scale=0.95)


def _crown(x: float, y: float, scale: float, turn: float) -> str:
    body = shape("M-11 7L-14-8L-6-1L0-12L6-1L14-8L11 7Z", _GILT, stroke=_EDGE, stroke_width=0.8)
    jewels = dots([(-14, -9), (0, -13), (14, -9)], 2.2, WHITE) + disc(0, 2, 2.2, RED)
    return at(x, y, body, bar(23, 7, 4, _GOLD), jewels, scale=scale, turn=turn)


def _bolt(x: float, y: float, fill: str) -> str:
    return at(x, y, flat("M5-21L-9 3H-1L-5 21L10-5H2Z", fill))


def _cherry(x: float, y: float) -> str:
    return disc(x, y, 7.5, RED, stroke=_LIGHT) + disc(x - 2.5, y - 2.5, 1.8, WHITE)


def _peak(x: float, y: float, scale: float, fill: str) -> str:
    snow = flat("M0-16L6.5-4L2.5-6L0-2L-3-6L-6.5-4Z", WHITE)
    return at(x, y, flat("M-16 14L0-16L16 14Z", fill), snow, scale=scale)


def _tent(x: float, y: float) -> str:
    behind, before = flat("M1-10H5L11 10H5Z", "#c3ccd8"), flat("M-5-10H4L-1 10H-12Z", WHITE)
    return at(x, y, behind, before, pip("D", -3.5, 0, 8, turn=17))


_SEVEN = flat("M-7-12H7V-8Q1 0 0 12H-5.5Q-4.5 1 1.5-7.5H-7Z", _GILT)
_LEAF = flat("M0 0Q-5-5 0-11Q5-5 0 0Z", _GILT)

_HANDS = {
    "natural": _card(-7, 0, -14, "H", 1.25) + _card(8, 1, 12, "S", 1.25) + _spark(19, -17, 6),
    "black-jack": pip("S", 0, 0, 48, _GILT) + pip("S", 0, -0.5, 39, _INK) + _spark(-6, -2, 5),
    "lightning": _bolt(-9, -1, _GILT) + _bolt(9, 1, WHITE),
    "whisker": mirrored(
        flat("M0-9Q7-10 9-9L17-20Q20-10 17-2C21 12 10 19 0 19Z", _GILT),
        disc(7, 1, 2.3, _INK),
        line("M0 9Q2 13 5 11", _INK, 1.2),
        line("M10 8L26 5M10 11L25 14", WHITE, 1.2),
        flat("M0 6H3L0 9.5Z", RED),
    ),
    "royal-couple": _crown(-8, -7, 1, -12) + _crown(9, 8, 0.95, 12),
    "twins": _card(-11.5, 0, -6, "D", 1.05) + _card(11.5, 0, 6, "D", 1.05),
    "staircase": flat("M-20 17V6H-8V-5H4V-16H17V17Z", _GILT)
    + line("M-20 6H-8M-8-5H4M4-16H17", WHITE, 2.2)
    + _spark(-13, -13, 6),
    "sevens": at(-16, 3, _SEVEN) + at(1, -1, _SEVEN, scale=1.25) + at(18, 3, _SEVEN),
    "handful": _fan("", "", "", "", "H"),
    "long-way": line("M-16 19H9C21 19 21 7 9 7H-9C-21 7-21-5-9-5H6", _GILT, 4.5)
    + line("M8-4V-23", WHITE, 2)
    + flat("M9-23L21-18L9-13Z", WHITE),
    "house-of-cards": _tent(-10, 9) + _tent(10, 9) + _tent(0, -13) + bar(34, -3.5, 3, _GILT),
    "bullseye": "".join(disc(0, 0, r, fill) for r, fill in ((21, CREAM), (15, RED), (9, CREAM)))
    + disc(0, 0, 4, RED)
    + line("M0 0L17-17", _INK, 2.4)
    + shape("M12-12V-19L18-25L19-19L25-18L19-12Z", _GILT, stroke=_EDGE, stroke_width=0.8),
    "two-summits": _peak(9, 1, 1, _SHADE) + _peak(-7, -0.5, 1.1, _GILT) + _spark(5, -21, 4),
    "clean-sweep": at(
        0,
        0,
        line("M0-26V0", CREAM, 3.2),
        flat("M-5 0H5Q11 10 12 22H-12Q-11 10-5 0Z", _GILT),
        line("M-5 21L-3 11M0 21V11M5 21L3 11", _SHADE),
        bar(14, 2, 3.5, WHITE),
        turn=35,
    )
    + _spark(16, 9, 5)
    + _spark(-12, -13, 4),
    "shooting-star": line("M-21 10L-7-1M-16 18L-2 6M-6 21L5 10", WHITE, 2)
    + at(8, -7, flat(star(5, 16, 7), _GILT), turn=12),
    "jackpot": line("M-14 3Q-8-12 3-18M1 8Q0-6 3-18M15 2Q11-10 3-18", _GILT, 1.8)
    + at(3, -18, _LEAF, turn=-85, scale=1.3)
    + _cherry(-14, 5)
    + _cherry(15, 4)
    + _cherry(1, 14),
    "ole": at(
        0,
        0,
        line("M0-20V2", CREAM, 4),
        bar(7, -27, 8, _GILT),
        flat("M0-9C11-9 11-1 8 3C16 9 14 24 0 24C-14 24-16 9-8 3C-11-1-11-9 0-9Z", _GILT),
        disc(0, 5, 4, _INK) + bar(10, 15, 2.5, _INK) + line("M0-20V15", WHITE, 0.8),
        turn=35,
    )
    + _spark(-14, -14, 6),
    "free-lunch": flat("M-20 9A20 20 0 0 1 20 9Z", _GILT)
    + disc(0, -13, 3.5, _GILT)
    + line("M-13 4Q-12-3-5-6", WHITE, 2)
    + line("M-23 13H23", WHITE, 3.2)
    + _spark(17, -15, 5),
}

_PLAYS = {
    "steady-nerve": disc(0, -18, 4, "none", stroke=_GILT, stroke_width=2.6)
    + line("M0-14V20M-9-8H9", _GILT, 3.4)
    + mirrored(line("M0 20Q14 19 16 6", _GILT, 3.4), flat("M17 0L21 10L11 8Z", _GILT)),
    "brave-sixteen": flat("M0-25L5-18V8H-5V-18Z", WHITE)
    + flat("M0-25L5-18V8H0Z", "#c3ccd8")
    + line("M-12 6Q0 12 12 6M0 10V19", _GILT, 4)
    + disc(0, 22, 3.4, _GILT),
    "soft-touch": flat("M18-22C-4-20-15-4-12 12C2 13 10 6 13-3L7-3L15-8Q18-14 18-22Z", WHITE)
    + line("M-16 20Q-6 0 10-14", _GOLD, 2),
    "aiming-higher": flat("M0-24C21-24 22-2 6 10H-6C-22-2-21-24 0-24Z", _GILT)
    + flat("M0-24C9-22 8-2 2.5 10H-2.5C-8-2-9-22 0-24Z", RED)
    + line("M-5 10L-4 17M5 10L4 17", WHITE)
    + bar(11, 16, 7, CREAM),
    "parting-ways": mirrored(line("M0 22V9Q0 2 12-11", _GILT, 5), flat("M19-19L18-4L4-17Z", _GILT)),
    "another-day": line("M-13-21V21", _GILT, 3)
    + disc(-13, -22, 3, _GILT)
    + flat("M-11-18C-1-24 8-11 21-17V3C8 9-1-4-11 2Z", WHITE),
    "gift-horse": flat(
        "M-13 15C-13 5-3 2-2-6L-13-1L-19-7L-6-19L-5-25L1-20C15-18 17-2 14 15Z", _GILT
    )
    + line("M4-19C16-15 18-2 15 11", WHITE, 2.6)
    + disc(-5, -13, 1.7, _INK)
    + bar(32, 16, 5, WHITE),
    "lifeline": disc(0, 0, 16, "none", stroke=WHITE, stroke_width=11)
    + "".join(
        at(0, 0, flat("M-4-9.7L-8.2-19.9Q0-23 8.2-19.9L4-9.7Q0-11.3-4-9.7Z", RED), turn=45 + 90 * n)
        for n in range(4)
    )
    + disc(0, 0, 22.5, "none", stroke=_GILT, stroke_width=1.6),
    "by-the-book": mirrored(
        flat("M0 17Q10 12 24 15V-12H0Z", _GOLD),
        flat("M.6 13Q9 7 21 10V-17Q9-20 .6-13Z", WHITE),
        line("M5-9Q10-12 17-11M5-3Q10-6 17-5M5 3Q10 0 17 1", _SHADE, 1.1),
    ),
    "flawless": flat("M-13-17H13L23-5L0 22L-23-5Z", "#c9ecff")
    + flat("M-9-5H9L0 22ZM-13-17L-9-5H-23ZM13-17L9-5H23ZM0-17L9-5H-9Z", WHITE)
    + line("M-23-5H23", "#79b8de", 0.8)
    + _spark(19, -18, 6),
}


def _trophy(emblem: str, plaque: str, enamel: tuple[str, str]) -> str:
    sheen = ((0, _LIGHT), (0.35, _GOLD), (0.75, _SHADE), (1, _GOLD))
    rim = shape(plaque, "url(#rim)", stroke=_EDGE, stroke_width=1.2)
    face = at(0, 0, shape(plaque, "url(#enamel)", stroke=_EDGE), scale=0.87)
    studs = dots(ring(24, 32.8), 0.7, _LIGHT) if plaque == _ROUND else ""
    stand = group(
        shape("M-5 20H5Q5 33 14 36H-14Q-5 33-5 20Z", _GOLD, stroke=_EDGE),
        bar(50, 36, 13, "url(#wood)", stroke="#160a06", stroke_width=1.2),
        bar(24, 40, 5, _GOLD),
    )
    whole = group(
        linear("rim", (-30, -30), (30, 30), *sheen),
        linear("wood", (0, 36), (0, 49), (0, "#6a3c26"), (1, "#2a150d")),
        radial("enamel", (-6, -12), 48, *enamel),
        stand,
        at(0, -11, rim, face, studs, at(0, 0, emblem, scale=0.98)),
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return document((100, 100), at(50, 50, whole))


def trophies() -> dict[str, str]:
    """Each drawing by its path under assets/. Those for good play are on shields."""
    enamels = (_RUBY, _EMERALD, _SAPPHIRE, _AMETHYST)
    drawn = {}
    for number, (name, emblem) in enumerate((_HANDS | _PLAYS).items()):
        shelf = min(number // 9, 2)
        plaque, enamel = (_ROUND, _OCTAGON, _SHIELD)[shelf], enamels[(number + 2 * shelf) % 4]
        drawn[f"trophies/{name}.svg"] = _trophy(emblem, plaque, enamel)
    return drawn
