"""What actions, hands, a chart's codes and wagers are called."""

from bjgame.rules import Action, Rules
from bjgame.rules.hand import Hand
from bjgame.rules.position import Position
from bjgame.rules.record import Record
from bjgame.rules.wagers import Line, WagerKind


def action_name(action: Action, position: Position) -> str:
    """An action in lower case: "hit", "insure", or "even money" where insurance was that."""
    is_even_money = action is Action.INSURE and position.offers_even_money
    return WagerKind.EVEN_MONEY.value if is_even_money else action.value


def recorded_actions(record: Record) -> list[str]:
    """The name of each action in a round."""
    # Only insurance needs the round replayed, which is slow for a long history.
    return [
        action_name(each.action, record.position(number))
        if each.action is Action.INSURE
        else each.action.value
        for number, each in enumerate(record.decisions)
    ]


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


_NAMES = {WagerKind.PERFECT_PAIRS: "Perfect Pairs", WagerKind.TWENTY_ONE_PLUS_THREE: "21+3"}


def name(kind: WagerKind) -> str:
    """A wager as it is named inside a sentence: "Perfect Pairs", "insurance"."""
    return _NAMES.get(kind, kind.value)


def line_name(line: Line) -> str:
    """What a wager won on, in lower case: "coloured pair"."""
    return line.value
