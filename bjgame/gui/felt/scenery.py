"""How each place looks: its colours, its wall, and a picture of it for other screens."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from bjgame.gui.assets import ASSETS
from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.gradients import across, defined, down
from bjgame.play.rooms import Place

# A wall's drawing: its size, how much of it is above the table, and how much of that must show.
WALL = (1600, 334)
WALL_ABOVE, WALL_SIGHTS = 320, 150
DARKNESS = "#0c0708"
# A picture shows the dealer's place and a window on either side; a narrow one, a window and a lamp.
_BOTH_WINDOWS, _ONE_WINDOW = 560, 240


class Decor(NamedTuple):
    """A place's colours, each from light to dark."""

    felt: tuple[str, str, str]
    leather: tuple[str, str, str]
    wood: tuple[str, str]
    floor: tuple[str, str]
    floor_pattern: str  # a path, on a tile of 44 by 28


# No felt is lighter than the green, so text keeps its contrast.
DECOR = {
    Place.HOME: Decor(
        ("#27703f", "#1b5733", "#0c311e"),
        ("#6b4426", "#452913", "#190d06"),
        ("#d9a55c", "#7a4c22"),
        ("#170c06", "#33200f"),
        "M0 0H44V1H0ZM0 14H44V15H0ZM6 6H30V6.5H6ZM22 21H44V21.5H22Z",
    ),
    Place.MAIN: Decor(
        ("#19724f", "#115a3e", "#083323"),
        ("#4d4640", "#282321", "#0c0908"),
        ("#b86a3a", "#5a2814"),
        ("#4d2e18", "#2a0d12"),
        "M0 14A22 14 0 0 1 44 14A22 12 0 0 0 0 14ZM22 15l4 5-4 5-4-5z",
    ),
    Place.HARBOUR: Decor(
        ("#1d6392", "#174d73", "#0b2a40"),
        ("#7a3a2c", "#4f201b", "#190a0a"),
        ("#cf8f48", "#5a2f14"),
        ("#3a3228", "#0f1526"),
        "M11 1l5 6-5 6-5-6zM33 15l5 6-5 6-5-6z",
    ),
    Place.HIGH: Decor(
        ("#93303a", "#74242d", "#401217"),
        ("#45414a", "#211e25", "#09080b"),
        ("#7a4a34", "#2a1610"),
        ("#33282a", "#120d0f"),
        "M22 0L44 14L22 28L0 14Z",
    ),
    Place.SALON: Decor(
        ("#684a9c", "#51387b", "#2b1c45"),
        ("#5c3560", "#371c3d", "#130917"),
        ("#efe3cb", "#94805f"),
        ("#33284a", "#141020"),
        "M22 2Q24 12 38 14Q24 16 22 26Q20 16 6 14Q20 12 22 2Z",
    ),
}


def paint_wall(image: Surface, place: Place, foot: int, zoom: float, middle: float = 0) -> int:
    """Paint a wall across an image, to meet a table at the height `foot`. Returns where it ends.

    `zoom` is the pixels to a unit of the drawing, and `middle` is how far along it to look.
    """
    length = 2 * round(WALL[0] * zoom / 2)
    zoom = length / WALL[0]
    top = max(0, foot - int(WALL_ABOVE * zoom))
    bottom = min(image.height, foot + int((WALL[1] - WALL_ABOVE) * zoom))
    width = min(length, image.width)
    svg = (ASSETS / "rooms" / f"{place}.svg").read_text(encoding="utf-8")
    corner = ((width - length) / 2 - middle * zoom, foot - top - WALL_ABOVE * zoom)
    placed = f"translate({corner[0]} {corner[1]}) scale({zoom})"
    strip = shapes.from_svg(
        width, bottom - top, f'<g transform="{placed}">{shapes.inside(svg)}</g>'
    )
    image.fill(DARKNESS, (0, 0, image.width, bottom))
    first = (image.width - width) // 2 % width
    image.fblits([(strip, (x, top)) for x in range(first - width, image.width, width)])
    return bottom


def draw_place(
    canvas: Canvas,
    place: Place,
    rect: FRect,
    radius: float = 10,
    *,
    table: bool = True,
    centred: bool = False,
) -> None:
    """A picture of a place: its wall and, with `table`, felt in the lower two fifths.

    A narrow one looks at a window, unless it is to stay `centred` on the dealer's place.
    """
    size = (canvas.px(rect.width), canvas.px(rect.height))
    look = (place, size, canvas.px(radius), table, centred)
    canvas.image(canvas.cached(("place", look), partial(_picture, *look)), rect.center)


def _picture(
    place: Place, size: tuple[int, int], radius: int, has_table: bool, is_centred: bool
) -> Surface:
    width, height = size
    foot = round(height * 0.56) if has_table else height
    zoom, middle = min(foot / (WALL_SIGHTS - 16), width / _BOTH_WINDOWS), 0
    if is_centred:
        zoom = max(zoom, foot / (1.2 * WALL_SIGHTS))
    elif foot / zoom > 1.3 * WALL_SIGHTS:
        zoom = max(foot / WALL_ABOVE, min(foot / WALL_SIGHTS, width / _ONE_WINDOW))
        middle = _ONE_WINDOW
    image = Surface(size, pygame.SRCALPHA)
    paint_wall(image, place, foot, zoom, middle)
    if has_table:
        image.blit(_far_edge(DECOR[place], width, height - foot, zoom), (0, foot))
    corners = shapes.rounded_box(size, radius, "#ffffff", None, 1)
    image.blit(corners, special_flags=pygame.BLEND_RGBA_MULT)
    return image


def _far_edge(decor: Decor, width: int, height: int, zoom: float) -> Surface:
    """The table as it is seen from a seat: the rail, the wood, and felt from there down."""
    light, middle, dark = decor.felt
    bands = (
        (0, across(*decor.leather[::-1], *decor.leather[1:])),
        (10, across(*decor.wood[::-1], decor.wood[1])),
        (17, theme.GOLD),
        (18.5, across(dark, middle, light, middle, dark)),
        (18.5, down("#00000000", "#00000010", "#00000080")),
    )
    sag = 16 * zoom
    body = "".join(
        f'<path d="M0 {drop * zoom + sag}q{width / 2} {-2 * sag} {width} 0V{height}H0Z"'
        f' fill="{paint}"/>'
        for drop, paint in bands
    )
    return shapes.from_svg(width, height, defined(body))
