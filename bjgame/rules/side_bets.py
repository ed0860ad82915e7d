"""The side bets: which a table offers, what they pay, and which cards win.

Each is a declaration in `SIDE_BETS` and a function, beside its key in `Rules`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, Flag, auto

from bjgame.rules.cards import Card, Hand
from bjgame.rules.choices import NO_SIDE_BET
from bjgame.rules.ruleset import Rules
from bjgame.rules.wagers import Line, WagerKind


class Waits(Enum):
    """What a side bet must see of the dealer's hand before it can be settled."""

    SECOND_CARD = "second card"
    LAST_CARD = "last card"


class Reads(Flag):
    """What a side bet's function looks at. The less it is, the sooner its edge is found.

    Of the cards that it waits for it may read only the values, in any order.
    """

    NOTHING_DEALT = 0
    OWN_CARDS = auto()
    UPCARD = auto()
    WHICH_SUIT = auto()  # a colour or a suit by name, and not only whether two are alike
    ALL = OWN_CARDS | UPCARD | WHICH_SUIT


@dataclass(frozen=True, slots=True)
class SideBet:
    """`wins_on` is given the rules, a spot's first two cards and the dealer's hand so far.

    It asks the rules only about a hand that it has waited for, and takes the two cards either way.
    `lines` run from the best down, which is the order of a pay table's figures, and each line of
    `sums` pays what its parts add up to.
    """

    wins_on: Callable[[Rules, Card, Card, Hand], Line | Waits | None]
    lines: tuple[Line, ...]
    sums: Mapping[Line, tuple[Line, ...]] = field(default_factory=dict)
    reads: Reads = Reads.ALL


_RED = ("H", "D")
_RUN = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_STRAIGHTS = {frozenset(_RUN[low : low + 3]) for low in range(len(_RUN) - 2)}
_QUEEN_OF_HEARTS = Card("Q", "H")


def _pair(_rules: Rules, first: Card, second: Card, _dealer: Hand) -> Line | None:
    if first.rank != second.rank:
        return None
    if first.suit == second.suit:
        return Line.PERFECT_PAIR
    return Line.COLOURED_PAIR if (first.suit in _RED) == (second.suit in _RED) else Line.MIXED_PAIR


def _poker_hand(_rules: Rules, first: Card, second: Card, dealer: Hand) -> Line | None:
    third = dealer.cards[0]
    ranks = frozenset((first.rank, second.rank, third.rank))
    is_flush = first.suit == second.suit == third.suit
    if len(ranks) == 1:
        return Line.SUITED_TRIPS if is_flush else Line.TRIPS
    if ranks in _STRAIGHTS:
        return Line.STRAIGHT_FLUSH if is_flush else Line.STRAIGHT
    return Line.FLUSH if is_flush else None


def _matches(_rules: Rules, first: Card, second: Card, dealer: Hand) -> Line | None:
    upcard = dealer.cards[0]
    suited = [card.suit == upcard.suit for card in (first, second) if card.rank == upcard.rank]
    if len(suited) == 2:
        both = (Line.TWO_MATCHES, Line.SUITED_AND_UNSUITED_MATCH, Line.TWO_SUITED_MATCHES)
        return both[sum(suited)]
    return (Line.SUITED_MATCH if suited[0] else Line.MATCH) if suited else None


def _twenty(rules: Rules, first: Card, second: Card, dealer: Hand) -> Line | Waits | None:
    if Hand((first, second)).total != 20:
        return None
    if first == second == _QUEEN_OF_HEARTS:
        if len(dealer.cards) < 2:
            return Waits.SECOND_CARD
        return Line.QUEENS_AND_BLACKJACK if rules.is_blackjack(dealer) else Line.QUEENS_OF_HEARTS
    if first == second:
        return Line.MATCHED_20
    return Line.SUITED_20 if first.suit == second.suit else Line.ANY_20


def _dealers_22(rules: Rules, _first: Card, _second: Card, dealer: Hand) -> Line | Waits | None:
    if rules.dealer_draws(dealer.total, dealer.is_soft):
        return Waits.LAST_CARD
    return Line.DEALER_22 if dealer.total == 22 else None


SIDE_BETS = {
    WagerKind.PERFECT_PAIRS: SideBet(
        _pair,
        (Line.PERFECT_PAIR, Line.COLOURED_PAIR, Line.MIXED_PAIR),
        reads=Reads.OWN_CARDS | Reads.WHICH_SUIT,
    ),
    WagerKind.TWENTY_ONE_PLUS_THREE: SideBet(
        _poker_hand,
        (Line.SUITED_TRIPS, Line.STRAIGHT_FLUSH, Line.TRIPS, Line.STRAIGHT, Line.FLUSH),
        reads=Reads.OWN_CARDS | Reads.UPCARD,
    ),
    WagerKind.MATCH_THE_DEALER: SideBet(
        _matches,
        (Line.SUITED_MATCH, Line.MATCH),
        sums={
            Line.TWO_SUITED_MATCHES: (Line.SUITED_MATCH, Line.SUITED_MATCH),
            Line.SUITED_AND_UNSUITED_MATCH: (Line.SUITED_MATCH, Line.MATCH),
            Line.TWO_MATCHES: (Line.MATCH, Line.MATCH),
        },
        reads=Reads.OWN_CARDS | Reads.UPCARD,
    ),
    WagerKind.LUCKY_LADIES: SideBet(
        _twenty,
        (
            Line.QUEENS_AND_BLACKJACK,
            Line.QUEENS_OF_HEARTS,
            Line.MATCHED_20,
            Line.SUITED_20,
            Line.ANY_20,
        ),
        reads=Reads.OWN_CARDS | Reads.WHICH_SUIT,
    ),
    WagerKind.PUSH_22: SideBet(_dealers_22, (Line.DEALER_22,), reads=Reads.NOTHING_DEALT),
}


def winning_line(
    rules: Rules, kind: WagerKind, first: Card, second: Card, upcard: Card
) -> Line | None:
    """The line that a side bet wins on as soon as these cards are dealt, if it does."""
    line = SIDE_BETS[kind].wins_on(rules, first, second, Hand([upcard]))
    return line if isinstance(line, Line) else None


def offered(rules: Rules) -> tuple[WagerKind, ...]:
    """The side bets that can be placed at a table."""
    if not rules.can_have_side_bets:
        return ()
    return tuple(kind for kind in SIDE_BETS if getattr(rules, kind) != NO_SIDE_BET)


def pay_table(rules: Rules, kind: WagerKind) -> Mapping[Line, int]:
    """What each line of a side bet that the table offers wins for each chip, best line first."""
    bet, figures = SIDE_BETS[kind], [int(figure) for figure in getattr(rules, kind).split("-")]
    if len(figures) == 1:
        figures *= len(bet.lines)
    pays = dict(zip(bet.lines, figures, strict=True))
    pays |= {line: sum(pays[part] for part in parts) for line, parts in bet.sums.items()}
    return dict(sorted(pays.items(), key=lambda each: -each[1])) if bet.sums else pays
