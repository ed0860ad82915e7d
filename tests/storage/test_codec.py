"""Values to JSON and back, held to the text that the release wrote."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace
from decimal import Decimal

import pytest
from hypothesis import given, settings

from bjgame.settings import Settings
from bjgame.storage import stored
from bjgame.storage.codec.rounds import RULES, SEAT
from bjgame.storage.codec.settings import SETTINGS
from bjgame.storage.codec.shapes import AMOUNT, WHOLE, Field, Fields, in_a_row
from tests.support import ROOT, rule_sets


@pytest.fixture(scope="module")
def released():
    address = (ROOT / "tests/released/format-1/bjgame.sqlite3").as_uri() + "?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as connection:
        rows = connection.execute("SELECT key, value FROM state").fetchall()
    return {key: json.loads(value) for key, value in rows}


def holds(now, then):
    """Whether data has all that older data had; it may have gained fields."""
    if isinstance(then, dict):
        return all(holds(now[name], each) for name, each in then.items())
    if isinstance(then, list):
        return len(now) >= len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("family", [stored.SEATS, stored.TALLIES, stored.SCOPES, stored.DRILLS])
def test_what_the_release_stored_is_written_back_under_the_same_names(released, family):
    values = [data for key, data in released.items() if key.startswith(family.prefix)]
    assert len(values) >= 3
    for data in values:
        assert holds(json.loads(json.dumps(family.codec.write(family.codec.read(data)))), data)


def test_fields_that_are_not_known_are_passed_over(released):
    data = released["seat:atlantic"]
    later = {
        **data,
        "cushions": 3,
        "rules": {**data["rules"], "free_drinks": True},
        "round": {**data["round"], "tips": []},
        "score": [*data["score"], 7],
    }
    assert SEAT.read(later) == SEAT.read(data)


@settings(max_examples=30)
@given(rule_sets())
def test_any_rules_come_back_equal(rules):
    assert RULES.read(json.loads(json.dumps(RULES.write(rules)))) == rules


@dataclass
class Tip:
    chips: Decimal
    times: int


def test_a_new_field_has_a_stored_name_and_a_default_of_its_own():
    codec = Fields(Tip, chips=Field("tip", AMOUNT), times=Field("n", WHOLE, default=1))
    assert codec.write(Tip(Decimal("2.5"), 3)) == {"tip": "2.5", "n": 3}
    assert codec.read({"tip": "5"}) == in_a_row(codec).read(["5"]) == Tip(5, 1)


def test_a_field_without_a_line_in_its_codec_is_refused():
    with pytest.raises(TypeError, match="times"):
        Fields(Tip, chips=Field("tip", AMOUNT))


@pytest.mark.parametrize(
    ("name", "nonsense"),
    [
        ("volume", 101),
        ("volume", "loud"),
        ("speed", "warp"),
        ("coach", None),
        ("muted", "no"),
        ("size", [0, 720]),
        ("size", [1280]),
        ("pace", 0.7),
        ("pace", float("nan")),
        ("keys", {"hit": "s"}),
        ("keys", {"hit": ""}),
        ("keys", ["h"]),
    ],
)
def test_a_setting_that_makes_no_sense_falls_to_its_default(name, nonsense):
    read = SETTINGS.read({name: nonsense, "large_text": True})
    assert read == replace(Settings(), large_text=True)
