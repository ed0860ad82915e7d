"""The four rivals, and how they bet. They are given the standings, and never the cards to come."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from bjgame.contest.standings import CLOSING_ROUNDS, PLAYER, RULES, Standings
from bjgame.language import Message, _, lazy

Habit = Callable[[Standings, int], int | Decimal]
_USUAL, _OPENING = 50, 20


def to_finish_ahead(standings: Standings, seat: int) -> int:
    """Enough to be in front if the whole table wins, as it often does against one dealer.

    Whoever has yet to bet is expected to bet as they last did.
    """
    best = max(
        standings.chips[other] + (standings.bets[other] or standings.last_bets[other])
        for other in standings.order
        if other != seat
    )
    return _in_round_figures(best - standings.chips[seat] + 1)


def _in_round_figures(chips: Decimal) -> int:
    return math.ceil(chips / RULES.min_bet) * RULES.min_bet


def _steady(standings: Standings, seat: int) -> int:
    return _USUAL


def _chaser(standings: Standings, seat: int) -> int:
    last, net = standings.last_bets[seat], standings.last_nets[seat]
    return 2 * last if net < 0 else _OPENING if net else last or _OPENING


def _plunger(standings: Standings, seat: int) -> int:
    return _in_round_figures(standings.chips[seat] / 5)


def _shadow(standings: Standings, seat: int) -> int:
    order = standings.order
    before = order[order.index(seat) - 1]
    return standings.bets[before] or standings.last_bets[before] or _USUAL


@dataclass(frozen=True, slots=True)
class Rival:
    """A nickname, what it means, and the habit that earned it."""

    name: Message
    about: Message
    habit: Habit

    def bet(self, standings: Standings, seat: int) -> int:
        """By habit, until the end is near."""
        wanted = to_finish_ahead if standings.rounds_left <= CLOSING_ROUNDS else self.habit
        return standings.allowed(seat, wanted(standings, seat))


RIVALS = {
    0: Rival(lazy("Steady"), lazy("Bets 50, win or lose"), _steady),
    1: Rival(lazy("Plunger"), lazy("Bets a fifth of the stack"), _plunger),
    3: Rival(lazy("Shadow"), lazy("Copies the bet before"), _shadow),
    4: Rival(lazy("Chaser"), lazy("Doubles the bet after a loss"), _chaser),
}


def name_of(seat: int) -> str:
    """What a seat is called on the felt."""
    return _("You") if seat == PLAYER else str(RIVALS[seat].name)
