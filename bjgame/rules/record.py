"""A round written down, so that it can be taken up again or reviewed."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

from bjgame.rules.actions import Action
from bjgame.rules.events import WagerSettled
from bjgame.rules.position import Position
from bjgame.rules.round import Round
from bjgame.rules.ruleset import Rules
from bjgame.rules.seats import Seat, player_and_company
from bjgame.rules.shoe import Shoe
from bjgame.rules.shoe_entry import LastRound
from bjgame.rules.wagers import WagerKind

CountAnswers = tuple[tuple[Fraction, tuple[int, ...]], ...]
ShoesLeft = tuple[tuple[tuple[int, ...], LastRound], ...]


@dataclass(frozen=True, slots=True)
class Decision:
    """An action on a spot, with the cards that had been seen and the player's funds then."""

    action: Action
    seen: tuple[int, ...]
    funds: Decimal
    spot: int = 0
    suits_seen: tuple[int, ...] = ()


def decide(round_: Round, action: Action, funds: Decimal) -> Decision:
    """Take an action for the spot whose turn it is, and write it down."""
    decision = Decision(action, round_.shoe.seen, funds, round_.spot.number, round_.suits_seen)
    round_.apply(action)
    return decision


@dataclass(frozen=True, slots=True)
class SpotResult:
    """What one of the player's spots won: on its hands and insurance, and on each side bet."""

    number: int
    bet: int
    net: Decimal
    side_nets: Mapping[WagerKind, Decimal]


@dataclass(frozen=True, slots=True)
class Notes:
    """What the coach needs to know of a round, and a replay does not.

    `seen` is the cards seen before the deal, where they can be counted, and `plan` names the plan
    that the player had. `first_tries` are actions that were rethought, and `seconds` the time
    taken, both by the decision's number. `count_answers` are the running counts that the player
    gave before the deal, each with the cards seen then. `helped` has the numbers of the decisions
    at which a hint or the coach's advice was shown. A round that `is_practice` was played from a
    practice bankroll. With a plan, `last_round` is the player's part in the round before, and
    `shoes_left` has that and the cards seen for any shoe that they left to come to this one.
    """

    seen: tuple[int, ...] = ()
    plan: str = ""
    first_tries: Mapping[int, Action] = field(default_factory=dict)
    seconds: Mapping[int, float] = field(default_factory=dict)
    count_answers: CountAnswers = ()
    helped: tuple[int, ...] = ()
    is_practice: bool = False
    last_round: LastRound = LastRound.NONE
    shoes_left: ShoesLeft = ()


@dataclass(frozen=True, slots=True)
class Record:
    """The rules, bets, cards (in dealing order, hole card included) and decisions of a round.

    `bet` is the sum of the player's first bets, and `side_bets` were on each of the player's spots.
    `spots` is left empty for a lone player on one spot; `all_spots` serves for any round. Of
    several people, each has a record of their own, in which the rest are other players.
    `decisions` are everybody's, and are numbered from 0.
    """

    rules: Rules
    bet: int
    funds: Decimal
    cards: str
    decisions: tuple[Decision, ...] = ()
    spots: tuple[tuple[bool, int], ...] = ()
    side_bets: Mapping[WagerKind, int] = field(default_factory=dict)
    notes: Notes = field(default_factory=Notes)

    @classmethod
    def begun(cls, round_: Round, funds: Decimal, seat: Seat | None = None) -> "Record":
        """A round's bets, with no cards or decisions yet. Of several people, say whose it is."""
        own = round_.spots_of(seat)
        spots = tuple((spot in own, int(spot.bet)) for spot in round_.spots)
        bet = sum(int(spot.bet) for spot in own)
        side_bets = dict(own[0].seat.bets.side) if own else {}
        is_alone = spots == ((True, bet),)
        return cls(round_.rules, bet, funds, "", (), () if is_alone else spots, side_bets)

    @property
    def all_spots(self) -> tuple[tuple[bool, int], ...]:
        """Whether each spot is the player's, and its first bet, in dealing order."""
        return self.spots or ((True, self.bet),)

    @property
    def own_spots(self) -> list[int]:
        """The places of the player's spots in dealing order."""
        return [number for number, (is_own, _) in enumerate(self.all_spots) if is_own]

    @property
    def own_bets(self) -> tuple[int, ...]:
        """The first bet on each of the player's spots."""
        return tuple(bet for is_own, bet in self.all_spots if is_own)

    @property
    def others(self) -> int:
        """How many other players were dealt in."""
        return len(self.all_spots) - len(self.own_bets)

    @property
    def own_decisions(self) -> dict[int, Decision]:
        """The player's decisions, by their numbers."""
        own = self.own_spots
        return {number: each for number, each in enumerate(self.decisions) if each.spot in own}

    @property
    def was_sat_out(self) -> bool:
        """Whether the player only watched."""
        return not self.bet

    @property
    def moves_bankroll(self) -> bool:
        """Whether it was played from the player's own bankroll."""
        return self.rules.plays_for_chips and not self.notes.is_practice

    def with_seconds(self, seconds: float) -> "Record":
        """With a note of how long the next decision took."""
        taken = {**self.notes.seconds, len(self.decisions): seconds}
        return dataclasses.replace(self, notes=dataclasses.replace(self.notes, seconds=taken))

    def with_first_try(self, action: Action) -> "Record":
        """With a note of what was first tried at the next decision, unless there is one."""
        tries = {len(self.decisions): action, **self.notes.first_tries}
        return dataclasses.replace(self, notes=dataclasses.replace(self.notes, first_tries=tries))

    def with_help(self) -> "Record":
        """With a note that the player has been shown the right play before trying any."""
        if len(self.decisions) in self.notes.first_tries:
            return self
        helped = tuple(sorted({*self.notes.helped, len(self.decisions)}))
        return dataclasses.replace(self, notes=dataclasses.replace(self.notes, helped=helped))

    def bet_at(self, number: int) -> int:
        """The first bet of the spot on which a decision was made."""
        return self.all_spots[self.decisions[number].spot][1]

    def replay(self, decisions: int | None = None) -> Round:
        """The round as it stood after this many decisions, or after all of them."""
        seats = player_and_company(self.all_spots, self.funds, self.side_bets)
        round_ = Round(self.rules, Shoe.stacked(self.cards), seats=seats)
        for decision in self.decisions[:decisions]:
            round_.set_funds(decision.funds)
            round_.apply(decision.action)
        return round_

    def position(self, number: int) -> Position:
        """What could be seen at one decision."""
        round_, decision = self.replay(number), self.decisions[number]
        round_.set_funds(decision.funds)
        # Colours are saved in the notes alone. After a shuffle in mid-round, all seen is here.
        here = round_.shoe.seen
        in_colour = (each for each in (here.plus(self.notes.seen), here) if each == decision.seen)
        seen = next(in_colour, decision.seen)
        return dataclasses.replace(round_.position(), seen=seen, suits_seen=decision.suits_seen)

    def free_stakes(self) -> Decimal:
        """All that the house put up for the player's hands."""
        spots = self.replay().spots
        stakes = (hand.stake.free for number in self.own_spots for hand in spots[number].hands)
        return sum(stakes, Decimal(0))

    def results(self) -> list[SpotResult]:
        """How each of the player's spots came out, in a finished round."""
        round_, results = self.replay(), []
        wagers = [event for event in round_.events if isinstance(event, WagerSettled)]
        for number in self.own_spots:
            spot = round_.spots[number]
            side = {
                w.wager: w.net for w in wagers if w.spot == number and w.wager in self.side_bets
            }
            results.append(SpotResult(number, int(spot.bet), spot.net - sum(side.values()), side))
        return results


@dataclass(frozen=True, slots=True)
class PlayedRound:
    """A finished round in the player's history. `table` is a key, and `time` is ISO, in UTC."""

    number: int
    table: str
    net: Decimal
    record: Record
    time: str = field(default="", compare=False)
