"""The table's sounds; silence until the audio device is open, and where there is none."""

import functools
import random
import threading
from contextlib import suppress

import pygame

from bjgame.gui import sdl
from bjgame.gui.assets import ASSETS
from bjgame.settings import Settings


class Sounds:
    """Plays one of each sound's takes, never the same twice running.

    A rare sound has only one take, which is not read until it is first played.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._device: _Device | None = None

    def start(self) -> None:
        """Begin to open the audio device, without waiting for it."""
        self._device = _the_device()

    def play(self, name: str) -> None:
        """Play a sound at the player's volume."""
        loaded = self._device.takes if self._device else None
        if not loaded or self._settings.muted or not pygame.mixer.get_init():
            return
        if name not in loaded:
            loaded[name] = [pygame.Sound(ASSETS / "sounds" / f"{name}.wav")]
        takes = loaded[name]
        takes.append(takes.pop(random.randrange(max(1, len(takes) - 1))))
        takes[-1].set_volume(self._settings.volume / 100 * random.uniform(0.85, 1))
        takes[-1].play()


class _Device(threading.Thread):
    """Opens the device and later closes it: Windows wants both done by one thread."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.takes: dict[str, list[pygame.Sound]] = {}
        self._is_opening = True
        self._closing = threading.Event()

    def run(self) -> None:
        with sdl.quiet_drivers(), suppress(pygame.error, NotImplementedError):
            # pygame stops every thread while it opens a device, so it gets only one that answers.
            if sdl.has_audio() and not self._closing.is_set():
                pygame.mixer.init(44100, channels=1, buffer=1024, allowedchanges=0)
                self.takes = _load_takes()
        self._is_opening = False
        self._closing.wait()
        if self.takes:
            self.takes = {}
            pygame.mixer.quit()

    def close(self) -> None:
        """Wait for the thread, which would crash if SDL were shut down under it."""
        self._closing.set()
        if self._is_opening:
            pygame.display.quit()  # so that the player does not wait too
        self.join()
        _the_device.cache_clear()


@functools.cache
def _the_device() -> _Device:
    """The process's one device, which stays open until pygame quits."""
    device = _Device()
    device.start()
    pygame.register_quit(device.close)
    return device


def _load_takes() -> dict[str, list[pygame.Sound]]:
    takes: dict[str, list[pygame.Sound]] = {}
    for path in sorted((ASSETS / "sounds").glob("*-?.wav")):
        takes.setdefault(path.stem.split("-")[0], []).append(pygame.Sound(path))
    return takes
