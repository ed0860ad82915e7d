"""The coach's panel: the play, why, and what each action is worth."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from bjgame.gui.felt.playback import Playback
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _
from bjgame.rules.actions import Phase
from bjgame.rules.position import Position
from bjgame.text import figures

if TYPE_CHECKING:
    from bjgame.coach.advice import Advice

_ROW, _HEADING = 25, 56


def draw_advice(canvas: Canvas, playback: Playback, advice: Advice, reason: str = "") -> None:
    """The advice, in one panel or two. A `reason` is shown in place of the advice's own."""
    exception = advice.exception(for_a_counter=playback.settings.count)
    texts = [(reason or advice.reason, theme.CREAM), *[(exception, theme.GOLD)] * bool(exception)]
    first, *second = playback.layout.coach
    depths = [canvas.depth(text, 16, first.width - 36) for text, _ink in texts]
    figures_height = canvas.roomy(_ROW, 27) * len(advice.values) + 22
    if second:
        words, numbers = (panel.inflate(-36, -16) for panel in (first, *second))
        numbers = around(numbers.center, numbers.width, min(numbers.height, figures_height))
    else:
        height = min(first.height, 20 + _HEADING + sum(depths) + 8 + figures_height)
        first = rows(first, REST, height)[1]
        words, numbers = rows(first.inflate(-36, -20), REST, figures_height, gap=8)
    for panel in (first, *second):
        canvas.box(panel, theme.PANEL, 14, theme.LINE)
    squeeze = min(1, (words.height - _HEADING) / sum(depths))
    caption, play, *places = rows(words, 22, _HEADING - 22, *[depth * squeeze for depth in depths])
    canvas.text(_("COACH"), caption.midleft, 13, theme.GOLD, "bold")
    canvas.text(advice.names[advice.play], play.midleft, 26, theme.CREAM, "slab", width=play.width)
    for (text, colour), place in zip(texts, places, strict=True):
        canvas.paragraph(text, place, 16, colour)
    bars, foot = rows(numbers, REST, 22)
    _draw_bars(canvas, advice, bars)
    canvas.label(_what_the_bars_are(advice.position), foot.inflate(0, 10), 14, theme.MUTED)


def _what_the_bars_are(position: Position) -> str:
    if position.phase is Phase.INSURANCE:
        if position.rules.plays_for_chips:
            return _("Average chips won on the side bet")
        return _("Average points won on the side bet")
    if position.rules.plays_for_chips:
        return _("Average chips won on this hand")
    return _("Average points won on this hand")


def _draw_bars(canvas: Canvas, advice: Advice, area: FRect) -> None:
    """Bars from a line at nought: gains to its right, and losses to its left in red."""
    # Rounded as their figures are, or an even bet's last digit would fill the whole track.
    values = {action: round(value, 2) for action, value in advice.values.items()}
    low, high = min(0, *values.values()), max(0, *values.values())
    lines = rows(area, *[REST] * len(advice.values))
    widest = max(canvas.measure(advice.names[action], 16, "bold") for action in advice.values)
    for line, (action, value) in zip(lines, values.items(), strict=True):
        name, track, figure = columns(
            line, min(max(84, widest), area.width * 0.45), REST, 76, gap=6
        )
        ends = [track.left + track.width * (x - low) / (high - low or 1) for x in (0, value)]
        is_play = action == advice.play
        ink, face = (theme.GOLD, "bold") if is_play else (theme.CREAM, "regular")
        bar = FRect(min(ends), line.centery - 6, max(2, max(ends) - min(ends)), 12)
        canvas.box(bar, theme.LOSS_BAR if value < 0 else theme.GOLD if is_play else theme.SAGE, 2)
        canvas.box(FRect(ends[0] - 0.5, line.top, 1, line.height), theme.MUTED, 0)
        canvas.text(advice.names[action], name.midleft, 16, ink, face, width=name.width)
        canvas.text(figures.signed(value, 2), figure.midright, 16, ink, face, "right", figure.width)
