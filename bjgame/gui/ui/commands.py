"""Something that the player can ask for: one record for its button, its keys and its help."""

from dataclasses import dataclass, field

from bjgame.language import Words, lazy

_CAPS: dict[str, Words] = {
    "space": lazy("Space"),
    "enter": lazy("Enter"),
    "alt enter": lazy("Alt-Enter"),
    "escape": lazy("Esc"),
    "tab": lazy("Tab"),
    "backspace": lazy("Backspace"),
    "delete": lazy("Del"),
    "page up": lazy("Page Up"),
    "page down": lazy("Page Down"),
    "home": lazy("Home"),
    "end": lazy("End"),
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
}


@dataclass(frozen=True, slots=True)
class Command:
    """A control is known by `id`, whatever its label says. A button shows the first key.

    Its `icon`, if it has one, is the outline of an SVG path in a square of 24.
    A screen reader calls it `spoken`, where its label is only a sign.
    """

    id: str
    words: Words
    keys: tuple[str, ...] = ()
    icon: str = ""
    pad: str = field(default="", kw_only=True)  # its button on a gamepad, at a table
    spoken: Words = ""

    @property
    def label(self) -> str:
        """Its words, in the present language."""
        return str(self.words)


BACK = Command("back", lazy("Back"), ("escape",))
CONFIRM_KEYS = ("space", "enter")


def key_cap(key: str) -> str:
    """A key's name as it is printed on it."""
    return str(_CAPS.get(key, key.upper()))
