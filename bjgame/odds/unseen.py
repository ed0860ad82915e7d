"""The cards that the player has not seen, and the chance of each being drawn next.

A shoe here is ten counts, from aces (or ones) to tens. A card drawn from an empty shoe comes from
a whole pack: that stands in for the shuffled discards, and makes an endless pack an empty shoe.
"""

import functools
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bjgame.rules import Card, Rules
from bjgame.rules.cards import PACKS, count_values

Floats = NDArray[np.float64]
Counts = NDArray[np.int16]
Places = NDArray[np.intp]
Flags = NDArray[np.bool_]

VALUES = range(1, 11)
PIPS = np.array(VALUES, dtype=np.int16)
ONE_CARD = np.eye(10, dtype=np.int16)
PACK_CHANCES = {name: np.array(count_values(pack)) / len(pack) for name, pack in PACKS.items()}
_ONE_OF_EACH = {
    name: {card.value: card for card in reversed(pack) if card.suit == "S"}
    for name, pack in PACKS.items()
}


@functools.lru_cache(maxsize=32)
def full_shoe(rules: Rules) -> tuple[int, ...]:
    """The counts of a fresh shoe."""
    return (0,) * 10 if rules.is_endless else count_values(rules.cards)


def unseen(rules: Rules, seen: Sequence[int]) -> Counts:
    """The counts of a fresh shoe less the cards seen."""
    if rules.is_endless:
        return np.zeros(10, dtype=np.int16)
    # A typical shoe holds fractions of a card, for which the odds' arithmetic holds too.
    kind = np.float64 if isinstance(seen[0], float) else np.int16
    return without(np.array(full_shoe(rules), dtype=np.int16), np.array(seen, dtype=kind))


def without(shoes: Counts, cards: Counts) -> Counts:
    """Shoes less some cards. A card that a shoe lacks came from elsewhere."""
    left: Counts = np.maximum(shoes - cards, 0)
    return left


def card_worth(rules: Rules, value: int) -> Card:
    """A card of this value from the table's pack."""
    return _ONE_OF_EACH[rules.pack][value]


def draw_chances(rules: Rules, shoes: Counts, ruled_out: int | None = None) -> Floats:
    """For each shoe, the chance that the next card has each value.

    `ruled_out` is a value that the hole card, itself one of these cards, is known not to have.
    """
    counts = shoes.astype(np.float64)
    size = np.einsum("sv->s", counts)
    if ruled_out is None:
        is_empty = size < 1
    else:
        # The hole card takes an equal share from each card that it could be.
        candidates = size - counts[:, ruled_out - 1]
        is_empty = (size < 2) | (candidates < 1)
        counts *= (1 - 1 / np.maximum(candidates, 1))[:, None]
        counts[:, ruled_out - 1] = shoes[:, ruled_out - 1]
        size -= 1
    counts /= np.maximum(size, 1)[:, None]
    counts[is_empty] = PACK_CHANCES[rules.pack]
    return counts
