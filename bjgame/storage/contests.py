"""What is kept of tournaments: the latest one move by move, and the player's record."""

from dataclasses import dataclass
from decimal import Decimal

from bjgame.rules import Action


@dataclass(frozen=True, slots=True)
class Moves:
    """A round's first bets by seat, 0 for whoever is out; and everybody's actions, in order."""

    bets: tuple[int, ...]
    actions: tuple[Action, ...] = ()


@dataclass(frozen=True, slots=True)
class Scoresheet:
    """A tournament as far as it has gone. `day` is an ISO date, or empty for fresh shuffles."""

    seed: int
    day: str = ""
    rounds: tuple[Moves, ...] = ()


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
