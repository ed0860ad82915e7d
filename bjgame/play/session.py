"""One player at one table: takes a move, saves it, and returns the events."""

import dataclasses
import random
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from bjgame.rules import Action, Card, IllegalAction, Round, Rules, Shoe
from bjgame.rules.cards import names
from bjgame.rules.events import Event, Shuffled
from bjgame.rules.record import Decision, PlayedRound, Record
from bjgame.storage import history
from bjgame.storage.save import Save
from bjgame.storage.tables import Table

FRESH_BANKROLL = 1000


@dataclass(frozen=True, slots=True)
class Score:
    """A points table's score, and the rounds that made it."""

    points: Decimal = Decimal(0)
    won: int = 0
    lost: int = 0
    pushed: int = 0

    def after(self, net: Decimal) -> "Score":
        """The score after one more round."""
        won, lost, pushed = self.won + (net > 0), self.lost + (net < 0), self.pushed + (net == 0)
        return Score(self.points + net, won, lost, pushed)


@dataclass(frozen=True, slots=True)
class Waiting:
    """A table at which a round is unfinished, and the chips that are staked on it."""

    table: Table
    chips: Decimal


class Session:
    """The bankroll, and the seat that the player is in. Every change is saved before it returns.

    `stack` is cards to put on top of the shoe for the first deal. `bankroll` moves only when a
    round ends; `available` leaves out the chips that lie on any table. A finished `round` stays
    on the table until `prepare` clears it.
    """

    round: Round | None
    _record: Record | None

    def __init__(
        self,
        save: Save,
        table: Table,
        rng: random.Random | None = None,
        stack: Sequence[Card] = (),
    ) -> None:
        self.save = save
        self.bankroll = Decimal(save.get("bankroll", FRESH_BANKROLL))
        self.rounds_played: int = save.get("rounds", 0)
        self.sitting_net = Decimal(0)
        self._rng = rng
        self.sit(table)
        self._stack = list(stack)
        if stack and not self.in_round:
            self.round = self._record = None

    @staticmethod
    def last_table(save: Save) -> Table | None:
        """The table where the player left off, under the rules that it had then."""
        key = save.get("table")
        return Table(key, Rules(**save.get(f"seat:{key}")["rules"])) if key else None

    def sit(self, table: Table) -> None:
        """Move to a table. A round left there goes on, under the rules that it was dealt by."""
        self.table = table
        self._stack = []
        self._elsewhere = sum(
            (each.chips for each in self.waiting() if each.table.key != table.key), Decimal(0)
        )
        self.round = self._record = None
        if seat := self.save.get(f"seat:{table.key}"):
            self.rules = Rules(**seat["rules"])
            self.shoe = Shoe.restored(self.rules, seat["shoe"], self._rng)
            self._last_bet: int = seat["bet"]
            self.score = Score(Decimal(seat["score"][0]), *seat["score"][1:])
            if seat["round"]:
                self._record = Record.from_data(self.rules, seat["round"])
                self.round = self._record.replay()
                self.round.shoe = self.shoe
                self.round.set_funds(self._funds)
        else:
            self.rules, self.shoe = table.rules, Shoe(table.rules, self._rng)
            self._last_bet, self.score = 10, Score()
        if not self.in_round:
            self._adopt_rules()
        self._commit()

    def waiting(self) -> list[Waiting]:
        """Every table at which a round is unfinished."""
        return [
            Waiting(Table(key, Rules(**seat["rules"])), Decimal(seat["staked"]))
            for key, seat in self.save.under("seat:").items()
            if seat["staked"] is not None
        ]

    @property
    def in_round(self) -> bool:
        """Whether a round is waiting for a decision."""
        return self.round is not None and not self.round.is_over

    @property
    def _funds(self) -> Decimal:
        return self.bankroll - self._elsewhere

    @property
    def _staked(self) -> Decimal:
        if self.round and self.in_round and self.rules.plays_for_chips:
            return self.round.staked
        return Decimal(0)

    @property
    def available(self) -> Decimal:
        """The chips in the player's hand."""
        return self._funds - self._staked

    @property
    def highest_bet(self) -> int:
        """The most that the table and the bankroll allow."""
        return min(self.rules.max_bet, int(self.available))

    @property
    def usual_bet(self) -> int:
        """The last bet here; the table's minimum if that cannot be bet now."""
        least = self.rules.min_bet
        return self._last_bet if least <= self._last_bet <= self.highest_bet else least

    @property
    def needs_rebuy(self) -> bool:
        """Whether the player is below the table's minimum."""
        rules = self.rules
        return rules.plays_for_chips and not self.in_round and self.available < rules.min_bet

    @property
    def fresh_bankroll(self) -> int:
        """What a rebuy brings the player's chips to: at least enough for one bet."""
        return max(FRESH_BANKROLL, self.rules.min_bet)

    def rebuy(self) -> None:
        """Take a fresh bankroll, and record the chips that it added."""
        if not self.needs_rebuy:
            raise IllegalAction("there are chips enough for this table")
        chips = self.fresh_bankroll - self.available
        self.bankroll += chips
        self.save.add(history.Rebuy(self.rounds_played, history.now(), chips))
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
        self._commit()
        return [Shuffled()] if shuffled else []

    def deal(self, bet: int = 1) -> list[Event]:
        """Bet and deal, on a table that `prepare` has cleared."""
        if self.round:
            raise IllegalAction("the table has not been cleared")
        self.round = Round(self.rules, self.shoe, bet, self._funds)
        self._last_bet = int(self.round.bet)
        self._record = Record(self.rules, self._last_bet, self._funds, "")
        self._moved()
        return list(self.round.events)

    def apply(self, action: Action) -> list[Event]:
        """Take an action, or raise `IllegalAction` and change nothing."""
        if not (self.round and self._record):
            raise IllegalAction("no round has been dealt")
        decision = Decision(action, self.shoe.seen, self._funds)
        new_events = self.round.apply(action)
        self._moved(decision)
        return new_events

    def _adopt_rules(self) -> None:
        if self.rules != self.table.rules:
            self.rules, self.shoe = self.table.rules, Shoe(self.table.rules, self._rng)
            self.round = self._record = None

    def _moved(self, *decisions: Decision) -> None:
        round_, record = self.round, self._record
        assert round_ and record
        self._record = dataclasses.replace(
            record, cards=names(self.shoe.in_play), decisions=record.decisions + decisions
        )
        if round_.is_over:
            if self.rules.plays_for_chips:
                self.bankroll += round_.net
                self.sitting_net += round_.net
            else:
                self.score = self.score.after(round_.net)
            self.rounds_played += 1
            played = PlayedRound(self.rounds_played, self.table.key, round_.net, self._record)
            self.save.add(history.Entry.of(played, round_))
        self._commit()

    def _commit(self) -> None:
        score = self.score
        seat = {
            "rules": dataclasses.asdict(self.rules),
            "shoe": self.shoe.snapshot(),
            "round": self._record and self._record.as_data(),
            "staked": str(self._staked) if self.in_round else None,
            "bet": self._last_bet,
            "score": [str(score.points), score.won, score.lost, score.pushed],
        }
        self.save.put(f"seat:{self.table.key}", seat)
        self.save.put("table", self.table.key)
        self.save.put("bankroll", str(self.bankroll))
        self.save.put("rounds", self.rounds_played)
        self.save.commit()
