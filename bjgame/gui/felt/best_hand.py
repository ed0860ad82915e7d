"""A small keepsake of a sitting: its best hand, and what that won."""

from pygame import FRect

from bjgame.gui.felt.cards import draw_card
from bjgame.gui.felt.layout import CARD, Pose
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _
from bjgame.play.best_hand import BestHand
from bjgame.text.results import in_stakes

SIZE = (340, 72)
_SPREAD, _WIDEST_FAN = 0.45, 2.2  # in widths of a card


def draw_best_hand(canvas: Canvas, best: BestHand, area: FRect, *, four_colours: bool) -> None:
    """A panel of about `SIZE`, with the cards on its left. It takes no press."""
    canvas.box(area, theme.PANEL, 12, theme.LINE)
    scale, gaps = (area.height - 12) / CARD[1], len(best.cards) - 1
    width = CARD[0] * scale
    step = width * min(_SPREAD, (_WIDEST_FAN - 1) / gaps)
    fan, words = columns(area.inflate(-20, -10), width + step * gaps, REST, gap=12)
    for place, card in enumerate(best.cards):
        pose = Pose(fan.left + width / 2 + place * step, area.centery, scale, turn=1)
        draw_card(canvas, card, pose, four_colours=four_colours)
    caption, line = rows(words, 20, REST)
    title = _("Best hand at {table}").format(table=best.rules.title)
    canvas.text(title, caption.midleft, 14, theme.MUTED, "bold", width=caption.width)
    won = _("{hand} won {amount}").format(hand=best.name, amount=in_stakes(best.rules, best.won))
    canvas.label(won, line, 19, theme.GOLD, "slab")
