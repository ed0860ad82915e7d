"""The player's tournament in their save. It touches no bankroll, history or statistics."""

import random
from dataclasses import replace
from datetime import date

from bjgame.play.tournament.game import Tournament
from bjgame.play.tournament.standings import PLAYER, seed_of
from bjgame.rules import Action
from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.tournament import DayResult, Scoresheet


def todays(day: date) -> Scoresheet:
    """The tournament that everybody is dealt on a date."""
    return Scoresheet(seed_of(day), day.isoformat())


def fresh(rng: random.Random) -> Scoresheet:
    """A tournament with shuffles of its own."""
    return Scoresheet(rng.getrandbits(48))


class KeptTournament(Tournament):
    """Every move is saved before it returns, and the last one together with the result."""

    def __init__(self, save: Save, sheet: Scoresheet) -> None:
        super().__init__(sheet)
        self._save = save

    def deal(self, bet: int) -> None:
        super().deal(bet)
        self._keep()

    def apply(self, action: Action) -> None:
        super().apply(action)
        self._keep()

    def play_out(self) -> None:
        if not self.is_over:
            super().play_out()
            self._keep()

    def abandon(self) -> None:
        """Throw an unfinished tournament away. It counts as played, and as the day's first try."""
        self._record(None)
        self._save.put(stored.TOURNAMENT, None)
        self._save.commit()

    def _keep(self) -> None:
        self._save.put(stored.TOURNAMENT, self.sheet)
        if self.is_over:
            self._record(self.standings.place(PLAYER))
        self._save.commit()

    def _record(self, place: int | None) -> None:
        record, day = self._save.get(stored.TOURNAMENT_RECORD), self.sheet.day
        record = replace(record, played=record.played + 1, won=record.won + (place == 1))
        if day and not (record.daily and record.daily.day == day):
            record = replace(record, daily=DayResult(day, place, self.standings.chips[PLAYER]))
        self._save.put(stored.TOURNAMENT_RECORD, record)
