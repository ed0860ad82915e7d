"""Perfect Pairs and 21+3: which a table offers, what they pay, and which cards win."""

from collections.abc import Mapping

from bjgame.rules.cards import Card
from bjgame.rules.choices import NO_SIDE_BET
from bjgame.rules.ruleset import Rules
from bjgame.rules.wagers import Line, WagerKind

# Each side bet's lines from the best down, which is the order of a pay table's figures.
LINES = {
    WagerKind.PERFECT_PAIRS: (Line.PERFECT_PAIR, Line.COLOURED_PAIR, Line.MIXED_PAIR),
    WagerKind.TWENTY_ONE_PLUS_THREE: (
        Line.SUITED_TRIPS,
        Line.STRAIGHT_FLUSH,
        Line.TRIPS,
        Line.STRAIGHT,
        Line.FLUSH,
    ),
}
_RED = ("H", "D")
_RUN = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_STRAIGHTS = {frozenset(_RUN[low : low + 3]) for low in range(len(_RUN) - 2)}


def offered(rules: Rules) -> tuple[WagerKind, ...]:
    """The side bets that can be placed at a table."""
    if not rules.can_have_side_bets:
        return ()
    return tuple(kind for kind in LINES if getattr(rules, kind) != NO_SIDE_BET)


def pay_table(rules: Rules, kind: WagerKind) -> Mapping[Line, int]:
    """What each line of a side bet that the table offers wins for each chip, best line first."""
    figures = [int(figure) for figure in getattr(rules, kind).split("-")]
    if len(figures) == 1:
        return dict.fromkeys(LINES[kind], figures[0])
    return dict(zip(LINES[kind], figures, strict=True))


def winning_line(kind: WagerKind, first: Card, second: Card, upcard: Card) -> Line | None:
    """The best line that a spot's first two cards and the upcard make, if they make one."""
    if kind == WagerKind.PERFECT_PAIRS:
        return _pair(first, second)
    return _poker_hand(first, second, upcard)


def _pair(first: Card, second: Card) -> Line | None:
    if first.rank != second.rank:
        return None
    if first.suit == second.suit:
        return Line.PERFECT_PAIR
    return Line.COLOURED_PAIR if (first.suit in _RED) == (second.suit in _RED) else Line.MIXED_PAIR


def _poker_hand(first: Card, second: Card, third: Card) -> Line | None:
    ranks = frozenset((first.rank, second.rank, third.rank))
    is_flush = first.suit == second.suit == third.suit
    if len(ranks) == 1:
        return Line.SUITED_TRIPS if is_flush else Line.TRIPS
    if ranks in _STRAIGHTS:
        return Line.STRAIGHT_FLUSH if is_flush else Line.STRAIGHT
    return Line.FLUSH if is_flush else None
