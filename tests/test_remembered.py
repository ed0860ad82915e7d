"""Figures kept on disk: they come back exactly, and nothing that befalls them changes an answer."""

import inspect
import os
from dataclasses import replace

import pytest

from bjgame import remembered as memory
from bjgame.cli import main
from bjgame.counting import index_search
from bjgame.counting.systems import HI_LO
from bjgame.odds import chart_column
from bjgame.rules import table


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(memory.VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache"


def ask(question, answer):
    return memory.remembered(question, lambda: answer, str, str)


def test_an_answer_is_kept_for_its_question_and_its_edition(folder, monkeypatch):
    assert [ask(1, "first"), ask(1, "again"), ask(2, "other")] == ["first", "first", "other"]
    monkeypatch.setattr(memory, "_edition", lambda: "a later one")
    assert ask(1, "anew") == "anew"


def test_with_no_folder_named_nothing_is_kept(monkeypatch):
    monkeypatch.delenv(memory.VARIABLE)
    assert [ask(1, "first"), ask(1, "again")] == ["first", "again"]


def test_a_command_uses_the_platforms_cache(tmp_path, monkeypatch):
    monkeypatch.delenv(memory.VARIABLE)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)
    main(["stats"])
    assert os.environ[memory.VARIABLE] == str(tmp_path)


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda kept: kept[:-2], lambda kept: kept.replace(b"rst", b"st")]
)
def test_a_damaged_file_is_worked_out_again_and_replaced(folder, damage):
    ask(1, "first")
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert [ask(1, "mended"), ask(1, "again")] == ["mended", "mended"]


def test_a_folder_that_cannot_be_written_is_done_without(folder):
    folder.write_text("a file in its place")
    assert [ask(1, "first"), ask(1, "again")] == ["first", "again"]


def test_the_oldest_go_and_other_files_stay(folder, monkeypatch):
    monkeypatch.setattr(memory, "MOST_BYTES", 2500)
    for question in range(3):
        ask(question, "x" * 1000)
        (folder / "mine.txt").write_text("x" * 3000)
        for path in folder.iterdir():
            os.utime(path, (0, path.stat().st_mtime - 60))
    assert [len(ask(question, "")) for question in (2, 1, 0)] == [1000, 1000, 0]
    assert (folder / "mine.txt").exists()


@pytest.mark.parametrize("name", ["vegas", "spanish", "free-bet"])
def test_a_column_and_its_indices_come_back_exactly(folder, monkeypatch, name):
    rules, column = table(name), inspect.unwrap(chart_column.column)
    monkeypatch.setattr(index_search, "VALUES", [6])
    monkeypatch.setattr(index_search, "_columns_done", lambda *_: {})

    def figures(counted_at):
        found = index_search._columns(counted_at, HI_LO, None)[6]
        odds = [
            {group: replace(each, hand=held(each.hand)) for group, each in shoe.items()}
            for shoe in found.by_shoe
        ]
        return column(rules, 6), found.best, odds

    def held(hand):
        return list(hand.cards), hand.is_split, hand.is_free, hand.doubles

    first = figures(rules)
    monkeypatch.setattr(chart_column, "_worked_out", None)
    monkeypatch.setattr(index_search, "odds_by_shoe", None)
    assert figures(replace(rules, name="Another", max_bet=rules.max_bet * 2)) == first
    with pytest.raises(TypeError):
        figures(replace(rules, shuffle_below=rules.shuffle_below + 1))
