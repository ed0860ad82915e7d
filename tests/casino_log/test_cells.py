"""Dates, hours and results as people write them."""

from datetime import date
from decimal import Decimal

import pytest

from bjgame.casino_log import cells
from bjgame.casino_log.cells import AmbiguousDateError, DateOrder
from bjgame.casino_log.visits import LogError


def test_every_way_to_write_a_date():
    written = (
        "2026-03-14|2026/3/14|20260314|3/14/26|14/03/2026|14.3.2026|14 Mar 2026|14-Mar-26"
        "|March 14th, 2026|Sat, 14 March 2026|2026-03-14T21:30:00Z|3/14/2026 9:30 PM"
    )
    assert {cells.read_date(each) for each in written.split("|")} == {date(2026, 3, 14)}


@pytest.mark.parametrize("text", ["", "30/02/2026", "14 March", "46095", "1 2 3 4", "0026-03-14"])
def test_what_is_no_date(text):
    with pytest.raises(LogError, match="is not a date"):
        cells.read_date(text)


def test_a_date_with_two_readings_names_both():
    with pytest.raises(AmbiguousDateError, match="3 April 2026 or 4 March 2026"):
        cells.read_date("03/04/2026")
    assert cells.read_date("03/04/2026", DateOrder.MONTH_FIRST) == date(2026, 3, 4)
    assert cells.read_date("04/04/2026") == date(2026, 4, 4)


def test_every_way_to_write_hours():
    written = "3.5|3,5|3:30|03:30:00|3h30|3 h 30 min|3.5 hours|210 minutes|3.50|3.5E+00"
    assert {cells.read_hours(each) for each in written.split("|")} == {Decimal("3.5")}


@pytest.mark.parametrize("text", ["", "0", "-2", "3:75", "nan", "10001", "1,500"])
def test_what_is_no_length_of_play(text):
    with pytest.raises(LogError):
        cells.read_hours(text)


@pytest.mark.parametrize(
    ("written", "amount"),
    [
        ("1200|+1,200|$1,200.00|1.200,00 €|1 200|1'200|1.2k|1.2E+03|USD 1200|US$1,200", "1200"),
        (
            "-1200.5|(1,200.50)|($1,200.50)|$ (1,200.50)|-$1,200.50|$-1200.5|−1.200,5|1200.50-",
            "-1200.5",
        ),
        ("1,234,567|1.234.567", "1234567"),
        ("0|-0|$0.00|$ -", "0"),
    ],
)
def test_every_way_to_write_a_result(written, amount):
    assert {cells.read_result(each) for each in written.split("|")} == {Decimal(amount)}


@pytest.mark.parametrize("text", ["", "-", "(-5)", "(5", "1,23,4", "5%", "inf", "1e3", "9" * 13])
def test_what_is_no_result(text):
    with pytest.raises(LogError):
        cells.read_result(text)


def test_three_digits_after_the_decimal_mark_could_be_either():
    with pytest.raises(LogError, match=r"1250 or about 1\.25"):
        cells.read_result("1.250")
    assert cells.read_result("1.250", point=",") == 1250
