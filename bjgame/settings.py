"""What the player has chosen about the window."""

from dataclasses import dataclass, field

from bjgame.characters import PORTRAITS
from bjgame.rules.actions import PLAYS

SPEEDS = {"relaxed": 0.65, "normal": 1.0, "quick": 1.8, "instant": None}
COACH_MODES = ("off", "advise", "check")
PACES = (0.3, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0)  # seconds for a card in the counting drill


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
    cards_left: bool = True
    count_questions: bool = True
    system: str = "Hi-Lo"
    hint: bool = True
    explains_plain_21: bool = True
    size: tuple[int, int] = (1280, 720)
    full_screen: bool = False
    maximised: bool = False
    pace: float = 1.0
    portrait: str = PORTRAITS[0]
    talk: bool = True
    card_back: str = ""  # the place whose back is dealt everywhere; if none, each table has its own
