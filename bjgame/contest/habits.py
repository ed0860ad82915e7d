"""How the rivals bet and play. They are given the standings, and never the cards to come."""

import math
from decimal import Decimal
from typing import NamedTuple

from bjgame.contest.standings import Standings
from bjgame.language import Message, lazy
from bjgame.rules import Action
from bjgame.rules.position import Position


class Habit(NamedTuple):
    """A `usual` bet in table minimums, unless something else applies.

    That is one of so many `parts` of the stack; a copy of the bet before; or the last bet times
    `after_loss` or `after_win`, in which case a push repeats it.
    """

    about: Message
    usual: int = 1
    parts: int = 0
    copies: bool = False
    after_loss: Decimal = Decimal(0)
    after_win: Decimal = Decimal(0)

    def wish(self, standings: Standings, seat: int) -> int:
        """What a seat with this habit would bet, whatever the limits."""
        usual = self.usual * standings.terms.rules.min_bet
        if self.parts:
            return _in_round_figures(standings, standings.chips[seat] / self.parts)
        if self.copies:
            before = standings.order[standings.order.index(seat) - 1]
            return standings.bets[before] or standings.last_bets[before] or usual
        if self.after_loss or self.after_win:
            net = standings.last_nets[seat]
            times = self.after_loss if net < 0 else self.after_win if net else 1
            return int(times * standings.last_bets[seat]) or usual
        return usual


# By each rival's face.
HABITS = {
    "steady": Habit(lazy("Bets the same, win or lose"), 5),
    "plunger": Habit(lazy("Bets a fifth of the stack"), parts=5),
    "shadow": Habit(lazy("Copies the bet before"), 5, copies=True),
    "chaser": Habit(lazy("Doubles the bet after a loss"), 2, after_loss=Decimal(2)),
    "skipper": Habit(lazy("Bets a tenth of the stack"), parts=10),
    "penny": Habit(lazy("Bets the least allowed")),
    "duchess": Habit(lazy("Bets large, every time"), 20),
    "professor": Habit(lazy("Bets small, and bides the time"), 2),
    "rocket": Habit(lazy("Doubles the bet after a win"), 4, after_win=Decimal(2)),
    "maestro": Habit(lazy("Keeps an even tempo"), 10),
    "clover": Habit(lazy("Halves the bet after a loss"), 12, after_loss=Decimal("0.5")),
    "ace": Habit(lazy("Bets a third of the stack"), parts=3),
}


def rivals_bet(standings: Standings, seat: int) -> int:
    """By habit, until the end is near."""
    terms = standings.terms
    if standings.rounds_left <= terms.watchful_rounds:
        return standings.allowed(seat, to_finish_ahead(standings, seat))
    return standings.allowed(seat, HABITS[terms.seats[seat].face].wish(standings, seat))


def to_finish_ahead(standings: Standings, seat: int) -> int:
    """Enough to be in front if the whole table wins, as it often does against one dealer.

    Whoever has yet to bet, or bets in secret, is expected to bet as they last did.
    """
    best = max(
        standings.chips[other] + (standings.bets[other] or standings.last_bets[other])
        for other in standings.order
        if other != seat
    )
    return _in_round_figures(standings, best - standings.chips[seat] + 1)


def _in_round_figures(standings: Standings, chips: Decimal) -> int:
    least = standings.terms.rules.min_bet
    return math.ceil(chips / least) * least


def as_the_dealer(position: Position) -> Action:
    """Careless play: draw to 17, and never double, split or insure."""
    if Action.DECLINE in position.legal:
        return Action.DECLINE
    return Action.HIT if position.hand.total < 17 and Action.HIT in position.legal else Action.STAND
