"""The drills of the chart and of indices: a hand, an answer, and after a wrong one, why."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from bjgame.counting.plan import USUAL_INDICES, Plan
from bjgame.gui import odds_jobs
from bjgame.gui.felt.banner import LOST, WON, draw_banner
from bjgame.gui.felt.cards import draw_pile
from bjgame.gui.felt.drawing import draw_round
from bjgame.gui.host import Host
from bjgame.gui.parts.sheet import FAILED
from bjgame.gui.parts.table_drill import WIDEST_BANNER, Lack, TableDrill
from bjgame.gui.ui.canvas import Canvas
from bjgame.jobs import Task
from bjgame.rules import Action, events
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, INSURANCE_ANSWERS, Phase
from bjgame.rules.position import Position
from bjgame.storage import stored
from bjgame.storage.tables import Table
from bjgame.text import figures
from bjgame.training.drills.catalogue import why_not

if TYPE_CHECKING:
    from bjgame.training.drills.hands import Question

_INDICES = "deviations"
_PROMPTS = {
    Phase.INSURANCE: ("Insurance?", INSURANCE_ANSWERS),
    Phase.EARLY_SURRENDER: ("Surrender early?", EARLY_SURRENDER_ANSWERS),
}
_NO_INDICES = Lack(
    "Your plan has no indices to drill",
    "Choose some and keep the plan. Until then the chart’s play is right at every count.",
    "Indices",
)


class HandDrill(TableDrill):
    """Hands answered with the usual keys. `plan` holds the indices, where they are the drill."""

    def __init__(self, host: Host, table: Table, key: str) -> None:
        super().__init__(host, table, key, _INDICES if key == _INDICES else "strategy")
        self.question: Question | None = None
        self.plan: Plan | None = None
        self._asked: list[str] = []
        self._given: Action | None = None
        self._coming: Task[Question] | None = None
        self._finding: Task[tuple[Plan, frozenset[str]]] | None = None
        self._own_plan: Plan | None = None

    def get_ready(self) -> Lack | None:
        if reason := why_not(self.key, self.table.rules, self.system):
            return Lack("Nothing to drill here", reason)
        return self._find_indices() if self.key == _INDICES else None

    def _find_indices(self) -> Lack | None:
        own, services = self.kept_plan, self.services
        if not self._finding or own != self._own_plan:
            self.system, self._own_plan = services.counter.system_at(self.table), own
            work = partial(odds_jobs.indices_to_drill, self.table.rules, own, self.system)
            worker = services.quick if own else services.long
            self._finding = worker.ask_with_progress(work, first=True)
        if self._finding.failed:
            return Lack(*FAILED)
        if not self._finding.result:
            top = f"With no plan, you learn its top {USUAL_INDICES} for {self.system.name}"
            done = f"{top}: {figures.percent(self._finding.progress)}"
            return Lack("Working out this table’s indices", "" if own else done)
        self.plan, topics = self._finding.result
        if not topics:
            return _NO_INDICES
        progress = self.progress
        progress.keep_only(topics)
        self.keep(progress)
        if not own:
            services.save.put(stored.TAUGHT[self.table.key], self.plan)
        services.save.commit()
        return None

    def leave(self) -> None:
        if self._finding:
            self._finding.cancel()

    def ask(self) -> None:
        rules, asked, seed = self.table.rules, tuple(self._asked), self.services.rng.random()
        work = partial(odds_jobs.question, self.key, rules, self.plan, self.progress, asked, seed)
        self.question, self._given, self._coming = None, None, self.services.quick.ask(work)

    @property
    def is_timed(self) -> bool:
        return self.question is not None

    @property
    def detail(self) -> str:
        return f"{self.plan.system.name} · {super().detail}" if self.plan else super().detail

    @property
    def correction(self) -> str:
        question, given = self.question, self._given
        assert question
        assert given
        right, wrong = question.name_of(question.answer), question.name_of(given)
        return f"{question.words}: {right}, not {wrong}"

    def update(self, step: float) -> None:
        if self._coming and self._coming.result:
            self.question, self._coming = self._coming.result, None
            self._asked.append(self.question.topic)
            self._lay_out(self.question.position)
        super().update(step)

    def _lay_out(self, position: Position) -> None:
        first, *rest = (events.PlayerDealt(0, 0, card) for card in position.cards)
        hole = [events.HoleDealt()] if position.rules.deals_hole_card else []
        self.playback.sweep()
        self.playback.play([first, events.DealerDealt(position.upcard), *rest, *hole])
        self.playback.finish()
        self.services.sounds.play("deal")
        self.show_question()

    def _take(self, action: Action) -> None:
        if self.question and self.takes_answers:
            self._given, progress, is_right = action, self.progress, action == self.question.answer
            progress.answer(self.question.topic, self.question.position, is_right)
            self.keep(progress)
            self.mark(is_right)

    def draw_question(self, canvas: Canvas, lag: float) -> None:
        layout, question = self.playback.layout, self.question
        draw_pile(canvas, layout.tray, 2, dimmed=True)
        draw_pile(canvas, layout.shoe, 8)
        draw_round(canvas, self.playback, lag)
        if question and self._given and not self.was_right:
            self._draw_wrong(canvas, question, self._given)
            return
        prompt, offered = "Your play?", self.table.rules.offered_plays
        if question:
            prompt, offered = _PROMPTS.get(question.position.phase, (prompt, offered))
        if question and self.was_right:
            draw_banner(canvas, layout, f"Right: {question.name_of(question.answer)}", "", WON)
        elif question:
            count = question.count_words and f"{question.count_words.capitalize()}. "
            draw_banner(canvas, layout, count + prompt, _note(question.position))
        elif self._coming and self._coming.failed:
            draw_banner(canvas, layout, *FAILED)
        legal = question.position.legal if question and self.takes_answers else ()
        self.draw_rail(self.rail.actions(offered, legal, self._take, self.services.settings))

    def _draw_wrong(self, canvas: Canvas, question: Question, given: Action) -> None:
        layout = self.playback.layout
        draw_banner(canvas, layout, self.correction, question.reason, LOST, WIDEST_BANNER)
        if question.advice and question.position.phase is not Phase.INSURANCE:
            self.draw_line(canvas, question.advice.reason_against(given))


def _note(position: Position) -> str:
    if position.phase is Phase.EARLY_SURRENDER:
        return "The dealer has not looked for blackjack yet"
    return "A hand from a split" if position.hands > 1 else ""
