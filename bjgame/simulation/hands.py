"""Keeping track of a spot's hands in many lanes: those that are finished, and those that wait."""

from typing import NamedTuple

import numpy as np

from bjgame.simulation.states import Flags, Ints


class Hands(NamedTuple):
    """Some of the player's finished hands: the lane, the state and the bet of each."""

    lanes: Ints
    states: Ints
    bets: Ints

    def only(self, kept: Flags) -> "Hands":
        """Those that are marked."""
        places = np.flatnonzero(kept)
        return Hands(*(each[places] for each in self))


def joined(parts: list[Hands]) -> Hands:
    """Several lists of hands as one."""
    none = np.zeros(0, np.intp)
    return Hands(*map(np.concatenate, zip(Hands(none, none, none), *parts, strict=True)))


class Splits:
    """One spot's split hands in each lane. `waiting` of them have yet to get a second card."""

    def __init__(self, size: int, most: int) -> None:
        self._most = most
        self._halves, self._splits, self.waiting, self.is_full = np.zeros((4, size), np.intp)
        self.is_full += most <= 1

    def part(self, lanes: Ints, halves: Ints) -> None:
        """Split a hand in these lanes, and leave one half waiting."""
        self._halves[lanes] = halves
        self._splits[lanes] += 1
        self.waiting[lanes] += 1
        self.is_full[lanes] = self._splits[lanes] + 1 >= self._most

    def take_up(self, lanes: Ints) -> Ints:
        """The next waiting hand of these lanes."""
        self.waiting[lanes] -= 1
        return self._halves[lanes]
