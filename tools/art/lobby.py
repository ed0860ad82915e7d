"""The lobby: the parts of its room, and what lies behind the pictures on its tiles."""

import math
from random import Random

from bjgame.gui.ui.gradients import defined, down
from tools.art.furnishings import (
    BRASS,
    block,
    blocks,
    chandelier,
    curtain,
    faint,
    ferry,
    glow,
    moon,
    skyline,
    stars,
)
from tools.art.palette import GOLD, PALE_GOLD
from tools.art.suits import SHAPES
from tools.art.svg import (
    Point,
    at,
    disc,
    document,
    flat,
    group,
    line,
    mirrored,
    polygon,
    radial,
    ring,
    star,
)

_TILE = (480, 360)


def _drawing(size: Point, *parts: str) -> str:
    return document(size, defined("".join(parts)))


def _tile(light: str, dark: str, *parts: str) -> str:
    ground = radial("ground", (240, 150), 300, light, dark) + block(0, 0, *_TILE, "url(#ground)")
    return _drawing(_TILE, ground, glow(240, 150, 190, 0.4), *parts)


def _rays() -> str:
    edges = zip(ring(18, 340, -0.22), ring(18, 340, 0.22), strict=True)
    return at(240, 125, flat("".join(polygon([(0, 0), *ray]) for ray in edges), GOLD, opacity=0.11))


def _suits() -> str:
    shapes = list(SHAPES.values())
    pips = (
        at(
            column * 60 + row % 2 * 30,
            row * 44,
            flat(shapes[(row + column) % 4], "#000"),
            scale=0.2,
        )
        for row in range(9)
        for column in range(9)
    )
    return group(*pips, opacity=0.1)


def _party() -> str:
    shares = (0.1, 0.3, 0.5, 0.7, 0.9)
    bulbs = [(left + t * 240, 40 + 100 * t * (1 - t)) for left in (0, 240) for t in shares]
    table = ((420, 200, "#5a2620"), (408, 190, BRASS), (402, 184, "#5b3d8c"))
    return "".join(
        [
            line("M0 36Q120 86 240 36Q360 86 480 36", "#21133a", 2),
            *(glow(x, y, 22, 0.8) + disc(x, y, 4.2, "#fff3cf") for x, y in bulbs),
            *(flat(f"M{240 - a} 430a{a} {b} 0 0 1 {2 * a} 0Z", fill) for a, b, fill in table),
        ]
    )


def _voyage() -> str:
    rng, horizon = Random(11), 205
    ripples = [
        (rng.uniform(0, 470), rng.uniform(horizon + 4, 350), rng.uniform(8, 26), 1.4)
        for _ in range(70)
    ]
    return _drawing(
        _TILE,
        block(0, 0, 480, horizon, down("#0c1638", "#16245a", "#2c3f78", "#8a5a7c", "#ee9a62")),
        block(0, horizon, 480, 360 - horizon, down("#3b4a7e", "#17305a", "#0d1c38")),
        at(240, 0, *(stars(rng, 150, 0, 80) for _ in range(3)), scale=1.6),
        moon(384, 88, 23),
        at(240, horizon, skyline(rng, 150, 24, "#1c2244", gabled=True), scale=1.6),
        blocks(ripples, "#ffc27a", 0.3),
        glow(245, 215, 170, 0.3),
        at(245, 250, ferry(), scale=1.75),
    )


def _laurels() -> str:
    leaf = flat("M0 0Q-6-8 0-17Q6-8 0 0Z", down(PALE_GOLD, GOLD))
    leaves = (
        at(60 * math.cos(math.radians(a)), 46 * math.sin(math.radians(a)), leaf, turn=a + lean)
        for a in range(62, -40, -16)
        for lean in (-32, 30)
    )
    return _drawing((150, 150), at(75, 75, mirrored(*leaves)))


def lobby() -> dict[str, str]:
    """Each drawing, by its path under assets/."""
    scallops = "M0 22a22 22 0 0 1 44 0M-22 44a22 22 0 0 1 44 0a22 22 0 0 1 44 0"
    wall = block(0, 0, 160, 90, down("#134332", "#0e3226", "#071a14"))
    drawings = {
        "light": _drawing((160, 90), wall, glow(80, 0, 70, 0.3)),
        "paper": _drawing((44, 44), faint(scallops, PALE_GOLD, 0.09, 0.9)),
        "chandelier": _drawing((280, 190), at(140, 56, chandelier())),
        "curtain": _drawing((80, 650), curtain(78, 650, "#4a0f18", "#a82836")),
        "tournament": _tile("#a8382c", "#3c0f1a", _rays()),
        "tables": _tile("#27855c", "#092c1e", _suits()),
        "together": _tile("#7a4fa2", "#21133a", _party()),
        "tour": _voyage(),
        "laurels": _laurels(),
        "today": _drawing(
            (28, 28),
            disc(14, 14, 12, "none", stroke=GOLD, stroke_width=1.8, stroke_dasharray="3.6 2.7"),
            at(14, 14, flat(star(4, 8, 2), PALE_GOLD)),
        ),
    }
    return {f"lobby/{name}.svg": drawing for name, drawing in drawings.items()}
