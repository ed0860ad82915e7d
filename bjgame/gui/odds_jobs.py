"""The work that is sent to a worker. Each function imports the odds, and NumPy, only when run."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from bjgame.gui.chart_grid import whole_chart
from bjgame.rules import Rules
from bjgame.training.exam.paper import Paper

if TYPE_CHECKING:
    from bjgame.counting.plan import Plan
    from bjgame.training.exam.report import Report


def edge(rules: Rules) -> float:
    """A table's house edge."""
    from bjgame.odds import house_edge

    return house_edge(rules)


def worth(rules: Rules, key: str) -> float | None:
    """What one rule is worth to the player at a table; None if it cannot change the edge."""
    from bjgame.odds.edge import worth

    return worth(rules, key)


def marked(paper: Paper) -> tuple[Plan, Report]:
    """The plan with its outlook, and the report on a test of it."""
    from bjgame.play.outlooks import with_outlook
    from bjgame.training.exam.marking import mark

    plan = with_outlook(paper.plan, paper.rules)
    return plan, mark(replace(paper, plan=plan))


chart = whole_chart
