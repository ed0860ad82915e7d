"""A finished round on the felt, to be stepped through from the bet to the result."""

from functools import partial

from bjgame.coach.advice import advice_at
from bjgame.coach.review import bet_words, choice_words, count_answer_words, moments
from bjgame.coach.yardstick import Yardstick
from bjgame.counting.keeping_count import count_lines
from bjgame.gui.felt.banner import draw_banner, tone
from bjgame.gui.felt.coach_panel import draw_advice
from bjgame.gui.felt.drawing import draw_round
from bjgame.gui.felt.playback import Seated
from bjgame.gui.felt.rail import draw_figure
from bjgame.gui.felt.scene import FeltScene, new_playback
from bjgame.gui.host import Host
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import BACK, Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Button
from bjgame.language import _, lazy
from bjgame.rules.record import PlayedRound
from bjgame.text import figures, results

_EARLIER = Command("earlier", lazy("Step back"), ("left",), pad="lb")
_LATER = Command("later", lazy("Step on"), ("right",), pad="rb")
_DONE = Command("done", lazy("Done"), ("space",))


class Review(FeltScene):
    """The deal, each of the player's decisions with what every choice was worth, and the result.

    It opens at a `decision`, at the result, or else at the deal. A round from the save needs no
    `yardstick`.
    """

    def __init__(
        self,
        host: Host,
        played: PlayedRound,
        decision: int | None = None,
        yardstick: Yardstick | None = None,
        at_result: bool = False,
    ) -> None:
        record = played.record
        super().__init__(host, new_playback(host, record.rules))
        self._played, self._ended, self._moments = played, record.replay(), moments(record)
        self._yardstick = yardstick = (
            yardstick or self.services.statistics.yardsticks([played])[played.number]
        )
        self._system = (
            yardstick.plan.system if yardstick.plan else self.services.count_and_plans.system
        )
        self._advice = {
            number: self.services.quick.ask(partial(advice_at, record, number, yardstick))
            for number in record.own_decisions
        }
        decisions = [moment.decision for moment in self._moments]
        self._go_to(len(decisions) - 1 if at_result else decisions.index(decision))

    def _go_to(self, step: int) -> None:
        self._step, self._moment = step, self._moments[step]
        self.has_coach = self._moment.decision is not None
        self.playback.play([Seated.at(self._ended), *self._ended.events[: self._moment.shown]])
        self.playback.finish()
        if self._moment.decision is not None:
            self.playback.point_at_turn(self._played.record.replay(self._moment.decision))

    @property
    def _is_at_the_end(self) -> bool:
        return self._step == len(self._moments) - 1

    def handle(self, given: Input) -> None:
        # An arrow with no step left would move the focus, and Space would then go the wrong way.
        if given.pressed not in _EARLIER.keys + _LATER.keys or self.ui.aimed_at(given):
            super().handle(given)

    def leave(self) -> None:
        for task in self._advice.values():
            task.cancel()

    def draw(self, canvas: Canvas, lag: float) -> None:
        draw_round(canvas, self.playback, lag)
        if self._moment.decision is not None:
            self._draw_decision(canvas, self._moment.decision)
        elif self._is_at_the_end:
            look = tone(float(self._ended.net))
            draw_banner(canvas, self.playback.layout, *results.verdict(self._ended), look)
        else:
            self._draw_bet(canvas)
        self._draw_steps(canvas)
        title = _("Round {number}").format(number=figures.number(self._played.number))
        detail = " · ".join((self.playback.rules.title, *self._count()))
        self.draw_bar(canvas, title, detail, [Button(BACK, self.stage.pop)])

    def _count(self) -> tuple[str, ...]:
        """By the round's plan, or else by the chosen system. At the deal it is the bet's."""
        plan, seen = self._yardstick.plan, self._moment.seen
        if seen is None:
            return ()
        name = self._system.name
        name = name if self._step else _("{system} at the bet").format(system=name)
        rounding, aces = (plan.rounding, plan.counts_aces) if plan else (None, False)
        rules = self.playback.rules
        return name, *count_lines(self._system, rules, seen, rounding, counts_aces=aces)

    def _draw_bet(self, canvas: Canvas) -> None:
        record, plan = self._played.record, self._yardstick.plan
        draw_banner(canvas, self.playback.layout, *bet_words(record, plan))
        if answer := count_answer_words(record, self._system):
            self.draw_line(canvas, answer)

    def _draw_decision(self, canvas: Canvas, number: int) -> None:
        record = self._played.record
        if advice := self._advice[number].result:
            draw_banner(canvas, self.playback.layout, *choice_words(record, number, advice))
            reason = advice.reason_against(record.decisions[number].action)
            draw_advice(canvas, self.playback, advice, reason)

    def _draw_steps(self, canvas: Canvas) -> None:
        step, rail = self._step, self.rail
        earlier = Button(_EARLIER, partial(self._go_to, step - 1) if step else None)
        later = Button(_LATER, partial(self._go_to, step + 1), "default")
        if self._is_at_the_end:
            later = Button(_DONE, self.stage.pop, "default")
        self.draw_rail([(rail.before, earlier), (rail.safe, later)])
        where = _("{step} of {steps}").format(step=step + 1, steps=len(self._moments))
        draw_figure(canvas, _("STEP"), where)
