"""Indices rounded to shared counts."""

from dataclasses import replace

import pytest

from bjgame.counting.index_search import find_indices, with_gains
from bjgame.counting.shared_counts import rounded_indices
from bjgame.counting.systems import HI_LO
from bjgame.rules import table

VEGAS = table("vegas")


def test_more_shared_counts_keep_more_of_the_gain():
    exact = find_indices(VEGAS, HI_LO)[:8]
    none, one, two = (rounded_indices(VEGAS, HI_LO, exact, many) for many in range(3))
    assert (none.indices, none.words) == (exact, "")
    assert [len({index.count for index in each.indices}) for each in (one, two)] == [1, 2]
    assert 0.7 < one.share < two.share < 1
    assert all(index.gain > 0 for index in one.indices)
    for count in range(7):
        moved = with_gains(VEGAS, HI_LO, [replace(index, count=count) for index in exact])
        assert sum(i.gain for i in moved) <= sum(i.gain for i in one.indices) + 1e-12


def test_indices_that_already_share_two_counts_lose_nothing():
    exact = tuple(index for index in find_indices(VEGAS, HI_LO)[:12] if index.count in (0, 3))
    rounded = rounded_indices(VEGAS, HI_LO, exact, 2)
    assert (rounded.counts, rounded.share) == ((0, 3), pytest.approx(1))
    assert rounded.words == "Rounded to 0 and +3, these indices keep 100% of their gain."
