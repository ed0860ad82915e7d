"""The exact house edge of a side bet, off the top or for the cards left. It needs no NumPy."""

import functools
import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from bjgame.rules import Card, Rules, table
from bjgame.rules.cards import PACKS, SUITS
from bjgame.rules.choices import Pack
from bjgame.rules.side_bets import pay_table, winning_line
from bjgame.rules.wagers import Line, WagerKind

# The orders in which so many cards can be drawn from so many that are alike.
_Ways = Callable[[int, int], int]
_CARDS_DEALT = 3
_BY_RANK = {card.rank: [Card(card.rank, suit) for suit in SUITS] for card in PACKS[Pack.STANDARD]}
# A rank, and how many of three cards have it.
_Alike = tuple[str, int]
_NO_MORE = ("", 0)


def side_bet_edge(rules: Rules, kind: WagerKind, unseen: Mapping[Card, int] | None = None) -> float:
    """The mean loss per unit of a side bet that the table offers, if dealt from these cards.

    Without `unseen`, or with too few cards for a deal, it is off the top of a fresh shoe.
    """
    if unseen is None or rules.is_endless or sum(unseen.values()) < _CARDS_DEALT:
        unseen = Counter(rules.cards)
    ways: _Ways = pow if rules.is_endless else math.perm
    size, count = _COUNTERS[kind]
    pays, deals = pay_table(rules, kind), ways(sum(unseen.values()), size)
    # Every deal loses the stake, and a winning one gets it back with its prize.
    returned = sum(n * (pays[line] + 1) for line, n in count(unseen, ways) if line)
    return (deals - returned) / deals


@functools.lru_cache(maxsize=16)
def edge_off_the_top(rules: Rules, kind: WagerKind) -> float:
    """A side bet's house edge from a fresh shoe, kept for a screen that asks at every frame."""
    return side_bet_edge(rules, kind)


def _pairs(unseen: Mapping[Card, int], ways: _Ways) -> Iterator[tuple[Line | None, int]]:
    """Each two cards that win Perfect Pairs, as their line and the ways to deal them."""
    for first, second, line in _winning_pairs():
        left = unseen.get(first, 0)
        yield line, ways(left, 2) if first == second else left * unseen.get(second, 0)


@functools.cache
def _winning_pairs() -> list[tuple[Card, Card, Line]]:
    return [
        (first, second, line)
        for cards in _BY_RANK.values()
        for first, second in itertools.product(cards, repeat=2)
        if (line := winning_line(table("vegas"), WagerKind.PERFECT_PAIRS, first, second, first))
    ]


def _threes(unseen: Mapping[Card, int], ways: _Ways) -> Iterator[tuple[Line | None, int]]:
    """Each three ranks, of one suit and then of several, as their line and the ways to deal them.

    21+3 asks no more of the suits than that, and nothing of the order.
    """
    # For one, two or three cards of a rank: the ways to draw them in each suit, and then in any.
    drawn = {_NO_MORE: [1] * (len(SUITS) + 1)}
    for rank, cards in _BY_RANK.items():
        counts = [unseen.get(card, 0) for card in cards]
        for times in (1, 2, 3):
            drawn[rank, times] = [ways(count, times) for count in (*counts, sum(counts))]
    for (first, second, third), orders, suited_line, mixed_line in _lines_by_ranks():
        a, b, c = drawn[first], drawn[second], drawn[third]
        suited = a[0] * b[0] * c[0] + a[1] * b[1] * c[1] + a[2] * b[2] * c[2] + a[3] * b[3] * c[3]
        yield suited_line, orders * suited
        if mixed_line:
            yield mixed_line, orders * (a[4] * b[4] * c[4] - suited)


@functools.cache
def _lines_by_ranks() -> list[tuple[list[_Alike], int, Line | None, Line | None]]:
    """Each three ranks, the orders in which they can come, and their lines suited and not."""
    kind, found = WagerKind.TWENTY_ONE_PLUS_THREE, []
    for ranks in itertools.combinations_with_replacement(_BY_RANK, 3):
        alike = [(rank, ranks.count(rank)) for rank in set(ranks)]
        orders = len(set(itertools.permutations(ranks)))
        a, b, c = (_BY_RANK[rank] for rank in ranks)
        suited, mixed = (
            winning_line(table("vegas"), kind, a[0], b[0], c[0]),
            winning_line(table("vegas"), kind, a[0], b[0], c[1]),
        )
        found.append(([*alike, _NO_MORE, _NO_MORE][:3], orders, suited, mixed))
    return found


# For each side bet, how many cards decide it, and what counts its winning deals.
_COUNTERS = {WagerKind.PERFECT_PAIRS: (2, _pairs), WagerKind.TWENTY_ONE_PLUS_THREE: (3, _threes)}
