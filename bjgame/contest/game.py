"""One contest, played through the real `Round`."""

import random
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from bjgame.contest import habits
from bjgame.contest.standings import Standings
from bjgame.contest.terms import Moves, Scoresheet
from bjgame.contest.words import name_of
from bjgame.counting.strategy import Strategy
from bjgame.rules import Action, IllegalAction, Round, Rules, Shoe
from bjgame.rules.bets import Bets, check_bets
from bjgame.rules.cards import names
from bjgame.rules.position import Position
from bjgame.rules.record import Decision, PlayedRound, Record, decide
from bjgame.rules.seats import Seat


def shoe_for(rules: Rules, seed: int, number: int) -> Shoe:
    """A round's own shoe, so that no bet or play can change the cards of a later round."""
    return Shoe(rules, random.Random(seed * 100 + number))


class Contest:
    """Takes up a scoresheet where it stops. The rivals move at once, so it waits for people.

    `standings` change only when a round ends. `round` is the last one dealt, and `dealt_at` the
    standings as they were then, with every bet. `played` has a lone person's finished rounds. Where
    cards can be counted, one `shoe` lasts from round to round.
    """

    def __init__(
        self, sheet: Scoresheet, rivals_play: Callable[[Position], Action] | None = None
    ) -> None:
        self.sheet, self.terms = replace(sheet, rounds=()), sheet.terms
        rules = self.terms.rules
        usual = habits.as_the_dealer if self.terms.careless_rivals else Strategy(rules).play
        self.rivals_play = rivals_play or usual
        self.standings = Standings.opening(self.terms, sheet.seed % len(self.terms.seats))
        self.dealt_at = self.standings
        self.shoe = shoe_for(rules, sheet.seed, 0) if rules.has_count else None
        self.round: Round | None = None
        self.played: list[PlayedRound] = []
        self._decisions: list[Decision] = []
        self._peoples_bets: dict[int, int] = {}
        for moves in sheet.rounds:
            self._deal(moves.bets)
            for action in moves.actions:
                self._take(action)

    @property
    def in_round(self) -> bool:
        """Whether a round is waiting for a person's decision."""
        return self.round is not None and not self.round.is_over

    @property
    def is_over(self) -> bool:
        """Whether the standings are final."""
        return self.standings.is_final

    @property
    def to_bet(self) -> list[int]:
        """The people who have yet to bet on the next round, in their order."""
        if self.in_round or self.is_over:
            return []
        waited_for = set(self.terms.people) - set(self._peoples_bets)
        return [seat for seat in self.standings.order if seat in waited_for]

    @property
    def wants_bet(self) -> bool:
        """Whether a person has a round to bet on now."""
        return bool(self.to_bet)

    @property
    def turn(self) -> int | None:
        """The person who is to bet or play."""
        if self.round and self.in_round:
            return self.dealt_at.order[self.round.spot.number]
        return next(iter(self.to_bet), None)

    def before_the_bet(self) -> Standings:
        """The standings, with the bets that the person whose turn it is can see."""
        return self.standings if self.standings.is_secret else self._bets_so_far()

    def deal(self, bet: int) -> None:
        """Take a person's bet, and deal if it is the last; or raise `IllegalAction`."""
        if not self.to_bet:
            raise IllegalAction("there is no round to bet on")
        seat = self.to_bet[0]
        check_bets(self.terms.rules, Bets((bet,)), self.standings.chips[seat])
        self._peoples_bets[seat] = bet
        if not self.to_bet:
            self._deal(self._bets_so_far().bets)
            self._let_rivals_play()

    def apply(self, action: Action) -> None:
        """Take a person's action, or raise `IllegalAction` and change nothing."""
        if not self.in_round:
            raise IllegalAction("no round is being played")
        self._take(action)
        self._let_rivals_play()

    def play_out(self) -> None:
        """Once every person is out, have the rivals play all the rounds that are left."""
        while not (self.is_over or self.in_round or self.wants_bet):
            self._deal(self._bets_so_far().bets)
            self._let_rivals_play()

    def _bets_so_far(self) -> Standings:
        """Each in turn sees the earlier bets, unless they are secret, up to a person's turn."""
        now, bets = self.standings, list(self.standings.bets)
        for seat in now.order:
            if not self.terms.seats[seat].is_person:
                seen = now if now.is_secret else replace(now, bets=tuple(bets))
                bets[seat] = habits.rivals_bet(seen, seat)
            elif seat in self._peoples_bets:
                bets[seat] = self._peoples_bets[seat]
            else:
                break
        return replace(now, bets=tuple(bets))

    def _deal(self, bets: tuple[int, ...]) -> None:
        self.dealt_at = now = replace(self.standings, bets=bets)
        shoe = self.shoe
        if shoe is None:
            shoe = shoe_for(self.terms.rules, self.sheet.seed, now.number)
        self.round = Round(self.terms.rules, shoe, seats=[self._seat(each) for each in now.order])
        self._decisions, self._peoples_bets = [], {}
        self._moved(self.round)

    def _seat(self, seat: int) -> Seat:
        now, (face, is_person, name, _folder) = self.dealt_at, self.terms.seats[seat]
        name = name if is_person else name_of(self.terms, seat)
        place = self.terms.places[seat]
        return Seat(Bets((now.bets[seat],)), now.chips[seat], is_person, place, name, face)

    def _let_rivals_play(self) -> None:
        while self.round and self.in_round and not self.round.spot.seat.is_person:
            self._take(self.rivals_play(self.round.position()))

    def _take(self, action: Action) -> None:
        assert self.round
        self._decisions.append(decide(self.round, action, self.dealt_at.chips[self.terms.player]))
        self._moved(self.round)

    def _moved(self, round_: Round) -> None:
        moves = Moves(self.dealt_at.bets, tuple(each.action for each in self._decisions))
        earlier = self.sheet.rounds[: self.dealt_at.number - 1]
        self.sheet = replace(self.sheet, rounds=(*earlier, moves))
        if round_.is_over:
            self._settle(round_)

    def _settle(self, round_: Round) -> None:
        before, player = self.dealt_at, self.terms.player
        spots = dict(zip(before.order, round_.spots, strict=True))
        nets = (spots[seat].net if seat in spots else Decimal(0) for seat in before.seats)
        self.standings = before.after(tuple(nets))
        if len(self.terms.people) == 1 and (own := spots.get(player)):
            record = replace(
                Record.begun(round_, before.chips[player], own.seat),
                cards=names(round_.shoe.in_play),
                decisions=tuple(self._decisions),
            )
            self.played.append(PlayedRound(before.number, round_.rules.name, own.net, record))
