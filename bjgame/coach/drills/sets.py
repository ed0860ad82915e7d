"""A set of a drill's questions: its score, and the record of those that were finished."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bjgame.coach.drills.catalogue import Drill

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
        return f"{self.right} of {self.asked} in {clock(self.seconds)}"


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
