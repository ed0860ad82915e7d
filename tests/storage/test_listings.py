"""A table with its own limits, spread and pace."""

import pytest

from bjgame import language
from bjgame.rules.option import RuleError
from bjgame.storage.listings import name_of, read_listing
from bjgame.storage.tables import BUILT_IN, built_in


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("6D H17 DAS $25-$2,000 spread 1-8 100/h", ((25, 2000), 8, 100)),
        ("6d h17, 100 rounds per hour, ds, 1-8 spread, $25-$2k", ((25, 2000), 8, 100)),
        ("2D 1.25/2 Spread: 1 to 6, 80 hands/hr", (None, 6, 80)),
        ("spread 16 8D", (None, 16, None)),
        ("Vegas $25-$500 70 rph", ((25, 500), None, 70)),
        ("atlantic", (None, None, None)),
    ],
)
def test_terms_are_read_and_the_name_reads_back_the_same(text, terms, tmp_path):
    table, listing = read_listing(text, tmp_path)
    assert (listing.limits, listing.spread, listing.pace) == terms
    assert read_listing(name_of(table, listing), tmp_path)[1] == listing


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("6D spread 0", "a spread is from"),
        ("6D spread 2-8", "a spread is from"),
        ("6D spread", "a spread is from"),
        ("6D 0/h", "a pace is from"),
        ("6D 99.5/h", "a pace is from"),
        ("6D 100/h 80/h", "both given"),
        ("spread 1-8", "no table"),
        ("6D XYZ $5-$500", "XYZ"),
        ("vegas $500-$25", "500"),
    ],
)
def test_nonsense_is_named(text, cause, tmp_path):
    with pytest.raises(RuleError, match=cause):
        read_listing(text, tmp_path)


def test_a_translated_name_reads_back_the_same(tmp_path):
    language.speak("es")
    table, listing = read_listing("high-limit $25-$500 70/h", tmp_path)
    assert name_of(table, listing) == "Límite Alto $25-$500 70/h"
    assert read_listing(name_of(table, listing), tmp_path)[1] == listing


@pytest.mark.parametrize("key", BUILT_IN)
def test_limits_after_a_tables_name_leave_it_that_table(key, tmp_path):
    table, listing = read_listing(f"{built_in(key).rules.name} $25-$500", tmp_path)
    assert (table.key, listing.limits) == (key, (25, 500))
