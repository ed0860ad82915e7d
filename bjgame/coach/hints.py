"""The right play for one decision, in the words of somebody who is playing for fun."""

from typing import NamedTuple

from bjgame.coach.advice import advise
from bjgame.coach.counter import BY_THE_CHART, Yardstick
from bjgame.odds.values import bust_chance
from bjgame.rules import Action
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position

_WHATEVER_THE_HAND = {
    Action.DOUBLE: "Your chances with one more card are good enough for twice the bet.",
    Action.SPLIT: "These cards do better as two hands than as one.",
    Action.SURRENDER: "This hand loses so often that it is best to save half your bet.",
    Action.DECLINE: "This hand is worth playing on.",
}


class Hint(NamedTuple):
    """The coach's play, and a line that names it and says why."""

    play: Action
    words: str


def hint(position: Position, yardstick: Yardstick = BY_THE_CHART) -> Hint:
    """The coach's advice without its figures. Only a plan's own index speaks of the count."""
    advice = advise(position, 1, yardstick)
    counted, play = advice.counted, advice.play
    why = counted.words if counted and counted.by_index else _why(position, play)
    return Hint(play, f"{advice.names[play]}. {why}")


def _why(position: Position, play: Action) -> str:
    if position.offers_even_money:
        return "In the long run a blackjack wins more than even money."
    if position.phase is Phase.INSURANCE:
        return "In the long run insurance costs more than it pays."
    if play in _WHATEVER_THE_HAND:
        return _WHATEVER_THE_HAND[play]
    total, may_bust = position.hand.total, bust_chance(position) > 0
    if play is Action.HIT:
        if may_bust:
            return f"You might go over 21, but stopping at {total} is the bigger risk here."
        return "One more card cannot take you over 21."
    if may_bust and position.rules.dealer_draws(total, False):
        return "Don’t risk going over 21: leave that risk to the dealer."
    return f"Another card is more likely to spoil your {total} than to help it."
