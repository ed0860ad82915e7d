"""A kept plan whose figures a test chooses, and a log of visits."""

from dataclasses import replace
from datetime import date
from decimal import Decimal

from bjgame.casino_log.visits import Expectation, Visit
from bjgame.counting.plan import Edges, first_plan
from bjgame.play.plans import keep_plan, rules_to_plan_for
from bjgame.storage import visits
from bjgame.storage.tables import table_with_key


def keep_plan_that_wins(save, win, sd, key="vegas"):
    """So much an hour, with that standard deviation."""
    rules = rules_to_plan_for(table_with_key(key))
    edges = Edges(rules, 0, (1.0,), (0.0,), win, sd)
    keep_plan(save, key, replace(first_plan(rules), edges=edges))


def log_visits(save):
    """Nine of four hours each, of which the last has no plan."""
    plan = Expectation("Hi-Lo", 35, 600)
    for month, result in enumerate((850, -1400, 325, 2100, -650, -1875, 1200, 940, -52.5), 1):
        visit = Visit(date(2026, month, 14), "Las Vegas Strip", Decimal(4), Decimal(result))
        visits.put(save, {str(month): visit._replace(expectation=plan if month < 9 else None)})
