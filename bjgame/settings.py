"""What the player has chosen about the window."""

import sys
from dataclasses import dataclass, field

from bjgame.characters import PORTRAITS
from bjgame.rules.actions import PLAYS

SPEEDS = {"relaxed": 0.65, "normal": 1.0, "quick": 1.8, "instant": None}
COACH_MODES = ("off", "advise", "check")
PACES = (0.3, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0)  # seconds for a card in the counting drill
TEXT_SIZES = (100, 120, 150)  # per cent


@dataclass
class Settings:
    """Each is remembered by a line in `storage.codec.settings`."""

    volume: int = 70
    muted: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    four_colours: bool = False
    large_text: bool = False
    large_size: int = 120  # of large text, per cent
    jumbo_cards: bool = False
    screen_reader: bool = sys.platform == "linux"  # the only system where it has been tried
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
    language: str = ""  # if none, the system's
    card_back: str = ""  # the place whose back is dealt everywhere; if none, each table has its own

    @property
    def text_size(self) -> int:
        """One of `TEXT_SIZES`."""
        return self.large_size if self.large_text else 100

    @text_size.setter
    def text_size(self, size: int) -> None:
        self.large_text = size > 100
        if self.large_text:
            self.large_size = size
