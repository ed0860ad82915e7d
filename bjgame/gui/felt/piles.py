"""What is on the player's table in every phase: the shoe, the tray and the figures."""

from bjgame.gui.felt.cards import draw_pile
from bjgame.gui.felt.celebrations import uncounted
from bjgame.gui.felt.layout import CARD
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.rail import draw_figure
from bjgame.gui.felt.tray import draw_table_tray
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.rules.cards import DECK
from bjgame.text import figures

_THICKEST = 10
_CUT_CARD = "#f2c230"


def draw_piles(canvas: Canvas, table: LiveTable, lag: float) -> None:
    """The shoe and how many cards it has, the cut card once it is out, and the tray."""
    playback, left = table.playback, table.cards_left
    layout, rules = playback.layout, playback.rules
    if rules.has_count:
        size, is_hidden = len(rules.cards), table.plan.hides_cards_left
        draw_table_tray(
            canvas, layout, table.discards, size, marked=table.is_counters, with_halves=is_hidden
        )
        thickness = -(-(left or 0) * _THICKEST // size)
        label = "" if left is None else f"{figures.counted(left, 'card')} left"
        if is_hidden:
            label = f"{figures.counted(size // DECK, 'deck')} in all"
    else:
        draw_pile(canvas, layout.tray, 0)
        thickness, label = _THICKEST, "Endless pack" if rules.is_endless else "Continuous shuffler"
    draw_pile(canvas, layout.shoe, thickness)
    canvas.text(label, (layout.shoe.x, layout.under_piles), 16, align="center")
    if playback.cut_card:
        pose = playback.cut_card.at(playback.now - lag)
        card = around(pose[:2], CARD[1] * pose.scale, CARD[0] * pose.scale)
        canvas.box(card.move(0, 3), "#00000050", 8)
        canvas.box(card, _CUT_CARD, 8)
        for line, words in zip(
            rows(card.inflate(0, -36), REST, REST), ("Cut card", "Last round"), strict=True
        ):
            canvas.text(words, line.center, 16, theme.INK, "bold", "center", line.width - 8)


def draw_figures(canvas: Canvas, table: LiveTable) -> None:
    """The bankroll or the score, at the rail's ends."""
    if table.playback.rules.plays_for_chips:
        net = table.sitting_net
        draw_figure(canvas, "BANKROLL", figures.amount(table.bankroll - uncounted(table.playback)))
        colour = theme.sign_colour(float(net))
        draw_figure(canvas, "THIS SITTING", figures.signed(net), colour, on_right=True)
    else:
        score = table.score
        draw_figure(canvas, "SCORE", figures.signed(score.points))
        record = f"{score.won:,} · {score.lost:,} · {score.pushed:,}"
        draw_figure(canvas, "WON · LOST · PUSHED", record, on_right=True)
