"""SVG builders, limited to what pygame's loader draws: no text, use, clips, masks or patterns."""

import math
from collections.abc import Sequence

Point = tuple[float, float]


def num(value: float) -> str:
    """Format a coordinate as briefly as the largest card allows."""
    return f"{round(value, 2) + 0:g}"


def _attributes(style: dict[str, str | float]) -> str:
    return "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else num(value)}"'
        for name, value in style.items()
    )


def element(tag: str, **style: str | float) -> str:
    """An empty element; underscores in attribute names become hyphens."""
    return f"<{tag}{_attributes(style)}/>\n"


def group(*parts: str, **style: str | float) -> str:
    """Parts that share a transform or a style."""
    return f"<g{_attributes(style)}>\n{''.join(parts)}</g>\n"


def shape(d: str, fill: str, **style: str | float) -> str:
    """A filled path, outlined if its group has a stroke."""
    return element("path", d=d, fill=fill, **style)


def flat(d: str, fill: str, **style: str | float) -> str:
    """A filled path that is never outlined."""
    return shape(d, fill, stroke="none", **style)


def line(d: str, colour: str, width: float = 1) -> str:
    """An unfilled path."""
    return shape(d, "none", stroke=colour, stroke_width=width)


def disc(x: float, y: float, radius: float, fill: str, **style: str | float) -> str:
    """A circle."""
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **style)


def panel(size: Point, inset: float, radius: float, fill: str, **style: str | float) -> str:
    """A rounded rectangle set in from the edges of a box of the given size."""
    width, height = size[0] - 2 * inset, size[1] - 2 * inset
    return element(
        "rect", x=inset, y=inset, width=width, height=height, rx=radius, fill=fill, **style
    )


def dots(points: Sequence[Point], radius: float, fill: str) -> str:
    """Many small discs as one path, which rasterises faster than as many circles."""
    r, across = num(radius), num(2 * radius)
    arcs = f"a{r} {r} 0 0 0 {across} 0a{r} {r} 0 0 0-{across} 0z"
    return flat("".join(f"M{num(x - radius)} {num(y)}{arcs}" for x, y in points), fill)


def lozenges(points: Sequence[Point], dx: float, dy: float, fill: str) -> str:
    """Many small diamonds, of half-width dx and half-height dy, as one path."""
    a, b = num(dx), num(dy)
    sides = f"l{a} {b}-{a} {b}-{a}-{b}z"
    return flat("".join(f"M{num(x)} {num(y - dy)}{sides}" for x, y in points), fill)


def polygon(points: Sequence[Point]) -> str:
    """Path data for a closed polygon."""
    return "M" + " ".join(f"{num(x)} {num(y)}" for x, y in points) + "Z"


def ring(count: int, radius: float, phase: float = 0) -> list[Point]:
    """Points spaced evenly round the origin, starting `phase` steps clockwise from the top."""
    angles = (math.tau * (i + phase) / count for i in range(count))
    return [(radius * math.sin(a), -radius * math.cos(a)) for a in angles]


def star(count: int, outer: float, inner: float) -> str:
    """Path data for a star round the origin."""
    pairs = zip(ring(count, outer), ring(count, inner, 0.5), strict=True)
    return polygon([point for pair in pairs for point in pair])


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """Move parts drawn round the origin to (x, y)."""
    transform = f"translate({num(x)} {num(y)})"
    if turn:
        transform += f" rotate({num(turn)})"
    if scale != 1:
        transform += f" scale({scale:.4g})"
    return group(*parts, transform=transform)


def sparkle(x: float, y: float, radius: float, colour: str = "#fff3cf") -> str:
    """A star of four points."""
    points = flat("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", colour)
    return at(x, y, points, scale=radius / 10)


def flipped(*parts: str) -> str:
    """The parts reflected in x = 0."""
    return group(*parts, transform="scale(-1 1)")


def mirrored(*parts: str) -> str:
    """The parts and their reflection in x = 0."""
    return "".join(parts) + flipped(*parts)


def linear(name: str, start: Point, end: Point, *stops: tuple[float, str]) -> str:
    """Define a gradient from one point to another, to be used as the fill `url(#name)`."""
    place = _attributes({"id": name, "x1": start[0], "y1": start[1], "x2": end[0], "y2": end[1]})
    colours = "".join(element("stop", offset=offset, stop_color=colour) for offset, colour in stops)
    return (
        f'<defs><linearGradient{place} gradientUnits="userSpaceOnUse">\n'
        f"{colours}</linearGradient></defs>\n"
    )


def radial(name: str, centre: Point, radius: float, inner: str, outer: str) -> str:
    """Define a radial gradient, to be used as the fill `url(#name)`."""
    place = _attributes({"id": name, "cx": centre[0], "cy": centre[1], "r": radius})
    stops = element("stop", offset=0, stop_color=inner)
    stops += element("stop", offset=1, stop_color=outer)
    return (
        f'<defs><radialGradient{place} gradientUnits="userSpaceOnUse">\n'
        f"{stops}</radialGradient></defs>\n"
    )


def document(size: Point, *parts: str) -> str:
    """A whole SVG file."""
    width, height = map(num, size)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">\n{"".join(parts)}</svg>\n'
    )
