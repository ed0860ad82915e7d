"""The house edge."""

import functools

from bjgame.odds.modelled import essentials
from bjgame.odds.starting_hands import StartingHands
from bjgame.odds.unseen import PACK_CHANCES, VALUES
from bjgame.rules import Rules


def house_edge(rules: Rules) -> float:
    """The mean loss per unit bet with best play, off the top of a fresh shoe."""
    return _house_edge(essentials(rules))


@functools.lru_cache(maxsize=64)
def _house_edge(rules: Rules) -> float:
    # Insurance has no part in it: off the top, fewer than a third of the cards are ever tens.
    values = [StartingHands(rules, upcard).best_value for upcard in VALUES]
    return -float(PACK_CHANCES[rules.pack] @ values)
