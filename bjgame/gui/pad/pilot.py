"""What a pad's presses do on the stage.

At a table each play has its own button, and the focus shows only when it is asked for. Everywhere
else the focus is always on something: A presses it, B goes back and the shoulders change tabs.
"""

from collections.abc import Callable
from weakref import WeakKeyDictionary

import pygame

from bjgame.gui.pad import focus
from bjgame.gui.pad.claims import Claims
from bjgame.gui.pad.devices import Devices, PadPress
from bjgame.gui.pad.screen_keyboard import ScreenKeyboard
from bjgame.gui.ui import theme
from bjgame.gui.ui.controls import ARROWS, Control, Controls
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.pad_glyphs import draw_glyph
from bjgame.gui.ui.stage import Stage
from bjgame.language import _

_SHOULDERS = {"lb": -1, "rb": 1}
_SCROLLS = {"scroll up": -1, "scroll down": 1}
_DRUMMING = 0.35  # seconds between the presses of somebody who has not seen a screen open
_ESCAPE, _HELP = Input("key", "escape"), Input("key", "f1")


class Pilot:
    """Acts by `give`, as keys and clicks do. `compose` brings the stage's controls up to date."""

    def __init__(
        self, stage: Stage, give: Callable[[Input], object], compose: Callable[[], object]
    ) -> None:
        self._stage, self._give, self._compose = stage, give, compose
        self._devices = Devices()
        self.keyboard: ScreenKeyboard | None = None
        self._last_a: tuple[float, Controls] | None = None
        self._last_stops: WeakKeyDictionary[Controls, Control] = WeakKeyDictionary()
        self._claims: WeakKeyDictionary[Controls, Claims] = WeakKeyDictionary()

    def take(self, event: pygame.Event) -> None:
        """Use any event: a pad's, or the key or click that brings the key caps back."""
        if press := self._devices.take(event):
            self._press(press)
        elif self._stage.pad and (
            event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) or not self._devices.plugged
        ):
            self._put_down()

    def update(self, seconds: float) -> None:
        """Let time pass, for a direction that is held."""
        if press := self._devices.repeat(seconds):
            self._press(press)

    def settle(self) -> bool:
        """After composing: put the focus on something. Says whether the frame must be redone."""
        ui = self._stage.top.ui
        if not self._stage.pad:
            return False
        if self.keyboard and not (
            ui.focused and (ui.focused.edit or self._stage.top.wants_letters)
        ):
            self.keyboard = None
        before, stop = ui.focus, focus.focused(ui)
        if not (stop or ui.is_at_table):
            stop = focus.first_stop(ui, self._last_stops.get(ui))
        ui.focus = stop.id if stop else ""
        if stop:
            self._last_stops[ui] = stop
        return ui.focus != before

    def draw(self) -> None:
        """Over the scene: the ring round the focus, and the keyboard."""
        stage, canvas = self._stage, self._stage.canvas
        if stage.pad and self.keyboard:
            self.keyboard.draw(canvas, stage.pad)
        elif stage.pad and (stop := focus.focused(stage.top.ui)):
            canvas.box(stop.rect.inflate(14, 14), None, 16, theme.INK, 7)
            canvas.box(stop.rect.inflate(12, 12), None, 15, "#ffffff", 4)
            button = "left" if stop.adjust and not stop.edit else "a"
            if any(page.name == stop.id for page in stage.top.ui.scrollers):
                button = "up"
            corner = (min(stop.rect.right + 18, canvas.width), max(stop.rect.top - 2, 16))
            if stage.top.ui.pad_button(stop.command) != button:
                draw_glyph(canvas, stage.pad, button, corner)

    def _put_down(self) -> None:
        stage = self._stage
        stage.pad = self.keyboard = None
        for scene in stage.stack:
            if not (scene.ui.focused and scene.ui.focused.edit):
                scene.ui.focus = ""
        stage.redraw()

    def _press(self, press: PadPress) -> None:
        stage, button = self._stage, press.button
        make = self._devices.make_of(press.pad)
        if stage.is_stale or stage.pad != make:
            stage.pad, stage.mouse = make, None
            self._compose()
        if self._is_stray(button):
            return
        if self.keyboard:
            self._type(self.keyboard, button)
        elif button == "select":
            self._give(_HELP)
        elif not stage.top.ui.is_at_table:
            self._browse(button)
        elif button == "start":  # anybody may pause
            self._give(_ESCAPE)
        elif self._may_answer(press.pad):
            self._play(button)
        stage.redraw()

    def _is_stray(self, button: str) -> bool:
        """Whether this is one more of a run of A's that began before this screen opened."""
        now, ui, last = self._stage.time, self._stage.top.ui, self._last_a
        began_on = last[1] if last and now - last[0] < _DRUMMING else ui
        self._last_a = (now, began_on) if button == "a" else None
        return button == "a" and began_on is not ui and not ui.is_at_table

    def _type(self, keyboard: ScreenKeyboard, button: str) -> None:
        keyboard.take(button)
        if keyboard.is_done:
            self.keyboard = None
            if keyboard.typing is Typing.NOTHING:
                self._give(_ESCAPE)
            elif button == "start":  # which the form's own button still shows
                self._browse(button)

    def _may_answer(self, pad: int) -> bool:
        stage, plugged = self._stage, self._devices.plugged
        if not (turn := stage.top.turn):
            return True
        (seat, name), claims = turn, self._claims.setdefault(stage.top.ui, Claims())
        is_new = claims.claim(seat, pad, plugged)
        if not claims.allows(seat, pad):
            stage.say(_("It is {name}’s turn, on another gamepad.").format(name=name))
            return False
        if is_new and len(plugged) > 1:
            stage.say(_("That gamepad is now {name}’s.").format(name=name))
        return True

    def _play(self, button: str) -> None:
        scene, ui = self._stage.top, self._stage.top.ui
        stop = focus.focused(ui)
        if stop and (button == "a" or button in ARROWS):
            self._browse(button)
        elif button not in ARROWS and button in ui.on_pad:
            self._give(Input("press", control=ui.on_pad[button].id))
        elif button == "b" and stop:
            ui.focus = ""
        elif key := scene.key_for_pad(button):
            self._give(Input("key", key))
        elif button in ARROWS:
            stop = focus.first_stop(ui)
            ui.focus = stop.id if stop else ""
        elif button == "a" and not scene.is_moving:
            self._offer_choices()
        else:
            self._give(Input("press"))  # of nothing, which hurries the cards

    def _offer_choices(self) -> None:
        """A has nothing to press. Where the choices have no buttons, it brings up the focus."""
        ui = self._stage.top.ui
        if any(each.press for name, each in ui.on_pad.items() if name in ("b", "x", "y")):
            self._stage.say(_("Press the button that is shown on your choice."))
        elif stop := focus.first_stop(ui):
            ui.focus = stop.id

    def _browse(self, button: str) -> None:
        ui = self._stage.top.ui
        stop = focus.focused(ui)
        if button == "b":
            self._give(_ESCAPE)
        elif button in _SHOULDERS and ui.step_tabs:
            ui.step_tabs(_SHOULDERS[button])
        elif button == "start":
            default = next((each.id for each in ui.all.values() if each.is_default), "")
            self._give(Input("press", control=default))
        elif (by := (_SCROLLS | _SHOULDERS).get(button)) and (page := focus.list_at(ui, stop)):
            page.scroll(by * (page.fits if button in _SHOULDERS else 1))
        elif stop and button == "a":
            self._choose(stop)
        elif stop and stop.adjust and button in ("left", "right"):
            self._give(Input("key", button))
        elif stop and button in ARROWS:
            self._move(stop, button)

    def _choose(self, stop: Control) -> None:
        scene = self._stage.top
        if stop.edit:
            self.keyboard = ScreenKeyboard(stop.typing, stop.rect, self._give)
            return
        self._give(Input("press", control=stop.id))
        if scene is self._stage.top and scene.wants_letters and scene.typing is Typing.NOTHING:
            self.keyboard = ScreenKeyboard(Typing.NOTHING, stop.rect, self._give_key)

    def _give_key(self, given: Input) -> None:
        self._give(given)
        if not self._stage.top.wants_letters:
            self.keyboard = None

    def _move(self, start: Control, way: str) -> None:
        ui = self._stage.top.ui
        if page := focus.list_to_scroll(ui, start, way):
            page.scroll(ARROWS[way][1])
            self._compose()
            moved = next((each for each in focus.stops(ui) if each.id == start.id), None)
            if not moved or moved.rect == start.rect:
                return
            start = moved
        ui.focus = focus.beside(ui, start, way).id
        self._give(Input("press"))  # of nothing, so that the scene sees the focus leave a field
