"""The other players at a table: what they bet, and how they play."""

from collections.abc import Callable
from decimal import Decimal

from bjgame.characters import RIVALS
from bjgame.counting.strategy import Strategy
from bjgame.play.rooms import Place, place_of
from bjgame.rules import Action, Round, Rules
from bjgame.rules.bets import Bets, nearest_bet
from bjgame.rules.position import Position
from bjgame.rules.record import Decision, decide
from bjgame.rules.seats import SEATS, seating

MOST_OTHERS = SEATS - 1
# What whoever is in each seat bets, in table minimums.
_MULTIPLES = (1, 2, 1, 1, 3, 1, 2)

Play = Callable[[Position], Action]


def face_at(rules: Rules, seat: int) -> str:
    """Who keeps the player company in a seat. Each room has its regulars."""
    faces = list(RIVALS)
    return faces[(seat + 5 * list(Place).index(place_of(rules))) % len(faces)]


def by_the_chart(position: Position) -> Action:
    """Basic strategy, which never insures."""
    return Strategy(position.rules).play(position)


def take_turns(round_: Round, play: Play, funds: Decimal) -> list[Decision]:
    """Decide for the others until it is the player's turn, or the round is over.

    `funds` are the player's, which are written down with every decision.
    """
    decisions = []
    while not round_.is_over and not round_.spot.seat.is_person:
        decisions.append(decide(round_, play(round_.position()), funds))
    return decisions


def everyones_bets(rules: Rules, bets: Bets, others: int) -> list[tuple[bool, int]]:
    """Whether each spot is the player's, and its bet, in dealing order."""
    own = iter(bets.spots)
    return [
        (is_own, next(own) if is_own else _steady_bet(rules, seat))
        for seat, is_own in seating(len(bets.spots), others)
    ]


def _steady_bet(rules: Rules, seat: int) -> int:
    return nearest_bet(rules, rules.min_bet * _MULTIPLES[seat])
