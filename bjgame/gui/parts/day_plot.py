"""The plot of one figure, day by day."""

from collections.abc import Mapping
from datetime import date

from pygame import FRect

from bjgame.coach.reports import day_name
from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.boxes import around
from bjgame.gui.ui.canvas import Canvas, Point

_INK = "#8fc3ee"
_MARGIN = 8


def draw_days(
    canvas: Canvas,
    area: FRect,
    title: str,
    values: Mapping[date, float],
    span: tuple[float, float],
    unit: str,
) -> None:
    """A dot for each day, placed by the calendar, between the two ends of a `span`."""
    canvas.box(area, "#0e3123", 10)
    heading = area.move(18, 24).topleft
    canvas.text(title, heading, 18, theme.GOLD, "slab", width=area.width - 130)
    if not values:
        canvas.text("Nothing to plot yet", area.center, 17, theme.MUTED, align="center")
        return
    plot = FRect(area.left + 76, area.top + 60, area.width - 104, area.height - 100)
    (low, high), first, last = span, min(values), max(values)
    for share in (0, 0.5, 1):
        y, label = plot.bottom - plot.height * share, f"{low + (high - low) * share:g}{unit}"
        canvas.text(label, (plot.left - 14, y), 14, theme.MUTED, align="right", width=56)
        canvas.box(FRect(plot.left, y, plot.width, 1), theme.RAISED if share else theme.LINE, 0)
    length = (last - first).days
    dots = tuple(
        (
            plot.width * ((when - first).days / length if length else 0.5),
            plot.height * (high - value) / (high - low),
        )
        for when, value in sorted(values.items())
    )
    _draw_line(canvas, plot, dots)
    canvas.box(around(plot.move(dots[-1]).topleft, 12, 12), theme.GOLD, 6)
    latest = f"{round(values[last], 1):g}{unit}"
    canvas.text(latest, (area.right - 18, heading[1]), 18, theme.GOLD, "bold", "right", 90)
    for when, (x, _) in {first: dots[0], last: dots[-1]}.items():
        at = (min(plot.left + x, area.right - 40), area.bottom - 19)
        canvas.text(day_name(when), at, 14, theme.MUTED, align="center")


def _draw_line(canvas: Canvas, plot: FRect, dots: tuple[Point, ...]) -> None:
    size = (canvas.px(plot.width + 2 * _MARGIN), canvas.px(plot.height + 2 * _MARGIN))
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in dots)
    marks = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.5" fill="{_INK}"/>' for x, y in dots)
    body = (
        f'<g transform="scale({canvas.scale}) translate({_MARGIN} {_MARGIN})">'
        f'<polyline points="{points}" fill="none" stroke="{_INK}" stroke-width="2"/>{marks}</g>'
    )
    canvas.image(canvas.cached((size, body), lambda: shapes.from_svg(*size, body)), plot.center)
