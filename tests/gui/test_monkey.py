"""The monkey, let loose briefly in each scene; the benchmark has the long run."""

import itertools

import pytest

from bjgame.gui.ui.canvas import Canvas
from tests.gui.competing import open_ending
from tests.gui.drilling import keep_a_plan, start_drill
from tests.gui.examining import begin_exam, stand_until
from tests.gui.monkey import Monkey, every_scene
from tests.gui.tour import (
    BUSY_RULES,
    LOW_CARDS,
    SHORT_DECK,
    open_drill,
    table_with_plan,
    write_table,
)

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
    "Learn": "escape e",
    "SettingsScreen": "escape o",
    "PlayerList": "escape w",
    "NewPlayer": "escape w n",
    "Renaming": "escape w r",
    "PlayerRemoval": "escape w n enter escape w delete",
    "StartOver": "escape w s",
    "Tables": "f4",
    "Editor": "f4 e",
    "Removal": "f4 4 delete",
    "Strategy": "b left",
    "Stats": "f3",
    "Review": "space y a p s s f3 tab tab tab tab enter",
    "Train": "f2",
    "AboutExam": "f2 6",
    "ExamTable": "f2 6 space",
    "ExamReport": "",
    "Tournaments": "escape u",
    "TournamentTable": "escape u n",
    "Abandon": "",
    "Ending": "",
    "HandDrill": "f2 1",
    "BetDrill": "",
    "CountingDrill": "space",
    "TrayDrill": "",
    "Seats": "o",
    "EarlySurrender": "o tab right right tab right right right right space space x",
    "RethinkBet": "9 space",
    "CountCheck": "g d space",
    "Notice": "",
    "TooDear": "6 0 0 space s space",
    "OutOfChips": "h",
}


@pytest.fixture
def seldom_painted(monkeypatch):
    """Every frame is drawn, but only one in ten is then copied to the window."""
    paint, turns = Canvas.paint, itertools.cycle(range(10))
    monkeypatch.setattr(Canvas, "paint", lambda *given: not next(turns) and paint(*given))


def test_no_scene_is_left_out():
    assert set(WAYS_IN) == every_scene()


@pytest.mark.parametrize(("scene", "keys"), WAYS_IN.items(), ids=list(WAYS_IN))
def test_random_input_breaks_nothing(launch, seldom_painted, tmp_path, scene, keys):
    if scene == "Notice":
        (tmp_path / "bjgame.sqlite3").write_text("damaged")
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/mine.toml").write_text("charlie = 5")
    (tmp_path / "dear.toml").write_text("min_bet = 2000\nmax_bet = 5000")
    table = str(tmp_path / "dear.toml") if scene == "OutOfChips" else "atlantic"
    cards = "8S AH 8D 9C 10S 10H"
    if scene in ("Seats", "EarlySurrender"):
        table = write_table(tmp_path, BUSY_RULES.replace("305", "78"))
        cards = "8S 8H 2D 2C 9S 9H 3D AH"
    if scene in ("RethinkBet", "CountCheck") or "Exam" in scene:
        table, cards = table_with_plan(tmp_path, SHORT_DECK), LOW_CARDS
    if scene == "TooDear":
        table, cards = "salon", "10S 10H 9D 10C"
    game = launch(table, cards, coach="check", others=3 * (scene == "Seats"))
    if scene == "ExamReport":
        stand_until(begin_exam(game), "error 0")
    if scene == "Abandon":
        game.press("escape u n space escape escape u a")
    if scene == "Ending":
        open_ending(game)
    if scene == "BetDrill":
        keep_a_plan(game)
        start_drill(game, "bets")
    if drill := {"CountingDrill": "rounds", "TrayDrill": "tray"}.get(scene):
        open_drill(game, drill)
    for key in keys.split():
        game.catch_up().post_key(key)
        game.wait(0.05)
    assert game.scene == scene
    game.start_slow_work()
    Monkey(game, seed=scene).play(900 if scene in ("Seats", "EarlySurrender") else 300)
