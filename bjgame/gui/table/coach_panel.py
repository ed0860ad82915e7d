"""The coach's panel: the play, why, and what each action is worth."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from bjgame.gui.table.playback import Playback
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.rules.phase import Phase
from bjgame.text import figures

if TYPE_CHECKING:
    from bjgame.coach.advice import Advice

_ROW = 25


def draw_advice(canvas: Canvas, playback: Playback, advice: Advice, reason: str = "") -> None:
    """The panel, as tall as its advice needs. A `reason` is shown in place of the advice's own."""
    panel = playback.layout.coach
    exception = advice.exception(for_a_counter=playback.settings.count)
    width, fixed = panel.width - 36, 108 + _ROW * len(advice.values)
    texts = [(reason or advice.reason, theme.CREAM), (exception, theme.GOLD)]
    depths = [canvas.depth(text, 16, width) for text, _ in texts]
    squeeze = min(1, (panel.height - fixed) / sum(depths))
    height = fixed + sum(depths) * squeeze
    panel.top, panel.height = panel.bottom - height, height
    canvas.box(panel, theme.PANEL, 14, theme.LINE)
    x, y = panel.left + 18, panel.top + 68
    canvas.text("COACH", (x, panel.top + 22), 13, theme.GOLD, "bold")
    canvas.text(advice.play.title(), (x, panel.top + 49), 26, theme.CREAM, "slab")
    for (text, colour), depth in zip(texts, depths, strict=True):
        if text:
            canvas.paragraph(text, FRect(x, y, width, depth * squeeze), 16, colour)
            y += depth * squeeze
    _draw_bars(canvas, advice, FRect(x, y + 8, width, _ROW * len(advice.values)))
    bet = "the side bet" if advice.phase is Phase.INSURANCE else "this hand"
    caption = f"Average {advice.unit} won on {bet}"
    canvas.text(caption, (x, panel.bottom - 19), 14, theme.MUTED, width=width)


def _draw_bars(canvas: Canvas, advice: Advice, area: FRect) -> None:
    """Bars from a line at nought: gains to its right, and losses to its left in red."""
    low, high = min(0, *advice.values.values()), max(0, *advice.values.values())
    lines = rows(area, *[REST] * len(advice.values))
    for line, (action, value) in zip(lines, advice.values.items(), strict=True):
        name, track, figure = columns(line, 84, REST, 76, gap=6)
        ends = [track.left + track.width * (x - low) / (high - low or 1) for x in (0, value)]
        is_play = action == advice.play
        ink, face = (theme.GOLD, "bold") if is_play else (theme.CREAM, "regular")
        bar = FRect(min(ends), line.centery - 6, max(2, max(ends) - min(ends)), 12)
        canvas.box(bar, theme.LOSS_BAR if value < 0 else theme.GOLD if is_play else theme.SAGE, 2)
        canvas.box(FRect(ends[0] - 0.5, line.top, 1, line.height), theme.MUTED, 0)
        canvas.text(action.title(), name.midleft, 16, ink, face, width=name.width)
        canvas.text(figures.signed(value, 2), figure.midright, 16, ink, face, "right", figure.width)
