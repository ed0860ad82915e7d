"""The table where the test is taken. It gives no help, and the dealer does not wait."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from bjgame.gui import commands, routes
from bjgame.gui.felt import piles
from bjgame.gui.felt.banner import draw_banner
from bjgame.gui.felt.bet_circle import draw_lone_bet, draw_rack
from bjgame.gui.felt.drawing import draw_round
from bjgame.gui.felt.layout import Layout
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.number_pad import ANSWER, SIZE, CountAnswer
from bjgame.gui.felt.rail import draw_figure
from bjgame.gui.felt.scene import FeltScene, new_playback
from bjgame.gui.host import Host
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import around
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.widgets import Button
from bjgame.play.exam import Exam
from bjgame.rules import Action
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, INSURANCE_ANSWERS, Phase
from bjgame.rules.bets import Bets
from bjgame.training.exam.paper import SECONDS_TO_BET, SECONDS_TO_PLAY

_GIVE_UP = Command("give up", "Give up", ("escape",))
_SIT_OUT = replace(commands.SIT_OUT, words="Sit out")
_QUESTIONS = {
    Phase.INSURANCE: ("Insurance?", INSURANCE_ANSWERS),
    Phase.EARLY_SURRENDER: ("Surrender early?", EARLY_SURRENDER_ANSWERS),
}
_CARDS_LIE = 1.8  # seconds, once the bets are paid
_SURE = "Press Give up again to leave. The test will not be marked."


class _Now(Enum):
    CLEARING = auto()
    BETTING = auto()
    PLAYING = auto()
    COUNTING = auto()


class ExamTable(FeltScene):
    """Bet, play, and now and then give the count, until the shoes are done."""

    def __init__(self, host: Host, exam: Exam) -> None:
        own = host.services.settings
        unaided = replace(own, coach="off", speed="normal", totals=False, cards_left=False)
        host_here = replace(host, services=host.services.aside(exam.session, unaided))
        super().__init__(host_here, new_playback(host_here, exam.session.rules))
        self.exam, self.session = exam, exam.session
        self.table = LiveTable(self.services, self.playback)
        self.now: _Now | None = None
        self._count, self._waited = CountAnswer.for_count(exam.plan.system), 0.0

    def _go(self, now: _Now) -> None:
        self.now, self._waited = now, 0
        self.stage.redraw()

    def update(self, step: float) -> None:
        super().update(step)
        self.table.catch_up()
        if self.now is _Now.PLAYING and not self.session.in_round:
            self._waited += 0 if self.playback.is_busy else step
            if self._waited >= _CARDS_LIE:
                self._end_round()
        elif self.now is None:
            self._clear()
            self.table.slip.reset(self.exam.plan.ramp.smallest)
        elif self.now is _Now.CLEARING and not self.playback.is_busy:
            self._go(_Now.BETTING)
        elif self.playback.is_seen:
            self._waited += step

    @property
    def is_moving(self) -> bool:
        is_asking = self.now in (_Now.BETTING, _Now.COUNTING) or self.session.in_round
        return super().is_moving or not is_asking

    def _end_round(self) -> None:
        if self.exam.wants_count:
            self.playback.sweep()
            self._count.clear()
            self._go(_Now.COUNTING)
        else:
            self._clear()

    def _clear(self) -> None:
        self.table.clear()
        self._go(_Now.CLEARING)

    def _deal(self, *, sits_out: bool = False) -> None:
        self.exam.note_time(self._waited, SECONDS_TO_BET)
        self.table.deal(Bets(() if sits_out else (self.table.slip.amount,) * self.exam.plan.spots))
        self._go(_Now.PLAYING)

    def _play(self, action: Action) -> None:
        self.exam.note_time(self._waited, SECONDS_TO_PLAY)
        self.table.apply(action)
        self.playback.look_again()
        self._go(_Now.PLAYING)

    def _give_count(self) -> None:
        assert self._count.value is not None
        self.exam.give_count(self._count.value, self._waited)
        if self.exam.is_over:
            self.stage.pop()
            self.host.open(routes.ExamReport(self.session.table, self.exam.paper()))
        else:
            self._clear()
            self.playback.look_again()

    def _give_up(self) -> None:
        is_sure = self.stage.toast == _SURE or not self.session.rounds_played
        self.stage.say("" if is_sure else _SURE)
        if is_sure:
            self.stage.pop()

    @property
    def typing(self) -> Typing:
        return Typing.NOTHING if self.now is _Now.PLAYING else Typing.NUMBER

    def handle(self, given: Input) -> None:
        slip = self.table.slip
        if self.now is _Now.COUNTING and self._count.take(given):
            return
        if self.now in (_Now.CLEARING, _Now.BETTING) and slip.wants(given):
            slip.take(given)
        else:
            # A stray press must not hurry away cards that have yet to be counted.
            self.ui.handle(given)

    def draw(self, canvas: Canvas, lag: float) -> None:
        piles.draw_piles(canvas, self.table, lag)
        draw_round(canvas, self.playback, lag)
        if self.now is _Now.BETTING:
            self._draw_bet(canvas)
        elif self.now is _Now.COUNTING:
            self._draw_count(canvas)
        elif self.now is _Now.PLAYING:
            self._draw_plays(canvas)
        exam, is_over = self.exam, self.now is not _Now.BETTING and not self.session.in_round
        draw_figure(canvas, "SHOE", f"{exam.shoes_done + 1} of {exam.shoes}")
        number = self.session.rounds_played + (not is_over or self.now is _Now.CLEARING)
        draw_figure(canvas, "ROUND", str(number), on_right=True)
        if self.stage.toast == _SURE:
            self.draw_line(canvas, _SURE)
        detail = f"{self.session.rules.name} · {exam.plan.system.name}"
        self.draw_bar(canvas, "The test", detail, [Button(_GIVE_UP, self._give_up)])

    def _draw_bet(self, canvas: Canvas) -> None:
        layout, slip, spots = (
            Layout(canvas.width, canvas.height),
            self.table.slip,
            self.exam.plan.spots,
        )
        heading = "Place your bet" + f", for each of {spots} spots" * (spots > 1)
        x, y = layout.middle[0], layout.dealer_y
        canvas.text(heading, (x, y), 36, theme.CREAM, "slab", "center", 700)
        canvas.text(slip.fault, (x, y + 52), 18, theme.PALE_GOLD, "bold", "center", 700)
        draw_lone_bet(self.ui, slip, layout.circle)
        rack = around((layout.circle.x, layout.circle.y + 108), 480, 59)
        draw_rack(self.ui, rack, self.session.rules, slip, slip.add)
        deal = None if slip.fault or not self.playback.is_seen else self._deal
        buttons = [
            (self.rail.before, Button(commands.CLEAR, partial(slip.set, 0))),
            (self.rail.safe, Button(commands.DEAL, deal, "default")),
        ]
        if self.exam.plan.sit_out_below is not None:
            buttons.append((self.rail.after, Button(_SIT_OUT, partial(self._deal, sits_out=True))))
        self.draw_rail(buttons)

    def _draw_count(self, canvas: Canvas) -> None:
        pad = around((canvas.width / 2, self.playback.layout.middle[1] + 110), *SIZE)
        self._count.draw(self.ui, pad, "Running count")
        answer = None if self._count.value is None else self._give_count
        self.draw_rail([(self.rail.safe, Button(ANSWER, answer, "default"))])

    def _draw_plays(self, canvas: Canvas) -> None:
        round_, offered = self.session.round, self.session.rules.offered_plays
        assert round_
        is_asked = self.session.in_round and self.playback.is_seen
        if is_asked and round_.phase in _QUESTIONS:
            question, offered = _QUESTIONS[round_.phase]
            draw_banner(canvas, self.playback.layout, question, "")
        legal = round_.legal_actions() if is_asked else ()
        self.draw_rail(self.rail.actions(offered, legal, self._play, self.services.settings))
