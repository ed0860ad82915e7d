"""The coach asks a counter for the running count."""

from collections.abc import Callable
from fractions import Fraction

from pygame import FRect

from bjgame.counting.keeping_count import count_words
from bjgame.gui import commands
from bjgame.gui.felt import number_pad
from bjgame.gui.felt.banner import LOST, WON, draw_banner
from bjgame.gui.felt.layout import BAR, RAIL_SIDE, Layout
from bjgame.gui.felt.number_pad import CountAnswer
from bjgame.gui.felt.rail import Placed
from bjgame.gui.felt.tagged_cards import draw_tagged
from bjgame.gui.phases.phase import Shared, TablePhase
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.widgets import Button
from bjgame.text import figures

# Seconds in which a press was still meant for what came before.
_PAUSE = 0.5
_BETWEEN_THE_PILES = 800


class CountCheck(TablePhase):
    """Comes between a result and whatever the player asked for next, which `then` does."""

    has_banner = True
    shows_cards = False

    def __init__(self, shared: Shared, then: Callable[[], object]) -> None:
        super().__init__(shared)
        self._then, self._question = then, self.table.plan.question
        self._pad = CountAnswer.for_count(self._question.system)
        self._given: Fraction | None = None
        self._pause = _PAUSE

    @property
    def _is_asking(self) -> bool:
        return self._given is None

    @property
    def _is_right(self) -> bool:
        return self._given == self._question.count

    @property
    def hides_count(self) -> bool:
        return self._is_asking

    @property
    def is_moving(self) -> bool:
        return self._pause > 0 or super().is_moving

    @property
    def takes_bets(self) -> bool:
        return False

    @property
    def typing(self) -> Typing:
        return Typing.NUMBER if self._is_asking else Typing.NOTHING

    def handle(self, given: Input) -> None:
        if self._is_asking and self._pause > 0 and self.table.slip.wants(given):
            self._pause = _PAUSE  # a bet is being typed blind, and is no answer
        elif self._is_asking and self._pad.take(given):
            self.ui.focus = ""
        else:
            super().handle(given)

    def update(self, step: float) -> None:
        self._pause -= step
        super().update(step)

    def move_on(self) -> None:
        plan = self.table.plan
        # Under a panel the questions may have been turned off, or another system taken up.
        is_called_off = self._is_asking and not (
            plan.asks_for_counts and plan.question == self._question
        )
        if is_called_off or (self._is_right and self._pause <= 0):
            self._then()

    def _answer(self) -> None:
        self._given, self._pause, self.ui.focus = self._pad.value, _PAUSE, ""
        assert self._given is not None
        self.table.plan.answer(self._given)

    def _skip(self) -> None:
        self.table.plan.quiz.skipped()
        self._then()

    def buttons(self) -> Placed:
        rail, is_ready = self.rail, self._pause <= 0
        if not self._is_asking:
            go_on = self._then if is_ready else None
            return [(rail.safe, Button(commands.CONTINUE, go_on, "default"))]
        answer = None if self._pad.value is None else self._answer
        return [
            (rail.safe, Button(commands.SKIP, self._skip if is_ready else None, "quiet")),
            (rail.after, Button(number_pad.ANSWER, answer, "default")),
        ]

    def draw_phase(self, canvas: Canvas) -> None:
        layout, question = Layout(canvas.width, canvas.height), self._question
        count = count_words(question.count)
        if self._given is None:
            self._draw_question(canvas, layout)
        elif self._is_right:
            draw_banner(canvas, layout, f"Right: {count}", "", WON)
        else:
            self._draw_correction(canvas, f"It is {count}, not {count_words(self._given)}")

    def _draw_question(self, canvas: Canvas, layout: Layout) -> None:
        width, height = number_pad.SIZE
        title, why, pad = rows(around(layout.middle, width, height + 104), 56, 48, height)
        canvas.text("What is the running count?", title.center, 36, theme.CREAM, "slab", "center")
        is_last = self.session.shoe.is_past_cut_card
        when = "The shoe is about to be shuffled" if is_last else "With every card seen so far"
        canvas.text(f"{when}.", why.move(0, -8).center, 17, align="center")
        self._pad.draw(self.ui, pad, self._question.system.name)

    def _draw_correction(self, canvas: Canvas, headline: str) -> None:
        question, top = self._question, BAR + 16
        area = FRect(0, top, _BETWEEN_THE_PILES, canvas.height - top - RAIL_SIDE - 6)
        area.centerx = canvas.width / 2
        title, note, cards = rows(area, 52, 36, REST)
        wide = canvas.measure(headline, 27, "slab") + 56
        canvas.box(around(title.center, wide, title.height), LOST[0], 14)
        canvas.text(headline, title.center, 27, LOST[1], "slab", "center")
        since = f"{figures.counted(len(question.cards), 'card')} since it was"
        canvas.text(f"The {since} {count_words(question.start)}:", note.center, 17, align="center")
        four_colours = self.services.settings.four_colours
        draw_tagged(canvas, cards, question.cards, question.system, question.start, four_colours)
