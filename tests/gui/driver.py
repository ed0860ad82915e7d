"""Plays the real window: posts pygame events, and turns the real loop by hand."""

import os
import random
import time
import webbrowser
from dataclasses import replace

import platformdirs
import pygame

from bjgame.gui import commands
from bjgame.gui.app import STEP, App
from bjgame.gui.sdl import start_display
from bjgame.play import left_tables
from bjgame.play.sitting import Sitting
from bjgame.rules.cards import parse_cards
from bjgame.storage import stored
from bjgame.storage.players import Players
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in, find_table

KEYS = {"enter": "return"}


class Driver:
    """An open window. With `table` None it opens where the player left off.

    A `thrifty` one leaves the house edges and the grading until they are waited for.
    """

    def __init__(
        self, folder, table="classic", stack="", seed=1, others=None, thrifty=False, **settings
    ):
        os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # no window here has the focus
        start_display()
        self.opened = []
        webbrowser.open = self.opened.append
        platformdirs.user_documents_path = lambda: folder / "documents"
        platformdirs.user_downloads_path = platformdirs.user_desktop_path = lambda: folder / "new"
        pygame.event.clear()
        player = Players(folder).last()
        save = Save.open(player.folder)
        settings = {"talk": False, **settings}  # it is left to chance
        save.put(stored.SETTINGS, replace(save.get(stored.SETTINGS), **settings))
        seat = find_table(table, folder) if table else left_tables.last_table(save)
        rng = random.Random(seed)
        sitting = Sitting.open(
            save, seat or built_in("classic"), rng, parse_cards(stack), others=others
        )
        self.app = App(sitting, folder, player)
        self.app.services.rng.seed(seed)
        self._held_back = []
        if thrifty:
            slow = self.app.services.slow
            self._held_back, slow.start = [slow.start], lambda: None
        self.app.take_seat()
        self.app.frame(0)

    def close(self):
        """Quit as the loop does."""
        self.app.close()
        self.app.window.destroy()

    @property
    def sitting(self):
        """The sitting of whoever is playing."""
        return self.app.services.sitting

    @property
    def save(self):
        """Their save."""
        return self.app.services.save

    @property
    def scene(self):
        """The name of the top scene."""
        return type(self.app.stage.top).__name__

    @property
    def table(self):
        """The player's table, as it is shown."""
        return self.app.stage.stack[0].table

    @property
    def controls(self):
        """The top scene's controls, by their ids and by their labels."""
        controls = self.app.stage.top.ui.all
        return {**{each.command.label: each for each in controls.values()}, **controls}

    @property
    def texts(self):
        """Every line of text on the screen."""
        return [line.text for line in self.app.stage.canvas.written]

    @property
    def text(self):
        """All of it, run together."""
        return " ".join(self.texts)

    @property
    def live(self):
        """The names of the controls that can be pressed."""
        return {name for name, control in self.controls.items() if control.press}

    def post(self, kind, **details):
        """Queue an event for the next frame."""
        pygame.event.post(pygame.Event(kind, details))

    def post_key(self, name, mod=0, types=None):
        """Queue a key's press and release and, if the window takes text, what it types."""
        key = pygame.key.key_code(KEYS.get(name, name))
        self.post(pygame.KEYDOWN, key=key, mod=mod, scancode=0)
        types = types or {"space": " "}.get(name, name)
        if self.app._is_typing and len(types) == 1:
            self.post(pygame.TEXTINPUT, text=types)
        self.post(pygame.KEYUP, key=key, mod=mod, scancode=0)

    def post_click(self, position):
        """Queue a click."""
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=position, button=1)

    def where(self, name):
        """The middle of a control, in the window's pixels."""
        control = self.controls[name]
        # The middle of a narrow choice may be one of its arrows.
        x, y = control.rect.move(20, 0).midleft if control.adjust else control.rect.center
        canvas = self.app.stage.canvas
        return canvas.px(x), canvas.margin + canvas.px(y)

    def wait(self, seconds, rate=60):
        """Let game time pass."""
        for _ in range(round(seconds * rate)):
            self.app.frame(1 / rate)

    def skip(self, seconds):
        """Let game time pass, and draw only its last frame."""
        self._pass(seconds)
        self.app.frame(0)

    def _pass(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.app.stage.update(STEP)

    def rest(self):
        """Let all movement end, and the coach finish thinking."""
        stage, quick = self.app.stage, self.app.services.quick
        for _ in range(2):
            self.app.frame(0)
            self._pass(0.25)
            while stage.top.is_moving or quick.is_busy:
                time.sleep(0.002) if quick.is_busy else self._settle()
        self.app.frame(0.25)
        return self

    def _settle(self):
        """Movement needs only time, but a screen that comes a part at a time needs frames."""
        for _ in range(40):
            if self.app.stage.top.is_moving:
                self._pass(0.25)
        if self.app.stage.top.is_moving:
            self.app.frame(0)

    def start_slow_work(self):
        """Begin on whatever a thrifty window has left."""
        while self._held_back:
            self._held_back.pop()()

    def catch_up(self):
        """Let the house edges and the grading finish too."""
        self.start_slow_work()
        self.rest()
        while self.app.services.slow.is_busy or self.app.services.is_grading:
            time.sleep(0.005)
            self.app.frame(0)
        return self.rest()

    def until(self, is_so, seconds=120):
        """Turn the loop in real time until something comes of the background's work."""
        self.start_slow_work()
        deadline = time.monotonic() + seconds
        while not is_so():
            assert time.monotonic() < deadline, f"still waiting, with {self.texts}"
            time.sleep(0.02)
            self.app.frame(1 / 60)
        return self.rest()

    def press(self, keys):
        """Press keys, each when the screen is at rest."""
        for key in keys.split():
            self.rest().post_key(key)
        return self.rest()

    def click(self, *names):
        """Click controls, each when the screen is at rest."""
        for name in names:
            self.rest().post_click(self.where(name))
        return self.rest()

    def take_advice(self):
        """If the table is waiting, queue the key that the coach advises, or Space."""
        advice, settings = self.table.advice, self.app.services.settings
        if self.app.stage.top.is_moving:
            return
        if advice:
            self.post_key(commands.for_action(advice.play, settings).keys[0])
        elif not self.sitting.in_round:
            self.post_key("y" if self.scene == "OutOfChips" else "space")

    def type(self, text):
        """Type into a text field."""
        self.post(pygame.TEXTINPUT, text=text)
        return self.rest()

    def resize(self, size):
        """Resize the window."""
        self.app.window.size = size
        self.app.frame(0)
