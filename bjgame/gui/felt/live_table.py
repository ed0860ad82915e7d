"""The player's table as it looks now, which may be a moment behind the session."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING

from bjgame.gui import odds_jobs
from bjgame.gui.felt.bet_slip import BetSlip
from bjgame.gui.felt.playback import CutCardOut, Item, Playback, Seated
from bjgame.gui.felt.table_plan import TablePlan
from bjgame.gui.services import Services
from bjgame.jobs import Task
from bjgame.rules import Action, Round, events
from bjgame.rules.bets import Bets

if TYPE_CHECKING:
    from bjgame.coach.advice import Advice, Hint

_DEALS = (events.PlayerDealt, events.DealerDealt, events.HoleDealt)
_STAKES = (events.BetPlaced, events.Doubled, events.Split, events.WagerPlaced)
PLAIN_21 = (
    "No blackjack here: this table keeps things simple, so that is a plain 21. "
    "Play for chips, and it pays 3 to 2."
)


def has_plain_21(round_: Round) -> bool:
    """Whether the player was dealt, at a points table, what is a blackjack in a casino."""
    if round_.rules.plays_for_chips or round_.rules.has_blackjack:
        return False
    hands = (spot.hands for spot in round_.spots_of())
    return any(len(hand.cards) == 2 and hand.total == 21 and not split for hand, *split in hands)


class LiveTable:
    """Makes the player's moves, plays them back, and keeps figures that change as things land."""

    def __init__(self, services: Services, playback: Playback) -> None:
        self._services, self._session, self.playback = services, services.session, playback
        self.slip = BetSlip(services, playback)
        self.plan = TablePlan(services)
        self._seconds_deciding = 0.0
        self._advice: Task[Advice] | None = None
        self._has_sat_out = self.explains_plain_21 = False
        self.discards = 0
        self.catch_up()

    def resume(self) -> None:
        """Lay out, at once, the round that the session has on the table."""
        assert self._session.round
        self._show([Seated.at(self._session.round), *self._session.round.events])
        self.playback.finish()

    def clear(self) -> bool:
        """Sweep the last round away, and say whether the shoe is shuffled before the next."""
        shuffled = self._session.prepare()
        self.playback.rules = self._session.rules
        self.playback.sweep()
        self.playback.play(shuffled)
        if not self._has_sat_out:  # or the bets that were made up are still to be placed
            self.slip.reset()
        return bool(shuffled)

    def deal(self, bets: Bets) -> None:
        """Place the bets, and deal."""
        new_events = self._session.deal(bets)
        self._has_sat_out = not bets.spots
        self.slip.choose(0)  # where a chip that is clicked on the result will go
        assert self._session.round
        self._services.spots_wanted = None if bets.spots else self._services.spots_wanted
        self._show([Seated.at(self._session.round), *new_events])

    def apply(self, action: Action) -> None:
        """Take an action, which is saved before anything moves."""
        self._show(self._session.apply(action, self._seconds_deciding))

    def time_decision(self, step: float) -> None:
        """Count time towards the present decision, once its cards have landed."""
        if not self.playback.has_news:
            self._seconds_deciding += step

    def _show(self, new_items: Iterable[Item]) -> None:
        items, shoe = list(new_items), self._session.shoe
        # The cut card comes out just before the first card from behind it.
        behind = self._session.rules.shuffle_below - len(shoe) if shoe.is_past_cut_card else 0
        deals = [place for place, item in enumerate(items) if isinstance(item, _DEALS)]
        if 0 < behind <= len(deals):
            items.insert(deals[-behind], CutCardOut())
        self.playback.play(items)
        self.plan.quiz.see(items, shoe.seen)
        assert self._session.round
        is_untold = self._services.settings.explains_plain_21
        self.explains_plain_21 = is_untold and has_plain_21(self._session.round)
        self._seconds_deciding = 0.0
        self.ask_coach()

    def ask_coach(self) -> None:
        """Drop any earlier advice, and ask about the present decision if the coach is on."""
        round_, self._advice = self._session.round, None
        if round_ and not round_.is_over and self._services.settings.coach != "off":
            yardstick = self._services.statistics.yardstick_of(self._session.played)
            work = partial(odds_jobs.advice, round_.position(), int(round_.bet), yardstick)
            self._advice = self._services.quick.ask(work)

    def ask_for_hint(self) -> Task[Hint]:
        """Ask about the present decision alone, whether or not the coach is on."""
        assert self._session.round
        yardstick = self._services.statistics.yardstick_of(self._session.played)
        work = partial(odds_jobs.hint, self._session.round.position(), yardstick)
        return self._services.quick.ask(work)

    @property
    def advice(self) -> Advice | None:
        """The advice on the hand in view, once it is known."""
        return self._advice.result if self._advice and not self.playback.has_news else None

    @property
    def is_coach_thinking(self) -> bool:
        """Whether advice has been asked for, and may yet come."""
        return bool(self._advice and self._advice.result is None and not self._advice.failed)

    def catch_up(self) -> None:
        """Take from the session each figure that the playback no longer keeps back."""
        session, playback = self._session, self.playback
        if playback.shuffling_since is not None:
            self.discards = 0
        elif not playback.is_sweeping:
            self.discards = session.shoe.discards
        if not playback.has_news:
            self._seen = session.shoe.seen
            if session.round and session.in_round and playback.dealer.cards:
                playback.point_at_turn(session.round)
        if not playback.is_busy:
            self.score, self.sitting_net = session.score, session.sitting_net

    @property
    def is_counters(self) -> bool:
        """Whether the player counts here: they have the count showing, or keep a plan."""
        return self._services.settings.count or self.plan.counts

    @property
    def count(self) -> tuple[str, ...]:
        """The count of the cards that have landed, in a few lines."""
        return self._services.counter.count_lines(self._seen)

    @property
    def bankroll(self) -> Decimal:
        """The chips in hand, as if the events not yet shown had not happened."""
        chips = self._session.available
        spots = self._session.round.spots if self._session.round else ()
        players = {spot.number for spot in spots if spot.seat.is_person}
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
        pending = self.playback.pending
        if any(isinstance(event, events.Shuffled) for event in pending):
            return None
        return len(self._session.shoe) + sum(isinstance(event, _DEALS) for event in pending)
