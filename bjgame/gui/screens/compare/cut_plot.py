"""The plot of what a game would win with a deeper cut."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from bjgame.counting.forecast import ERRORS_TO_BE_SURE
from bjgame.counting.ranking import Win
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _
from bjgame.text import figures

_LABEL = 20


def draw_cuts(canvas: Canvas, area: FRect, cuts: Sequence[tuple[float, Win | None]]) -> None:
    """A bar, with its error, for each share that is dealt. The table's own is first, in gold."""
    plot, foot = rows(area, REST, _LABEL)
    known = [win for _share, win in cuts if win]
    highest = max(0, *(win.chips + ERRORS_TO_BE_SURE * win.error for win in known))
    lowest = min(0, *(win.chips - ERRORS_TO_BE_SURE * win.error for win in known))
    per_chip = (plot.height - _LABEL) / ((highest - lowest) or 1)
    nought = plot.top + _LABEL + highest * per_chip
    canvas.box(FRect(plot.left, nought, plot.width, 1), theme.LINE, 0)
    for (share, win), place in zip(cuts, columns(foot, *[REST] * len(cuts)), strict=True):
        is_own, x = share == cuts[0][0], place.centerx
        ink = theme.GOLD if is_own else theme.CREAM
        canvas.text(figures.percentage(share), place.center, 14, ink, align="center", width=place.w)
        if not win:
            canvas.text("…", (x, nought - 14), 14, theme.MUTED, align="center")
            continue
        end, doubt = nought - win.chips * per_chip, ERRORS_TO_BE_SURE * win.error * per_chip
        fill = theme.LOSS_BAR if win.chips < 0 else theme.GOLD if is_own else theme.SAGE
        canvas.box(FRect(x - 14, min(end, nought), 28, max(2, abs(end - nought))), fill, 2)
        canvas.box(around((x, end), 2, 2 * doubt), theme.CREAM, 0)
        label = figures.signed(win.chips, 1 if abs(win.chips) < 100 else 0)
        at = (x, min(end - doubt, nought) - _LABEL / 2)
        canvas.text(label, at, 14, ink, "bold", "center", place.width - 2)
    canvas.describe(area, partial(_in_words, cuts))


def _in_words(cuts: Sequence[tuple[float, Win | None]]) -> str:
    bar = _("{win} with {share} dealt")
    bars = "; ".join(
        bar.format(win=figures.signed(win.chips, 1), share=figures.percentage(share))
        for share, win in cuts
        if win
    )
    return _("A plot of the win by the depth of the cut: {bars}.").format(bars=bars)
