"""All that a person can see at a decision in a contest's last rounds. The coach gets no more."""

from decimal import Decimal
from typing import NamedTuple

from bjgame.contest.game import Contest
from bjgame.contest.standings import CLOSING_ROUNDS, Standings
from bjgame.rules import Card, Round
from bjgame.rules.actions import Phase
from bjgame.rules.cards import count_values
from bjgame.rules.position import Position
from bjgame.rules.seats import Spot
from bjgame.rules.settlement import Outcome
from bjgame.rules.stakes import Stake


class SeenHand(NamedTuple):
    """A hand, with its stake in first bets and any outcome that it has already."""

    cards: tuple[Card, ...]
    stake: Stake
    doubles: int
    is_free: bool
    outcome: Outcome | None
    is_finished: bool


class SeenSpot(NamedTuple):
    """A seat's hands, and the chips that it has put on insurance."""

    hands: tuple[SeenHand, ...]
    insurance: Decimal


class View(NamedTuple):
    """What `seat` knows. `seen` counts the cards that have been face up since the shuffle.

    In the last hand there is a `position` to play, and `spots` in the standings' order.
    """

    standings: Standings
    seat: int
    seen: tuple[int, ...]
    position: Position | None = None
    spots: tuple[SeenSpot, ...] = ()


def view_of(contest: Contest) -> View | None:
    """The present decision, if it is a bet in the closing rounds or a play in the last hand."""
    seat, round_, shoe = contest.turn, contest.round, contest.shoe
    left = contest.standings.rounds_left
    if seat is None or left > CLOSING_ROUNDS:
        return None
    if round_ and contest.in_round:
        if left > 1:
            return None
        spots = tuple(_seen(round_, spot) for spot in round_.spots)
        return View(contest.dealt_at, seat, round_.shoe.seen, round_.position(), spots)
    if not contest.terms.rules.plays_for_chips:
        return None
    seen = count_values(()) if shoe is None or shoe.is_past_cut_card else shoe.seen
    return View(contest.before_the_bet(), seat, seen)


def _seen(round_: Round, spot: Spot) -> SeenSpot:
    turn = (round_.spot.number, round_.active) if round_.phase is Phase.PLAY else (0, 0)
    hands = tuple(
        SeenHand(
            tuple(hand.cards),
            Stake(hand.stake.own / spot.bet, hand.stake.free / spot.bet),
            hand.doubles,
            hand.is_free,
            hand.outcome,
            is_finished=hand.outcome is not None or (spot.number, place) < turn,
        )
        for place, hand in enumerate(spot.hands)
    )
    return SeenSpot(hands, spot.staked - sum(hand.bet for hand in spot.hands))
