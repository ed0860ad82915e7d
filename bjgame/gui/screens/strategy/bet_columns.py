"""A column for each span of counts: how often it comes, its edge and its bet."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from bjgame.counting.forecast import Column
from bjgame.counting.verdict import signed_percentage
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.touch import FINGER
from bjgame.gui.ui.widgets import Choice, Widgets
from bjgame.language import _
from bjgame.text import figures

_TALL = 290  # an area this deep has room for a bet's two arrows, each a finger's size


def draw_columns(
    ui: Widgets, area: FRect, heading: str, counts: Sequence[Column], bets: Sequence[Choice]
) -> None:
    """The counts across an area, under a heading for what they are."""
    canvas = ui.canvas
    canvas.box(area, theme.RAISED, 10)
    names, *places = columns(area.inflate(-24, -14), 92, *[REST] * len(counts), gap=6)
    is_tall = area.height >= _TALL
    lines = (26, 26, REST, FINGER, 2 * FINGER) if is_tall else (26, 26, REST, 34, 22)
    titles = (heading, _("How often"), _("Your edge"), _("Bet"))
    for name, line in zip(titles, rows(names, *lines, gap=2), strict=False):
        canvas.text(name, line.midleft, 16, theme.MUTED, width=line.width - 8)
    edges = [column.edge or 0 for column in counts]
    for column, bet, place in zip(counts, bets, places, strict=True):
        count, often, bars, chips, arrows = rows(place, *lines, gap=2)
        canvas.label(column.counts.label, count.inflate(0, 10), 16, face="bold", align="center")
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
    is_tall = arrows.height > FINGER
    places = rows(arrows, REST, REST)[::-1] if is_tall else columns(arrows, REST, REST)
    for place, sign, step in zip(places, "−+", (-1, 1), strict=True):
        command = Command(f"{bet.command.id} {sign}", f"{bet.command.label} {sign}")
        if ui.add(Control(command, place, partial(bet.adjust, step), takes_focus=False)).hovered:
            ui.canvas.box(place, theme.HOVER, 6)
        ui.canvas.text(sign, place.center, 17, theme.MUTED, "bold", "center")
