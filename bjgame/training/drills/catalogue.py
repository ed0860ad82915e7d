"""Every drill: what it is, what passes it, and the record of the sets that were played."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from bjgame.counting.keeping_count import why_unbalanced
from bjgame.counting.systems import CountSystem
from bjgame.language import Message, _, lazy
from bjgame.rules import Rules


class Subject(Enum):
    """What a counter learns, in order."""

    CHART = lazy("The chart")
    RUNNING_COUNT = lazy("Running count")
    TRUE_COUNT = lazy("True count")
    BETS = lazy("Bets")
    INDICES = lazy("Indices")

    @property
    def label(self) -> str:
        """What it is called."""
        return str(self.value)


class Drill(NamedTuple):
    """A set is `length` questions. It passes with up to `may_miss` wrong, in `par` seconds."""

    title: Message
    step: Subject
    length: int
    may_miss: int
    par: int

    @property
    def heading(self) -> str:
        """Its step and its title, as in "True count: The tray"."""
        if self.step is Subject.INDICES:
            return str(self.title)
        return _("{step}: {drill}").format(step=self.step.label, drill=self.title)


_CHART, _RUNNING, _TRUE = Subject.CHART, Subject.RUNNING_COUNT, Subject.TRUE_COUNT
_USUAL_DECKS = 6
DRILLS = {
    "strategy": Drill(lazy("All hands"), _CHART, 20, 0, 80),
    "hard": Drill(lazy("Hard"), _CHART, 15, 0, 60),
    "soft": Drill(lazy("Soft"), _CHART, 15, 0, 60),
    "pairs": Drill(lazy("Pairs"), _CHART, 15, 0, 60),
    "surrender": Drill(lazy("Surrender", "a rule"), _CHART, 10, 0, 40),
    "singles": Drill(lazy("Singles"), _RUNNING, 5, 0, 75),
    "twos": Drill(lazy("In pairs"), _RUNNING, 5, 0, 70),
    "countdown": Drill(lazy("Countdown"), _RUNNING, 3, 0, 100),
    "rounds": Drill(lazy("Full table"), _RUNNING, 5, 0, 120),
    "tray": Drill(lazy("The tray"), _TRUE, 10, 1, 40),
    "dividing": Drill(lazy("Dividing"), _TRUE, 10, 1, 45),
    "bets": Drill(lazy("Your ramp"), Subject.BETS, 10, 0, 40),
    "aces": Drill(lazy("Counting aces"), Subject.BETS, 6, 0, 130),
    "adjusting": Drill(lazy("Betting by aces"), Subject.BETS, 10, 1, 100),
    "deviations": Drill(lazy("Your indices"), Subject.INDICES, 20, 1, 100),
}
ABOUT = {
    "strategy": lazy("Play hands by this table’s chart."),
    "hard": lazy("Hard totals alone."),
    "soft": lazy("Hands with an ace that counts 11."),
    "pairs": lazy("Which pairs to split."),
    "surrender": lazy("When to give up half the bet."),
    "singles": lazy("Keep the count as cards are turned, one at a time"),
    "twos": lazy("Keep the count two cards at a time: many cancel"),
    "countdown": lazy("Turn the cards as fast as you can count them"),
    "rounds": lazy("Keep the count as rounds are dealt to a full table"),
    "tray": lazy("Judge the decks left from the tray."),
    "dividing": lazy("Turn a running count into a true count."),
    "bets": lazy("Bet what your plan says at each count."),
    "aces": lazy("Keep the count, and count the aces too: either may be asked"),
    "adjusting": lazy("Allow for the aces in the count that you bet by."),
    "deviations": lazy("Plays that the count changes."),
}


def why_not(key: str, rules: Rules, system: CountSystem, *, counts_aces: bool = False) -> str:
    """Why a drill is of no use at a table, with a count system; nothing if it is of use."""
    step = DRILLS[key].step
    if key == "soft" and not rules.has_aces:
        return _("This table has no soft hands.")
    if key == "pairs" and not rules.offers_split:
        return _("This table has no splitting.")
    if key == "surrender" and not rules.offers_surrender:
        return _("This table has no surrender.")
    if step is Subject.TRUE_COUNT and not system.is_balanced_at(rules):
        cause = _("{system} is played by the running count, so there is nothing to divide.")
        return why_unbalanced(system, rules) or cause.format(system=system.name)
    if step in (Subject.BETS, Subject.INDICES) and not rules.has_count:
        endless = _("An endless pack has no count.")
        return endless if rules.is_endless else _("A continuous shuffler has no count.")
    if step is Subject.BETS and not rules.plays_for_chips:
        return _("This table is played for points, so there is nothing to bet.")
    if key in ("aces", "adjusting") and not counts_aces:
        return _("Your plan has no side count of aces.")
    return ""


def sets_name(key: str, table_key: str, rules: Rules, system: CountSystem) -> str:
    """The name that a drill's sets are kept under.

    A running count is the same at every table, and a true count at those with as many decks.
    """
    step = DRILLS[key].step
    if step is _TRUE and rules.has_count and rules.decks != _USUAL_DECKS:
        return f"{key}:{system.name}:{rules.decks}"
    return f"{key}:{system.name if step in (_RUNNING, _TRUE) else table_key}"


_RECENT = 5


class SetScore(NamedTuple):
    """The day's ISO date, and the seconds spent on the questions, not on their explanations."""

    day: str
    asked: int = 0
    right: int = 0
    seconds: float = 0

    def answered(self, is_right: bool) -> "SetScore":
        """The score after one more answer."""
        return self._replace(asked=self.asked + 1, right=self.right + is_right)

    def beats(self, other: "SetScore") -> bool:
        """Whether it has fewer wrong than another, or as few in less time."""
        return (self.asked - self.right, self.seconds) < (other.asked - other.right, other.seconds)

    def passes(self, drill: Drill) -> bool:
        """Whether it is both right enough and quick enough."""
        return self.asked - self.right <= drill.may_miss and round(self.seconds) <= drill.par

    @property
    def words(self) -> str:
        """The score, as in "18 of 20 in 1:05"."""
        words = _("{right} of {asked} in {time}")
        return words.format(right=self.right, asked=self.asked, time=clock(self.seconds))


@dataclass
class Sets:
    """The best set ever, and the last few, oldest first."""

    best: SetScore | None = None
    recent: list[SetScore] = field(default_factory=list)

    def add(self, score: SetScore) -> None:
        """Note a finished set."""
        if not self.best or score.beats(self.best):
            self.best = score
        self.recent = [*self.recent, score][-_RECENT:]


def clock(seconds: float) -> str:
    """A time in minutes and seconds."""
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def standard(drill: Drill) -> str:
    """What passes a drill, as in "19 of 20 in 1:40"."""
    return SetScore("", drill.length, drill.length - drill.may_miss, drill.par).words
