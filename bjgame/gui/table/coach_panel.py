"""The coach's panel: the play, why, and what each action is worth."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from bjgame.gui.table.layout import Layout
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.rules import Action
from bjgame.text import figures

if TYPE_CHECKING:
    from bjgame.coach.advice import Advice

_ROW = 25


def draw_advice(canvas: Canvas, layout: Layout, advice: Advice) -> None:
    """The panel, as tall as its advice needs."""
    panel = layout.coach
    width, fixed = panel.width - 36, 108 + _ROW * len(advice.values)
    texts = [(advice.reason, theme.CREAM), (advice.exception, theme.GOLD)]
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
    _draw_bars(canvas, advice, FRect(x, y + 8, width, 0))
    bet = "the side bet" if Action.DECLINE in advice.values else "this hand"
    caption = f"Average {advice.unit} won on {bet}"
    canvas.text(caption, (x, panel.bottom - 19), 14, theme.MUTED, width=width)


def _draw_bars(canvas: Canvas, advice: Advice, area: FRect) -> None:
    """The longer the bar, the better the action, also where every one loses."""
    best, worst = max(advice.values.values()), min(advice.values.values())
    floor = min(0, worst - max(abs(worst), best - worst) / 4)
    for place, (action, value) in enumerate(advice.values.items()):
        y, is_play = area.top + (place + 0.5) * _ROW, action == advice.play
        face = "bold" if is_play else "regular"
        length = 6 + 88 * (value - floor) / (best - floor or 1)
        canvas.text(action.title(), (area.left, y), 16, face=face, width=84)
        canvas.box(
            FRect(area.left + 90, y - 6, length, 12), theme.GOLD if is_play else theme.SAGE, 3
        )
        canvas.text(figures.signed(value, 2), (area.right, y), 16, theme.CREAM, face, "right", 76)
