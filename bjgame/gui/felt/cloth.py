"""The empty room and its table: wall, floor, rail, felt and rack; and the words on the felt."""

import functools
import math
import random
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Color, Surface, Vector2

from bjgame.gui.felt import chips
from bjgame.gui.felt.layout import BAR, FAR_RAIL, RAIL_LENGTH, Layout
from bjgame.gui.felt.scenery import DARKNESS, DECOR, WALL_SIGHTS, Decor, paint_wall
from bjgame.gui.ui import lettering, shapes, theme
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.gui.ui.gradients import across, defined, down, outward
from bjgame.play.rooms import Place
from bjgame.rules import Rules
from bjgame.text import table_terms

_GRAIN = 192
_LARGEST_WALL = 2.2
# The rail's breadth beside the table and in front of it, and the share of that which is wood.
_SIDE_RAIL, _NEAR_RAIL, _WOOD = 62, 94, 0.17
_SHADOW = 1.3  # how far out the table's shadow falls, as a share of that breadth
_CORNER = 84
_LEATHER_SHADES = 15
_TILE = (44, 28)


@functools.cache
def backdrop(place: Place) -> Callable[[Canvas], Surface]:
    """What makes a place with its table empty, filling the window."""
    return partial(_backdrop, place)


def _backdrop(place: Place, canvas: Canvas) -> Surface:
    layout, decor = Layout(canvas.width, canvas.height), DECOR[place]
    room = Surface(canvas.pixels, depth=32)
    foot = canvas.margin + canvas.px(layout.wall)
    floor = paint_wall(room, place, foot, min(foot / WALL_SIGHTS, _LARGEST_WALL * canvas.scale))
    _paint_floor(room, canvas, place, floor)
    if canvas.margin:
        _paint_chairs(room, canvas, layout, decor)
    half = _left_half(canvas, layout, decor)
    room.blit(half, half.get_rect(topright=(room.width // 2, foot)))
    room.blit(pygame.transform.flip(half, True, False), (room.width // 2, foot))
    rack = chips.rack((canvas.px(layout.rack.width), canvas.px(layout.rack.height)))
    room.blit(rack, ((room.width - rack.width) // 2, canvas.margin + canvas.px(layout.rack.top)))
    _shade_bar(room, canvas)
    return room


def _shade_bar(room: Surface, canvas: Canvas) -> None:
    """Darken the wall behind the top bar, so that its words stand out even over a lamp."""
    depth = canvas.px(BAR + 10)
    shade = down(*(DARKNESS + opacity for opacity in ("e6", "dc", "d0", "c4", "50", "00")))
    strip = shapes.from_svg(1, depth, defined(f'<path d="M0 0H1V{depth}H0Z" fill="{shade}"/>'))
    room.blit(pygame.transform.scale(strip, (room.width, depth)))


def _paint_floor(room: Surface, canvas: Canvas, place: Place, top: int) -> None:
    decor, (width, height) = DECOR[place], (canvas.px(side) for side in _TILE)
    pattern, ground = decor.floor
    tile = Surface((width, height), depth=32)
    tile.fill(ground)
    scale = f"scale({width / _TILE[0]} {height / _TILE[1]})"
    figure = f'<path transform="{scale}" d="{decor.floor_pattern}" fill="{pattern}"/>'
    tile.blit(shapes.from_svg(width, height, figure))
    row = Surface((room.width, height), depth=32)
    row.fblits([(tile, (x, 0)) for x in range(0, room.width, width)])
    room.fblits([(row, (0, y)) for y in range(top, room.height, height)])


def _paint_chairs(room: Surface, canvas: Canvas, layout: Layout, decor: Decor) -> None:
    """Chairs drawn up to the table, on the floor that only a very tall window shows."""
    light, middle, dark = decor.leather
    back = 'd="M18 96C18 196 182 196 182 96" fill="none" stroke-linecap="round"'
    shadow = outward("#000000c0", "#000000a0", "#00000000")
    seat = (
        f'<circle cx="100" cy="104" r="98" fill="{shadow}"/>'
        f'<circle cx="100" cy="88" r="76" fill="{outward(light, middle, middle, dark)}"/>'
        '<circle cx="100" cy="88" r="62" fill="none" stroke="#d9a574" stroke-opacity=".4"'
        ' stroke-dasharray="5 4"/>'
        f'<path {back} stroke="{decor.wood[1]}" stroke-width="20"/>'
        f'<path {back} stroke="{decor.wood[0]}" stroke-width="9" opacity=".7"/>'
    )
    size = (canvas.px(200), canvas.px(204))
    chair = shapes.from_svg(*size, defined(f'<g transform="scale({canvas.scale})">{seat}</g>'))
    for x in (layout.width / 2 + 240 * place for place in range(-2, 3)):
        top = canvas.margin + canvas.px(layout.near_edge(x) + _NEAR_RAIL - 40)
        room.blit(chair, chair.get_rect(midtop=(canvas.px(x), top)))


class _Rail:
    """The left half of the rail, in pixels from the foot of the wall and the table's left end."""

    def __init__(self, layout: Layout, scale: float) -> None:
        origin = Vector2(max(0, layout.felt.left - _SIDE_RAIL * _SHADOW), layout.wall)
        # The far rail is narrow, so more of it is wood.
        self._felt, self._wood, self._rim = (
            [(point - origin) * scale for point in _outline(layout, out, far)]
            for out, far in ((0, 0), (_WOOD, 0.32), (1, 1))
        )

    def edge(self, out: float) -> list[Vector2]:
        """A line along it from far to near, a share of the way out from the felt."""
        if out < _WOOD:
            inner, outer, part = self._felt, self._wood, out / _WOOD
        else:
            inner, outer, part = self._wood, self._rim, (out - _WOOD) / (1 - _WOOD)
        return [a + (b - a) * part for a, b in zip(inner, outer, strict=True)]

    def band(self, inner: float, outer: float) -> list[Vector2]:
        """What lies between two such lines."""
        return self.edge(outer) + self.edge(inner)[::-1]


def _outline(layout: Layout, out: float, far_out: float) -> list[Vector2]:
    """The felt's left edge, moved out by shares of the rail's breadth."""
    felt = layout.felt
    far, side = felt.top - FAR_RAIL * far_out, felt.left - _SIDE_RAIL * out
    # It runs on a little past the middle, so that the halves meet without a seam.
    middle, turn = felt.centerx + 3, max(felt.centerx - RAIL_LENGTH / 2, felt.left + _CORNER)
    along = (pygame.math.lerp(turn, middle, step / 16) for step in range(17))
    near = [Vector2(x, layout.near_edge(x) + _NEAR_RAIL * out) for x in along]
    slope = (near[1].y - near[0].y) / (near[1].x - near[0].x)
    far_bend = (felt.left + _CORNER, far), (side, far), (side, felt.top + _CORNER)
    corner = (side, near[0].y - slope * (turn - side))
    near_bend = (side, layout.near_edge(felt.left) - _CORNER), corner, (turn, near[0].y)
    return [Vector2(middle, far), *_bend(*far_bend), *_bend(*near_bend), *near[1:]]


def _bend(start: Point, corner: Point, end: Point) -> list[Vector2]:
    """Points that round off a corner."""
    parts = (step / 16 for step in range(17))
    return [Vector2(start).lerp(corner, t).lerp(Vector2(corner).lerp(end, t), t) for t in parts]


def _left_half(canvas: Canvas, layout: Layout, decor: Decor) -> Surface:
    """Half of the table, which is drawn once and reflected."""
    rail = _Rail(layout, canvas.scale)
    width = math.ceil(
        min(layout.width / 2, layout.felt.width / 2 + _SIDE_RAIL * _SHADOW) * canvas.scale
    )
    half = Surface((width, math.ceil(rail.edge(_SHADOW)[-1].y)), pygame.SRCALPHA)
    half.blit(_felt(decor, (width, math.ceil(rail.edge(0)[-1].y) + 1)))
    beyond = [(width, half.height), (0, half.height), (0, 0), (width, 0)]
    pygame.draw.polygon(half, (0, 0, 0, 0), [*rail.edge(0.9), *beyond])
    # Shades that barely differ need no smoothing, and plain polygons are much the quickest.
    for step, out in enumerate((_SHADOW, 1.18, 1.08), 1):
        pygame.draw.polygon(half, (0, 0, 0, 38 * step), rail.band(0.9, out))
    shades = round(_LEATHER_SHADES * canvas.scale)
    for step in range(shades):
        ends = (_WOOD + (0.99 - _WOOD) * n / shades for n in (step, step + 1))
        pygame.draw.polygon(half, _leather(decor, (step + 0.5) / shades), rail.band(*ends))
    half.blit(shapes.from_svg(*half.size, _trim(decor, rail, canvas.scale)))
    return half


def _leather(decor: Decor, out: float) -> Color:
    """The padding's colour, a share of the way across: it catches the light near the wood."""
    light, middle, dark = decor.leather
    if out < 0.2:
        return Color(dark).lerp(light, math.sin(out / 0.2 * math.pi / 2))
    if out < 0.45:
        return Color(light).lerp(middle, (out - 0.2) / 0.25)
    return Color(middle).lerp(dark, ((out - 0.45) / 0.55) ** 1.6)


def _trim(decor: Decor, rail: _Rail, unit: float) -> str:
    """All of the rail that has a sharp edge: its wood, its brass and its stitches."""

    def path(points: list[Vector2], paint: str) -> str:
        return f'<path d="M{" ".join(f"{x:.1f} {y:.1f}" for x, y in points)}" {paint}/>'

    def stroke(out: float, colour: str, opacity: float, line: float, *dashes: float) -> str:
        paint = f'stroke="{colour}" stroke-opacity="{opacity}" stroke-width="{line * unit}"'
        if dashes:
            paint += f' stroke-dasharray="{" ".join(str(dash * unit) for dash in dashes)}"'
        return path(rail.edge(out), f'fill="none" {paint}')

    light, dark = decor.wood
    return defined(
        stroke(0, "#000", 0.2, 9)
        + path(
            rail.band(0, _WOOD),
            f'fill="{across(dark, Color(dark).lerp(light, 0.7).hex[:7], light)}"',
        )
        + stroke(_WOOD * 0.5, dark, 0.5, 0.8, 130, 40, 60, 90)
        + stroke(_WOOD, DARKNESS, 1, 1.8)
        + stroke(0, theme.GOLD, 1, 1.8)
        + stroke(_WOOD + 0.09, "#d9a574", 0.4, 0.9, 5, 4)
        + stroke(0.99, decor.leather[2], 1, 2.5)
    )


def _felt(decor: Decor, size: tuple[int, int]) -> Surface:
    """The cloth's left half, lit from above the middle."""
    light, middle, dark = decor.felt
    # Light has no edges, so it alone is drawn small and stretched; the grain hides any banding.
    lit = shapes.from_svg(
        80,
        120,
        '<radialGradient id="f" gradientUnits="userSpaceOnUse" cx="80" cy="58" r="96">'
        f'<stop offset="0" stop-color="{light}"/><stop offset=".58" stop-color="{middle}"/>'
        f'<stop offset="1" stop-color="{dark}"/></radialGradient>'
        '<rect width="80" height="120" fill="url(#f)"/>',
    )
    felt = Surface(size, depth=32)
    pygame.transform.smoothscale(lit.convert(felt), size, felt)
    grain = pygame.image.frombytes(random.Random(21).randbytes(_GRAIN**2), (_GRAIN, _GRAIN), "P")
    grain.set_palette([(shade // 52,) * 3 for shade in range(256)])
    grain = grain.convert(felt)
    for x in range(0, felt.width, _GRAIN):
        for y in range(0, felt.height, _GRAIN):
            felt.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return felt


def draw_words(canvas: Canvas, rules: Rules, layout: Layout) -> None:
    """The table's terms, along two arcs."""
    # At a full table they lie higher, where a longer one would curve up into the placard.
    middle, longest = layout.middle, 670 if layout.is_crowded else 1240
    title, terms = table_terms.felt(rules)
    small = canvas.roomy(15.5, 17) if canvas.text_scale > 1 else 14
    for text, look, drop in (
        (title, ("slab", 25, theme.PALE_GOLD, longest), -6),
        (terms, ("regular", small, theme.CREAM, longest), 22),
    ):
        image = canvas.cached((text, look), partial(_arc, canvas, text, *look))
        canvas.image(image, (middle[0], middle[1] + drop))


def _arc(canvas: Canvas, text: str, face: str, size: float, colour: str, longest: float) -> Surface:
    """Text on an arc whose lowest point is the image's middle. Letters turn at twice the size."""
    letters = [lettering.render(letter, face, canvas.px(2 * size), colour) for letter in text]
    spacing, radius = canvas.px(size * 0.26), 2 * canvas.px(1250)
    length = sum(letter.width + spacing for letter in letters) - spacing
    if (over := length / canvas.px(2 * longest)) > 1:
        return _arc(canvas, text, face, size / over, colour, 2 * longest)
    rise = radius * (1 - math.cos(length / 2 / radius))
    half = (int(length / 2) + canvas.px(12), int(rise) + canvas.px(2 * size))
    image = Surface((2 * half[0], 2 * half[1]), pygame.SRCALPHA)
    image.fill(f"{colour}00")
    along = -length / 2
    for letter in letters:
        angle = (along + letter.width / 2) / radius
        turned = pygame.transform.rotozoom(letter, math.degrees(angle), 1)
        at = (half[0] + radius * math.sin(angle), half[1] - radius * (1 - math.cos(angle)))
        image.blit(turned, turned.get_rect(center=at))
        along += letter.width + spacing
    image.fill(f"{colour}00", special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(image, half)
