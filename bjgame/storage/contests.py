"""What is kept of contests once they are over."""

from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple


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


@dataclass(frozen=True, slots=True)
class TournamentRecord:
    """How many were played and won, and the first result on each day."""

    played: int = 0
    won: int = 0
    days: tuple[DayResult, ...] = ()

    def on(self, day: str) -> DayResult | None:
        """The result on a day, if its tournament has been tried."""
        return next((result for result in self.days if result.day == day), None)
