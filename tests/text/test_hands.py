"""Hands as they are written, and their labels."""

import pytest

from bjgame.rules import table
from bjgame.rules.cards import CardError
from bjgame.rules.cells import EVERY_ROW, Cell, Kind, Row
from bjgame.text import labels
from bjgame.text.hands import read_row

VEGAS = table("vegas")


@pytest.mark.parametrize(
    ("texts", "key"),
    [
        (["soft 18", "S18", "soft-18", "a soft 18", "A7", "7,a"], "soft 18"),
        (["16", "Hard  16", "10 6", "K-6"], "hard 16"),
        (["pair T", "10,10", "K Q", "a pair of tens", "tens"], "pair T"),
        (["22", "pair of 2's", "twos"], "pair 2"),
        (["Insurance", "ins"], "insurance"),
        (["hard 15 of 4 cards"], "hard 15 of 4 cards"),
    ],
)
def test_a_row_however_it_is_written(texts, key):
    assert {read_row(text, VEGAS).key for text in texts} == {key}


@pytest.mark.parametrize("text", ["25", "12,5,3", "16.5", "soft", "", "hard 22", "pair 1", "A"])
def test_what_names_no_row_is_refused(text):
    with pytest.raises(CardError):
        read_row(text, VEGAS)


def test_every_rows_key_and_label_read_back():
    impossible = {Row(Kind.HARD, 2), Row(Kind.HARD, 3), Row(Kind.PAIR, 1)}
    for row in set(EVERY_ROW) - impossible:
        assert read_row(row.key, VEGAS) == read_row(labels.row(row), VEGAS) == row


def test_a_cells_label():
    assert labels.cell(Cell(Row(Kind.PAIR, 11), 10)) == "Pair A against 10"
    longer = Cell(Row(Kind.HARD, 16, range(3, 22)), 11)
    assert labels.cell(longer, inline=True) == "hard 16 of 3+ cards against A"
