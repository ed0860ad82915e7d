"""Scenes, each one screen, and the stage: their stack, their canvas and the clock."""

import math
from collections.abc import Callable

from pygame import Surface

from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.pad_glyphs import Make
from bjgame.gui.ui.widgets import Widgets
from bjgame.language import Words


class Scene:
    """Only the top scene is given input and time."""

    covers_all = True
    title: Words = ""
    most_text_scale = math.inf  # on a dense screen, as far as text can grow

    def __init__(self, ui: Widgets) -> None:
        self.ui = ui

    @property
    def is_moving(self) -> bool:
        """Whether the next frame may differ without any input."""
        return False

    @property
    def typing(self) -> Typing:
        """What the scene takes from the characters typed."""
        return self.ui.focused.typing if self.ui.focused else Typing.NOTHING

    @property
    def wants_letters(self) -> bool:
        """Whether letters are no shortcuts just now."""
        return self.typing is Typing.TEXT

    @property
    def turn(self) -> tuple[int, str] | None:
        """Where several people take turns, the seat and the name of the one who is to answer."""
        return None

    def key_for_pad(self, button: str) -> str:
        """At a table, the key that a gamepad's button stands for, if no control has the button."""
        return ""

    def handle(self, given: Input) -> None:
        """Use an input, or ignore it."""
        self.ui.handle(given)

    def update(self, step: float) -> None:
        """Let one fixed step of time pass."""

    def finish_moving(self) -> None:
        """Go straight to the end of whatever is moving."""

    def leave(self) -> None:
        """Stop whatever the scene has running: it is off the stage."""

    def fit(self, canvas: Canvas) -> None:
        """Before each frame: move what the scene keeps to suit the page, so `draw` need not."""

    def draw(self, canvas: Canvas, lag: float) -> None:
        """Draw the scene as it was `lag` seconds before the last update, and list its controls."""
        raise NotImplementedError


# Seconds to take in something new. A second click within it was never aimed at what appeared.
GLANCE = 0.2
_TOAST = 2.5


class Stage:
    """The top scene has the player's attention, and pauses those under it."""

    def __init__(self) -> None:
        self.canvas = Canvas()
        self.stack: list[Scene] = []
        self.is_running = self.is_stale = True
        self.time = 0.0
        self.mouse: Point | None = None
        self.pad: Make | None = None  # of the gamepad, while one is in use
        self.is_touched = False  # whether the last press was a finger's
        self.toast = ""
        self._toast_ends = 0.0
        self._last_click: tuple[float, Point, Scene | None] = (0, (0, 0), None)

    @property
    def top(self) -> Scene:
        """The scene that is given input and time."""
        return self.stack[-1]

    def push(self, scene: Scene) -> None:
        """Put a scene over the present one."""
        self.stack.append(scene)
        self.redraw()

    def pop(self) -> None:
        """Go back to the scene underneath."""
        self.stack.pop().leave()
        self.redraw()

    def clear(self) -> None:
        """Take every scene off."""
        while self.stack:
            self.pop()

    def pop_to_bottom(self) -> None:
        """Take off all but the scene that is under the rest."""
        while len(self.stack) > 1:
            self.pop()

    def replace(self, old: Scene, new: Scene) -> None:
        """Put a scene in place of another, wherever that is."""
        self.stack = [new if scene is old else scene for scene in self.stack]
        self.redraw()

    def quit(self) -> None:
        """End the loop."""
        self.is_running = False

    def redraw(self) -> None:
        """Have the next frame drawn afresh."""
        self.is_stale = True

    def say(self, toast: str) -> None:
        """Offer a line for scenes to show for a moment."""
        self.toast, self._toast_ends = toast, self.time + _TOAST

    def give(self, given: Input) -> None:
        """Pass an input to the top scene."""
        self.is_touched &= given.kind in ("down", "up")
        if given.kind != "down" or not self._is_stray_second_click(given.point):
            self.top.handle(given)

    def update(self, step: float) -> None:
        """Let one fixed step of time pass."""
        self.time += step
        self.is_stale |= self.top.is_moving
        self.top.update(step)
        if self.toast and self.time > self._toast_ends:
            self.toast, self.is_stale = "", True

    def compose(self, backdrop: Callable[[Canvas], Surface], lag: float) -> None:
        """List the frame's images and controls, without painting them."""
        self.canvas.begin(backdrop)
        first = max(place for place, scene in enumerate(self.stack) if scene.covers_all)
        # Of a pile of panels only the top one is shown.
        for scene in dict.fromkeys((self.stack[first], self.top)):
            scene.ui.pad = self.pad
            scene.ui.begin(self.mouse if scene is self.top else None)
            with self.canvas.text_up_to(scene.most_text_scale):
                scene.fit(self.canvas)
                scene.draw(self.canvas, lag if scene is self.top else 0)

    def _is_stray_second_click(self, point: Point) -> bool:
        """Whether this is the second half of a double click, landing on another scene."""
        when, where, scene = self._last_click
        self._last_click = (self.time, point, self.top)
        is_double = self.time - when < GLANCE and math.dist(point, where) < 8
        return is_double and scene is not None and scene.ui is not self.top.ui
