"""The true count's drills: reading the tray, and dividing."""

from fractions import Fraction

from pygame import FRect

from bjgame.counting.keeping_count import Rounding, count_words
from bjgame.gui.felt.banner import LOST, WON
from bjgame.gui.felt.number_pad import CountAnswer
from bjgame.gui.felt.tray import draw_tray
from bjgame.gui.host import Host
from bjgame.gui.screens.drills.question_set import NumberDrill
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _
from bjgame.play.plans import stored_plan
from bjgame.storage.tables import Table
from bjgame.training.drills.true_count import Division, Tray, decimal, decks_words, divisions, trays


class TrayDrill(NumberDrill):
    """The decks are judged as finely as the table's plan says, or else to the half deck."""

    question: Tray | Division

    def __init__(self, host: Host, table: Table, key: str) -> None:
        super().__init__(host, table, key)
        plan = stored_plan(self.services.save, table)
        self._rounding = plan.rounding if plan else Rounding.HALF
        self._questions: list[Tray] | list[Division] = []

    @property
    def correction(self) -> str:
        question = self.question
        if isinstance(question, Tray):
            words = _("You said {said}. The shoe has {decks} left")
            return words.format(said=decks_words(self.said), decks=decks_words(question.answer))
        words = _("You said {said}. The true count is {count}, from {sum}")
        return words.format(
            said=self.said_words, count=count_words(question.answer), sum=question.sum
        )

    def accepts(self, number: Fraction) -> bool:
        return self.question.accepts(number)

    def ask(self) -> None:
        if not self.score.asked:
            how = (self._rounding, self.drill.length, self.services.rng)
            is_tray = self.key == "tray"
            self._questions = (
                trays(self.rules, *how) if is_tray else divisions(self.rules, self.system, *how)
            )
        self.question = question = self._questions[self.score.asked]
        if isinstance(question, Tray):
            self.pad = CountAnswer(question.step, is_signed=False)
        self.pad.clear()

    def draw_question(self, canvas: Canvas, lag: float) -> None:
        question, area = self.question, self.over_pad
        if isinstance(question, Tray):
            label, answer = _("Decks left"), decks_words(question.answer)
            asked = _("How many decks are left to be dealt?")
            how = _("Take those in the tray from the whole shoe, to the nearest {step}.")
            how = how.format(step=question.step_name)
            draw_tray(canvas, area, question.cards, question.size, marked=self.was_right is False)
        else:
            label, answer = _("True count"), count_words(question.answer)
            asked = _("What is the true count?")
            how = _("Divide the running count by the decks left, and round down.")
            _draw_division(canvas, area, question)
        if self.was_right is False:
            self.draw_heading(canvas, self.correction, question.why, LOST)
            return
        if self.was_right:
            self.draw_heading(canvas, _("Right: {answer}").format(answer=answer), question.why, WON)
        else:
            self.draw_heading(canvas, asked, how)
        self.draw_pad(label)


def _draw_division(canvas: Canvas, area: FRect, division: Division) -> None:
    running, sign, decks = columns(around(area.center, 720, 190), REST, 110, REST)
    canvas.text("÷", sign.center, 64, theme.CREAM, "bold", "center")
    for tile, figure, caption in (
        (running, count_words(division.running), _("Running count")),
        (decks, decimal(division.decks), _("Decks left")),
    ):
        canvas.box(tile, theme.PANEL, 14, theme.LINE)
        number, words = rows(tile.inflate(-24, -32), REST, 36)
        canvas.text(figure, number.center, 72, theme.CREAM, "slab", "center", number.width)
        canvas.text(caption, words.center, 20, theme.MUTED, align="center")
