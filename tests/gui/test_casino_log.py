"""The casino log in the window."""

from datetime import date

import pytest

from bjgame.cli import main
from bjgame.storage import visits
from tests.casino_log.keeping import keep_plan_that_wins


@pytest.fixture
def game(launch):
    game = launch("vegas")
    keep_plan_that_wins(game.save, 20, 150)
    return game.press("escape y v")


def test_a_visit_is_logged_changed_and_removed(game):
    game.press("n").type("4:00").press("tab").type("lots").press("enter")
    assert '"lots" is not a result' in game.text
    game.press("backspace " * 4).type("($220)").press("enter")
    assert "−220 in 4 hours, over 1 visit" in game.texts
    assert "You are 300 below the +80 that your plan expected" in game.text
    keep_plan_that_wins(game.save, 99, 999)
    game.press("c").type("9").click("date").type("03/04/2026").press("enter").click("month-first")
    [visit] = visits.logged(game.save).values()
    assert (visit.day, visit.expected) == (date(2026, 3, 4), 180)
    assert "No visits yet" in game.press("delete y").texts
    assert game.press("escape").scene == "Study"


def test_a_spreadsheet_is_imported_given_a_plan_and_exported(game, tmp_path):
    (tmp_path / "documents").mkdir()
    (tmp_path / "documents/trips.csv").write_text("Date;Casino;Hours;Net\n3/4/26;Grand;2,5;(40)")
    assert "could be 3 April 2026 or 4 March 2026" in game.press("i space").text
    assert "No plan" in game.click("day-first").texts
    assert "Expected +50" in game.press("a down space").texts
    game.press("x")
    [exported] = (tmp_path / "documents/bjgame").iterdir()
    assert "\n2026-04-03,Grand,2.5,-40,," in exported.read_text(encoding="utf-8-sig")


def test_what_a_command_logs_appears_in_the_open_window(game, tmp_path):
    visit = ["--table", "vegas", "--hours", "2", "--result", "75"]
    assert main(["log", "add", *visit, "--data-dir", str(tmp_path)]) == 0
    game.skip(1.5)
    assert "+75 in 2 hours, over 1 visit" in game.texts
    assert not (game.save.trouble or visits.waiting(tmp_path))
