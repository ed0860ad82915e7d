"""The dealer: the chance of each way that the hand can end."""

import functools
import itertools

import numpy as np

from bjgame.odds.modelled import dealer_essentials, essentials, paying_essentials
from bjgame.odds.payouts import ending_names
from bjgame.odds.unseen import (
    PACK_CHANCES,
    PIPS,
    VALUES,
    Counts,
    Floats,
    Places,
    card_worth,
    draw_chances,
)
from bjgame.rules import Rules
from bjgame.rules.cards import best_total

# OpenBLAS, which NumPy ships with, uses one thread for up to 2¹⁸ multiplications.
MOST_MULTIPLICATIONS = 2**18


def product(left: Floats, right: Floats, out: Floats) -> None:
    """Write `left @ right` into `out`, a few columns at a time."""
    # Eight columns fill the processor's widest registers.
    step = MOST_MULTIPLICATIONS // left.size // 8 * 8
    for start in range(0, right.shape[1], step):
        columns = slice(start, start + step)
        np.matmul(left, right[:, columns], out[:, columns])


LOWEST_STAND = 17
# Few enough to stay in the processor's cache, and to let other threads run between steps.
_BLOCK_CELLS = 50_000
_BLOCK_SHOES = 512

_CardSet = tuple[int, ...]
# A hard total, whether there is an ace, and whether it is the upcard alone.
_Total = tuple[int, bool, bool]


class Endings:
    """Which of `names` a dealer who shows a card of value `upcard` ends on, before any peek.

    The dealer ends by adding one card to a set of cards that must draw. Every order of drawing a
    set is equally likely, so its chance is its number of orders times a ratio of falling factorials
    of the shoe's counts. Each set is a smaller one and one more card, and costs one multiplication.
    """

    def __init__(self, rules: Rules, names: tuple[str, ...], upcard: int) -> None:
        self._rules, self._upcard = rules, upcard
        # The last ending is a bust, which has whatever chance the others leave.
        self._bust = len(names) - 1
        self._remembered_card_by_card = functools.lru_cache(maxsize=256)(self._card_by_card)
        self._after_a_card = functools.cache(functools.partial(_after_a_card, rules, names))
        drawing = self._drawing_sets()
        parts = {cards[:size] for cards in drawing for size in range(len(cards) + 1)}
        sets = sorted(sorted(parts), key=len)
        self._sets_by_size = _sets_by_size(sets)
        # A set's last factor is the count of its highest value, less those that it holds already.
        last = [(cards[-1] - 1, cards.count(cards[-1]) - 1, len(cards)) for cards in sets[1:]]
        factors = {factor: place for place, factor in enumerate(dict.fromkeys(last))}
        self._factor_values, held, self._factor_sizes = np.array(list(factors)).T.copy()
        self._factor_held = held[:, None].astype(np.float64)
        self._factor_of_set = np.array([factors[factor] for factor in last])
        self._sum_by_total, self._ending_cards = self._summing_matrices(sets, drawing)
        self._most_rows = max(len(sets), len(self._ending_cards))

    def chances(self, shoes: Counts) -> Floats:
        """For each shoe, the chance of each ending."""
        if not (shoes[0, -1] or shoes.any()):
            return np.tile(self._from_short_shoe(shoes[0]), (len(shoes), 1))
        chances = np.empty((self._bust + 1, len(shoes)))
        step = min(_BLOCK_CELLS // self._most_rows, _BLOCK_SHOES)
        # Fresh arrays of this size for every block cost more in page faults than the arithmetic.
        scratch = np.empty((3, _BLOCK_CELLS))
        for start in range(0, len(shoes), step):
            block = slice(start, start + step)
            chances[: self._bust, block] = self._chances_of_standing(shoes[block], scratch)
        chances[self._bust] = np.maximum(1 - chances[: self._bust].sum(axis=0), 0)
        if shoes[:, -1].min() < 2:  # two tens are enough for any dealer
            for place in np.flatnonzero(shoes @ PIPS + self._upcard < LOWEST_STAND):
                chances[:, place] = self._from_short_shoe(shoes[place])
        return chances.T

    def _chances_of_standing(self, shoes: Counts, scratch: Floats) -> Floats:
        counts = shoes.T.astype(np.float64, order="C")
        sizes_left = counts.sum(axis=0) - np.arange(len(self._sets_by_size) + 1)[:, None]
        one_in = 1 / np.maximum(sizes_left, 1)
        factors = _take(counts, self._factor_values, scratch[1])
        factors -= self._factor_held
        factors *= _take(one_in, self._factor_sizes, scratch[2])
        # The chance of drawing each set in one order, and then one particular card.
        set_chances = _rows(scratch[0], len(self._factor_of_set) + 1, len(shoes))
        set_chances[0] = one_in[0]
        factors.take(self._factor_of_set, 0, set_chances[1:], "clip")
        for of_one_size, smaller in self._sets_by_size:
            set_chances[of_one_size] *= _take(set_chances, smaller, scratch[1])
        sums = _rows(scratch[1], len(self._sum_by_total), len(shoes))
        product(self._sum_by_total, set_chances, out=sums)
        by_card = _rows(scratch[2], len(self._ending_cards), len(shoes))
        product(self._ending_cards, sums[self._bust :], out=by_card)
        any_card = np.einsum("evs,vs->es", by_card.reshape(self._bust, *counts.shape), counts)
        chances: Floats = np.maximum(any_card - sums[: self._bust], 0)
        return chances

    def _drawing_sets(self) -> dict[_CardSet, int]:
        """Every set of cards to which the dealer draws, with its number of orders."""
        drawing: dict[_CardSet, int] = {}
        newest: dict[_CardSet, int] = {(): 1}
        while newest:
            drawing |= newest
            longer: dict[_CardSet, int] = {}
            for drawn, orders in newest.items():
                for value, ending in enumerate(self._after_a_card(self._total(drawn)), 1):
                    if ending is None:
                        cards = tuple(sorted((*drawn, value)))
                        longer[cards] = longer.get(cards, 0) + orders
            newest = longer
        return drawing

    def _summing_matrices(
        self, sets: list[_CardSet], drawing: dict[_CardSet, int]
    ) -> tuple[Floats, Floats]:
        """Rows that sum the sets, and for each ending and last card, the totals that it ends so.

        The later rows sum the sets of each total, which all end alike. That counts every card of
        the shoe as a last card, so the first rows, one an ending, take off those in the set itself.
        """
        totals = [self._total(cards) for cards in sets]
        places = {total: place for place, total in enumerate(dict.fromkeys(totals))}
        by_total = np.zeros((len(places), len(sets)))
        orders = [drawing.get(cards, 0) for cards in sets]
        by_total[[places[total] for total in totals], range(len(sets))] = orders
        endings = np.array([self._after_a_card(total) for total in places]).T
        last_cards = np.array([endings == ending for ending in range(self._bust)], dtype=np.float64)
        held = np.array([list(map(cards.count, VALUES)) for cards in sets])
        own_cards = np.einsum("evs,sv->es", last_cards @ by_total, held)
        return np.vstack([own_cards, by_total]), last_cards.reshape(-1, len(places))

    def _total(self, drawn: _CardSet) -> _Total:
        hard = self._upcard + sum(drawn)
        return hard, self._upcard == 1 or 1 in drawn, not drawn

    def _from_short_shoe(self, shoe: Counts) -> Floats:
        return self._remembered_card_by_card(tuple(shoe.tolist()), self._total(()))

    def _card_by_card(self, shoe: tuple[int, ...], total: _Total) -> Floats:
        """The chances from a shoe that may run out before the dealer is done."""
        chances, size = np.zeros(self._bust + 1), sum(shoe)
        hard, has_ace, _ = total
        for value, count, ending in zip(VALUES, shoe, self._after_a_card(total), strict=True):
            chance = count / size if size else PACK_CHANCES[self._rules.pack][value - 1]
            if not chance:
                continue
            if ending is None:
                left = (*shoe[: value - 1], max(count - 1, 0), *shoe[value:])
                more = (hard + value, has_ace or value == 1, False)
                chances += chance * self._remembered_card_by_card(left, more)
            else:
                chances[ending] += chance
        return chances


def _rows(scratch: Floats, rows: int, columns: int) -> Floats:
    """The start of some scratch memory, as a matrix."""
    return scratch[: rows * columns].reshape(rows, columns)


def _take(matrix: Floats, rows: Places, scratch: Floats) -> Floats:
    """These rows of a matrix, copied into scratch memory."""
    # Every row is in range; "clip" only spares NumPy a buffer of its own.
    return matrix.take(rows, 0, _rows(scratch, len(rows), matrix.shape[1]), "clip")


def _after_a_card(rules: Rules, names: tuple[str, ...], total: _Total) -> list[int | None]:
    """The place of the ending that each value of card makes of this total."""
    hard, has_ace, is_one_card = total
    made = [_ending(rules, hard + value, has_ace or value == 1, is_one_card) for value in VALUES]
    return [names.index(each if each in names else "bust") if each else None for each in made]


def _ending(rules: Rules, hard: int, has_ace: bool, is_two_cards: bool) -> str | None:
    """The hand's total in figures, or "blackjack"; None if the dealer draws to it."""
    total = best_total(hard, has_ace and rules.has_aces)
    if rules.dealer_draws(total, total != hard):
        return None
    return "blackjack" if total == 21 and is_two_cards and rules.has_blackjack else str(total)


def _sets_by_size(sets: list[_CardSet]) -> list[tuple[slice, Places]]:
    """For each number of cards, where its sets lie, and where each lies less its highest card."""
    places = {cards: place for place, cards in enumerate(sets)}
    by_size = []
    for _, group in itertools.groupby(sets[1:], key=len):
        of_one_size = list(group)
        smaller = np.array([places[cards[:-1]] for cards in of_one_size])
        by_size.append((slice(places[of_one_size[0]], places[of_one_size[-1]] + 1), smaller))
    return by_size


_endings = functools.lru_cache(maxsize=20)(Endings)


class Dealer:
    """A dealer who shows a card of value `upcard`, and with `peeked` has no blackjack.

    That holds only where a blackjack takes one bet however the hand is played: at a peek table, and
    with original bets only, which is worth the same. Elsewhere `peeked` changes nothing.
    """

    def __init__(self, rules: Rules, upcard: int, *, peeked: bool = True) -> None:
        self.rules, self.upcard = essentials(rules), upcard
        self.names = ending_names(paying_essentials(self.rules))
        may_have_it = rules.may_make_blackjack(card_worth(rules, upcard))
        self.blackjack_card = 11 - upcard if may_have_it else None
        takes_one_bet = rules.peeks or rules.takes_original_bets_only
        self.ruled_out = self.blackjack_card if peeked and takes_one_bet else None

    def player_draws(self, shoes: Counts) -> Floats:
        """For each shoe, the chance that the player's next card has each value."""
        return draw_chances(self.rules, shoes, self.ruled_out)

    def blackjack_chances(self, shoes: Counts) -> Floats:
        """For each shoe, the chance of a dealer blackjack before any peek."""
        if self.blackjack_card is None:
            return np.zeros(len(shoes))
        return draw_chances(self.rules, shoes)[:, self.blackjack_card - 1]

    def endings(self, shoes: Counts) -> Floats:
        """For each shoe, the chance of each of `names`."""
        chances = _endings(dealer_essentials(self.rules), self.names, self.upcard).chances(shoes)
        if self.ruled_out:
            chances[:, self.names.index("blackjack")] = 0
            chances /= np.maximum(chances.sum(axis=1), 1e-9)[:, None]
        return chances
