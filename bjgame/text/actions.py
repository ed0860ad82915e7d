"""What an action that was taken is called, in the history and the statistics."""

from bjgame.rules import Action
from bjgame.rules.position import Position
from bjgame.rules.record import Record
from bjgame.rules.wagers import WagerKind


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
