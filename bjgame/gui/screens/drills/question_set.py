"""What the drills share: a short set of questions on a felt of its own, with a time and a best."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from functools import partial

from pygame import FRect

from bjgame.gui import commands
from bjgame.gui.felt.banner import EVEN, WON
from bjgame.gui.felt.layout import BAR, RAIL_SIDE
from bjgame.gui.felt.number_pad import ANSWER, SIZE, CountAnswer
from bjgame.gui.felt.rail import draw_figure
from bjgame.gui.felt.scene import FeltScene, new_playback
from bjgame.gui.host import Host
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import BACK, Command
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.stage import GLANCE
from bjgame.gui.ui.theme import Colour
from bjgame.gui.ui.widgets import Button
from bjgame.language import Words, _, lazy, ngettext
from bjgame.storage import stored
from bjgame.storage.tables import Table
from bjgame.text import figures
from bjgame.training.drills import catalogue
from bjgame.training.drills.catalogue import DRILLS, Drill, Sets, SetScore, clock, sets_name
from bjgame.training.drills.running_count import counted_rules, stand_in_words
from bjgame.training.drills.true_count import decks_words

_SIZE, _LINES = (1040, 440), 6


def pass_words(drill: Drill) -> str:
    """What passes a drill, as a sentence."""
    return _("A pass is {score}.").format(score=catalogue.standard(drill))


def _draw_report(
    canvas: Canvas, page: FRect, drill: Drill, score: SetScore, sets: Sets, missed: Sequence[str]
) -> None:
    """`score` is the latest of the `sets`, and `missed` has a line for each wrong answer."""
    head, rest = rows(around(page.center, *_SIZE), 120, REST, gap=14)
    has_passed = score.passes(drill)
    verdict = _("That is a pass.") if has_passed else pass_words(drill)
    record = _("Your best yet.") if len(sets.recent) > 1 else ""
    if sets.best and sets.best != score:
        record = _("Your best is {score}.").format(score=sets.best.words)
    fill, ink = WON if has_passed else EVEN
    canvas.box(head, fill, 14, theme.LINE)
    first, second = rows(head.inflate(-40, -28), REST, 32)
    canvas.text(score.words, first.center, 44, ink, "slab", "center", first.width)
    detail = f"{verdict} {record}".strip()
    canvas.text(detail, second.center, 19, ink, align="center", width=second.width)
    left, right = columns(rest, REST, 420, gap=14)
    _draw_missed(canvas, _draw_panel(canvas, left, _("What you missed")), missed)
    _draw_sets(canvas, _draw_panel(canvas, right, _("Your last sets")), drill, sets)


def _draw_panel(canvas: Canvas, area: FRect, title: str) -> list[FRect]:
    """Returns the places of its lines."""
    canvas.box(area, theme.PANEL, 14, theme.LINE)
    heading, *lines = rows(area.inflate(-44, -28), 44, *[REST] * _LINES)
    canvas.text(title, heading.midleft, 21, theme.GOLD, "slab", width=heading.width)
    return lines


def _draw_missed(canvas: Canvas, lines: list[FRect], missed: Sequence[str]) -> None:
    if len(missed) > _LINES:
        more = len(missed) - _LINES + 1
        missed = [
            *missed[:-more],
            ngettext("And {number} more", "And {number} more", more).format(number=more),
        ]
    for words, line in zip(missed or [_("Nothing: every answer was right.")], lines, strict=False):
        canvas.text(words, line.midleft, 18, width=line.width)


def _draw_sets(canvas: Canvas, lines: list[FRect], drill: Drill, sets: Sets) -> None:
    for score, line in zip(reversed(sets.recent), lines, strict=False):
        when, words, mark = columns(line, 100, REST, 76, gap=8)
        day = date.fromisoformat(score.day)
        name = _("Today") if day == date.today() else figures.day(day, short=True)
        canvas.text(name, when.midleft, 18, theme.MUTED, width=when.width)
        canvas.text(score.words, words.midleft, 18, width=words.width)
        if score.passes(drill):
            canvas.text(_("Pass"), mark.midright, 18, theme.GAIN, "bold", "right", mark.width)


_AGAIN = Command("again", lazy("Another set"), ("r",), pad="y")
_DONE = Command("done", lazy("Done"), ("space",))
_MOMENT = 0.35
_PAGE, _MOST_OVER_RAIL = (1200, 530), 48


class SetDrill(FeltScene):
    """A drill writes `ask`, `correction` and `draw_question`, and calls `mark` with each answer.

    `was_right` is None while a question is open. A right answer is shown for a moment and moves on
    by itself; a wrong one waits for Continue, which is drawn here. The first question is asked at
    the first update, so that the constructor deals nothing.
    """

    def __init__(self, host: Host, table: Table, key: str) -> None:
        super().__init__(host, new_playback(host, table.rules))
        self.table, self.key, self.drill = table, key, DRILLS[key]
        self.system = self.services.count_and_plans.system_at(table)
        self._kept = stored.SETS[sets_name(key, table.key, table.rules, self.system)]
        self.score = SetScore(date.today().isoformat())
        self.was_right: bool | None = None
        self.is_over = self._has_begun = False
        self._since_marked = 0.0
        self._missed: list[str] = []

    def ask(self) -> None:
        """Put the next question; the first of a set if `score.asked` is 0."""
        raise NotImplementedError

    def draw_question(self, canvas: Canvas, lag: float) -> None:
        """Draw the question and its buttons or, once it is marked, what is to be said of it."""
        raise NotImplementedError

    @property
    def correction(self) -> str:
        """A wrong answer that has just been given, and the right one, in a line."""
        raise NotImplementedError

    @property
    def page(self) -> FRect:
        """The middle of the felt; in a tall window, the part of it that is by the buttons."""
        canvas = self.stage.canvas
        rail = canvas.height - RAIL_SIDE
        y = max((BAR + rail) / 2 + 4, rail - _MOST_OVER_RAIL - _PAGE[1] / 2)
        return around((canvas.width / 2, y), *_PAGE)

    @property
    def is_timed(self) -> bool:
        """Whether the clock runs on an open question. It should not while the player must wait."""
        return True

    @property
    def detail(self) -> str:
        """What the bar says after the title."""
        return self.table.rules.title

    def mark(self, is_right: bool) -> None:
        """Count an answer, and keep the set if that ends it."""
        self.score, self.was_right, self._since_marked = self.score.answered(is_right), is_right, 0
        if not is_right:
            self._missed.append(self.correction)
        if self.score.asked == self.drill.length:
            sets = self.services.save.get(self._kept)
            sets.add(self.score)
            self.services.save.put(self._kept, sets)
        self.services.save.commit()
        self.services.sounds.play("chips" if is_right else "lose")

    def go_on(self) -> None:
        """Leave a marked question, for the next or for the end of the set."""
        self.was_right, self._since_marked = None, 0
        self.is_over = self.score.asked >= self.drill.length
        if self.is_over:
            self.playback.sweep()
        else:
            self.ask()
        self.stage.redraw()

    def _again(self) -> None:
        self.score, self._missed = SetScore(date.today().isoformat()), []
        self.go_on()

    def update(self, step: float) -> None:
        super().update(step)
        was_glancing = self._since_marked <= GLANCE
        self._since_marked += step
        if was_glancing:
            self.stage.redraw()
        if not self._has_begun:
            self._has_begun = True
            self.go_on()
        elif self.was_right and self._since_marked >= _MOMENT:
            self.go_on()
        elif self.was_right is None and not self.is_over and self.is_timed:
            shown = clock(self.score.seconds)
            self.score = self.score._replace(seconds=self.score.seconds + step)
            if clock(self.score.seconds) != shown:
                self.stage.redraw()

    @property
    def is_moving(self) -> bool:
        return super().is_moving or bool(self.was_right) or not self._has_begun

    def draw(self, canvas: Canvas, lag: float) -> None:
        has_looked = self._since_marked > GLANCE
        if self.is_over:
            self._draw_end(canvas, has_looked)
        elif self._has_begun:
            self.draw_question(canvas, lag)
            if self.was_right is False:
                way_on = Button(commands.CONTINUE, self.go_on if has_looked else None, "default")
                self.draw_rail([(self.rail.safe, way_on)])
        score = self.score
        number = min(score.asked + (self.was_right is None), self.drill.length)
        question = _("QUESTION {number} OF {length}").format(
            number=number, length=self.drill.length
        )
        right = ngettext("{number} right", "{number} right", score.right)
        draw_figure(canvas, question, right.format(number=score.right))
        draw_figure(canvas, _("TIME"), clock(score.seconds), on_right=True)
        self.draw_bar(canvas, self.drill.heading, self.detail, [Button(BACK, self.stage.pop)])

    def _draw_end(self, canvas: Canvas, has_looked: bool) -> None:
        sets = self.services.save.get(self._kept)
        _draw_report(canvas, self.page, self.drill, self.score, sets, self._missed)
        again, done = (self._again, self.stage.pop) if has_looked else (None, None)
        buttons = Button(_AGAIN, again), Button(_DONE, done, "default")
        self.draw_rail(list(zip((self.rail.after, self.rail.safe), buttons, strict=True)))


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
        shoe = f"{self.rules.title} · {decks_words(Fraction(self.rules.decks))}"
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
