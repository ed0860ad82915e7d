"""A poster for each stop, round the origin.

It is cropped to its frame, so all that matters is within 130 units across and 80 up or down.
"""

from collections.abc import Callable
from random import Random

from bjgame.gui.tour_art import POSTER
from bjgame.gui.ui.gradients import across, down
from bjgame.play.rooms import Place
from tools.art import furnishings as things
from tools.art.furnishings import BRASS, block, blocks, faint, glow
from tools.art.lettering import lettering
from tools.art.palette import CREAM, DARK_GOLD, GOLD, INK, PALE_GOLD, PAPER, RED, WINE, mixed
from tools.art.suits import pip
from tools.art.svg import at, disc, dots, flat, line, mirrored, num, polygon, ring, sparkle
from tools.art.tour.emblems import EMBLEMS, Inks, hoop, stroke
from tools.art.tour.house import about_the_middle, darker, wallpaper

_LEFT, _WIDTH, _TOP = -POSTER[0] / 2, POSTER[0], -POSTER[1] / 2
_GILT = Inks(across("#c9993e", "#fdeab0", "#e9c26a", "#a5701a"), CREAM, "#2a160e", RED)
_SHADOW = Inks(*["#140a0c"] * 4)
_BLACK, _GREEN, _PURPLE = "#292b36", "#1c8150", "#6b3aa8"


def _emblem(stop: str, x: float, y: float, scale: float, turn: float = 0) -> str:
    """Large and gilded, with a shadow that gives it depth."""
    draw = EMBLEMS[stop]
    return at(x, y, at(0.8, 1.2, draw(_SHADOW)), draw(_GILT), scale=scale, turn=turn)


def _ground(y: float, *colours: str) -> str:
    return block(_LEFT, y, _WIDTH, -_TOP - y, down(*colours))


def _table(y: float, felt: str) -> str:
    bands = ((0, "#2a1410"), (9, "#b86a3a"), (13, PALE_GOLD), (14, down(felt, darker(felt, 0.6))))
    return "".join(
        flat(f"M-200 {y + drop + 16}q200-32 400 0V130H-200Z", fill) for drop, fill in bands
    )


def _rays(y: float) -> str:
    edges = zip(ring(18, 300), ring(18, 300, 0.45), strict=True)
    rays = "".join(polygon([(0, 0), *edge]) for edge in edges)
    return at(0, y, flat(rays, "#ffe6a8", opacity=0.1), glow(0, 0, 130, 0.65))


def _stack(x: float, y: float, chips: int, colour: str) -> str:
    """So many chips, standing on a point."""
    side = "M-18-5V0A18 8 0 0 0 18 0V-5Z"
    spots = ("M-15-1l6 3v5l-6-3zM2 3l8-1v5l-8 1z", "M-7 2l8 1v5l-8-1zM11 1l5-3v5l-5 3z")
    pile = [
        at(
            n * 7 % 3 - 1,
            -5 * n,
            flat(side, colour),
            flat(spots[n % 2], CREAM),
            faint(side, "#000", 0.55),
        )
        for n in range(chips)
    ]
    top = flat("M-18 0a18 8 0 0 0 36 0a18 8 0 0 0-36 0z", mixed(colour, CREAM, 0.15))
    top += flat("M-11 0a11 4.6 0 0 0 22 0a11 4.6 0 0 0-22 0z", CREAM)
    return at(x, y, *pile, at((chips - 1) * 7 % 3 - 1, -5 * chips, top))


def _card(x: float, y: float, turn: float, rank: str, suit: str) -> str:
    paper = block(-41.2, -57, 83, 116, "#0a1a12", 8) + block(-40, -56, 80, 112, PAPER, 7)
    index = lettering(rank, -24, -36, 17, INK[suit])
    return at(x, y, paper, index, pip(suit, 2, 10, 50), turn=turn)


def _sparkles(*places: tuple[float, float, float]) -> str:
    return "".join(sparkle(*place) for place in places)


def _harbour(seed: int, horizon: float) -> str:
    rng = Random(seed)
    sky = down("#0c1638", "#1c2c60", "#4a4a80", "#9a5e7c", "#f4a262")
    ripples = [
        (rng.uniform(-200, 190), horizon + rng.uniform(3, 70), rng.uniform(6, 20), 1.0)
        for _ in range(60)
    ]
    return "".join(
        [
            block(_LEFT, _TOP, _WIDTH, horizon - _TOP, sky),
            *(things.stars(rng, 200, _TOP, horizon - 50) for _ in range(4)),
            at(0, horizon, things.skyline(rng, 200, 30, "#1c2244", gabled=True)),
            _ground(horizon, "#44548a", "#17305a", "#0d1c38"),
            blocks(ripples, "#ffc27a", 0.35),
        ]
    )


def _quay(y: float) -> str:
    planks = "".join(f"M{x} {y}L{num(x * 1.5)} 130" for x in range(-200, 201, 25))
    return (
        _ground(y, "#7a4824", "#2a160e")
        + faint(planks, "#1c0e08", 0.6)
        + block(_LEFT, y, _WIDTH, 2, "#b98640")
    )


def _first_hand() -> str:
    return "".join(
        [
            wallpaper(Place.MAIN, POSTER),
            _table(14, "#1f8058"),
            mirrored(at(132, -58, things.pendant())),
            glow(0, 0, 130, 0.55),
            _card(-30, 0, -12, "K", "H"),
            _card(32, 0, 10, "A", "S"),
            _stack(-116, 62, 5, RED),
            _stack(112, 58, 7, _BLACK),
            _stack(142, 70, 3, _GREEN),
        ]
    )


def _beginners_luck() -> str:
    return "".join(
        [
            wallpaper(Place.MAIN, POSTER),
            _rays(-4),
            _table(36, "#1f8058"),
            _emblem("beginners-luck", 0, -4, 2.7, -8),
            _stack(-112, 72, 4, RED),
            _stack(100, 68, 8, RED),
            _stack(138, 76, 8, RED),
            _sparkles((-96, -44, 11), (-124, -12, 6), (98, -52, 8), (128, -24, 5)),
        ]
    )


def _closing_bell() -> str:
    peals = stroke("M84-30q12 24 0 48M100-42q19 36 0 72", "#ffe6a8", 3)
    return "".join(
        [
            wallpaper(Place.MAIN, POSTER),
            glow(0, 0, 130, 0.6),
            _ground(70, "#5c3a1c", "#2a0d12"),
            mirrored(at(156, 84, things.palm(), scale=1.15), peals),
            line("M-13-130V-70", DARK_GOLD, 4),
            _emblem("closing-bell", 0, 2, 2.6, -12),
        ]
    )


def _dockside() -> str:
    bollard = flat("M-9 0V-22H-14Q-14-32 0-32T14-22H9V0Z", across("#141c33", "#4a5478", "#141c33"))
    return "".join(
        [
            _harbour(3, 14),
            at(122, 26, things.lighthouse(), scale=1.25),
            at(-122, 36, things.yacht(), scale=1.3),
            _quay(56),
            at(-92, 76, bollard, stroke("M-10-13H10M-10-7H10M8-7Q30 10 60-2", "#d9c7a0", 3.5)),
            _emblem("dockside", -4, 6, 2.6, 12),
        ]
    )


def _lantern_quay() -> str:
    """Five lanterns, for five cards."""
    hung = ((-128, -34), (-64, -16), (0, -10), (64, -16), (128, -34))
    return "".join(
        [
            _harbour(7, 30),
            *(
                blocks(
                    [(x - 14 + n % 2 * 6, 36 + 5 * n, 22, 1.6) for n in range(6)], "#ffcd78", 0.6
                )
                for x, _ in hung
            ),
            _quay(70),
            *(at(x, y, things.lantern(), scale=1.25) for x, y in hung),
        ]
    )


def _last_ferry() -> str:
    steamer = at(-6, 46, glow(0, -18, 100, 0.35), things.ferry(), scale=1.5)
    return _harbour(11, 14) + things.moon(120, -52, 19) + steamer


def _velvet_rope() -> str:
    door = "M-44 50V-34A44 44 0 0 1 44-34V50Z"
    post = block(76, 2, 7, 70, BRASS) + disc(79.5, -3, 9, BRASS) + block(63, 69, 33, 8, BRASS, 4)
    rope = "M-78 10Q0 78 78 10"
    return "".join(
        [
            wallpaper(Place.HIGH, POSTER),
            _ground(50, "#33242a", "#0e0a0c"),
            glow(0, -10, 130, 0.7),
            flat(door, down("#fff3cf", "#f0a13c")),
            at(0, -34, things.chandelier(), scale=0.42),
            line(door, DARK_GOLD, 5),
            flat("M-44 50H44L110 130H-110Z", down("#e04a4a", WINE)),
            mirrored(at(-200, -130, things.curtain(130, 250, "#560d16", RED))),
            stroke(rope, "#3a070e", 12)
            + stroke(rope, "#b3262f", 9)
            + faint(rope, "#ff9a8a", 0.5, 2),
            mirrored(post),
        ]
    )


def _on_the_house() -> str:
    """Eleven, which doubles for nothing."""
    return "".join(
        [
            wallpaper(Place.HIGH, POSTER),
            _rays(0),
            _table(40, "#93303a"),
            at(-106, 26, _card(0, 0, -14, "6", "C"), scale=0.72),
            at(106, 26, _card(0, 0, 14, "5", "H"), scale=0.72),
            _emblem("on-the-house", 0, 6, 2.5),
            _sparkles((-82, -48, 10), (-128, -36, 5), (78, -54, 7), (120, -40, 9)),
        ]
    )


def _the_vault() -> str:
    steel = down("#d5dde6", "#76839a", "#3c4458")
    spokes = "".join(f"M0 0L{num(x)} {num(y)}" for x, y in ring(6, 40, 0.25))
    return "".join(
        [
            wallpaper(Place.HIGH, POSTER),
            glow(0, 0, 150, 0.7),
            _ground(66, "#33242a", "#0e0a0c"),
            disc(0, 0, 80, "#14080a") + disc(0, 0, 77, BRASS) + disc(0, 0, 69, steel),
            dots(ring(20, 62), 2.6, "#2b3042"),
            disc(0, 0, 54, down("#3c4458", "#9aa6ba")),
            block(-88, -36, 26, 16, BRASS, 3) + block(-88, 20, 26, 16, BRASS, 3),
            at(1, 3, stroke(spokes, "#232838", 6), hoop(0, 0, 28, "#232838", 6)),
            stroke(spokes, PALE_GOLD, 5) + hoop(0, 0, 28, GOLD, 5),
            dots(ring(6, 42, 0.25), 5, "#fbe9ae") + disc(0, 0, 11, BRASS),
            pip("S", 0, 0, 12, "#2a160e"),
            _stack(-142, 70, 12, GOLD) + _stack(-112, 80, 6, _BLACK),
            _stack(140, 70, 15, _PURPLE) + _stack(110, 80, 8, GOLD),
        ]
    )


def _fandango() -> str:
    """A dancer's fan, over the 6, 7 and 8 that pay best."""
    hand = (_card(58 * n, 9 * abs(n), 13 * n, rank, "S") for n, rank in enumerate("678", -1))
    return "".join(
        [
            wallpaper(Place.SALON, POSTER),
            mirrored(at(148, -44, things.chandelier(), scale=0.55)),
            glow(0, -10, 140, 0.6),
            _emblem("fandango", 0, -4, 3.1),
            _table(50, "#5b3a8c"),
            at(0, 46, *hand, scale=0.56),
            _sparkles((-112, 26, 9), (110, 30, 7), (138, 14, 4)),
        ]
    )


def _midnight() -> str:
    rng = Random(12)
    tower = flat("M-27 130V-20H-32V-26L0-72L32-26H27V130Z", across("#3c3060", "#161a3c"))
    face = glow(0, 0, 56, 0.7) + disc(0, 0, 22, DARK_GOLD) + disc(0, 0, 19.5, "#fff3cf")
    face += dots(ring(12, 16), 1.1, "#2b1c45") + stroke("M0 1V-14", "#2b1c45", 2.6)
    return "".join(
        [
            _ground(_TOP, "#0a0c2c", "#1c1c56", "#4a3488", "#b874a8"),
            *(things.stars(rng, 200, _TOP, 40) for _ in range(7)),
            glow(-56, -16, 110, 0.45, "#ffeec2"),
            _emblem("midnight", -56, -16, 2.1),
            at(0, 92, things.skyline(rng, 200, 48, "#2c2860", gabled=True)),
            _ground(91, "#2c2860", "#12122e"),
            at(76, -4, tower, at(0, 8, face)),
            at(0, 130, things.skyline(rng, 200, 66, "#12122e", gabled=True)),
        ]
    )


def _the_crown() -> str:
    cushion = "M-92 42Q0 26 92 42Q82 56 96 72Q0 88-96 72Q-82 56-92 42Z"
    tassel = disc(96, 73, 4, GOLD) + flat("M93 75h6l4 16h-14z", BRASS)
    return "".join(
        [
            wallpaper(Place.SALON, POSTER),
            _rays(0),
            _ground(68, "#33284a", "#141020"),
            mirrored(at(164, 76, things.column(210)), tassel),
            flat(cushion, down("#d9424a", "#560d16")) + line(cushion, PALE_GOLD, 1.6),
            _emblem("the-crown", 0, -4, 2.7),
            _sparkles((-104, -34, 9), (106, -20, 11), (40, -58, 6), (-122, 4, 5)),
        ]
    )


_POSTERS: dict[str, Callable[[], str]] = {
    "first-hand": _first_hand,
    "beginners-luck": _beginners_luck,
    "closing-bell": _closing_bell,
    "dockside": _dockside,
    "lantern-quay": _lantern_quay,
    "last-ferry": _last_ferry,
    "velvet-rope": _velvet_rope,
    "on-the-house": _on_the_house,
    "the-vault": _the_vault,
    "fandango": _fandango,
    "midnight": _midnight,
    "the-crown": _the_crown,
}


def posters() -> dict[str, str]:
    """Every poster's SVG, by its path under assets/."""
    return {
        f"tour/poster-{stop}.svg": about_the_middle(POSTER, draw())
        for stop, draw in _POSTERS.items()
    }
