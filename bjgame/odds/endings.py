"""The chance of each way that the dealer's hand can end, for thousands of shoes at once."""

import functools
import itertools
from dataclasses import dataclass

import numpy as np

from bjgame.odds.unseen import PACK_CHANCES, PIPS, VALUES, Counts, Floats, Places
from bjgame.rules import Rules
from bjgame.rules.hand import best_total

ENDINGS = ("17", "18", "19", "20", "21", "blackjack", "bust")
BLACKJACK, BUST = 5, 6
LOWEST_STAND = 17
# Few enough to stay in the processor's cache, and to let other threads run between steps.
_BLOCK_CELLS = 50_000
_BLOCK_SHOES = 512

_Drawn = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class _Layer:
    """The dealer's sets of so many cards, each being a set of the layer before and one more card.

    `factors` is that card's place in the table of cards left. `orders[ending, set]` is in how many
    orders the set can be drawn to end so.
    """

    parents: Places
    factors: Places
    orders: Floats


class Endings:
    """How a dealer who shows a card of value `upcard` ends, before any peek.

    Every order of drawing a set of cards is equally likely, so the set's chance is its number of
    orders times a ratio of falling factorials of the shoe's counts.
    """

    def __init__(self, rules: Rules, upcard: int) -> None:
        self._rules, self._upcard = rules, upcard
        self._draw_to = functools.lru_cache(maxsize=256)(self._card_by_card)
        self._ending = functools.cache(functools.partial(_ending, rules))
        stands = self._standing_sets()
        sets = {cards[:size] for cards in stands for size in range(1, len(cards) + 1)}
        # A set's last factor is the count of its highest value, less those that it holds already.
        factors = sorted({_last_factor(cards) for cards in sets})
        self._values, self._held = np.array(factors).T
        self._layers = _layers(sets, stands, {factor: i for i, factor in enumerate(factors)})
        self._widest = max(len(layer.parents) for layer in self._layers)

    def chances(self, shoes: Counts) -> Floats:
        """For each shoe, the chance of each of `ENDINGS`."""
        if not shoes.any():
            return np.tile(self._from_short_shoe(shoes[0]), (len(shoes), 1))
        chances = np.empty((len(ENDINGS), len(shoes)))
        step = min(_BLOCK_CELLS // self._widest, _BLOCK_SHOES, len(shoes))
        # Fresh arrays of this size for every layer cost more in page faults than the arithmetic.
        scratch = np.empty((3, self._widest * step))
        for start in range(0, len(shoes), step):
            block = slice(start, start + step)
            chances[:BUST, block] = self._chances_of_standing(shoes[block], scratch)
        chances[BUST] = np.maximum(1 - chances[:BUST].sum(axis=0), 0)
        for place in np.flatnonzero(shoes @ PIPS + self._upcard < LOWEST_STAND):
            chances[:, place] = self._from_short_shoe(shoes[place])
        return chances.T

    def _chances_of_standing(self, shoes: Counts, scratch: Floats) -> Floats:
        counts = shoes.T.astype(np.float64, order="C")
        left = counts[self._values] - self._held[:, None]
        sizes = np.maximum(counts.sum(axis=0) - np.arange(len(self._layers))[:, None], 1)
        ways = np.ones((1, len(shoes)))
        by_size = np.empty((len(self._layers), BUST, len(shoes)))
        for size, layer in enumerate(self._layers):
            room = scratch[:, : len(layer.parents) * len(shoes)].reshape(3, -1, len(shoes))
            ways = ways.take(layer.parents, axis=0, out=room[size % 2], mode="clip")
            ways *= left.take(layer.factors, axis=0, out=room[2], mode="clip")
            np.matmul(layer.orders, ways, out=by_size[size])
        chances: Floats = np.einsum("kes,ks->es", by_size, 1 / np.cumprod(sizes, axis=0))
        return chances

    def _standing_sets(self) -> dict[_Drawn, tuple[int, int]]:
        """Every set of cards that the dealer can stand on, with its ending and number of orders."""
        stands: dict[_Drawn, tuple[int, int]] = {}
        drawing: dict[_Drawn, int] = {(): 1}
        while drawing:
            longer: dict[_Drawn, int] = {}
            for drawn, orders in drawing.items():
                hard, has_ace = self._upcard + sum(drawn), self._upcard == 1 or 1 in drawn
                for value in VALUES:
                    ending = self._ending(hard + value, has_ace or value == 1, not drawn)
                    if ending == BUST:
                        break
                    cards = tuple(sorted((*drawn, value)))
                    if ending is None:
                        longer[cards] = longer.get(cards, 0) + orders
                    else:
                        stands[cards] = ending, stands.get(cards, (0, 0))[1] + orders
            drawing = longer
        return stands

    def _from_short_shoe(self, shoe: Counts) -> Floats:
        return self._draw_to(tuple(shoe.tolist()), self._upcard, self._upcard == 1, True)

    def _card_by_card(self, shoe: tuple[int, ...], hard: int, ace: bool, one_card: bool) -> Floats:
        """The chances from a shoe that may run out before the dealer is done."""
        chances, size = np.zeros(len(ENDINGS)), sum(shoe)
        for value, count in zip(VALUES, shoe, strict=True):
            chance = count / size if size else PACK_CHANCES[self._rules.pack][value - 1]
            if not chance:
                continue
            hand = (hard + value, ace or value == 1)
            ending = self._ending(*hand, one_card)
            if ending is None:
                left = (*shoe[: value - 1], max(count - 1, 0), *shoe[value:])
                chances += chance * self._draw_to(left, *hand, False)
            else:
                chances[ending] += chance
        return chances


def _ending(rules: Rules, hard: int, has_ace: bool, is_two_cards: bool) -> int | None:
    """The hand's place in `ENDINGS`, or None if the dealer draws to it."""
    total = best_total(hard, has_ace and rules.pack == "standard")
    if rules.dealer_draws(total, total != hard):
        return None
    if total == 21 and is_two_cards and rules.has_blackjack:
        return BLACKJACK
    return BUST if total > 21 else total - LOWEST_STAND


def _last_factor(cards: _Drawn) -> tuple[int, int]:
    return cards[-1] - 1, cards.count(cards[-1]) - 1


def _layers(
    sets: set[_Drawn], stands: dict[_Drawn, tuple[int, int]], factors: dict[tuple[int, int], int]
) -> list[_Layer]:
    layers = []
    places: dict[_Drawn, int] = {(): 0}
    for _, group in itertools.groupby(sorted(sorted(sets), key=len), key=len):
        layer = list(group)
        orders = np.zeros((BUST, len(layer)))
        for place, cards in enumerate(layer):
            places[cards] = place
            ending, count = stands.get(cards, (0, 0))
            orders[ending, place] = count
        parents = np.array([places[cards[:-1]] for cards in layer])
        last_factors = np.array([factors[_last_factor(cards)] for cards in layer])
        layers.append(_Layer(parents, last_factors, orders))
    return layers
