"""The strategy and deviations drills: a hand, an answer, and why."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from bjgame.gui import commands, odds_jobs
from bjgame.gui.host import Host
from bjgame.gui.parts.drill import Drill
from bjgame.gui.parts.sheet import FAILED
from bjgame.gui.table.banner import LOST, WON, draw_banner
from bjgame.gui.table.cards import draw_pile
from bjgame.gui.table.drawing import draw_round
from bjgame.gui.ui.canvas import Canvas
from bjgame.play.jobs import Task
from bjgame.rules import Action, events
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, INSURANCE_ANSWERS
from bjgame.rules.phase import Phase
from bjgame.storage.tables import Table
from bjgame.text import figures

if TYPE_CHECKING:
    from bjgame.coach.drills.hands import Question


class HandDrill(Drill):
    """Hands answered with the usual keys."""

    def __init__(self, host: Host, table: Table, kind: str) -> None:
        super().__init__(host, table, kind)
        self.question: Question | None = None
        self._answer: Action | None = None
        self._coming: Task[Question] | None = None
        self._next()

    def _next(self) -> None:
        last = self.question.topic if self.question else ""
        seed = self.services.rng.random()
        work = partial(odds_jobs.question, self.kind, self.table.rules, self.progress, last, seed)
        self.question, self._answer, self._coming = None, None, self.services.quick.ask(work)
        self.playback.sweep()

    def update(self, step: float) -> None:
        if self._coming and self._coming.result:
            self.question, self._coming = self._coming.result, None
            position = self.question.position
            first, *rest = (events.PlayerDealt(0, 0, card) for card in position.cards)
            hole = [events.HoleDealt()] if position.rules.deals_hole_card else []
            self.playback.play([first, events.DealerDealt(position.upcard), *rest, *hole])
            self.stage.redraw()
        super().update(step)

    def _take(self, action: Action) -> None:
        assert self.question
        self._answer, progress, is_right = action, self.progress, action == self.question.answer
        progress.answer(self.question.topic, self.question.position, is_right)
        self.keep(progress, is_right)

    def draw(self, canvas: Canvas, lag: float) -> None:
        layout, rules = self.playback.layout, self.table.rules
        draw_pile(canvas, layout.tray, 2, dimmed=True)
        draw_pile(canvas, layout.shoe, 8)
        draw_round(canvas, self.playback, lag)
        question = None if self.playback.has_news else self.question
        if question and self._answer:
            self._draw_answer(canvas, question, self._answer)
        else:
            self._draw_question(canvas, question)
        self.draw_frame(canvas, " · ".join(filter(None, (rules.name, self.to_learn))))

    def _draw_question(self, canvas: Canvas, question: Question | None) -> None:
        offered = self.table.rules.offered_plays
        if question:
            asked = "Your play?"
            if question.position.phase is Phase.INSURANCE:
                asked, offered = "Insurance?", INSURANCE_ANSWERS
            elif question.position.phase is Phase.EARLY_SURRENDER:
                asked, offered = "Surrender early?", EARLY_SURRENDER_ANSWERS
            if question.true_count is not None:
                asked = f"True count {figures.signed(question.true_count)}. {asked}"
            notes = ["A hand from a split"] * (question.position.hands > 1)
            if question.position.phase is Phase.EARLY_SURRENDER:
                notes.append("The dealer has not looked for blackjack yet")
            notes += ["You have missed this one before"] * question.is_repeat
            draw_banner(canvas, self.playback.layout, asked, " · ".join(notes))
        elif self._coming and self._coming.failed:
            draw_banner(canvas, self.playback.layout, *FAILED)
        legal = question.position.legal if question and self.playback.is_seen else ()
        self.draw_rail(self.rail.actions(offered, legal, self._take, self.services.settings))

    def _draw_answer(self, canvas: Canvas, question: Question, given: Action) -> None:
        is_right, answer = given == question.answer, question.answer.title()
        headline = f"Right: {answer}" if is_right else f"{answer}, not {given}"
        reason, look = question.reason_for(given), WON if is_right else LOST
        draw_banner(canvas, self.playback.layout, headline, reason, look, widest=980)
        if values := question.values:
            worth = (f"{play.title()} {figures.signed(value, 2)}" for play, value in values.items())
            self.draw_line(canvas, f"Average won on a bet of 1: {' · '.join(worth)}")
        self.draw_way_on(commands.CONTINUE, self._next)
