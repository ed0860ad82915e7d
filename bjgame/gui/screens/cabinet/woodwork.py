"""The cabinet itself: the wall behind it, its case, and shelves lit from above."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from bjgame.gui.ui import shapes
from bjgame.gui.ui.boxes import REST, columns
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.gradients import across, defined, down, outward
from bjgame.gui.ui.theme import Colour

FRAME = 14
EDGE = 34  # the front of a shelf, which carries the names
LEDGE = 14  # as much of its top as shows
WINE, NAVY, PLUM = ("#681626", "#30091a"), ("#1c3668", "#0c1633"), ("#4a2874", "#1f1038")
_STRIPE = 36
_BRASS = across("#9a6c22", "#fbe9ae", "#dcae4e", "#fbe9ae", "#9a6c22")
Velvet = tuple[Colour, Colour]


class Bay(NamedTuple):
    """The parts of a shelf: the space over it, down to where things stand; and its front."""

    space: FRect
    front: FRect

    def parts(self, count: int) -> list["Bay"]:
        """Equal lengths of it, from the left."""
        spaces, fronts = (columns(each, *[REST] * count) for each in self)
        return list(map(Bay, spaces, fronts))


def draw_case(canvas: Canvas, case: FRect) -> None:
    """Fill the window with a papered wall, and a case of dark wood against it."""
    box = pygame.Rect([canvas.px(length) for length in case]).move(0, canvas.margin)
    (width, height), scale = canvas.pixels, canvas.scale
    middle = (width // 2 / scale, (height // 2 - canvas.margin) / scale)
    image = canvas.cached(("case", tuple(box)), partial(_case, canvas.pixels, box, scale))
    canvas.image(image, middle)


def draw_shelf(canvas: Canvas, rect: FRect, lamps: int, velvet: Velvet | None = WINE) -> Bay:
    """A shelf under a row of lamps. Without `velvet`, what was drawn before shows behind it."""
    look = ((canvas.px(rect.width), canvas.px(rect.height)), canvas.scale, lamps, velvet)
    canvas.image(canvas.cached(("shelf", look), partial(_shelf, *look)), rect.center)
    space = FRect(rect.topleft, (rect.width, rect.height - EDGE - LEDGE / 3))
    return Bay(space, FRect(rect.left, rect.bottom - EDGE + 2, rect.width, EDGE - 2))


def _rect(x: float, y: float, width: float, height: float, fill: str, more: str = "") -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}" {more}/>'


def _oval(x: float, y: float, across_by: float, down_by: float, fill: str) -> str:
    place = f"translate({x} {y}) scale({across_by / 50} {down_by / 50})"
    return f'<circle r="50" transform="{place}" fill="{fill}"/>'


def _case(size: tuple[int, int], box: pygame.Rect, scale: float) -> Surface:
    # Light has no edges, so it is drawn small and stretched.
    light = _rect(0, 0, 64, 36, down("#123f2e", "#071d15"))
    light += _oval(32, 0, 34, 16, outward("#b9a04a48", "#b9a04a00"))
    wall = Surface(size, depth=32)
    pygame.transform.smoothscale(shapes.from_svg(64, 36, defined(light)).convert(wall), size, wall)
    stripe = round(_STRIPE * scale)
    for x in range(size[0] // 2 % stripe - stripe, size[0], stripe):
        wall.fill((2, 6, 4), (x, 0, stripe // 2, size[1]), pygame.BLEND_RGB_SUB)
    for inset, fill, edge, line in (
        (-5, "#00000050", None, 1),
        (0, "#5a2c17", "#dcae4e", 2),
        (4, "#6d381d", None, 1),
        (FRAME - 3, "#1a0c07", "#b4852a", 1.5),
    ):
        part = box.inflate(*[-2 * round(inset * scale)] * 2)
        radius = round(max(3, 14 - inset) * scale)
        wall.blit(shapes.rounded_box(part.size, radius, fill, edge, round(line * scale)), part)
    return wall


def _shelf(size: tuple[int, int], scale: float, lamps: int, velvet: Velvet | None) -> Surface:
    width, height = size[0] / scale, size[1] / scale
    front, back = height - EDGE, height - EDGE - LEDGE
    apart = width / max(1, lamps)
    places, reach = [(n + 0.5) * apart for n in range(lamps)], min(apart * 0.46, 110)
    parts = [_rect(0, 0, width, front, down(*velvet))] if velvet else []
    parts.append(_rect(0, 0, width, 26, down("#00000090", "#00000000")))
    parts.append(_rect(0, back, width, LEDGE + 1, down("#3c1d0e", "#96592b")))
    for x in places:
        beam = f"M{x - 9} 3H{x + 9}L{x + reach} {back}H{x - reach}Z"
        parts += [
            f'<path d="{beam}" fill="{down("#ffd98a50", "#ffd98a18", "#ffd98a04")}"/>',
            _oval(x, 3, 40, 26, outward("#ffe2a090", "#ffc56b28", "#ffc56b00")),
            _oval(x, back + LEDGE / 2, reach, LEDGE / 2, outward("#ffd98a80", "#ffd98a00")),
            _rect(x - 14, -4, 28, 8, "#b4852a", 'rx="3"'),
            _rect(x - 9, 3, 18, 2.5, "#fff6d8", 'rx="1"'),
        ]
    parts.append(_rect(0, front, width, EDGE, down("#4a2413", "#2c140b", "#1e0d07")))
    parts.append(_rect(0, front, width, 2, _BRASS))
    return shapes.from_svg(*size, defined(f'<g transform="scale({scale})">{"".join(parts)}</g>'))
