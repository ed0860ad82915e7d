"""Quick ways to read and add to arrays that have an entry for each lane."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bjgame.simulation.tables import Ints

Array = NDArray[Any]


def rows_of(array: Array, places: Ints | int) -> Array:
    """`array[places]`. NumPy takes whole rows soonest when it need not check the places."""
    return array.take(places, axis=0, mode="clip")


def look_up(table: Array, *places: Ints | int) -> Array:
    """`table[places]`, several times sooner. There may be fewer places than the table has axes."""
    rows = places[0]
    for place, size in zip(places[1:], table.shape[1:], strict=False):
        rows = rows * size + place
    return rows_of(table.reshape(-1, *table.shape[len(places) :]), rows)


def pick(array: Array, lanes: Ints) -> Array:
    """The entries of some lanes. It may be the array itself, so it is only to be read."""
    return array if len(lanes) == len(array) else rows_of(array, lanes)


def add(array: Array, lanes: Ints, amounts: Array | int) -> None:
    """Add to the entries of some lanes."""
    if len(lanes) == len(array):
        array += amounts
    else:
        np.add.at(array, lanes, amounts)
