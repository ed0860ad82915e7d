"""One player at one table: takes a move, saves it, and returns the events."""

import dataclasses
import random
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from bjgame.game import Figure, Game
from bjgame.language import _
from bjgame.play import bankrolls, company, left_tables
from bjgame.play.best_hand import BestHand, best_after
from bjgame.play.plans import note_plan
from bjgame.play.rooms import is_too_dear
from bjgame.rules import Action, Card, IllegalAction, Round, Rules, Shoe
from bjgame.rules.bets import MOST_SPOTS, Bets, check_bets, fault_in, nearest_bet
from bjgame.rules.cards import names
from bjgame.rules.events import Event, Shuffled
from bjgame.rules.record import (
    CountAnswers,
    Decision,
    Notes,
    PlayedRound,
    Record,
    ShoesLeft,
    decide,
)
from bjgame.rules.seats import player_and_company
from bjgame.rules.shoe_entry import LastRound, must_wait, why_wait
from bjgame.rules.side_bets import offered
from bjgame.rules.wagers import WagerKind
from bjgame.storage import history, stored
from bjgame.storage.left_table import LeftTable, Score
from bjgame.storage.practice import Practice
from bjgame.storage.save import Save
from bjgame.storage.tables import Table
from bjgame.text import table_terms
from bjgame.text.figures import amount, signed

_FIRST_BETS = Bets((10,))


class Sitting(Game):
    """The bankroll, and the seat that the player is in. Every change is saved before it returns.

    `Sitting.open` is the way in. `bankroll` moves only when a round ends; `available` leaves out
    the chips that lie on any table. A finished `round` stays on the table until `prepare` clears
    it. The `others` play at once, as `others_play` says, so a round waits only for the player.

    In `practice` the player has another seat at the table, and bets from its chips instead.
    """

    def __init__(self, save: Save, *, table: Table, rng: random.Random | None) -> None:
        self.save = save
        self.bankroll = save.get(stored.BANKROLL)
        self.rounds_played = save.get(stored.ROUNDS_PLAYED)
        self.net = Decimal(0)
        self.others_play: company.Play = company.by_the_chart
        self._rng = rng
        self.best_hand: BestHand | None = None  # since sitting down at this table
        self._parting_hand: BestHand | None = None
        self._take_empty_seat(table)

    @classmethod
    def open(
        cls,
        save: Save,
        table: Table,
        rng: random.Random | None = None,
        stack: Sequence[Card] = (),
        others: int | None = None,
    ) -> "Sitting":
        """Sit down at a table. `stack` is cards to put on top of the shoe for the first deal.

        `others` is how many other players to have there, if not as many as last time.
        """
        sitting = cls(save, table=table, rng=rng)
        sitting.sit(table)
        if others is not None:
            sitting.set_others(others)
        sitting._stack = list(stack)
        if stack and not sitting.in_round:
            sitting.round = sitting._record = None
        return sitting

    def sit(self, table: Table) -> None:
        """Move to a table. A round left there goes on, under the rules that it was dealt by.

        A practice lasts until the player leaves it, or moves to another table.
        """
        if self.save.get(stored.IS_PRACTISING) and self.save.get(stored.LAST_TABLE) == table.key:
            self.resume_practice(table)
        else:
            self._move_to(table, None)

    def begin_practice(self, table: Table, bankroll: int, others: int) -> None:
        """Sit at a fresh shoe in this company, with a practice bankroll in place of any before."""
        if left_tables.has_practice_hand(self.save, table):
            raise IllegalAction("a practice hand is waiting")
        self._move_to(table, None)  # so that the player has a seat of their own to go back to
        self._take_empty_seat(table, Practice(bankroll, Decimal(bankroll)))
        self.set_others(others)

    def resume_practice(self, table: Table) -> None:
        """Go back to a table's practice; to the player's own seat there, if it has none."""
        practice = self.save.get(stored.PRACTICES[table.key])
        self._move_to(table, practice if table.rules.plays_for_chips else None)

    def leave_practice(self) -> None:
        """Go back to the player's own seat and bankroll. The practice waits as it is."""
        self._move_to(self.table, None)

    def _move_to(self, table: Table, practice: Practice | None) -> None:
        if table.key != self.table.key:
            self._parting_hand, self.best_hand = self.best_hand, None
        self._take_empty_seat(table, practice)
        self._elsewhere = left_tables.staked_elsewhere(self.save, table)
        if seat := self.save.get(self._seat_key):
            self._take_up(seat)
        if not self.in_round:
            self._adopt_rules()
        self._commit()

    @property
    def _seat_key(self) -> stored.Key[LeftTable | None]:
        return (stored.PRACTICE_SEATS if self.practice else stored.SEATS)[self.table.key]

    def take_parting_hand(self) -> BestHand | None:
        """The best hand at the table that has just been left, which is given only once."""
        hand, self._parting_hand = self._parting_hand, None
        return hand

    def _take_empty_seat(self, table: Table, practice: Practice | None = None) -> None:
        self.practice = practice
        self.table, self.rules, self.shoe = table, table.rules, Shoe(table.rules, self._rng)
        self.round: Round | None = None
        self.score = Score()
        self._record: Record | None = None
        self.others = 0
        self._last_bets = _FIRST_BETS
        self._stack: list[Card] = []
        self._elsewhere = Decimal(0)
        self._count_answers: CountAnswers = ()
        self.last_round = LastRound.NONE
        self._shoes_left: ShoesLeft = ()
        # How many spots the player has asked for, until the next deal takes that up.
        self.spots_wanted: int | None = None

    def _take_up(self, seat: LeftTable) -> None:
        self.rules, self.shoe = seat.rules, Shoe.restored(seat.rules, seat.shoe, self._rng)
        self.others, self.score, self._record = seat.others, seat.score, seat.record
        self._last_bets = Bets((seat.last_bet, *seat.further_bets), seat.side_bets)
        self._count_answers = seat.count_answers
        self.last_round, self._shoes_left = seat.last_round, seat.shoes_left
        if seat.record:
            self.round = seat.record.replay()
            self.round.shoe = self.shoe
            self.round.set_funds(self._funds)

    def set_others(self, others: int) -> None:
        """Choose how many other players sit at this table, from the next deal on."""
        if not 0 <= others <= company.MOST_OTHERS:
            raise IllegalAction(f"there is room for 0 to {company.MOST_OTHERS} other players")
        self.others = others
        self._commit()

    def waiting(self) -> list[left_tables.Waiting]:
        """Every table at which a round is unfinished."""
        return left_tables.waiting(self.save)

    def waiting_for_chips(self) -> list[left_tables.Waiting]:
        """Those of them that are played from the bankroll."""
        return [each for each in self.waiting() if each.table.rules.plays_for_chips]

    @property
    def title(self) -> tuple[str, str]:
        return self.rules.title, table_terms.pack(self.rules)

    @property
    def purse(self) -> str:
        if self.practice:
            return _("PRACTICE CHIPS")
        return _("BANKROLL") if self.rules.plays_for_chips else ""

    @property
    def figures(self) -> list[Figure]:
        if self.practice:
            net = self.practice.chips - self.practice.start
            return [Figure(_("THIS PRACTICE"), signed(net), float(net))]
        if self.rules.plays_for_chips:
            return [Figure(_("THIS SITTING"), signed(self.net), float(self.net))]
        score = self.score
        rounds = " · ".join(map(amount, (score.won, score.lost, score.pushed)))
        return [Figure(_("SCORE"), signed(score.points)), Figure(_("WON · LOST · PUSHED"), rounds)]

    @property
    def counted_shoe(self) -> Shoe:
        return self.shoe

    @property
    def takes_bets(self) -> bool:
        return super().takes_bets and not self.needs_rebuy

    @property
    def side_bets(self) -> Sequence[WagerKind]:
        return offered(self.rules)

    @property
    def may_sit_out(self) -> bool:
        return self.others > 0

    @property
    def must_wait(self) -> bool:
        """Whether the player may not bet until the shuffle."""
        return must_wait(self.rules, self.last_round)

    @property
    def may_leave_shoe(self) -> bool:
        """Whether a shoe is under way and will last, with no round waiting."""
        is_under_way = self.rules.has_count and any(self.shoe.seen)
        return is_under_way and not (self.in_round or self.shoe.is_past_cut_card)

    @property
    def _funds(self) -> Decimal:
        return self.practice.chips if self.practice else self.bankroll - self._elsewhere

    @property
    def _staked(self) -> Decimal:
        if self.round and self.in_round and self.rules.plays_for_chips:
            return min(self.round.staked, self._funds)  # any more was won in this round
        return Decimal(0)

    @property
    def available(self) -> Decimal:
        """The chips in the player's hand, with what this round has paid back so far."""
        if self.round and self.in_round and self.rules.plays_for_chips:
            return self._funds - self.round.outlay_of(None)
        return self._funds

    @property
    def own_chips(self) -> Decimal:
        """Those in hand of the player's own bankroll, in practice too."""
        if not self.practice:
            return self.available
        return self.bankroll - sum(each.chips for each in self.waiting())

    @property
    def highest_bet(self) -> int:
        """The most that the table and the bankroll allow."""
        return nearest_bet(self.rules, self.rules.max_bet, self.available)

    @property
    def placed_bets(self) -> Bets:
        """What the player put down for the round on the table: nothing, if it is sat out."""
        if not (record := self._record):
            return Bets(())
        return Bets(record.own_bets, record.side_bets)

    @property
    def played(self) -> PlayedRound:
        """The round on the table as far as it has gone, under the number that it ends with."""
        assert self.round and self._record
        number = self.rounds_played + self.in_round
        net = Decimal(0) if self.in_round else self.round.net
        return PlayedRound(number, self.table.key, net, self._record, history.now())

    @property
    def usual_bets(self) -> Bets:
        """The last bets here, cut down to what can be placed now. They are never a sitting out."""
        usual = _cut_down(self._last_bets, self.rules, self.available)
        spots = (*usual.spots, *usual.spots[:1] * MOST_SPOTS)[
            : self.spots_wanted or len(usual.spots)
        ]
        return Bets(spots, usual.side)

    @property
    def same_bets(self) -> Bets | None:
        """Those of the finished round, unless the table or the spots have changed since."""
        placed = self.placed_bets
        # Edited rules begin with the next round, and may have other limits.
        is_same_game = self.table.rules == self.rules and not self.spots_wanted
        can_repeat = self.usual_bets == placed if placed.spots else self.may_sit_out
        return placed if is_same_game and can_repeat else None

    @property
    def must_move_down(self) -> bool:
        """Whether the player is below a higher room's minimum, but can bet on the main floor."""
        return not self.in_round and is_too_dear(self.table.key, self.available)

    @property
    def needs_rebuy(self) -> bool:
        """Whether the player is below the table's minimum."""
        rules = self.rules
        return rules.plays_for_chips and not self.in_round and self.available < rules.min_bet

    @property
    def fresh_bankroll(self) -> int:
        """What a rebuy brings the player's chips to: at least enough for one bet."""
        return max(bankrolls.chosen(self.save), self.rules.min_bet)

    def rebuy(self) -> None:
        """Take a fresh bankroll, record the chips that it added, and bet the minimum again."""
        if self.practice:
            raise IllegalAction("a practice is started again, and has no rebuy")
        if self.must_move_down:
            raise IllegalAction("there are chips enough for the main floor")
        if not self.needs_rebuy:
            raise IllegalAction("there are chips enough for this table")
        chips = self.fresh_bankroll - self.available
        self.bankroll += chips
        self.save.add(history.Rebuy(self.rounds_played, history.now(), chips))
        self._bet_the_least_again()

    def start_over(self, bankroll: int) -> None:
        """Put a chosen bankroll in place of the present one, unless some of that is on a hand."""
        if waiting := self.waiting_for_chips():
            raise IllegalAction(f"a hand is waiting at {waiting[0].table.rules.title}")
        if self.practice:
            self.leave_practice()
        bankrolls.begin(self.save, bankroll)
        self.bankroll, self.net = Decimal(bankroll), Decimal(0)
        if self.rules.plays_for_chips:
            self.round = self._record = None
        self._bet_the_least_again()

    def _bet_the_least_again(self) -> None:
        # The bet that emptied the bankroll may have been made at another table.
        left_tables.lower_bets(self.save)
        self._last_bets = Bets((self.rules.min_bet,))
        self._commit()

    def prepare(self) -> list[Event]:
        """Clear the table for the next round, and shuffle if it is time."""
        if self.in_round:
            raise IllegalAction("this round is not over")
        self._adopt_rules()
        self.round = self._record = None
        shuffled = self.shoe.prepare()
        if self._stack:
            if not self.shoe.can_stack(self._stack) and not shuffled:
                self.shoe.shuffle()
                shuffled = True
            self.shoe.stack(self._stack)
            self._stack = []
        if shuffled:
            self.last_round = LastRound.NONE
        self._commit()
        return [Shuffled()] if shuffled else []

    def leave_shoe(self) -> list[Event]:
        """Clear the table, and go to a fresh shoe."""
        if not self.may_leave_shoe:
            raise IllegalAction("there is no shoe to leave just now")
        if not self.must_wait:  # or it is no choice of the player's
            self._shoes_left = ((self.shoe.seen, self.last_round),)
        self.round = self._record = None
        self.last_round = LastRound.NONE
        self.shoe.shuffle()
        self._commit()
        return [Shuffled()]

    def deal(self, bets: Bets | int = 1, seconds: float | None = None) -> list[Event]:
        """Bet and deal, on a table that `prepare` has cleared. Bets on no spot sit the round out.

        The events run to the player's first decision, or to the end.
        """
        if self.round:
            raise IllegalAction("the table has not been cleared")
        bets = bets if isinstance(bets, Bets) else Bets((bets,))
        if not (bets.spots or self.others):
            raise IllegalAction("there is nobody to watch: a round is sat out only in company")
        if bets.spots and self.must_wait:
            raise IllegalAction(why_wait())
        check_bets(self.rules, bets, self._funds)
        side = {WagerKind(kind): chips for kind, chips in bets.side.items() if chips and bets.spots}
        spots = company.everyones_bets(self.rules, bets, self.others)
        notes = Notes(
            self.shoe.seen if self.rules.has_count else (),
            note_plan(self.save, self.table),
            count_answers=self._count_answers,
            is_practice=bool(self.practice),
        )
        if notes.plan and notes.seen:
            notes = dataclasses.replace(
                notes, last_round=self.last_round, shoes_left=self._shoes_left
            )
        self._count_answers = self._shoes_left = ()
        self.last_round = LastRound.PLAYED if bets.spots else LastRound.WATCHED
        self.round = Round(
            self.rules, self.shoe, seats=player_and_company(spots, self._funds, side)
        )
        self._record = dataclasses.replace(Record.begun(self.round, self._funds), notes=notes)
        if own := [int(spot.bet) for spot in self.round.spots_of()]:
            self._last_bets, self.spots_wanted = Bets(tuple(own), side), None
        self._moved(company.take_turns(self.round, self.others_play, self._funds))
        return list(self.round.events)

    def apply(self, action: Action, seconds: float | None = None) -> list[Event]:
        """Take an action, or raise `IllegalAction` and change nothing.

        The events run to the player's next decision, or to the end. `seconds` is how long the
        player took over it.
        """
        if not self.round:
            raise IllegalAction("no round has been dealt")
        known = len(self.round.events)
        decision = decide(self.round, action, self._funds)
        if self._record and seconds is not None:
            self._record = self._record.with_seconds(round(seconds, 1))
        self._moved([decision, *company.take_turns(self.round, self.others_play, self._funds)])
        return self.round.events[known:]

    def note_first_try(self, action: Action) -> None:
        """Write down an action that the coach caught, before the player thinks again."""
        if self._record and self.in_round:
            self._record = self._record.with_first_try(action)
            self._commit()

    def note_help(self) -> None:
        if self._record and self.in_round and self._record != self._record.with_help():
            self._record = self._record.with_help()
            self._commit()

    def note_count(self, running: Fraction) -> None:
        """Write down, with the next round, the running count that the player gives now."""
        self._count_answers += ((running, self.shoe.seen),)
        self._commit()

    def _adopt_rules(self) -> None:
        if self.rules != self.table.rules:
            self.rules, self.shoe = self.table.rules, Shoe(self.table.rules, self._rng)
            self.round = self._record = None
            self._count_answers = self._shoes_left = ()
            self.last_round = LastRound.NONE

    def _moved(self, decisions: list[Decision]) -> None:
        round_, record = self.round, self._record
        assert round_ and record
        self._record = dataclasses.replace(
            record, cards=names(self.shoe.in_play), decisions=(*record.decisions, *decisions)
        )
        if round_.is_over:
            if self.practice:
                self.practice = Practice(self.practice.start, self.practice.chips + round_.net)
            elif self.rules.plays_for_chips:
                self.bankroll += round_.net
                self.net += round_.net
            elif not record.was_sat_out:
                self.score = self.score.after(round_.net)
            self.best_hand = best_after(round_, self.best_hand)
            self.rounds_played += 1
            self.save.add(history.Entry.of(self.played, round_))
        self._commit()

    def _commit(self) -> None:
        seat = LeftTable(
            self.rules,
            self.shoe.snapshot(),
            self._record,
            staked=self._staked if self.in_round else None,
            last_bet=self._last_bets.spots[0],
            score=self.score,
            further_bets=self._last_bets.spots[1:],
            side_bets=self._last_bets.side,
            others=self.others,
            count_answers=self._count_answers,
            last_round=self.last_round,
            shoes_left=self._shoes_left,
        )
        self.save.put(self._seat_key, seat)
        if self.practice:
            self.save.put(stored.PRACTICES[self.table.key], self.practice)
        if self.save.get(stored.IS_PRACTISING) != bool(self.practice):
            self.save.put(stored.IS_PRACTISING, bool(self.practice))
        self.save.put(stored.LAST_TABLE, self.table.key)
        self.save.put(stored.BANKROLL, self.bankroll)
        self.save.put(stored.ROUNDS_PLAYED, self.rounds_played)
        self.save.commit()


def _cut_down(last: Bets, rules: Rules, chips: Decimal) -> Bets:
    """The last bets; or else without their side bets, then on fewer spots, then the minimum."""
    if not rules.plays_for_chips:
        return Bets((1,) * len(last.spots))
    spots = tuple(
        bet if rules.min_bet <= bet <= rules.max_bet else rules.min_bet for bet in last.spots
    )
    side = {kind: bet for kind, bet in last.side.items() if kind in offered(rules)}
    for bets in (Bets(spots, side), *(Bets(spots[:kept]) for kept in range(len(spots), 0, -1))):
        if not fault_in(rules, bets, chips):
            return bets
    return Bets((rules.min_bet,))
