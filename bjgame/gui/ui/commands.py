"""Something that the player can ask for: one record for its button, its keys and its help."""

from dataclasses import dataclass

from bjgame.language import Words, lazy

_CAPS = {
    "escape": "Esc",
    "delete": "Del",
    "alt enter": "Alt-Enter",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
}


@dataclass(frozen=True, slots=True)
class Command:
    """A control is known by `id`, whatever its label says. A button shows the first key.

    Its `icon`, if it has one, is the outline of an SVG path in a square of 24.
    """

    id: str
    words: Words
    keys: tuple[str, ...] = ()
    icon: str = ""

    @property
    def label(self) -> str:
        """Its words, in the present language."""
        return str(self.words)


BACK = Command("back", lazy("Back"), ("escape",))
CONFIRM_KEYS = ("space", "enter")


def key_cap(key: str) -> str:
    """A key's name as it is printed on it."""
    return _CAPS.get(key, key.title())
