"""A gamepad that SDL itself takes for a real one."""

import ctypes
import struct

from bjgame.gui.pad import focus
from bjgame.gui.sdl import _library

_D_PAD = ("up", "down", "left", "right")
# In SDL's own order.
_BUTTONS = [*"abxy", "select", "guide", "start", "ls", "rs", "lb", "rb", *_D_PAD]
AXES = ["left-x", "left-y", "right-x", "right-y", "lt", "rt"]
PRESSES = [*_BUTTONS, "lt", "rt"]
# USB vendors and products: an Xbox 360 pad, a DualShock 4 and a Switch Pro.
_MODELS = {"xbox": (0x45E, 0x28E), "playstation": (0x54C, 0x5C4), "nintendo": (0x57E, 0x2009)}


class VirtualPad:
    """Plugged into a driver's window until `close`."""

    def __init__(self, game, make="xbox"):
        self.game, self._sdl, self.presses = game, _library(), 0
        game.app.frame(0)  # pads are started after the first frame
        # An SDL_VirtualJoystickDesc, with no name and no callbacks.
        shape = (1, 1, len(AXES), len(_BUTTONS), 0, *_MODELS[make], 0, 0, 0, *[0] * 8)
        index = self._sdl.SDL_JoystickAttachVirtualEx(struct.pack("8H2I8P", *shape))
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        game.app.frame(0)

    def close(self):
        """Pull the plug."""
        sdl = self._sdl
        if self._stick:
            mine = sdl.SDL_JoystickInstanceID(self._stick)
            ids = [sdl.SDL_JoystickGetDeviceInstanceID(n) for n in range(sdl.SDL_NumJoysticks())]
            sdl.SDL_JoystickClose(self._stick)
            sdl.SDL_JoystickDetachVirtual(ids.index(mine))
            self._stick = None

    def tilt(self, axis, value):
        """Move a stick or a trigger, from −32,768 to 32,767."""
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, AXES.index(axis), value)
        self._sdl.SDL_JoystickUpdate()

    def hold(self, name, is_down=True):
        """Queue a button's going down, or up."""
        if name in AXES:
            self.tilt(name, 32767 if is_down else -32768)
        else:
            self._sdl.SDL_JoystickSetVirtualButton(self._stick, _BUTTONS.index(name), is_down)
            self._sdl.SDL_JoystickUpdate()

    def post(self, name):
        """Queue a press and its release."""
        self.presses += 1
        self.hold(name)
        self.hold(name, False)

    def press(self, names):
        """Press buttons, each when the screen is at rest. Returns the driver."""
        for name in names.split():
            self.game.rest()
            self.post(name)
        return self.game.rest()

    def go_to(self, name):
        """Take the focus to a control that is in view, by the shortest way on the d-pad."""
        ui = self.game.app.stage.top.ui
        return self.press(ways_from_focus(ui)[self.game.controls[name].id])


def out_of_reach(game):
    """The controls in view that a click can press, and to which no way on the d-pad leads."""
    ui = game.app.stage.top.ui
    before, start = ui.focus, focus.focused(ui) or focus.first_stop(ui)
    ui.focus = start.id
    reached, ui.focus = ways_from_focus(ui), before
    # A choice's parts are reached by ← and →, and a scroll bar's by moving along its list.
    wholes = [each.rect for each in ui.all.values() if each.adjust and each.id in reached]
    wholes += [each.bar for each in ui.scrollers]
    return [
        f"{each.id!r} is out of a gamepad's reach"
        for each in ui.all.values()
        if each.press and each.id not in reached
        if not any(whole.collidepoint(each.rect.center) for whole in wholes)
    ]


def ways_from_focus(ui):
    """For each stop that the d-pad reaches, the presses that lead there."""
    queue, ways = [focus.focused(ui)], {ui.focus: ""}
    for stop in queue:
        for way in ("up", "down", *(() if stop.adjust else ("left", "right"))):
            if (found := focus.beside(ui, stop, way)).id not in ways:
                ways[found.id] = f"{ways[stop.id]} {way}"
                queue.append(found)
    return ways
