"""The monkey, let loose briefly in each scene; the benchmark has the long run."""

import pytest

from tests.gui.monkey import Monkey, every_scene

WAYS_IN = {
    "Shuffle": "",
    "Bet": "0",
    "Deal": "space",
    "Insurance": "space h",
    "Rethink": "space y",
    "PlayerTurn": "space n",
    "DealerTurn": "space n p s s",
    "Result": "space n p s s s",
    "Menu": "escape",
    "Help": "f1",
    "SettingsScreen": "escape o",
    "Tables": "f4",
    "Editor": "f4 e",
    "Removal": "f4 end delete",
    "ChartScreen": "b",
    "Stats": "f3",
    "Review": "space y a p s s f3 tab tab tab enter",
    "Train": "f2",
    "HandDrill": "f2 1",
    "CountingDrill": "f2 2",
    "Notice": "",
    "OutOfChips": "h",
}


def test_no_scene_is_left_out():
    assert set(WAYS_IN) == every_scene()


@pytest.mark.parametrize(("scene", "keys"), WAYS_IN.items(), ids=list(WAYS_IN))
def test_random_input_breaks_nothing(launch, tmp_path, scene, keys):
    if scene == "Notice":
        (tmp_path / "bjgame.sqlite3").write_text("damaged")
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/mine.toml").write_text("charlie = 5")
    (tmp_path / "dear.toml").write_text("min_bet = 2000\nmax_bet = 5000")
    table = str(tmp_path / "dear.toml") if scene == "OutOfChips" else "atlantic"
    game = launch(table, "8S AH 8D 9C 10S 10H", coach="check")
    for key in keys.split():
        game.catch_up().post_key(key)
        game.wait(0.05)
    assert game.scene == scene
    Monkey(game, seed=scene).play(300)
