"""What a hand, and a cell of the chart, is called."""

from bjgame.rules import Rules
from bjgame.rules.hand import Hand

CHART_CODES = {
    "H": "hit",
    "S": "stand",
    "Dh": "double, else hit",
    "Ds": "double, else stand",
    "P": "split",
    "Rh": "surrender, else hit",
    "Rs": "surrender, else stand",
    "Rp": "surrender, else split",
}


def total(rules: Rules, hand: Hand) -> str:
    """A hand's total as a dealer calls it."""
    if rules.is_blackjack(hand):
        return "Blackjack"
    if hand.has_ace and len(hand.cards) == 1:
        return "Ace"
    if hand.is_bust:
        return f"Bust · {hand.total}"
    return f"Soft {hand.total}" if hand.is_soft else str(hand.total)


def spelt_out(label: str) -> str:
    """A row or an upcard of the chart, with its "T" as "10"."""
    return label.replace("T", "10")


def situation(row: str, upcard: str) -> str:
    """A cell of the chart: "hard 16 against 10"."""
    return row if row == "insurance" else spelt_out(f"{row} against {upcard}")
