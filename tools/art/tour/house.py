"""The house that the Tour climbs: each storey's wall and lamp, and the stops' badges."""

from bjgame.gui.tour_art import BADGE, COLOURS, LAMP, WALL
from bjgame.gui.ui.gradients import across, defined, down
from bjgame.play.rooms import Place
from bjgame.play.tour import stops
from tools.art import furnishings as things
from tools.art.furnishings import block, blocks, faint, glow
from tools.art.palette import CREAM, PALE_GOLD, RED, mixed
from tools.art.svg import Point, at, disc, document, dots, lozenges, ring
from tools.art.tour.emblems import EMBLEMS, Inks, hoop

_LAMPS = {
    Place.MAIN: (things.pendant, 0.72),
    Place.HARBOUR: (things.lantern, 0.62),
    Place.HIGH: (things.sconce, 0.66),
    Place.SALON: (things.chandelier, 0.42),
}


def darker(colour: str, share: float) -> str:
    """A colour in shadow."""
    return mixed(colour, "#0a0508", share)


def about_the_middle(size: Point, *parts: str) -> str:
    """The SVG of parts that are drawn round the origin."""
    return document(size, defined(at(size[0] / 2, size[1] / 2, *parts)))


def wallpaper(room: Place, size: Point) -> str:
    """A room's patterned wall, round the origin."""
    colour, (width, height) = COLOURS[room], size
    left, top = int(-width / 2), int(-height / 2)
    lattice = [
        (x + row % 2 * 16.0, float(y))
        for row, y in enumerate(range(top, 16 - top, 16))
        for x in range(left, 16 - left, 32)
    ]
    pattern = {
        Place.MAIN: faint(
            "".join(f"M{x - 16:g} {y:g}a16 16 0 0 1 32 0" for x, y in lattice), PALE_GOLD, 0.13
        ),
        Place.HARBOUR: blocks([(x, top, 12, height) for x in range(left, -left, 24)], CREAM, 0.05),
        Place.HIGH: faint(
            "".join(f"M{x:g} {y:g}l-16 16m16-16l16 16" for x, y in lattice), "#000", 0.2
        )
        + lozenges(lattice, 1.2, 1.2, mixed(colour, PALE_GOLD, 0.25)),
        Place.SALON: lozenges(lattice, 1.1, 4.5, mixed(colour, PALE_GOLD, 0.08))
        + lozenges(lattice, 3.6, 1.1, mixed(colour, PALE_GOLD, 0.08)),
    }[room]
    ground = down(darker(colour, 0.55), darker(colour, 0.12), darker(colour, 0.4))
    shade = across("#00000059", "#00000000", "#00000000", "#00000059")
    return (
        block(left, top, width, height, ground) + pattern + block(left, top, width, height, shade)
    )


def _badge(stop: str, colour: str, *, is_lit: bool) -> str:
    """A medallion 86 across."""
    if is_lit:
        rim, face = down("#fbe9ae", "#dcae4e", "#9a6c22", "#e0b85e"), mixed(colour, CREAM, 0.1)
        inks = Inks(down("#fdeab0", "#e9c26a"), CREAM, "#1b1420", RED)
    else:
        rim, face = mixed(colour, "#c9b48a", 0.45), darker(colour, 0.25)
        gold, light = mixed(colour, "#f0d08a", 0.65), mixed(colour, CREAM, 0.65)
        inks = Inks(gold, light, darker(colour, 0.5), colour)
    return "".join(
        [
            at(0, 3, glow(0, 0, 47, 1, "#000000"), disc(0, 0, 44, "#000", opacity=0.3)),
            disc(0, 0, 43, "#1c1008"),
            disc(0, 0, 42, rim),
            disc(0, 0, 37.5, down(face, darker(colour, 0.6))),
            hoop(0, 0, 37.5, "#1c1008", 0.8),
            dots(ring(36, 34.5), 0.6, mixed(colour, PALE_GOLD, 0.6)),
            at(0, 0, EMBLEMS[stop](inks), scale=0.92),
        ]
    )


def house() -> dict[str, str]:
    """Every SVG of the house, by its path under assets/."""
    drawings = {"tour/glow.svg": about_the_middle((100, 100), glow(0, 0, 50, 0.9, "#ffd98a"))}
    for room, (lamp, scale) in _LAMPS.items():
        drawings[f"tour/wall-{room}.svg"] = about_the_middle(WALL, wallpaper(room, WALL))
        drawings[f"tour/lamp-{room}.svg"] = about_the_middle(LAMP, at(0, -22, lamp(), scale=scale))
    for stop in stops():
        for name, is_lit in (("badge", True), ("locked", False)):
            badge = _badge(stop.id, COLOURS[stop.place], is_lit=is_lit)
            drawings[f"tour/{name}-{stop.id}.svg"] = about_the_middle((BADGE, BADGE), badge)
    return drawings
