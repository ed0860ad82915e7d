"""Smooth shapes, drawn at the window's real pixels."""

import io

import pygame

from bjgame.gui.ui.theme import Colour


def from_svg(width: int, height: int, body: str) -> pygame.Surface:
    """Rasterise SVG elements whose units are pixels, in the pixel format that blits fastest."""
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    image = pygame.image.load(io.BytesIO(svg.encode()), "shape.svg")
    return image.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def inside(svg: str) -> str:
    """The elements of an SVG document."""
    return svg[svg.index(">", svg.index("<svg")) + 1 : svg.rindex("</svg>")]


def icon(path: str, side: int, ink: Colour) -> pygame.Surface:
    """A command's icon, `side` pixels square."""
    pen = 'fill="none" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"'
    outline = f'<path transform="scale({side / 24})" d="{path}" {pen} {_paint("stroke", ink)}/>'
    return from_svg(side, side, outline)


def rounded_box(
    size: tuple[int, int], radius: int, fill: Colour | None, edge: Colour | None, line: int
) -> pygame.Surface:
    """A box with round corners: a small one, with its middle stretched."""
    width, height = size
    corner = max(1, min(radius + line, (min(size) - 1) // 2))
    side = 2 * corner + 1
    inset = line / 2 if edge else 0
    small = from_svg(
        side,
        side,
        f'<rect x="{inset}" y="{inset}" width="{side - 2 * inset}" height="{side - 2 * inset}"'
        f' rx="{min(radius, corner - inset)}" {_paint("fill", fill)} {_paint("stroke", edge)}'
        f' stroke-width="{line}"/>',
    )
    box = pygame.Surface(size, pygame.SRCALPHA)
    for from_x, from_width, x, wide in _thirds(corner, width):
        for from_y, from_height, y, high in _thirds(corner, height):
            if place := box.get_rect().clip(x, y, max(0, wide), max(0, high)):
                piece = small.subsurface(from_x, from_y, from_width, from_height)
                pygame.transform.scale(piece, place.size, box.subsurface(place))
    return box


def _thirds(corner: int, length: int) -> list[tuple[int, int, int, int]]:
    middle = (corner, 1, corner, length - 2 * corner)
    return [(0, corner, 0, corner), middle, (corner + 1, corner, length - corner, corner)]


def _paint(part: str, colour: Colour | None) -> str:
    if not colour:
        return f'{part}="none"'
    return f'{part}="{colour[:7]}" {part}-opacity="{pygame.Color(colour).a / 255:.3f}"'
