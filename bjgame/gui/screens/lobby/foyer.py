"""The room that the lobby is in, and the brass frames that hang there."""

from functools import partial

import pygame
from pygame import FRect, Surface

from bjgame.gui.assets import ASSETS
from bjgame.gui.ui import shapes
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.gradients import across, defined, down
from bjgame.gui.ui.theme import Colour

COUNTER, RADIUS = 76, 12
_SCALLOP, _CURTAIN, _CHANDELIER, _PAINTING = 44, (80, 650), (280, 190), (480, 360)
_FADE, _SHADOW = 36, 10
_BRASS = down("#fbe9ae", "#dcae4e", "#9a6c22", "#e0b85e")


def whole_window(canvas: Canvas) -> FRect:
    """The page, and any margins above and below it."""
    return FRect(0, canvas.top, canvas.width, canvas.height - 2 * canvas.top)


def draw_foyer(canvas: Canvas, side: float) -> None:
    """Wallpaper, a chandelier and a counter, between curtains that are about `side` wide."""
    (width, height), scale = canvas.pixels, canvas.scale
    look = (canvas.pixels, scale, side)
    middle = (width // 2 / scale, (height // 2 - canvas.margin) / scale)
    canvas.image(canvas.cached(("foyer", look), partial(_foyer, *look)), middle)


def draw_painting(canvas: Canvas, name: str, rect: FRect) -> None:
    """As much of the middle of a tile's background as fills a rectangle."""
    look = (name, (canvas.px(rect.width), canvas.px(rect.height)), canvas.px(RADIUS))
    canvas.image(canvas.cached(("painting", look), partial(_painting, *look)), rect.center)


def draw_frame(canvas: Canvas, rect: FRect, caption: float, colour: Colour, line: float) -> None:
    """Brass round a picture, whose foot fades into a colour to make a `caption` so high."""
    look = (rect.size, canvas.scale, caption, colour, line)
    canvas.image(canvas.cached(("frame", look), partial(_frame, *look)), rect.center)


def _drawing(name: str, size: tuple[float, float], transform: str) -> Surface:
    body = shapes.inside((ASSETS / "lobby" / f"{name}.svg").read_text(encoding="utf-8"))
    return shapes.from_svg(round(size[0]), round(size[1]), f'<g transform="{transform}">{body}</g>')


def _foyer(size: tuple[int, int], scale: float, side: float) -> Surface:
    width, height = size
    room, floor = Surface(size, depth=32), height - round(COUNTER * scale)
    # Light has no edges, so it is drawn small and stretched.
    light = _drawing("light", (160, 90), "scale(1)")
    pygame.transform.smoothscale(light.convert(room), size, room)
    step = round(_SCALLOP * scale)
    paper = _drawing("paper", (step, step), f"scale({step / _SCALLOP})")
    room.fblits([(paper, (x, y)) for x in range(0, width, step) for y in range(0, floor, step)])
    lamp = _drawing(
        "chandelier", (_CHANDELIER[0] * scale, _CHANDELIER[1] * scale), f"scale({scale})"
    )
    room.blit(lamp, lamp.get_rect(midtop=(width // 2, 0)))
    wide = (side - 2) * scale
    curtain = _drawing(
        "curtain", (wide, floor), f"scale({wide / _CURTAIN[0]} {floor / _CURTAIN[1]})"
    )
    room.blit(curtain, (0, 0))
    room.blit(pygame.transform.flip(curtain, True, False), (width - curtain.width, 0))
    counter = _counter(width, scale)
    room.blit(counter, (0, height - counter.height))
    return room


def _counter(width: int, scale: float) -> Surface:
    bands = (
        (0, _FADE + 1, down("#00000000", "#00000080")),
        (_FADE, COUNTER + 1, down("#3a1d14", "#1e0e0a", "#140907")),
        (_FADE, 9, across("#5a2f14", "#b8763a", "#5a2f14")),
        (_FADE, 1.5, across("#8a6424", "#f6dc98", "#8a6424")),
    )
    body = "".join(
        f'<rect y="{top * scale}" width="{width}" height="{deep * scale}" fill="{paint}"/>'
        for top, deep, paint in bands
    )
    return shapes.from_svg(width, round((COUNTER + _FADE) * scale), defined(body))


def _painting(name: str, size: tuple[int, int], radius: int) -> Surface:
    zoom = max(size[0] / _PAINTING[0], size[1] / _PAINTING[1])
    x, y = ((shown - whole * zoom) / 2 for shown, whole in zip(size, _PAINTING, strict=True))
    image = _drawing(name, size, f"translate({x} {y}) scale({zoom})")
    corners = shapes.rounded_box(size, radius, "#ffffff", None, 1)
    image.blit(corners, special_flags=pygame.BLEND_RGBA_MULT)
    return image


def _frame(
    size: tuple[float, float], scale: float, caption: float, colour: Colour, line: float
) -> Surface:
    """A narrow frame with its middle stretched, which takes far less rasterising."""
    width, height, top = 3 * RADIUS, size[1], size[1] - caption

    def outline(out: float, paint: str, thick: float, opacity: float = 1) -> str:
        return (
            f'<rect x="{-out}" y="{-out}" width="{width + 2 * out}" height="{height + 2 * out}"'
            f' rx="{RADIUS + out}" fill="none" stroke="{paint}" stroke-width="{thick}"'
            f' stroke-opacity="{opacity}"/>'
        )

    fade = down(f"{colour}00", f"{colour}a0", colour)
    body = (
        f'<rect y="{top - _FADE}" width="{width}" height="{_FADE + 1}" fill="{fade}"/>'
        f'<rect y="{top}" width="{width}" height="{RADIUS}" fill="{colour}"/>'
        f'<rect y="{top}" width="{width}" height="{caption}" rx="{RADIUS}" fill="{colour}"/>'
        + "".join(outline(out / 2, "#000000", out, 0.16) for out in (4, 6, 8))
        + outline(-1.5, "#1a0f08", 5)
        + outline(0, _BRASS, line)
    )
    placed = f'<g transform="scale({scale}) translate({_SHADOW} {_SHADOW})">{body}</g>'
    wide, thin, high = (round((each + 2 * _SHADOW) * scale) for each in (size[0], width, height))
    narrow, half = shapes.from_svg(thin, high, defined(placed)), thin // 2
    frame = Surface((wide, high), pygame.SRCALPHA)
    for source, place in (
        ((0, 0, half, high), (0, 0, half, high)),
        ((half, 0, 1, high), (half, 0, wide - 2 * half, high)),
        ((thin - half, 0, half, high), (wide - half, 0, half, high)),
    ):
        pygame.transform.scale(narrow.subsurface(source), place[2:], frame.subsurface(place))
    return frame
