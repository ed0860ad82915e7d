"""`--player`, on each command that takes it."""

import io
import json
from contextlib import closing

import pygame
import pytest

from bjgame.cli import main
from bjgame.gui.app import App
from bjgame.play.arrival import new_player
from bjgame.play.plans import plan_at
from bjgame.rules import table
from bjgame.settings import Settings
from bjgame.storage import stored
from bjgame.storage.players import Players
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in
from tests.support import seated


@pytest.fixture
def run(tmp_path, capsys):
    """Ann began with 100, lost them, bought again, lost 10, and started over with 500."""
    Save.open(tmp_path).close()
    ann = new_player(Players(tmp_path), "Ann", 100, Settings())
    with closing(Save.open(ann.folder)) as save:
        seated(save, table("vegas"), "10S 9H 6D 10C", "stand", 100).rebuy()
        seated(save, table("vegas"), "10S 9H 6D 10C", "stand", 10).start_over(500)

    def run(*arguments):
        try:
            code = main([*arguments, "--data-dir", str(tmp_path)])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


def test_history_tells_a_start_from_a_rebuy(run):
    lines = [line.strip() for line in run("history", "--player", "ann")[1].splitlines()]
    assert lines[1::2] == [
        "Started with 100 chips",
        "Rebuy of 100 chips",
        "Started over with 500 chips",
    ]


def test_without_a_name_it_is_whoever_played_last_and_says_so(run, tmp_path):
    _, out, err = run("stats", "--json")
    assert (json.loads(out)["rounds"], "Player 1" in err) == (0, True)
    Players(tmp_path).note_playing(Players(tmp_path).named("Ann"))
    assert json.loads(run("stats", "--json")[1])["net"] == -110
    assert "No rounds" in run("--player", "PLAYER 1", "stats")[1]


@pytest.mark.parametrize("command", ["history", "stats", "plan", "card x.html", "terminal"])
def test_an_unknown_name_is_told_who_there_is_and_makes_nobody(run, tmp_path, command):
    before = set(tmp_path.rglob("*"))
    fault = 'bjgame: There is no player called "Anm": choose from "Player 1", "Ann".\n'
    assert run(*command.split(), "--player", "Anm") == (2, "", fault)
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(("name", "fault"), [(" ", "empty"), ("x" * 41, "at most 40")])
def test_a_bad_name_is_refused_before_the_window_opens(run, name, fault):
    code, _, err = run("--player", name)
    assert (code, err.count("\n"), fault in err) == (2, 1, True)


def test_a_kept_plan_is_that_players_alone(run, tmp_path):
    options = "--player ann --keep --indices 0 --rounds 2000 --jobs 1 --seed 1"
    assert run("plan", *options.split())[0] == 0
    for folder, is_kept in ((tmp_path, False), (tmp_path / "players/2", True)):
        with Save.reading(folder) as save:
            assert bool(plan_at(save, built_in("vegas"))) == is_kept


def test_the_terminal_begins_with_the_players_bankroll(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(""))
    out = run("terminal", "--table", "vegas", "--player", "aNN")[1]
    assert out.startswith("Playing as Ann.")
    assert "Your bankroll is 500\n" in out


@pytest.mark.parametrize(
    ("name", "keys", "everyone", "seated_at_atlantic"),
    [
        ("ann", "", "Player 1, Ann", ["Ann"]),
        ("Anm", "", "Player 1, Ann", []),
        ("Anm", "return", "Player 1, Ann, Anm", ["Anm"]),
        ("Anm", "escape down space", "Player 1, Ann", ["Ann"]),
        ("Anm", "escape escape", "Player 1, Ann", ["Player 1"]),
    ],
)
def test_the_window_asks_about_an_unknown_name_and_then_does_as_it_was_told(
    run, tmp_path, monkeypatch, name, keys, everyone, seated_at_atlantic
):
    def press_and_quit(app):
        for key in keys.split():
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(key)))
        pygame.event.post(pygame.Event(pygame.QUIT))
        loop(app)

    def last_table(player):
        with Save.reading(player.folder) as save:
            return save.get(stored.LAST_TABLE)

    loop = App.run
    monkeypatch.setattr(App, "run", press_and_quit)
    monkeypatch.setattr(App, "_draw", lambda _: None)
    monkeypatch.setattr(
        "bjgame.gui.felt.cloth.backdrop", lambda _: lambda _: pygame.Surface((1, 1))
    )
    assert run("--player", name, "--table", "atlantic")[0] == 0
    players = Players(tmp_path)
    assert ", ".join(each.name for each in players.listed()) == everyone
    at_atlantic = [each.name for each in players.listed() if last_table(each) == "atlantic"]
    assert at_atlantic == seated_at_atlantic
    assert players.last().name == [*seated_at_atlantic, "Player 1"][0]
