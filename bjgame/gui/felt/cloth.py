"""The felt, the rail and the words printed on the table."""

import functools
import math
import random
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface

from bjgame.gui.felt.layout import BAR, RAIL_LENGTH, RAIL_MIDDLE, RAIL_SIDE, rail_ends
from bjgame.gui.ui import lettering, shapes, theme
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.rules import Rules
from bjgame.rules.choices import Felt
from bjgame.text import table_terms

_GRAIN = 192
_RAIL_FOOT = "#19120f"
# Past the ends of its curve the rail levels off over this length.
_SHOULDER = 120
# From under the lamp to the corners. None is lighter than the green, so text keeps its contrast.
SHADES = {
    Felt.GREEN: ("#19724f", "#115a3e", "#083323"),
    Felt.BLUE: ("#1d6392", "#174d73", "#0b2a40"),
    Felt.RED: ("#93303a", "#74242d", "#401217"),
    Felt.PURPLE: ("#684a9c", "#51387b", "#2b1c45"),
}


@functools.cache
def backdrop(felt: Felt) -> Callable[[Canvas], Surface]:
    """What makes the empty table in a colour, filling the window."""
    return partial(_backdrop, SHADES[felt])


def _backdrop(shades: tuple[str, str, str], canvas: Canvas) -> Surface:
    width, height = canvas.pixels
    # Light has no edges, so it alone is drawn small and stretched; the grain hides any banding.
    light = shapes.from_svg(
        160,
        160,
        '<radialGradient id="f" gradientUnits="userSpaceOnUse" cx="80" cy="67" r="115">'
        f'<stop offset="0" stop-color="{shades[0]}"/><stop offset=".58" stop-color="{shades[1]}"/>'
        f'<stop offset="1" stop-color="{shades[2]}"/></radialGradient>'
        '<rect width="160" height="160" fill="url(#f)"/>',
    )
    table = Surface((width, height), depth=32)
    pygame.transform.smoothscale(light.convert(table), (width, height), table)
    bar = (0, 0, width, canvas.margin + canvas.px(BAR))
    table.fill((112, 104, 104), bar, pygame.BLEND_RGB_MULT)
    grain = _grain().convert(table)
    for x in range(0, width, _GRAIN):
        for y in range(bar[3], height, _GRAIN):
            table.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    rail = _rail(canvas)
    foot = height - canvas.margin
    table.blit(rail, (0, foot - rail.height))
    table.fill(_RAIL_FOOT, (0, foot, width, canvas.margin))
    return table


def _grain() -> Surface:
    grain = pygame.image.frombytes(random.Random(21).randbytes(_GRAIN**2), (_GRAIN, _GRAIN), "P")
    grain.set_palette([(shade // 52,) * 3 for shade in range(256)])
    return grain


def _rail(canvas: Canvas) -> Surface:
    width, unit = canvas.pixels[0], canvas.scale
    left, right = (end * unit for end in rail_ends(canvas.width))
    dip, shoulder = 2 * (RAIL_SIDE - RAIL_MIDDLE) * unit, _SHOULDER * unit
    rise = dip * _SHOULDER / RAIL_LENGTH
    top, height = 22 * unit, canvas.px(RAIL_SIDE + 22)

    def curve(drop: float) -> str:
        y = top + drop * unit
        return (
            f"M{-shoulder} {y - rise}H{left - shoulder}q{shoulder / 2} 0 {shoulder} {rise}"
            f"Q{width / 2} {y + dip} {right} {y}"
            f"q{shoulder / 2} {-rise} {shoulder} {-rise}H{width + shoulder}"
        )

    def stroke(drop: float, colour: str, opacity: float, line: float) -> str:
        paint = f'stroke="{colour}" stroke-opacity="{opacity}" stroke-width="{line * unit}"'
        return f'<path d="{curve(drop)}" fill="none" {paint}/>'

    return shapes.from_svg(
        width,
        height,
        f'<linearGradient id="r" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" y2="{height}">'
        f'<stop offset="0" stop-color="{theme.RAIL}"/><stop offset="1" stop-color="{_RAIL_FOOT}"/>'
        "</linearGradient>"
        + "".join(stroke(0, "#000", 0.07, line) for line in (22, 15, 9))
        + f'<path d="{curve(0)}V{height}H{-shoulder}Z" fill="url(#r)"/>'
        + stroke(4, "#fff", 0.05, 6)
        + stroke(0, theme.GOLD, 0.7, 2),
    )


def draw_words(canvas: Canvas, rules: Rules, middle: Point) -> None:
    """The table's terms, along two arcs."""
    title, terms = table_terms.felt(rules)
    small = 15.5 if canvas.large_text else 14
    for text, look, drop in (
        (title, ("slab", 25, theme.PALE_GOLD), -6),
        (terms, ("regular", small, theme.CREAM), 22),
    ):
        image = canvas.cached((text, look), partial(_arc, canvas, text, *look))
        canvas.image(image, (middle[0], middle[1] + drop))


def _arc(canvas: Canvas, text: str, face: str, size: float, colour: str) -> Surface:
    """Text on an arc whose lowest point is the image's middle. Letters turn at twice the size."""
    letters = [lettering.render(letter, face, canvas.px(2 * size), colour) for letter in text]
    spacing, radius = canvas.px(size * 0.26), 2 * canvas.px(1250)
    length = sum(letter.width + spacing for letter in letters) - spacing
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
