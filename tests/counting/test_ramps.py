"""Ramps as they are typed and changed, and the columns that counts are gathered into."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.counting.ramps import Counts, PlanError, Ramp, count_columns
from bjgame.counting.systems import BUILT_IN
from bjgame.rules import table

COUNTS = st.integers(-8, 8)
RAMPS = st.dictionaries(COUNTS, st.integers(1, 5), min_size=1).map(Ramp.of)


def test_the_first_bet_holds_below_and_the_last_above():
    ramp = Ramp.parse("1:15 2:60 4:180")
    assert [ramp.bet(count) for count in (-9, 1, 2, 3, 4, 30)] == [15, 15, 60, 60, 180, 180]


@pytest.mark.parametrize(
    "text",
    ["-1:15 2:1000", "+2:1,000, −1:15", " -1 : 15 ;2: 1000 ", "-1:15,2:1,000", "-1:15\n2:1000,"],
)
def test_a_ramp_as_people_type_it(text):
    assert Ramp.parse(text) == Ramp(((-1, 15), (2, 1000)))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("1:15 +1:30", r"\+1 twice"),
        ("1:15 2", "2"),
        ("1.5:20", "1.5:20"),
        ("1:12.50", "12.50"),
        ("1:5 2:12,5", "2:12,5"),
        ("2:0,500", "2:0,500"),
        ("2:1,00 3:200", "2:1,00"),
        ("2:1.000", "2:1.000"),
        ("5000:10", "5,000"),
        (" ", "empty"),
    ],
)
def test_nonsense_is_named(text, named):
    with pytest.raises(PlanError, match=named):
        Ramp.parse(text)


@given(RAMPS, st.none() | COUNTS, st.none() | st.integers(8, 10))
def test_changing_some_bets_changes_no_other(ramp, lowest, highest):
    counts = Counts(lowest, highest)
    changed = ramp.with_bets(counts, 99)
    for count in range(-12, 13):
        assert changed.bet(count) == (99 if count in counts else ramp.bet(count))
    assert Ramp.parse(str(changed)) == changed


@pytest.mark.parametrize(
    ("system", "first", "third", "last"),
    [
        ("Hi-Lo", "−2 down", "0", "+6 up"),
        ("Zen", "−3 down", "0 to +1", "+12 up"),
        ("KO", "−7 down", "−4 to −3", "+8 up"),
    ],
)
def test_nine_columns_hold_every_count_once(system, first, third, last):
    columns = count_columns(BUILT_IN[system], table("vegas"))
    assert [each.label for each in (columns[0], columns[2], columns[8])] == [first, third, last]
    assert all(sum(count in each for each in columns) == 1 for count in range(-40, 41))


@pytest.mark.parametrize(
    "text",
    [
        "TC<=0: $25, TC 1: $50, TC 2: 2x$75, TC 3+: 2x$150",
        "TC<=0: 1 unit, TC 1: 2 units, TC 2: 2x3 units, TC 3+: 2 x 6u",
        "In units: 0:1 1:2 2:2x3 3:2x6.",
        "tc < 1 = $25; +1 = $50; +2 = $75 x 2; > 2 = 2 hands of $150",
        "| TC | Bet |\n|---|---|\n| ≤0 | 25 |\n| 1 | 50 |\n| 2 | 2×75 |\n| 3 or more | 2*150 |",
        "True count\tBet\r\n0\t25\r\n1\t50\r\n2\t2X75\r\n3\t2x150\r\n",
        "0 - $25\n1 - $50 each\n2: 75x2\n3+ - $150 on 2 spots",
        "up to 0: 25, up to 1: 50, up to 2: 2x75, above 2: 2x150",
    ],
)
def test_a_ramp_as_counters_write_it(text):
    assert Ramp.parse(text, unit=25) == Ramp(((0, 25), (1, 50), (2, 75), (3, 150)), (1, 1, 2, 2))


def test_units_need_a_size_and_spans_must_not_overlap():
    assert str(Ramp.parse("unit = $10, <0: sit out, 0-1: 1, 2+: 1.5")) == "-1:0 0:10 2:15"
    for text, named in {
        "0:1u 2:4u": "in units",
        "<=1:5 1+:9": "twice",
        "1 2 4 8": "may be bets alone",
    }.items():
        with pytest.raises(PlanError, match=named):
            Ramp.parse(text)
