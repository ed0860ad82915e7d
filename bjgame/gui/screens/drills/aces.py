"""The drills of a side count of aces: keeping it, and allowing for it in the count to bet by."""

from fractions import Fraction

from bjgame.counting.keeping_count import aces_due, count_words
from bjgame.gui.felt.banner import LOST, WON
from bjgame.gui.felt.number_pad import CountAnswer
from bjgame.gui.felt.tagged_cards import draw_tagged
from bjgame.gui.host import Host
from bjgame.gui.screens.drills.counts import CountingDrill, Part, draw_figure_tile
from bjgame.gui.screens.drills.question_set import NumberDrill
from bjgame.gui.ui.boxes import REST, around, columns
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _
from bjgame.storage.tables import Table
from bjgame.training.drills.aces import Adjustment, aces_seen, adjustments
from bjgame.training.drills.true_count import decimal


class AceDrill(CountingDrill):
    """Half the questions are of the aces and half of the running count, so both must be kept."""

    def __init__(self, host: Host, table: Table, key: str) -> None:
        super().__init__(host, table, key)
        self._of_aces: list[int] = []

    @property
    def asks_for_aces(self) -> bool:
        """Whether this question is of the aces."""
        return len(self.runs) - 1 in self._of_aces

    @property
    def _aces_before(self) -> int:
        return 0 if self.run.is_fresh else aces_seen(self.runs[:-1])

    @property
    def reminder(self) -> str:
        words = _("Count on from {count}, and the aces from {aces}")
        return words.format(count=count_words(self.run.start), aces=self._aces_before)

    @property
    def correction(self) -> str:
        if not self.asks_for_aces:
            return super().correction
        words = _("You said {said}. The aces seen come to {aces}")
        return words.format(said=decimal(self.said), aces=aces_seen(self.runs))

    def accepts(self, number: Fraction) -> bool:
        return number == aces_seen(self.runs) if self.asks_for_aces else super().accepts(number)

    def ask(self) -> None:
        length, number = self.drill.length, self.score.asked
        if not number:
            self._of_aces = self.services.rng.sample(range(length), length // 2)
        for_count = CountAnswer.for_count(self.system)
        self.pad = CountAnswer(is_signed=False) if number in self._of_aces else for_count
        super().ask()

    def draw_question(self, canvas: Canvas, lag: float) -> None:
        if self.part is not Part.ASKING or not self.asks_for_aces:
            super().draw_question(canvas, lag)
            return
        run = self.run
        before = _("Before these cards the aces came to {aces}.").format(aces=self._aces_before)
        if self.was_right is False:
            self.draw_heading(canvas, self.correction, before, LOST)
            four_colours = self.services.settings.four_colours
            draw_tagged(canvas, self.places[1], run.cards, self.system, run.start, four_colours)
            return
        if self.was_right:
            right = _("Right: {answer}").format(answer=aces_seen(self.runs))
            self.draw_heading(canvas, right, before, WON)
        else:
            self.draw_heading(canvas, _("How many aces have been seen?"), before)
        tile = around(self.over_pad.center, 300, 190)
        draw_figure_tile(canvas, tile, count_words(run.count), _("Running count"))
        self.draw_pad(_("Aces seen"))


class AdjustingDrill(NumberDrill):
    """The running count, the aces and the decks are given, and the count to bet by is asked."""

    question: Adjustment

    def __init__(self, host: Host, table: Table, key: str) -> None:
        super().__init__(host, table, key)
        self._questions: list[Adjustment] = []

    @property
    def correction(self) -> str:
        words = _("You said {said}. The count to bet by is {count}")
        return words.format(said=self.said_words, count=count_words(self.question.answer))

    def accepts(self, number: Fraction) -> bool:
        return self.question.accepts(number)

    def ask(self) -> None:
        if not self.score.asked:
            length, rng = self.drill.length, self.services.rng
            self._questions = adjustments(self.rules, self.system, length, rng)
        self.question = self._questions[self.score.asked]
        self.pad.clear()

    def draw_question(self, canvas: Canvas, lag: float) -> None:
        question, rules = self.question, self.rules
        given = {
            _("Running count"): count_words(question.running),
            _("Aces seen"): str(question.aces),
            _("Decks left, of {decks}").format(decks=rules.decks): decimal(question.decks),
        }
        tiles = columns(around(self.over_pad.center, 840, 190), REST, REST, REST, gap=20)
        for tile, (caption, figure) in zip(tiles, given.items(), strict=True):
            draw_figure_tile(canvas, tile, figure, caption)
        if self.was_right is False:
            self.draw_heading(canvas, self.correction, question.why, LOST)
            return
        if self.was_right:
            right = _("Right: {answer}").format(answer=count_words(question.answer))
            self.draw_heading(canvas, right, question.why, WON)
        else:
            how = _(
                "Each deck dealt is due {due} aces. Add {weight} to the running count for each "
                "too few, or take it off for each too many."
            ).format(due=aces_due(rules, rules.deck_size), weight=decimal(question.weight))
            asked = _("What true count do you bet by?")
            self.draw_heading(
                canvas, asked if question.is_divided else _("What count do you bet by?"), how
            )
        self.draw_pad(_("Count to bet by"))
