"""What is on the player's table in every phase: the shoe, the tray and the figures."""

from bjgame.gui.table.cards import draw_pile
from bjgame.gui.table.live_table import LiveTable
from bjgame.gui.table.rail import draw_figure
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.text import figures

_THICKEST = 10


def draw_piles(canvas: Canvas, table: LiveTable) -> None:
    """The shoe, how many cards it has, and the tray."""
    layout, rules, left = table.playback.layout, table.playback.rules, table.cards_left
    if rules.is_endless:
        shoe, tray, label = _THICKEST, 0, "Endless pack"
    else:
        size = len(rules.cards)
        shoe, tray = (-(-cards * _THICKEST // size) for cards in (left or 0, table.discards))
        label = "" if left is None else f"{figures.counted(left, 'card')} left"
    draw_pile(canvas, layout.tray, tray, dimmed=True)
    draw_pile(canvas, layout.shoe, shoe)
    canvas.text(label, (layout.shoe.x, layout.under_piles), 16, align="center")


def draw_figures(canvas: Canvas, table: LiveTable) -> None:
    """The bankroll or the score, in the rail's corners."""
    if table.playback.rules.plays_for_chips:
        net = table.sitting_net
        draw_figure(canvas, "BANKROLL", figures.amount(table.bankroll))
        colour = theme.sign_colour(float(net))
        draw_figure(canvas, "THIS SITTING", figures.signed(net), colour, on_right=True)
    else:
        score = table.score
        draw_figure(canvas, "SCORE", figures.signed(score.points))
        record = f"{score.won:,} · {score.lost:,} · {score.pushed:,}"
        draw_figure(canvas, "WON · LOST · PUSHED", record, on_right=True)
