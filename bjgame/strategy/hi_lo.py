"""Hi-Lo as the window shows it."""

from typing import NamedTuple

from bjgame.rules import Rules
from bjgame.strategy import count
from bjgame.strategy.count import DECK as DECK
from bjgame.strategy.systems import HI_LO


class Tag(NamedTuple):
    """What each card of a group adds to the count."""

    adds: int
    ranks: str


TAGS = tuple(Tag(int(tag), ranks) for tag, ranks in HI_LO.groups)


def count_lines(rules: Rules, seen: tuple[int, ...]) -> tuple[str, ...]:
    """The running count and the true count in words, a line each."""
    return count.count_lines(HI_LO, rules, seen)


def count_line(rules: Rules, seen: tuple[int, ...]) -> str:
    """Both counts in one line."""
    return count.count_line(HI_LO, rules, seen)
