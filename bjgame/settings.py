"""What the player has chosen about the window."""

from dataclasses import dataclass, field

from bjgame.rules.actions import PLAYS, Action

SPEEDS = {"relaxed": 0.65, "normal": 1.0, "quick": 1.8, "instant": None}
COACH_MODES = ("off", "advise", "check")
PACES = (0.3, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0)  # seconds for a card in the counting drill
RESERVED_KEYS = {
    "a": "Play anyway",
    "b": "the chart",
    "c": "the coach",
    "k": "the count",
    "m": "mute",
    "n": "No",
    "y": "Yes",
}


@dataclass
class Settings:
    """Each is remembered by a line in `storage.codec.settings`."""

    volume: int = 70
    muted: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    four_colours: bool = False
    large_text: bool = False
    totals: bool = True
    keys: dict[str, str] = field(default_factory=lambda: dict(zip(PLAYS, "hsdpr", strict=True)))
    coach: str = "off"
    count: bool = False
    hint: bool = True
    size: tuple[int, int] = (1280, 720)
    full_screen: bool = False
    maximised: bool = False
    pace: float = 1.0

    def key_of(self, action: Action) -> str:
        """The key that takes an action."""
        return {"insure": "y", "decline": "n", **self.keys}[action]

    def bind(self, play: Action, key: str) -> None:
        """Give a play a key, or raise `ValueError` with the reason why not."""
        if not (len(key) == 1 and key.isalpha()):
            raise ValueError("Choose a letter.")
        taken = {**RESERVED_KEYS, **{k: p.title() for p, k in self.keys.items() if p != play}}
        if key in taken:
            raise ValueError(f"{key.upper()} is already the key for {taken[key]}.")
        self.keys[play] = key
