"""Spanish 21, Free Bet and the rules that they are made of."""

import itertools
from dataclasses import replace

import pytest

from bjgame.odds import action_values, house_edge
from bjgame.odds.edge import worth
from bjgame.odds.typed_hands import position_of
from bjgame.odds.values import play_values
from bjgame.rules import Action, table
from bjgame.rules.actions import Phase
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


def test_cards_typed_without_suits_are_of_mixed_suits():
    spanish = table("spanish")
    assert action_values(spanish, "6 8", "4") == action_values(spanish, "6S 8D", "4H")
    assert action_values(spanish, "6S 8", "4") == action_values(spanish, "6S 8D", "4H")
    assert action_values(spanish, "678", "4") == {Action.STAND: 1.5}
    assert action_values(spanish, "6H 7H 8H", "4") == {Action.STAND: 2}
    assert action_values(spanish, "7S 7S 7S", "4") == {Action.STAND: 3}


def test_a_suited_hit_gains_nothing_once_the_card_that_it_needs_is_gone():
    rules, sevens = table_with("base=spanish decks=1 shuffle_below=20"), ("7S", "7H")
    mixed = action_values(rules, "6S 8D", "4H", "7S")[Action.HIT]
    gone, left = (action_values(rules, "6S 8S", "4H", seen)[Action.HIT] for seen in sevens)
    assert gone == mixed
    assert left - mixed == pytest.approx(1.5 / 44)


def test_a_ten_typed_without_a_suit_is_any_ten_value_card():
    spanish = table("spanish")
    assert action_values(spanish, "10 6", "T") == action_values(spanish, "KS 6D", "QH")
    with pytest.raises(ValueError, match="no card 10 at Spanish 21"):
        action_values(spanish, "10S 6D", "K")


def test_a_blackjack_is_paid_against_the_dealers_where_21_wins():
    position = position_of(table("spanish"), "A K", "A")
    assert play_values(replace(position, phase=Phase.INSURANCE)) == {Action.STAND: 1.5}


def test_a_doubled_hand_is_valued_for_its_whole_stake():
    rules = table_with("base=spanish max_doubles=3")
    standing = action_values(rules, "5 6 4", "K")[Action.STAND]
    once = play_values(position_of(rules, "5 6 4", "K", doubles=1))
    assert (once[Action.STAND], once[Action.RESCUE]) == (pytest.approx(2 * standing), -1)
    assert play_values(position_of(rules, "2 3 2 4 4", "K", doubles=3))[Action.RESCUE] == -4
    assert play_values(position_of(rules, "6 7 8", "K", doubles=1)) == {Action.STAND: 2}


@pytest.mark.parametrize(
    ("keys", "hand", "staked", "cause"),
    [
        ("base=spanish", "8 9", {"is_free": True}, "no free hands at Spanish 21"),
        ("base=spanish", "5 6", {"doubles": 1}, "at least 3 cards, not 2"),
        ("base=spanish", "2 3 4 5", {"doubles": 2}, "only once, not 2 times"),
        ("rescue=true", "2 3 4 5", {"doubles": 1}, "has 3 cards, not 4"),
        ("double_on=none", "2 3 4", {"doubles": 1}, "no hand is doubled"),
    ],
)
def test_a_stake_that_cannot_arise_is_refused(keys, hand, staked, cause):
    with pytest.raises(ValueError, match=cause):
        position_of(table_with(keys), hand, "9", **staked)


def test_each_settlement_of_a_blackjack_takes_more_than_the_last():
    takes = ("original", "busted-plus-one", "original-and-busted", "all")
    tables = [table_with(f"hole_card=none blackjack_takes={each}") for each in takes]
    splits = [action_values(rules, "88", "K")[Action.SPLIT] for rules in tables]
    assert all(milder > harsher for milder, harsher in itertools.pairwise(splits))


def test_a_rule_that_others_need_is_measured_without_them():
    spanish, plain = (
        table_with("base=spanish decks=endless"),
        "base=spanish decks=endless bonuses=none",
    )
    without = house_edge(table_with(f"{plain} player_21_wins=false"))
    assert worth(spanish, "player_21_wins") == without - house_edge(table_with(plain))


def test_a_rules_worth_is_the_difference_of_the_reference_edges():
    assert worth(table_with("base=spanish max_doubles=3"), "max_doubles") * 100 == pytest.approx(
        0.776781 - 0.416766, abs=0.002
    )
