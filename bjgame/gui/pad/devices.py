"""The pads that are plugged in, and their buttons and sticks as named presses."""

import contextlib
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from bjgame.gui import sdl
from bjgame.gui.ui.pad_glyphs import Make

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
# Each axis: the stick or trigger that it is part of, and what its two ends press.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left stick", "left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("left stick", "up", "down"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("right stick", "scroll up", "scroll down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("lt", "", "lt"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("rt", "", "rt"),
}
_PUSHED, _LET_GO = 20_000, 12_000  # of 32,767: apart, so that a trembling stick presses once
_REPEATING = ("up", "down", "left", "right", "scroll up", "scroll down")
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.11
# By SDL_GameControllerType. SDL names a Nintendo pad's buttons by their letters, not their places.
_MAKES: dict[int, Make] = {
    **dict.fromkeys((3, 4, 7), "playstation"),
    **dict.fromkeys((5, 11, 12, 13), "nintendo"),
}


class PadPress(NamedTuple):
    """A button of the pad that SDL knows by the number `pad`."""

    pad: int
    button: str


class Devices:
    """Turns pygame's events into presses. A held direction repeats."""

    def __init__(self) -> None:
        # A pad's events stop unless its object is kept.
        self.plugged: dict[int, controller.Controller] = {}
        self._pushed: dict[tuple[int, str], tuple[int, str]] = {}
        self._held: PadPress | None = None
        self._until_repeat = 0.0
        with contextlib.suppress(pygame.error):  # the game is the same without pads
            controller.init()
            for index in range(controller.get_count()):
                self._open(index)

    def make_of(self, pad: int) -> Make:
        """Whose marks a pad's buttons have. Most unknown pads copy the Xbox's."""
        return _MAKES.get(sdl.pad_type(pad), "xbox")

    def take(self, event: pygame.Event) -> PadPress | None:
        """The press that any event makes."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.plugged.pop(event.instance_id, None)
            self._held = None
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held = None
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in BUTTONS:
            return self._hold(PadPress(event.instance_id, BUTTONS[event.button]))
        elif event.type == pygame.CONTROLLERBUTTONUP and event.button in BUTTONS:
            self._let_go(PadPress(event.instance_id, BUTTONS[event.button]))
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            return self._tilt(event.instance_id, event.axis, event.value)
        return None

    def repeat(self, seconds: float) -> PadPress | None:
        """Let time pass; the held direction again, if it is due."""
        self._until_repeat -= seconds
        if not self._held or self._until_repeat > 0:
            return None
        self._until_repeat = _NEXT_REPEAT
        return self._held

    def _open(self, index: int) -> None:
        with contextlib.suppress(pygame.error):  # it is no gamepad, or has gone again
            pad = controller.Controller(index)
            self.plugged[pad.as_joystick().get_instance_id()] = pad

    def _hold(self, press: PadPress) -> PadPress:
        self._held = press if press.button in _REPEATING else None
        self._until_repeat = _FIRST_REPEAT
        return press

    def _let_go(self, press: PadPress) -> None:
        if press == self._held:
            self._held = None

    def _tilt(self, pad: int, axis: int, value: int) -> PadPress | None:
        """A stick presses one way at a time, so a slanting push is one step."""
        stick, *ends = _AXES[axis]
        button = ends[value > 0]
        if pushed := self._pushed.get((pad, stick)):
            if pushed[0] != axis or (pushed[1] == button and abs(value) > _LET_GO):
                return None
            self._let_go(PadPress(pad, self._pushed.pop((pad, stick))[1]))
        if abs(value) < _PUSHED or not button:
            return None
        self._pushed[pad, stick] = (axis, button)
        return self._hold(PadPress(pad, button))
