"""The counting drill: cards flash, then the running count, then the true count from the tray."""

from enum import Enum, auto
from functools import partial

from pygame import FRect

from bjgame.coach.drills.counting import Run, deal_run
from bjgame.gui import commands
from bjgame.gui.host import Host
from bjgame.gui.parts.drill import Drill
from bjgame.gui.table.banner import EVEN, LOST, WON, draw_banner
from bjgame.gui.table.cards import draw_card
from bjgame.gui.table.layout import Layout, Pose
from bjgame.gui.table.tray import draw_tray
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.fields import NumberField
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Choice, next_stop
from bjgame.rules.cards import DECK
from bjgame.settings import PACES
from bjgame.storage.tables import Table
from bjgame.strategy.count import count_words
from bjgame.strategy.systems import HI_LO
from bjgame.text import figures

_CARDS = 15
_START, _ANSWER = Command("start", "Start", ("space",)), Command("answer", "Answer", ("enter",))
_PACE = Command("pace", "Time for a card")


class Part(Enum):
    """Where the drill has got to."""

    READY = auto()
    FLASHING = auto()
    RUNNING = auto()
    TRUE = auto()
    DONE = auto()


_ASKED = {
    Part.RUNNING: Command("count", "Running count"),
    Part.TRUE: Command("count", "True count"),
}


class CountingDrill(Drill):
    """Counts are typed, or set with the arrows."""

    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host, table, "counting")
        self._field = NumberField()
        self._next()

    def _next(self) -> None:
        self.run: Run = deal_run(self.table.rules, _CARDS, self.services.rng)
        self._shown, self._clock, self._was_right = 0, 0.0, True
        self._go(Part.READY)

    def _go(self, part: Part) -> None:
        self.part, self.ui.focus = part, ""
        self._field.set("")
        self.playback.look_again()

    @property
    def typing(self) -> Typing:
        return Typing.NUMBER if self.part in _ASKED else Typing.NOTHING

    def update(self, step: float) -> None:
        super().update(step)
        if self.part is Part.FLASHING:
            self._clock -= step
            if self._clock <= 0 and self._shown == len(self.run.cards):
                self._go(Part.RUNNING)
            elif self._clock <= 0:
                self._shown, self._clock = self._shown + 1, self.services.settings.pace
                self.services.sounds.play("flip")
                self.stage.redraw()

    def handle(self, given: Input) -> None:
        turn = {"right": 1, "left": -1}.get(given.pressed, given.step)
        if turn and self.part is Part.READY:
            self._change_pace(turn)
        elif turn and self.part in _ASKED:
            self._nudge(turn)
        elif self.part in _ASKED and self._field.wants(given):
            self._field.take(given)
        else:
            super().handle(given)

    def _nudge(self, turn: int) -> None:
        self._field.set(str(max(-99, min(99, round(self._field.signed or 0) + turn))))

    def _change_pace(self, turn: int) -> None:
        settings = self.services.settings
        settings.pace = next_stop(PACES, settings.pace, turn)
        self.services.keep_settings()

    def _submit(self, answer: float) -> None:
        is_running, progress = self.part is Part.RUNNING, self.progress
        self._was_right = answer == self.run.running if is_running else self.run.accepts(answer)
        progress.score(self._was_right)
        self.keep(progress, self._was_right)
        self._go(Part.TRUE if is_running else Part.DONE)

    def draw(self, canvas: Canvas, lag: float) -> None:
        layout, rules = self.playback.layout, self.table.rules
        entry, how = rows(
            around((layout.middle[0], layout.middle[1] + 136), 420, 104), BUTTON_HEIGHT, REST
        )
        if self.part is Part.READY:
            self._draw_ready(canvas, layout, entry)
        elif self.part is Part.FLASHING:
            self._draw_card(canvas, layout)
        elif self.part is Part.DONE:
            self._draw_news(canvas, layout)
            self.draw_way_on(commands.CONTINUE, self._next)
        else:
            self._draw_news(canvas, layout)
            typed, answer = self._field.text.replace("-", "−"), self._field.signed
            self.ui.choice(entry, Choice(_ASKED[self.part], typed or "?", self._nudge))
            canvas.text("Type it, or use the arrows", how.center, 16, align="center")
            self.draw_way_on(_ANSWER, None if answer is None else partial(self._submit, answer))
        shoe = figures.counted(self.run.size // DECK, "deck")
        if rules.is_endless:
            self.draw_frame(canvas, f"An endless pack has no count, so this is a shoe of {shoe}")
        elif not rules.has_count:
            self.draw_frame(
                canvas, f"A continuous shuffler has no count, so this is a shoe of {shoe}"
            )
        else:
            self.draw_frame(canvas, f"{rules.name} · {shoe}")

    def _draw_ready(self, canvas: Canvas, layout: Layout, entry: FRect) -> None:
        strip = around((layout.middle[0], layout.dealer_y + 10), 170 * len(HI_LO.groups) - 20, 110)
        for tile, (tag, cards) in zip(
            columns(strip, *[REST] * len(HI_LO.groups), gap=20), HI_LO.groups, strict=True
        ):
            canvas.box(tile, theme.PANEL, 12, theme.LINE)
            adds, ranks = rows(tile.inflate(0, -20), 60, REST)
            canvas.text(count_words(tag), adds.center, 36, theme.GOLD, "slab", "center")
            canvas.text(cards, ranks.center, 18, align="center")
        start = f"The count so far is {figures.signed(self.run.start)}"
        draw_banner(canvas, layout, start, f"Count on from there through {_CARDS} cards")
        self.ui.choice(
            entry, Choice(_PACE, f"{self.services.settings.pace:g} s", self._change_pace)
        )
        self.draw_way_on(_START, partial(self._go, Part.FLASHING))

    def _draw_card(self, canvas: Canvas, layout: Layout) -> None:
        x, y = layout.middle
        if self._shown:
            # Two like cards in a row would otherwise look like one.
            side = -1 if self._shown % 2 else 1
            card, pose = self.run.cards[self._shown - 1], Pose(x + 18 * side, y, 1.9, 2 * side, 1)
            draw_card(canvas, card, pose, four_colours=self.services.settings.four_colours)
        canvas.text(f"Card {self._shown} of {_CARDS}", (x, y + 200), 18, align="center")

    def _draw_news(self, canvas: Canvas, layout: Layout) -> None:
        """The banner: how the last answer did, and what is asked now."""
        run, running = self.run, figures.signed(self.run.running)
        mark, look = ("Right", WON) if self._was_right else ("No", LOST)
        if self.part is Part.RUNNING:
            began = f"It was {figures.signed(run.start)} before these cards"
            draw_banner(canvas, layout, "What is the running count?", began, EVEN)
            return
        draw_tray(canvas, layout, run.in_tray, run.size)
        if self.part is Part.TRUE:
            ask = "Now the true count: divide it by the decks that are not in the tray"
            draw_banner(canvas, layout, f"{mark}: the running count is {running}", ask, look)
        else:
            left = f"{running} with {(run.size - run.in_tray) / DECK:.1f} decks left"
            draw_banner(canvas, layout, f"{mark}: the true count is {run.true_words}", left, look)
