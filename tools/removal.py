"""Print each card's effect of removal at a table, as `bjgame/counting/removal.py` has them.

python -m tools.removal spanish
"""

import sys

import numpy as np

from bjgame.odds.starting_hands import StartingHands
from bjgame.odds.unseen import ONE_CARD, VALUES, Counts, full_shoe
from bjgame.rules import Rules, table


def players_edge(rules: Rules, shoe: Counts) -> float:
    """What a round from a shoe wins with best play, in percent."""
    values = [StartingHands(rules, up, shoe - ONE_CARD[up - 1]).best_value for up in VALUES]
    return 100 * float(np.average(values, weights=shoe))


def effects_of_removal(rules: Rules) -> list[float]:
    """For aces to tens, what taking one out of each deck adds to the player's edge, in percent."""
    shoe = np.array(full_shoe(rules), dtype=np.int16)
    before = players_edge(rules, shoe)
    return [int(rules.decks) * (players_edge(rules, shoe - card) - before) for card in ONE_CARD]


if __name__ == "__main__":
    print(tuple(round(effect, 2) for effect in effects_of_removal(table(sys.argv[1]))))
