"""The deal, and the player's decisions."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from bjgame.game import Chances
from bjgame.gui import commands
from bjgame.gui.felt.chances_panel import draw_chances
from bjgame.gui.felt.coach_panel import draw_advice
from bjgame.gui.felt.rail import Placed
from bjgame.gui.phases.phase import Flow, TablePhase
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Press
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button
from bjgame.jobs import Task
from bjgame.language import _, lazy
from bjgame.rules import Action
from bjgame.text import figures, labels
from bjgame.text.questions import Question, question, stakes, with_stakes

if TYPE_CHECKING:
    from bjgame.coach.advice import Advice

_GOT_IT = Command("got it", lazy("Got it"))
# Seconds. A double usually ends a hand, so the next press may be meant for whatever follows it.
_TO_SEE_A_DOUBLE = 0.4
_STAKING_ANYWAY = {
    Action.DOUBLE: lazy("Double {chips} anyway"),
    Action.SPLIT: lazy("Split {chips} anyway"),
    Action.INSURE: lazy("Insure {chips} anyway"),
}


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
        self.flow.go(PlayerTurn(self.flow))

    def object_to(self, action: Action, advice: Advice) -> None:
        """Stop a mistake before any card moves. It still counts as the first try."""
        self.services.sitting.note_first_try(action)
        self.flow.go(Rethink(self.flow, action, advice))

    def draw_remark(self, canvas: Canvas) -> None:
        if self.table.explains_plain_21 and not self.playback.has_news:
            self.draw_plain_21(canvas)
        elif self.table.is_own and self.services.settings.hint and not self.has_banner:
            # The game in one line, for a first-time player. The buttons show their own keys.
            line = _("Beat the dealer without going over 21. Hit takes a card, and Stand stops.")
            place = self.draw_line(canvas, line, end=84)
            self.ui.link(place, Button(_GOT_IT, self._dismiss, "best"))

    def _dismiss(self) -> None:
        self.services.settings.hint = False
        self.services.keep_settings()


class Deal(InPlay):
    """The first cards go out."""

    def move_on(self) -> None:
        if self.is_players_turn_over or not self.playback.has_news:
            self.flow.follow_round()


class PlayerTurn(InPlay):
    """The last card lands, and a person answers what the round asks: a play, or an offer."""

    _question: Question | None = None
    _hint: Task[Advice] | None = None
    _chances: Task[Chances] | None = None
    # A play that was chosen, and waits for the coach to check it.
    _unchecked: Action | None = None
    # Whether a play was tried that the lesson does not allow.
    _has_strayed = False
    _names: dict[Action, str]  # of the question's answers, without their stakes

    def move_on(self) -> None:
        if self.is_players_turn_over:
            self.flow.follow_round()
        elif self._unchecked:
            self.choose(self._unchecked)
        elif not (self._question or self.playback.has_news):
            position, bet = self.round.position(), self.round.bet
            asked = question(position, bet)
            self._names = {each.action: each.label for each in asked.answers}
            self._question = with_stakes(asked, position, bet)
            self.has_banner = self._question.is_offer or bool(self.table.lesson)
            if position.doubles:
                self.playback.look_again(_TO_SEE_A_DOUBLE)
        elif self._advice:
            self.game.note_help()

    def choose(self, action: Action) -> None:
        """Take an action, unless the coach is checking and finds it a mistake or is not done."""
        is_checked, advice = self.table.coach_mode == "check", self.table.advice
        self._unchecked = action if is_checked and self.table.is_coach_thinking else None
        if is_checked and advice and advice.cost(action):
            self.playback.look_again()
            self.object_to(action, advice)
        elif not self._unchecked:
            if self._advice:
                self.game.note_help()
            self.take(action)

    @property
    def _advice(self) -> Advice | None:
        return self.table.advice if self.table.coach_mode == "advise" else None

    @property
    def hint(self) -> Press:
        is_asked = self.playback.is_seen and self.game.in_round
        return self._ask_for_hint if is_asked and self.table.coach_mode != "advise" else None

    def _ask_for_hint(self) -> None:
        self.stage.say("")
        self.ui.focus = ""
        self.game.note_help()
        self._chances = self._chances or self.table.ask_for_chances()
        if not self._chances:
            self._hint = self._hint or self.table.ask_for_advice()

    def handle(self, given: Input) -> None:
        if self.table.lesson and self.playback.is_seen:
            self._has_strayed |= any(
                each.rect.collidepoint(given.point)
                if given.kind == "down"
                else given.pressed in each.command.keys or given.control == each.id
                for each in self.ui.all.values()
                if not each.press
            )
        super().handle(given)

    def buttons(self) -> Placed:
        if not self._question:
            return super().buttons()
        lesson, answers = self.table.lesson, self._question.answers
        teller = lesson or self._advice or (self._hint and self._hint.result)
        best = teller.play if teller else None
        if self._chances and (chances := self._chances.result) and isinstance(chances.best, Action):
            best = chances.best
        if lesson:
            answers = tuple(replace(each, is_legal=each.action == best) for each in answers)
        choose = self.choose if self.playback.is_seen and not self._unchecked else None
        return self.rail.answers(answers, choose, self.services.settings, best)

    def draw_phase(self, canvas: Canvas) -> None:
        lesson, asked = self.table.lesson, self._question
        if self._advice:
            draw_advice(canvas, self.playback, self._advice)
        if asked and lesson and lesson.play:
            words = (
                _("Good try! Press {play}")
                if self._has_strayed
                else _("Press {play}, the gold button")
            )
            why = lesson.instead if self._has_strayed else ""
            self.draw_banner(canvas, words.format(play=self._names.get(lesson.play)), why)
        elif asked and asked.is_offer:
            self.draw_banner(canvas, asked.headline, asked.detail)
        if self._chances:
            draw_chances(self.ui, self.playback.layout, self._chances, self.round.position())

    def draw_remark(self, canvas: Canvas) -> None:
        if not self._hint:
            super().draw_remark(canvas)
        elif self._hint.result:
            self.draw_line(canvas, _("Hint: {advice}").format(advice=self._hint.result.hint))
        else:
            failed = _("There is no hint for this hand.")
            self.draw_line(canvas, failed if self._hint.failed else _("Thinking"))


class Rethink(InPlay):
    """The coach has caught a mistake, and no card has been dealt."""

    has_banner = True

    def __init__(self, flow: Flow, action: Action, advice: Advice) -> None:
        super().__init__(flow)
        self._action, self._advice = action, advice

    def key_for_pad(self, button: str) -> str:
        others = self.round.legal_actions() - {self._action}
        plays = (commands.for_action(other, self.services.settings) for other in others)
        return next((play.keys[0] for play in plays if play.pad == button), "")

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
        rethink = self.flow.follow_round if is_seen else None
        anyway = commands.PLAY_ANYWAY
        if chips := stakes(self.round.position(), self.round.bet).get(self._action):
            words = str(_STAKING_ANYWAY[self._action]).format(chips=figures.amount(chips))
            anyway = replace(anyway, words=words)
        return [
            (rail.safe, Button(commands.RETHINK, rethink, "default")),
            (apart, Button(anyway, partial(self.take, self._action))),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        advice, action, position = self._advice, self._action, self.round.position()
        headline = _("{play} is a mistake").format(play=labels.action(action, position))
        cost = _("It costs {cost} on average, against {play}").format(
            cost=advice.cost_words(action), play=labels.action(advice.play, position)
        )
        self.draw_banner(canvas, headline, cost)
        if self.playback.layout.has_coach:
            draw_advice(canvas, self.playback, advice, advice.reason_against(action))

    def draw_remark(self, canvas: Canvas) -> None:
        """The coach is speaking."""
