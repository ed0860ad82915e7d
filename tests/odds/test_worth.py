"""What one rule is worth."""

import pytest

from bjgame.odds import edge as module
from bjgame.odds.edge import worth
from bjgame.rules import table
from bjgame.rules.ruleset import OPTIONS
from tests.odds.tables import vegas


def test_six_to_five_costs_what_can_be_counted_by_hand():
    assert worth(vegas(blackjack_pays="6:5"), "blackjack_pays") == pytest.approx(
        # Three tenths of the bet, on each blackjack that the dealer does not tie.
        -0.3 * (2 * 24 * 96 / (312 * 311)) * (1 - 2 * 23 * 95 / (310 * 309))
    )
    assert worth(table("vegas"), "blackjack_pays") == 0


@pytest.mark.parametrize(
    ("rules", "key"),
    [
        (vegas(burn=3), "burn"),
        (vegas(max_hands=1, double_after_split=False), "double_after_split"),
        (table("tens"), "decks"),
    ],
)
def test_a_rule_that_cannot_change_the_edge_has_no_worth(rules, key):
    assert worth(rules, key) is None


@pytest.mark.parametrize("name", ["classic", "tens", "atlantic", "european", "single"])
def test_each_rule_is_compared_with_itself_alone(monkeypatch, name):
    rules, compared = table(name), []
    monkeypatch.setattr(module, "house_edge", lambda each: compared.append(each) or 0.0)
    for option in OPTIONS:
        worth(rules, option.key)
    modelled = [option.key for option in OPTIONS if option.key not in module.IRRELEVANT]
    assert compared
    for otherwise in compared[::2]:
        (key,) = (key for key in modelled if getattr(otherwise, key) != getattr(rules, key))
        assert getattr(otherwise, key) == getattr(table("vegas"), key)
