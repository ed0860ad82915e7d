"""The rooms: their rules, their edges and their order."""

from dataclasses import replace
from decimal import Decimal

import pytest

from bjgame.odds import house_edge
from bjgame.play.rooms import next_room, rooms
from bjgame.rules import table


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
