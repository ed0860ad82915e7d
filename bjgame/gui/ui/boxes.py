"""Layout: cutting a rectangle into rows and columns."""

from collections.abc import Sequence

from pygame import FRect

from bjgame.gui.ui.canvas import Point

# A size of REST takes an equal share of what the other sizes and the gaps leave.
REST = None
Size = float | None


def rows(area: FRect, *heights: Size, gap: float = 0) -> list[FRect]:
    """Strips of an area, from its top down."""
    spans = _spans(area.top, area.height, heights, gap)
    return [FRect(area.left, top, area.width, height) for top, height in spans]


def columns(area: FRect, *widths: Size, gap: float = 0) -> list[FRect]:
    """Strips of an area, from its left."""
    spans = _spans(area.left, area.width, widths, gap)
    return [FRect(left, area.top, width, area.height) for left, width in spans]


def shares(area: FRect, needs: Sequence[float], gap: float = 0) -> list[FRect]:
    """Columns that fill an area, as nearly equal as they can be while each has the width it needs.

    Where there is not room for that, they all go short in proportion.
    """
    room = area.width - gap * (len(needs) - 1)
    if not needs or sum(needs) >= room:
        return columns(area, *[need * room / sum(needs) for need in needs], gap=gap)
    widest = sorted(needs, reverse=True)
    while len(widest) > 1 and widest[0] > room / len(widest):
        room -= widest.pop(0)
    return columns(area, *[max(need, room / len(widest)) for need in needs], gap=gap)


def grid(area: FRect, across: int, down: int, gap: float = 0) -> list[FRect]:
    """Equal cells, in reading order."""
    strips = rows(area, *[REST] * down, gap=gap)
    return [cell for strip in strips for cell in columns(strip, *[REST] * across, gap=gap)]


def around(centre: Point, width: float, height: float) -> FRect:
    """A rectangle about a point."""
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def _spans(start: float, length: float, sizes: Sequence[Size], gap: float) -> list[Point]:
    spare = length - gap * (len(sizes) - 1) - sum(filter(None, sizes))
    share, spans = max(0, spare) / (sizes.count(REST) or 1), []
    for size in sizes:
        taken = share if size is None else size
        spans.append((start, taken))
        start += taken + gap
    return spans
