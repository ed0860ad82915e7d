"""What the drills share: a short set of questions on a felt of its own, with a time and a best."""

from datetime import date

from bjgame.coach.drills.catalogue import DRILLS, scope_of
from bjgame.coach.drills.sets import SetScore, clock, standard
from bjgame.gui import commands
from bjgame.gui.host import Host
from bjgame.gui.table.banner import EVEN, WON, draw_banner
from bjgame.gui.table.felt_scene import FeltScene, new_playback
from bjgame.gui.table.rail import draw_figure
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import BACK, Command
from bjgame.gui.ui.stage import GLANCE
from bjgame.gui.ui.widgets import Button
from bjgame.storage import stored
from bjgame.storage.tables import Table

_AGAIN = Command("again", "Another set", ("r",))
_DONE = Command("done", "Done", ("space",))
_MOMENT = 0.35


class SetDrill(FeltScene):
    """A drill writes `ask` and `draw_question`, and calls `mark` with each answer.

    `was_right` is None while a question is open. A right answer is shown for a moment and moves on
    by itself; a wrong one waits for Continue, which is drawn here. The first question is asked at
    the first update, so that the constructor deals nothing.
    """

    def __init__(self, host: Host, table: Table, key: str) -> None:
        super().__init__(host, new_playback(host, table.rules))
        self.table, self.key, self.drill = table, key, DRILLS[key]
        self.system = self.services.counter.system_at(table)
        self._kept = stored.SETS[f"{key}:{scope_of(key, table.key, table.rules, self.system)}"]
        self.score = SetScore(date.today().isoformat())
        self.was_right: bool | None = None
        self.is_over = self._has_begun = False
        self._since_marked = 0.0

    def ask(self) -> None:
        """Put the next question; the first of a set if `score.asked` is 0."""
        raise NotImplementedError

    def draw_question(self, canvas: Canvas, lag: float) -> None:
        """Draw the question and its buttons or, once it is marked, what is to be said of it."""
        raise NotImplementedError

    @property
    def is_timed(self) -> bool:
        """Whether the clock runs on an open question. It should not while the player must wait."""
        return True

    @property
    def detail(self) -> str:
        """What the bar says after the title."""
        return self.table.rules.name

    def mark(self, is_right: bool) -> None:
        """Count an answer, and keep the set if that ends it."""
        self.score, self.was_right, self._since_marked = self.score.answered(is_right), is_right, 0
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
        self.score = SetScore(date.today().isoformat())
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
        draw_figure(canvas, f"QUESTION {number} OF {self.drill.length}", f"{score.right} right")
        draw_figure(canvas, "TIME", clock(score.seconds), on_right=True)
        self.draw_bar(canvas, self.drill.heading, self.detail, [Button(BACK, self.stage.pop)])

    def _draw_end(self, canvas: Canvas, has_looked: bool) -> None:
        sets, has_passed = self.services.save.get(self._kept), self.score.passes(self.drill)
        verdict = "That is a pass." if has_passed else f"A pass is {standard(self.drill)}."
        record = "Your best yet." if len(sets.recent) > 1 else ""
        if sets.best and sets.best != self.score:
            record = f"Your best is {sets.best.words}."
        look = WON if has_passed else EVEN
        draw_banner(
            canvas, self.playback.layout, self.score.words, f"{verdict} {record}".strip(), look
        )
        again, done = (self._again, self.stage.pop) if has_looked else (None, None)
        buttons = Button(_AGAIN, again), Button(_DONE, done, "default")
        self.draw_rail(list(zip((self.rail.after, self.rail.safe), buttons, strict=True)))
