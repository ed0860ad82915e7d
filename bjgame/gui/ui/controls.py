"""What can be pressed in a scene, and how the mouse and keys reach it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from bjgame.gui.ui.canvas import Point

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass(slots=True)
class Control:
    """A part of the frame that answers. `adjust` takes ←, → and the wheel; `edit` takes typing."""

    name: str
    rect: FRect
    press: Callable[[], object] | None
    keys: tuple[str, ...] = ()
    is_default: bool = False
    takes_focus: bool = True
    adjust: Callable[[int], object] | None = None
    edit: Callable[[str], object] | None = None
    is_text: bool = False


class Look(NamedTuple):
    """How a control is to be drawn."""

    hovered: bool
    pressed: bool
    focused: bool


class Controls:
    """The controls of the last frame drawn. One whose `press` is None is dimmed."""

    def __init__(self) -> None:
        self.all: dict[str, Control] = {}
        self.mouse: Point | None = None
        self.focus = ""
        self.shows_focus = False
        self._held = ""

    def add(self, control: Control) -> Look:
        """Put a control into this frame."""
        self.all[control.name] = control
        hovered = bool(control.press and self.mouse and control.rect.collidepoint(self.mouse))
        focused = self.focus == control.name and self.shows_focus
        return Look(hovered, hovered and self._held == control.name, focused)

    def at(self, point: Point | None) -> Control | None:
        """The topmost control that can be pressed at a point."""
        under = (each for each in reversed(self.all.values()) if each.press)
        return next((each for each in under if point and each.rect.collidepoint(point)), None)

    def with_key(self, key: str) -> Control | None:
        """The control whose shortcut this is."""
        return next((each for each in self.all.values() if key in each.keys), None)

    @property
    def focused(self) -> Control | None:
        """The control that has the focus, if it can still be pressed."""
        control = self.all.get(self.focus)
        return control if control and control.press else None

    def mouse_down(self, point: Point) -> None:
        """Begin a click."""
        control = self.at(point)
        self._held = control.name if control else ""
        self.shows_focus = bool(control and control.edit)
        self.focus = self._held if self.shows_focus else ""

    def mouse_up(self, point: Point) -> None:
        """End a click, which counts inside the control where it began."""
        control, held, self._held = self.at(point), self._held, ""
        if control and control.press and control.name == held:
            control.press()

    def wheel(self, turn: int) -> None:
        """Adjust the control under the mouse."""
        for control in self.all.values():
            if control.adjust and self.mouse and control.rect.collidepoint(self.mouse):
                control.adjust(turn)

    def key(self, key: str) -> None:
        """Type, press or move the focus."""
        focused = self.focused
        if focused and focused.edit and (key == "backspace" or len(key) == 1 or key == "space"):
            # A text field's letters arrive as text, in the player's own layout.
            if key == "backspace" or not focused.is_text:
                focused.edit(key)
        elif focused and focused.adjust and key in ("left", "right"):
            focused.adjust(_ARROWS[key][0])
        elif key in ("space", "enter"):
            default = next((each for each in self.all.values() if each.is_default), None)
            # A field or a choice is no button, so it leaves these keys to the default one.
            is_button = focused and not (focused.edit or focused.adjust)
            target = focused if is_button else default or focused
            if target and target.press:
                target.press()
        elif control := self.with_key(key):
            if control.press:
                control.press()
        elif key in _ARROWS or key in ("tab", "back tab"):
            self._move_focus(key)

    def _move_focus(self, key: str) -> None:
        reachable = [each for each in self.all.values() if each.press and each.takes_focus]
        now = self.focused
        if not reachable:
            return
        if now not in reachable:
            chosen = reachable[-1 if key == "back tab" else 0]
        elif key in _ARROWS:
            chosen = _nearest(now, reachable, *_ARROWS[key])
        else:
            chosen = reachable[
                (reachable.index(now) + (1 if key == "tab" else -1)) % len(reachable)
            ]
        self.focus, self.shows_focus = chosen.name, True


def _nearest(start: Control, controls: list[Control], across: int, down: int) -> Control:
    """The closest control in a direction, a sideways step counting for more."""
    best, least = start, float("inf")
    for control in controls:
        a, b = start.rect, control.rect
        gap_x = max(b.left - a.right, a.left - b.right, 0)
        gap_y = max(b.top - a.bottom, a.top - b.bottom, 0)
        ahead = (b.centerx - a.centerx) * across + (b.centery - a.centery) * down
        distance = ahead + 4 * (gap_y if across else gap_x)
        if ahead > (a.width if across else a.height) / 2 and distance < least:
            best, least = control, distance
    return best
