"""What every scene on the felt shares: the top bar, the rail's buttons, and hurrying."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from bjgame.gui.table.layout import BAR, Layout
from bjgame.gui.table.playback import Playback
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.scene import Input, Scene
from bjgame.gui.ui.widgets import Button
from bjgame.rules import Action, Rules

if TYPE_CHECKING:
    from bjgame.gui.app import App

GLANCE = 0.12


class FeltScene(Scene):
    """A scene whose playback may be moving. A press then finishes the movement and is used up.

    Nothing is played until the playback has been at rest, and on screen, for a glance. Given rules
    in place of a playback, the scene makes a playback of its own.
    """

    def __init__(self, app: App, playback: Playback | Rules) -> None:
        super().__init__(app)
        if isinstance(playback, Rules):
            playback = Playback(
                playback, app.view.layout, self.services.settings, self.services.sounds
            )
        self.playback = playback
        self._rested: tuple[float, int] | None = None
        self._always_live: set[str] = set()

    @property
    def is_moving(self) -> bool:
        return self.playback.is_busy

    @property
    def is_ready(self) -> bool:
        """Whether the player has seen what they would be acting on."""
        if not self._rested or self.playback.is_busy:
            return False
        time, frames = self._rested
        return self.app.time - time >= GLANCE and self.app.frames > frames

    def update(self, step: float) -> None:
        self.playback.update(step)
        self.move_on()

    def move_on(self) -> None:
        """Notice what the playback has come to."""
        if self.playback.is_busy:
            self.look_again()
        elif not self._rested:
            self._rested = (self.app.time, self.app.frames)
            self.app.redraw()

    def look_again(self) -> None:
        """Something new is shown: give the player another glance before any press counts."""
        self._rested, self.moment = None, object()

    def fit_playback(self, *, has_coach: bool = False) -> Layout:
        """Lay the playback out on the page as it is now."""
        self.playback.lay_out(Layout(self.app.canvas.width, self.app.canvas.height, has_coach))
        return self.playback.layout

    def handle(self, given: Input) -> None:
        is_key = given.kind == "key"
        target = self.ui.with_key(given.key) if is_key else self.ui.at(given.point)
        is_live = target is not None and target.name in self._always_live
        if given.kind not in ("key", "down") or is_live or self.is_ready:
            super().handle(given)
        else:
            self.hurry()

    def hurry(self) -> None:
        """Finish all movement, up to the next moment that waits for the player."""
        while self.playback.is_busy:
            self.playback.finish()
            if isinstance(self.app.top, FeltScene):
                self.app.top.move_on()

    def live_link(self, rect: FRect, button: Button, name: str = "") -> None:
        """A link that answers even while cards are moving."""
        self._always_live.add(name or button.label)
        self.ui.link(rect, button, name)

    def draw_bar(self, canvas: Canvas, title: str, detail: str, links: Sequence[Button]) -> None:
        """The top bar: a title and its detail on the left, and links on the right."""
        widths = [canvas.measure(link.label, 16, "bold") + 26 for link in links]
        x = canvas.width - 12 - sum(widths)
        used = 24 + canvas.text(title, (24, BAR / 2), 20, theme.GOLD, "slab", width=(x - 24) * 0.55)
        canvas.text(detail, (used + 16, BAR / 2 + 1), 15, theme.MUTED, width=x - used - 28)
        for link, width in zip(links, widths, strict=True):
            rect = FRect(x, 7, width, BAR - 14)
            if link.style == "best":
                canvas.box(rect.inflate(-4, 0), None, 17, theme.GOLD)
            self.live_link(rect, link, link.label.split(":")[0])
            x += width

    def draw_buttons(self, canvas: Canvas, buttons: Sequence[Button]) -> None:
        """The row of buttons on the rail."""
        width = {1: 240, 2: 220, 5: 158}.get(len(buttons), 164)
        self.ui.row(buttons, (canvas.width / 2, canvas.height - 43), (width, 52))

    def action_buttons(
        self,
        offered: Sequence[Action],
        legal: Collection[Action],
        act: Callable[[Action], object],
        best: Action | None = None,
    ) -> list[Button]:
        """A button for each action on offer, dimmed unless it is legal."""
        return [
            Button(
                action.title(),
                partial(act, action) if action in legal else None,
                self.services.settings.key_of(action),
                "best" if action == best else "plain",
            )
            for action in offered
        ]

    def draw_line(
        self, canvas: Canvas, text: str, fill: str = theme.PANEL, end: float = 0
    ) -> FRect:
        """One line between the player's cards and the rail, leaving `end` free on its right."""
        line = FRect(0, 0, min(900, canvas.measure(text, 16) + 36 + end), 30)
        line.center = (canvas.width / 2, canvas.height - 109)
        canvas.box(line, fill, 15, theme.LINE)
        canvas.text(text, (line.left + 18, line.centery), 16, width=line.width - 34 - end)
        return line
