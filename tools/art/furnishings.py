"""What stands in the rooms, and what is seen from their windows. Each is drawn about its origin."""

import math
from random import Random

from bjgame.gui.ui.gradients import across, down, outward
from tools.art.palette import CREAM, DARK_GOLD, GOLD, OUTLINE, PALE_GOLD, RED, WINE
from tools.art.suits import pip
from tools.art.svg import (
    at,
    disc,
    dots,
    element,
    flat,
    group,
    line,
    lozenges,
    mirrored,
    num,
    ring,
    star,
)

BRASS = across("#8a5e1e", "#f6dc98", "#c9993e", "#7a521a")
LAMPLIGHT = "#ffc56b"


def block(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    """A rectangle."""
    return element("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill)


def blocks(boxes: list[tuple[float, float, float, float]], fill: str, opacity: float = 1) -> str:
    """Many rectangles as one path."""
    sides = (f"M{num(x)} {num(y)}h{num(w)}v{num(h)}h{num(-w)}z" for x, y, w, h in boxes)
    return flat("".join(sides), fill, opacity=opacity)


def faint(d: str, colour: str, opacity: float, width: float = 1) -> str:
    """An unfilled path that the ground shows through."""
    return group(line(d, colour, width), opacity=opacity)


def glow(x: float, y: float, radius: float, strength: float = 0.5, colour: str = LAMPLIGHT) -> str:
    """A pool of light."""
    shades = (f"{colour}{round(255 * strength * share):02x}" for share in (1, 0.6, 0.26, 0.07, 0))
    return disc(x, y, radius, outward(*shades))


def moon(x: float, y: float, radius: float) -> str:
    """The full moon."""
    seas = dots([(-3, -2), (3.5, 3)], 1.9, "#ecd9a8")
    return at(
        x, y, glow(0, 0, 26, 0.5, "#ffeec2"), disc(0, 0, 10, "#fff1c9"), seas, scale=radius / 10
    )


def stars(rng: Random, half: float, top: float, bottom: float) -> str:
    """A scatter of stars."""
    places = [(rng.uniform(-half, half), rng.uniform(top, bottom)) for _ in range(16)]
    return lozenges(places[:5], 1.1, 1.1, "#fff6e0") + lozenges(places[5:], 0.7, 0.7, "#c5cbea")


def skyline(rng: Random, half: float, tallest: float, colour: str, *, gabled: bool = False) -> str:
    """Buildings with lit windows, standing on y = 0."""
    x, walls, lit = -half, "", []
    while x < half:
        width, height = min(half - x, rng.uniform(9, 19)), rng.uniform(0.3, 1) * tallest
        peak = rng.choice((0, 5, 7)) if gabled else 0
        walls += f"V{num(-height)}l{num(width / 2)} {-peak}l{num(width / 2)} {peak}"
        lit += [
            (x + 2 + 4 * column, -5.0 - 5 * floor, 1.7, 2.2)
            for column in range(int((width - 2) / 4))
            for floor in range(int((height - 2) / 5))
            if rng.random() < 0.36
        ]
        x += width
    return flat(f"M{-half} 0{walls}V0Z", colour) + blocks(lit, "#ffd283", 0.9)


def ferry() -> str:
    """A steamer, on the water at y = 0."""
    cabins = [(-36 + n * 12.5, -39.0, 8.0, 7.0) for n in range(6)]
    cabins += [(-56 + n * 12.4, -23.0, 8.0, 8.0) for n in range(9)]
    return "".join(
        [
            *(
                disc(-22 - n * 13, -72 - n * 5, 5 + n * 2, CREAM, opacity=0.3 - n * 0.06)
                for n in range(4)
            ),
            flat("M-20-42L-22-66H-7L-4-42Z", RED),
            flat("M-21-56H-6L-5-51H-21Z", CREAM),
            line("M34-42V-72", CREAM, 2),
            flat("M34-72L48-68L34-63Z", GOLD),
            blocks([(-42, -43, 84, 16), (-62, -28, 120, 18)], "#fbf1d8"),
            blocks([(-46, -45, 93, 3.5), (-67, -30, 130, 3.5), (-69, 1, 138, 5)], WINE),
            blocks(cabins, "#e89a24"),
            flat("M-76-12H50L84-18Q78-4 70 2H-70Q-75-3-76-12Z", "#141c33"),
            line("M-75-11H50L82-16.5", GOLD, 1.8),
            dots([(-54 + n * 16, -4) for n in range(8)], 2, "#ffd98a"),
            blocks([(-80, 8, 150, 2), (-50, 15, 70, 2), (-20, 22, 60, 2)], "#ffcd78", 0.6),
        ]
    )


def lighthouse() -> str:
    """A lighthouse on its rock, with its beam to the left."""
    return "".join(
        [
            flat("M0-62L-115-76V-46Z", across("#ffe6a800", "#ffe6a899")),
            flat("M-34 4Q-22-10-10-8H14Q28-8 38 4Z", "#101a30"),
            flat("M-10-6L-6-55H6L10-6Z", across("#fff6e0", "#c9bba2")),
            flat("M-9-18L-8.2-28H8.2L9-18ZM-7.4-38L-6.7-47H6.7L7.4-38Z", RED),
            block(-9, -57, 18, 3, OUTLINE),
            glow(0, -62, 26, 0.9),
            block(-4.5, -66, 9, 9, "#fff0bb"),
            flat("M-7-66L0-74L7-66Z", WINE),
        ]
    )


def yacht() -> str:
    """A boat under sail."""
    sails = flat("M1-34L17-6H1ZM-1-28L-13-6H-1Z", CREAM)
    return sails + flat("M-16-4H19L13 2H-11Z", "#6e4020") + block(-14, 5, 26, 1, "#8fa3c4")


def lantern() -> str:
    """A ship's lantern on a chain."""
    return "".join(
        [
            glow(0, 4, 88, 0.62),
            line("M0-22V-300", DARK_GOLD, 1.5),
            flat("M-14-12L-5-22H5L14-12ZM-11 18H11L6 23H2L0 28L-2 23H-6Z", BRASS),
            flat(
                "M-13-12H13L9 18H-9Z", across("#f0a13c", "#ffe9ad", "#fffbe6", "#ffe9ad", "#f0a13c")
            ),
            mirrored(line("M13-12L9 18M5-12L3.5 18", "#8a5a1c", 1.3)),
        ]
    )


def pendant() -> str:
    """A brass lamp hung from the ceiling, and its cone of light."""
    return "".join(
        [
            glow(0, 6, 70),
            flat("M-20 0H20L46 84H-46Z", down("#ffe6a866", "#ffe6a800")),
            line("M0-16V-300", DARK_GOLD, 1.5),
            disc(0, 0, 7, "#fffbe6"),
            flat("M-23 0C-21-12-10-16-4-17V-21H4V-17C10-16 21-12 23 0Z", BRASS),
            block(-24, -1.5, 48, 2.5, PALE_GOLD, 1),
        ]
    )


def sconce() -> str:
    """A wall light in the shape of a shell."""
    shell = "M0 10L-19-10Q-18-19-10-19Q-6-26 0-24Q6-26 10-19Q18-19 19-10Z"
    return "".join(
        [
            glow(0, -6, 76, 0.6),
            flat("M-3 4H3L2 24L0 30L-2 24Z", BRASS),
            flat(shell, down("#fff8dc", "#f9c56a")),
            line("M0 10L-10-19M0 10V-24M0 10L10-19", "#c98f36", 0.9),
            block(-7, 6, 14, 6, BRASS, 3),
        ]
    )


def chandelier() -> str:
    """Two tiers of candles, hung with crystal."""
    candles = [(x * 19.0, 0.0) for x in range(-3, 4)] + [(x * 22.0 - 33, -22.0) for x in range(4)]
    arms = "".join(f"M0 {y + 12}Q{x * 0.8:.1f} {y + 30} {x} {y}m-5 0h10" for x, y in candles)
    return "".join(
        [
            glow(0, 0, 130, 0.6),
            line("M0-420V14", DARK_GOLD, 2),
            line(arms, PALE_GOLD, 1.7),
            blocks([(x - 1.5, y - 10, 3, 10) for x, y in candles], CREAM),
            group(dots([(x, y - 14) for x, y in candles], 6, "#ffe6a8"), opacity=0.3),
            lozenges([(x, y - 15) for x, y in candles], 2.4, 5, "#fffbe6"),
            lozenges([(x * 0.92, y + 23) for x, y in candles], 2.8, 4.5, "#fff3d6"),
            lozenges([(0, 36)], 5.5, 9, "#fff3d6"),
            disc(0, 14, 5, BRASS),
        ]
    )


def table_lamp() -> str:
    """A lamp with a fringed shade, standing on y = 0."""
    return "".join(
        [
            glow(0, -44, 62, 0.8),
            flat(
                "M-3-34H3V-26C15-20 13-6 6-3H9V0H-9V-3H-6C-13-6-15-20-3-26Z",
                across("#7fb0b8", "#2f6470"),
            ),
            flat("M-11-60H11L21-34H-21Z", across("#f0b45c", "#fff3cf", "#ffe6a8", "#e8a248")),
            line("M-6-60L-11-34M0-60V-34M6-60L11-34", "#e2ae62", 0.7),
            dots([(x * 4, -32.5) for x in range(-5, 6)], 1.5, "#b8542e"),
        ]
    )


def palm() -> str:
    """A palm in a brass pot, standing on y = 0."""

    def frond(turn: float, length: float, colour: str) -> str:
        leaves = ""
        for share in (0.3 + n * 0.09 for n in range(8)):
            reach, y = math.sin((share - 0.1) * 3.2) * 0.9 + 0.2, num(-length * share)
            leaves += f"M0 {y}q{num(9 * reach)} -3 {num(17 * reach)} -17"
            leaves += f"q{num(-11 * reach)} 6 {num(-17 * reach)} 12z"
        return at(
            0, -28, line(f"M0 0V{-length}", colour, 1.5), mirrored(flat(leaves, colour)), turn=turn
        )

    fronds = ((-52, 62, "#14452d"), (50, 64, "#14452d"), (-27, 80, "#1f6340"), (29, 82, "#1f6340"))
    pot = flat("M-17-30H17Q17-8 9-4L12 0H-12L-9-4Q-17-8-17-30Z", BRASS)
    leaves = "".join(frond(*each) for each in (*fronds, (1, 92, "#2f8052")))
    return leaves + pot + block(-19, -33, 38, 4, PALE_GOLD, 2)


def curtain(width: float, height: float, dark: str, light: str) -> str:
    """A curtain hung from the origin, and tied back to the left."""
    folds = ""
    for reach in (width * n / 4 for n in range(4, 0, -1)):
        edge = (reach, height * 0.35, reach * 0.6, height * 0.55, reach * 0.36, height * 0.66)
        hem = (reach * 0.56, height * 0.8, reach * 0.52, height)
        d = f"M0 0H{num(reach)}C{' '.join(map(num, edge))}Q{' '.join(map(num, hem))}H0Z"
        folds += flat(d, across(dark, dark, light, dark))
    return folds + line(
        f"M0 {num(height * 0.63)}q{num(width * 0.2)} 7 {num(width * 0.38)} 3", GOLD, 2.6
    )


def cat() -> str:
    """A ginger cat, sitting on y = 0 with its back to the room."""
    body = "M-11 0C-15-10-9-19-5-22C-9-25-8-30-8-36L-3-32H3L8-36C8-30 9-25 5-22C9-19 15-10 11 0Z"
    stripes = line("M-7-16q7 3 14 0M-10-10q10 3 20 0M-4-27h8", "#9a4e1c", 1.4)
    return (
        flat(body, across("#e89a48", "#b8642a"))
        + stripes
        + line("M6-2Q20 0 17 9T21 17", "#cf7c36", 3.6)
    )


def books(rng: Random, half: float) -> str:
    """A row of books, standing on y = 0."""
    colours = ("#9c3a30", "#2f6470", "#c9993e", "#3f6b45", "#d9c7a0", "#4a3f6e")
    spines: dict[str, list[tuple[float, float, float, float]]] = {colour: [] for colour in colours}
    x, bands = -half, []
    while x < half - 8:
        width, height = rng.randint(5, 8), rng.randint(17, 25)
        spines[rng.choice(colours)].append((x, -height, width - 0.5, height))
        bands.append((x + 1, 3.0 - height, width - 2.5, 1.0))
        x += width
    row = "".join(blocks(boxes, colour) for colour, boxes in spines.items() if boxes)
    return row + blocks(bands, PALE_GOLD, 0.8)


def clock() -> str:
    """A wall clock, at ten past eight."""
    face = disc(0, 0, 17, "#4a2816") + disc(0, 0, 13.5, CREAM, stroke=DARK_GOLD, stroke_width=1.2)
    case = (
        block(-7, 10, 14, 30, "#4a2816", 4) + line("M0 14V31", DARK_GOLD) + disc(0, 32, 3.6, GOLD)
    )
    return case + face + dots(ring(12, 11), 0.7, OUTLINE) + line("M-6 3L0 0L8-5", OUTLINE, 1.3)


def plate() -> str:
    """A blue and white plate."""
    rim = disc(0, 0, 22, "#d9c7a0", stroke="#2b579a", stroke_width=4)
    return rim + flat(star(8, 13, 6), "#2b579a")


def porthole() -> str:
    """A round window on the night."""
    sky = disc(0, 0, 29, down("#101c44", "#2c3f78")) + stars(Random(3), 19, -19, 19)
    return disc(0, 0, 37, BRASS) + dots(ring(10, 33), 1.5, "#4a2816") + sky


def suits() -> str:
    """The four suits in gilt, round a glow."""
    pips = (
        pip(suit, x, y, 26, PALE_GOLD) for suit, (x, y) in zip("SHCD", ring(4, 24), strict=True)
    )
    return glow(0, 0, 64, 0.3) + "".join(pips)


def painting() -> str:
    """Hills at sunrise, in a gilt frame."""
    return "".join(
        [
            block(-33, -24, 66, 48, BRASS, 2),
            block(-28, -19, 56, 38, down("#7fb0c8", "#f6dc98", "#f6dc98")),
            disc(10, -2, 6, "#fff8dc"),
            flat("M-28 2Q-14-10 2 2T28 0V19H-28Z", "#6f9a62"),
            flat("M-28 12Q0 0 28 12V19H-28Z", "#3f6b45"),
        ]
    )


def fruit_machine(colour: str) -> str:
    """A slot machine, standing on y = 0."""
    return "".join(
        [
            flat("M-15 0V-44A15 15 0 0 1 15-44V0Z", down(colour, "#1c1420")),
            line("M-15 0V-44A15 15 0 0 1 15-44V0M15-22h4v-15", PALE_GOLD, 1.1),
            disc(19, -38, 2.2, RED),
            at(0, -48, flat(star(5, 7, 3), "#fff0bb")),
            blocks([(x, -37, 7, 12) for x in (-11.5, -3.5, 4.5)], "#fff8dc"),
            dots([(-8, -31), (8, -31)], 2.2, RED),
            lozenges([(0, -31)], 2.4, 3.2, "#2b579a"),
            block(-12, -20, 24, 3, BRASS),
            block(-8, -11, 16, 5, "#0c0708", 2),
        ]
    )


def column(height: float) -> str:
    """A fluted marble column, standing on y = 0."""
    shaft = block(-10, -height, 20, height, across("#4d3f63", "#cfc2d6", "#9a8bab", "#3c3050"))
    flutes = faint("".join(f"M{x} 0V{-height}" for x in (-6, -2, 2, 6)), "#2b1c45", 0.35)
    return shaft + flutes + block(-14, -height, 28, 7, BRASS, 2) + block(-13, -7, 26, 7, BRASS, 1)
