"""The plot of where a bankroll may go."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface

from bjgame.counting.forecast import Band
from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _, ngettext
from bjgame.text import figures


def draw_bands(canvas: Canvas, area: FRect, bands: Sequence[Band]) -> None:
    """The bands over the hours played, with a line for the average player."""
    canvas.box(area, theme.RAISED, 10)
    title, rest, foot = rows(area.inflate(-24, -12), 26, REST, 22, gap=6)
    scale, plot, end = columns(rest.inflate(0, -8), 62, REST, 66, gap=6)
    hours = bands[-1].hours
    words = _("Your bankroll: the middle half of players, and nine in ten")
    canvas.text(words, title.midleft, 15, theme.MUTED, width=title.width)
    step = _round_step(max(band.highest for band in bands) / 3)
    top = step * math.ceil(max(band.highest for band in bands) / step)
    for value in range(0, top + 1, step):
        y = plot.bottom - plot.height * value / top
        canvas.box(FRect(plot.left, y, plot.width, 1), theme.HOVER if value else theme.LINE, 0)
        canvas.text(
            figures.number(value),
            (scale.right, y),
            14,
            theme.MUTED,
            align="right",
            width=scale.width,
        )
    for share in (0, 0.5, 1):
        label = figures.number(hours * share)
        if share == 1:
            label = ngettext("{number} hour", "{number} hours", hours).format(number=label)
        at = (plot.left + plot.width * share, foot.centery)
        canvas.text(label, at, 14, theme.MUTED, align="center")
    size = (canvas.px(plot.width), canvas.px(plot.height))
    # In whole pixels, so that a figure which has hardly moved does not make the picture again.
    lines = tuple(
        tuple(
            (round(size[0] * band.hours / hours), round(size[1] * (1 - band[column] / top)))
            for band in bands
        )
        for column in range(1, 6)
    )
    image = canvas.cached(("bands", size, lines), partial(_picture, canvas, size, lines))
    canvas.image(image, plot.center)
    y = plot.bottom - plot.height * bands[-1].mean / top
    canvas.text(
        figures.number(bands[-1].mean), (end.left, y), 15, theme.GOLD, "bold", width=end.width
    )
    canvas.describe(area, partial(_in_words, bands[-1]))


def _in_words(last: Band) -> str:
    return _(
        "A plot of your bankroll up to hour {hours}: it ends at {mean} on average, from {low} to "
        "{high} for half of players, and from {lowest} to {highest} for nine in ten."
    ).format(**{name: figures.number(value) for name, value in last._asdict().items()})


def _round_step(rough: float) -> int:
    power: int = 10 ** max(0, math.floor(math.log10(max(1, rough))))
    return next(first * power for first in (1, 2, 5, 10) if first * power >= rough)


def _picture(
    canvas: Canvas, size: tuple[int, int], lines: Sequence[Sequence[tuple[int, int]]]
) -> Surface:
    def points(*along: Sequence[tuple[int, int]]) -> str:
        return " ".join(f"{x},{y}" for line in along for x, y in line)

    lowest, low, mean, high, highest = lines
    return shapes.from_svg(
        *size,
        f'<g fill="{theme.GOLD}"><polygon points="{points(lowest, highest[::-1])}" opacity=".16"/>'
        f'<polygon points="{points(low, high[::-1])}" opacity=".28"/></g>'
        f'<polyline points="{points(mean)}" fill="none" stroke="{theme.GOLD}"'
        f' stroke-width="{2.5 * canvas.scale}"/>',
    )
