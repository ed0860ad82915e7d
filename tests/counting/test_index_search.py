"""Computed indices, against the published ones, and their command."""

import csv
import dataclasses
import io
import json
from fractions import Fraction

import pytest

from bjgame.cli import main
from bjgame.counting.index_files import index_of, own_indices, read_indices, row_of
from bjgame.counting.index_search import find_indices, with_gains
from bjgame.counting.systems import BUILT_IN, HI_LO, CountSystem
from bjgame.rules import Action, table
from bjgame.rules.cells import INSURANCE
from tests.odds.tables import vegas
from tests.support import ROOT

S17, H17 = "6D S17 DAS LS 75%", "6D H17 DAS LS 75%"


def published(name, rules):
    return read_indices(ROOT / "tests/reference" / name, rules).values()


def check_published(name, rules):
    found = {index.key: index for index in find_indices(rules, HI_LO)}
    for index in published(name, rules):
        assert abs(found[index.key].count - index.count) <= 1, index
        assert row_of(found[index.key])[3:] == row_of(index)[3:]


def check_losing_indices_are_left_out(tmp_path, capsys):
    whole = own_indices(ROOT / "tests/reference/hilo_indices.csv", table(S17), HI_LO)
    assert (len(whole.indices), whole.left_out) == (22, {})
    # Plays the wrong way round, one that no count calls for, a pair's own, and a count of KO's.
    losing = "12,6,-1,H,S\n20,6,0,H,S\npair T,5,0,H,S\n9,7,-20,D,H\n"
    path = tmp_path / "book.csv"
    path.write_text(f"hand,upcard,index,at_or_above,below\n12,2,3,S,H\n{losing}")
    command = ["plan", "--table", S17, "--indices", str(path), "--rounds", "1000", "--json"]
    assert main([*command, "--jobs", "1"]) == 0
    out, err = capsys.readouterr()
    assumed, err = err.split("\n", 1)
    assert assumed.startswith("Not named")
    assert json.loads(out)["indices"] == 1
    assert err == (
        "4 indices do worse than the chart, and are left out: hard 12 against 6 (line 3), hard 20 "
        "against 6 (line 4), pair 10 against 5 (line 5), hard 9 against 7 (line 6).\n"
    )


def test_where_the_dealer_stands_on_soft_17(capsys, tmp_path):
    """One test, since each process that is given a table must work it out."""
    rules = table(S17)
    check_published("hilo_indices.csv", rules)
    found, book = find_indices(rules, HI_LO), published("hilo_indices.csv", rules)
    assert found[0].cell == INSURANCE
    # A pair that the chart splits, but that is hit in a poor shoe and doubled in a rich one.
    assert [-7 <= each.count < 0 for each in found if each.cell.key == "pair 4|6"] == [True]
    gains = [index.gain for index in found[1:]]
    assert gains == sorted(gains, reverse=True) and gains[-1] > 0
    assert len({index.key for index in found[:22]} & {index.key for index in book}) >= 16

    assert [each.gain for each in with_gains(rules, HI_LO, found)] == pytest.approx(
        [each.gain for each in found]
    )
    late, always = (dataclasses.replace(found[0], count=count) for count in (6, -99))
    late, always = (with_gains(rules, HI_LO, [each])[0] for each in (late, always))
    assert always.gain < 0 < late.gain < found[0].gain
    check_losing_indices_are_left_out(tmp_path, capsys)

    assert main(["indices", "--table", S17, "--top", "2", "--csv"]) == 0
    assert [row[:5] for row in csv.reader(io.StringIO(capsys.readouterr().out))] == [
        ["hand", "upcard", "index", "at_or_above", "below"],
        ["insurance", "A", "3", "insure", "decline"],
        ["hard 16", "T", "0", "S", "H"],
    ]
    assert main(["indices", "--table", S17]) == 0
    assert "keeps 100% of the gain" in capsys.readouterr().out


def test_where_the_dealer_hits_it_and_a_search_that_is_stopped():
    rules, told = table(H17), []

    def stop_early(fraction):
        if fraction > 0.2:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        find_indices(rules, HI_LO, stop_early)
    find_indices(rules, HI_LO, told.append)
    assert told == sorted(told) and len(told) > 30 and (told[0], told[-1]) == (0.2, 1)
    check_published("hilo_indices_h17.csv", rules)


def test_ko_at_a_table_of_rare_rules():
    rules = vegas(
        surrender="early", charlie=5, hole_card="none", double_after_split=False, max_hands=2
    )
    found = find_indices(rules, BUILT_IN["KO"])
    assert abs(found[0].count - 3) <= 1  # Vancura and Fuchs insure from +3
    assert all(index_of(row_of(index), rules).key == index.key for index in found)
    assert len({index.key for index in found}) == len(found)
    assert any(index.cell.row.cards for index in found)
    assert not any(index.cell.row.key == "pair 4" for index in found)
    # With no hole card, an 11 is not doubled against an ace at any count.
    assert not any(i.cell.key == "hard 11|A" and i.question is Action.DOUBLE for i in found)


def test_there_are_none_without_a_count(capsys):
    assert find_indices(vegas(shuffler="continuous"), HI_LO) == ()
    assert main(["indices", "--table", "tens"]) == 0
    assert capsys.readouterr().out == "An endless pack has no count, so there are no indices.\n"
    assert main(["indices", "--system", "uston"]) == 2
    assert "unknown count system 'uston'" in capsys.readouterr().err


def test_a_count_of_one_rank_at_one_deck():
    """Three of the four fives can be in view. With fives gone, 16 against a 10 is stood on."""
    fives = CountSystem("Fives", tuple(Fraction(rank == 4) for rank in range(10)))
    found = {index.cell.key: index for index in find_indices(table("single"), fives)}
    assert found["hard 16|T"].at_or_above is Action.STAND
    assert all(0 <= index.count <= 5 and 0 < index.gain < 0.01 for index in found.values())
