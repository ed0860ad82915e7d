"""The chance of each way that the dealer's hand can end, for thousands of shoes at once."""

import functools
import itertools

import numpy as np

from bjgame.odds.products import product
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
# A hard total, whether there is an ace, and whether it is the upcard alone.
_Total = tuple[int, bool, bool]


class Endings:
    """How a dealer who shows a card of value `upcard` ends, before any peek.

    The dealer ends by adding one card to a set of cards that must draw. Every order of drawing a
    set is equally likely, so its chance is its number of orders times a ratio of falling factorials
    of the shoe's counts. Each set is a smaller one and one more card, and costs one multiplication.
    """

    def __init__(self, rules: Rules, upcard: int) -> None:
        self._rules, self._upcard = rules, upcard
        self._draw_to = functools.lru_cache(maxsize=256)(self._card_by_card)
        self._after_a_card = functools.cache(functools.partial(_after_a_card, rules))
        drawing = self._drawing_sets()
        parts = {cards[:size] for cards in drawing for size in range(len(cards) + 1)}
        sets = sorted(sorted(parts), key=len)
        self._layers = _layers(sets)
        # A set's last factor is the count of its highest value, less those that it holds already.
        last = [(cards[-1] - 1, cards.count(cards[-1]) - 1, len(cards)) for cards in sets[1:]]
        factors = {factor: place for place, factor in enumerate(dict.fromkeys(last))}
        self._values, held, self._sizes = np.array(list(factors)).T.copy()
        self._held = held[:, None].astype(np.float64)
        self._factors = np.array([factors[factor] for factor in last])
        self._sums, self._last_cards = self._weights(sets, drawing)
        self._tallest = max(len(sets), len(self._last_cards))

    def chances(self, shoes: Counts) -> Floats:
        """For each shoe, the chance of each of `ENDINGS`."""
        if not shoes.any():
            return np.tile(self._from_short_shoe(shoes[0]), (len(shoes), 1))
        chances = np.empty((len(ENDINGS), len(shoes)))
        step = min(_BLOCK_CELLS // self._tallest, _BLOCK_SHOES)
        # Fresh arrays of this size for every block cost more in page faults than the arithmetic.
        scratch = np.empty((3, _BLOCK_CELLS))
        for start in range(0, len(shoes), step):
            block = slice(start, start + step)
            chances[:BUST, block] = self._chances_of_standing(shoes[block], scratch)
        chances[BUST] = np.maximum(1 - chances[:BUST].sum(axis=0), 0)
        for place in np.flatnonzero(shoes @ PIPS + self._upcard < LOWEST_STAND):
            chances[:, place] = self._from_short_shoe(shoes[place])
        return chances.T

    def _chances_of_standing(self, shoes: Counts, scratch: Floats) -> Floats:
        def room(place: int, rows: int) -> Floats:
            return scratch[place, : rows * len(shoes)].reshape(rows, len(shoes))

        counts = shoes.T.astype(np.float64, order="C")
        shares = 1 / np.maximum(counts.sum(axis=0) - np.arange(len(self._layers) + 1)[:, None], 1)
        factors = counts.take(self._values, 0, room(1, len(self._values)), "clip")
        factors -= self._held
        factors *= shares.take(self._sizes, 0, room(2, len(self._sizes)), "clip")
        # The chance of drawing each set in one order, and then one particular card.
        ways = room(0, len(self._factors) + 1)
        ways[0] = shares[0]
        factors.take(self._factors, 0, ways[1:], "clip")
        for layer, parents in self._layers:
            ways[layer] *= ways.take(parents, 0, room(1, len(parents)), "clip")
        sums = product(self._sums, ways, room(1, len(self._sums)))
        by_card = product(self._last_cards, sums[BUST:], room(2, len(self._last_cards)))
        any_card = np.einsum("evs,vs->es", by_card.reshape(BUST, *counts.shape), counts)
        chances: Floats = np.maximum(any_card - sums[:BUST], 0)
        return chances

    def _drawing_sets(self) -> dict[_Drawn, int]:
        """Every set of cards to which the dealer draws, with its number of orders."""
        drawing: dict[_Drawn, int] = {}
        newest: dict[_Drawn, int] = {(): 1}
        while newest:
            drawing |= newest
            longer: dict[_Drawn, int] = {}
            for drawn, orders in newest.items():
                for value, ending in enumerate(self._after_a_card(self._total(drawn)), 1):
                    if ending is None:
                        cards = tuple(sorted((*drawn, value)))
                        longer[cards] = longer.get(cards, 0) + orders
            newest = longer
        return drawing

    def _weights(self, sets: list[_Drawn], drawing: dict[_Drawn, int]) -> tuple[Floats, Floats]:
        """Rows that sum the sets, and for each ending and last card, the totals that it ends so.

        The rows after the first `BUST` sum the sets of each total, which all end alike. That counts
        every card of the shoe as a last card, so the first rows take off those in the set itself.
        """
        totals = [self._total(cards) for cards in sets]
        places = {total: place for place, total in enumerate(dict.fromkeys(totals))}
        by_total = np.zeros((len(places), len(sets)))
        orders = [drawing.get(cards, 0) for cards in sets]
        by_total[[places[total] for total in totals], range(len(sets))] = orders
        endings = np.array([self._after_a_card(total) for total in places]).T
        last_cards = np.array([endings == ending for ending in range(BUST)], dtype=np.float64)
        held = np.array([list(map(cards.count, VALUES)) for cards in sets])
        own_cards = np.einsum("evs,sv->es", last_cards @ by_total, held)
        return np.vstack([own_cards, by_total]), last_cards.reshape(-1, len(places))

    def _total(self, drawn: _Drawn) -> _Total:
        hard = self._upcard + sum(drawn)
        return hard, self._upcard == 1 or 1 in drawn, not drawn

    def _from_short_shoe(self, shoe: Counts) -> Floats:
        return self._draw_to(tuple(shoe.tolist()), self._total(()))

    def _card_by_card(self, shoe: tuple[int, ...], total: _Total) -> Floats:
        """The chances from a shoe that may run out before the dealer is done."""
        chances, size = np.zeros(len(ENDINGS)), sum(shoe)
        hard, has_ace, _ = total
        for value, count, ending in zip(VALUES, shoe, self._after_a_card(total), strict=True):
            chance = count / size if size else PACK_CHANCES[self._rules.pack][value - 1]
            if not chance:
                continue
            if ending is None:
                left = (*shoe[: value - 1], max(count - 1, 0), *shoe[value:])
                more = (hard + value, has_ace or value == 1, False)
                chances += chance * self._draw_to(left, more)
            else:
                chances[ending] += chance
        return chances


def _after_a_card(rules: Rules, total: _Total) -> list[int | None]:
    """The ending that each value of card makes of this total."""
    hard, has_ace, is_one_card = total
    return [_ending(rules, hard + value, has_ace or value == 1, is_one_card) for value in VALUES]


def _ending(rules: Rules, hard: int, has_ace: bool, is_two_cards: bool) -> int | None:
    """The hand's place in `ENDINGS`, or None if the dealer draws to it."""
    total = best_total(hard, has_ace and rules.has_aces)
    if rules.dealer_draws(total, total != hard):
        return None
    if total == 21 and is_two_cards and rules.has_blackjack:
        return BLACKJACK
    return BUST if total > 21 else total - LOWEST_STAND


def _layers(sets: list[_Drawn]) -> list[tuple[slice, Places]]:
    """For each number of cards, where its sets lie, and where each lies less its highest card."""
    places = {cards: place for place, cards in enumerate(sets)}
    layers = []
    for _, group in itertools.groupby(sets[1:], key=len):
        layer = list(group)
        parents = np.array([places[cards[:-1]] for cards in layer])
        layers.append((slice(places[layer[0]], places[layer[-1]] + 1), parents))
    return layers
