"""What is kept of contests once they are over."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from bjgame.contest.terms import tournament

_BRONZE = 3


class Finish(NamedTuple):
    """How a `stop` of the Tour ended, or with none a game together. Its `seed` tells it apart."""

    seed: int
    stop: str
    day: str
    place: int
    among: int
    chips: Decimal


@dataclass(frozen=True, slots=True)
class DayResult:
    """How the first try at a day's tournament ended. One that was abandoned has no place."""

    day: str
    place: int | None
    chips: Decimal

    @property
    def medal(self) -> int:
        """1 is gold and 3 bronze. 0 is none, as for anyone who went broke."""
        place = self.place or 0
        return place if place <= _BRONZE and self.chips >= tournament().rules.min_bet else 0


@dataclass(frozen=True, slots=True)
class TournamentRecord:
    """How many were played and won, and the first result on each day."""

    played: int = 0
    won: int = 0
    days: tuple[DayResult, ...] = ()

    def on(self, day: str) -> DayResult | None:
        """The result on a day, if its tournament has been tried."""
        return next((result for result in self.days if result.day == day), None)
