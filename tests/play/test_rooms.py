"""The rooms: their rules, their edges and their order."""

from contextlib import nullcontext
from dataclasses import replace
from decimal import Decimal

import pytest

from bjgame.odds import house_edge
from bjgame.play.rooms import next_room, place_of, points_rooms, rooms
from bjgame.play.sitting import Sitting
from bjgame.rules import IllegalAction, table
from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in


@pytest.mark.parametrize(
    ("key", "limits", "felt", "percent"),
    [
        ("harbour", (25, 2_500), "blue", 0.162),
        ("high-limit", (100, 10_000), "red", 0.261),
        ("salon", (500, 50_000), "purple", 0.125),
    ],
)
def test_a_room_has_its_limits_felt_and_edge(key, limits, felt, percent):
    rules = table(key)
    assert ((rules.min_bet, rules.max_bet), rules.felt) == (limits, felt)
    assert 100 * house_edge(rules) == pytest.approx(percent, abs=0.0005)


@pytest.mark.parametrize(("chips", "may_rebuy"), [("499.50", False), ("5", False), ("4.50", True)])
def test_a_higher_room_gives_no_rebuy_to_one_who_can_still_bet_below(chips, may_rebuy):
    save = Save()
    save.put(stored.BANKROLL, Decimal(chips))
    sitting = Sitting.open(save, built_in("salon"))
    assert sitting.must_move_down != may_rebuy
    with nullcontext() if may_rebuy else pytest.raises(IllegalAction, match="main floor"):
        sitting.rebuy()
    assert sitting.bankroll == (1_000 if may_rebuy else Decimal(chips))


def test_a_room_suits_a_hundred_of_its_smallest_bets():
    assert [(room.name, room.suiting_bankroll) for room in rooms()] == [
        ("Main floor", 500),
        ("Harbour Room", 2_500),
        ("High Limit", 10_000),
        ("Salon", 50_000),
    ]


@pytest.mark.parametrize(
    ("rules", "chips", "name"),
    [
        (table("single"), "0", "Harbour Room"),
        (table("vegas"), "9999.50", "Harbour Room"),
        (table("vegas"), "10000", "High Limit"),
        (table("harbour"), "30", "High Limit"),
        (table("high-limit"), "10000", "Salon"),
        (replace(table("vegas"), min_bet=1), "100", "Harbour Room"),
        (replace(table("vegas"), min_bet=50), "3000", "High Limit"),
        (table("salon"), "1000", None),
        (table("classic"), "1000", None),
    ],
)
def test_the_next_room(rules, chips, name):
    room = next_room(rules, Decimal(chips))
    assert (room and room.name) == name


def test_each_table_stands_in_the_place_of_its_felt_and_stakes():
    places = [place_of(room.rules) for room in (*points_rooms(), *rooms())]
    assert places == ["home", "home", "main", "harbour", "high", "salon"]
    assert place_of(replace(table("classic"), felt=table("salon").felt)) == "salon"
