"""A data folder that is replaced under a running game, or that is on a network share."""

import shutil
import sys
from contextlib import closing

import pytest

from bjgame.storage import damage, folder, save_file, stored
from bjgame.storage.damage import FILE_NAME
from bjgame.storage.save import Save
from tests.storage.saves import WIN, released_save, saved_game, sql
from tests.support import chips_by_history, seated

replaces_open_files = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows does not let an open file be removed"
)


@pytest.fixture(params=["on this disk", "on a share"])
def data(request, tmp_path, monkeypatch):
    monkeypatch.setattr(save_file, "is_on_network", lambda _: request.param == "on a share")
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
    ],
    ids=["its copy", "a new save", "no folder", "no file", "no lock", "the file without its log"],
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


@replaces_open_files
def test_another_history_is_left_alone_until_ours_is_back(data, tmp_path):
    with closing(Save.open(data)) as save:
        win(save, 1)
        backup = shutil.copytree(data, tmp_path / "backup")
        win(save, 2)
        ours = shutil.copytree(data, tmp_path / "ours")
        put_in_place(backup, data)
        win(save, 2)
        assert save.trouble == "the save was replaced by another"
        assert ["nothing will be saved" in notice for notice in save.notices] == [True]
        assert (on_disk(data), len(save.rounds_after(0, 9))) == ((1010, 1010), 5)
        put_in_place(ours, data)
        win(save, 1)
        assert not save.trouble
    assert on_disk(data) == (1060, 1060)


@replaces_open_files
def test_our_log_is_not_played_into_someone_elses_file(data, tmp_path):
    theirs = released_save(tmp_path / "theirs")
    before = theirs.read_bytes()
    with closing(Save.open(data)) as save:
        win(save, 2)
        theirs.rename(data / FILE_NAME)
        win(save, 1)
        assert save.trouble
    assert ((data / FILE_NAME).read_bytes(), on_disk(data)) == (before, (822.5, 822.5))


def test_a_share_has_no_log_and_a_slow_reader_does_not_stop_the_game(tmp_path, monkeypatch):
    path = saved_game(tmp_path, wins=2)
    monkeypatch.setattr(save_file, "is_on_network", lambda _: True)
    with closing(Save.open(tmp_path)) as save, Save.reading(tmp_path) as reader:
        entries = reader.entries()
        next(entries)
        win(save, 1)
        assert (save.trouble, len(list(entries))) == ("", 1)
        assert {each.name for each in tmp_path.iterdir()} == {FILE_NAME, "bjgame.lock"}
    assert sql(path, "PRAGMA journal_mode") == [("delete",)]


def test_a_commit_that_was_cut_short_on_a_share_is_undone(tmp_path, monkeypatch):
    monkeypatch.setattr(save_file, "is_on_network", lambda _: True)
    path = saved_game(tmp_path / "live", wins=2)
    with closing(damage.connect(path)) as connection:
        connection.execute("PRAGMA cache_size = 1")
        connection.execute("UPDATE state SET value = zeroblob(99999)")
        shutil.copytree(path.parent, tmp_path / "killed")
    assert (tmp_path / "killed" / f"{FILE_NAME}-journal").exists()
    with closing(Save.open(tmp_path / "killed")) as save:
        assert (save.get(stored.BANKROLL), save.notices, save.trouble) == (1020, [], "")


@pytest.mark.skipif(sys.platform == "win32", reason="a share is known by its drive there")
def test_a_share_is_known_by_the_nearest_mount(tmp_path, monkeypatch):
    mounts, root = tmp_path / "mounts", tmp_path.resolve()
    mounts.write_text(
        "/dev/sda / ext4 rw 0 0\n"
        f"nas:/games {root}/my\\040games nfs4 rw 0 0\n"
        f"/dev/sdb {root}/my\\040games/stick vfat rw 0 0\n"
    )
    monkeypatch.setattr(folder, "_MOUNTS", mounts)
    places = ("my games/bjgame", "my games/stick/bjgame", "my games too")
    assert [folder.is_on_network(root / place) for place in places] == [True, False, False]
