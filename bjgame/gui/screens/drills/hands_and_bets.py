"""The drills of one table's chart, indices and bets, in which a miss comes back."""

from functools import partial
from random import Random
from typing import NamedTuple

from pygame import FRect

from bjgame.counting.keeping_count import count_words
from bjgame.counting.plan import USUAL_INDICES, Plan
from bjgame.counting.stakes import LEAVE, SIT_OUT, Stake
from bjgame.gui import commands, routes
from bjgame.gui.felt.banner import LOST, WON, draw_banner
from bjgame.gui.felt.chips import draw_stack
from bjgame.gui.felt.drawing import draw_round
from bjgame.gui.felt.layout import Pose
from bjgame.gui.felt.piles import draw_shoe, draw_table_tray
from bjgame.gui.host import FAILED, Host
from bjgame.gui.routes import StrategyTab
from bjgame.gui.screens.drills.question_set import SetDrill
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import around, columns
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import BACK, Command, key_cap
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.widgets import Button
from bjgame.jobs import Task
from bjgame.language import Words, _, lazy, ngettext
from bjgame.play.plans import is_outdated, plan_at
from bjgame.rules import Action, events
from bjgame.rules.actions import Phase
from bjgame.rules.cells import cell_of
from bjgame.rules.position import Position
from bjgame.storage.tables import Table
from bjgame.text import figures, labels, questions
from bjgame.text.questions import Answer
from bjgame.training.drills import bets, hands
from bjgame.training.drills.catalogue import Subject, why_not
from bjgame.training.drills.hands import Question
from bjgame.training.drills.progress import Progress

# Longer than a slow double press, and shorter than anyone takes to read a question.
_TO_READ = 0.3
WIDEST_BANNER = 980


class Lack(NamedTuple):
    """Why a drill cannot begin, and any tab of Strategy where that is put right."""

    headline: Words
    detail: Words
    tab: StrategyTab | None = None


_OUTDATED = Lack(
    lazy("Your plan was made for other rules"),
    lazy("Open it, and it is worked out again for these."),
    StrategyTab.BETS,
)


class TableDrill(SetDrill):
    """A question appears all at once, so that no answer can be spent on hurrying it."""

    def __init__(self, host: Host, table: Table, key: str, kept_as: str) -> None:
        super().__init__(host, table, key)
        self._kept_as, self._unread = kept_as, 0.0
        self.lack: Lack | None = None
        self._is_ready = False
        self._to_learn = self.progress.to_learn(table.rules)

    def get_ready(self) -> Lack | None:
        """Called at each update until nothing is lacking, and then the set begins."""
        raise NotImplementedError

    @property
    def kept_plan(self) -> Plan | None:
        """The player's plan for this table."""
        return plan_at(self.services.save, self.table)

    @property
    def progress(self) -> Progress:
        """The progress so far, real play's latest mistakes included."""
        return self.services.statistics.progress(self._kept_as, self.table.key)

    def keep(self, progress: Progress) -> None:
        """Store the progress, to be written when an answer is marked."""
        self.services.statistics.keep_progress(self._kept_as, self.table.key, progress)

    def go_on(self) -> None:
        super().go_on()
        # A figure that fell during a set would give away that a hand was a missed one.
        if self.is_over or not self.score.asked:
            self._to_learn = self.progress.to_learn(self.table.rules)

    def show_question(self) -> None:
        """A question has just appeared."""
        self._unread = _TO_READ
        self.stage.redraw()

    @property
    def takes_answers(self) -> bool:
        """Whether a press now can be meant for the question that is shown."""
        return self.was_right is None and self._unread <= 0

    @property
    def detail(self) -> str:
        return " · ".join(filter(None, (self.table.rules.title, self._to_learn)))

    @property
    def is_moving(self) -> bool:
        return not self.lack and (super().is_moving or self._unread > 0)

    def update(self, step: float) -> None:
        if not self._is_ready:
            if reason := why_not(self.key, self.table.rules, self.system):
                lack: Lack | None = Lack(_("Nothing to drill here"), reason)
            elif self.drill.step is not Subject.CHART and is_outdated(
                self.services.save, self.table
            ):
                lack = _OUTDATED
            else:
                lack = self.get_ready()
            if lack != self.lack:
                self.stage.redraw()
            self.lack, self._is_ready = lack, lack is None
        if self._is_ready:
            if self._unread > 0:
                self._unread -= step
                self.stage.redraw()
            super().update(step)

    def draw(self, canvas: Canvas, lag: float) -> None:
        if not self.lack:
            super().draw(canvas, lag)
            return
        headline, detail, tab = self.lack
        draw_banner(canvas, self.playback.layout, str(headline), str(detail), widest=WIDEST_BANNER)
        if tab:
            command = Command(
                "plan", _("Plan bets") if tab is StrategyTab.BETS else _("Plan indices"), ("space",)
            )
            open_tab = partial(self.host.open, routes.Strategy(tab, self.table))
            self.draw_rail([(self.rail.safe, Button(command, open_tab, "default"))])
        self.draw_bar(
            canvas, self.drill.heading, self.table.rules.title, [Button(BACK, self.stage.pop)]
        )


_INDICES = "deviations"
_NO_INDICES = Lack(
    lazy("Your plan has no indices to drill"),
    lazy("Choose some and keep the plan. Until then the chart’s play is right at every count."),
    StrategyTab.INDICES,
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
        return self._find_indices() if self.key == _INDICES else None

    def _find_indices(self) -> Lack | None:
        own, services = self.kept_plan, self.services
        if not self._finding or own != self._own_plan:
            self.system, self._own_plan = services.count_and_plans.system_at(self.table), own
            work = partial(hands.plan_to_drill, self.table.rules, own, self.system)
            worker = services.quick if own else services.long
            self._finding = worker.ask_with_progress(work, first=True)
        if self._finding.failed:
            return Lack(*FAILED)
        if not self._finding.result:
            done = _("With no plan, you learn its top {number} for {system}: {done}").format(
                number=USUAL_INDICES,
                system=self.system.name,
                done=figures.percent(self._finding.progress),
            )
            return Lack(_("Working out this table’s indices"), "" if own else done)
        self.plan, topics = self._finding.result
        if not topics:
            return _NO_INDICES
        progress = self.progress
        progress.keep_only(topics)
        self.keep(progress)
        if not own:
            services.statistics.teach(self.table.key, self.plan)
        services.save.commit()
        return None

    def leave(self) -> None:
        if self._finding:
            self._finding.cancel()

    def ask(self) -> None:
        rules, so_far = self.table.rules, (self.progress, tuple(self._asked))
        rng = Random(self.services.rng.random())
        if self.plan:
            work = partial(hands.index_question, rules, self.plan, *so_far, rng)
        else:
            work = partial(hands.strategy_question, rules, self.key, *so_far, rng)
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
        return _("{hand}: {right}, not {wrong}").format(
            hand=question.words, right=right, wrong=wrong
        )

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
        draw_table_tray(
            canvas, layout, self.playback.rules, len(self.playback.rules.cards) // 10, marked=False
        )
        draw_shoe(canvas, layout.shoe, 0.9)
        draw_round(canvas, self.playback, lag)
        if not question:
            if self._coming and self._coming.failed:
                draw_banner(canvas, layout, str(FAILED[0]), str(FAILED[1]))
            plays = self.table.rules.offered_plays
            dimmed = [Answer(play, labels.action(play), is_legal=False) for play in plays]
            self.draw_rail(self.rail.answers(dimmed, None, self.services.settings))
        elif self._given and not self.was_right:
            self._draw_wrong(canvas, question, self._given)
        else:
            self._draw_asking(canvas, question)

    def _draw_asking(self, canvas: Canvas, question: Question) -> None:
        layout, asked = self.playback.layout, questions.question(question.position)
        if self.was_right:
            right = _("Right: {answer}").format(answer=question.name_of(question.answer))
            draw_banner(canvas, layout, right, "", WON)
        else:
            usual = _("A free hand. Your play?") if question.position.is_free else _("Your play?")
            prompt = " ".join((_count_sentence(question), asked.headline or usual))
            draw_banner(canvas, layout, prompt.strip(), _note(question.position))
        take = self._take if self.takes_answers else None
        self.draw_rail(self.rail.answers(asked.answers, take, self.services.settings))

    def _draw_wrong(self, canvas: Canvas, question: Question, given: Action) -> None:
        layout = self.playback.layout
        draw_banner(canvas, layout, self.correction, question.reason, LOST, WIDEST_BANNER)
        if question.advice and question.position.phase is not Phase.INSURANCE:
            self.draw_line(canvas, question.advice.reason_against(given))


def _count_sentence(question: Question) -> str:
    if not question.plan:
        return ""
    system, rules = question.plan.system, question.position.rules
    sentence = _("Running count {count}, from a start of {start}.")
    if system.is_balanced_at(rules):
        sentence = _("True count {count}.")
    start = count_words(system.start_at(rules))
    return sentence.format(count=figures.signed(question.count), start=start)


def _note(position: Position) -> str:
    if position.phase is Phase.EARLY_SURRENDER:
        return _("The dealer has not looked for blackjack yet")
    if position.is_free:
        return _("The house put up its bet, in a split")
    if position.doubles:
        return labels.section(cell_of(position).row)
    return _("A hand from a split") if position.hands > 1 else ""


_TILE, _GAP, _STACKS_APART = (124, 164), 10, 96
_NO_PLAN = Lack(
    lazy("You have no bets to learn yet"),
    lazy("A plan gives you a bet for each count. Keep one for this table, and drill it here."),
    StrategyTab.BETS,
)
_FLAT = Lack(
    lazy("Your plan bets the same at every count"),
    lazy("Counting wins by betting more when the count is high. Give the plan a spread."),
    StrategyTab.BETS,
)


class BetDrill(TableDrill):
    """The plan's bets lie side by side, and the player picks the one for the count."""

    plan: Plan
    question: bets.BetQuestion

    def __init__(self, host: Host, table: Table, key: str = "bets") -> None:
        super().__init__(host, table, key, key)
        self._asked: list[int] = []
        self._given = SIT_OUT

    def get_ready(self) -> Lack | None:
        if not (plan := self.kept_plan):
            return _NO_PLAN
        self.plan = plan
        return None if bets.turning_counts(plan) else _FLAT

    def ask(self) -> None:
        self.question = bets.bet_question(self.plan, self.progress, self._asked, self.services.rng)
        self._asked.append(self.question.count)
        self.show_question()

    @property
    def correction(self) -> str:
        right, said = (
            bets.bet_name(self.plan, each) for each in (self.question.answer, self._given)
        )
        words = _("At {count}, {right}; you said {said}")
        return words.format(count=figures.signed(self.question.count), right=right, said=said)

    def _take(self, stake: Stake) -> None:
        if self.takes_answers:
            self._given, progress, is_right = stake, self.progress, stake == self.question.answer
            progress.answer_bet(self.question.count, is_right)
            self.keep(progress)
            self.mark(is_right)

    def draw_question(self, canvas: Canvas, lag: float) -> None:
        question, layout = self.question, self.playback.layout
        x, y = layout.middle
        system, figure = self.plan.system, figures.signed(question.count)
        is_true = system.is_balanced_at(self.table.rules)
        title = _("{system} true count") if is_true else _("{system} running count, from {start}")
        if self.plan.counts_aces:
            title = _("{system} count for betting, with the aces")
        start = count_words(system.start_at(self.table.rules))
        canvas.text(
            title.format(system=system.name, start=start),
            (x, y - 190),
            22,
            theme.CREAM,
            "bold",
            "center",
        )
        canvas.text(figure, (x, y - 118), 84, theme.CREAM, "slab", "center")
        right = bets.bet_name(self.plan, question.answer)
        if self.was_right is None:
            spots = self.plan.spots
            each = ngettext("On your {number} spot", "On each of your {number} spots", spots)
            on_each = each.format(number=spots) if spots > 1 and not self.plan.ramp.spots else ""
            said = filter(None, (bets.situation(self.plan, question.is_in), on_each))
            draw_banner(canvas, layout, _("What does your plan bet?"), " ".join(said))
        elif self.was_right:
            draw_banner(canvas, layout, _("Right: {answer}").format(answer=right), "", WON)
        else:
            reason = bets.why(self.plan, question, self._given)
            draw_banner(canvas, layout, self.correction, reason, LOST, WIDEST_BANNER)
        (width, height), many = _TILE, len(question.choices)
        row = around((x, y + 150), many * (width + _GAP) - _GAP, height)
        places = columns(row, *[width] * many, gap=_GAP)
        for place, stake in zip(places, question.choices, strict=True):
            self._draw_choice(canvas, place, stake)

    def _draw_choice(self, canvas: Canvas, place: FRect, stake: Stake) -> None:
        label, choices = stake.label(self.plan), self.question.choices
        number = sum(each.chips > 0 for each in choices[: choices.index(stake) + 1])
        named = {SIT_OUT: commands.SIT_OUT.keys, LEAVE: commands.LEAVE_SHOE.keys}
        command = Command(f"bet {label}", label, named.get(stake, (str(number),)))
        press = partial(self._take, stake) if self.takes_answers else None
        is_shown_right = self.was_right is not None and stake == self.question.answer
        canvas.box(place, theme.PANEL, 10)
        self.ui.tile(Control(command, place, press), chosen=is_shown_right)
        x, top = place.midtop
        stacks = stake.spots if self.plan.ramp.spots else min(stake.spots, 1)
        for spot in range(stacks):
            across = (spot - (stacks - 1) / 2) * _STACKS_APART / stacks
            draw_stack(canvas, stake.chips, Pose(x + across, top + 48, 1 if stacks == 1 else 0.75))
        canvas.text(label, (x, top + 102), 24, theme.CREAM, "slab", "center", place.width - 14)
        if not self.ui.pad:
            canvas.text(key_cap(command.keys[0]), (x, top + 142), 15, theme.MUTED, "bold", "center")
