"""People at a contest. It is in the player's save, and touches no bankroll, history or figure."""

import random
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import partial

from bjgame.contest import words
from bjgame.contest.game import Contest
from bjgame.contest.terms import Kind, Scoresheet, Terms
from bjgame.contest.view import View, view_of
from bjgame.game import Chances, Figure, Game, Standing
from bjgame.language import _, ngettext
from bjgame.play import tour
from bjgame.rules import Action, Shoe
from bjgame.rules.bets import Bets
from bjgame.rules.events import Event, Shuffled
from bjgame.storage import stored
from bjgame.storage.contests import DayResult, Finish
from bjgame.storage.save import Save
from bjgame.text import figures, results

_FIRST_BET = 5  # table minimums


def todays(day: date) -> Scoresheet:
    """The tournament that everybody is dealt on a date, whose figures are its seed."""
    return Scoresheet(int(day.isoformat().replace("-", "")), day.isoformat())


def fresh(rng: random.Random, terms: Terms | None = None, stop: str = "") -> Scoresheet:
    """A contest with shuffles of its own: a tournament, unless it has other terms."""
    return Scoresheet(rng.getrandbits(48), own_terms=terms, stop=stop)


def waiting(save: Save, kind: Kind) -> Contest | None:
    """The contest of a kind that has begun, and is not over."""
    sheet = save.get(stored.CONTESTS[kind])
    contest = Contest(sheet) if sheet and sheet.rounds else None
    return contest if contest and not contest.is_over else None


def _chances(view: View) -> Chances:
    from bjgame.contest.chances import chances  # on a worker, since it brings NumPy

    return chances(view)


def _get_ready(terms: Terms) -> None:
    from bjgame.contest.chances import get_ready

    get_ready(terms)


class Entry(Game):
    """Every move is saved before it returns, and the last one together with the result."""

    def __init__(self, save: Save, sheet: Scoresheet) -> None:
        self._save, self.contest, self._terms = save, Contest(sheet), sheet.terms
        self.rules, self.round = sheet.terms.rules, self.contest.round
        self._stop = tour.stop_called(sheet.stop) if sheet.stop else None
        self._has_several = len(self._terms.people) > 1

    def prepare(self) -> list[Event]:
        self.round, shoe = None, self.contest.shoe
        return [Shuffled()] if shoe is not None and shoe.prepare() else []

    @property
    def is_last_to_bet(self) -> bool:
        return not self.takes_bets or len(self.contest.to_bet) == 1

    def place(self, bets: Bets) -> None:
        self.contest.deal(bets.total)

    def deal(self, bets: Bets, seconds: float | None = None) -> list[Event]:
        for _person in self.contest.to_bet:  # more than one only for points, where all bet 1
            self.contest.deal(bets.total)
        self.round = self.contest.round
        return self._kept(0)

    def apply(self, action: Action, seconds: float | None = None) -> list[Event]:
        known = len(self.round.events) if self.round else 0
        self.contest.apply(action)
        return self._kept(known)

    def _kept(self, known: int) -> list[Event]:
        sheet = self.contest.sheet
        self._save.put(stored.CONTESTS[sheet.kind], sheet)
        if self.contest.is_over and sheet.kind is Kind.TOURNAMENT:
            self._record_tournament(self.contest.standings.place(self._terms.player))
        elif self.contest.is_over:
            self._record_finishes()
        self._save.commit()
        return self.round.events[known:] if self.round else []

    def _record_tournament(self, place: int | None) -> None:
        record, day = self._save.get(stored.TOURNAMENT_RECORD), self.contest.sheet.day
        is_won = place == 1 and self.contest.standings.is_in(self._terms.player)
        record = replace(record, played=record.played + 1, won=record.won + is_won)
        if day and not record.on(day):
            result = DayResult(day, place, self.contest.standings.chips[self._terms.player])
            record = replace(record, days=(*record.days, result))
        self._save.put(stored.TOURNAMENT_RECORD, record)

    def _record_finishes(self) -> None:
        """The player's own; and the other saved players', as owed to them."""
        sheet, final, save = self.contest.sheet, self.contest.standings, self._save
        for seat in self._terms.people:
            place, among, day = final.place(seat), len(final.seats), date.today().isoformat()
            if not (sheet.stop or final.is_in(seat)):  # empty stacks share the last place
                place = among
            finish = Finish(sheet.seed, sheet.stop, day, place, among, final.chips[seat])
            if seat == self._terms.player:
                save.put(stored.FINISHES, [*save.get(stored.FINISHES), finish])
            elif folder := self._terms.seats[seat].folder:
                save.put(stored.OWED, [*save.get(stored.OWED), (folder, finish)])

    def enter(self) -> None:
        sheet = self.contest.sheet
        self._save.put(stored.CONTESTS[sheet.kind], sheet)
        self._save.put(stored.LEFT_FOR_CONTEST, self._save.get(stored.LAST_TABLE))
        self._save.put(stored.LAST_CONTEST, sheet.kind)
        self._save.commit()

    def leave(self) -> str:
        self._save.put(stored.LEFT_FOR_CONTEST, None)
        if self.is_over and not self.contest.is_over:
            self.contest.play_out()
            self._kept(0)
        self._save.commit()
        return "" if self.is_over else _("The contest will wait for you in the lobby.")

    def abandon(self) -> None:
        """Throw an unfinished one away. A tournament counts as played, and as the day's try."""
        if self.contest.sheet.kind is Kind.TOURNAMENT:
            self._record_tournament(None)
        self._save.put(stored.CONTESTS[self.contest.sheet.kind], None)
        self._save.commit()

    @property
    def _person(self) -> int:
        """Whose turn it is; at the end, the player."""
        turn = self.contest.turn
        return self._terms.player if turn is None else turn

    @property
    def is_over(self) -> bool:
        return self.contest.turn is None

    @property
    def is_won(self) -> bool:
        """Whether it has ended with a person in first place."""
        final = self.contest.standings
        return final.is_final and any(final.place(seat) == 1 for seat in self._terms.people)

    @property
    def available(self) -> Decimal:
        chips = self.contest.standings.chips[self._person]
        if self.round and self.in_round:
            return chips - self.round.outlay_of(self.round.spot.seat)
        return chips

    @property
    def usual_bets(self) -> Bets:
        now, seat = self.contest.standings, self._person
        return Bets((now.allowed(seat, now.last_bets[seat] or _FIRST_BET * self.rules.min_bet),))

    @property
    def same_bets(self) -> Bets | None:
        """A bet that may settle something is always thought about, and friends each make theirs."""
        now, seat, every = self.contest.standings, self._person, self._terms.knock_out_every
        is_deciding = now.rounds_left == 1 or (every and not now.number % every)
        bet = now.last_bets[seat]
        return None if is_deciding or self._has_several or bet > now.chips[seat] else Bets((bet,))

    @property
    def standings(self) -> list[Standing]:
        game, terms = self.contest, self._terms
        now = game.dealt_at if self.in_round else game.standings
        now = game.before_the_bet() if game.wants_bet else now
        first = None if self.is_over else now.order[0]
        own_face = self._save.get(stored.SETTINGS).portrait
        return [
            Standing(
                now.place(seat),
                words.name_of(terms, seat),
                now.chips[seat],
                now.bets[seat],
                terms.places[seat],
                is_person=terms.seats[seat].is_person,
                bets_first=seat == first and len(now.seats) > 1 and self.rules.plays_for_chips,
                is_in=now.is_in(seat),
                face=terms.seats[seat].face or own_face,
                is_up=seat == game.turn,
                is_secret=now.is_secret and game.wants_bet and seat != game.turn,
            )
            for seat in now.ranking
        ]

    @property
    def verdict(self) -> results.Verdict | None:
        """Among friends: who has won the most, and then all of their results."""
        if not (self._has_several and (round_ := self.round)):
            return None
        nets = {seat: round_.net_of(seat) for seat in round_.seats if seat.is_person}
        if len(nets) == 1:
            return results.verdict(round_, *nets)
        each = " · ".join(f"{seat.name} {figures.signed(net)}" for seat, net in nets.items())
        most = max(nets.values())
        best = [seat for seat, net in nets.items() if net == most]
        if most <= 0:
            return results.Verdict(_("None of you wins"), each)
        if len(best) == 1:
            return results.Verdict(results.verdict(round_, *best).headline, each)
        shared = ngettext(
            "{number} of you wins {amount}", "{number} of you win {amount} each", len(best)
        )
        amount = results.in_stakes(self.rules, most)
        return results.Verdict(shared.format(number=len(best), amount=amount), each)

    @property
    def counted_shoe(self) -> Shoe | None:
        return self.contest.shoe

    @property
    def title(self) -> tuple[str, str]:
        sheet, aim = self.contest.sheet, words.aim(self._terms)
        if sheet.kind is Kind.TOURNAMENT:
            return _("Tournament"), f"{words.day_of(sheet)} · {aim}"
        if self._stop:
            return str(self._stop.name), aim
        return _("Play together"), self.rules.title

    @property
    def purse(self) -> str:
        return "" if self._has_several else _("YOUR CHIPS")

    @property
    def figures(self) -> list[Figure]:
        now = self.contest.dealt_at if self.round else self.contest.standings
        progress = _("{number} of {all}").format(number=now.number, all=self._terms.rounds)
        shown = [Figure(_("ROUND"), progress)]
        if not self._has_several:
            return shown
        if self.round and not self.in_round:
            return [Figure(_("IN THE LEAD"), self.standings[0].name), *shown]
        caption = _("TO BET") if self.takes_bets else _("TO PLAY")
        return [Figure(caption, words.name_of(self._terms, self._person)), *shown]

    @property
    def bet_prompt(self) -> tuple[str, str]:
        now, heading = self.contest.standings, ""
        if name := self._terms.seats[self._person].name:
            last = now.rounds_left == 1
            heading = _("{name}, your last bet") if last else _("{name}, place your bet")
            heading = heading.format(name=name)
        elif now.rounds_left == 1:
            heading = _("Last round, in secret") if now.is_secret else _("Last round")
        return heading, words.gap(now, self._person)

    @property
    def chances(self) -> Callable[[], Chances] | None:
        view = view_of(self.contest)
        return partial(_chances, view) if view else None

    @property
    def groundwork(self) -> Callable[[], object]:
        return partial(_get_ready, self._terms)

    @property
    def news(self) -> str:
        return words.news(self.contest.standings, self.contest.dealt_at)

    @property
    def about(self) -> str:
        terms = f"{words.aim(self._terms)} {words.small_print(self._terms)}"
        return f"{self._stop.about} {terms}" if self._stop else terms

    @property
    def way_out(self) -> tuple[str, str]:
        return _("Leave for now"), ""
