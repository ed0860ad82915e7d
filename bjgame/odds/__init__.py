"""Exact odds: the value of each play, the house edge and basic strategy, for any table.

The names in `__all__` are public and kept for good; the modules beneath are not. They are
imported on first use, since the window's first frame needs `side_bets` and must not wait for NumPy.
"""

import importlib
from typing import TYPE_CHECKING

__all__ = ["action_values", "house_edge"]

if TYPE_CHECKING:
    from bjgame.odds.edge import house_edge
    from bjgame.odds.values import action_values
else:
    _MODULES = {"action_values": "bjgame.odds.values", "house_edge": "bjgame.odds.edge"}

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(_MODULES[name]), name)
