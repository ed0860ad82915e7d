"""Buttons, links and choices: each is drawn and made to answer by one call."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from pygame import FRect

from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.gui.ui.controls import Control, Controls, Look
from bjgame.gui.ui.theme import Colour

T = TypeVar("T")
Press = Callable[[], object] | None
Style = Literal["plain", "default", "best", "quiet"]

_CAPS = {"escape": "Esc", "delete": "Del"}
_GOLD = (theme.GOLD, "#f3d791", "#cfad62", theme.INK)
_STYLES = {
    "plain": (theme.CREAM, "#ffffff", "#d9d3c3", theme.INK),
    "default": _GOLD,
    "best": _GOLD,
    "quiet": (theme.RAISED, theme.HOVER, theme.PANEL, theme.CREAM),
}


class Button(NamedTuple):
    """A button of `press` None is dimmed. Space and Enter press one of the "default" style."""

    label: str
    press: Press
    key: str = ""
    style: Style = "plain"


def key_cap(key: str) -> str:
    """A key's name as it is printed on it."""
    return _CAPS.get(key, key.title())


def stepped(choices: Sequence[T], now: T, step: int) -> T:
    """The choice after or before the present one, round and round."""
    return choices[(choices.index(now) + step) % len(choices)]


class Widgets(Controls):
    """A scene's controls, with their looks."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self.canvas = canvas

    def area(self, control: Control, radius: float = 10) -> Look:
        """A control that the caller draws, ringed when it has the focus."""
        look = self.add(control)
        if look.focused:
            self.canvas.box(control.rect.inflate(8, 8), None, radius + 4, theme.CREAM, 2)
        return look

    def tile(self, control: Control, *, chosen: bool = False) -> Look:
        """A control on a raised patch, for the caller to write on."""
        look = self.area(control, 8)
        fill = theme.PANEL if look.pressed else theme.HOVER if look.hovered else theme.RAISED
        self.canvas.box(control.rect, fill, 8, theme.GOLD if chosen else None, 2)
        return look

    def button(self, rect: FRect, button: Button, name: str = "") -> None:
        """A button that shows its key."""
        label, press, key, style = button
        look = self.area(Control(name or label, rect, press, (key,), style == "default"))
        rest, hovered, pressed, ink = _STYLES[style]
        fill = pressed if look.pressed else hovered if look.hovered else rest
        if not press:
            fill, ink = theme.PANEL if style == "quiet" else theme.DIMMED, theme.DIMMED_TEXT
        rect = rect.move(0, 2 if look.pressed else 0)
        self.canvas.box(rect, fill, 11, theme.LINE if style == "quiet" else None)
        size = 20 if rect.height >= 50 else 17
        if key:
            room = self.cap(key, (rect.right - 12, rect.centery), ink) - rect.left - 22
            self.canvas.text(label, (rect.left + 16, rect.centery), size, ink, "bold", width=room)
        else:
            self.canvas.text(label, rect.center, size, ink, "bold", "center", rect.width - 16)

    def row(self, buttons: Sequence[Button], centre: Point, size: tuple[float, float]) -> None:
        """Buttons of one size, side by side about a point."""
        step = size[0] + 12
        for place, button in enumerate(buttons):
            rect = FRect((0, 0), size)
            rect.center = (centre[0] + (place - (len(buttons) - 1) / 2) * step, centre[1])
            self.button(rect, button)

    def cap(self, key: str, right: Point, ink: Colour) -> float:
        """A key's cap, ending at a point. Returns where it begins."""
        rect = FRect(0, 0, max(26, self.canvas.measure(key_cap(key), 13, "bold") + 14), 26)
        rect.midright = right
        self.canvas.box(rect, None, 6, f"{ink}80")
        self.canvas.text(key_cap(key), rect.center, 13, ink, "bold", "center")
        return rect.left

    def link(self, rect: FRect, button: Button, name: str = "") -> None:
        """Words that can be pressed."""
        look = self.area(Control(name or button.label, rect, button.press, (button.key,)), 8)
        if look.hovered:
            self.canvas.box(rect, "#00000050" if look.pressed else "#ffffff18", 8)
        ink = theme.GOLD if button.style == "best" else theme.CREAM
        self.canvas.text(button.label, rect.center, 16, ink, "bold", "center", rect.width - 8)

    def choice(
        self,
        rect: FRect,
        label: str,
        value: str,
        adjust: Callable[[int], object],
        edit: Callable[[str], object] | None = None,
        room: float = 170,
    ) -> None:
        """A labelled value, `room` wide, between two arrows. With `edit` it can be typed."""
        canvas, y = self.canvas, rect.centery
        press = (lambda: None) if edit else partial(adjust, 1)
        self.tile(Control(label, rect, press, adjust=adjust, edit=edit))
        middle = rect.right - 38 - room / 2
        canvas.text(label, (rect.left + 14, y), 17, width=rect.width - room - 92)
        canvas.text(value, (middle, y), 17, theme.GOLD, "bold", "center", room)
        for step, arrow in ((-1, "‹"), (1, "›")):
            spot = FRect(0, 0, 32, rect.height - 8)
            spot.center = (middle + step * (room / 2 + 17), y)
            self._arrow(spot, f"{label} {arrow}", arrow, partial(adjust, step))

    def _arrow(self, rect: FRect, name: str, arrow: str, press: Press) -> None:
        look = self.add(Control(name, rect, press, takes_focus=False))
        self.canvas.box(rect, theme.LINE if look.hovered and not look.pressed else theme.PANEL, 6)
        self.canvas.text(arrow, (rect.centerx, rect.centery - 3), 26, theme.CREAM, "bold", "center")
