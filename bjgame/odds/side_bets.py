"""The exact house edge of a side bet, off the top or for the cards left. It needs no NumPy.

It knows no bet by name. Each bet's own function is asked once which deals win, and those are then
counted in whatever cards are left.
"""

import functools
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from bjgame.rules import Card, Rules, table
from bjgame.rules.cards import PACKS, SUITS, Hand, count_values
from bjgame.rules.choices import Pack
from bjgame.rules.side_bets import SIDE_BETS, Reads, Waits, pay_table
from bjgame.rules.wagers import Line, WagerKind

_CARDS = PACKS[Pack.STANDARD]
_PLACES = {(card.rank, card.suit): place for place, card in enumerate(_CARDS)}
_OF_EACH_VALUE = sorted({card.value: card for card in _CARDS}.values(), key=lambda c: c.value)
_CARDS_DEALT = 3
# Two tens for the spot, and a dealer's 17.
_PIPS_FOR_A_ROUND = 37
# What stands in for a card that a bet does not read. Its place is after those of the cards.
_UNREAD, _ANY_CARD = len(_CARDS), _CARDS[0]

# The places of a spot's two cards and of the upcard.
_Deal = tuple[int, int, int]


class _Deals(NamedTuple):
    """The deals that win at once, by line and the orders they come in; and those that wait."""

    winning: dict[tuple[Line, int], list[_Deal]]
    waiting: list[tuple[_Deal, int]]
    cards_read: int


def side_bet_edge(rules: Rules, kind: WagerKind, unseen: Mapping[Card, int] | None = None) -> float:
    """The mean loss per unit of a side bet that the table offers, if dealt from these cards.

    Without `unseen`, or with too few cards to settle the bet, it is off the top of a fresh shoe.
    """
    deals, pays = _deals(kind), pay_table(rules, kind)
    if unseen is None or rules.is_endless or _are_too_few(unseen, deals):
        unseen = Counter(rules.cards)
    counts = [unseen.get(card, 0) for card in _CARDS]
    left = _left_to_draw(rules, [*counts, 1], _CARDS_DEALT)
    # Every deal loses the stake, and a winning one gets it back with its prize.
    returned: float = sum(
        orders * (pays[line] + 1) * sum(left[a] * left[b] * left[c] for a, b, c in each)
        for (line, orders), each in deals.winning.items()
    )
    for deal, orders in deals.waiting:
        if ways := orders * math.prod(left[draw] for draw in _draws(deal)):
            chances = _late_chances(rules, kind, deal, Counter(unseen))
            returned += ways * sum(chance * (pays[line] + 1) for line, chance in chances)
    every = _ways(rules, sum(counts), deals.cards_read)
    return (every - returned) / every


@functools.lru_cache(maxsize=16)
def edge_off_the_top(rules: Rules, kind: WagerKind) -> float:
    """A side bet's house edge from a fresh shoe, kept for a screen that asks at every frame."""
    return side_bet_edge(rules, kind)


def _are_too_few(unseen: Mapping[Card, int], deals: _Deals) -> bool:
    if deals.waiting and sum(card.value * n for card, n in unseen.items()) < _PIPS_FOR_A_ROUND:
        return True
    return sum(unseen.values()) < _CARDS_DEALT


def _ways(rules: Rules, cards: int, drawn: int) -> int:
    """The orders in which so many cards can be drawn."""
    return int(cards**drawn) if rules.is_endless else math.perm(cards, drawn)


def _left_to_draw(rules: Rules, counts: Sequence[int], most: int) -> list[int]:
    """How many of each kind there are for its first draw, then for its second, and so on."""
    return [n - (0 if rules.is_endless else gone) for gone in range(most) for n in counts]


def _draws(deal: _Deal) -> _Deal:
    """Where each card of a deal is in `_left_to_draw`: further on, if its like came before."""
    (a, b, c), kinds = deal, _UNREAD + 1
    return a, b + kinds * (b == a != _UNREAD), c + kinds * (c != _UNREAD) * ((c == a) + (c == b))


@functools.cache
def _deals(kind: WagerKind) -> _Deals:
    reads = SIDE_BETS[kind].reads
    has_own, has_upcard = Reads.OWN_CARDS in reads, Reads.UPCARD in reads
    pairs = itertools.combinations_with_replacement(range(_UNREAD) if has_own else [_UNREAD], 2)
    deals = _Deals(defaultdict(list), [], 2 * has_own + has_upcard)
    for first, second in pairs:
        orders = 1 if first == second else 2
        for upcard, line in _not_lost(kind, first, second):
            if isinstance(line, Waits):
                deals.waiting.append(((first, second, upcard), orders))
            else:
                deals.winning[line, orders].append(_draws((first, second, upcard)))
    return deals


def _not_lost(kind: WagerKind, first: int, second: int) -> Iterable[tuple[int, Line | Waits]]:
    """Each upcard against which two cards have not lost, and what they have made."""
    if SIDE_BETS[kind].reads != Reads.OWN_CARDS | Reads.UPCARD:
        return _asked(kind, first, second)
    # One suit is as good as another, so it is enough to ask about the first suits.
    a, b = _CARDS[first], _CARDS[second]
    as_dealt, as_asked = _suits_swapped(*dict.fromkeys([a.suit, b.suit, *SUITS]))
    asked = _asked(kind, as_asked[first], as_asked[second])
    return [(as_dealt[upcard], line) for upcard, line in asked]


@functools.cache
def _suits_swapped(*suits: str) -> tuple[list[int], list[int]]:
    """Each card's place when the suits are put in this order, and the way back."""
    swaps = dict(zip(SUITS, suits, strict=True))
    places = [_PLACES[card.rank, swaps[card.suit]] for card in _CARDS]
    return places, [places.index(place) for place in range(len(places))]


@functools.cache
def _asked(kind: WagerKind, first: int, second: int) -> list[tuple[int, Line | Waits]]:
    bet, rules, a, b = SIDE_BETS[kind], table("vegas"), _card(first), _card(second)
    upcards = range(_UNREAD) if Reads.UPCARD in bet.reads else [_UNREAD]
    return [(up, line) for up in upcards if (line := bet.wins_on(rules, a, b, _showing(up)))]


def _card(place: int) -> Card:
    return _ANY_CARD if place == _UNREAD else _CARDS[place]


@functools.cache
def _showing(upcard: int) -> Hand:
    return Hand([_card(upcard)])


def _late_chances(
    rules: Rules, kind: WagerKind, deal: _Deal, unseen: Counter[Card]
) -> Iterator[tuple[Line, float]]:
    """Each way in which the dealer's next cards make a winner of a deal, and its chance.

    Whatever the players draw meanwhile, those cards are as likely to be one thing as another.
    """
    if not rules.is_endless:
        unseen.subtract(_CARDS[place] for place in deal if place != _UNREAD)
    counts, endings = count_values(unseen.elements()), _late_wins(rules, kind, deal)
    left = _left_to_draw(rules, counts, max((cards for _line, cards in endings), default=0))
    for (line, cards), hands in endings.items():
        ways = sum(orders * math.prod(map(left.__getitem__, draws)) for draws, orders in hands)
        if ways:
            yield line, ways / _ways(rules, sum(counts), cards)


@functools.lru_cache(maxsize=128)
def _late_wins(
    rules: Rules, kind: WagerKind, deal: _Deal
) -> dict[tuple[Line, int], list[tuple[list[int], int]]]:
    """By line and number of cards: the dealer's draws that win, and the orders they can come in."""
    first, second, upcard = map(_card, deal)
    shown, wins_on = [] if deal[2] == _UNREAD else [upcard], SIDE_BETS[kind].wins_on
    wins, waiting = defaultdict(list), {tuple[int, ...](): 1}
    while waiting:
        longer = Counter[tuple[int, ...]]()
        for (drawn, orders), place in itertools.product(waiting.items(), range(10)):
            longer[tuple(sorted((*drawn, place)))] += orders
        waiting = {}
        for drawn, orders in longer.items():
            dealer = Hand([*shown, *(_OF_EACH_VALUE[place] for place in drawn)])
            line = wins_on(rules, first, second, dealer)
            if isinstance(line, Waits):
                waiting[drawn] = orders
            elif line:
                draws = [place + 10 * drawn[:n].count(place) for n, place in enumerate(drawn)]
                wins[line, len(drawn)].append((draws, orders))
    return wins
