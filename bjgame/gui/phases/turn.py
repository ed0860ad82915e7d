"""The deal, and the player's decisions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from bjgame.gui import commands
from bjgame.gui.felt.banner import draw_banner
from bjgame.gui.felt.coach_panel import draw_advice
from bjgame.gui.felt.hint import HintButton
from bjgame.gui.felt.live_table import PLAIN_21
from bjgame.gui.felt.rail import Placed
from bjgame.gui.phases.phase import Shared, Step, TablePhase
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button
from bjgame.rules import Action
from bjgame.rules.actions import INSURANCE_ANSWERS, Phase
from bjgame.text import results

if TYPE_CHECKING:
    from bjgame.coach.advice import Advice

_GOT_IT = Command("got it", "Got it")


class InPlay(TablePhase):
    """A phase in which the player's hand is not finished, as far as they can see."""

    @property
    def is_players_turn_over(self) -> bool:
        """Whether the playback has come to the dealer's part."""
        return self.playback.is_dealers_turn or (self.round.is_over and not self.playback.has_news)

    def take(self, action: Action) -> None:
        """Play an action."""
        self.table.apply(action)
        self.playback.look_again()  # the next spot may be asked with no card between
        self.go(Step.PLAYER_TURN)

    def object_to(self, action: Action, advice: Advice) -> None:
        """Stop a mistake before any card moves. It still counts as the first try."""
        self.session.note_first_try(action)
        self.go(Step.RETHINK, action, advice)

    def draw_remark(self, canvas: Canvas) -> None:
        if self.table.explains_plain_21 and not self.playback.has_news:
            self.draw_line(canvas, PLAIN_21)
        elif self.services.settings.hint:
            self.draw_welcome(canvas)

    def draw_welcome(self, canvas: Canvas) -> None:
        """The game in one line, for a first-time player. The buttons show their own keys."""
        line = "Beat the dealer without going over 21. Hit takes a card, and Stand stops."
        self.ui.link(self.draw_line(canvas, line, end=70), Button(_GOT_IT, self._dismiss, "best"))

    def _dismiss(self) -> None:
        self.services.settings.hint = False
        self.services.keep_settings()


class Deal(InPlay):
    """The first cards go out."""

    def move_on(self) -> None:
        if self.is_players_turn_over:
            self.go(Step.DEALER_TURN)
        elif not self.playback.has_news:
            self.go_to_decision()


class PlayerTurn(InPlay):
    """The player's last card lands, and they choose a play."""

    # A play that was chosen, and waits for the coach to check it.
    _unchecked: Action | None = None
    asks = Phase.PLAY

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._hint = HintButton(self, self.table.ask_for_hint)

    def update(self, step: float) -> None:
        if not self._unchecked:
            self.table.time_decision(step)
        super().update(step)

    def move_on(self) -> None:
        if self.is_players_turn_over:
            self.go(Step.DEALER_TURN)
        elif self.round.phase is not self.asks and not self.playback.has_news:
            self.go_to_decision()
        elif self._unchecked:
            self.choose(self._unchecked)

    def choose(self, action: Action) -> None:
        """Take an action, unless the coach is checking and finds it a mistake or is not done."""
        is_checked, advice = self.services.settings.coach == "check", self.table.advice
        self._unchecked = action if is_checked and self.table.is_coach_thinking else None
        if is_checked and advice and advice.cost(action):
            self.playback.look_again()
            self.object_to(action, advice)
        elif not self._unchecked:
            self.take(action)

    def buttons(self) -> Placed:
        return self._buttons_for(self.session.rules.offered_plays)

    def _buttons_for(self, offered: Sequence[Action]) -> Placed:
        settings = self.services.settings
        advice = self.table.advice if settings.coach == "advise" else None
        best = advice.play if advice else self._hint.play
        legal = self.round.legal_actions() if self.playback.is_seen and not self._unchecked else ()
        return self.rail.actions(offered, legal, self.choose, settings, best)

    def draw_phase(self, canvas: Canvas) -> None:
        if self.table.advice and self.services.settings.coach == "advise":
            draw_advice(canvas, self.playback, self.table.advice)
        elif self.services.settings.coach != "advise":
            self._hint.draw()

    def draw_remark(self, canvas: Canvas) -> None:
        if self._hint.words:
            self.draw_line(canvas, self._hint.words)
        else:
            super().draw_remark(canvas)


class Offer(PlayerTurn):
    """A question before the dealer peeks, put on a banner."""

    has_banner = True

    def words(self) -> tuple[str, str]:
        """The question, and what saying yes would mean."""
        raise NotImplementedError

    def draw_phase(self, canvas: Canvas) -> None:
        super().draw_phase(canvas)
        draw_banner(canvas, self.playback.layout, *self.words())

    def draw_welcome(self, canvas: Canvas) -> None:
        """Its plays are not on offer here."""


class EarlySurrender(Offer):
    """The hand may be given up before the dealer looks for a blackjack."""

    asks = Phase.EARLY_SURRENDER

    def words(self) -> tuple[str, str]:
        return results.surrender_offer(self.round)

    def buttons(self) -> Placed:
        return self._buttons_for((Action.DECLINE, Action.SURRENDER))


class Insurance(Offer):
    """The dealer shows an ace."""

    asks = Phase.INSURANCE

    def words(self) -> tuple[str, str]:
        return results.insurance_offer(self.round)

    def buttons(self) -> Placed:
        (place, yes), no = self._buttons_for(INSURANCE_ANSWERS)
        if self.round.offers_even_money:
            yes = yes._replace(command=replace(yes.command, words="Even money"))
            place = place.inflate(10, 0)  # or large text would be cut short
        return [(place, yes), no]


class Rethink(InPlay):
    """The coach has caught a mistake, and no card has been dealt."""

    has_banner = True

    def __init__(self, shared: Shared, action: Action, advice: Advice) -> None:
        super().__init__(shared)
        self._action, self._advice = action, advice

    def handle(self, given: Input) -> None:
        for other in self.round.legal_actions() - {self._action}:
            if given.pressed in commands.for_action(other, self.services.settings).keys:
                is_mistake = self._advice.cost(other)
                self.object_to(other, self._advice) if is_mistake else self.take(other)
                return
        super().handle(given)

    def buttons(self) -> Placed:
        rail, is_seen = self.rail, self.playback.is_seen
        # Away from the button that made the mistake, so that a second click cannot confirm it.
        apart = rail.after if self._action in (Action.HIT, Action.INSURE) else rail.before
        rethink = self.go_to_decision if is_seen else None
        return [
            (rail.safe, Button(commands.RETHINK, rethink, "default")),
            (apart, Button(commands.PLAY_ANYWAY, partial(self.take, self._action))),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        advice, layout, action = self._advice, self.playback.layout, self._action
        cost = (
            f"It costs {advice.cost_words(action)} on average, against {advice.names[advice.play]}"
        )
        draw_banner(canvas, layout, f"{advice.names[action]} is a mistake", cost)
        if layout.has_coach:
            draw_advice(canvas, self.playback, advice, advice.reason_against(action))

    def draw_remark(self, canvas: Canvas) -> None:
        """The coach is speaking."""
