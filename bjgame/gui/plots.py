"""Plots of the player's results: actual against expected, and one figure day by day."""

import itertools
import math
from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from pygame import FRect

from bjgame.casino_log.totals import BAND, Totals, hours_words
from bjgame.coach.reports import rounds_words
from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.boxes import around
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.language import _, lazy
from bjgame.text import figures

Sample = tuple[int, float, float]  # rounds played, the net, the expected net

_INK = "#8fc3ee"
_MARGIN, _MOST_POINTS = 8, 200
_LINES = ((lazy("Actual {net}"), theme.GOLD, ""), (lazy("Expected {net}"), _INK, "5,4"))


def draw_plot(canvas: Canvas, area: FRect, samples: Sequence[Sample]) -> None:
    """Two lines over the rounds played: one solid, one dashed."""
    _draw_results(canvas, area, samples, rounds_words(samples[-1][0]))


def draw_visits(canvas: Canvas, area: FRect, totals: Sequence[Totals]) -> None:
    """The same over the hours of real visits, on the band that luck mostly keeps within."""
    if not totals[-1].hours:
        canvas.box(area, "#0e3123", 10)
        canvas.text(_("Nothing to plot yet"), area.center, 17, theme.MUTED, align="center")
        return
    stride = math.ceil(len(totals) / _MOST_POINTS)
    totals = [*totals[:-1:stride], totals[-1]]
    samples = [(float(each.hours), float(each.result), round(each.expected)) for each in totals]
    _draw_results(canvas, area, samples, hours_words(totals[-1].hours), _band(totals))
    at, width = (area.left + 76, area.bottom - 15), area.width - 240
    canvas.text(_("Shaded: 19 results in 20"), at, 14, _INK, width=width)


def _band(totals: Sequence[Totals]) -> list[Point]:
    """Its outline. Within a visit the variance grows evenly, so the band's edge is a curve."""
    upper, lower = [], []
    for start, end in itertools.pairwise(totals):
        steps = math.ceil(_MOST_POINTS * (end.hours - start.hours) / totals[-1].hours)
        for share in (step / steps for step in range(steps + 1)):
            hours = float(start.hours) + share * float(end.hours - start.hours)
            expected = start.expected + share * (end.expected - start.expected)
            variance = start.variance + share * (end.variance - start.variance)
            upper.append((hours, expected + BAND * math.sqrt(variance)))
            lower.append((hours, expected - BAND * math.sqrt(variance)))
    return upper + lower[::-1]


def _draw_results(
    canvas: Canvas,
    area: FRect,
    samples: Sequence[tuple[float, float, float]],
    length: str,
    band: Sequence[Point] = (),
) -> None:
    canvas.box(area, "#0e3123", 10)
    plot = FRect(area.left + 76, area.top + 42, area.width - 94, area.height - 72)
    values = [value for sample in (*samples, *band) for value in sample[1:]]
    low, high = min(*values, -1), max(*values, 1)
    zero = plot.bottom + plot.height * low / (high - low)
    for value, y in ((high, plot.top), (0, zero), (low, plot.bottom)):
        if not value or abs(y - zero) > 18:
            label = figures.signed(round(value))
            canvas.text(label, (plot.left - 10, y), 14, theme.MUTED, align="right", width=62)
            canvas.box(FRect(plot.left, y, plot.width, 1), theme.RAISED if value else theme.LINE, 0)
    across, down = plot.width / samples[-1][0], plot.height / (high - low)
    curves = [
        _polyline([(each[0] * across, (high - each[column]) * down) for each in samples], *line[1:])
        for column, line in enumerate(_LINES, 1)
    ]
    outline = " ".join(f"{x * across:.1f},{(high - y) * down:.1f}" for x, y in band)
    shade = f'<polygon points="{outline}" fill="{_INK}" fill-opacity="0.16"/>' if band else ""
    _draw_over(canvas, plot, shade + "".join(curves))
    canvas.text(length, (plot.right, area.bottom - 15), 14, theme.MUTED, align="right")
    x, y = plot.left, area.top + 20
    for (name, colour, dashes), value in zip(_LINES, samples[-1][1:], strict=True):
        for left, width in ((0, 6), (9, 6), (18, 6)) if dashes else ((0, 24),):
            canvas.box(FRect(x + left, y - 1, width, 3), colour, 0)
        label = name.format(net=figures.signed(round(value, 2)))
        x += 56 + canvas.text(label, (x + 32, y), 15, colour, "bold", width=180)
    canvas.describe(area, partial(_results_in_words, samples, length))


def _results_in_words(samples: Sequence[tuple[float, float, float]], length: str) -> str:
    nets = [net for _played, net, _expected in samples]
    told = {"net": nets[-1], "expected": samples[-1][2], "low": min(nets), "high": max(nets)}
    return _(
        "A plot of {length}: the result ranged from {low} to {high} and ended at {net}, "
        "against {expected} expected."
    ).format(length=length, **{key: figures.signed(round(each, 2)) for key, each in told.items()})


def draw_days(
    canvas: Canvas,
    area: FRect,
    title: str,
    values: Mapping[date, float],
    span: tuple[float, float],
    unit: str,
) -> None:
    """A dot for each day, placed by the calendar, between the two ends of a `span`.

    `unit` is how a figure is written, such as "{number} s".
    """
    canvas.box(area, "#0e3123", 10)
    heading = area.move(18, 24).topleft
    canvas.text(title, heading, 18, theme.GOLD, "slab", width=area.width - 130)
    if not values:
        canvas.text(_("Nothing to plot yet"), area.center, 17, theme.MUTED, align="center")
        return
    plot = FRect(area.left + 76, area.top + 60, area.width - 104, area.height - 100)
    (low, high), first, last = span, min(values), max(values)
    for share in (0, 0.5, 1):
        y, label = plot.bottom - plot.height * share, _figure(low + (high - low) * share, unit)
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
    marks = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.5" fill="{_INK}"/>' for x, y in dots)
    _draw_over(canvas, plot, _polyline(dots, _INK) + marks)
    canvas.box(around(plot.move(dots[-1]).topleft, 12, 12), theme.GOLD, 6)
    latest = _figure(values[last], unit)
    canvas.text(latest, (area.right - 18, heading[1]), 18, theme.GOLD, "bold", "right", 90)
    for when, (x, _y) in {first: dots[0], last: dots[-1]}.items():
        at = (min(plot.left + x, area.right - 40), area.bottom - 19)
        canvas.text(figures.day(when, short=True), at, 14, theme.MUTED, align="center")
    canvas.describe(area, partial(_days_in_words, title, values, unit))


def _days_in_words(title: str, values: Mapping[date, float], unit: str) -> str:
    first, last = min(values), max(values)
    return _("{title}, day by day: from {start} on {first} to {end} on {last}.").format(
        title=title,
        start=_figure(values[first], unit),
        first=figures.day(first),
        end=_figure(values[last], unit),
        last=figures.day(last),
    )


def _figure(value: float, unit: str) -> str:
    return unit.format(number=figures.number(value, 1 if round(value, 1) % 1 else 0))


def _polyline(points: Sequence[Point], colour: str, dashes: str = "") -> str:
    listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return (
        f'<polyline points="{listed}" fill="none" stroke="{colour}" stroke-linejoin="round"'
        f' stroke-width="2" stroke-dasharray="{dashes or "none"}"/>'
    )


def _draw_over(canvas: Canvas, plot: FRect, marks: str) -> None:
    """SVG, in the page's units from a plot's corner."""
    size = (canvas.px(plot.width + 2 * _MARGIN), canvas.px(plot.height + 2 * _MARGIN))
    body = f'<g transform="scale({canvas.scale}) translate({_MARGIN} {_MARGIN})">{marks}</g>'
    canvas.image(canvas.cached((size, body), lambda: shapes.from_svg(*size, body)), plot.center)
