"""What a screen reader is shown and told."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pygame
import pytest

from bjgame.gui.reader.link import ReaderLink
from bjgame.gui.ui.inputs import Input
from bjgame.settings import Settings
from bjgame.storage import stored
from bjgame.storage.players import Players
from bjgame.storage.save import Save
from tests.gui.listening import Ear, items_on

SYSTEM_PYTHON = "/usr/bin/python3"
DESKTOP = ("dbus-run-session", "Xvfb", "openbox", "/usr/libexec/at-spi-bus-launcher", SYSTEM_PYTHON)
needs_accesskit = pytest.mark.skipif(sys.platform != "linux", reason="it is only tried on Linux")


def test_nothing_is_built_until_a_reader_listens(launch):
    game = launch("vegas").press("space f5")
    assert (game.app.reader.is_heard, game.app.stage.canvas.transcript) == (False, None)


def test_the_key_that_reads_out_turns_the_setting_on(launch):
    game = launch(screen_reader=False).press("f5")
    assert game.save.get(stored.SETTINGS).screen_reader


def test_the_game_goes_on_without_accesskit(launch, monkeypatch):
    game = launch("vegas", "10S 9H 9D 8C", screen_reader=True)
    monkeypatch.setitem(sys.modules, "accesskit", None)
    monkeypatch.delitem(sys.modules, "bjgame.gui.reader.bridge", raising=False)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    game.app.reader = ReaderLink(game.app.window, game.app.stage)
    assert "You win 10 chips" in game.press("space f5 s").texts


@needs_accesskit
def test_cards_are_told_as_they_land_and_the_hole_card_only_once_turned(launch, monkeypatch):
    game = launch("vegas", "10S 9H 5D 8C 4H", hint=False)
    ear, told = Ear(game, monkeypatch), []
    ear.heard()
    game.post_key("space")
    for _ in range(40):
        game.wait(0.05, rate=20)
        landed = game.table.playback.dealer.landed.cards
        told.append(ear.heard())
        assert landed or "nine" not in "".join(told)
    assert "nine of hearts showing" in "".join(told)
    assert "Your hand: ten of spades, five of diamonds, 15." in "".join(told)
    game.press("h")
    assert ear.heard() == "You drew the four of hearts. Your hand has a value of 19."
    for _ in range(2):
        game.press("f5")
        assert (table := ear.heard()).startswith(
            "Dealer: nine of hearts, a card face down. "
            "Your hand: ten of spades, five of diamonds, four of hearts, 19, Bet 10."
        )
    assert "990" in table
    assert "Stand: press S." in table
    assert "clubs" not in f"{told}{table}{ear.view}"
    game.press("s")
    assert ear.heard().startswith(
        "The dealer has: nine of hearts, eight of clubs. "
        "You win 10 chips. Your 19 beats the dealer’s 17. "
    )


@needs_accesskit
def test_a_reader_presses_and_focuses_but_not_what_is_dimmed(launch, monkeypatch):
    game = launch("vegas", "10S 9H 5D 8C").press("space")
    ear = Ear(game, monkeypatch)
    ear.asked = [Input("press", control="split"), Input("focus", control="stand")]
    assert (game.rest().scene, ear.view.focus) == ("PlayerTurn", "stand")
    ear.asked = [Input("press", control="stand")]
    assert game.rest().scene == "Result"


def test_a_setting_has_a_value_and_the_chart_is_a_table(launch):
    game = launch("vegas", speed="quick").press("escape").click("Settings")
    assert ("choice", "Game speed", "Quick") in [(i.role, i.name, i.value) for i in items_on(game)]
    tables = [item for item in items_on(game.press("escape escape b")) if item.role == "table"]
    assert [table.name for table in tables] == ["Hard", "Soft", "Pair"]
    headings, *rows = tables[0].parts
    assert [cell.name for cell in headings.parts[1:]] == [*"23456789", "10", "A"]
    assert "Hard 12 against 4: Stand" in [cell.name for row in rows for cell in row.parts]


def missing_for_at_spi():
    if missing := [program for program in DESKTOP if not shutil.which(program)]:
        return missing
    if subprocess.run([SYSTEM_PYTHON, "-c", "import gi.repository, pyatspi"], env={}).returncode:
        return ["python3-pyatspi"]
    return [] if find_spec("accesskit") else ["accesskit"]


def test_learn_ten_rounds_and_a_tour_stop_are_played_through_at_spi_alone(tmp_path):
    if missing := missing_for_at_spi():
        pytest.skip(f"this needs {', '.join(missing)}")
    player = Players(tmp_path / "data").last()
    save = Save.open(player.folder)
    save.put(stored.SETTINGS, Settings(speed="instant", size=(960, 540), talk=False))
    save.close()
    # Nothing of the real desktop is passed on, and none of its settings can be changed.
    private = {"HOME": tmp_path, "XDG_RUNTIME_DIR": tmp_path, "GSETTINGS_BACKEND": "memory"}
    kept = ("PATH", "SDL_AUDIODRIVER", "LANGUAGE", "OPENBLAS_NUM_THREADS", "BJGAME_CACHE")
    by_ear = [SYSTEM_PYTHON, Path(__file__).with_name("by_ear.py")]
    game = [sys.executable, "-m", "bjgame", "--seed", "1", "--data-dir", tmp_path / "data"]
    played = subprocess.run(
        ["dbus-run-session", *by_ear, *game],
        env={**private, **{name: os.environ[name] for name in kept}, "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert played.returncode == 0, played.stdout[-2000:] + played.stderr
    assert "Your hand: five of hearts, three of clubs, 8. Hit: take a card." in played.stdout
    assert "Blackjack! You win 37.50 chips, at 3 to 2." in played.stdout
    assert "Insurance? Costs 5 chips" in played.stdout
    assert "Penny stands on" in played.stdout
    save = Save.open(player.folder)
    assert [save.round_numbered(n) is not None for n in (10, 11)] == [True, False]
    assert [finish.stop for finish in save.get(stored.FINISHES)] == ["first-hand"]
    save.close()
