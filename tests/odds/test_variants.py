"""Spanish 21, Free Bet and the rules that they are made of."""

import pytest

from bjgame.odds import house_edge
from bjgame.odds.typed_hands import position_of
from bjgame.odds.values import play_values
from bjgame.rules import Action
from tests.support import reference, table_with


def _named(row):
    return " ".join(list(row.values())[:5])


@pytest.mark.parametrize("row", reference("variant_edges.csv"), ids=_named)
def test_the_house_edge_is_the_reference(row):
    rules = table_with(f"{row['keys']} decks={row['decks']}")
    within = 1e-6 if rules.is_endless else 0.0002 if rules.free_bets else 0.002
    assert house_edge(rules) * 100 == pytest.approx(float(row["house_edge_percent"]), abs=within)


@pytest.mark.parametrize("row", reference("variant_values.csv"), ids=_named)
def test_a_hands_values_are_the_reference(row):
    cards = row["hand"], row["upcard"], row["removed"]
    found = play_values(
        position_of(table_with(row["keys"]), *cards, is_free=row["free_hand"] == "1")
    )
    for play in (Action.STAND, Action.HIT, Action.DOUBLE):
        assert found.get(play) == (pytest.approx(float(row[play]), abs=1e-8) if row[play] else None)
