"""What was written against release 1.0.0 still runs: its names, its flags and its output's keys."""

import io
import json

import pygame
import pytest

from bjgame.cli import main
from tests.support import run_bjgame

JSON_KEYS = {
    "odds A7 A --seen 5 --table atlantic": (
        "table hand upcard total soft best values bust_chance dealer insurance"
    ),
    "edge --table tens": "table house_edge",
    "simulate --table tens --rounds 100 --seed 1 --jobs 1": (
        "table rounds mean standard_error seed complete"
    ),
    "stats": "rounds net house_edge_cost mistake_cost luck decisions mistakes tables",
}
OUTPUT = {
    "--version": "bjgame ",
    "tables": "vegas: Las Vegas Strip",
    "history": "No rounds yet",
    "history --csv": "round,time,table,stakes,bet,player,dealer,actions,net",
    "chart --csv --table tens": "hand,2,3,4,5,6,7,8,9,T,1\nhard 2,H,",
    "chart --table tens": "basic strategy",
    "terminal --seed 3": "Your hand: 6S KC",
    "--table vegas --seed 3 terminal": "Your hand: 9S KS",
    "terminal --table single --stack 10S,6H,3D,9C --coach": "Coach: Stand.",
}


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    def run(command):
        monkeypatch.setattr("sys.stdin", io.StringIO("10\n"))
        try:
            code = main([*command.split(), "--data-dir", str(tmp_path)])
        except SystemExit as leaving:
            code = leaving.code
        assert code == 0
        return capsys.readouterr().out

    return run


def test_a_program_that_uses_every_public_name(tmp_path):
    done = run_bjgame(tmp_path, python=("-m", "tests.released.program"))
    assert (done.stderr, done.stdout) == ("", "all well\n")


@pytest.mark.parametrize(("command", "keys"), JSON_KEYS.items())
def test_json_keeps_its_keys(run, command, keys):
    assert set(json.loads(run(f"{command} --json"))) >= set(keys.split())


@pytest.mark.parametrize(("command", "part"), OUTPUT.items())
def test_every_command_and_flag(run, command, part):
    assert part in run(command)


def test_the_windows_flags(run, monkeypatch, tmp_path):
    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.Event(pygame.QUIT)])
    run("--table european --seed 1 --stack AS")
    assert (tmp_path / "bjgame.sqlite3").exists()
