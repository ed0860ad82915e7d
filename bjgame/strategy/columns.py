"""The counts gathered into a few columns, which a player can learn and a screen can show."""

import functools
import math

from bjgame.rules import Rules
from bjgame.strategy.ramps import Counts, spans_from
from bjgame.strategy.systems import HI_LO, CountSystem

# Where each column but the first begins, in Hi-Lo's true counts.
_STARTS = range(-1, 7)
_CARDS_IN_A_DECK = (4, 4, 4, 4, 4, 4, 4, 4, 4, 16)


@functools.lru_cache(maxsize=64)
def count_columns(system: CountSystem, rules: Rules) -> tuple[Counts, ...]:
    """Nine spans of counts, from "−2 down" to "+6 up" for Hi-Lo; one where there is no count.

    A system whose counts run further has wider ones, so that each covers about the same edges.
    """
    if not (rules.has_count and isinstance(rules.decks, int)):
        return spans_from([])
    scale = _size_of_tags(system) / _size_of_tags(HI_LO)
    if system.is_balanced:
        width, middle = max(1, round(scale)), 0
    else:
        # A running count matters most with about a third of the shoe left.
        decks_left = rules.decks / 3
        width = max(1, round(scale * decks_left))
        # This is the count then, if the cards that are left are an ordinary mix.
        middle = round(system.start(rules.decks) + system.imbalance * (rules.decks - decks_left))
    return spans_from([middle + width * start for start in _STARTS])


def _size_of_tags(system: CountSystem) -> float:
    return math.sqrt(sum(tag**2 * n for tag, n in zip(system.tags, _CARDS_IN_A_DECK, strict=True)))
