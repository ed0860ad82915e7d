"""The Esc menu, which reaches every screen without an F key."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.gui import commands
from bjgame.gui.host import Screen
from bjgame.gui.sheet import Sheet
from bjgame.gui.ui.boxes import REST, grid, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, Button

_RESUME = Command("resume", "Resume", ("space",))
_SCREENS = {
    Screen.TABLES: replace(commands.SCREENS[Screen.TABLES], words="Change table", keys=("t",)),
    Screen.TOURNAMENTS: Command("tournament", "Tournament", ("u",)),
    Screen.SEATS: replace(commands.SEATS, keys=("p",)),
    Screen.STRATEGY: commands.SCREENS[Screen.STRATEGY],
    Screen.TRAIN: replace(commands.SCREENS[Screen.TRAIN], keys=("d",)),
    Screen.STATS: replace(commands.SCREENS[Screen.STATS], keys=("s",)),
    Screen.LEARN: commands.LEARN,
    Screen.HELP: replace(commands.HELP, keys=("r",)),
    Screen.PLAYERS: Command("players", "Players", ("w",)),
    Screen.SETTINGS: Command("settings", "Settings", ("o",)),
}
_ROWS = len(_SCREENS) // 2 + 1


class Menu(Sheet):
    """The way to the other screens, and out."""

    title = "Menu"
    size = (680, 160 + _ROWS * (BUTTON_HEIGHT + GAP))

    def _open(self, screen: Screen) -> None:
        self.stage.stack[0].finish_moving()  # a screen must not tell of a card yet to land
        self.host.open(screen)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        resume, rest = rows(body.inflate(0, -8), BUTTON_HEIGHT, REST, gap=GAP)
        self.ui.button(resume, Button(_RESUME, self.stage.pop, "default"))
        buttons = [
            *(Button(command, partial(self._open, name)) for name, command in _SCREENS.items()),
            Button(commands.QUIT, self.stage.quit),
        ]
        for place, button in zip(grid(rest, 2, _ROWS, GAP), buttons, strict=False):
            self.ui.button(place, button)
