"""A round’s phases: Shuffle → (Bet) → Deal → (Insurance) → PlayerTurn → DealerTurn → Result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bjgame.gui.phases.bet import Bet
from bjgame.gui.phases.table_phase import TablePhase
from bjgame.gui.screens.menu import Menu
from bjgame.gui.table.coach_panel import draw_advice
from bjgame.gui.table.drawing import draw_banner, tone
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.scene import Input
from bjgame.gui.ui.widgets import Button
from bjgame.rules import Action, Round
from bjgame.rules.actions import INSURANCE_ANSWERS
from bjgame.rules.phase import Phase
from bjgame.rules.settlement import Outcome
from bjgame.rules.wagers import INSURANCE_PAYS
from bjgame.text import figures, results

if TYPE_CHECKING:
    from bjgame.coach.advice import Advice
    from bjgame.gui.app import App

_HINTED_ROUNDS = 3


def resume(app: App) -> TablePhase:
    """The phase where the player left this table, with its cards in place."""
    round_ = app.services.session.round
    if not round_:
        return next_round(app)
    app.view.show(round_.events)
    app.view.playback.finish()
    return Result(app) if round_.is_over else _decision(app)


def next_round(app: App) -> TablePhase:
    """Clear the table and begin again."""
    session, playback = app.services.session, app.view.playback
    shuffled = session.prepare()
    playback.rules = session.rules
    playback.sweep()
    playback.play(shuffled)
    return Shuffle(app) if shuffled else _opening(app)


def _opening(app: App) -> TablePhase:
    if app.services.session.rules.plays_for_chips:
        return Bet(app, lambda bet: app.replace(Deal(app, bet)))
    return Deal(app, 1)


def _decision(app: App) -> PlayerTurn:
    round_ = app.services.session.round
    return Insurance(app) if round_ and round_.phase is Phase.INSURANCE else PlayerTurn(app)


class Shuffle(TablePhase):
    """The shoe is really being shuffled."""

    def following(self) -> TablePhase | None:
        if self.playback.is_busy:
            return None
        if self.services.settings.speed == "instant":
            self.app.say("The shoe has been shuffled.")
        return _opening(self.app)

    def buttons(self) -> list[Button]:
        return [] if self.session.rules.plays_for_chips else super().buttons()


class Deal(TablePhase):
    """The first cards go out."""

    def __init__(self, app: App, bet: int) -> None:
        super().__init__(app)
        self.view.show(self.session.deal(bet))

    def following(self) -> TablePhase | None:
        if self.playback.is_dealers_turn:
            return DealerTurn(self.app)
        return None if self.playback.is_busy else _decision(self.app)


class InRound(TablePhase):
    """A phase in which there are cards on the table."""

    @property
    def round(self) -> Round:
        """The round on the table."""
        assert self.session.round
        return self.session.round

    def take(self, action: Action) -> None:
        """Play an action, which is saved before anything moves."""
        self.view.show(self.session.apply(action))
        self.app.replace(PlayerTurn(self.app))


class PlayerTurn(InRound):
    """The player's last card lands, and they choose a play."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chosen: Action | None = None

    def following(self) -> TablePhase | None:
        return DealerTurn(self.app) if self.playback.is_dealers_turn else None

    def update(self, step: float) -> None:
        super().update(step)
        if self._chosen:
            self.choose(self._chosen)

    def buttons(self) -> list[Button]:
        return self._buttons_for(self.session.rules.offered_plays)

    def _buttons_for(self, offered: tuple[Action, ...]) -> list[Button]:
        advice = self.view.advice if self.services.settings.coach == "advise" else None
        legal = () if self.playback.is_busy or self._chosen else self.round.legal_actions()
        return self.action_buttons(offered, legal, self.choose, advice.play if advice else None)

    def choose(self, action: Action) -> None:
        """Take an action, unless the coach is checking and finds it a mistake or is not done."""
        self._chosen, advice = None, self.view.advice
        if self.services.settings.coach != "check" or (advice and not advice.cost(action)):
            self.take(action)
        elif advice:
            self.app.replace(Rethink(self.app, action, advice))
        else:
            self._chosen = action

    def draw(self, canvas: Canvas, lag: float) -> None:
        if not (self.playback.is_busy or self.round.is_over):
            self.playback.active = self.round.active
        super().draw(canvas, lag)

    def draw_phase(self, canvas: Canvas) -> None:
        if self.view.advice and self.services.settings.coach == "advise":
            draw_advice(canvas, self.playback.layout, self.view.advice)


class Insurance(PlayerTurn):
    """The dealer shows an ace."""

    has_banner = True

    def buttons(self) -> list[Button]:
        yes, no = self._buttons_for(INSURANCE_ANSWERS)
        return [yes._replace(label="Even money") if self.round.offers_even_money else yes, no]

    def draw_phase(self, canvas: Canvas) -> None:
        super().draw_phase(canvas)
        if self.round.offers_even_money:
            offer = (
                "Even money?",
                f"Win {figures.amount(self.round.bet)} now, whatever the dealer has",
            )
        else:
            cost = figures.amount(self.round.insurance_cost)
            offer = "Insurance?", f"{cost} pays {INSURANCE_PAYS} to 1 if the dealer has blackjack"
        draw_banner(canvas, self.playback.layout, *offer)


class Rethink(InRound):
    """The coach has caught a mistake, and no card has been dealt."""

    has_banner = True

    def __init__(self, app: App, action: Action, advice: Advice) -> None:
        super().__init__(app)
        self._action, self._advice = action, advice

    def handle(self, given: Input) -> None:
        others = self.round.legal_actions() - {self._action}
        keys = {Input("key", self.services.settings.key_of(action)): action for action in others}
        if given in keys and self.is_ready:
            self.app.replace(turn := _decision(self.app))
            turn.choose(keys[given])
        else:
            super().handle(given)

    def buttons(self) -> list[Button]:
        return [
            Button("Rethink", lambda: self.app.replace(_decision(self.app)), "space", "default"),
            Button("Play anyway", lambda: self.take(self._action), "a"),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        advice, layout = self._advice, self.playback.layout
        cost = (
            f"It costs {advice.cost_words(self._action)} on average, against {advice.play.title()}"
        )
        draw_banner(canvas, layout, f"{self._action.title()} is a mistake", cost)
        if layout.has_coach:
            draw_advice(canvas, layout, advice)


class DealerTurn(InRound):
    """The dealer plays, and the bets are settled."""

    def following(self) -> TablePhase | None:
        if self.playback.is_busy:
            return None
        round_, settings = self.round, self.services.settings
        if round_.net:
            won = "blackjack" if round_.hand.outcome is Outcome.BLACKJACK else "win"
            self.services.sounds.play(won if round_.net > 0 else "lose")
        if settings.hint and self.session.rounds_played >= _HINTED_ROUNDS:
            settings.hint = False
            self.services.keep_settings()
        return Result(self.app)


class Result(InRound):
    """Who won, how much and why."""

    has_banner = True

    def handle(self, given: Input) -> None:
        if given == Input("key", "y") and self.is_ready:
            self._continue()
        elif given == Input("key", "n") and self.is_ready:
            self._leave()
        else:
            super().handle(given)

    def _continue(self) -> None:
        self.app.replace(next_round(self.app))

    def _leave(self) -> None:
        self.app.push(Menu(self.app))

    @property
    def _asks_to_play_again(self) -> bool:
        return self.round.rules.pack == "one-to-ten"

    def buttons(self) -> list[Button]:
        if self._asks_to_play_again:
            return [
                Button("Continue", self._continue, "y", "default"),
                Button("Leave", self._leave, "n"),
            ]
        return [Button("Continue", self._continue, "space", "default")]

    def draw_phase(self, canvas: Canvas) -> None:
        headline, reason = results.verdict(self.round)
        if self._asks_to_play_again:
            reason += ". Play again?"
        draw_banner(canvas, self.playback.layout, headline, reason, tone(float(self.round.net)))
