"""Rows and columns."""

import pytest
from pygame import FRect

from bjgame.gui.ui.boxes import REST, columns, grid, rows, shares

AREA = FRect(10, 20, 100, 200)


def test_the_rest_is_shared_after_sizes_and_gaps():
    strips = rows(AREA, 50, REST, REST, gap=10)
    assert [(strip.top, strip.height) for strip in strips] == [(20, 50), (80, 65), (155, 65)]
    assert columns(AREA, REST, 30) == [FRect(10, 20, 70, 200), FRect(80, 20, 30, 200)]


def test_a_grid_is_in_reading_order():
    corners = [cell.topleft for cell in grid(AREA, 2, 2, gap=20)]
    assert corners == [(10, 20), (70, 20), (10, 130), (70, 130)]


@pytest.mark.parametrize(
    ("needs", "widths"),
    [
        ([10, 20, 30], [30, 30, 30]),
        ([10, 50, 10], [20, 50, 20]),
        ([5, 50, 30], [10, 50, 30]),
        ([30, 60, 90], [15, 30, 45]),
    ],
)
def test_shares_are_equal_unless_some_need_more(needs, widths):
    assert [each.width for each in shares(AREA, needs, gap=5)] == widths
