"""Grading in the background and in `stats`: backlogs, and rounds that cannot be graded."""

import json
import sys
from contextlib import closing

import pytest

from bjgame.cli import main, stats
from bjgame.coach import grading
from bjgame.play import background_grading
from bjgame.play.background_grading import BackgroundGrading
from bjgame.play.statistics import Statistics
from bjgame.storage.save import Save
from tests.play.workers import catch_up, finish
from tests.support import seated


def win_rounds(folder, bets):
    with closing(Save.open(folder)) as save:
        for bet in bets:
            seated(save, "vegas", "10S 10H 10D 8C", "stand", bet)


@pytest.fixture
def round_2_raises(monkeypatch):
    grade = grading.grade
    monkeypatch.setattr(
        grading, "grade", lambda each, by: 1 / 0 if each.number == 2 else grade(each, by)
    )
    return lambda: monkeypatch.setattr(grading, "grade", grade)


def test_a_round_that_cannot_be_graded_is_logged_and_left_for_a_later_launch(
    tmp_path, worker, round_2_raises
):
    def launch():
        with closing(Save.open(tmp_path)) as save:
            statistics = Statistics(save)
            catch_up(BackgroundGrading(save, statistics, worker, tmp_path), worker)
            net = statistics.tally("all").net
            return net, statistics.rounds_waiting, statistics.rounds_left_out

    win_rounds(tmp_path, [10, 20, 40])
    worker.start()
    assert launch() == launch() == (50, 0, 1)
    log = (tmp_path / "bjgame.log").read_text("utf-8")
    assert "round 2 could not be graded" in log
    assert "ZeroDivisionError" in log
    round_2_raises()
    assert launch() == launch() == (70, 0, 0)


def test_stats_leaves_out_a_round_that_cannot_be_graded(tmp_path, capsys, round_2_raises):
    win_rounds(tmp_path, [10, 20, 40])
    assert main(["stats", "--json", "--data-dir", str(tmp_path)]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["net"] == 50
    assert "leaves out 1 round" in printed.err
    assert "ZeroDivisionError" in (tmp_path / "bjgame.log").read_text("utf-8")


def test_without_the_grader_rounds_wait_and_nothing_spins(tmp_path, worker, monkeypatch):
    win_rounds(tmp_path, [10, 20])
    monkeypatch.setitem(sys.modules, "bjgame.coach.grading", None)
    worker.start()
    with closing(Save.open(tmp_path)) as save:
        statistics = Statistics(save)
        catch_up(BackgroundGrading(save, statistics, worker, tmp_path), worker)
        assert (statistics.rounds_waiting, statistics.rounds_left_out) == (2, 0)
    assert (tmp_path / "bjgame.log").read_text("utf-8").count("Traceback") == 1


def test_a_backlog_is_counted_down_and_committed_as_it_goes(tmp_path, worker, monkeypatch):
    monkeypatch.setattr(background_grading, "ROUNDS_PER_COMMIT", 40)
    win_rounds(tmp_path, [5] * 45)
    worker.start()
    with closing(Save.open(tmp_path)) as save:
        statistics = Statistics(save)
        grader = BackgroundGrading(save, statistics, worker, tmp_path)
        assert (grader.advance(), statistics.rounds_waiting) == (False, 45)
        finish(worker)
        assert (grader.advance(), statistics.rounds_waiting) == (True, 5)
        with Save.reading(tmp_path) as on_disk:
            assert Statistics(on_disk).tally("all").rounds == 40
        catch_up(grader, worker)
        assert (statistics.rounds_waiting, statistics.tally("all").net) == (0, 225)


@pytest.mark.parametrize(
    ("is_terminal", "told"), [(True, "Grading 3 rounds"), (False, "bjgame: Grading 3 rounds first")]
)
def test_stats_tells_of_a_long_wait(tmp_path, capsys, monkeypatch, is_terminal, told):
    win_rounds(tmp_path, [10, 20, 40])
    monkeypatch.setattr(stats, "_WORTH_TELLING", 3)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    monkeypatch.setenv("TERM", "xterm")
    assert main(["stats", "--json", "--data-dir", str(tmp_path)]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["net"] == 70
    assert told in printed.err
