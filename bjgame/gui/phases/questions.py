"""A number is asked for between rounds: by the game, or by the coach of a counter."""

from collections.abc import Callable
from fractions import Fraction

from pygame import FRect

from bjgame.counting.keeping_count import count_words
from bjgame.game import NumberQuestion
from bjgame.gui import commands
from bjgame.gui.felt import number_pad
from bjgame.gui.felt.banner import LOST, WON, draw_banner
from bjgame.gui.felt.layout import BAR, RAIL_SIDE, Layout
from bjgame.gui.felt.number_pad import CountAnswer
from bjgame.gui.felt.rail import Placed
from bjgame.gui.felt.tagged_cards import draw_tagged
from bjgame.gui.phases.phase import Flow, TablePhase
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.widgets import Button
from bjgame.language import _, ngettext

# Seconds in which a press was still meant for what came before.
_PAUSE = 0.5
_BETWEEN_THE_PILES = 800


class NumberAsked(TablePhase):
    """Comes between a result and whatever the player asked for next, which `then` does."""

    has_banner = True
    shows_cards = False

    def __init__(self, flow: Flow, question: NumberQuestion, then: Callable[[], object]) -> None:
        super().__init__(flow)
        self._question, self._then, self._pause = question, then, _PAUSE
        self._pad = CountAnswer(question.step, is_signed=question.is_signed)
        self._given: Fraction | None = None
        self.table.take_seconds()

    @property
    def hides_count(self) -> bool:
        return self._given is None

    @property
    def is_moving(self) -> bool:
        return self._pause > 0 or super().is_moving

    @property
    def takes_bets(self) -> bool:
        return False

    @property
    def typing(self) -> Typing:
        return Typing.NUMBER if self._given is None else Typing.NOTHING

    def handle(self, given: Input) -> None:
        if self._given is None and self._pad.take(given):
            self.ui.focus = ""
        else:
            super().handle(given)

    def update(self, step: float) -> None:
        self._pause -= step
        super().update(step)

    def move_on(self) -> None:
        if self._given is not None:
            self.playback.look_again()  # or a second Enter would deal
            self._then()

    def _answer(self, number: Fraction) -> None:
        self._given, self._pause, self.ui.focus = number, _PAUSE, ""
        self._question.answer(number, self.table.take_seconds())
        self.move_on()

    def buttons(self) -> Placed:
        number = self._pad.value
        answer = None if number is None else lambda: self._answer(number)
        return [(self.rail.after, Button(number_pad.ANSWER, answer, "default"))]

    def draw_phase(self, canvas: Canvas) -> None:
        (width, height), question = number_pad.SIZE, self._question
        area = around(Layout(canvas.width, canvas.height).middle, width, height + 104)
        wide = canvas.roomy(width, _BETWEEN_THE_PILES)
        title, why, pad = rows(area, 56, 48, height)
        canvas.text(question.words, title.center, 36, theme.CREAM, "slab", "center", wide)
        canvas.text(question.why, why.move(0, -8).center, 17, align="center", width=wide)
        self._pad.draw(self.ui, pad, question.label)


class CountCheck(NumberAsked):
    """The coach asks for the running count. It can be skipped, and a wrong one is put right."""

    def __init__(self, flow: Flow, then: Callable[[], object]) -> None:
        plan, shoe = flow.table.plan, flow.table.game.counted_shoe
        self._working = plan.question
        is_last = shoe is not None and shoe.is_past_cut_card
        question = NumberQuestion(
            _("What is the running count?"),
            _("The shoe is about to be shuffled.")
            if is_last
            else _("With every card seen so far."),
            self._working.system.name,
            lambda running, seconds: plan.answer(running),
            self._working.system.step,
        )
        super().__init__(flow, question, then)

    def handle(self, given: Input) -> None:
        if self._given is None and self._pause > 0 and self.table.slip.wants(given):
            self._pause = _PAUSE  # a bet is being typed blind, and is no answer
        else:
            super().handle(given)

    def move_on(self) -> None:
        plan = self.table.plan
        # Under a panel the questions may have been turned off, or another system taken up.
        is_called_off = self._given is None and not (
            plan.asks_for_counts and plan.question == self._working
        )
        if is_called_off or (self._given == self._working.count and self._pause <= 0):
            self._then()

    def _skip(self) -> None:
        self.table.plan.quiz.skipped()
        self._then()

    def buttons(self) -> Placed:
        safe, is_ready = self.rail.safe, self._pause <= 0
        if self._given is not None:
            return [(safe, Button(commands.CONTINUE, self._then if is_ready else None, "default"))]
        skip = Button(commands.SKIP, self._skip if is_ready else None, "quiet")
        return [(safe, skip), *super().buttons()]

    def draw_phase(self, canvas: Canvas) -> None:
        count = count_words(self._working.count)
        if self._given is None:
            super().draw_phase(canvas)
        elif self._given == self._working.count:
            right = _("Right: {count}").format(count=count)
            draw_banner(canvas, Layout(canvas.width, canvas.height), right, "", WON)
        else:
            wrong = _("It is {count}, not {given}")
            self._draw_correction(canvas, wrong.format(count=count, given=count_words(self._given)))

    def _draw_correction(self, canvas: Canvas, headline: str) -> None:
        working, top = self._working, BAR + 16
        area = FRect(0, top, _BETWEEN_THE_PILES, canvas.height - top - RAIL_SIDE - 6)
        area.centerx = canvas.width / 2
        title, note, cards = rows(area, 52, 36, REST)
        wide = canvas.measure(headline, 27, "slab") + 56
        canvas.box(around(title.center, wide, title.height), LOST[0], 14)
        canvas.text(headline, title.center, 27, LOST[1], "slab", "center")
        since = ngettext(
            "The {cards} card since it was {count}:",
            "The {cards} cards since it was {count}:",
            len(working.cards),
        ).format(cards=len(working.cards), count=count_words(working.start))
        plate = around(note.center, canvas.measure(since, 17) + 28, canvas.roomy(28, 34))
        canvas.box(plate, theme.PANEL, 14)
        canvas.text(since, note.center, 17, align="center")
        four_colours = self.services.settings.four_colours
        draw_tagged(canvas, cards, working.cards, working.system, working.start, four_colours)
