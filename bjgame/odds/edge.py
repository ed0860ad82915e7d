"""The house edge, and what one rule is worth to it."""

import dataclasses
import functools

from bjgame.odds.modelled import IRRELEVANT, essentials
from bjgame.odds.starting_hands import StartingHands
from bjgame.odds.unseen import PACK_CHANCES, VALUES
from bjgame.remembered import remembered
from bjgame.rules import Rules, table
from bjgame.rules.option import RuleError
from bjgame.rules.ruleset import OPTIONS, option


def house_edge(rules: Rules) -> float:
    """The mean loss per unit bet with best play, off the top of a fresh shoe."""
    return _house_edge(essentials(rules))


@functools.lru_cache(maxsize=64)
def _house_edge(rules: Rules) -> float:
    return remembered(("edge", rules), lambda: _worked_out(rules), float, float)


def _worked_out(rules: Rules) -> float:
    # Insurance has no part in it: off the top, fewer than a third of the cards are ever tens.
    values = [StartingHands(rules, upcard).best_value for upcard in VALUES]
    return -float(PACK_CHANCES[rules.pack] @ values)


def worth(rules: Rules, key: str) -> float | None:
    """What the player gains per unit bet by this rule's value, against its value at `vegas`.

    Optional rules that need this value are off on both sides, as bonuses are for a 21 that wins.
    It is None where the rule cannot change the house edge, or the others leave it no choice.
    """
    if key in IRRELEVANT or not option(key).matters(rules):
        return None
    usual = getattr(table("vegas"), key)
    if getattr(rules, key) == usual:
        return 0.0
    keys = {**rules.as_keys(), key: usual}
    needing = {o.key: o.default for o in OPTIONS if o.default is not None and o.unmet(keys)}
    try:
        as_it_is = Rules.from_keys({**essentials(rules).as_keys(), **needing})
        otherwise = dataclasses.replace(as_it_is, **{key: usual})
    except RuleError:
        return None
    return house_edge(otherwise) - house_edge(as_it_is)
