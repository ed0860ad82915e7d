"""A real save of each released format opens whole. Beside it is what its release printed of it."""

import csv
import io
import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from bjgame.cli import main
from tests.gui.driver import Driver

FORMAT_1 = Path(__file__).with_name("format-1")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FORMAT_1, tmp_path / "data")


@pytest.fixture(params=["as it was left", "after a launch"])
def printed(request, folder, capsys):
    if request.param == "after a launch":
        with closing(Driver(folder, None)) as game:
            game.catch_up()

    def printed(*arguments):
        assert main([*arguments, "--data-dir", str(folder)]) == 0
        return capsys.readouterr().out

    return printed


def test_the_history_is_whole(printed):
    then = list(csv.DictReader(io.StringIO((FORMAT_1 / "history.csv").read_text("utf-8"))))
    now = csv.DictReader(io.StringIO(printed("history", "--csv")))
    assert [{column: row[column] for column in then[0]} for row in now] == then
    assert "Rebuy of 1,000 chips" in printed("history")


def test_the_statistics_are_unchanged(printed):
    then = json.loads((FORMAT_1 / "stats.json").read_text("utf-8"))
    now = json.loads(printed("stats", "--json"))
    figures = [key for key in then if key != "tables"]
    for old, new in zip((then, *then["tables"]), (now, *now["tables"]), strict=True):
        assert [new[key] for key in figures] == pytest.approx([old[key] for key in figures])


def test_the_split_hand_settings_drills_and_own_table_are_waiting(folder):
    with closing(Driver(folder, None)) as game:
        game.catch_up()
        assert game.scene == "PlayerTurn"
        assert {"Atlantic City", "772.50", "11", "COACH", "J", "Hide count"} <= set(game.texts)
        settings = game.app.services.settings
        assert (settings.volume, settings.speed, settings.four_colours) == (60, "quick", True)
        assert "897.50" in game.press("d s").texts
        assert "Café Local" in game.press("f4").texts
        assert "2 right of 3" in game.press("up enter f2").texts
    with closing(Driver(folder, "classic")) as game:
        assert {"+2", "2 · 0 · 0"} <= set(game.rest().texts)
