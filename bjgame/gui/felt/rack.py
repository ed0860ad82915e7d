"""A row of chips to add to the bet."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from bjgame.gui.felt.bet_slip import BetSlip
from bjgame.gui.felt.chips import CHIPS, RADIUS, draw_chip
from bjgame.gui.felt.layout import Pose
from bjgame.gui.ui.boxes import around
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.widgets import Widgets
from bjgame.rules import Rules

_MOST = 6
_SPACING = 1.28


def draw_rack(
    ui: Widgets, area: FRect, rules: Rules, slip: BetSlip, add: Callable[[int, Pose], object]
) -> None:
    """The chips that suit a table, as tall as the area and as many as it has room for."""
    size, step = area.height, area.height * _SPACING
    smallest = max(value for value in CHIPS if value == 1 or value * 5 <= rules.min_bet)
    values = [value for value in CHIPS if smallest <= value <= rules.max_bet][:_MOST]
    if (room := int(area.width / step)) < len(values):
        values = values[1:][:room]
    for place, value in enumerate(values):
        x = area.centerx + (place - (len(values) - 1) / 2) * step
        pose = Pose(x, area.centery, size / 2 / RADIUS)
        press = partial(add, value, pose) if slip.has_room_for(value) else None
        command = Command(f"chip {value}", f"Chip {value}")
        look = ui.area(Control(command, around((x, area.centery), size, size), press), size / 2)
        lift = 4 if look.hovered and not look.pressed else 0
        draw_chip(ui.canvas, value, pose._replace(y=pose.y - lift), 255 if press else 80)
