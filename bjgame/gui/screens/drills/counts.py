"""The drills of the count: keeping it through a run of cards, reading the tray, and dividing."""

import random
from collections.abc import Sequence
from enum import Enum, auto
from fractions import Fraction
from functools import partial

from pygame import FRect

from bjgame.counting.keeping_count import Rounding, count_words
from bjgame.counting.systems import CountSystem
from bjgame.gui.felt.banner import LOST, WON
from bjgame.gui.felt.cards import draw_card
from bjgame.gui.felt.drawing import draw_round
from bjgame.gui.felt.layout import CARD, Pose
from bjgame.gui.felt.number_pad import CountAnswer
from bjgame.gui.felt.piles import draw_shoe, draw_table_tray, draw_tray
from bjgame.gui.felt.playback import Seated
from bjgame.gui.felt.tagged_cards import draw_tagged
from bjgame.gui.host import Host
from bjgame.gui.screens.drills.question_set import NumberDrill, pass_words
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import Button, next_stop
from bjgame.jobs import Task
from bjgame.language import _, lazy, ngettext
from bjgame.play.plans import stored_plan
from bjgame.rules import Card
from bjgame.rules.seats import SEATS
from bjgame.settings import PACES
from bjgame.storage.tables import Table
from bjgame.text import figures
from bjgame.text.narration import spoken
from bjgame.training.drills import running_count
from bjgame.training.drills.catalogue import ABOUT
from bjgame.training.drills.running_count import HELD_BACK, Run
from bjgame.training.drills.true_count import Division, Tray, decimal, decks_words, divisions, trays

_TILE, _SCALE, _SHOE_THICKNESS = 170, 1.9, 6


def draw_tags(canvas: Canvas, area: FRect, system: CountSystem) -> None:
    """What each card adds to the count, in the middle of an area."""
    groups = system.groups
    strip = around(area.center, min(area.width, _TILE * len(groups)), 120)
    for tile, (tag, cards) in zip(
        columns(strip, *[REST] * len(groups), gap=12), groups, strict=True
    ):
        canvas.box(tile, theme.PANEL, 12, theme.LINE)
        adds, ranks = rows(tile.inflate(-12, -20), 64, REST)
        canvas.text(count_words(tag), adds.center, 36, theme.CREAM, "slab", "center", adds.width)
        canvas.text(cards, ranks.center, 18, align="center", width=ranks.width)


def draw_turned(
    canvas: Canvas, middle: Point, cards: Sequence[Card], turn: int, four_colours: bool
) -> None:
    """The cards of one turn, side by side."""
    # Two like cards in a row would otherwise look like one.
    side = -1 if turn % 2 else 1
    for place, card in enumerate(cards):
        x = middle[0] + 18 * side + (place - (len(cards) - 1) / 2) * (CARD[0] * _SCALE + 20)
        draw_card(canvas, card, Pose(x, middle[1], _SCALE, 2 * side, 1), four_colours=four_colours)
    if cards:
        canvas.describe(around((middle[0] + 18 * side, middle[1]), *CARD), partial(spoken, *cards))


def _cards(number: int) -> str:
    return ngettext("{number} card", "{number} cards", number).format(number=number)


_START = Command("start", lazy("Start"), ("space",))
_TURN = Command("turn", lazy("Next card"), ("space",))
_SLOWER = Command("slower", lazy("Slower"), ("left",), pad="lb")
_FASTER = Command("faster", lazy("Faster"), ("right",), pad="rb")
_FULL_TABLE = Seated([(seat, False) for seat in range(SEATS)])
_SLOWEST_DEAL = 0.65  # seconds that the felt takes over a card, with a player's thought
_TO_READ, _LAST_LOOK = 1.5, 1.0  # seconds for news of a shuffle, and for a finished round
_TO_ANSWER = 2  # seconds
_TOO_SLOW = lazy("That is a pace to learn at: a pass needs a faster one.")


class Part(Enum):
    """Where a question has got to."""

    READY = auto()
    SHUFFLED = auto()
    SHOWING = auto()
    ASKING = auto()


class CountingDrill(NumberDrill):
    """Singles, twos and rounds come at the player's pace. In the countdown they turn the cards."""

    def __init__(self, host: Host, table: Table, key: str) -> None:
        super().__init__(host, table, key)
        self.pad = CountAnswer.for_count(self.system)
        self.part = Part.READY
        self._is_countdown, self._at_a_time = key == "countdown", 2 if key == "twos" else 1
        self._runs: Task[list[Run]] | None = None
        self._number = self._shown = 0
        self._until_next = self._run_seconds = 0.0

    @property
    def runs(self) -> list[Run]:
        """The cards of each question so far, once the set has been dealt."""
        assert self._runs
        assert self._runs.result
        return self._runs.result[: self._number + 1]

    @property
    def run(self) -> Run:
        """The cards of this question."""
        return self.runs[-1]

    @property
    def reminder(self) -> str:
        """Where the cards that are being shown are counted from."""
        return _("Count on from {count}").format(count=count_words(self.run.start))

    @property
    def is_asking(self) -> bool:
        return super().is_asking and self.part is Part.ASKING

    @property
    def is_timed(self) -> bool:
        return self.part in (Part.SHOWING, Part.ASKING)

    @property
    def detail(self) -> str:
        if self._is_countdown:
            words = _("{system} · One deck, less {cards}")
            return words.format(system=self.system.name, cards=_cards(HELD_BACK))
        return " · ".join((_("{seconds} s a card").format(seconds=self._pace), super().detail))

    @property
    def _pace(self) -> str:
        return decimal(Fraction(self.services.settings.pace))

    @property
    def correction(self) -> str:
        words = _("You said {said}. The running count is {count}")
        return words.format(said=self.said_words, count=count_words(self.run.count))

    def accepts(self, number: Fraction) -> bool:
        return number == self.run.count

    def ask(self) -> None:
        self._number = self.score.asked
        self.pad.clear()
        if not self._number:
            rng, length = random.Random(self.services.rng.random()), self.drill.length
            work = partial(running_count.deal_set, self.key, self.rules, self.system, length, rng)
            self._runs = self.services.quick.ask(work, first=True)
        if not self._number or self._is_countdown:
            self.part = Part.READY
        elif self.run.is_fresh:
            self.part, self._until_next = Part.SHUFFLED, _TO_READ
            self.services.sounds.play("shuffle")
        else:
            self._start()

    def _start(self) -> None:
        self.part, self._shown, self._run_seconds, self.ui.focus = Part.SHOWING, 0, 0.0, ""
        if self.run.turns:
            self.playback.play([_FULL_TABLE])
            self.playback.finish()
        self._turn()

    def _turn(self) -> None:
        """Show what comes next, or after the last card ask for the count."""
        run = self.run
        self.stage.redraw()
        if self._shown == len(run.cards):
            self.part = Part.ASKING
            return
        self._until_next = self.services.settings.pace * self._at_a_time
        if run.turns:
            self.playback.play(run.turns[self._shown])
            self._until_next += _LAST_LOOK if self._shown + 1 == len(run.cards) else 0
        else:
            self.services.sounds.play("flip")
        self._shown += self._at_a_time

    def _change_pace(self, pace: float) -> None:
        self.services.settings.pace = pace
        self.services.keep_settings()

    def update(self, step: float) -> None:
        super().update(step)
        if self.part is Part.SHOWING and self._is_countdown:
            self._run_seconds += step
        elif self.part in (Part.SHUFFLED, Part.SHOWING):
            if self.playback.is_busy:  # the felt has to keep up with a quick pace
                self.playback.update(step * max(0, _SLOWEST_DEAL / self.services.settings.pace - 1))
            self._until_next -= step
            if self._until_next <= 0 and not self.playback.is_busy:
                self._start() if self.part is Part.SHUFFLED else self._turn()

    def draw_question(self, canvas: Canvas, lag: float) -> None:
        if self.part is Part.READY:
            self._draw_ready(canvas)
        elif self.part is Part.SHUFFLED:
            start = _("The count starts again at {count}").format(count=count_words(self.run.start))
            self.draw_heading(canvas, _("The cards have been shuffled"), start)
        elif self.part is Part.SHOWING:
            self._draw_cards(canvas, lag)
        elif self.was_right is False:
            self._draw_correction(canvas)
        else:
            self._draw_asking(canvas)

    def _draw_ready(self, canvas: Canvas) -> None:
        runs, settings = self._runs, self.services.settings
        is_dealt = bool(runs and runs.result)
        start = _("Shuffling.")
        if is_dealt:
            start = _("The count starts at {count}.").format(count=count_words(self.run.start))
        elif runs and runs.failed:
            start = _("The cards could not be dealt: the log says why.")
        self.draw_heading(canvas, ABOUT[self.key], f"{start} {pass_words(self.drill)}")
        tags, note, advice = rows(self.places[1].inflate(0, -120), REST, 40, 40)
        draw_tags(canvas, tags, self.system)
        words = _("A card every {seconds} s. The count carries on after each question.")
        if self._is_countdown:
            words = _("{cards} are held back, so that the count is not known beforehand.")
        canvas.text(
            words.format(seconds=self._pace, cards=_cards(HELD_BACK)),
            note.center,
            20,
            align="center",
        )
        if runs and runs.result and not self._is_countdown:
            cards = sum(len(run.cards) for run in runs.result)
            if cards * settings.pace + _TO_ANSWER * self.drill.length > self.drill.par:
                canvas.text(_TOO_SLOW, advice.center, 20, align="center")
        begin = Button(_START, self._start if is_dealt else None, "default")
        self.draw_rail([(self.rail.safe, begin)])
        self._draw_pace()

    def _draw_pace(self) -> None:
        if self._is_countdown:
            return
        now, rail = self.services.settings.pace, self.rail
        for place, command, step in ((rail.before, _SLOWER, 1), (rail.after, _FASTER, -1)):
            pace = next_stop(PACES, now, step)
            press = partial(self._change_pace, pace) if pace != now else None
            self.ui.button(place, Button(command, press))

    def _draw_cards(self, canvas: Canvas, lag: float) -> None:
        run, shown = self.run, self._shown
        line = self.reminder
        if run.turns:
            draw_table_tray(canvas, self.playback.layout, self.rules, run.discards)
            draw_shoe(canvas, self.playback.layout.shoe, 1)
            draw_round(canvas, self.playback, lag)
        else:
            cards, four_colours = run.cards[:shown], self.services.settings.four_colours
            middle = self.places[0].union(self.places[1]).center
            turn = shown // self._at_a_time
            draw_turned(canvas, middle, cards[-self._at_a_time :], turn, four_colours)
            line += " · " + _("{shown} of {cards}").format(
                shown=shown, cards=_cards(len(run.cards))
            )
        self.draw_line(canvas, line)
        if self._is_countdown:
            self.draw_rail([(self.rail.safe, Button(_TURN, self._turn, "default"))])
        self._draw_pace()

    def _draw_asking(self, canvas: Canvas) -> None:
        run = self.run
        said = ngettext(
            "It was {count} before this {number} card.",
            "It was {count} before these {number} cards.",
            len(run.cards),
        ).format(count=count_words(run.start), number=len(run.cards))
        if self._is_countdown:
            time = figures.number(self._run_seconds, 1)
            said += " " + _("You turned them in {time} seconds.").format(time=time)
        if self.was_right:
            self.draw_heading(
                canvas, _("Right: {answer}").format(answer=count_words(run.count)), said, WON
            )
        else:
            self.draw_heading(canvas, _("What is the running count?"), said)
        draw_tags(canvas, self.over_pad, self.system)
        self.draw_pad(_("Running count"))

    def _draw_correction(self, canvas: Canvas) -> None:
        run = self.run
        start, change = map(count_words, (run.start, run.count - run.start))
        why = ngettext(
            "It was {start}, and this {number} card adds {change}.",
            "It was {start}, and these {number} cards add up to {change}.",
            len(run.cards),
        ).format(start=start, number=len(run.cards), change=change)
        self.draw_heading(canvas, self.correction, why, LOST)
        four_colours = self.services.settings.four_colours
        draw_tagged(canvas, self.places[1], run.cards, self.system, run.start, four_colours)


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
            draw_tray(canvas, area, self.rules, question.cards, marked=self.was_right is False)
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
        draw_figure_tile(canvas, tile, figure, caption)


def draw_figure_tile(canvas: Canvas, tile: FRect, figure: str, caption: str) -> None:
    """One of the numbers that a question gives, over what it is."""
    canvas.box(tile, theme.PANEL, 14, theme.LINE)
    number, words = rows(tile.inflate(-24, -32), REST, 36)
    canvas.text(figure, number.center, 72, theme.CREAM, "slab", "center", number.width)
    canvas.text(caption, words.center, 20, theme.MUTED, align="center", width=words.width)
