"""What one rule is worth at a table."""

import dataclasses

from bjgame.odds.edge import house_edge
from bjgame.odds.modelled import IRRELEVANT, essentials
from bjgame.rules import Rules, table
from bjgame.rules.declarations import option
from bjgame.rules.option import RuleError


def worth(rules: Rules, key: str) -> float | None:
    """What the player gains per unit bet by this rule's value, against its value at `vegas`.

    It is None where the rule cannot change the house edge, or the others leave it no choice.
    """
    if key in IRRELEVANT or not option(key).matters(rules):
        return None
    usual = getattr(table("vegas"), key)
    if getattr(rules, key) == usual:
        return 0.0
    try:
        otherwise = dataclasses.replace(essentials(rules), **{key: usual})
    except RuleError:
        return None
    return house_edge(otherwise) - house_edge(rules)
