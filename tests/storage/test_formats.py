"""Older saves: read as they are, and migrated all or nothing."""

import json
from contextlib import closing
from decimal import Decimal

import pytest

from bjgame.cli import main
from bjgame.gui import commands
from bjgame.storage import connections, formats, stored, values
from bjgame.storage.connections import FILE_NAME
from bjgame.storage.save import Save
from tests.storage.saves import killed_launches, released_save, saved_game, sql

LATEST = len(formats.MIGRATIONS)


def everything(path):
    tables = sql(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    rows = {name: sql(path, f"SELECT * FROM {name}") for (name,) in tables}
    return {**rows, "version": sql(path, "PRAGMA user_version")[0][0]}


def test_format_1_is_migrated_with_every_row_as_it_was(tmp_path):
    path = released_save(tmp_path)
    before = everything(path)
    with closing(Save.open(tmp_path)) as save:
        assert (save.notices, save.trouble, save.is_sound()) == ([], "", True)
    after = everything(path)
    # The release calls anything above 1 a newer version's.
    assert (before.pop("version"), after["version"]) == (1, LATEST)
    assert {key for key, _ in after["contents"]} == {key for key, *_ in after["state"]}
    assert after["state"].pop()[:2] == ("grades_to_keep", "true")
    assert {table: after[table] for table in before} == before


@pytest.mark.parametrize("command", ["history", "stats"])
def test_reading_format_1_does_not_change_it(tmp_path, capsys, command):
    path = released_save(tmp_path)
    before = path.read_bytes()
    assert main([command, "--data-dir", str(tmp_path)]) == 0
    assert "Las Vegas Strip" in capsys.readouterr().out
    assert (path.read_bytes(), everything(path)["version"]) == (before, 1)


def test_a_killed_migration_is_all_or_nothing(tmp_path):
    before = everything(released_save(tmp_path))
    stages = {1: before}
    for version in range(2, LATEST + 1):
        with closing(connections.connect(tmp_path / FILE_NAME)) as connection:
            formats.migrate(connection, to=version)
        stages[version] = after = everything(tmp_path / FILE_NAME)
    versions = []
    for folder in killed_launches(tmp_path, released_save):
        with Save.reading(folder) as save:
            assert save.get(stored.BANKROLL) == Decimal("822.5")
        found = everything(folder / FILE_NAME)
        versions.append(found["version"])
        assert found == stages[versions[-1]]
        with closing(Save.open(folder)) as save:
            assert (save.notices, save.trouble) == ([], "")
        assert everything(folder / FILE_NAME) == after
    assert versions.count(1) >= 3
    assert sorted(set(versions)) == list(range(1, LATEST + 1))
    assert versions[-1] == LATEST


def test_a_further_migration_runs_once_and_one_that_fails_changes_nothing(tmp_path, monkeypatch):
    def add_players(connection):
        connection.execute("CREATE TABLE players (name TEXT)")
        if is_disk_failing:
            raise OSError

    path = saved_game(tmp_path)
    before = everything(path)
    monkeypatch.setattr(formats, "MIGRATIONS", [*formats.MIGRATIONS, add_players])
    is_disk_failing = True
    with closing(connections.connect(path)) as connection, pytest.raises(OSError):
        formats.migrate(connection)
    assert everything(path) == before
    is_disk_failing = False
    for _ in range(2):
        Save.open(tmp_path).close()
        assert everything(path) == {**before, "players": [], "version": LATEST + 1}


@pytest.mark.parametrize("first_kept", [31, 78])
def test_a_history_that_the_release_set_aside_is_not_missed(tmp_path, first_kept):
    sql(released_save(tmp_path), f"DELETE FROM rounds WHERE number < {first_kept}")
    with closing(Save.open(tmp_path)) as save:
        assert (save.is_sound(), save.get(stored.ROUNDS_LOST)) == (True, first_kept - 1)


def change(path, key, edit):
    ((text,),) = sql(path, f"SELECT value FROM state WHERE key = '{key}'")
    value = json.loads(text)
    edit(value)
    with closing(connections.connect(path)) as connection, connection:
        values.write(connection, {key: json.dumps(value)})


def test_a_play_gives_up_a_commands_key_once_and_the_player_is_told(tmp_path):
    keys = {"hit": "x", "stand": "h", "double": "j", "split": "i", "surrender": "r"}
    change(released_save(tmp_path), "settings", lambda settings: settings.update(keys=keys))
    with closing(Save.open(tmp_path)) as save:
        assert save.get(stored.SETTINGS).keys == {**keys, "hit": "s", "split": "p"}
        assert "X is now a command’s key, so the play that had it is on S." in save.notices.pop()
    with closing(Save.open(tmp_path)) as save:
        assert save.notices == []


def test_no_key_that_the_migration_leaves_to_a_play_is_a_commands():
    commands_keys = {key for each in commands.FIXED for key in each.keys if len(key) == 1}
    never_a_plays = set("abckm")
    assert commands_keys - never_a_plays - set("yn") == set("egiluvxz")


def test_a_player_whose_table_has_a_rooms_name_is_told_what_to_type(tmp_path):
    path = released_save(tmp_path)
    change(path, "seat:tables/cafe-local.toml", lambda seat: seat["rules"].update(name="Salon"))
    with closing(Save.open(tmp_path)) as save:
        told = "--table salon is now the game’s own room. Yours is --table cafe-local.toml."
        assert save.notices == [told]
