"""A bet being made up: its circle, the buttons that change it, and the chips to add to it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from bjgame.gui.felt.bet_slip import BetSlip, Circle
from bjgame.gui.felt.chips import CHIPS, RADIUS, draw_chip, draw_stack
from bjgame.gui.felt.layout import Pose
from bjgame.gui.felt.playback import TRAVEL
from bjgame.gui.felt.sprites import Mover
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.pad_glyphs import draw_glyph, glyph_width
from bjgame.gui.ui.widgets import Button, Widgets
from bjgame.language import _, lazy
from bjgame.rules import Rules
from bjgame.text import figures

RING = 108
_STEPS = {
    1: Command("raise bet", "+", spoken=lazy("Raise the bet")),
    -1: Command("lower bet", "−", spoken=lazy("Lower the bet")),
}


def draw_steps(ui: Widgets, slip: BetSlip, area: FRect) -> None:
    """The buttons that raise and lower the chosen bet."""
    places = rows(around(area.center, 44, 88), 40, 40, gap=8)
    for place, (turn, command) in zip(places, _STEPS.items(), strict=True):
        ui.button(place, Button(command, partial(slip.step, turn), "quiet"))
    if ui.pad and not ui.focus:
        draw_glyph(ui.canvas, ui.pad, "up", (area.centerx + glyph_width("up") / 2, area.centery))


def draw_changes(ui: Widgets, slip: BetSlip, area: FRect) -> None:
    """The buttons that double, halve and undo."""
    places = rows(around(area.center, 128, 128), REST, REST, REST, gap=6)
    for place, (command, press) in zip(places, slip.changes.items(), strict=True):
        ui.button(place, Button(command, press, "quiet"))


def draw_chips_on(canvas: Canvas, slip: BetSlip, circle: Circle, pose: Pose) -> None:
    """The chips that have landed on a circle, and those that are flying to it."""
    throws = [throw for throw in slip.throws if throw.circle == circle]
    if landed := slip.on(circle) - sum(throw.amount for throw in throws):
        draw_stack(canvas, landed, pose)
    for throw in throws:
        mover = Mover(throw.origin)
        mover.send(pose, throw.since, TRAVEL)
        draw_stack(canvas, throw.amount, mover.at(slip.playback.now))


def draw_lone_bet(ui: Widgets, slip: BetSlip, circle: Pose) -> None:
    """The only circle, with its chips, its amount and the buttons that change it."""
    canvas = ui.canvas
    changes, steps, ring, words = columns(around(circle[:2], 632, RING), 174, 44, RING, 240, gap=22)
    canvas.box(ring, "#00000022", RING / 2, theme.GOLD, 2)
    caption, figure = rows(words, 24, 16, 48)[1:]
    canvas.text(_("YOUR BET"), caption.midleft, 13, theme.CREAM, "bold", width=caption.width)
    canvas.text(slip.shown(0), figure.midleft, 38, theme.CREAM, "slab", width=figure.width)
    told = partial(_("{name}: {value}").format, name=_("Your bet"), value=slip.shown(0))
    canvas.describe(words, told)
    draw_changes(ui, slip, changes.move(33, 0))
    draw_steps(ui, slip, steps)
    draw_chips_on(canvas, slip, 0, circle)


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
        command = Command(f"chip {value}", _("Add {chips}").format(chips=figures.chips(value)))
        look = ui.area(Control(command, around((x, area.centery), size, size), press), size / 2)
        lift = 4 if look.hovered and not look.pressed else 0
        draw_chip(ui.canvas, value, pose._replace(y=pose.y - lift), 255 if press else 80)
