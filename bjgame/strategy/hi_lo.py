"""The Hi-Lo count, from the cards that have been seen."""

from bjgame.rules import Rules
from bjgame.text import figures

_TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)


def running_count(seen: tuple[int, ...]) -> int:
    """One up for each 2 to 6, one down for each ten and ace."""
    return sum(tag * cards for tag, cards in zip(_TAGS, seen, strict=True))


def true_count(running: int, unseen: int) -> float:
    """The running count for each deck not yet seen."""
    return running * 52 / unseen if unseen else 0.0


def count_line(rules: Rules, seen: tuple[int, ...]) -> str:
    """Both counts in words."""
    if rules.is_endless:
        return "An endless pack has no count"
    running = running_count(seen)
    true = figures.signed(true_count(running, len(rules.cards) - sum(seen)), 1).removesuffix(".0")
    return f"Running count {figures.signed(running)} · true count {true}"
