"""The present table, explained to someone who has never played; and the keys."""

from pygame import FRect

from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.scene import Panel
from bjgame.gui.ui.widgets import key_cap
from bjgame.rules import Action, Rules
from bjgame.text import table_terms

_MEANINGS = {
    Action.HIT: "Hit takes another card.",
    Action.STAND: "Stand keeps what you have.",
    Action.DOUBLE: "Double bets as much again, for exactly one more card.",
    Action.SPLIT: "Split makes two hands of a pair, with a bet on each.",
    Action.SURRENDER: "Surrender gives up at once, and saves half the bet.",
}
_KEYS = (
    ("Y  N", "Yes, no"),
    ("Space", "Continue, deal"),
    ("Tab  ← →", "Move the focus"),
    ("C", "Coach"),
    ("B", "Strategy chart"),
    ("K", "Card count"),
    ("F2  F3  F4", "Train, Stats, Tables"),
    ("F11", "Full screen"),
    ("M", "Mute"),
    ("Esc", "Menu, or back"),
)


def _how_to_play(rules: Rules) -> list[str]:
    lines = ["Get closer to 21 than the dealer. Go over 21 and you bust, and lose at once."]
    if rules.pack == "standard":
        lines.append(
            "Cards count their number, and J, Q and K count 10. An ace is 11 if that fits, "
            "which makes the hand “soft”, and otherwise 1."
        )
    else:
        lines.append("Cards count their number. A 1 is always 1.")
    lines.append(" ".join(_MEANINGS[play] for play in rules.offered_plays))
    tie = "a tie is a “push”: nobody wins" if rules.ties == "push" else "the dealer wins a tie"
    lines.append(f"Then the dealer draws to 17 or more. The higher hand wins, and {tie}.")
    if rules.has_blackjack:
        lines.append(
            "An ace and a ten-value as your first two cards is a blackjack, the best hand."
        )
    if rules.offers_insurance:
        lines.append("Insurance, offered against an ace, is a side bet that the dealer has one.")
    return lines


def draw_lines(canvas: Canvas, *columns: tuple[list[str], FRect]) -> None:
    """Short paragraphs down each area, all in the largest type that lets them fit."""
    size, gap = 19.0, 10
    for lines, area in columns:
        while sum(canvas.depth(line, size, area.width) + gap for line in lines) > area.height:
            size -= 0.5
    for lines, area in columns:
        y = area.top
        for line in lines:
            y = canvas.paragraph(line, FRect(area.left, y, area.width, area.height), size) + gap


class Help(Panel):
    """Three columns: the game, this table, the keys."""

    title = "Rules and keys"

    def fill(self, canvas: Canvas, body: FRect) -> None:
        rules = self.services.session.rules
        game, table, keys = (
            FRect(body.left + left, body.top + 42, width, body.height - 42)
            for left, width in ((0, 440), (480, 330), (850, 294))
        )
        for column, heading in ((game, "How to play"), (table, rules.name), (keys, "Keys")):
            canvas.text(
                heading, (column.left, body.top + 16), 20, theme.GOLD, "slab", width=column.width
            )
        draw_lines(canvas, (_how_to_play(rules), game), (table_terms.description(rules), table))
        plays = [
            (key_cap(self.services.settings.key_of(p)), p.title()) for p in rules.offered_plays
        ]
        betting = [("↑ ↓  0–9", "Change the bet")] * rules.plays_for_chips
        for place, (key, does) in enumerate((*plays, *betting, *_KEYS)):
            y = keys.top + 13 + 32 * place
            canvas.text(key, (keys.left, y), 17, theme.GOLD, "bold", width=104)
            canvas.text(does, (keys.left + 116, y), 17, width=keys.width - 116)
