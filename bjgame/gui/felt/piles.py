"""What is on the table in every phase: the shoe, the tray and the figures."""

from bjgame.game import Figure
from bjgame.gui.felt.cards import draw_pile
from bjgame.gui.felt.celebrations import uncounted
from bjgame.gui.felt.layout import CARD
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.rail import draw_figure
from bjgame.gui.felt.tray import draw_table_tray
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _, ngettext
from bjgame.rules.cards import DECK
from bjgame.text import figures

_THICKEST = 10
_CUT_CARD = "#f2c230"


def draw_piles(canvas: Canvas, table: LiveTable, lag: float) -> None:
    """The shoe and how many cards it has, the cut card once it is out, and the tray."""
    playback, left = table.playback, table.cards_left
    layout, rules = playback.layout, playback.rules
    thickness, label = _THICKEST, ""
    if table.game.counted_shoe is not None and rules.has_count:
        size, by_eye = len(rules.cards), table.plan.hides_cards_left
        draw_table_tray(
            canvas, layout, table.discards, size, marked=table.is_counters, with_halves=by_eye
        )
        thickness = -(-(left or 0) * _THICKEST // size)
        if by_eye or table.game.aids.paced:
            decks = size // DECK
            label = ngettext("{decks} deck in all", "{decks} decks in all", decks).format(
                decks=decks
            )
        elif left is not None:
            label = ngettext("{cards} card left", "{cards} cards left", left).format(cards=left)
    elif table.game.counted_shoe is not None:
        draw_pile(canvas, layout.tray, 0)
        label = _("Endless pack") if rules.is_endless else _("Continuous shuffler")
    draw_pile(canvas, layout.shoe, thickness)
    canvas.text(label, (layout.shoe.x, layout.under_piles), 16, align="center", width=230)
    if playback.cut_card:
        pose = playback.cut_card.at(playback.now - lag)
        card = around(pose[:2], CARD[1] * pose.scale, CARD[0] * pose.scale)
        canvas.box(card.move(0, 3), "#00000050", 8)
        canvas.box(card, _CUT_CARD, 8)
        for line, words in zip(
            rows(card.inflate(0, -36), REST, REST), (_("Cut card"), _("Last round")), strict=True
        ):
            canvas.text(words, line.center, 16, theme.INK, "bold", "center", line.width - 8)


def draw_figures(canvas: Canvas, table: LiveTable) -> None:
    """The chips in hand and the game's own figures, at the rail's ends."""
    shown = list(table.figures)
    if purse := table.game.purse:
        shown.insert(0, Figure(purse, figures.amount(table.bankroll - uncounted(table.playback))))
    for on_right, (caption, value, trend) in zip((False, True), shown, strict=False):
        draw_figure(canvas, caption, value, theme.sign_colour(trend), on_right)
