"""Every value that a save holds beside its history: its key, its codec and its default."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, TypeVar

from bjgame.casino_log.visits import Visit
from bjgame.coach.records import Records, TrophyRecord
from bjgame.coach.tally import Tally
from bjgame.contest.terms import Kind, Scoresheet
from bjgame.counting.plan import Plan
from bjgame.rules import Rules
from bjgame.settings import Settings
from bjgame.storage.codec import (
    contests,
    listings,
    plans,
    rounds,
    settings,
    statistics,
    training,
    visits,
)
from bjgame.storage.codec.shapes import (
    AMOUNT,
    SWITCH,
    TEXT,
    WHOLE,
    Codec,
    dict_of,
    list_of,
    optional,
)
from bjgame.storage.contests import Finish, TournamentRecord
from bjgame.storage.left_table import LeftTable
from bjgame.storage.listings import Listing
from bjgame.storage.practice import Practice
from bjgame.storage.start import Start
from bjgame.training.drills.catalogue import Sets
from bjgame.training.drills.progress import Progress
from bjgame.training.exam.result import ExamResult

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

    def members_among(self, names: Iterable[str]) -> list[str]:
        """The members that these names of keys stand for, in order."""
        prefix = self.prefix
        return sorted(name.removeprefix(prefix) for name in names if name.startswith(prefix))


BANKROLL = Key("bankroll", AMOUNT, lambda: Decimal(FRESH_BANKROLL))
STARTS: Key[list[Start]] = Key("starts", rounds.STARTS, list)
ROUNDS_PLAYED = Key("rounds", WHOLE, lambda: 0)
LAST_TABLE = Key("table", TEXT, lambda: "")
SEATS: Family[LeftTable | None] = Family("seat:", optional(rounds.SEAT), lambda: None)
# A table's practice bankroll, the seat that goes with it, and whether the player is in that seat.
PRACTICES: Family[Practice | None] = Family("practice:", optional(rounds.PRACTICE), lambda: None)
PRACTICE_SEATS: Family[LeftTable | None] = Family("practice-seat:", SEATS.codec, lambda: None)
IS_PRACTISING = Key("practising", SWITCH, lambda: False)
# The higher rooms that have invited the player, each by its first table.
INVITED: Key[list[str]] = Key("invited", list_of(TEXT), list)
SETTINGS = Key("settings", settings.SETTINGS, Settings)
DRILLS = Family("drill:", training.PROGRESS, Progress)
# Under a drill and its scope, as in "soft:vegas" or "singles:Hi-Lo".
SETS = Family("sets:", training.SETS, Sets)
PLANS: Family[Plan | None] = Family("plan:", plans.PLAN, lambda: None)
# Each plan that a round was ever played by, under the name in the round's notes.
PLAYED_PLANS: Family[Plan | None] = Family("played-plan:", plans.PLAN, lambda: None)
# The indices that the drill teaches at a table with no plan, and after which round: "40:vegas".
TAUGHT: Family[Plan | None] = Family("taught:", plans.PLAN, lambda: None)
# The games that are side by side, and the bankroll and risk at which they are, once chosen.
COMPARED: Key[list[Listing]] = Key("compared", listings.LISTINGS, list)
COMPARED_AT: Key[tuple[int, float] | None] = Key("compared_at", listings.STAKE, lambda: None)
EXAMS: Family[list[ExamResult]] = Family("exam:", training.RESULTS, list)
# The casino log, a visit to a row so that damage takes no more than it must. None was removed.
VISITS: Family[Visit | None] = Family("visit:", optional(visits.VISIT), lambda: None)

# The latest contest of each kind, finished or not, and the kind that was last played; and, while
# the player is at that, the table that they left.
CONTESTS: dict[Kind, Key[Scoresheet | None]] = {
    kind: Key(kind.value, optional(contests.SCORESHEET), lambda: None) for kind in Kind
}
LAST_CONTEST = Key("last_contest", contests.KIND, lambda: Kind.TOURNAMENT)
LEFT_FOR_CONTEST: Key[str | None] = Key("left_for_tournament", optional(TEXT), lambda: None)
TOURNAMENT_RECORD = Key("tournament_record", contests.RECORD, TournamentRecord)
FINISHES: Key[list[Finish]] = Key("finishes", contests.FINISHES, list)
# Results of games together that have yet to reach the saves in these folders.
OWED: Key[list[tuple[str, Finish]]] = Key("owed", contests.OWED, list)

# The statistics: for each scope a tally and its latest rules, and the last round that they include.
TALLIES = Family("tally:", statistics.TALLY, Tally)
SCOPES: Family[Rules | None] = Family("scope:", optional(rounds.RULES), lambda: None)
GRADED = Key("graded", WHOLE, lambda: 0)
# Rounds up to that one which are in no tally, because grading them failed.
LEFT_OUT: Key[list[int]] = Key("left_out", list_of(WHOLE), list)
# For grading the history again after a tally is lost: the last round that each of the other
# tallies includes, and the last whose mistakes went into the drills.
ALREADY_COUNTED: Key[dict[str, int]] = Key("already_counted", dict_of(WHOLE), dict)
ALREADY_TAUGHT = Key("already_taught", WHOLE, lambda: 0)
# Whether rounds were graded by a release that kept only their totals.
GRADES_TO_KEEP = Key("grades_to_keep", SWITCH, lambda: False)
RECORDS = Key("records", statistics.RECORDS, Records)
TROPHIES = Key("trophies", statistics.TROPHIES, TrophyRecord)

# What damage has left: how many rounds the history lacks, and what the player has yet to be told.
ROUNDS_LOST = Key("rounds_lost", WHOLE, lambda: 0)
NOTICES: Key[list[str]] = Key("notices", list_of(TEXT), list)
