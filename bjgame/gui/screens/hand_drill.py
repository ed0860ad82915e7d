"""The strategy and deviations drills: a hand, an answer, and why."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from bjgame.coach.drills.progress import Progress
from bjgame.gui import odds_jobs
from bjgame.gui.table.cards import draw_pile
from bjgame.gui.table.drawing import LOST, WON, draw_banner, draw_round
from bjgame.gui.table.felt_scene import FeltScene
from bjgame.gui.table.live_table import draw_figure
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.widgets import Button
from bjgame.play.jobs import Task
from bjgame.rules import Action, events
from bjgame.rules.actions import INSURANCE_ANSWERS
from bjgame.rules.phase import Phase
from bjgame.storage.tables import Table
from bjgame.text import figures

if TYPE_CHECKING:
    from bjgame.coach.drills.hands import Question
    from bjgame.gui.app import App


class Drill(FeltScene):
    """What the drills share: a table, progress that is kept, and the way back."""

    def __init__(self, app: App, table: Table, kind: str) -> None:
        super().__init__(app, table.rules)
        self.table, self.kind = table, kind
        self._to_learn = self.progress.to_learn(table.rules)

    @property
    def progress(self) -> Progress:
        """The progress so far, real play's latest mistakes included."""
        return self.services.statistics.progress(self.kind, self.table.key)

    def keep(self, progress: Progress, is_right: bool) -> None:
        """Save the progress after an answer."""
        self.services.statistics.keep_progress(self.kind, self.table.key, progress)
        self.services.save.commit()
        self._to_learn = progress.to_learn(self.table.rules)
        self.services.sounds.play("win" if is_right else "lose")
        self.look_again()

    def draw_frame(self, canvas: Canvas, detail: str) -> None:
        """The bar and the score."""
        progress = self.progress
        draw_figure(canvas, "RIGHT", f"{progress.right:,} of {progress.asked:,}")
        draw_figure(canvas, "IN A ROW", f"{progress.streak:,}", on_right=True)
        back = Button("Back", self.app.pop, "escape")
        self.draw_bar(canvas, f"{self.kind.title()} drill", detail, [back])


class HandDrill(Drill):
    """Hands answered with the usual keys."""

    def __init__(self, app: App, table: Table, kind: str) -> None:
        super().__init__(app, table, kind)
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
            hole = [] if position.rules.hole_card == "none" else [events.HoleDealt()]
            self.playback.play([first, events.DealerDealt(position.upcard), *rest, *hole])
            self.look_again()
        super().update(step)

    def _take(self, question: Question, action: Action) -> None:
        self._answer, progress = action, self.progress
        progress.answer(question.topic, question.position, action == question.answer)
        self.keep(progress, action == question.answer)

    def draw(self, canvas: Canvas, lag: float) -> None:
        layout, rules = self.fit_playback(), self.table.rules
        draw_pile(canvas, layout.tray, 2, dimmed=True)
        draw_pile(canvas, layout.shoe, 8)
        draw_round(canvas, self.playback, lag)
        question = None if self.playback.is_busy else self.question
        if not question:
            buttons = self.action_buttons(rules.offered_plays, (), lambda _: None)
        elif self._answer:
            is_right, answer = self._answer == question.answer, question.answer.title()
            headline = f"Right: {answer}" if is_right else f"{answer}, not {self._answer}"
            draw_banner(canvas, layout, headline, question.reason, WON if is_right else LOST)
            if question.values:
                worth = (
                    f"{play.title()} {figures.signed(value, 2)}"
                    for play, value in question.values.items()
                )
                self.draw_line(canvas, f"Average won on a bet of 1: {' · '.join(worth)}")
            buttons = [Button("Continue", self._next, "space", "default")]
        else:
            legal = question.position.legal
            insuring = question.position.phase is Phase.INSURANCE
            draw_banner(canvas, layout, *self._prompt(question, insuring))
            offered = INSURANCE_ANSWERS if insuring else rules.offered_plays
            buttons = self.action_buttons(offered, legal, partial(self._take, question))
        self.draw_buttons(canvas, buttons)
        self.draw_frame(canvas, " · ".join(filter(None, (rules.name, self._to_learn))))

    def _prompt(self, question: Question, insuring: bool) -> tuple[str, str]:
        asked = "Insurance?" if insuring else "Your play?"
        if question.true_count is not None:
            asked = f"True count {figures.signed(question.true_count)}. {asked}"
        notes = ["A hand from a split"] * (question.position.hands > 1)
        notes += ["You have missed this one before"] * question.is_repeat
        return asked, " · ".join(notes)
