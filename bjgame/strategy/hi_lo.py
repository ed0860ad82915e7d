"""The Hi-Lo count, from the cards that have been seen."""

import math
from fractions import Fraction
from typing import NamedTuple

from bjgame.rules import Rules
from bjgame.text import figures

DECK = 52


class Tag(NamedTuple):
    """What each card of a group adds to the count. `values` count an ace as 1."""

    adds: int
    values: tuple[int, ...]
    ranks: str


TAGS = (
    Tag(+1, (2, 3, 4, 5, 6), "2 to 6"),
    Tag(0, (7, 8, 9), "7 to 9"),
    Tag(-1, (10, 1), "10 to ace"),
)


def running_count(seen: tuple[int, ...]) -> int:
    """The sum of the tags of the cards seen, which are counted by value from aces to tens."""
    return sum(tag.adds * seen[value - 1] for tag in TAGS for value in tag.values)


def true_count(running: int, unseen: int) -> Fraction:
    """The running count for each deck not yet seen, exactly."""
    return Fraction(running * DECK, unseen) if unseen else Fraction(0)


def decks_by_eye(unseen: int) -> Fraction:
    """The decks unseen, to the half deck that an eye can judge."""
    return Fraction(max(1, round(2 * unseen / DECK)), 2)


def floored_count(rules: Rules, seen: tuple[int, ...], *, by_eye: bool) -> int:
    """The true count that is compared with an index: over the exact decks, or those by eye."""
    running, unseen = running_count(seen), len(rules.cards) - sum(seen)
    return math.floor(running / decks_by_eye(unseen) if by_eye else true_count(running, unseen))


def true_count_words(true: Fraction) -> str:
    """A true count floored to one place, so that it never shows an index not yet reached."""
    return figures.signed(math.floor(true * 10) / 10, 1).removesuffix(".0")


def count_lines(rules: Rules, seen: tuple[int, ...]) -> tuple[str, str]:
    """The running count and the true count in words, a line each."""
    if not rules.has_count:
        return "An endless pack" if rules.is_endless else "A continuous shuffler", "has no count"
    running, true = _count_words(rules, seen)
    return f"Running count {running}", f"True count {true}"


def count_line(rules: Rules, seen: tuple[int, ...]) -> str:
    """Both counts in one line."""
    if not rules.has_count:
        return " ".join(count_lines(rules, seen))
    running, true = _count_words(rules, seen)
    return f"Running count {running} · true count {true}"


def _count_words(rules: Rules, seen: tuple[int, ...]) -> tuple[str, str]:
    running = running_count(seen)
    true = true_count(running, len(rules.cards) - sum(seen))
    return figures.signed(running), true_count_words(true)
