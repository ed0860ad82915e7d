"""A plan that is simple enough to work out by hand."""

from bjgame.counting.plan import Outlook, Plan
from bjgame.counting.published import DEVIATIONS
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import HI_LO
from bjgame.storage.tables import built_in

COUNTS = range(-10, 11)


def simple_plan(rules=None, **changes):
    """Hi-Lo with the published indices, and an edge of half a percent for each count above +1."""
    edges = tuple(0.005 * (count - 1) for count in COUNTS)
    outlook = Outlook(rules or built_in("vegas").rules, COUNTS[0], (1 / 21,) * 21, edges)
    usual = {"ramp": Ramp.parse("1:5 2:20 3:40 4:60"), "indices": DEVIATIONS, "outlook": outlook}
    return Plan(**{"system": HI_LO, "smallest_bet": 5, "bankroll": 5000, **usual, **changes})
