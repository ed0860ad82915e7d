"""The window, its fixed-timestep loop and the scene stack."""

import math
from pathlib import Path

import pygame

from bjgame.gui.phases import rounds
from bjgame.gui.screens.help import Help
from bjgame.gui.screens.menu import Notice
from bjgame.gui.services import Services
from bjgame.gui.table import felt
from bjgame.gui.table.live_table import LiveTable
from bjgame.gui.ui.canvas import Canvas, Point
from bjgame.gui.ui.keys import key_name
from bjgame.gui.ui.scene import Input, Scene
from bjgame.gui.window import open_window, remember, toggle_full_screen
from bjgame.play.session import Session
from bjgame.storage.tables import Table

STEP = 1 / 60
_LONGEST_FRAME = 0.25
_DOUBLE_CLICK = 0.5
_TOAST = 2.5


class App:
    """Feeds input and time to the top scene, and draws only when something has changed."""

    def __init__(self, session: Session, folder: Path) -> None:
        self.services = Services(session, folder)
        self.canvas = Canvas()
        self.window = open_window(self.services.settings)
        pygame.key.stop_text_input()
        self.is_running = True
        self.time = 0.0
        self.frames = 0
        self.toast = ""
        self._toast_ends = self._unspent = self._last_stir = 0.0
        self._is_stale = True
        self._is_minimised = self._is_typing = False
        self._mouse: Point | None = None
        self._last_click: tuple[float, Point, object] = (0, (0, 0), None)
        self._fit_canvas()
        self._take_seat()

    def _take_seat(self) -> None:
        self.view = LiveTable(self.services, self.canvas)
        self.stack: list[Scene] = [rounds.resume(self)]
        self.window.title = f"Blackjack · {self.services.session.table.rules.name}"

    @property
    def top(self) -> Scene:
        """The scene that has the player's attention."""
        return self.stack[-1]

    def push(self, scene: Scene) -> None:
        """Put a scene over the present one, which pauses."""
        self.stack.append(scene)
        self.redraw()

    def pop(self) -> None:
        """Go back to the scene underneath."""
        self.stack.pop()
        self.redraw()

    def replace(self, scene: Scene) -> None:
        """Go on to the next phase."""
        self.stack[-1] = scene
        self.redraw()

    def sit(self, table: Table) -> None:
        """Close every panel and move to a table."""
        self.services.session.sit(table)
        self._take_seat()

    def quit(self) -> None:
        """End the loop."""
        self.is_running = False

    def redraw(self) -> None:
        """Have the next frame drawn afresh."""
        self._is_stale = True

    def say(self, toast: str) -> None:
        """Show a line on the felt for a moment."""
        self.toast, self._toast_ends = toast, self.time + _TOAST

    def run(self) -> None:
        """Loop until the player quits."""
        clock = pygame.Clock()
        try:
            self.frame(STEP)
            clock.tick()
            while self.is_running:
                # Left alone, it looks for input half as often.
                self.frame(clock.tick(60 if self.time - self._last_stir < 1 else 30) / 1000)
        finally:
            self.services.stop()

    def frame(self, elapsed: float) -> None:
        """One turn of the loop, after `elapsed` seconds: input, fixed updates, drawing."""
        for event in pygame.event.get():
            self._take(event)
        self._unspent += min(elapsed, _LONGEST_FRAME)
        while self._unspent >= STEP:
            self._unspent -= STEP
            self.time += STEP
            self._is_stale |= self.top.is_moving
            self.top.update(STEP)
        self._is_stale |= self.services.collect()
        if self.toast and self.time > self._toast_ends:
            self.toast, self._is_stale = "", True
        if self.services.save.notices and not isinstance(self.top, Notice):
            self.push(Notice(self, self.services.save.notices.pop(0)))
        if (self._is_stale or self.top.is_moving) and not self._is_minimised:
            self._compose()
            if self.canvas.paint(self.window.get_surface()):
                self.window.flip()
            self._is_stale, self._last_stir = False, self.time
            self.frames += 1
            if self.frames == 1:
                self.services.start()

    def _fit_canvas(self) -> None:
        pixels = self.window.get_surface().get_size()
        if pixels != self.canvas.pixels:
            self.canvas.resize(pixels)

    def _compose(self) -> None:
        """List the frame's images and controls, without painting them."""
        self._fit_canvas()
        self.canvas.large_text = self.services.settings.large_text
        self.canvas.begin(felt.backdrop)
        first = max(place for place, scene in enumerate(self.stack) if scene.covers_all)
        # Of a pile of panels only the top one is shown.
        for scene in dict.fromkeys((self.stack[first], self.top)):
            scene.ui.all = {}
            scene.ui.mouse = self._mouse if scene is self.top else None
            scene.draw(self.canvas, STEP - self._unspent if scene is self.top else 0)
        focused = self.top.ui.focused
        is_typing = bool(focused and focused.is_text)
        if is_typing != self._is_typing:
            (pygame.key.start_text_input if is_typing else pygame.key.stop_text_input)()
            self._is_typing = is_typing

    def _take(self, event: pygame.Event) -> None:
        kind = event.type
        remember(self.window, event, self.services.settings)
        if kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif kind in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED):
            self._is_minimised = False
            self.canvas.forget_window()
        elif kind == pygame.WINDOWMINIMIZED:
            self._is_minimised = True
        elif kind == pygame.WINDOWLEAVE:
            self._mouse = None
        elif kind == pygame.MOUSEMOTION:
            self._mouse = self._on_page(event.pos)
        elif given := self._input(event):
            # An earlier input in this frame may have changed what can be pressed.
            self._compose()
            self._give(given)
        else:
            return
        self._is_stale = True

    def _on_page(self, at: Point) -> Point:
        # On a dense screen the mouse counts in larger pixels than the surface has.
        width, height = self.window.size
        return at[0] * self.canvas.width / width, at[1] * self.canvas.height / height

    def _input(self, event: pygame.Event) -> Input | None:
        if event.type == pygame.KEYDOWN and (key := key_name(event)):
            return Input("key", key)
        if event.type == pygame.TEXTINPUT:
            return Input("text", event.text)
        if event.type == pygame.MOUSEWHEEL and event.y:
            return Input("wheel", turn=1 if event.y > 0 else -1)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == 1:
            self._mouse = self._on_page(event.pos)
            return Input("down" if event.type == pygame.MOUSEBUTTONDOWN else "up", "", self._mouse)
        return None

    def _give(self, given: Input) -> None:
        key = given.key if given.kind == "key" else ""
        if given.kind == "down" and self._is_stray_second_click(given.point):
            return
        if key == "f11":
            self.toggle_full_screen()
        elif key == "f1":
            self.pop() if isinstance(self.top, Help) else self.push(Help(self))
        elif key == "m" and not self.top.wants_letters:
            settings = self.services.settings
            settings.muted = not settings.muted
            self.services.keep_settings()
            self.say("Sound off" if settings.muted else "Sound on")
        else:
            self.top.handle(given)

    def _is_stray_second_click(self, point: Point) -> bool:
        """Whether this is the second half of a double click, landing on something new."""
        when, where, moment = self._last_click
        is_double = self.time - when < _DOUBLE_CLICK and math.dist(point, where) < 8
        if is_double and moment is not self.top.moment:
            return True
        self._last_click = (self.time, point, self.top.moment)
        return False

    def toggle_full_screen(self) -> None:
        """Fill the screen, or stop."""
        toggle_full_screen(self.window, self.services.settings)
        self.services.keep_settings()
