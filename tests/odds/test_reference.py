"""The engine against published figures."""

import pytest

from bjgame.odds import action_values, house_edge
from bjgame.odds.chart import basic_strategy
from bjgame.odds.dealer import Dealer
from bjgame.odds.splits import split_value
from bjgame.odds.typed_hands import position_of
from bjgame.odds.unseen import unseen
from bjgame.rules import Action, table
from bjgame.rules.cells import Cell, card_key
from tests.odds.tables import table_of
from tests.support import reference


def rows(name):
    return pytest.mark.parametrize("row", reference(name), ids=lambda row: " ".join(row.values()))


@rows("hand_ev.csv")
def test_value_of_each_play(row):
    values = action_values(table_of(row, max_hands=2), row["hand"], row["upcard"], row["removed"])
    expected = {play: float(row[play]) for play in Action if row.get(play)}
    assert values == pytest.approx(expected, abs=1e-8)


@rows("split_ev.csv")
def test_value_of_resplitting(row):
    position = position_of(table_of(row), row["hand"], row["upcard"])
    dealer = Dealer(position.rules, position.upcard.value)
    shoe, pair = unseen(position.rules, position.seen), position.cards[0].value
    published = pytest.approx(float(row["split"]), abs=1e-8)
    assert split_value(dealer, shoe, pair, always_resplit=True) == published
    # In these rows every resplit allowed adds to the value, so best play is to take them all.
    assert action_values(position.rules, row["hand"], row["upcard"])[Action.SPLIT] == published


def test_a_bad_split_is_valued_without_making_the_mistake_again():
    bad = [row for row in reference("hand_ev.csv") if row["hand"] in ("TT", "55") and row["split"]]
    assert bad
    for row in bad:  # published for a table that allows no resplit
        rules = table_of(row, max_hands=4)
        values = action_values(rules, row["hand"], row["upcard"], row["removed"])
        assert values[Action.SPLIT] == pytest.approx(float(row["split"]), abs=1e-8)


@rows("house_edge.csv")
def test_house_edge(row):
    percent = 100 * house_edge(table_of(row))
    assert percent == pytest.approx(float(row["house_edge_percent"]), abs=1e-6)


@rows("more_house_edges.csv")
def test_house_edge_with_the_rarer_rules(row):
    keys = dict(pair.split("=") for pair in row["keys"].split())
    typed = {key: {"true": True, "5": 5, "6": 6, "7": 7}.get(v, v) for key, v in keys.items()}
    percent = 100 * house_edge(table_of(row, **typed))
    assert percent == pytest.approx(float(row["house_edge_percent"]), abs=0.0002)


@pytest.mark.parametrize(("name", "percent"), [("classic", 4.460886), ("tens", 17.754931)])
def test_house_edge_of_the_points_tables(name, percent):
    assert 100 * house_edge(table(name)) == pytest.approx(percent, abs=1e-6)


@pytest.mark.parametrize("hits_soft_17", "01")
def test_every_cell_of_the_chart(hits_soft_17):
    expected = [
        row for row in reference("basic_strategy.csv") if row["hits_soft_17"] == hits_soft_17
    ]
    chart = basic_strategy(table_of(expected[0], surrender="late"))
    assert list(map(card_key, chart.upcards)) == list(expected[0])[2:]
    assert [
        [row.key, *(chart.code(Cell(row, up)) for up in chart.upcards)] for row in chart.rows
    ] == [list(row.values())[1:] for row in expected]
