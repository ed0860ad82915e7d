"""The player's own tables."""

import sys
from dataclasses import replace

import pytest

from bjgame.rules import table
from bjgame.storage.tables import find_table, list_tables, save_table


@pytest.mark.parametrize("name", ["Vegas", "../../up", "CON", "=1+1", "♠♠", "Café 'x'; DROP"])
def test_any_name_is_saved_inside_the_folder_and_overwrites_nothing(tmp_path, name):
    rules = replace(table("vegas"), name=name)
    first, second = save_table(rules, tmp_path), save_table(rules, tmp_path)
    assert first.key != second.key
    assert {path.parent for path in tmp_path.rglob("*.*")} == {tmp_path / "tables"}
    assert (
        find_table(first.key, tmp_path) == find_table(str(tmp_path / first.key), tmp_path) == first
    )


def test_editing_rewrites_the_same_file(tmp_path):
    first = save_table(table("vegas"), tmp_path)
    save_table(table("single"), tmp_path, replacing=first)
    assert find_table("Las-Vegas-Strip", tmp_path).rules == table("single")
    assert find_table("las-vegas-strip.toml", tmp_path).key == first.key


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_name_in_another_encoding_is_a_fault(tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/caf\udce9.toml").write_text('name = "Mine"')
    assert "rename it" in list_tables(tmp_path)[1][0]


def test_a_broken_file_hides_no_other(tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/a.toml").write_text("decks = 0")
    (tmp_path / "tables/b.TOML").write_text("decks = 3")
    tables, (fault,) = list_tables(tmp_path)
    assert (len(tables), tables[-1].rules.decks) == (8, 3)
    assert "a.toml: decks must be" in fault
