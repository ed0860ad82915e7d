"""Hands as they are written, and their labels."""

import pytest

from bjgame.rules import table
from bjgame.rules.cards import CardError
from bjgame.rules.cells import EVERY_ROW, Cell, Kind, Row
from bjgame.storage.codec.plans import _CELL
from bjgame.text import labels
from bjgame.text.hands import read_row
from tests.support import table_with

VEGAS, FREE_BET = table("vegas"), table("free-bet")
REDOUBLING = table_with("base=spanish max_doubles=3")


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
    impossible = {(Kind.HARD, 2), (Kind.HARD, 3), (Kind.PAIR, 1)}
    for row in (row for row in EVERY_ROW if (row.kind, row.number) not in impossible):
        rules = REDOUBLING if row.doubles else FREE_BET if row.is_free else VEGAS
        assert read_row(row.key, rules) == read_row(labels.row(row), rules) == row


@pytest.mark.parametrize(
    ("rules", "texts", "key"),
    [
        (FREE_BET, ["free 17", "Free  Hard 17", "8 9, free", "free hand 17"], "free hard 17"),
        (FREE_BET, ["a free pair of 8s", "free 88"], "free pair 8"),
        (REDOUBLING, ["doubled 14", "14 doubled once", "14 after a double"], "hard 14 doubled"),
        (REDOUBLING, ["soft 16, doubled 2 times"], "soft 16 doubled twice"),
        (REDOUBLING, ["17 of 6+ cards"], "hard 17 of 6+ cards"),
    ],
)
def test_a_free_or_doubled_row_however_it_is_written(rules, texts, key):
    assert {read_row(text, rules).key for text in texts} == {key}


@pytest.mark.parametrize(
    ("rules", "text", "cause"),
    [
        (VEGAS, "free 17", "no free hands"),
        (VEGAS, "14 doubled", "nothing to decide"),
        (table("spanish"), "14 doubled twice", "so often"),
        (REDOUBLING, "pair 8 doubled", "goes by its total"),
    ],
)
def test_a_stake_that_the_table_does_not_have_is_refused(rules, text, cause):
    with pytest.raises(CardError, match=cause):
        read_row(text, rules)


def test_a_free_or_doubled_rows_index_is_saved_whole():
    for row in (*EVERY_ROW, Row(Kind.HARD, 16, range(4, 5), is_free=True)):
        assert _CELL.read(_CELL.write(Cell(row, 10))) == Cell(row, 10)
    assert _CELL.write(Cell(Row(Kind.HARD, 16), 10))["row"] == ["hard", 16]


def test_a_cells_label():
    assert labels.cell(Cell(Row(Kind.PAIR, 11), 10)) == "Pair A against 10"
    longer = Cell(Row(Kind.HARD, 16, range(3, 22)), 11)
    assert labels.cell(longer, inline=True) == "hard 16 of 3+ cards against A"
