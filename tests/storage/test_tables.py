"""The player's own tables."""

import sys
from contextlib import closing
from dataclasses import replace

import pytest

from bjgame import language
from bjgame.play.casino_log import KeptPlans
from bjgame.rules import table
from bjgame.storage.save import Save
from bjgame.storage.tables import (
    find_table,
    remove_table,
    save_table,
    survey_tables,
    table_with_key,
    unused_name,
)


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
    assert "rename it" in survey_tables(tmp_path).broken[0].cause


def test_a_broken_file_hides_no_other(tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/a.toml").write_text("decks = 0")
    (tmp_path / "tables/b.TOML").write_text("decks = 3")
    tables, (fault,) = survey_tables(tmp_path)
    assert (len(tables), tables[-1].rules.decks) == (13, 3)
    assert (fault.path.name, fault.cause[:13]) == ("a.toml", "decks must be")


def own(folder, **files):
    (folder / "tables").mkdir()
    for name, text in files.items():
        (folder / "tables" / name.replace("_", ".")).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("typed", ["mine", "Mine.toml", "mine.toml.txt", "tables/mine.toml.txt"])
def test_a_file_as_notepad_names_it_is_a_table(tmp_path, typed):
    own(tmp_path, mine_toml_txt="decks = 3")
    found = find_table(typed, tmp_path)
    assert (found.rules.name, found.rules.decks, found.short_name) == ("mine", 3, "mine")
    assert survey_tables(tmp_path).playable[-1] == found
    assert save_table(found.rules, tmp_path).key == "tables/mine-2.toml"


def test_a_built_in_name_is_the_games_and_a_namesake_goes_by_its_file(tmp_path):
    own(tmp_path, harbour_toml="decks = 3", a_toml='name = "Salon"')
    found = [find_table(name, tmp_path) for name in ("harbour", "salon", "harbour.toml", "a")]
    assert [each.key for each in found] == [
        "harbour",
        "salon",
        "tables/harbour.toml",
        "tables/a.toml",
    ]
    assert [each.short_name for each in found] == ["harbour", "salon", "harbour.toml", "a"]


def test_a_path_that_notepad_lengthened_is_pointed_out(tmp_path):
    (tmp_path / "mine.toml.txt").write_text("decks = 3")
    with pytest.raises(ValueError, match=r"but there is mine\.toml\.txt"):
        find_table(str(tmp_path / "mine.toml"), tmp_path)


def test_a_broken_file_comes_with_its_path_and_cause_apart(tmp_path):
    own(tmp_path, a_toml="players = 3", b_rtf="decks = 3", desktop_ini="")
    assert survey_tables(tmp_path).broken == [
        (tmp_path / "tables/a.toml", "unknown key 'players'"),
        (tmp_path / "tables/b.rtf", "is not read; save it as plain text ending in .toml"),
    ]


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("local  a", "tables/a.toml"),
        ("St. Cafe\u0301", "tables/b.toml"),
        ("Las Vegas Strip", "vegas"),
    ],
)
def test_a_table_is_found_by_its_shown_name(tmp_path, typed, key):
    own(tmp_path, a_toml='name = "Local A"', b_toml='name = "St. Café"')
    assert find_table(typed, tmp_path).key == key


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Twin", "2 tables are called 'Twin': choose a, b$"),
        ("St. Reno", "unknown table 'St. Reno': choose classic, .*free-bet, a, b, or a rule file"),
    ],
)
def test_a_name_that_finds_no_one_table_lists_the_players_own(tmp_path, typed, message):
    own(tmp_path, a_toml='name = "Twin"', b_toml='name = "Twin"')
    with pytest.raises(ValueError, match=message):
        find_table(typed, tmp_path)


def test_a_removed_table_is_kept_and_its_file_name_is_not_used_again(tmp_path):
    first = save_table(replace(table("vegas"), name="Mine"), tmp_path)
    aside = remove_table(tmp_path / first.key, tmp_path)
    assert table(aside) == first.rules
    assert save_table(first.rules, tmp_path).key != first.key
    (tmp_path / first.key).write_text("decks = 2")
    assert table(remove_table(tmp_path / first.key, tmp_path)).decks == 2
    assert table(aside) == first.rules
    assert survey_tables(tmp_path).broken == []


def test_an_unused_name_fits_and_is_no_other_tables(tmp_path):
    names = []
    for _ in range(3):
        names.append(unused_name(names[-1] if names else "x" * 45, tmp_path))
        saved = save_table(replace(table("vegas"), name=names[-1]), tmp_path)
    assert names == ["x" * 40, "x" * 36 + " (2)", "x" * 36 + " (3)"]
    assert unused_name(names[-1], tmp_path, replacing=saved) == names[-1]


def test_shorthand_that_was_saved_as_a_table_is_that_table_however_it_is_spelt(tmp_path):
    typed = find_table("6D H17 DAS LS 75%", tmp_path)
    save_table(replace(typed.rules, decks=8), tmp_path)
    assert find_table("ls h17", tmp_path) == typed
    saved = save_table(typed.rules, tmp_path)
    assert find_table("ls h17", tmp_path) == saved
    assert table_with_key(typed.key, tmp_path) == typed


def test_a_table_is_found_by_its_translated_name_unless_one_of_the_players_has_that(tmp_path):
    language.speak("es")
    with closing(Save.open(tmp_path)) as save:
        assert find_table("límite alto", tmp_path).key == "high-limit"
        assert KeptPlans(save, tmp_path).named("límite alto").key == "high-limit"
        (tmp_path / "tables").mkdir()
        (tmp_path / "tables/own.toml").write_text('name = "Límite Alto"', encoding="utf-8")
        assert find_table("límite alto", tmp_path).key == "tables/own.toml"
        assert KeptPlans(save, tmp_path).named("límite alto").key == "tables/own.toml"
