"""What the player does, as scenes are told of it."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from bjgame.gui.ui.canvas import Point


class Input(NamedTuple):
    """A "key", one character of "text", the mouse going "down" or "up", or a turn of the "wheel".

    A key is named for the shortcut that it makes. What it types arrives apart, as text.
    A screen reader asks to "press" or "focus" a `control`, by its id.
    """

    kind: Literal["key", "text", "down", "up", "wheel", "press", "focus"]
    key: str = ""
    point: Point = (0, 0)
    turn: int = 0
    control: str = ""

    @property
    def pressed(self) -> str:
        """The key's name, or nothing if this is no key."""
        return self.key if self.kind == "key" else ""

    @property
    def step(self) -> int:
        """1 for ↑ or the wheel turned up, −1 for down, and 0 for anything else."""
        return {"up": 1, "down": -1}.get(self.pressed, self.turn)


class Typing(Enum):
    """What a scene takes from the characters typed. Beside a number, letters are shortcuts."""

    NOTHING = auto()
    NUMBER = auto()
    TEXT = auto()
