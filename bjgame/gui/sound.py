"""The table's sounds; silence where there is no audio device."""

import random

import pygame

from bjgame.gui.assets import ASSETS
from bjgame.gui.startup import quiet_drivers
from bjgame.play.settings import Settings


class Sounds:
    """Plays one of each sound's takes, never the same twice running."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._takes: dict[str, list[pygame.Sound]] = {}

    def start(self) -> None:
        """Open the audio device. It is slow, so the first frame comes before it."""
        try:
            with quiet_drivers():
                pygame.mixer.init(44100, channels=1, buffer=1024, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        for path in sorted((ASSETS / "sounds").glob("*.wav")):
            self._takes.setdefault(path.stem.split("-")[0], []).append(pygame.Sound(path))

    def play(self, name: str) -> None:
        """Play a sound at the player's volume."""
        takes = self._takes.get(name)
        if takes and not self._settings.muted:
            takes.append(takes.pop(random.randrange(len(takes) - 1)))
            takes[-1].set_volume(self._settings.volume / 100 * random.uniform(0.85, 1))
            takes[-1].play()
