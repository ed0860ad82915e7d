"""The player's settings, which are declared below the storage that keeps them."""

from bjgame.settings import COACH_MODES, SPEEDS, Settings

__all__ = ["COACH_MODES", "SPEEDS", "Settings"]
