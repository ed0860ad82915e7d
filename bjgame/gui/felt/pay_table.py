"""What a side bet wins on, shown in cards, and what each line pays."""

from pygame import FRect

from bjgame.gui.felt.cards import draw_card
from bjgame.gui.felt.layout import CARD, Pose
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, rows, shares
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _, lazy
from bjgame.rules import Rules
from bjgame.rules.cards import parse_cards
from bjgame.rules.side_bets import pay_table
from bjgame.rules.wagers import Line, WagerKind
from bjgame.text import figures, labels

# The player's cards and, after a stroke, the dealer's.
EXAMPLES = {
    Line.PERFECT_PAIR: "8H 8H",
    Line.COLOURED_PAIR: "8H 8D",
    Line.MIXED_PAIR: "8H 8S",
    Line.SUITED_TRIPS: "7H 7H 7H",
    Line.STRAIGHT_FLUSH: "5S 6S 7S",
    Line.TRIPS: "7H 7S 7D",
    Line.STRAIGHT: "5C 6H 7S",
    Line.FLUSH: "2D 5D 9D",
    Line.TWO_SUITED_MATCHES: "8H 8H / 8H",
    Line.SUITED_AND_UNSUITED_MATCH: "8H 8S / 8H",
    Line.SUITED_MATCH: "3C 8H / 8H",
    Line.TWO_MATCHES: "8C 8S / 8H",
    Line.MATCH: "3C 8S / 8H",
    Line.QUEENS_AND_BLACKJACK: "QH QH / AS KS",
    Line.QUEENS_OF_HEARTS: "QH QH",
    Line.MATCHED_20: "KS KS",
    Line.SUITED_20: "KD JD",
    Line.ANY_20: "AC 9H",
    Line.DEALER_22: "/ KS 6H 6C",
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
    WagerKind.MATCH_THE_DEALER: (
        lazy("Wins on the dealer’s rank"),
        lazy("Match the Dealer wins on each of your first two cards of the dealer’s rank."),
    ),
    WagerKind.LUCKY_LADIES: (
        lazy("Wins on 20"),
        lazy("Lucky Ladies wins if your first two cards make 20."),
    ),
    WagerKind.PUSH_22: (
        lazy("Wins on a dealer’s 22"),
        lazy("Push 22 wins if the dealer ends on 22. It stays out until then."),
    ),
}
_COLUMN, _SCALE, _SPREAD = 146, 0.27, 0.8


def in_brief(rules: Rules, kind: WagerKind) -> tuple[str, str]:
    """Two short lines for a side bet's circle: what wins, and what that pays."""
    pays = pay_table(rules, kind).values()
    words = _("Pays {most} to 1") if min(pays) == max(pays) else _("Pays up to {most} to 1")
    return str(_WINS_ON[kind][0]), words.format(most=figures.amount(max(pays)))


def draw_pay_table(
    canvas: Canvas, area: FRect, rules: Rules, kind: WagerKind, *, four_colours: bool
) -> None:
    """A panel with a sentence, and under it a column for each line, from the best down."""
    canvas.box(area, theme.PANEL, 14, theme.LINE)
    sentence, body = rows(area.inflate(-24, -10), 27, REST)
    canvas.text(_WINS_ON[kind][1], sentence.center, 17, align="center", width=sentence.width)
    lines = pay_table(rules, kind)
    row = around(body.center, _COLUMN * len(lines), body.height)
    needs = [max(80, canvas.measure(labels.line(line), 15) + 12) for line in lines]
    for (line, pays), place in zip(lines.items(), shares(row, needs), strict=True):
        example, name, odds = rows(place.inflate(-6, 0), REST, 19, 20)
        _draw_example(canvas, example, line, four_colours=four_colours)
        canvas.text(labels.line(line), name.center, 15, align="center", width=name.width)
        paid = _("{pays} to 1").format(pays=figures.amount(pays))
        canvas.text(paid, odds.center, 17, theme.PALE_GOLD, "bold", "center", odds.width)


def _draw_example(canvas: Canvas, area: FRect, line: Line, *, four_colours: bool) -> None:
    """The dealer's cards lie a little apart."""
    own, _stroke, dealers = EXAMPLES[line].partition("/")
    cards, first_apart = parse_cards(own + dealers), len(own.split())
    steps = [number + 0.6 * (number >= first_apart) for number in range(len(cards))]
    for step, card in zip(steps, cards, strict=True):
        x = area.centerx + (step - (steps[0] + steps[-1]) / 2) * CARD[0] * _SCALE * _SPREAD
        draw_card(canvas, card, Pose(x, area.centery, _SCALE, turn=1), four_colours=four_colours)
