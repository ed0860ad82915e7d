"""What a player did in the test, as it is handed in to be marked."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from bjgame.counting.plan import Plan
from bjgame.rules import Rules
from bjgame.rules.record import PlayedRound

# What a dealer will wait for before it shows, in seconds.
SECONDS_TO_PLAY, SECONDS_TO_BET, SECONDS_TO_COUNT = 5, 8, 10


class CountGiven(NamedTuple):
    """The running count that was given `after` a numbered round, and the cards seen by then."""

    after: int
    running: Fraction
    seen: tuple[int, ...]
    ends_shoe: bool


@dataclass
class Paper:
    """The rounds and the counts, in order. Of all the `answers`, some were `slow`."""

    rules: Rules
    plan: Plan
    rounds: list[PlayedRound] = field(default_factory=list)
    counts: list[CountGiven] = field(default_factory=list)
    answers: int = 0
    slow: int = 0
