"""Random keys, clicks, resizes and time steps, with what must hold checked along the way."""

import inspect
import random
import re
from collections import Counter

import pygame

from bjgame.gui.phases.phase import TablePhase
from bjgame.gui.router import screen_for
from bjgame.rules import Action
from tests.gui.virtual_pad import AXES, PRESSES
from tests.support import chips_by_history

_PLAYING = ["h", "s", "s", "d", "p", "r", "y", "n", "space", "space", "space", "space"]
_OTHERS = [
    *"abcefgiklmotuvwxz01234569-",
    *("f1", "f2", "f3", "f4", "tab", "enter", "backspace", "delete", "left shift"),
    *("page down", "home", ".", ","),
    *("up", "down", "left", "right", "escape", "escape", "escape"),
]
# By their ids, since the monkey may change the language.
_WAYS_ON = (
    "rebuy",
    "deal",
    "continue",
    "play anyway",
    "skip",
    Action.DECLINE,
    Action.STAND,
    "leave practice",
    "next shoe",
)
_SIZES = [(960, 540), (1280, 720), (1024, 768), (1400, 600), (961, 999)]


def every_scene():
    """The names of all the scenes that can be shown."""
    screens = re.findall(r"screens[.\w]* import (\w+)", inspect.getsource(screen_for))
    return every_phase() | set(screens)


def every_phase(base=TablePhase):
    """The names of the phases of a round."""
    found = (every_phase(each) | {each.__name__} for each in base.__subclasses__())
    return set().union(*found) - {"InPlay"}


class Monkey:
    """Plays at random. `visits` counts the events that each scene was given."""

    def __init__(self, game, seed, pad=None):
        self.pad = pad
        self.game, self.rng, self.visits = game, random.Random(seed), Counter()

    def play(self, events):
        """Send events, checking the books and the way out after every thousand."""
        for done in range(1, events + 1):
            self.visits[self.game.scene] += 1
            self._send_by_pad() if self.pad and self.rng.random() < 0.9 else self._send()
            if self.rng.random() < 0.8:
                self.game.app.frame(self.rng.choice([0, 0.004, 1 / 60, 0.1, 0.25, 0.25, 30]))
                assert self.game.live, f"nothing to press in {self.game.scene}"
            if done % 1000 == 0 or done == events:
                self.check()

    def _send_by_pad(self):
        if self.rng.random() < 0.1:
            self.pad.tilt(self.rng.choice(AXES), self.rng.choice([-32768, 0, 0, 15000, 32767]))
        else:
            self.pad.post(self.rng.choice([*PRESSES, "a", "a", "a", "down", "right"]))

    def _send(self):
        game, rng = self.game, self.rng
        anywhere = tuple(rng.randint(-5, side + 5) for side in game.app.stage.canvas.pixels)
        luck = rng.random()
        if luck < 0.45:
            game.post_key(rng.choice(_PLAYING))
        elif luck < 0.7:
            game.post_key(rng.choice(_OTHERS), rng.choice([0, 0, 0, pygame.KMOD_SHIFT]))
        elif luck < 0.8 and (live := sorted(game.live)):
            game.post_click(game.where(rng.choice(live)))
        elif luck < 0.88:
            kind = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
            game.post(kind, pos=anywhere, button=rng.choice([1, 1, 3]))
        elif luck < 0.94:
            game.post(pygame.MOUSEMOTION, pos=anywhere)
        elif luck < 0.96:
            game.post(pygame.MOUSEWHEEL, y=rng.randint(-2, 2))
        elif luck < 0.98:
            game.post(pygame.TEXTINPUT, text=rng.choice(["x", " ", "Ж", "🂡", "\u0301", '"\\']))
        elif luck < 0.998:
            key = rng.randrange(2000)
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                game.post(kind, key=key, scancode=rng.randrange(300), mod=0)
        else:
            game.resize(rng.choice(_SIZES))

    def _bet_the_least(self):
        game = self.game
        game.click("seats", "spots ‹", "spots ‹", "done")
        for circle in sorted(name for name in game.live if name.startswith("circle")):
            game.click(circle).press("delete")
        if "circle 0" in game.live:
            game.click("circle 0")
        game.press("delete up")

    def check(self):
        """The bankroll is its history, and Esc and the plays lead on to a finished round."""
        game = self.game
        for axis in AXES if self.pad else ():
            self.pad.tilt(axis, 0)
        if game.save.trouble:  # the disk comes back, and nothing may have been lost
            game.save._connection.execute("PRAGMA query_only = OFF")
            game.save.commit()
        game.rest()
        assert game.sitting.bankroll == chips_by_history(game.save)
        assert game.table.bankroll == game.sitting.available or game.table.playback.is_busy
        for _ in range(len(game.app.stage.stack) + 1):
            if len(game.app.stage.stack) > 1:
                game.press("escape")
        assert len(game.app.stage.stack) == 1, f"no way out of {game.scene}"
        rounds = game.sitting.rounds_played
        for _ in range(30):
            if game.sitting.rounds_played > rounds:
                return
            if game.scene == "TooDear":
                game.click("main floor", "sit")
            if game.scene == "Bet" and "deal" not in game.live:
                self._bet_the_least()
            ways = [way for way in _WAYS_ON if way in game.live]
            assert ways, f"no way on from {game.scene}, among {sorted(game.live)}"
            game.click(ways[0])
        raise AssertionError(f"no round can be finished from {game.scene}")
