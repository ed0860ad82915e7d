"""A plan that is simple enough to work out by hand."""

from bjgame.counting.plan import Edges, Plan
from bjgame.counting.published import DEVIATIONS
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import HI_LO
from bjgame.storage.tables import built_in

COUNTS = range(-10, 11)


def simple_plan(rules=None, **changes):
    """Hi-Lo with the published indices, and an edge of half a percent for each count above +1."""
    by_count = tuple(0.005 * (count - 1) for count in COUNTS)
    edges = Edges(rules or built_in("vegas").rules, COUNTS[0], (1 / 21,) * 21, by_count)
    usual = {"ramp": Ramp.parse("1:5 2:20 3:40 4:60"), "indices": DEVIATIONS, "edges": edges}
    return Plan(**{"system": HI_LO, "smallest_bet": 5, "bankroll": 5000, **usual, **changes})
