"""What the phases of a round share: the whole table around their own buttons."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from bjgame.gui.screens.chart import ChartScreen
from bjgame.gui.screens.menu import Menu
from bjgame.gui.screens.stats import Stats
from bjgame.gui.screens.tables import Tables
from bjgame.gui.screens.train import Train
from bjgame.gui.table import felt
from bjgame.gui.table.drawing import draw_round
from bjgame.gui.table.felt_scene import FeltScene
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.scene import Scene
from bjgame.gui.ui.widgets import Button, stepped
from bjgame.play.settings import COACH_MODES
from bjgame.rules import Action
from bjgame.text import table_terms

if TYPE_CHECKING:
    from bjgame.gui.app import App

_COACH_SAYS = {
    "off": "The coach is off. Your decisions are still graded in Stats.",
    "advise": "The coach will advise you on every decision.",
    "check": "The coach will speak up only if you are about to make a mistake.",
}


class TablePhase(FeltScene):
    """One phase of a round at the player's own table."""

    has_banner = False

    def __init__(self, app: App) -> None:
        super().__init__(app, app.view.playback)
        self.view, self.session = app.view, app.services.session

    def following(self) -> TablePhase | None:
        """The next phase, once this one is over."""
        return None

    def buttons(self) -> list[Button]:
        """What is on the rail: the table's plays, dimmed, unless the phase has its own."""
        return self.action_buttons(self.session.rules.offered_plays, (), lambda _: None)

    def draw_phase(self, canvas: Canvas) -> None:
        """Draw what only this phase shows."""

    def move_on(self) -> None:
        if not self.playback.is_busy and not self._rested:
            self.view.catch_up()
        if following := self.following():
            self.app.replace(following)
            following.move_on()
        else:
            super().move_on()

    def draw(self, canvas: Canvas, lag: float) -> None:
        view, playback, rules = self.view, self.playback, self.session.rules
        playback.lay_out(view.layout)
        view.draw_piles(canvas)
        view.draw_figures(canvas)
        if not self.has_banner and playback.shuffling_since is None:
            felt.draw_words(canvas, rules, playback.layout.middle)
        self.draw_buttons(canvas, self.buttons())
        self._draw_count(canvas)
        draw_round(canvas, playback, lag)
        self.draw_phase(canvas)
        self._draw_notice(canvas)
        details = [table_terms.pack(rules), self.services.edge_words(rules)]
        if not (self.services.save.path or self.services.save.trouble):
            details.append("practice, not saved")
        self.draw_bar(canvas, rules.name, " · ".join(filter(None, details)), self._links())

    def _links(self) -> list[Button]:
        coach = self.services.settings.coach
        return [
            Button(f"Coach: {coach}", self._next_coach, "c", "best"),
            Button("Chart", partial(self._open, ChartScreen), "b"),
            Button("Train", partial(self._open, Train), "f2"),
            Button("Stats", partial(self._open, Stats), "f3"),
            Button("Tables", partial(self._open, Tables), "f4"),
            Button("Menu", lambda: self.app.push(Menu(self.app)), "escape"),
        ]

    def _open(self, panel: Callable[[App], Scene]) -> None:
        self.hurry()  # a panel must not tell of a card that has yet to land
        self.app.push(panel(self.app))

    def _next_coach(self) -> None:
        settings = self.services.settings
        settings.coach = stepped(COACH_MODES, settings.coach, 1)
        self.services.keep_settings()
        self.view.ask_coach()
        self.app.say(_COACH_SAYS[settings.coach])

    def _draw_count(self, canvas: Canvas) -> None:
        settings, x, y = self.services.settings, self.playback.layout.tray.x, self.view.under_piles

        def toggle() -> None:
            settings.count = not settings.count
            self.services.keep_settings()

        label = "Hide count" if settings.count else "Show count"
        self.live_link(FRect(x - 64, y - 15, 128, 30), Button(label, toggle, "k"), "Count")
        for place, line in enumerate(self.view.count.split(" · ") if settings.count else ()):
            at = (x, y + 28 + 23 * place)
            canvas.text(line.capitalize(), at, 16, theme.PALE_GOLD, align="center", width=230)

    def _draw_notice(self, canvas: Canvas) -> None:
        settings = self.services.settings
        if self.services.save.trouble:
            self.draw_line(canvas, f"Not being saved: {self.services.save.trouble}.", theme.RED)
        elif self.app.toast:
            self.draw_line(canvas, self.app.toast)
        elif settings.hint:
            hit, stand = (settings.key_of(play).upper() for play in (Action.HIT, Action.STAND))
            hint = f"Beat the dealer without going over 21: {hit} takes a card, "
            line = self.draw_line(canvas, f"{hint}{stand} stops, F1 explains.", end=70)
            dismiss = FRect(line.right - 78, line.top + 2, 70, line.height - 4)
            self.live_link(dismiss, Button("Got it", self._dismiss_hint, style="best"))

    def _dismiss_hint(self) -> None:
        self.services.settings.hint = False
        self.services.keep_settings()
