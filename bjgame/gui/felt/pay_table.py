"""What a side bet wins on, shown in cards, and what each line pays."""

from pygame import FRect

from bjgame.gui.felt.cards import draw_card
from bjgame.gui.felt.layout import CARD, Pose
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _, lazy
from bjgame.rules import Rules
from bjgame.rules.cards import parse_cards
from bjgame.rules.side_bets import pay_table
from bjgame.rules.wagers import Line, WagerKind
from bjgame.text import labels

EXAMPLES = {
    Line.PERFECT_PAIR: "8H 8H",
    Line.COLOURED_PAIR: "8H 8D",
    Line.MIXED_PAIR: "8H 8S",
    Line.SUITED_TRIPS: "7H 7H 7H",
    Line.STRAIGHT_FLUSH: "5S 6S 7S",
    Line.TRIPS: "7H 7S 7D",
    Line.STRAIGHT: "5C 6H 7S",
    Line.FLUSH: "2D 5D 9D",
}
# In a few words, then in full.
_WINS_ON = {
    WagerKind.PERFECT_PAIRS: (
        lazy("Wins on a pair"),
        lazy("Perfect Pairs wins if your first two cards are a pair."),
    ),
    WagerKind.TWENTY_ONE_PLUS_THREE: (
        lazy("Wins on a poker hand"),
        lazy("21+3 wins if your first two cards and the dealer’s make one of these."),
    ),
}
_COLUMN, _SCALE, _SPREAD = 146, 0.27, 0.8


def in_brief(rules: Rules, kind: WagerKind) -> tuple[str, str]:
    """Two short lines for a side bet's circle: what wins, and what that pays."""
    pays = pay_table(rules, kind).values()
    words = _("Pays {most} to 1") if min(pays) == max(pays) else _("Pays up to {most} to 1")
    return str(_WINS_ON[kind][0]), words.format(most=max(pays))


def draw_pay_table(
    canvas: Canvas, area: FRect, rules: Rules, kind: WagerKind, *, four_colours: bool
) -> None:
    """A panel with a sentence, and under it a column for each line, from the best down."""
    canvas.box(area, theme.PANEL, 14, theme.LINE)
    sentence, body = rows(area.inflate(-24, -10), 27, REST)
    canvas.text(_WINS_ON[kind][1], sentence.center, 17, align="center", width=sentence.width)
    lines = pay_table(rules, kind)
    row = around(body.center, _COLUMN * len(lines), body.height)
    for (line, pays), place in zip(lines.items(), columns(row, *[REST] * len(lines)), strict=True):
        example, name, odds = rows(place.inflate(-6, 0), REST, 19, 20)
        cards = parse_cards(EXAMPLES[line])
        for number, card in enumerate(cards):
            x = example.centerx + (number - (len(cards) - 1) / 2) * CARD[0] * _SCALE * _SPREAD
            pose = Pose(x, example.centery, _SCALE, turn=1)
            draw_card(canvas, card, pose, four_colours=four_colours)
        canvas.text(labels.line(line), name.center, 15, align="center", width=name.width)
        paid = _("{pays} to 1").format(pays=pays)
        canvas.text(paid, odds.center, 17, theme.PALE_GOLD, "bold", "center", odds.width)
