"""The house: a storey for each room, and the path that winds up through their stops."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pygame import FRect, Surface

from bjgame.characters import DEALERS, Mood
from bjgame.gui import tour_art
from bjgame.gui.cups import draw_cup
from bjgame.gui.felt.scenery import draw_place
from bjgame.gui.portraits import draw_portrait
from bjgame.gui.ui import shapes, theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.widgets import Widgets
from bjgame.language import _
from bjgame.play.rooms import Place
from bjgame.play.tour import ROOMS, Progress, Stop, name_of, stops, stops_in

BRASS, WOOD = "#c9a04e", "#3f2010"
LOCK = "M5 11H19V21H5ZM8 11V7A4 4 0 0 1 16 7V11"
_SKIRTING, _BEND = 38, 56
_PATH = 'fill="none" stroke-linecap="round"'


def beside(stop: Stop, across: int, up: int) -> Stop:
    """The stop that is a step away on the screen; at an edge, the same one."""
    storey, column = _position(stop)
    wanted = (storey + up, column + across)
    return next((each for each in stops() if _position(each) == wanted), stop)


def _position(stop: Stop) -> tuple[int, int]:
    """Its storey, from the ground, and its column. Every other storey is walked from the right."""
    storey, in_room = ROOMS.index(stop.place), stops_in(stop.place)
    return storey, in_room[:: -1 if storey % 2 else 1].index(stop)


def draw_lock(canvas: Canvas, centre: Point, side: float) -> None:
    """A padlock."""
    look = (LOCK, canvas.px(side), theme.GOLD)
    canvas.image(canvas.cached(look, partial(shapes.icon, *look)), centre)


class House:
    """One frame of it, in an area."""

    def __init__(self, ui: Widgets, area: FRect, progress: Progress) -> None:
        self._ui, self._canvas, self._area, self._progress = ui, ui.canvas, area, progress
        self._open = progress.open_rooms
        storeys = rows(area.inflate(-14, -14), *[REST] * len(ROOMS), gap=5)
        self._storeys = dict(zip(ROOMS, reversed(storeys), strict=True))
        self._diameter = min(area.width / 8.6, 0.72 * (storeys[0].height - _SKIRTING))

    def draw(self, chosen: Stop, face: str, choose: Callable[[Stop], object]) -> None:
        """The player's `face` stands at the chosen stop."""
        canvas = self._canvas
        canvas.box(self._area, WOOD, 10, BRASS, 1.5)
        for room in ROOMS:
            self._draw_storey(room)
        self._draw_path()
        x, y = self._centre(chosen)
        tour_art.draw_glow(canvas, (x, y - 6), self._diameter * 1.9)
        for stop in stops():
            self._draw_stop(stop, partial(choose, stop), is_chosen=stop == chosen)
        reach = self._diameter
        draw_portrait(canvas, face, (x - reach * 0.66, y - reach * 0.3), reach * 0.62, "glad")

    def _view_and_hall(self, room: Place) -> list[FRect]:
        storey = self._storeys[room]
        return columns(storey, storey.width * 0.28, REST, gap=6)

    def _bay(self, stop: Stop) -> FRect:
        hall = self._view_and_hall(stop.place)[1].inflate(-2 * _BEND + 20, 0)
        return columns(hall, REST, REST, REST)[_position(stop)[1]]

    def _centre(self, stop: Stop) -> Point:
        bay = self._bay(stop)
        return bay.centerx, bay.top + (bay.height - _SKIRTING) * 0.54

    def _draw_storey(self, room: Place) -> None:
        canvas, storey, is_open = self._canvas, self._storeys[room], room in self._open
        (view, sign), (wall, skirting) = (
            rows(part, REST, _SKIRTING) for part in self._view_and_hall(room)
        )
        draw_place(canvas, room, view, 0)
        if is_open:
            mood: Mood = "glad" if room in self._progress.rooms_won else "calm"
            draw_portrait(canvas, DEALERS[room], view.center, self._diameter * 0.9, mood)
        tour_art.draw_wall(canvas, room, wall)
        bays = sorted(self._bay(stop).left for stop in stops_in(room))
        for x in bays[1:]:
            tour_art.draw_lamp(canvas, room, (x, wall.top))
        for strip, shade in ((sign, "#000000c4"), (skirting, "#000000a8")):
            canvas.box(strip, tour_art.COLOURS[room], 0)
            canvas.box(strip, shade, 0)
        canvas.box(FRect(storey.left, sign.top, storey.width, 1.5), f"{theme.GOLD}70", 0)
        canvas.box(FRect(storey.left, storey.bottom, storey.width, 4), BRASS, 0)
        canvas.box(FRect(wall.left - 4, storey.top, 2, storey.height), "#8a5024", 0)
        if not is_open:
            canvas.box(view, "#0a061670", 0)
            canvas.box(wall, "#0a061640", 0)
            canvas.box(around(view.center, 56, 56), "#140c14e0", 28, BRASS, 1.5)
            draw_lock(canvas, view.center, 30)
        canvas.text(name_of(room), sign.center, 20, theme.CREAM, "slab", "center", sign.width - 16)

    def _draw_path(self) -> None:
        """Gold through the open rooms, and dotted beyond. Only each leg's own patch is drawn."""
        first = self._centre(stops()[0])
        start = (self._view_and_hall(ROOMS[0])[1].left + 26, first[1])
        self._draw_leg(start, first, 0, is_open=True)
        self._canvas.box(around(start, 18, 18), theme.GOLD, 9, "#2a1808", 2)
        for here, there in pairwise(stops()):
            side = 0 if here.place is there.place else 1 if _position(here)[1] else -1
            reach = side * (self._bay(here).width / 2 + _BEND - 26)
            is_open = there.place in self._open
            self._draw_leg(self._centre(here), self._centre(there), reach, is_open=is_open)

    def _draw_leg(self, start: Point, end: Point, reach: float, *, is_open: bool) -> None:
        """A straight leg; or one that climbs a storey, and bows out so far to the side."""
        (x, y), canvas = start, self._canvas
        across, up = end[0] - x, end[1] - y
        patch = FRect(x, y, across + reach, up)
        patch.normalize()
        patch.inflate_ip(20, 20)
        bend = f"h{reach * 0.4}c{reach * 0.8} 0 {reach * 0.8} {up} 0 {up}h{-reach * 0.4}"
        course = f"M{x - patch.x:.1f} {y - patch.y:.1f}{bend if reach else f'h{across:.1f}'}"
        look = (course, canvas.px(patch.width), canvas.px(patch.height), canvas.scale, is_open)
        canvas.image(canvas.cached(("leg", look), partial(_leg, *look)), patch.center)

    def _standing(self, stop: Stop) -> str:
        if cup := self._progress.cups.get(stop.id):
            return _("place {number}").format(number=cup)
        return "" if stop.place in self._open else _("locked")

    def _draw_stop(self, stop: Stop, choose: Callable[[], object], *, is_chosen: bool) -> None:
        canvas, bay, (x, y) = self._canvas, self._bay(stop), self._centre(stop)
        control = Control(Command(stop.id, stop.name), bay, choose, takes_focus=False)
        control.is_chosen, control.value = is_chosen, self._standing(stop)
        is_hovered, is_open = self._ui.add(control).hovered, stop.place in self._open
        size = self._diameter * (1.12 if is_chosen else 1)
        tour_art.draw_badge(canvas, stop, (x, y), size, is_open)
        if is_chosen or is_hovered:
            ring = around((x, y), size + 10, size + 10)
            canvas.box(ring, None, ring.width / 2, "#fff3cf" if is_chosen else "#fff3cf90", 2.5)
        shelf = (x + size * 0.54, y + size * 0.3)
        if cup := self._progress.cups.get(stop.id):
            draw_cup(canvas, cup, shelf, size * 0.52)
        elif is_open:
            canvas.box(around(shelf, 34, 34), "#6b5636", 17, f"{theme.GOLD}80")
            draw_cup(canvas, 0, shelf, 22)
        label = (x, bay.bottom - _SKIRTING / 2 + 1)
        if is_chosen:
            width = min(bay.width, canvas.measure(stop.name, 16, "bold") + 24)
            canvas.box(around(label, width, 28), theme.GOLD, 14)
        ink = theme.INK if is_chosen else theme.CREAM if is_open else "#d6cdd0"
        canvas.text(stop.name, label, 16, ink, "bold", "center", bay.width - 16)


def _leg(course: str, width: int, height: int, scale: float, is_open: bool) -> Surface:
    if is_open:
        pens = ['stroke="#2a1808" stroke-width="9"', 'stroke="#f0cd78" stroke-width="5"']
    else:
        pens = ['stroke="#dccba4" stroke-width="4.5" stroke-dasharray="0.5 11"']
    lines = "".join(f'<path d="{course}" {_PATH} {pen}/>' for pen in pens)
    return shapes.from_svg(width, height, f'<g transform="scale({scale})">{lines}</g>')
