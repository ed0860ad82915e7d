"""One tournament, played through the real `Round`."""

from dataclasses import replace
from decimal import Decimal

from bjgame.contest.habits import RIVALS, name_of
from bjgame.contest.standings import (
    PLACES,
    PLAYER,
    RULES,
    SEATS,
    STARTING_CHIPS,
    Standings,
    shoe_for,
)
from bjgame.play.company import Play, by_the_chart
from bjgame.rules import Action, IllegalAction, Round
from bjgame.rules.bets import Bets, check_bets
from bjgame.rules.cards import names
from bjgame.rules.record import Decision, PlayedRound, Record, decide
from bjgame.rules.seats import Seat
from bjgame.storage.contests import Moves, Scoresheet


class Tournament:
    """Takes up a scoresheet where it stops. The rivals move at once, so it waits for the player.

    `standings` change only when a round ends. `round` is the last one dealt, and `dealt_at` the
    standings as they were then, with every bet. `played` has the player's finished rounds.
    """

    def __init__(self, sheet: Scoresheet, rivals_play: Play = by_the_chart) -> None:
        self.sheet, self._rivals_play = replace(sheet, rounds=()), rivals_play
        chips = (STARTING_CHIPS,) * len(SEATS)
        self.standings = self.dealt_at = Standings(1, sheet.seed % len(SEATS), chips)
        self.round: Round | None = None
        self.played: list[PlayedRound] = []
        self._decisions: list[Decision] = []
        for moves in sheet.rounds:
            self._deal(moves.bets)
            for action in moves.actions:
                self._take(action)

    @property
    def in_round(self) -> bool:
        """Whether a round is waiting for the player's decision."""
        return self.round is not None and not self.round.is_over

    @property
    def is_over(self) -> bool:
        """Whether the last round has been played, or nobody is left to play against."""
        return not self.standings.rounds_left or len(self.standings.order) < 2

    @property
    def wants_bet(self) -> bool:
        """Whether the player has another round to bet on now."""
        return not (self.in_round or self.is_over) and self.standings.is_in(PLAYER)

    def before_the_bet(self) -> Standings:
        """The standings, with the bets of those whose turn comes before the player's."""
        return self._bets_round_the_table(None)

    def deal(self, bet: int) -> None:
        """Bet and deal, or raise `IllegalAction` and change nothing."""
        if not self.wants_bet:
            raise IllegalAction("there is no round to bet on")
        check_bets(RULES, Bets((bet,)), self.standings.chips[PLAYER])
        self._deal(self._bets_round_the_table(bet).bets)
        self._let_rivals_play()

    def apply(self, action: Action) -> None:
        """Take the player's action, or raise `IllegalAction` and change nothing."""
        if not self.in_round:
            raise IllegalAction("no round is being played")
        self._take(action)
        self._let_rivals_play()

    def play_out(self) -> None:
        """Once the player is out, have the rivals play all the rounds that are left."""
        while not (self.is_over or self.standings.is_in(PLAYER)):
            self._deal(self._bets_round_the_table(None).bets)
            self._let_rivals_play()

    def _bets_round_the_table(self, players: int | None) -> Standings:
        """Each in turn sees the bets so far. Without the player's, it stops at their turn."""
        seen, bets = self.standings, list(self.standings.bets)
        for seat in seen.order:
            bet = players if seat == PLAYER else RIVALS[seat].bet(seen, seat)
            if bet is None:
                break
            bets[seat] = bet
            seen = replace(seen, bets=tuple(bets))
        return seen

    def _deal(self, bets: tuple[int, ...]) -> None:
        self.dealt_at = now = replace(self.standings, bets=bets)
        seats = [
            Seat(
                Bets((bets[seat],)),
                now.chips[seat],
                seat == PLAYER,
                PLACES[seat],
                "" if seat == PLAYER else name_of(seat),
            )
            for seat in now.order
        ]
        shoe = shoe_for(self.sheet.seed, now.number)
        self.round, self._decisions = Round(RULES, shoe, seats=seats), []
        self._moved(self.round)

    def _let_rivals_play(self) -> None:
        while self.round and self.in_round and not self.round.spot.seat.is_person:
            self._take(self._rivals_play(self.round.position()))

    def _take(self, action: Action) -> None:
        assert self.round
        self._decisions.append(decide(self.round, action, self.dealt_at.chips[PLAYER]))
        self._moved(self.round)

    def _moved(self, round_: Round) -> None:
        moves = Moves(self.dealt_at.bets, tuple(each.action for each in self._decisions))
        earlier = self.sheet.rounds[: self.dealt_at.number - 1]
        self.sheet = replace(self.sheet, rounds=(*earlier, moves))
        if round_.is_over:
            self._settle(round_)

    def _settle(self, round_: Round) -> None:
        before = self.dealt_at
        won = {seat: spot.net for seat, spot in zip(before.order, round_.spots, strict=True)}
        nets = tuple(won.get(seat, Decimal(0)) for seat in SEATS)
        self.standings = Standings(
            before.number + 1,
            (before.order[0] + 1) % len(SEATS),
            tuple(chips + net for chips, net in zip(before.chips, nets, strict=True)),
            last_bets=before.bets,
            last_nets=nets,
        )
        if PLAYER in won:
            record = replace(
                Record.begun(round_, before.chips[PLAYER]),
                cards=names(round_.shoe.in_play),
                decisions=tuple(self._decisions),
            )
            self.played.append(PlayedRound(before.number, RULES.name, round_.net, record))
