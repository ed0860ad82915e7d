"""The portraits that a player can have, laid out to be chosen from."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from bjgame.characters import PORTRAITS
from bjgame.gui.portraits import draw_portrait
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.widgets import Widgets, stepped
from bjgame.language import _, lazy

FACES = Command("faces", lazy("Portrait"))
_LINES = 2


def draw_faces(ui: Widgets, area: FRect, chosen: str, choose: Callable[[str], object]) -> None:
    """Every portrait, the chosen one smiling. They take the focus as one, for ← and →."""

    def step(way: int) -> None:
        choose(stepped(PORTRAITS, chosen, way))

    value = str(PORTRAITS.index(chosen) + 1)
    ui.area(Control(FACES, area, lambda: None, adjust=step, value=value))
    across = [REST] * (len(PORTRAITS) // _LINES)
    lines = rows(area, *[REST] * _LINES, gap=8)
    places = [place for line in lines for place in columns(line, *across, gap=8)]
    for number, (face, place) in enumerate(zip(PORTRAITS, places, strict=True), 1):
        command = Command(f"face {face}", _("Portrait {number}").format(number=number))
        ui.tile(Control(command, place, partial(choose, face), takes_focus=False))
        if face == chosen:
            ui.canvas.box(place, None, 8, theme.GOLD, 4)
        draw_portrait(
            ui.canvas,
            face,
            place.center,
            0.84 * min(place.size),
            "glad" if face == chosen else "calm",
        )
