"""The exact house edge of a side bet, off the top or for the cards left. It needs no NumPy."""

import functools
import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from bjgame.rules import Card, Rules
from bjgame.rules.cards import PACKS, SUITS
from bjgame.rules.choices import Pack
from bjgame.rules.side_bets import pay_table, winning_line
from bjgame.rules.wagers import Line, WagerKind

# The orders in which so many cards can be drawn from so many that are alike.
_Ways = Callable[[int, int], int]
_CARDS_DEALT = 3
_RANKS = tuple(dict.fromkeys(card.rank for card in PACKS[Pack.STANDARD]))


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


def _pairs(unseen: Mapping[Card, int], ways: _Ways) -> Iterator[tuple[Line | None, int]]:
    """Each two cards that win Perfect Pairs, as their line and the ways to deal them."""
    for first, second, line in _winning_pairs():
        left = unseen.get(first, 0)
        yield line, ways(left, 2) if first == second else left * unseen.get(second, 0)


@functools.cache
def _winning_pairs() -> list[tuple[Card, Card, Line]]:
    return [
        (first, second, line)
        for rank in _RANKS
        for first, second in itertools.product([Card(rank, suit) for suit in SUITS], repeat=2)
        if (line := winning_line(WagerKind.PERFECT_PAIRS, first, second, first))
    ]


def _threes(unseen: Mapping[Card, int], ways: _Ways) -> Iterator[tuple[Line | None, int]]:
    """Each three ranks, of one suit and then of several, as their line and the ways to deal them.

    21+3 asks no more of the suits than that, and nothing of the order.
    """
    by_suit = {rank: [0] * len(SUITS) for rank in _RANKS}
    for card, count in unseen.items():
        by_suit[card.rank][list(SUITS).index(card.suit)] = count
    # For one, two or three cards of a rank: the ways to draw them in each suit, and then in any.
    drawn = {
        (rank, times): [ways(count, times) for count in (*counts, sum(counts))]
        for rank, counts in by_suit.items()
        for times in (1, 2, 3)
    }
    for ranks, orders, suited_line, mixed_line in _lines_by_ranks():
        *suited, in_all = map(math.prod, zip(*map(drawn.__getitem__, ranks), strict=True))
        yield suited_line, orders * sum(suited)
        yield mixed_line, orders * (in_all - sum(suited))


@functools.cache
def _lines_by_ranks() -> list[tuple[tuple[tuple[str, int], ...], int, Line | None, Line | None]]:
    """Each three ranks as ranks and how many, their orders, and their lines suited and not."""
    kind, found = WagerKind.TWENTY_ONE_PLUS_THREE, []
    spades, hearts = ({rank: Card(rank, suit) for rank in _RANKS} for suit in "SH")
    for a, b, c in itertools.combinations_with_replacement(_RANKS, 3):
        ranks = tuple(Counter((a, b, c)).items())
        orders = math.factorial(3) // math.prod(math.factorial(times) for _, times in ranks)
        suited = winning_line(kind, spades[a], spades[b], spades[c])
        found.append((ranks, orders, suited, winning_line(kind, spades[a], spades[b], hearts[c])))
    return found


# For each side bet, how many cards decide it, and what counts its winning deals.
_COUNTERS = {WagerKind.PERFECT_PAIRS: (2, _pairs), WagerKind.TWENTY_ONE_PLUS_THREE: (3, _threes)}
