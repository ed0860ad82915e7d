"""Exact odds: the value of each play, the house edge and basic strategy, for any table.

The names in `__all__` are public and kept for good; the modules beneath are not.
"""

from bjgame.odds.edge import house_edge
from bjgame.odds.values import action_values

__all__ = ["action_values", "house_edge"]
