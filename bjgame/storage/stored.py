"""Every value that a save holds beside its history: its key, its codec and its default."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, TypeVar

from bjgame.coach.drills.progress import Progress
from bjgame.coach.tally import Tally
from bjgame.rules import Rules
from bjgame.settings import Settings
from bjgame.storage.codec import drills, rules, seats, settings, statistics
from bjgame.storage.codec.shapes import AMOUNT, TEXT, WHOLE, Codec, list_of, optional
from bjgame.storage.seat import Seat

T = TypeVar("T")
FRESH_BANKROLL = 1000


@dataclass(frozen=True, slots=True)
class Key(Generic[T]):
    """One stored value. `default` makes what is read while nothing has been stored."""

    name: str
    codec: Codec[T]
    default: Callable[[], T]


@dataclass(frozen=True, slots=True)
class Family(Generic[T]):
    """Values of one kind, such as a seat for each table: `SEATS["vegas"]` is a key."""

    prefix: str
    codec: Codec[T]
    default: Callable[[], T]

    def __getitem__(self, member: str) -> Key[T]:
        return Key(self.prefix + member, self.codec, self.default)


BANKROLL = Key("bankroll", AMOUNT, lambda: Decimal(FRESH_BANKROLL))
ROUNDS_PLAYED = Key("rounds", WHOLE, lambda: 0)
LAST_TABLE = Key("table", TEXT, lambda: "")
SEATS: Family[Seat | None] = Family("seat:", optional(seats.SEAT), lambda: None)
SETTINGS = Key("settings", settings.SETTINGS, Settings)
DRILLS = Family("drill:", drills.PROGRESS, Progress)

# The statistics: for each scope a tally and its latest rules, and the last round that they include.
TALLIES = Family("tally:", statistics.TALLY, Tally)
SCOPES: Family[Rules | None] = Family("scope:", optional(rules.RULES), lambda: None)
GRADED = Key("graded", WHOLE, lambda: 0)
# Rounds up to that one which are in no tally, because grading them failed.
LEFT_OUT: Key[list[int]] = Key("left_out", list_of(WHOLE), list)
