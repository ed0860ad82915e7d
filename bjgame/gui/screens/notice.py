"""News that must be read: about the save, or why something was refused."""

from pygame import FRect

from bjgame.gui import commands
from bjgame.gui.host import Host, Sheet
from bjgame.gui.ui.boxes import REST, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button
from bjgame.language import lazy

_PLAY_ON = Command("play on", lazy("Play on"), ("space",))


class Notice(Sheet):
    """A message, and the way on. After news about the save, the player may rather stop."""

    title = lazy("Please note")
    size = (760, 350)

    def __init__(self, host: Host, text: str, *, offers_quit: bool) -> None:
        super().__init__(host)
        self.text, self._offers_quit = text, offers_quit

    def fill(self, canvas: Canvas, body: FRect) -> None:
        text, foot = rows(body.inflate(0, -8), REST, BUTTON_HEIGHT, gap=10)
        canvas.paragraph(self.text, text, 19)
        buttons = [Button(commands.QUIT, self.stage.quit)] if self._offers_quit else []
        buttons.append(Button(_PLAY_ON, self.stage.pop, "default"))
        self.ui.row(foot.inflate(-240, 0), buttons)
