"""The pictures of a plan: where a bankroll may go, and a column for each count."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface

from bjgame.counting.forecast import Band, Column
from bjgame.counting.verdict import signed_percentage
from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.widgets import Choice, Widgets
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


_LINES = (26, 26, REST, 34, 22)


def draw_columns(
    ui: Widgets, area: FRect, heading: str, counts: Sequence[Column], bets: Sequence[Choice]
) -> None:
    """The counts across an area, under a heading for what they are."""
    canvas = ui.canvas
    canvas.box(area, theme.RAISED, 10)
    names, *places = columns(area.inflate(-24, -14), 92, *[REST] * len(counts), gap=6)
    titles = (heading, _("How often"), _("Your edge"), _("Bet"))
    for name, line in zip(titles, rows(names, *_LINES, gap=2), strict=False):
        canvas.text(name, line.midleft, 16, theme.MUTED, width=line.width - 8)
    edges = [column.edge or 0 for column in counts]
    for column, bet, place in zip(counts, bets, places, strict=True):
        count, often, bars, chips, arrows = rows(place, *_LINES, gap=2)
        label, room = column.counts.label, count.width + 4
        canvas.text(label, count.center, 16, face="bold", align="center", width=room)
        canvas.text(
            figures.percentage(column.frequency, 1),
            often.center,
            15,
            align="center",
            width=often.width,
        )
        if column.edge is not None:
            _draw_edge(canvas, bars, column.edge, min(0, *edges), max(0, *edges))
        _draw_bet(ui, chips, arrows, bet)


def _draw_edge(canvas: Canvas, area: FRect, edge: float, lowest: float, highest: float) -> None:
    """A bar up or down from nought, with its figure on the other side."""
    # Nought keeps a line's room from either end, for the figures.
    per_unit = (area.height - 26) / ((highest - lowest) or 1)
    nought = max(area.top + 24, min(area.top + 2 + highest * per_unit, area.bottom - 24))
    length = max(
        2, min(abs(edge) * per_unit, nought - area.top if edge > 0 else area.bottom - nought)
    )
    bar = FRect(area.centerx - 20, nought - length * (edge > 0), 40, length)
    canvas.box(bar, theme.GAIN if edge > 0 else theme.LOSS_BAR, 2)
    at = (area.centerx, nought + (13 if edge > 0 else -13))
    canvas.text(signed_percentage(edge, 1), at, 15, align="center", width=area.width)


def _draw_bet(ui: Widgets, box: FRect, arrows: FRect, bet: Choice) -> None:
    """A bet is typed, or stepped by the arrows under it or by ↑ and ↓."""
    control = Control(bet.command, box, lambda: None, edit=bet.edit, typing=bet.typing)
    look = ui.area(control, 6)
    ui.canvas.box(box, theme.HOVER if look.hovered else theme.PANEL, 6)
    ui.canvas.text(bet.value, box.center, 17, theme.GOLD, "bold", "center", box.width - 6)
    for place, sign, step in zip(columns(arrows, REST, REST), "−+", (-1, 1), strict=True):
        command = Command(f"{bet.command.id} {sign}", f"{bet.command.label} {sign}")
        if ui.add(Control(command, place, partial(bet.adjust, step), takes_focus=False)).hovered:
            ui.canvas.box(place, theme.HOVER, 6)
        ui.canvas.text(sign, place.center, 17, theme.MUTED, "bold", "center")
