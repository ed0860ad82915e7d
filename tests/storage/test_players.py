"""Who is in a data folder, whatever they are called and whatever becomes of their labels."""

import itertools
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjgame.play.arrival import new_player
from bjgame.settings import Settings
from bjgame.storage import stored
from bjgame.storage.players import PlayerError, Players, folded, tidy_name, unlike
from bjgame.storage.save import Save


@pytest.fixture
def players(tmp_path):
    """A folder with one save, from before there were players."""
    Save.open(tmp_path).close()
    return Players(tmp_path)


def names(players):
    return [player.name for player in players]


def test_a_lone_player_has_the_folder_itself_and_nothing_is_written_for_them(players, tmp_path):
    before = set(tmp_path.rglob("*"))
    players.note_playing(players.last())
    assert [(each.name, each.folder) for each in players.listed()] == [("Player 1", tmp_path)]
    assert set(tmp_path.rglob("*")) == before


def test_the_first_to_be_named_in_an_empty_folder_is_the_only_player(tmp_path):
    players = Players(tmp_path / "new")
    assert players.add("player 1").folder == tmp_path / "new"
    assert names(players.listed()) == ["player 1"]


def test_a_name_is_never_a_path(players, tmp_path):
    wanted = ["../x", "CON", "a/b", "C:\\b", ".", "🂡👩‍👩‍👧", "Жанна", '"', "x" * 40]
    folders = [players.add(name).folder for name in wanted]
    assert folders == [tmp_path / "players" / str(number) for number in range(2, 11)]
    assert names(Players(tmp_path).listed()) == ["Player 1", *wanted]


@pytest.mark.parametrize(
    ("name", "asked"),
    [("Ann", " aNN "), ("Zo\u00eb", "ZOE\u0308"), ("Жанна", "жАННА"), ("Groß B", "GROSS \t b")],
)
def test_a_name_is_found_and_is_taken_however_it_is_spelt(players, name, asked):
    player = players.add(name)
    assert players.find(asked) == player
    with pytest.raises(PlayerError, match="already"):
        players.add(asked)
    with pytest.raises(PlayerError, match="already"):
        players.rename(players.listed()[0], asked)
    assert players.rename(player, name.upper()).folder == player.folder


@pytest.mark.parametrize("name", ["", " \n", "\u200b", "x" * 41, "a\x00", "a\udcff"])
def test_a_name_that_will_not_do_makes_nobody(players, tmp_path, name):
    with pytest.raises(PlayerError, match="A name"):
        players.add(name)
    assert not (tmp_path / "players").exists()


@settings(max_examples=40)
@given(st.text(st.characters(categories=["L", "M", "N", "S"]), min_size=1, max_size=12))
def test_a_numbered_name_is_a_good_name_and_is_nobody_elses(text):
    taken = [tidy_name((tidy_name(text) * 40)[:38])]
    for _ in range(3):
        taken.append(tidy_name(unlike(taken[0], taken)))
    assert len(set(map(folded, taken))) == 4


@pytest.mark.parametrize("label", [None, b"", b"\xff\x00", b"[]", b'{"name": 7}', b'{"name": ""}'])
def test_a_spoilt_label_loses_nobody(players, tmp_path, label):
    ann = players.add("Ann")
    Save.open(ann.folder).close()
    players.rename(players.last(), "player 2")
    for path in (ann.folder / "player.json", tmp_path / "players/last.txt"):
        path.unlink(missing_ok=True) if label is None else path.write_bytes(label)
    assert names(players.listed()) == ["player 2", "Player 2 (2)"]
    assert (players.named("Player 2 (2)").folder, players.last().folder) == (ann.folder, tmp_path)


def test_a_stray_file_or_an_empty_folder_is_nobody(players, tmp_path):
    (tmp_path / "players/2").mkdir(parents=True)
    (tmp_path / "players/3").write_text("")
    assert players.add("Ann").folder.name == "4"
    assert names(players.listed()) == ["Player 1", "Ann"]


def test_a_removed_player_keeps_their_save_and_comes_back_beside_a_namesake(players, tmp_path):
    first, save = players.rename(players.last(), "Ann"), (tmp_path / "bjgame.sqlite3").read_bytes()
    with pytest.raises(PlayerError, match="only player"):
        players.remove(first)
    bob = players.add("Bob")
    players.note_playing(first)
    players.remove(first)
    assert (players.listed(), players.last()) == ([bob], bob)
    with pytest.raises(PlayerError, match="was removed"):
        players.named("ann")
    assert players.add("ANN").folder != tmp_path
    players.bring_back(*players.removed())
    assert names(players.listed()) == ["Ann (2)", "Bob", "ANN"]
    assert (tmp_path / "bjgame.sqlite3").read_bytes() == save


def test_two_players_have_a_window_each_and_neither_is_removed_from_under_it(players, tmp_path):
    ann = players.add("Ann")
    with closing(Save.open(tmp_path)) as first, closing(Save.open(ann.folder)) as second:
        assert (first.trouble, second.trouble) == ("", "")
        with pytest.raises(PlayerError, match="another window"):
            players.remove(ann)
    assert not ann.is_at_a_window


def test_a_player_is_not_there_until_their_folder_is_whole(players):
    def furnish(folder):
        Save.open(folder).close()
        assert names(players.listed()) == ["Player 1"]

    assert (players.add("Ann", furnish).folder / "bjgame.sqlite3").exists()


@pytest.mark.parametrize("last_step", range(1, 5))
def test_the_first_player_is_made_whole_or_not_at_all(tmp_path, monkeypatch, last_step):
    steps, moments = itertools.count(1), tmp_path / "killed"

    def watched(move):
        def step(path, target):
            if next(steps) == last_step:
                shutil.copytree(tmp_path / "data", moments)
            return move(path, target)

        return step

    for name in ("replace", "rename"):
        monkeypatch.setattr(Path, name, watched(getattr(Path, name)))
    new_player(Players(tmp_path / "data"), "Ann", 5000, Settings())
    monkeypatch.undo()
    (player,) = Players(moments if moments.exists() else tmp_path / "data").listed()
    with closing(Save.open(player.folder)) as save:
        found = (player.name, save.get(stored.BANKROLL))
    assert found == (("Player 1", 1000) if last_step < 3 else ("Ann", 5000))


def test_a_rename_that_does_not_finish_leaves_the_old_name(players, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    ann = players.add("Ann")
    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(PlayerError, match="disk is full"):
        players.rename(ann, "Bob")
    assert names(players.listed()) == ["Player 1", "Ann"]
