"""A save that is replaced under a running game, and what is left beside a save by a kill."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bjgame.storage import connections, stored
from bjgame.storage.connections import FILE_NAME
from bjgame.storage.save import Save
from tests.storage.saves import WIN, checked_launch, released_save, saved_game, sql
from tests.support import chips_by_history, seated

replaces_open_files = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows does not let an open file be removed"
)


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


def win(save, rounds):
    for _ in range(rounds):
        seated(save, *WIN)


def put_in_place(other, data):
    shutil.rmtree(data)
    other.rename(data)


def on_disk(data):
    with Save.reading(data) as save:
        return save.get(stored.BANKROLL), chips_by_history(save)


def in_file(path, scratch):
    scratch.mkdir()
    shutil.copy(path, scratch / FILE_NAME)
    return on_disk(scratch)


@replaces_open_files
@pytest.mark.parametrize(
    "replace",
    [
        lambda data, other: put_in_place(shutil.copytree(data, other), data),
        lambda data, other: put_in_place(saved_game(other, wins=0).parent, data),
        lambda data, _: shutil.rmtree(data),
        lambda data, _: (data / FILE_NAME).unlink(),
        lambda data, _: (data / "bjgame.lock").unlink(),
        lambda data, other: shutil.copy(data / FILE_NAME, other).rename(data / FILE_NAME),
        lambda data, other: shutil.copy(shutil.copy(data / FILE_NAME, other), data / FILE_NAME),
    ],
    ids=["its copy", "a new save", "no folder", "no file", "no lock", "renamed", "in place"],
)
def test_play_is_saved_where_the_history_is_the_same_or_none(data, tmp_path, replace):
    saved_game(data)
    with closing(Save.open(data)) as save:
        win(save, 2)
        replace(data, tmp_path / "other")
        win(save, 2)
        assert (save.trouble, save.notices, save.is_sound()) == ("", [], True)
        assert on_disk(data) == (1050, 1050)
        with closing(Save.open(data)) as second:
            assert "Another bjgame window" in second.notices[0]
    assert on_disk(data) == (1050, 1050)


@pytest.mark.parametrize(
    "put", [shutil.copyfile, pytest.param(shutil.move, marks=replaces_open_files)]
)
@pytest.mark.parametrize(
    ("make_other", "chips"),
    [(released_save, 822.5), (lambda folder: saved_game(folder, wins=9), 1090)],
    ids=["a released save", "a longer one"],
)
def test_a_backup_put_over_an_open_save_destroys_neither(data, tmp_path, put, make_other, chips):
    other = make_other(tmp_path / "other")
    theirs = other.read_bytes()
    saved_game(data, wins=3)
    with checked_launch(data) as save:
        win(save, 2)
        put(other, data / FILE_NAME)
        win(save, 2)
        (ours,) = data.glob("bjgame-displaced-*")
        assert [str(ours) in notice and "lacks" not in notice for notice in save.notices] == [True]
        assert (save.trouble, len(save.rounds_after(0, 99))) == ("", 7)
    assert ((data / FILE_NAME).read_bytes(), on_disk(data)) == (theirs, (chips, chips))
    assert in_file(ours, tmp_path / "ours") == (1070, 1070)


def test_an_older_copy_put_over_an_open_save_is_left_as_it_is(data, tmp_path):
    with closing(Save.open(data)) as save:
        win(save, 1)
        older = shutil.copy(data / FILE_NAME, tmp_path)
        win(save, 2)
        shutil.copy(older, data)
        win(save, 1)
    assert (on_disk(data), in_file(save_beside(data), tmp_path / "ours")) == (
        (1010,) * 2,
        (1040,) * 2,
    )


def save_beside(data):
    (path,) = data.glob("bjgame-displaced-*")
    return path


def test_rounds_that_were_overwritten_before_any_copy_was_made_are_named(data, tmp_path):
    saved_game(data, wins=3)
    with closing(Save.open(data)) as save:
        shutil.copy(released_save(tmp_path / "other"), data)
        win(save, 1)
        assert "The history lacks 3 of " in save.notices[0]
        assert save.get(stored.BANKROLL) == 1040


def test_an_open_save_that_is_overwritten_with_rubbish_is_made_whole_again(data):
    saved_game(data, wins=3)
    with checked_launch(data) as save:
        win(save, 2)
        (data / FILE_NAME).write_bytes(b"rubbish " * 9000)
        win(save, 1)
        assert "Nothing was lost" in save.notices[0]
    assert on_disk(data) == (1060, 1060)


def test_the_save_is_one_file_and_a_slow_reader_does_not_stop_the_game(tmp_path):
    path = released_save(tmp_path)
    with closing(Save.open(tmp_path)) as save, Save.reading(tmp_path) as reader:
        entries = reader.entries()
        next(entries)
        seated(save, "european", *WIN[1:])
        assert (save.trouble, len(list(entries))) == ("", 76)
        assert {each.name for each in tmp_path.iterdir()} == {FILE_NAME, "bjgame.lock"}
    assert sql(path, "PRAGMA journal_mode") == [("delete",)]


def test_reading_a_released_save_leaves_nothing_beside_it(tmp_path):
    released_save(tmp_path)
    assert on_disk(tmp_path) == (822.5, 822.5)
    assert [each.name for each in tmp_path.iterdir()] == [FILE_NAME]


def test_an_empty_log_does_not_hide_a_released_save_when_nothing_can_be_written(tmp_path):
    released_save(tmp_path)
    (tmp_path / f"{FILE_NAME}-wal").touch()
    assert on_disk(tmp_path) == (822.5, 822.5)
    assert not (tmp_path / f"{FILE_NAME}-shm").exists()  # which a full disk has no room for
    Save.open(tmp_path).close()
    assert {each.name for each in tmp_path.iterdir()} == {FILE_NAME, "bjgame.lock"}


def test_a_commit_that_was_cut_short_is_undone(tmp_path):
    path = saved_game(tmp_path / "live", wins=2)
    with closing(connections.connect(path)) as connection:
        connection.execute("PRAGMA cache_size = 1")
        connection.execute("UPDATE state SET value = zeroblob(99999)")
        shutil.copytree(path.parent, tmp_path / "killed")
    assert (tmp_path / "killed" / f"{FILE_NAME}-journal").exists()
    with closing(Save.open(tmp_path / "killed")) as save:
        assert (save.get(stored.BANKROLL), save.notices, save.trouble) == (1020, [], "")


def kill_an_earlier_release(path, *statements):
    """Commit statements to the write-ahead log, as those releases did, and die."""
    script = (
        "import os, sqlite3, sys; connection = sqlite3.connect(sys.argv[1]);"
        " connection.executescript(sys.argv[2]); os._exit(0)"
    )
    statements = ";".join(["PRAGMA journal_mode = WAL", *statements])
    subprocess.run([sys.executable, "-S", "-c", script, path, statements], check=True)


def test_a_log_that_an_earlier_release_left_is_taken_in(tmp_path):
    path = released_save(tmp_path)
    sql(path, "CREATE TABLE later AS SELECT * FROM rounds WHERE number > 40")
    sql(path, "DELETE FROM rounds WHERE number > 40")
    kill_an_earlier_release(path, "INSERT INTO rounds SELECT * FROM later", "DROP TABLE later")
    assert on_disk(tmp_path) == (822.5, 822.5)
    assert (tmp_path / f"{FILE_NAME}-wal").stat().st_size
    with checked_launch(tmp_path) as save:
        assert (save.notices, len(list(save.entries()))) == ([], 77)
    assert not list(tmp_path.glob("*-wal"))


@pytest.mark.parametrize(
    ("make_copy", "chips"), [(released_save, 822.5), (saved_game, 1010), (None, 1000)]
)
def test_such_a_log_is_not_played_into_another_file(data, tmp_path, make_copy, chips):
    path = released_save(data)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("CREATE TABLE more AS SELECT * FROM rounds")
    kill_an_earlier_release(path, "INSERT INTO more SELECT * FROM rounds")
    path.unlink()
    if make_copy:
        shutil.copy(make_copy(tmp_path / "copy"), path)
    assert on_disk(data) == (chips, chips)
    with checked_launch(data) as save:
        assert (save.notices, save.trouble, save.get(stored.BANKROLL)) == ([], "", chips)
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]
