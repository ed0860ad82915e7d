"""What a hand, and a code in the chart, is called."""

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
