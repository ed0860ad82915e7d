"""Figures as they are written and typed."""

import gettext
from datetime import date
from decimal import Decimal

import pytest

from bjgame import language
from bjgame.text import figures


class ContinentalNumbers(gettext.NullTranslations):
    def pgettext(self, context, message):
        return {",": ".", ".": ","}[message]


@pytest.fixture
def continental():
    language.use(ContinentalNumbers())
    yield
    language.use(gettext.NullTranslations())


def test_figures_in_english():
    amounts = [figures.amount(each) for each in (1000, Decimal("-52.5"), 2.999, 0)]
    assert amounts == ["1,000", "52.50", "3", "0"]
    assert [figures.signed(each, 1) for each in (2.26, -1000, -0.04)] == ["+2.3", "−1,000.0", "0.0"]
    assert [figures.chips(each) for each in (1, -1, 1.5)] == ["1 chip", "1 chip", "1.50 chips"]
    assert figures.edge(-0.00526, inline=False) == "Player edge 0.53%"
    assert figures.ordinal(3) == "3rd"
    assert figures.day(date(2026, 12, 6)) == "6 December"
    assert figures.day(date(2026, 1, 26), short=True) == "26 Jan"


def test_the_separators_are_the_catalogues(continental):
    assert figures.signed(Decimal("1234.5")) == "+1.234,50"
    assert figures.percentage(0.125, 1) == "12,5%"
    assert [figures.read_whole(each) for each in ("1.000", "12,5", "12.5")] == [1000, None, None]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("45", 45), (" 1,000 ", 1000), ("1_000_000", 10**6), ("+3", 3), ("−2", -2), ("-1,000", -1000)],
)
def test_a_whole_number_is_read_as_people_type_it(typed, meant):
    assert figures.read_whole(typed) == meant


@pytest.mark.parametrize(
    "typed",
    ["12,5", "1,5", "1,00", "0,500", "1000,000", "1.000", "12.5", "1_5", "1,", "", "²", "9" * 5000],
    ids=lambda typed: typed[:9],
)
def test_what_may_be_a_fraction_is_no_whole_number(typed):
    assert figures.read_whole(typed) is None


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        *((text, 10_000) for text in ("$10,000", "10k", " $10 K", "10 000 €", "10,000.00 chips")),
        ("2.5k", 2500),
        ("1.5m", 1_500_000),
        *((text, -52.5) for text in ("-$52.50", "$-52.5", "−52.50")),
        *((text, None) for text in ("10.000", "12,5", "1,00", "1,000 000", "$", ".", "k", "-$-5")),
    ],
)
def test_an_amount_is_read_as_money_is_written(text, amount):
    assert figures.read_amount(text) == amount


def test_a_spread_is_read_from_one_unit_up():
    for text in ("12", "1-12", "1 – 12", "1:12", "1 to 12", "12x", "12:1", "1-12 units"):
        assert figures.read_spread(text) == 12
    assert [figures.read_spread(text) for text in ("2-12", "1-", "1-2-4", "")] == [None] * 4
