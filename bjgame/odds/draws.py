"""Every set of cards that a hand can draw without going bust. It is the same for any shoe."""

import functools
from dataclasses import dataclass, replace

import numpy as np

from bjgame.odds.unseen import ONE_CARD, PIPS, VALUES, Counts, Flags, Places

_DIGITS = 22 ** np.arange(10, dtype=np.int64)


@dataclass(frozen=True, slots=True)
class Draws:
    """Sets of cards in order of their pips, an ace being 1. The first is no cards at all.

    `after[i, v - 1]` is the place of set `i` with one more card of value `v`; a bust is the place
    after the last. `levels` are the runs of equal pips, so that every draw leads to a later level.
    """

    cards: Counts
    pips: Places
    after: Places
    levels: tuple[slice, ...]

    def __len__(self) -> int:
        return len(self.pips)

    @property
    def sizes(self) -> Places:
        """How many cards each set has."""
        sizes: Places = np.einsum("sv->s", self.cards).astype(np.intp)
        return sizes

    def ending_at(self, is_last: Flags) -> "Draws":
        """The same sets, but a draw from one that may take no more cards counts as a bust."""
        return replace(self, after=np.where(is_last[:, None], len(self), self.after))

    def only(self, kept: Flags) -> "Draws":
        """Some of the sets. A draw to one that is left out counts as a bust."""
        count = np.count_nonzero(kept)
        places = np.full(len(self) + 1, count, dtype=np.intp)
        places[:-1][kept] = np.arange(count)
        pips = self.pips[kept]
        return Draws(self.cards[kept], pips, places[self.after[kept]], _levels(pips))


@functools.lru_cache(maxsize=22)
def draws_to(hard: int) -> Draws:
    """All that a hand can draw to this hard total."""
    return draws_to(0).only(draws_to(0).pips + hard <= 21) if hard else _every_hand()


@functools.lru_cache(maxsize=64)
def few_draws_to(hard: int, most: int) -> Draws:
    """The same, for a hand that is finished after so many more cards."""
    return draws_to(hard).only(draws_to(hard).sizes <= most)


def _every_hand() -> Draws:
    cards = np.zeros((1, 10), dtype=np.int16)
    for value in VALUES:
        more = [cards + ONE_CARD[value - 1] * count for count in range(21 // value + 1)]
        cards = np.concatenate([sets[sets @ PIPS <= 21] for sets in more])
    cards = cards[np.argsort(cards @ PIPS, kind="stable")]
    pips, keys = (cards @ PIPS).astype(np.intp), cards @ _DIGITS
    by_key = np.argsort(keys)
    found = np.searchsorted(keys[by_key], keys[:, None] + _DIGITS)
    after = np.where(pips[:, None] + PIPS <= 21, by_key.take(found, mode="clip"), len(cards))
    return Draws(cards, pips, after, _levels(pips))


def _levels(pips: Places) -> tuple[slice, ...]:
    ends = np.cumsum(np.bincount(pips)).tolist()
    return tuple(slice(a, b) for a, b in zip([0, *ends], ends, strict=False) if a < b)
