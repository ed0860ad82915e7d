"""What the drills that are answered with a number share: the pad, and where things go."""

from fractions import Fraction
from functools import partial

from pygame import FRect

from bjgame.gui.felt.banner import EVEN
from bjgame.gui.felt.number_pad import ANSWER, SIZE, CountAnswer
from bjgame.gui.host import Host
from bjgame.gui.screens.drills.question_set import SetDrill
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.theme import Colour
from bjgame.gui.ui.widgets import Button
from bjgame.language import Words
from bjgame.storage.tables import Table
from bjgame.training.drills.running_count import counted_rules, stand_in_words
from bjgame.training.drills.true_count import decks_words

_HEADING, _GAP = 76, 12


class NumberDrill(SetDrill):
    """A drill on the shoe of `rules`. `said` is the last answer, as the player gave it."""

    def __init__(self, host: Host, table: Table, key: str) -> None:
        super().__init__(host, table, key)
        self.rules = self.playback.rules = counted_rules(table.rules)
        self.pad, self.said = CountAnswer(), Fraction(0)

    def accepts(self, number: Fraction) -> bool:
        """Whether a number answers the open question."""
        raise NotImplementedError

    @property
    def is_asking(self) -> bool:
        """Whether a number is wanted now."""
        return self.was_right is None and not self.is_over

    @property
    def said_words(self) -> str:
        """The last answer as a count, to every place that was typed."""
        return f"{float(self.said):+g}".replace("-", "−") if self.said else "0"

    @property
    def typing(self) -> Typing:
        return Typing.NUMBER if self.is_asking else Typing.NOTHING

    @property
    def detail(self) -> str:
        shoe = f"{self.rules.name} · {decks_words(Fraction(self.rules.decks))}"
        return f"{self.system.name} · {stand_in_words(self.table.rules) or shoe}"

    def handle(self, given: Input) -> None:
        if not (self.is_asking and self.pad.take(given)):
            super().handle(given)

    def _answer(self, number: Fraction) -> None:
        self.said, self.ui.focus = number, ""
        self.mark(self.accepts(number))

    @property
    def places(self) -> list[FRect]:
        """The heading's place, and all that is under it."""
        return rows(self.page, _HEADING, REST, gap=_GAP)

    @property
    def over_pad(self) -> FRect:
        """What is left between the heading and the pad."""
        return rows(self.places[1], REST, SIZE[1], gap=_GAP)[0]

    def draw_heading(
        self, canvas: Canvas, headline: Words, detail: str, look: tuple[Colour, Colour] = EVEN
    ) -> None:
        """The question or the verdict, over a line that says more."""
        place, (fill, ink) = self.places[0], look
        needed = max(canvas.measure(headline, 27, "slab"), canvas.measure(detail, 17)) + 56
        box = around(place.center, min(place.width, max(SIZE[0], needed)), place.height)
        canvas.box(box, fill, 14, theme.LINE)
        first, second = rows(box.inflate(-28, -14), 36, REST)
        canvas.text(headline, first.center, 27, ink, "slab", "center", first.width)
        canvas.text(detail, second.center, 17, ink, align="center", width=second.width)

    def draw_pad(self, label: str) -> None:
        """The pad, and the button that gives its number once there is one."""
        body, number = self.places[1], self.pad.value
        self.pad.draw(self.ui, around((body.centerx, body.bottom - SIZE[1] / 2), *SIZE), label)
        press = partial(self._answer, number) if self.is_asking and number is not None else None
        self.draw_rail([(self.rail.safe, Button(ANSWER, press, "default"))])
