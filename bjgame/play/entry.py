"""The player at a tournament. It is in their save, and touches no bankroll, history or figure."""

import random
from dataclasses import replace
from datetime import date
from decimal import Decimal

from bjgame.contest import words
from bjgame.contest.game import Tournament
from bjgame.contest.habits import name_of
from bjgame.contest.standings import PLACES, PLAYER, ROUNDS, RULES, seed_of
from bjgame.game import Figure, Game, Standing
from bjgame.language import _
from bjgame.rules import Action
from bjgame.rules.bets import Bets
from bjgame.rules.events import Event
from bjgame.storage import stored
from bjgame.storage.contests import DayResult, Scoresheet
from bjgame.storage.save import Save

_FIRST_BET = 50


def todays(day: date) -> Scoresheet:
    """The tournament that everybody is dealt on a date."""
    return Scoresheet(seed_of(day), day.isoformat())


def fresh(rng: random.Random) -> Scoresheet:
    """A tournament with shuffles of its own."""
    return Scoresheet(rng.getrandbits(48))


class Entry(Game):
    """Every move is saved before it returns, and the last one together with the result."""

    rules = RULES

    def __init__(self, save: Save, sheet: Scoresheet) -> None:
        self._save, self.tournament = save, Tournament(sheet)
        self.round = self.tournament.round

    def prepare(self) -> list[Event]:
        self.round = None
        return []

    def deal(self, bets: Bets, seconds: float | None = None) -> list[Event]:
        self.tournament.deal(bets.total)
        self.round = self.tournament.round
        return self._kept(0)

    def apply(self, action: Action, seconds: float | None = None) -> list[Event]:
        known = len(self.round.events) if self.round else 0
        self.tournament.apply(action)
        return self._kept(known)

    def _kept(self, known: int) -> list[Event]:
        self._save.put(stored.TOURNAMENT, self.tournament.sheet)
        if self.tournament.is_over:
            self._record(self.tournament.standings.place(PLAYER))
        self._save.commit()
        return self.round.events[known:] if self.round else []

    def _record(self, place: int | None) -> None:
        record, day = self._save.get(stored.TOURNAMENT_RECORD), self.tournament.sheet.day
        record = replace(record, played=record.played + 1, won=record.won + (place == 1))
        if day and not record.on(day):
            result = DayResult(day, place, self.tournament.standings.chips[PLAYER])
            record = replace(record, days=(*record.days, result))
        self._save.put(stored.TOURNAMENT_RECORD, record)

    def enter(self) -> None:
        self._save.put(stored.TOURNAMENT, self.tournament.sheet)
        self._save.put(stored.LEFT_FOR_TOURNAMENT, self._save.get(stored.LAST_TABLE))
        self._save.commit()

    def leave(self) -> str:
        self._save.put(stored.LEFT_FOR_TOURNAMENT, None)
        if self.is_over and not self.tournament.is_over:
            self.tournament.play_out()
            self._kept(0)
        self._save.commit()
        return "" if self.is_over else _("The tournament will wait for you. It is in the menu.")

    def abandon(self) -> None:
        """Throw an unfinished tournament away. It counts as played, and as the day's first try."""
        self._record(None)
        self._save.put(stored.TOURNAMENT, None)
        self._save.commit()

    @property
    def is_over(self) -> bool:
        return not (self.in_round or self.tournament.wants_bet)

    @property
    def is_won(self) -> bool:
        return self.tournament.is_over and self.tournament.standings.place(PLAYER) == 1

    @property
    def available(self) -> Decimal:
        chips = self.tournament.standings.chips[PLAYER]
        return chips - self.round.outlay_of(None) if self.round and self.in_round else chips

    @property
    def usual_bets(self) -> Bets:
        now = self.tournament.standings
        return Bets((now.allowed(PLAYER, now.last_bets[PLAYER] or _FIRST_BET),))

    @property
    def same_bets(self) -> Bets | None:
        """The last round's bet is always thought about."""
        now = self.tournament.standings
        bet = now.last_bets[PLAYER]
        return Bets((bet,)) if now.rounds_left > 1 and bet <= now.chips[PLAYER] else None

    @property
    def standings(self) -> list[Standing]:
        game = self.tournament
        now = game.dealt_at if self.in_round else game.standings
        now = game.before_the_bet() if game.wants_bet else now
        first = None if self.is_over else now.order[0]
        return [
            Standing(
                now.place(seat),
                name_of(seat),
                now.chips[seat],
                now.bets[seat],
                PLACES[seat],
                is_person=seat == PLAYER,
                bets_first=seat == first,
                is_in=now.is_in(seat),
            )
            for seat in now.ranking
        ]

    @property
    def title(self) -> tuple[str, str]:
        return _("Tournament"), words.in_brief(self.tournament.sheet)

    @property
    def purse(self) -> str:
        return _("TOURNAMENT CHIPS")

    @property
    def figures(self) -> list[Figure]:
        now = self.tournament.dealt_at if self.round else self.tournament.standings
        return [Figure(_("ROUND"), _("{number} of {all}").format(number=now.number, all=ROUNDS))]

    @property
    def bet_prompt(self) -> tuple[str, str]:
        now = self.tournament.standings
        return _("Last round") if now.rounds_left == 1 else "", words.gap(now)

    @property
    def news(self) -> str:
        return words.news(self.tournament.standings)

    @property
    def about(self) -> str:
        return f"{words.aim()} {words.terms()}"

    @property
    def way_out(self) -> tuple[str, str]:
        return _("Leave for now"), ""
