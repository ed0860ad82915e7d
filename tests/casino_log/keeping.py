"""A kept plan whose figures a test chooses."""

from dataclasses import replace

from bjgame.counting.plan import Edges, first_plan
from bjgame.play.plans import keep_plan
from bjgame.rules import table


def keep_plan_that_wins(save, win, sd, key="vegas"):
    """So much an hour, with that standard deviation."""
    edges = Edges(table(key), 0, (1.0,), (0.0,), win, sd)
    keep_plan(save, key, replace(first_plan(table(key)), edges=edges))
