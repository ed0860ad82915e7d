"""Shuffling many shoes at once.

Most of what is uncertain in a counter's win is how many of the shoes happen to turn rich. So for a
counter more shoes are shuffled than are played. They are put in order of richness, and one is drawn
from each few neighbours. Every shuffle is as likely as ever, but the set is more typical.
"""

import numpy as np
from numpy.typing import NDArray

from bjgame.counting.sample import GROUPS
from bjgame.counting.systems import CountSystem
from bjgame.rules import Rules

Cards = NDArray[np.int8]

_CARD_BITS = 4
_NEIGHBOURS = 4
_DEPTHS = 8  # at which a shoe's richness is judged


def pack_of(rules: Rules) -> Cards:
    """A whole shoe's cards, each as its value less 1."""
    return np.array([card.value - 1 for card in rules.cards], np.int8)


def shuffled(pack: Cards, number: int, rng: np.random.Generator) -> Cards:
    """So many shuffles of a pack, one to a row."""
    # Random keys are sorted, with the card in their low bits. A raw draw gives two keys.
    size = number * len(pack)
    keys = rng.bit_generator.random_raw(size // 2 + 1).view(np.uint32)[:size].reshape(number, -1)
    keys <<= _CARD_BITS
    keys |= pack.astype(np.uint32)
    keys.sort(axis=1)
    return keys.astype(np.int8) & np.int8((1 << _CARD_BITS) - 1)


def evenly_shuffled(
    rules: Rules, system: CountSystem, number: int, rng: np.random.Generator
) -> Cards:
    """A typical set of shuffles. Each group is drawn by itself, so that errors stay honest."""
    pack, each = pack_of(rules), -(-number // GROUPS)
    tags = np.array(system.tags, np.float32)
    tags -= tags[pack].mean()
    depths = np.linspace(1, max(1, len(pack) - max(rules.shuffle_below, 1)), _DEPTHS).round()
    # A shoe's tags times this are its running count for each card unseen, at each depth.
    to_counts = (np.arange(len(pack))[:, None] < depths) / (len(pack) - depths + 1)
    to_counts = to_counts.astype(np.float32)
    shoes = np.empty((each, GROUPS, len(pack)), np.int8)
    for group in range(GROUPS):
        pool = shuffled(pack, each * _NEIGHBOURS, rng)
        richness = (np.maximum(tags.take(pool, mode="clip") @ to_counts, 0) ** 2).sum(axis=1)
        drawn = rng.permutation(each) * _NEIGHBOURS + rng.integers(_NEIGHBOURS, size=each)
        shoes[:, group] = pool[richness.argsort(kind="stable")[drawn]]
    return shoes.reshape(-1, len(pack))[:number]
