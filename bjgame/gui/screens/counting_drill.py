"""The counting drill: cards flash, then the running count, then the true count from the tray."""

from __future__ import annotations

import re
from enum import Enum, auto
from typing import TYPE_CHECKING

from pygame import FRect

from bjgame.coach.drills.counting import Run, deal_run
from bjgame.gui.screens.hand_drill import Drill
from bjgame.gui.table.cards import draw_card
from bjgame.gui.table.drawing import EVEN, LOST, WON, draw_banner
from bjgame.gui.table.layout import Layout, Pose
from bjgame.gui.table.tray import draw_tray
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.scene import Input
from bjgame.gui.ui.widgets import Button
from bjgame.storage.tables import Table
from bjgame.text import figures

if TYPE_CHECKING:
    from bjgame.gui.app import App

_PACES = (0.3, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0)
_CARDS = 15


class Stage(Enum):
    """Where the drill has got to."""

    READY = auto()
    FLASHING = auto()
    RUNNING = auto()
    TRUE = auto()
    DONE = auto()


class CountingDrill(Drill):
    """Counts are typed, or set with the arrows."""

    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app, table, "counting")
        self._next()

    def _next(self) -> None:
        self.run: Run = deal_run(self.table.rules, _CARDS, self.services.rng)
        self._shown, self._clock, self._was_right = 0, 0.0, True
        self._go(Stage.READY)

    def _go(self, stage: Stage) -> None:
        self.stage, self._typed, self.ui.focus = stage, "", ""
        self.look_again()

    @property
    def _answer(self) -> float:
        return float(self._typed) if self._typed.strip("-.") else 0

    def update(self, step: float) -> None:
        super().update(step)
        if self.stage is Stage.FLASHING:
            self._clock -= step
            if self._clock <= 0 and self._shown == len(self.run.cards):
                self._go(Stage.RUNNING)
            elif self._clock <= 0:
                self._shown, self._clock = self._shown + 1, self.services.settings.pace
                self.services.sounds.play("flip")
                self.app.redraw()

    def handle(self, given: Input) -> None:
        key = given.key if given.kind == "key" else ""
        turn = {"up": 1, "right": 1, "down": -1, "left": -1}.get(key, given.turn)
        is_asking = self.stage in (Stage.RUNNING, Stage.TRUE)
        if turn and self.stage is Stage.READY:
            self._change_pace(turn)
        elif turn and is_asking:
            self._nudge(turn)
        elif is_asking and (key.isdigit() or key == "."):
            if re.fullmatch(r"-?0?\d{0,2}(\.\d?)?", self._typed + key):
                self._typed += key
        elif is_asking and key == "-":
            self._typed = self._typed[1:] if self._typed.startswith("-") else f"-{self._typed}"
        elif is_asking and key == "backspace":
            self._typed = self._typed[:-1]
        else:
            super().handle(given)

    def _nudge(self, turn: int) -> None:
        self._typed = str(max(-99, min(99, round(self._answer) + turn)))

    def _change_pace(self, turn: int) -> None:
        settings = self.services.settings
        settings.pace = _PACES[max(0, min(len(_PACES) - 1, _PACES.index(settings.pace) + turn))]
        self.services.keep_settings()

    def _submit(self) -> None:
        is_running = self.stage is Stage.RUNNING
        answer, progress = self._answer, self.progress
        self._was_right = answer == self.run.running if is_running else self.run.accepts(answer)
        progress.score(self._was_right)
        self.keep(progress, self._was_right)
        self._go(Stage.TRUE if is_running else Stage.DONE)

    def draw(self, canvas: Canvas, lag: float) -> None:
        layout, run, stage = self.fit_playback(), self.run, self.stage
        x, y = layout.middle
        entry = FRect(x - 210, y + 84, 420, 52)
        if stage is Stage.READY:
            self._draw_tags(canvas, layout)
            start = f"The count so far is {figures.signed(run.start)}"
            draw_banner(
                canvas, layout, start, f"Count on from there through {len(run.cards)} cards"
            )
            self.ui.choice(
                entry, "Time for a card", f"{self.services.settings.pace:g} s", self._change_pace
            )
            self.draw_buttons(
                canvas, [Button("Start", lambda: self._go(Stage.FLASHING), "space", "default")]
            )
        elif stage is Stage.FLASHING:
            for place in range(max(0, self._shown - 1), self._shown):
                # Two like cards in a row would otherwise look like one.
                pose = Pose(x + (18 if place % 2 else -18), y, 1.9, 2 if place % 2 else -2, 1)
                draw_card(
                    canvas, run.cards[place], pose, four_colours=self.services.settings.four_colours
                )
            canvas.text(f"Card {self._shown} of {len(run.cards)}", (x, y + 200), 18, align="center")
        else:
            self._draw_question(canvas, layout, entry)
        shoe = figures.counted(run.size // 52, "deck")
        if self.table.rules.is_endless:
            self.draw_frame(canvas, f"An endless pack has no count, so this is a shoe of {shoe}")
        else:
            self.draw_frame(canvas, f"{self.table.rules.name} · {shoe}")

    def _draw_tags(self, canvas: Canvas, layout: Layout) -> None:
        for place, (tag, cards) in enumerate(
            (("+1", "2 to 6"), ("0", "7 to 9"), ("−1", "10 to ace"))
        ):
            tile = FRect(0, 0, 150, 110)
            tile.center = (layout.width / 2 + (place - 1) * 170, layout.dealer_y + 10)
            canvas.box(tile, theme.PANEL, 12, theme.LINE)
            canvas.text(tag, (tile.centerx, tile.top + 40), 36, theme.GOLD, "slab", "center")
            canvas.text(cards, (tile.centerx, tile.bottom - 26), 18, align="center")

    def _draw_question(self, canvas: Canvas, layout: Layout, entry: FRect) -> None:
        run, running = self.run, figures.signed(self.run.running)
        mark, look = ("Right", WON) if self._was_right else ("No", LOST)
        if self.stage is Stage.RUNNING:
            began = f"It was {figures.signed(run.start)} before these cards"
            draw_banner(canvas, layout, "What is the running count?", began, EVEN)
        elif self.stage is Stage.TRUE:
            draw_tray(canvas, layout, run.in_tray, run.size)
            ask = "Now the true count: divide it by the decks that are not in the tray"
            draw_banner(canvas, layout, f"{mark}: the running count is {running}", ask, look)
        else:
            draw_tray(canvas, layout, run.in_tray, run.size)
            left = f"{running} with {(run.size - run.in_tray) / 52:.1f} decks left"
            draw_banner(
                canvas,
                layout,
                f"{mark}: the true count is {run.true_words}",
                left,
                look,
            )
            self.draw_buttons(canvas, [Button("Continue", self._next, "space", "default")])
            return
        label = "Running count" if self.stage is Stage.RUNNING else "True count"
        self.ui.choice(entry, label, self._typed.replace("-", "−") or "0", self._nudge)
        how = "Type it, or use the arrows"
        canvas.text(how, (entry.centerx, entry.bottom + 26), 16, align="center")
        self.draw_buttons(canvas, [Button("Answer", self._submit, "enter", "default")])
