"""The work that is sent to a worker. Each function imports the odds, and NumPy, only when run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bjgame.gui.chart_grid import whole_chart
from bjgame.rules import Rules

if TYPE_CHECKING:
    pass


def edge(rules: Rules) -> float:
    """A table's house edge."""
    from bjgame.odds import house_edge

    return house_edge(rules)


def worth(rules: Rules, key: str) -> float | None:
    """What one rule is worth to the player at a table; None if it cannot change the edge."""
    from bjgame.odds.edge import worth

    return worth(rules, key)


chart = whole_chart
