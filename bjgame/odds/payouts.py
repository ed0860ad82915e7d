"""What each class of hand wins against each of the dealer's endings, found by asking the rules.

The odds know a finished hand only by its class, and the dealer's only by its ending. So the rules
are asked about unlike hands of each, and a table that pays them differently is refused.
"""

import functools
import itertools
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from bjgame.language import _
from bjgame.odds.modelled import paying_essentials
from bjgame.odds.unseen import VALUES, Counts, Flags, Floats, Places, card_worth
from bjgame.rules import Action, Card, Rules
from bjgame.rules.cards import SUITS, Hand, in_mixed_suits, names
from bjgame.rules.option import RuleError
from bjgame.rules.settlement import BONUS_CARDS, Outcome, payout, pays, refund
from bjgame.rules.stakes import Stake, added_by, first_stake

_BET = Decimal(1)
_Values = tuple[int, ...]

# A class is a total, or one of these: a Charlie, a 21 by its number of cards, one of three cards.
_CHARLIE = 22
_LONGEST = 21
_THREE_CARD_21S = [
    values for values in itertools.combinations_with_replacement(VALUES, 3) if sum(values) == 21
]
_SUITS_COUNTED = [
    values for values in _THREE_CARD_21S if set(values) <= {card.value for card in BONUS_CARDS}
]
_FIRST_OF_THREE = _CHARLIE + _LONGEST + 1
_CLASSES = _FIRST_OF_THREE + len(_THREE_CARD_21S)
# The sums of these tell the hands of three cards apart.
_SQUARES_AND_CUBES = np.array([[value**2, value**3] for value in VALUES])
_BY_POWERS = {
    (sum(value**2 for value in values), sum(value**3 for value in values)): place
    for place, values in enumerate(_THREE_CARD_21S, _FIRST_OF_THREE)
}


def goes_by_total(rules: Rules) -> bool:
    """Whether a hand's class is its total and no more."""
    return not (rules.charlie_cards or rules.player_21_wins)


def classes_of(rules: Rules, cards: Counts, totals: Places) -> Places:
    """The class of each hand, given as its counts of each value."""
    sizes = np.einsum("sv->s", cards)
    classes: Places = np.where(sizes == rules.charlie_cards, _CHARLIE, totals)
    is_long_21 = (totals == 21) & (sizes > 3)
    classes[is_long_21] = _CHARLIE + sizes[is_long_21]
    of_three = np.flatnonzero((totals == 21) & (sizes == 3))
    powers = (cards[of_three] @ _SQUARES_AND_CUBES).tolist()
    classes[of_three] = [_BY_POWERS.get(tuple(each), 21) for each in powers]
    return classes


class Payouts(NamedTuple):
    """A hand's net, per unit of the spot's first bet: by class and ending, and if it ends early.

    `waits` marks the classes to which the dealer's ending matters.
    """

    standing: Floats
    waits: Flags
    bust: float
    surrendered: float
    rescued: float

    def stand_values(self, endings: Floats, classes: Places) -> Floats:
        """The value of standing on each hand, and then of a bust. Shoes may be a first axis."""
        values = np.empty((*endings.shape[:-2], len(classes) + 1))
        values[..., -1] = self.bust
        np.einsum("...ij,ij->...i", endings, self.standing.take(classes, 0), out=values[..., :-1])
        return values


class Staked(NamedTuple):
    """How a hand came by its stake. `alone` is the chance that no other of its spot will stand."""

    is_split: bool = False
    is_free: bool = False
    doubles: int = 0
    doubled_free: bool = False
    alone: float = 1.0


@functools.lru_cache(maxsize=128)
def payouts(rules: Rules, staked: Staked) -> Payouts:
    """The payouts of a hand with such a stake."""
    stake = _stake(rules, staked)
    paying = paying_essentials(rules)
    paid, by_class = _paid(paying, staked.is_split, staked.is_free, staked.doubles)
    standing = np.array([float(stake.net(each)) for each in paid]).take(by_class)
    if rules.refunds_after_blackjack:
        by_itself = refund(rules, _BET, [stake.own], [])
        in_company = refund(rules, _BET, [stake.own, _BET], []) - refund(rules, _BET, [_BET], [])
        comes_back = staked.alone * float(by_itself) + (1 - staked.alone) * float(in_company)
        standing[:, ending_names(paying).index("blackjack")] += comes_back
    early = Outcome.BUST, Outcome.SURRENDERED, Outcome.RESCUED
    waits = (standing != standing[:, :1]).any(axis=1)
    return Payouts(standing, waits, *(float(stake.net(payout(rules, each))) for each in early))


def _stake(rules: Rules, staked: Staked) -> Stake:
    hand = Hand(is_split=staked.is_split, is_free=staked.is_free)
    stake = first_stake(hand, _BET)
    for _double in range(staked.doubles):
        added = added_by(rules, Action.DOUBLE, hand, stake, _BET)
        stake += Stake(free=added.total) if staked.doubled_free else added
    return stake


@functools.lru_cache(maxsize=32)
def ending_names(rules: Rules) -> tuple[str, ...]:
    """The dealer's endings. A total over 21 has its own only if it is paid unlike the highest."""
    hands = [Hand(_cards(rules, values)) for values in ((10, 2), (10, 7), (10, 10))]

    def paid(total: int) -> list[Decimal]:
        return [pays(rules, hand, Hand(_cards(rules, (10, 6, total - 16)))) for hand in hands]

    apart = [str(total) for total in range(22, 26) if paid(total) != paid(26)]
    return "17", "18", "19", "20", "21", "blackjack", *apart, "bust"


def blackjack_of(rules: Rules) -> Hand:
    """An ace and a ten."""
    return Hand(_cards(rules, (1, 10)))


@functools.lru_cache(maxsize=32)
def _dealers(rules: Rules) -> tuple[list[Hand], list[tuple[int, Hand]]]:
    """A dealer's hand of each ending, and some unlike ones, each with its ending's place."""
    endings = ending_names(rules)
    usual: dict[int, Hand] = {endings.index("blackjack"): blackjack_of(rules)}
    others = []
    for total in range(17, 27):
        ending = endings.index(str(total) if str(total) in endings else "bust")
        short = (10, total - 10) if total < 21 else (10, 6, total - 16)
        long = Hand(_cards(rules, (2, 2, 3, 3, 4, 2, total - 16), "H"))
        others.append((ending, long))
        usual.setdefault(ending, Hand(_cards(rules, short)))
    return [usual[ending] for ending in range(len(endings))], others


@functools.lru_cache(maxsize=64)
def _paid(
    rules: Rules, is_split: bool, is_free: bool, doubles: int
) -> tuple[list[Decimal], Places]:
    """What the table pays a chip, and which of those sums each class gets against each ending."""
    usual, others = _dealers(rules)
    rows: dict[int, list[Decimal]] = {}
    # Each sample meets a bust and the next of the unlike dealers: all would delay a first answer.
    for (kind, cards), other in zip(_samples(rules), itertools.cycle(others)):
        hand = Hand(cards, is_split=is_split, is_free=is_free, doubles=doubles)
        if rules.is_blackjack(hand):
            continue
        if kind not in rows:
            rows[kind] = [pays(rules, hand, dealer) for dealer in usual]
        elif any(pays(rules, hand, dealer) != rows[kind][at] for at, dealer in (other, others[-1])):
            fault = _("the odds cannot be worked out: they do not see why {hand} is paid so")
            raise RuleError(fault.format(hand=names(cards)))
    paid = sorted({each for row in rows.values() for each in row})
    # No hand stands on a class that has no sample, such as one card, so any sum will do there.
    by_class = np.zeros((_CLASSES, len(usual)), dtype=np.intp)
    by_class[list(rows)] = [list(map(paid.index, row)) for row in rows.values()]
    return paid, by_class


@functools.lru_cache(maxsize=32)
def _samples(rules: Rules) -> list[tuple[int, list[Card]]]:
    """Hands of every class, with their classes: short and long, hard and soft, suited and not."""
    most = rules.charlie_cards or _LONGEST
    mixed = [_spread(total, 2) for total in range(2, 21)] + [(1, 10), (1, 2, 8)]
    if goes_by_total(rules):
        mixed += [*_SUITS_COUNTED, *(_spread(21, size) for size in (5, 6, 7))]
    else:
        mixed += _THREE_CARD_21S + [_spread(21, size) for size in range(4, most + 1)]
    suited = [_spread(total, min(total // 2, most - 1)) for total in range(4, 22)]
    suited += [(1, value) for value in (2, 6, 7, 9, 10)] + [
        (2, 9, 10),
        (1, 2, 3, 5),
        (1, 2, 2, 2, 4),
    ]
    if rules.charlie_cards:
        mixed += [_spread(total, most) for total in (14, 17, 20)]
    hands = [_cards(rules, values) for values in mixed]
    suits = itertools.cycle(SUITS)
    hands += [_cards(rules, values, next(suits)) for values in suited]
    if not rules.player_21_wins:
        hands += [_cards(rules, values, "S") for values in _SUITS_COUNTED]
    kinds = np.array([Hand(cards).total for cards in hands])
    if not goes_by_total(rules):
        counts = np.array([[sum(c.value == v for c in cards) for v in VALUES] for cards in hands])
        kinds = classes_of(rules, counts, kinds)
    return list(zip(kinds.tolist(), hands, strict=True))


def _spread(total: int, size: int) -> _Values:
    """So many cards that add up to the total, as alike as can be."""
    return tuple((total + place) // size for place in range(size))


def _cards(rules: Rules, values: Iterable[int], suit: str = "") -> list[Card]:
    cards = [card_worth(rules, value) for value in values]
    return [Card(card.rank, suit) for card in cards] if suit else in_mixed_suits(cards)


@functools.lru_cache(maxsize=64)
def suited_extras(rules: Rules, is_split: bool) -> dict[tuple[int, int], tuple[int, Floats]]:
    """For two cards, lower first: the value that makes 21, and what one suit, of each, adds."""
    extras = {}
    dealer = _dealers(rules)[0][0]
    for values in _SUITS_COUNTED if rules.player_21_wins else ():
        mixed, *suited = (
            float(pays(rules, Hand(_cards(rules, values, suit), is_split=is_split), dealer))
            for suit in ("", *SUITS)
        )
        if (more := np.array(suited) - mixed).any():
            for low, high in itertools.combinations(values, 2):
                extras[low, high] = 21 - low - high, more
    return extras
