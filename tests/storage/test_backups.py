"""Backups, through their two commands; and the automatic copies."""

import shutil
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from bjgame.cli import main
from bjgame.play import left_tables
from bjgame.storage import copies, formats, stored
from bjgame.storage.connections import FILE_NAME
from bjgame.storage.listings import Listing
from bjgame.storage.players import Players
from bjgame.storage.save import Save
from bjgame.storage.systems import find_system, survey_systems
from bjgame.storage.tables import table_with_key
from tests.storage.saves import WIN, checked_launch, released_save, saved_game, sql
from tests.support import ROOT, chips_by_history, seated

CAFE = "tables/cafe-local.toml"
MINE = 'name = "Mine"  # my own\ntags = [-1, 1, 1, 1, 1, 1, 0.5, 0, -0.5, -1]\n'


@pytest.fixture
def run(capsys):
    def run(folder, *arguments):
        code = main([*map(str, arguments), "--data-dir", str(folder)])
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def home(tmp_path):
    """Ann's data folder. She uses one of its two tables, and one of its two systems."""
    folder = shutil.copytree(ROOT / "tests/released/format-4", tmp_path / "home")
    (folder / "tables/unused.toml").write_text("decks = 1")
    (folder / "systems").mkdir()
    (folder / "systems/mine.toml").write_text(MINE)
    (folder / "systems/unused.toml").write_text(MINE.replace("Mine", "Unused"))
    Players(folder).rename(Players(folder).last(), "Ann")
    with closing(Save.open(folder)) as save:
        save.put(stored.SETTINGS, replace(save.get(stored.SETTINGS), system="Mine"))
    return folder


@pytest.fixture
def backup(home, tmp_path, run):
    assert run(home, "backup", tmp_path / "ann.bjgame")[0] == 0
    return tmp_path / "ann.bjgame"


def files(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def everything(folder):
    with Save.reading(folder) as save:
        return save.texts, list(save.entries()), save.rebuys()


def test_a_backup_brings_a_player_whole_to_another_computer(home, backup, tmp_path, run):
    new = tmp_path / "new"
    assert run(new, "restore", backup) == (0, "The backup is restored as Ann.\n", "")
    assert (Players(new).taken(), everything(new)) == (["Ann"], everything(home))
    brought = {
        path.relative_to(new).as_posix(): path.read_text("utf-8") for path in new.glob("*/*")
    }
    assert brought == {CAFE: (home / CAFE).read_text("utf-8"), "systems/mine.toml": MINE}


def test_a_backup_is_restored_beside_its_player_and_never_over_them(home, backup, run):
    before = files(home)
    code, _, said = run(home, "restore", backup, "--player", "ANN")
    assert (code, said) == (2, "bjgame: There is a player called Ann already.\n")
    assert files(home) == before
    run(home, "restore", backup)
    run(home, "restore", backup, "--player", "Bea")
    assert Players(home).taken() == ["Ann", "Ann (2)", "Bea"]
    assert {path: now for path, now in files(home).items() if "players" not in path.parts} == before


def test_a_different_table_or_system_of_the_same_name_is_kept_beside_it(home, backup, run):
    rules, tags = table_with_key(CAFE, home).rules, find_system("Mine", home).tags
    (home / CAFE).write_text("decks = 1")
    (home / "systems/mine.toml").write_text(MINE.replace("0.5", "0"))
    rounds = sum(entry.played.table == CAFE for entry in everything(home)[1])
    for name in ("Bea", "Cy"):
        said = run(home, "restore", backup, "--player", name)[1]
        assert "kept here as tables/cafe-local-2.toml" in said and "kept here as Mine (2)" in said
    assert (home / CAFE).read_text() == "decks = 1"
    systems = survey_systems(home)
    assert (find_system("Mine", home).tags != tags, systems.broken) == (True, [])
    with checked_launch(Players(home).named("Cy").folder) as save:
        key = "tables/cafe-local-2.toml"
        assert table_with_key(key, home).rules == save.get(stored.SEATS[key]).rules == rules
        assert sum(entry.played.table == key for entry in save.entries()) == rounds > 0
        assert find_system(save.get(stored.SETTINGS).system, home).tags == tags
        assert (save.notices, CAFE in str(save.texts)) == ([], False)


def test_a_table_that_is_only_compared_comes_too_and_its_listing_follows_it(home, tmp_path, run):
    with closing(Save.open(home)) as save:
        save.put(stored.COMPARED, [Listing("tables/unused.toml", spread=8)])
    run(home, "backup", tmp_path / "kept")
    (home / "tables/unused.toml").write_text("decks = 8")
    run(home, "restore", tmp_path / "kept", "--player", "Bea")
    with Save.reading(Players(home).named("Bea").folder) as save:
        assert save.get(stored.COMPARED) == [Listing("tables/unused-2.toml", spread=8)]
    assert table_with_key("tables/unused-2.toml", home).rules.decks == 1


def test_a_rule_file_from_outside_the_data_folder_comes_too(tmp_path, run):
    (rules := tmp_path / "away.toml").write_text("decks = 2")
    with closing(Save.open(tmp_path / "old")) as save:
        seated(save, rules, *WIN[1:])
    run(tmp_path / "old", "backup", tmp_path / "kept")
    rules.unlink()
    run(tmp_path / "new", "restore", tmp_path / "kept")
    with Save.reading(tmp_path / "new") as save:
        assert table_with_key(left_tables.last_table(save).key, tmp_path / "new").rules.decks == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "cannot be read"),
        (lambda path: path.unlink() or path.mkdir(), "cannot be read"),
        (lambda path: path.write_bytes(b""), "not a bjgame backup"),
        (lambda path: path.write_text("Dear diary"), "not a bjgame backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:-5000]), "damaged"),
        (lambda path: sql(path, "PRAGMA application_id = 7"), "not a bjgame backup"),
        (lambda path: sql(path, "UPDATE rounds SET net = '99' WHERE number = 9"), "damaged"),
        (lambda path: sql(path, "DELETE FROM rounds WHERE number = 9"), "damaged"),
        (lambda path: sql(path, "UPDATE backup SET text = 'decks = 9'"), "damaged"),
        (lambda path: sql(path, f"PRAGMA user_version = {len(formats.MIGRATIONS) + 1}"), "newer"),
    ],
)
def test_a_bad_or_newer_file_is_refused_in_one_line(backup, tmp_path, run, spoil, cause):
    spoil(backup)
    before = files(tmp_path)
    code, printed, said = run(tmp_path / "new", "restore", backup)
    assert (code, printed, said.count("\n"), cause in said) == (1, "", 1, True)
    assert files(tmp_path) == before


def test_a_restore_that_the_disk_refuses_leaves_no_file(backup, tmp_path, run, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "replace", fail)
    assert "The disk is full." in run(tmp_path / "new", "restore", backup)[2]
    assert not any(files(tmp_path / "new").values())


def test_a_plain_save_of_an_earlier_format_is_restored(tmp_path, run):
    assert run(tmp_path / "new", "restore", released_save(tmp_path / "old"))[0] == 0
    assert everything(tmp_path / "new") == everything(tmp_path / "old")


def test_a_backup_replaces_only_an_earlier_one_of_the_same_game(home, backup, tmp_path, run):
    (notes := tmp_path / "notes.txt").write_text("mine")
    other = saved_game(tmp_path / "other").parent
    before = files(tmp_path)
    for folder, path in ((home, notes), (home, home / FILE_NAME), (other, backup)):
        assert "is left as it is" in run(folder, "backup", path)[2]
    assert "no save" in run(tmp_path / "empty", "backup", tmp_path / "x")[2]
    assert "was not written" in run(home, "backup", tmp_path / "no/such/folder")[2]
    assert files(tmp_path) == before
    with closing(Save.open(home)) as save:
        played = seated(save, "european", *WIN[1:]).save.get(stored.ROUNDS_PLAYED)
        assert run(home, "backup", backup)[0] == 0
    assert sql(backup, "SELECT count(*) FROM rounds") == [(played,)]


def test_a_damaged_save_is_not_backed_up(tmp_path, run):
    sql(saved_game(tmp_path), "UPDATE rounds SET net = '99'")
    assert "damaged" in run(tmp_path, "backup", tmp_path / "kept")[2]
    assert not (tmp_path / "kept").exists()


def play_on(day, folder, monkeypatch, wins=1):
    class Today(date):
        today = staticmethod(lambda: date(2026, 3, day))

    monkeypatch.setattr(copies, "date", Today)
    with checked_launch(folder) as save:
        for _ in range(wins):
            seated(save, *WIN)


def test_the_last_three_days_of_play_each_have_a_copy_whatever_the_clock(tmp_path, monkeypatch):
    for day, wins in ((5, 1), (6, 1), (7, 1), (7, 1), (8, 0), (1, 1)):
        play_on(day, tmp_path, monkeypatch, wins)
    kept = copies.newest_first(tmp_path)
    rounds = [(copy.day.day, *sql(copy.path, "SELECT count(*) FROM rounds")[0]) for copy in kept]
    assert rounds == [(1, 5), (7, 4), (6, 2)]


@pytest.mark.parametrize(("spoilt_copies", "day", "chips"), [(0, 6, 1020), (1, 5, 1010)])
def test_an_unreadable_save_goes_back_to_a_copy(tmp_path, monkeypatch, spoilt_copies, day, chips):
    play_on(5, tmp_path, monkeypatch)
    play_on(6, tmp_path, monkeypatch)
    spoilt = [copy.path for copy in copies.newest_first(tmp_path)[:spoilt_copies]]
    for path in (tmp_path / FILE_NAME, *spoilt):
        path.write_bytes(bytes(9000))
    with checked_launch(tmp_path) as save:
        assert f"back at the automatic copy of {day} March." in save.notices[0]
        assert save.get(stored.BANKROLL) == chips_by_history(save) == chips


def test_a_damaged_save_does_not_replace_its_copy(tmp_path, monkeypatch):
    play_on(5, tmp_path, monkeypatch, wins=2)
    sql(tmp_path / FILE_NAME, "UPDATE rounds SET net = '99'")
    play_on(5, tmp_path, monkeypatch)
    (copy,) = copies.newest_first(tmp_path)
    assert sql(copy.path, "SELECT net FROM rounds") == [("10",), ("10",)]
