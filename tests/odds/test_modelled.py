"""The list of the rules that the odds know about."""

from dataclasses import replace

import pytest

from bjgame.odds import action_values, house_edge, modelled
from bjgame.rules import table
from bjgame.rules.ruleset import OPTIONS


def test_every_value_of_every_rule_is_modelled_or_irrelevant():
    assert sorted([*modelled.MODELLED, *modelled.IRRELEVANT]) == sorted(o.key for o in OPTIONS)
    for option in OPTIONS:
        if option.key in modelled.MODELLED:
            assert set(option.values) == set(modelled.MODELLED[option.key])


@pytest.mark.parametrize("work", [house_edge, lambda rules: action_values(rules, "A K", "10")])
def test_a_value_that_is_not_listed_is_refused(monkeypatch, work):
    monkeypatch.setitem(modelled.MODELLED, "blackjack_pays", ("3:2",))
    rules = replace(table("vegas"), name="Not seen before", blackjack_pays="6:5")
    with pytest.raises(ValueError, match='cannot be worked out with blackjack_pays = "6:5"'):
        work(rules)
