"""The standings in thousands of futures at once, and the rivals' habits applied to them all.

It does for arrays what `Standings` and `habits` do for one contest, and is tested against them.
Arrays are by seat, then lane. Amounts are whole tenths of a chip, so that level stacks stay level.
"""

import functools
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bjgame.contest.habits import HABITS
from bjgame.contest.standings import Standings
from bjgame.simulation.tables import Flags

Tenths = NDArray[np.signedinteger[Any]]
Betting = Callable[["Futures", int], Tenths]
CHIP = 10
# Merit is chips, and so much for each tier: the broke, the knocked out, and those still in.
_TIER, _STILL_IN = np.int64(1 << 40), 1 << 10


def tenths(chips: int | Decimal) -> int:
    """An amount in tenths of a chip, which no payout divides further."""
    return int(chips * CHIP)


class Futures:
    """Some standings, copied into so many lanes. `playing` has the seats dealt in this round."""

    def __init__(self, standings: Standings, lanes: int) -> None:
        def spread(amounts: Iterable[int | Decimal]) -> Tenths:
            return np.repeat(
                np.array([[tenths(each)] for each in amounts], np.int32), lanes, axis=1
            )

        self.terms, self.number, self._seats = standings.terms, standings.number, standings.seats
        rules, out = self.terms.rules, standings.knocked_out
        self.least, self.most = tenths(rules.min_bet), tenths(rules.max_bet)
        self.chips, self.bets = spread(standings.chips), spread(standings.bets)
        self._last_bets, self._last_nets = spread(standings.last_bets), spread(standings.last_nets)
        tiers = [[out.index(seat) + 1 if seat in out else _STILL_IN] for seat in self._seats]
        self._tiers: Tenths = np.repeat(np.array(tiers, np.int16), lanes, axis=1)
        # It counts on past the last seat, so that lanes which differ by a turn stay close.
        self._first: Tenths = np.full(lanes, standings.first, np.int16)
        self._open_round()

    @property
    def rounds_left(self) -> int:
        """How many rounds are still to be played, this one included."""
        return self.terms.rounds - self.number + 1

    def _can_bet(self, chips: Tenths) -> Flags:
        return (
            chips >= self.least if self.terms.rules.plays_for_chips else np.ones_like(chips, bool)
        )

    def _open_round(self) -> None:
        """Deal in those who are still in, wherever the standings are not final."""
        is_in = self._can_bet(self.chips) & (self._tiers == _STILL_IN)
        if self.terms.targets:
            self.playing: Flags = is_in & (self.chips < tenths(self.terms.targets[0]))
        else:
            self.playing = is_in & (is_in.sum(axis=0, dtype=np.int8) > 1)
        expected = self.bets + self._last_bets * (self.bets == 0)
        self._if_won = (self.chips + expected) * self.playing

    def _turns(self) -> Iterator[tuple[int, Flags]]:
        """Each seat in the order of betting, and the lanes in which that is its turn."""
        seats, earliest, latest = len(self._seats), int(self._first.min()), int(self._first.max())
        for turn in range(earliest, latest + seats):
            is_due = self.playing[turn % seats]
            if not latest <= turn < earliest + seats:
                is_due = is_due & (self._first <= turn) & (turn < self._first + seats)
            yield turn % seats, is_due

    # Betting.

    def take_bets(self, seat: int, betting: Betting) -> None:
        """Put down every bet that is lacking. One seat has its own way; other people bet to win."""
        is_secret = self.terms.secret_last_bet and self.rounds_left == 1
        is_watched = self.rounds_left <= self.terms.watchful_rounds
        bets = self.bets.copy() if is_secret else self.bets
        for other, is_due in self._turns():
            is_due = is_due & (bets[other] == 0)
            if not is_due.any():
                continue
            if other == seat:
                wish = betting(self, other)
            elif is_watched or self.terms.seats[other].is_person:
                wish = self.to_finish_ahead(other)
            else:
                wish = self._by_habit(other)
            allowed = np.minimum(
                np.minimum(np.maximum(wish, self.least), self.most), self.chips[other]
            )
            bets[other] += allowed // CHIP * CHIP * is_due
            if not is_secret:
                np.copyto(self._if_won[other], self.chips[other] + bets[other], where=is_due)
        self.bets, self._if_won = bets, (self.chips + bets) * self.playing

    def to_finish_ahead(self, seat: int) -> Tenths:
        """Enough to be in front if the whole table wins."""
        return self.in_round_figures(self.best_if_all_win(seat) - self.chips[seat] + CHIP)

    def best_if_all_win(self, seat: int) -> Tenths:
        """The highest of the other stacks, if each wins its bet, or else as much as its last."""
        others = (self._if_won[each] for each in self._seats if each != seat)
        best: Tenths = functools.reduce(np.maximum, others)
        return best

    def in_round_figures(self, chips: Tenths, parts: int = 1) -> Tenths:
        """One of so many parts of some chips, rounded up to whole table minimums."""
        return -(-chips // (parts * self.least)) * self.least

    def _by_habit(self, seat: int) -> Tenths:
        habit = HABITS[self.terms.seats[seat].face]
        wish = np.zeros_like(self.chips[seat])
        if habit.parts:
            return self.in_round_figures(self.chips[seat], habit.parts)
        if habit.copies:
            known = np.where(self.bets > 0, self.bets, self._last_bets)
            for before in (*self._seats[seat + 1 :], *self._seats[:seat]):
                wish = np.where(self.playing[before], known[before], wish)
        elif habit.after_loss or habit.after_win:
            net, after = self._last_nets[seat], (float(habit.after_loss), float(habit.after_win))
            times = np.select([net < 0, net > 0], after, 1)
            wish = (times * self._last_bets[seat]).astype(np.int32) // CHIP * CHIP
        return np.where(wish > 0, wish, habit.usual * self.least)

    # Settling.

    def settle(self, nets: Tenths) -> None:
        """End the round, which has come to so much for each seat."""
        opener, has_opened = self._first.copy(), np.zeros(len(self._first), np.bool_)
        for seat, is_due in self._turns():
            opener += (seat - self._first) % len(self._seats) * (is_due & ~has_opened)
            has_opened |= is_due
            if has_opened.all():
                break
        every, ended = self.terms.knock_out_every, self.number
        self.number, self._first, self.chips = ended + 1, opener + 1, self.chips + nets
        self._last_bets, self._last_nets, self.bets = self.bets, nets, np.zeros_like(nets)
        self._open_round()
        if every and not ended % every and self.rounds_left:
            lowest = np.where(self.playing, self.chips, self.chips.max()).min(axis=0)
            leaves = self.playing & (self.chips == lowest)
            self._tiers[leaves & (leaves.sum(axis=0) == 1)] = len(self._seats) + ended
            self._open_round()

    def merit(self, seat: int, chips: Tenths) -> Tenths:
        """What a seat would be ranked by, with these chips."""
        merit: Tenths = chips + self._tiers[seat] * self._can_bet(chips) * _TIER
        return merit

    def merit_needed(self, seat: int, place: int) -> Tenths | int:
        """The least with which a seat has this place or a better one."""
        if self.terms.targets:
            return tenths(self.terms.targets[place - 1]) + _STILL_IN * int(_TIER)
        others = np.array(
            [self.merit(each, self.chips[each]) for each in self._seats if each != seat]
        )
        needed: Tenths = others.max(axis=0) if place == 1 else np.sort(others, axis=0)[-place]
        return needed
