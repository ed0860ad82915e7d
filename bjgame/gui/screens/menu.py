"""The Esc menu, which reaches every screen without an F key."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.gui import commands, routes
from bjgame.gui.host import Sheet
from bjgame.gui.ui.boxes import REST, grid, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, Button
from bjgame.language import lazy

_RESUME = Command("resume", lazy("Resume"), ("space",))
_SCREENS = {
    routes.Tables(): replace(
        commands.SCREENS[routes.Tables()], words=lazy("Change table"), keys=("t",)
    ),
    routes.Tournaments(): Command("tournament", lazy("Tournament"), ("u",)),
    routes.Seats(): replace(commands.SEATS, keys=("p",)),
    routes.Strategy(): commands.SCREENS[routes.Strategy()],
    routes.Train(): replace(commands.SCREENS[routes.Train()], keys=("d",)),
    routes.Stats(): replace(commands.SCREENS[routes.Stats()], keys=("s",)),
    routes.Study(): replace(commands.STUDY, keys=("y",)),
    routes.Learn(): commands.LEARN,
    routes.Help(): replace(commands.HELP, keys=("r",)),
    routes.Players(): Command("players", lazy("Players"), ("w",)),
    routes.Settings(): Command("settings", lazy("Settings"), ("o",)),
}
_ROWS = len(_SCREENS) // 2 + 1


class Menu(Sheet):
    """The way to the other screens, and out."""

    title = lazy("Menu")
    size = (680, 160 + _ROWS * (BUTTON_HEIGHT + GAP))

    def _open(self, screen: routes.Route) -> None:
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
