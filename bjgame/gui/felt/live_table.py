"""A game's table as it looks now, which may be a moment behind the game."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from typing import TYPE_CHECKING

from bjgame.coach.yardstick import BY_THE_CHART, Yardstick
from bjgame.game import Chances, Game
from bjgame.gui.felt.bet_slip import BetSlip
from bjgame.gui.felt.playback import CutCardOut, Item, Playback, Seated
from bjgame.gui.felt.table_plan import TablePlan
from bjgame.gui.services import Services
from bjgame.jobs import Task
from bjgame.rules import Action, Round, events
from bjgame.rules.bets import Bets

if TYPE_CHECKING:
    from bjgame.coach.advice import Advice

_DEALS = (events.PlayerDealt, events.DealerDealt, events.HoleDealt)
_STAKES = (events.BetPlaced, events.Doubled, events.Split, events.WagerPlaced)


class LiveTable:
    """Makes a game's moves, plays them back, and keeps figures that change as things land.

    Only the player's own table has a coach, a plan and a count.
    """

    def __init__(self, services: Services, game: Game, playback: Playback) -> None:
        self._services, self.game, self.playback = services, game, playback
        self.is_own = game is services.sitting
        if game.aids.totals is not None:
            playback.settings = replace(playback.settings, totals=game.aids.totals)
        if game.aids.paced:
            playback.settings = replace(playback.settings, speed="normal")
        self.slip = BetSlip(game, services, playback)
        self.plan = TablePlan(services, is_own_table=self.is_own)
        self._seconds = 0.0
        self._advice: Task[Advice] | None = None
        self._has_sat_out = self.explains_plain_21 = False
        self.discards = 0
        self.missed_result = ""  # as it was told, to a player who went on without seeing it
        self._groundwork = game.groundwork and services.slow.ask(game.groundwork)
        self.catch_up()

    def resume(self) -> None:
        """Lay out, at once, the round that the game has on the table."""
        assert self.game.round
        self._show([Seated.at(self.game.round), *self.game.round.events])
        self.playback.finish()
        self.catch_up()

    def clear(self) -> bool:
        """Sweep the last round away, and say whether the shoe is shuffled before the next."""
        return self._sweep(self.game.prepare())

    def leave_shoe(self) -> None:
        """At the player's own table: sweep any round away, and have a fresh shoe."""
        self._sweep(self._services.sitting.leave_shoe())

    def _sweep(self, shuffled: list[events.Event]) -> bool:
        self.playback.rules = self.game.rules
        self.playback.sweep()
        self.playback.play(shuffled)
        if not self._has_sat_out:  # or the bets that were made up are still to be placed
            self.slip.reset()
        self.figures, self._seconds = self.game.figures, 0
        self.standings, self.lesson = self.game.standings, self.game.lesson
        return bool(shuffled)

    def pass_bet_on(self) -> None:
        """Show the bet that one person has made, and begin on the next person's."""
        self.slip.reset()
        self.figures, self.standings = self.game.figures, self.game.standings
        self.playback.look_again()
        self._services.sounds.play("chips")

    def deal(self, bets: Bets) -> None:
        """Place the bets, and deal."""
        new_events = self.game.deal(bets, self.take_seconds())
        self._has_sat_out = not bets.spots
        self.slip.choose(0)  # where a chip that is clicked on the result will go
        assert self.game.round
        self._show([Seated.at(self.game.round), *new_events])

    def apply(self, action: Action) -> None:
        """Take an action, which is saved before anything moves."""
        self.playback.paid_21 = None
        self._show(self.game.apply(action, self.take_seconds()))
        self.catch_up()  # a stand may pass the turn on with nothing to show

    def time_player(self, step: float) -> None:
        """Count time towards the player's next answer, once its cards have landed."""
        if not self.playback.has_news:
            self._seconds += step

    def take_seconds(self) -> float:
        """The time that has been counted, which begins again."""
        seconds, self._seconds = self._seconds, 0
        return seconds

    def _show(self, new_items: Iterable[Item]) -> None:
        items, shoe, round_ = list(new_items), self.game.counted_shoe, self.game.round
        assert round_
        if shoe is not None:
            # The cut card comes out just before the first card from behind it.
            behind = self.game.rules.shuffle_below - len(shoe) if shoe.is_past_cut_card else 0
            deals = [place for place, item in enumerate(items) if isinstance(item, _DEALS)]
            if 0 < behind <= len(deals):
                items.insert(deals[-behind], CutCardOut())
            self.plan.quiz.see(items, shoe.seen)
        self.playback.play(items)
        is_untold = self.is_own and self._services.settings.explains_plain_21
        self.explains_plain_21 = is_untold and _has_plain_21(round_)
        self.ask_coach()

    @property
    def coach_mode(self) -> str:
        """What the coach is doing at this table."""
        return self._services.settings.coach if self.is_own else "off"

    @property
    def _yardstick(self) -> Yardstick:
        services = self._services
        return (
            services.statistics.yardstick_of(services.sitting.played)
            if self.is_own
            else BY_THE_CHART
        )

    def ask_coach(self) -> None:
        """Drop any earlier advice, and ask about the present decision if the coach is on."""
        round_, self._advice = self.game.round, None
        if round_ and not round_.is_over and self.coach_mode != "off":
            self._advice = self.ask_for_advice()

    def ask_for_advice(self) -> Task[Advice]:
        """Ask about the present decision alone, whether or not the coach is on."""
        assert self.game.round
        position, bet, yardstick = self.game.round.position(), self.game.round.bet, self._yardstick

        def work() -> Advice:
            from bjgame.coach.advice import advise  # on the worker, since it brings NumPy

            return advise(position, int(bet), yardstick)

        return self._services.quick.ask(work)

    def ask_for_chances(self) -> Task[Chances] | None:
        """Ask what each choice would give, if the game can tell."""
        work = self.game.chances
        return self._services.quick.ask(work) if work else None

    @property
    def advice(self) -> Advice | None:
        """The advice on the hand in view, once it is known."""
        return self._advice.result if self._advice and not self.playback.has_news else None

    @property
    def is_coach_thinking(self) -> bool:
        """Whether advice has been asked for, and may yet come."""
        return bool(self._advice and self._advice.result is None and not self._advice.failed)

    def catch_up(self) -> None:
        """Take from the game each figure that the playback no longer keeps back."""
        game, playback, shoe = self.game, self.playback, self.game.counted_shoe
        if playback.shuffling_since is not None or shoe is None:
            self.discards = 0
        elif not playback.is_sweeping:
            self.discards = shoe.discards
        if not playback.has_news:
            self._seen = () if shoe is None else shoe.seen
            self.standings, self.lesson = game.standings, game.lesson
            if game.round and game.in_round and playback.dealer.cards:
                playback.point_at_turn(game.round)
        if not playback.is_busy:
            self.figures = game.figures

    @property
    def is_counters(self) -> bool:
        """Whether the player counts here: they have the count showing, or keep a plan."""
        return (self.is_own and self._services.settings.count) or self.plan.counts

    @property
    def count(self) -> tuple[str, ...]:
        """The count of the cards that have landed, in a few lines."""
        return self._services.count_and_plans.count_lines(self._seen)

    @property
    def bankroll(self) -> Decimal:
        """The chips in hand, as if the events not yet shown had not happened."""
        chips, round_ = self.game.available, self.game.round
        players = {spot.number for spot in round_.spots_of()} if round_ else set()
        for event in self.playback.pending:
            if getattr(event, "spot", None) not in players:
                continue
            if isinstance(event, _STAKES):
                chips += event.amount
            elif isinstance(event, events.HandSettled):
                chips -= event.bet + event.net
            elif isinstance(event, events.WagerSettled):
                chips -= event.amount + event.net
            elif isinstance(event, events.Refunded):
                chips -= event.net
        return chips

    @property
    def cards_left(self) -> int | None:
        """The cards in the shoe; None while a shuffle has yet to be shown."""
        pending, shoe = self.playback.pending, self.game.counted_shoe
        if shoe is None or any(isinstance(event, events.Shuffled) for event in pending):
            return None
        return len(shoe) + sum(isinstance(event, _DEALS) for event in pending)


def _has_plain_21(round_: Round) -> bool:
    """Whether the player was dealt, at a points table, what is a blackjack in a casino."""
    if round_.rules.plays_for_chips or round_.rules.has_blackjack:
        return False
    hands = (spot.hands for spot in round_.spots_of())
    return any(len(hand.cards) == 2 and hand.total == 21 and not split for hand, *split in hands)
