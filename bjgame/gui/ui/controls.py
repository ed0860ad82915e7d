"""What can be pressed in a scene, and how the mouse and keys reach it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pygame import FRect

from bjgame.gui.ui.canvas import Point
from bjgame.gui.ui.commands import CONFIRM_KEYS, Command
from bjgame.gui.ui.fields import PASTE
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.pad_glyphs import Make
from bjgame.gui.ui.touch import Drag, distance, reach
from bjgame.language import Words

Press = Callable[[], object] | None
_EDITING = ("backspace", PASTE)
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass(slots=True)
class Control:
    """A part of the frame that answers. One whose `press` is None is dimmed.

    With the focus, `adjust` takes ← and →, and `edit` takes Backspace, a paste and the `typing`.
    """

    command: Command
    rect: FRect
    press: Press
    is_default: bool = False
    takes_focus: bool = True
    adjust: Callable[[int], object] | None = None
    edit: Callable[[Input], object] | None = None
    typing: Typing = Typing.NOTHING
    is_advised: bool = False  # a gamepad's focus starts here, for want of a default
    # For a screen reader. Without a `value`, it has whatever else is written on the control.
    role: Literal["button", "link", "tab", "tabs"] = "button"
    value: Words | None = None
    is_chosen: bool = False

    @property
    def id(self) -> str:
        """What the control is known by."""
        return self.command.id


class Look(NamedTuple):
    """How a control is to be drawn."""

    hovered: bool
    pressed: bool
    focused: bool


class Scroller(NamedTuple):
    """A list in this frame that has more rows than the `fits` that are in view."""

    name: str
    area: FRect
    bar: FRect
    fits: int
    scroll: Callable[[int], object]
    has_more_above: bool
    has_more_below: bool


class Controls:
    """The controls of the last frame drawn, by their ids."""

    def __init__(self) -> None:
        self.all: dict[str, Control] = {}
        self.shortcuts: dict[str, Control] = {}
        self.mouse: Point | None = None
        self.focus = ""
        self.pad: Make | None = None  # of the gamepad, while one is in use
        self.is_at_table = False  # where the pad's buttons are the plays
        self.on_pad: dict[str, Control] = {}
        self.scrollers: list[Scroller] = []
        self.step_tabs: Callable[[int], object] | None = None
        self._held = ""
        self._drag: Drag | None = None

    def begin(self, mouse: Point | None) -> None:
        """Start a frame, with no controls yet."""
        self.on_pad, self.scrollers, self.step_tabs = {}, [], None
        self.all, self.shortcuts, self.mouse = {}, {}, mouse

    def shortcut(self, command: Command, press: Press) -> None:
        """Let a command's keys work in this frame, though its button is on another screen."""
        self.shortcuts[command.id] = Control(command, FRect(), press)

    def add(self, control: Control) -> Look:
        """Put a control into this frame."""
        if self.all.setdefault(control.id, control) is not control:
            raise ValueError(f"two controls have the id {control.id!r}")
        if self.pad and (button := self._wanted_on_pad(control)):
            self.on_pad.setdefault(button, control)
        hovered = bool(control.press and self.mouse and control.rect.collidepoint(self.mouse))
        return Look(hovered, hovered and self._held == control.id, self.focus == control.id)

    def _wanted_on_pad(self, control: Control) -> str:
        is_way_out = "escape" in control.command.keys
        if control.is_default and self.focus == control.id:
            return "a"
        if not self.is_at_table:
            return "b" if is_way_out else "start" if control.is_default else ""
        if control.is_default:
            return "" if self.focus else "a"
        if self.focus and control.command.pad in ARROWS:  # the d-pad is moving the focus
            return ""
        return "start" if is_way_out else control.command.pad

    def pad_button(self, command: Command) -> str:
        """The gamepad's button for a control of this frame, if it has one of its own."""
        return next((name for name, each in self.on_pad.items() if each.id == command.id), "")

    @property
    def focused(self) -> Control | None:
        """The control that has the focus, if it can still be pressed."""
        control = self.all.get(self.focus)
        return control if control and control.press else None

    def at(self, point: Point) -> Control | None:
        """The topmost lit control at a point, or a small one that a finger there would cover."""
        there = [each for each in reversed(self.all.values()) if each.rect.collidepoint(point)]
        near = [
            each
            for each in self.all.values()
            if each.press
            and reach(each.rect).collidepoint(point)
            and all(other is not each and other.rect.contains(each.rect) for other in there)
        ]
        if near:
            return min(near, key=lambda each: (distance(each.rect, point), each.rect.width))
        return next((each for each in there if each.press), None)

    def drag(self, to: Point) -> None:
        """A press has moved. One that scrolls a list presses nothing."""
        if self._drag and self._drag.move(to):
            self._held = ""

    def with_key(self, key: str) -> Control | None:
        """The lit control that a key presses."""
        lit = [each for each in (*self.all.values(), *self.shortcuts.values()) if each.press]
        if key not in CONFIRM_KEYS:
            return next((each for each in lit if key in each.command.keys), None)
        focused = self.focused
        # A field or a choice is no button, so it leaves these keys to the default one.
        if focused and not (focused.edit or focused.adjust):
            return focused
        default = next((each for each in self.all.values() if each.is_default), focused)
        return default if default and default.press else None

    def aimed_at(self, given: Input) -> Control | None:
        """The lit control that a key, a press or the start of a click is for."""
        if given.kind == "press":
            control = self.all.get(given.control)
            return control if control and control.press else None
        return self.at(given.point) if given.kind == "down" else self.with_key(given.pressed)

    def handle(self, given: Input) -> None:
        """Click, type, press or move the focus."""
        focused = self.focused
        if given.kind == "down":
            control = self.at(given.point)
            self._held = control.id if control else ""
            self._drag = None
            for each in self.scrollers:
                if each.area.collidepoint(given.point):
                    self._drag = Drag(given.point, each.area.height / each.fits, each.scroll)
            self.focus = self._held if control and control.edit else ""
        elif given.kind == "up":
            # A click counts inside the control where it began.
            control, held, self._held = self.at(given.point), self._held, ""
            if control and control.press and control.id == held:
                control.press()
        elif given.kind in ("press", "focus"):
            self._reach(given)
        elif given.kind == "wheel":
            self._turn_wheel(given.turn)
        elif focused and focused.edit and (given.kind == "text" or given.key in _EDITING):
            focused.edit(given)
        elif given.kind == "key":
            self._press(given.key)

    def _reach(self, given: Input) -> None:
        control = self.all.get(given.control)
        if not (control and control.press):
            return
        if control.takes_focus and (given.kind == "focus" or control.edit):
            self.focus = control.id
        if given.kind == "press":
            control.press()

    def _turn_wheel(self, turn: int) -> None:
        for control in self.all.values():
            if control.adjust and self.mouse and control.rect.collidepoint(self.mouse):
                control.adjust(turn)

    def _press(self, key: str) -> None:
        focused = self.focused
        if focused and focused.typing is Typing.TEXT and (len(key) == 1 or key == "space"):
            return  # it arrives as text too, in the player's own layout
        if focused and focused.adjust and key in ("left", "right"):
            focused.adjust(ARROWS[key][0])
        elif (control := self.with_key(key)) and control.press:
            control.press()
        elif key in ARROWS or key in ("tab", "back tab"):
            self._move_focus(key)

    def _move_focus(self, key: str) -> None:
        reachable = [each for each in self.all.values() if each.press and each.takes_focus]
        now = self.focused
        if not reachable:
            return
        if now not in reachable:
            chosen = reachable[-1 if key == "back tab" else 0]
        elif key in ARROWS:
            chosen = nearest(now, reachable, *ARROWS[key])
        else:
            step = 1 if key == "tab" else -1
            chosen = reachable[(reachable.index(now) + step) % len(reachable)]
        self.focus = chosen.id


def nearest(start: Control, controls: list[Control], across: int, down: int) -> Control:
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
