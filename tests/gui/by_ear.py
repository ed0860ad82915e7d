"""Plays the game through AT-SPI alone, and prints all that is announced.

It is run by the system's Python, which has pyatspi, on a session bus of its own:
`dbus-run-session /usr/bin/python3 by_ear.py GAME'S COMMAND...`
"""

import os
import subprocess
import sys
import time
from contextlib import ExitStack

from gi.repository import Gio, GLib

PATIENCE = 30  # seconds
ROUNDS_AT_THE_FIRST_STOP = 14
VERDICTS = ("You win", "You lose", "Push.", "You break even")


def until(find):
    """Take in events until something is found."""
    deadline = time.monotonic() + PATIENCE
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := find():
                return found
        except GLib.Error:  # it left the screen while it was being read
            pass
        assert time.monotonic() < deadline, "nothing came"
        time.sleep(0.01)


def start(running, *command, **options):
    process = subprocess.Popen(command, **{"stdout": subprocess.DEVNULL, **options})
    running.callback(process.wait)
    running.callback(process.terminate)
    return process


def open_desktop(running):
    """A screen, a window manager, and word that a screen reader is on."""
    screen = "Xvfb -displayfd 1 -nolisten tcp -screen 0 1024x640x24"
    number = start(running, *screen.split(), stdout=subprocess.PIPE).stdout.readline()
    os.environ["DISPLAY"] = f":{int(number)}"
    start(running, "openbox", "--sm-disable")
    launcher = "/usr/libexec/at-spi-bus-launcher --launch-immediately --a11y=1 --screen-reader=1"
    start(running, *launcher.split())
    has_owner = Gio.DBusProxy.new_for_bus_sync(
        Gio.BusType.SESSION, 0, None, "org.freedesktop.DBus", "/", "org.freedesktop.DBus"
    ).NameHasOwner
    until(lambda: has_owner("(s)", "org.a11y.Bus"))


def _is_button(node, names):
    return node.name.startswith(names) and node.getRoleName().endswith("button")


class Player:
    """Knows only what a screen reader would."""

    def __init__(self):
        import pyatspi  # only now is there a bus for it to find

        self.heard = []  # since the last press
        self._desktop = pyatspi.Registry.getDesktop(0)
        pyatspi.Registry.registerEventListener(self._hear, "object:announcement")

    def _hear(self, event):
        self.heard.append(event.any_data)
        print(event.any_data, flush=True)

    @property
    def screen(self):
        return until(lambda: [window for app in self._desktop for window in app])[0]

    def _named(self, names):
        return [each for each in self.screen if each and _is_button(each, names)]

    def _lit(self, names):
        """A button of one of these names, waiting a moment for it if it is dimmed."""
        buttons = self._named(names)
        for _ in range(25 * bool(buttons)):
            for button in buttons:
                button.clearCache()
                if _is_button(button, names) and not button.name.endswith("unavailable"):
                    return [button]
            time.sleep(0.01)
        return None

    def press(self, *names):
        """Press whichever of these can be pressed, and wait to hear what came of it."""
        (button,) = until(lambda: self._lit(names))
        until(lambda: True)  # news of its lighting up is no answer to the press
        self.heard.clear()
        print(">", button.name, flush=True)
        button.queryAction().doAction(0)
        until(lambda: self.heard)

    def has_heard(self, *phrases):
        return any(each in news for each in phrases for news in self.heard)


def play_learn(player):
    player.press("Learn")
    while not player.has_heard("begins with a bet"):
        player.press("Hit", "Stand", "Double", "Split", "Continue")
    for name in ("Add 25", "Deal", "Continue", "Play for chips"):
        player.press(name)


def play_round(player):
    """Stand on anything, and decline every offer."""
    player.press("Deal", "Continue")
    while not player.has_heard(*VERDICTS):
        until(lambda: player.has_heard("Your bet", "Your hand", *VERDICTS))
        if not player.has_heard(*VERDICTS):
            player.press("Stand", "Decline") if player.has_heard("Your hand") else player.press(
                "Deal"
            )


def play_a_tour_stop(player):
    for name in ("Lobby", "The Tour", "Play"):
        player.press(name)
    for _ in range(ROUNDS_AT_THE_FIRST_STOP):
        play_round(player)
    player.press("Continue")


def main(game):
    with ExitStack() as running:
        open_desktop(running)
        player = Player()
        start(running, *game)
        play_learn(player)
        for _ in range(10):
            play_round(player)
        play_a_tour_stop(player)


if __name__ == "__main__":
    main(sys.argv[1:])
