"""The far wall of each place: a strip whose ends match, so that it can be repeated.

The origin is where the dealer stands, level with the table's far edge. All that matters is in the
150 units above it; the rest is for a tall window.
"""

from collections.abc import Callable, Sequence
from random import Random

from bjgame.gui.felt.scenery import WALL, WALL_ABOVE
from bjgame.gui.ui.gradients import across, defined, down
from bjgame.play.rooms import Place
from tools.art import furnishings as things
from tools.art.furnishings import BRASS, block, blocks, faint, glow
from tools.art.palette import DARK_GOLD, PALE_GOLD
from tools.art.svg import (
    at,
    disc,
    document,
    dots,
    flat,
    group,
    line,
    lozenges,
    mirrored,
    num,
    ring,
    shape,
    star,
)

END = WALL[0] // 2
BAYS = (-680, -440, -200, 200, 440, 680)
PIERS = (-800, -560, -320, 320, 560, 800)
SILL, CORNICE = -12, -176


def _at_each(places: Sequence[float], y: float, part: str, scale: float = 1) -> str:
    return "".join(at(x, y, part, scale=scale) for x in places)


def _wall(dark: str, light: str, pattern: str, wood: str, trim: str, aloft: str) -> str:
    """A patterned wall, with a skirting. Above its cornice are panels, with something `aloft`."""
    panels = "".join(f"M{x + 12} -296h136v100h-136z" for x in range(-END, END, 160))
    return "".join(
        [
            block(-END, -WALL_ABOVE, 2 * END, WALL_ABOVE + CORNICE, down("#0c0708", dark, dark)),
            block(-END, CORNICE, 2 * END, -CORNICE, light),
            pattern,
            block(-END, CORNICE - 5, 2 * END, 10, down(trim, wood, dark)),
            block(-END, SILL + 2, 2 * END, WALL[1], wood),
            block(-END, SILL + 2, 2 * END, 1.5, trim),
            faint(panels, trim, 0.3, 1.2),
            _at_each((-240, -80, 80, 240), -246, aloft),
        ]
    )


def _stripes(pitch: int, width: float, colour: str) -> str:
    return blocks(
        [(x - width / 2, CORNICE, width, -CORNICE) for x in range(-END, END + 1, pitch)], colour
    )


def _lattice(across_by: int, down_by: int) -> list[tuple[float, float]]:
    """Points over the wall, with every other row set over by half."""
    return [
        (x + row % 2 * across_by / 2, y)
        for row, y in enumerate(range(CORNICE + down_by, SILL, down_by))
        for x in range(-END, END + 1, across_by)
    ]


def _arch(half: float, top: float, rise: float) -> str:
    return f"M{-half} {SILL}V{top + rise}A{half} {rise} 0 0 1 {half} {top + rise}V{SILL}Z"


def _window(outline: str, sky: str, view: str, bars: str, frame: str, trim: str) -> str:
    edge = line(outline, frame, 7) + line(outline, trim, 1.6)
    return flat(outline, sky) + view + line(bars, frame, 2.2) + edge


def _home() -> str:
    rng = Random(1)

    def window(sight: str, on_sill: str) -> str:
        hills = flat("M-58-44Q-30-62 0-46T58-50V-12H-58Z", "#27405a")
        hills += flat("M-58-28Q-10-44 58-26V-12H-58Z", "#17303c")
        cottage = flat("M-9 0V-9L0-16L9-9V0ZM4-12v-5h3v8z", "#101f2c") + block(
            -4, -7, 4, 4, "#ffd283"
        )
        view = things.stars(rng, 54, -104, -62) + sight + hills + at(-18, -33, cottage)
        sky = down("#16224c", "#35508a", "#c98a74", "#c98a74")
        return "".join(
            [
                _window(
                    f"M-58 {SILL}V-108H58V{SILL}Z",
                    sky,
                    view,
                    "M0-108V-12M-58-62H58",
                    "#d9c7a0",
                    "#f6edd6",
                ),
                mirrored(at(-76, -115, things.curtain(44, 104, "#7c2c24", "#c95a42"))),
                block(-82, -118, 164, 4, BRASS, 2),
                block(-68, SILL - 2, 136, 5, "#e8d9b5", 2),
                on_sill,
            ]
        )

    def bookcase() -> str:
        shelves = (
            at(0, y, things.books(rng, 58), block(-62, 0, 124, 4, "#8a5630"))
            for y in (-78, -46, -14)
        )
        case = block(-66, -112, 132, 104, "#7a4824", 2) + block(-60, -106, 120, 94, "#2a160e")
        return case + "".join(shelves) + block(-70, -116, 140, 6, "#96602f", 2)

    courses = range(CORNICE + 5, SILL, 11)
    mortar = "".join(
        f"M-92 {y}H92" + "".join(f"M{x + row % 2 * 13} {y}v11" for x in range(-85, 79, 26))
        for row, y in enumerate(courses)
    )
    leaves = (
        at(0, -12, flat("M0 0Q-8-12 0-22Q8-12 0 0Z", "#4f8a4c"), turn=t) for t in (-50, -18, 18, 50)
    )
    plant = "".join(leaves) + flat("M-8-13H8L6 0H-6Z", "#b8542e")
    sprigs = lozenges(
        [(x + 20, y) for x in range(-END, END, 40) for y in range(-154, SILL, 40)],
        2,
        3.4,
        "#96703f",
    )
    return "".join(
        [
            _wall(
                "#2e1c10",
                "#6b4526",
                _stripes(40, 14, "#76502c") + sprigs,
                "#40230f",
                "#b98640",
                things.plate(),
            ),
            block(
                -92,
                CORNICE + 5,
                184,
                SILL - CORNICE,
                across("#4f2218", "#8a4230", "#8a4230", "#4f2218"),
            ),
            faint(mortar, "#2a120c", 0.55, 1.2),
            glow(0, -56, 92, 0.45),
            at(-200, 0, window(things.moon(18, -84, 9), at(22, SILL - 2, things.cat()))),
            at(200, 0, window("", at(-24, SILL - 2, plant))),
            at(-440, 0, bookcase()),
            at(412, -66, things.painting(), scale=1.15),
            at(490, -80, things.clock()),
            at(-680, -62, things.painting(), scale=1.3),
            at(680, SILL + 2, things.books(rng, 40), at(62, 0, plant)),
            _at_each((-320, 320, -560, 560), SILL + 2, things.table_lamp()),
        ]
    )


def _main_floor() -> str:
    rng = Random(2)
    outline = _arch(78, -116, 46)
    bulbs = [(x, -70 + y * 0.62) for x, y in ring(36, 86) if y <= 1]
    bulbs += [(x, y) for x in (-86, 86) for y in (-57, -44, -31, -18)]

    def bay(sky: str, view: str, bars: str = "") -> str:
        halos = group(dots(bulbs, 4.2, "#ffc56b"), opacity=0.3)
        return (
            _window(outline, sky, view, bars, "#08211a", PALE_GOLD)
            + halos
            + dots(bulbs, 1.9, "#fff3cf")
        )

    def arcade() -> str:
        colours = rng.sample(("#c42d36", "#2b79ba", "#d9962c", "#8a4ab8"), 3)
        row = (
            at(x, SILL, things.fruit_machine(c), scale=1.1)
            for x, c in zip((-47, 0, 47), colours, strict=True)
        )
        return bay(down("#2a1420", "#7a3c2c", "#3a1c1c"), glow(0, -62, 52, 0.6) + "".join(row))

    def strip() -> str:
        spokes = "".join(f"M0 0L{num(x)} {num(y)}" for x, y in ring(12, 27)) + "M-12 44L0 0L12 44"
        wheel = line(spokes, "#f08ab8", 0.7) + disc(
            0, 0, 27, "none", stroke="#7fe0e8", stroke_width=1.3
        )
        wheel += dots(ring(12, 27), 2.2, "#fff0bb")
        view = things.stars(rng, 50, -102, -70) + at(rng.choice((-30, 30)), -62, wheel)
        view += at(0, SILL, things.skyline(rng, 76, 44, "#161a36"))
        return bay(down("#141a44", "#4a2c70", "#d9627a"), view)

    scallops = "".join(f"M{x - 16} {y}a16 14 0 0 1 32 0" for x, y in _lattice(32, 14))
    rays = "".join(f"M0 {SILL}L{num(x)} {num(SILL + y * 1.5)}" for x, y in ring(44, 96) if y < 0)
    fan = _arch(98, -160, 148)
    return "".join(
        [
            _wall(
                "#071f16",
                "#0f4230",
                faint(scallops, "#2f8060", 0.5),
                "#0a2419",
                DARK_GOLD,
                things.sconce(),
            ),
            flat(fan, "#0a2c20"),
            faint(rays, PALE_GOLD, 0.5, 1.4),
            line(fan, PALE_GOLD, 2),
            glow(0, -56, 100, 0.5),
            *(at(x, 0, strip() if abs(x) == 440 else arcade()) for x in BAYS),
            _at_each((-320, 320, -800, 800), -78, things.pendant(), 0.9),
            _at_each((-560, 560), 8, things.palm(), 0.9),
        ]
    )


def _harbour() -> str:
    rng = Random(5)
    sights = (
        at(10, -26, things.yacht(), scale=0.7),
        things.moon(-4, -84, 9) + at(-46, -24, things.yacht(), scale=0.7),
        at(0, -27, things.ferry(), scale=0.5),
        at(8, -30, things.lighthouse(), scale=0.78),
        at(0, -23, things.yacht(), scale=0.9) + at(50, -31, things.yacht(), scale=0.5),
        at(0, -30, things.ferry(), scale=0.3),
    )

    def window(sight: str) -> str:
        ripples = [
            (rng.uniform(-82, 68), rng.uniform(-39, -16), rng.uniform(5, 14), 0.9)
            for _ in range(26)
        ]
        view = things.stars(rng, 60, -104, -70) + at(
            0, -41, things.skyline(rng, 84, 20, "#1c2244", gabled=True)
        )
        view += block(-84, -41, 168, 29, down("#44548a", "#17305a")) + blocks(
            ripples, "#ffc27a", 0.45
        )
        sky = down("#101c44", "#2c3f78", "#9a5e7c", "#f4a262", "#f4a262")
        pane = _window(
            _arch(84, -116, 44), sky, view + sight, "M-42-110V-12M42-110V-12", "#1c0e08", "#b98640"
        )
        return pane + block(-92, SILL - 2, 184, 5, "#8a5630", 2)

    slats = (
        block(x, CORNICE + 5, 10, SILL - CORNICE, across("#24120a", "#7a4824", "#3a1e0e"))
        for x in range(-100, 100, 10)
    )
    return "".join(
        [
            _wall(
                "#1c0e08",
                "#422413",
                _stripes(20, 1.2, "#2a160e"),
                "#2a160e",
                "#96602f",
                things.porthole(),
            ),
            *slats,
            mirrored(block(100, CORNICE + 5, 2, SILL - CORNICE, DARK_GOLD)),
            glow(0, -56, 110, 0.55),
            *(at(x, 0, window(sight)) for x, sight in zip(BAYS, sights, strict=True)),
            _at_each(PIERS, -66, things.lantern(), 0.85),
        ]
    )


def _high_limit() -> str:
    rng = Random(8)

    def window(sight: str) -> str:
        spire = flat("M-7 0V-52H-4V-62H-1L0-80L1-62H4V-52H7V0Z", "#232a4e") + disc(
            0, -80, 1.2, "#ff6a5c"
        )
        view = things.stars(rng, 56, -108, -72) + sight + at(rng.uniform(-28, 28), SILL, spire)
        view += at(
            0, SILL, things.skyline(rng, 70, 58, "#2c3560"), things.skyline(rng, 70, 34, "#0e1228")
        )
        sky = down("#090e28", "#22306a", "#b8705c")
        swags = "".join(f"M{x}-120q22 26 44 0z" for x in range(-88, 88, 44))
        return "".join(
            [
                _window(f"M-70 {SILL}V-116H70V{SILL}Z", sky, view, "", "#14080a", DARK_GOLD),
                mirrored(at(-90, -120, things.curtain(52, 112, "#560d16", "#c42d36"))),
                shape(swags, down("#560d16", "#b3262f"), stroke=PALE_GOLD, stroke_width=1.2),
                block(-94, -123, 188, 4, BRASS, 2),
            ]
        )

    quilting = "".join(
        f"M{x} {CORNICE}l160 160M{x} {CORNICE}l-160 160" for x in range(-END - 160, END + 161, 32)
    )
    studs = lozenges(_lattice(32, 16), 1.4, 1.4, DARK_GOLD)
    steps = "".join(
        f"M{-x} {SILL}V{y}H{x}V{SILL}" for x, y in ((98, -104), (84, -124), (68, -142), (48, -158))
    )
    return "".join(
        [
            _wall(
                "#1c080b",
                "#4f131b",
                faint(quilting, "#2a080d", 0.7) + studs,
                "#17090b",
                DARK_GOLD,
                things.suits(),
            ),
            flat(steps, across("#0e0a0c", "#33242a", "#0e0a0c")),
            line(steps, PALE_GOLD, 1.4),
            glow(0, -56, 104, 0.5),
            *(at(x, 0, window(things.moon(-20, -88, 7) if x == 200 else "")) for x in BAYS),
            _at_each(PIERS, -64, things.sconce(), 0.95),
        ]
    )


def _salon() -> str:
    rng = Random(13)

    def window(sight: str) -> str:
        cypresses = "".join(
            f"M{x - 6}-26Q{x - 7}-50 {x} {y}Q{x + 7}-50 {x + 6}-26Z"
            for x, y in ((-36, -72), (-25, -58), (35, -66))
        )
        balusters = dots([(x, -18) for x in range(-40, 41, 8)], 2.6, "#a99bc4")
        balusters += blocks(
            [(-46, -31, 92, 3), *((x - 1, -29, 2, 16) for x in range(-40, 41, 8))], "#a99bc4"
        )
        view = (
            things.stars(rng, 36, -108, -54)
            + sight
            + flat(cypresses + "M-46-38Q0-48 46-36V-12H-46Z", "#161a3c")
        )
        sky = down("#0e1238", "#33307c", "#b874a8", "#b874a8")
        pane = _window(
            _arch(46, -122, 46), sky, view + balusters, "M0-122V-12M-46-76H46", "#2b1c45", PALE_GOLD
        )
        crest = at(0, -127, flat(star(4, 9, 3), PALE_GOLD))
        return pane + crest + _at_each((-68, 68), SILL + 2, things.column(158))

    def fireworks(x: float, y: float, colour: str) -> str:
        trails = "".join(
            f"M{num(a * 0.35)} {num(b * 0.35)}L{num(a)} {num(b)}" for a, b in ring(14, 12)
        )
        return at(
            x,
            y,
            glow(0, 0, 22, 0.5, colour),
            line(trails, colour, 0.8),
            dots(ring(14, 15), 0.9, "#fff6e0"),
        )

    sights = (
        "",
        fireworks(14, -92, "#8fe0e8"),
        things.moon(17, -94, 9),
        fireworks(-15, -94, "#ffc56b"),
        fireworks(16, -60, "#ff9ac4"),
        "",
    )
    damask = lozenges(_lattice(40, 20), 1.4, 6, "#5c428f") + lozenges(
        _lattice(40, 20), 4.5, 1.6, "#5c428f"
    )
    mirror = _arch(88, -164, 88)
    pearls = [(x, y - 76) for x, y in ring(56, 95) if y <= 1] + [
        (x, y) for x in (-95, 95) for y in range(-65, SILL, 11)
    ]
    return "".join(
        [
            _wall(
                "#170e2a",
                "#38245f",
                damask,
                "#1d1330",
                DARK_GOLD,
                at(0, 0, things.chandelier(), scale=0.7),
            ),
            flat(mirror, down("#241a44", "#5f4b85", "#33245a")),
            flat(
                "M-88-40L20-160L42-152L-84-12H-88ZM-50-12L62-138L68-131L-38-12Z",
                "#fff",
                opacity=0.07,
            ),
            line(mirror, DARK_GOLD, 5),
            line(mirror, PALE_GOLD, 1.6),
            dots(pearls, 2, PALE_GOLD),
            glow(0, -56, 100, 0.4),
            *(at(x, 0, window(sight)) for x, sight in zip(BAYS, sights, strict=True)),
            _at_each(PIERS, -70, things.chandelier(), 0.62),
        ]
    )


_WALLS: dict[Place, Callable[[], str]] = {
    Place.HOME: _home,
    Place.MAIN: _main_floor,
    Place.HARBOUR: _harbour,
    Place.HIGH: _high_limit,
    Place.SALON: _salon,
}


def walls() -> dict[str, str]:
    """Every wall's SVG, by its path under assets/."""
    return {
        f"rooms/{place}.svg": document(WALL, defined(at(END, WALL_ABOVE, draw())))
        for place, draw in _WALLS.items()
    }
