"""The Esc menu, and a message that must be read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from bjgame.gui.screens.help import Help
from bjgame.gui.screens.settings import Options
from bjgame.gui.screens.tables import Tables
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.scene import Panel
from bjgame.gui.ui.widgets import Button

if TYPE_CHECKING:
    from bjgame.gui.app import App


class Menu(Panel):
    """The way to the other panels, and out."""

    title = "Menu"
    size = (420, 404)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        app = self.app
        buttons = (
            Button("Resume", app.pop, "space", "default"),
            Button("Change table", lambda: app.push(Tables(app)), "t"),
            Button("Rules and keys", lambda: app.push(Help(app)), "f1"),
            Button("Settings", lambda: app.push(Options(app)), "o"),
            Button("Quit", app.quit, "q"),
        )
        for place, button in enumerate(buttons):
            self.ui.button(FRect(body.left, body.top + 62 * place, body.width, 52), button)


class Notice(Panel):
    """News about the save."""

    title = "Please note"
    size = (720, 310)

    def __init__(self, app: App, text: str) -> None:
        super().__init__(app)
        self.text = text

    def fill(self, canvas: Canvas, body: FRect) -> None:
        canvas.paragraph(
            self.text, FRect(body.left, body.top + 6, body.width, body.height - 72), 19
        )
        buttons = [
            Button("Quit", self.app.quit, "q"),
            Button("Play on", self.app.pop, "space", "default"),
        ]
        self.ui.row(buttons, (body.centerx, body.bottom - 30), (220, 52))
