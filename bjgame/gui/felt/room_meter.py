"""On the rail between rounds: the next room, and how near the bankroll is to suiting it."""

from decimal import Decimal
from functools import partial

from pygame import FRect

from bjgame.gui.felt.layout import rail_ends
from bjgame.gui.felt.rail import FIGURE_ROOM
from bjgame.gui.felt.scene import FeltScene
from bjgame.gui.host import Screen
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.play.rooms import Room, next_room

_NEXT = Command("next room", "Next room")
_LEAST, _MOST = 124, 190


def draw_meter(canvas: Canvas, track: FRect, room: Room, chips: Decimal) -> None:
    """A bar that is full when the chips suit a room."""
    share, radius = min(1, float(chips / room.suiting_bankroll)), track.height / 2
    canvas.box(track, "#ffffff26", radius)
    if share > 0:
        length = max(track.height, round(share * track.width))
        canvas.box(FRect(track.topleft, (length, track.height)), theme.GOLD, radius)


def draw_next_room(scene: FeltScene, canvas: Canvas, chips: Decimal) -> None:
    """Beside the bankroll, or over it where the plays leave no room. A click shows the room.

    It keeps out of Hit's place, where a click that was meant for the last hand may yet land.
    """
    if not (room := next_room(scene.playback.rules, chips)):
        return
    start = rail_ends(canvas.width)[0]
    # Measured with the widest digits and with a half, so that it stays put from round to round.
    left = start + 34 + canvas.measure("0" * len(str(int(chips))) + ",.00", 30, "slab")
    width = min(_MOST, scene.rail.before.left - 4 - left)
    is_beside = width >= _LEAST
    place = FRect(left, canvas.height - 80, width, 68)
    if not is_beside:
        place = FRect(start + 18, canvas.height - 106, FIGURE_ROOM - 22, 30)
    show = partial(scene.hurry_then, partial(scene.host.open, Screen.TABLES, room.tables[0]))
    if scene.ui.area(Control(_NEXT, place, show, takes_focus=False), 8).hovered:
        canvas.box(place, "#ffffff10", 8)
    inside, is_suited = place.inflate(-16, -4), chips >= room.suiting_bankroll
    goal = "suits you now" if is_suited else f"at {room.suiting_bankroll:,}"
    ink = theme.GOLD if is_suited else theme.DIMMED_TEXT
    if is_beside:
        caption, name, track, foot = rows(inside, 20, 18, 5, REST)
        canvas.text("NEXT ROOM", caption.midleft, 13, theme.DIMMED_TEXT, "bold", width=inside.width)
        canvas.text(room.name, name.move(0, -2).midleft, 15, face="bold", width=inside.width)
        canvas.text(goal, foot.midleft, 13, ink, width=inside.width)
    else:
        line, track, _ = rows(inside, 19, 4, REST)
        canvas.text(f"{room.name} {goal}", line.midleft, 13, ink, "bold", width=inside.width)
    draw_meter(canvas, track, room, chips)
