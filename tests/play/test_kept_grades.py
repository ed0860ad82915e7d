"""A round keeps its grade, and everything that shows a grade shows that one."""

import csv
import io
import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bjgame.cli import main
from bjgame.coach import advice
from bjgame.counting.published import DEVIATIONS
from bjgame.play.background_grading import grade_each
from bjgame.play.statistics import Statistics
from bjgame.rules import Action
from bjgame.storage import formats, stored
from bjgame.storage.connections import FILE_NAME
from bjgame.storage.save import Save
from tests.counters import simple_plan
from tests.storage.saves import sql
from tests.support import seated

_12_AGAINST_3 = next(each for each in DEVIATIONS if each.cell.key == "hard 12|3")
STANDS_ON_12 = simple_plan(indices=(replace(_12_AGAINST_3, count=-5),))
# With 100 staked: hitting is worth −0.232 and standing −0.254, by the published tables.
COST = pytest.approx(2.1, abs=0.3)


def stand_on_12(save):
    seated(save, "vegas", "10S 3H 2D 10C 5S", "stand", 100)


def catch_up(save, folder):
    statistics = Statistics(save)
    while rounds := statistics.ungraded():
        statistics.add(grade_each(rounds, folder, statistics.yardsticks(rounds)).graded)
    return statistics


@pytest.fixture
def costs(tmp_path, capsys):
    """Each round's cost, once the export, `stats`, the list of rounds and Review agree on it."""

    def printed(*arguments):
        assert main([*arguments, "--data-dir", str(tmp_path)]) == 0
        return capsys.readouterr().out

    def costs():
        rows = csv.DictReader(io.StringIO(printed("history", "--csv")))
        exported = [float(row["mistake_cost"]) for row in rows]
        total = json.loads(printed("stats", "--json"))["mistake_cost"]
        with Save.reading(tmp_path) as save:
            rounds = save.rounds_after(0, 10)
            yardsticks = Statistics(save).yardsticks(rounds)
        listed = [each.grades[0].cost for each in grade_each(rounds, tmp_path, yardsticks).graded]
        reviewed = [advice.advice_at(each.record, 0, yardsticks[each.number]) for each in rounds]
        assert listed == [each.cost(Action.STAND) for each in reviewed]
        assert [*exported, total] == pytest.approx([*listed, sum(listed)], abs=1e-5)
        return exported

    return costs


@pytest.mark.parametrize("is_graded_first", [True, False])
def test_a_drill_excuses_only_the_rounds_that_follow_it(tmp_path, costs, is_graded_first):
    with closing(Save.open(tmp_path)) as save:
        stand_on_12(save)
        statistics = catch_up(save, tmp_path) if is_graded_first else Statistics(save)
        statistics.teach("vegas", STANDS_ON_12)
        stand_on_12(save)
        statistics.teach("vegas", STANDS_ON_12)
        statistics.teach("vegas", simple_plan(indices=()))
        stand_on_12(save)
    first, second, third = costs()
    assert (first, second, third > 0) == (COST, 0, True)


def test_the_same_indices_are_noted_once():
    save = Save()
    for _ in range(2):
        Statistics(save).teach("vegas", STANDS_ON_12)
        stand_on_12(save)
    assert list(save.members(stored.TAUGHT)) == ["0:vegas"]


@pytest.fixture
def graded_then_the_coach_changes(tmp_path, monkeypatch):
    with closing(Save.open(tmp_path)) as save:
        stand_on_12(save)
        stand_on_12(save)
        catch_up(save, tmp_path)
    monkeypatch.setattr(advice, "_taught_plays", lambda *_: list(Action))


@pytest.mark.usefixtures("graded_then_the_coach_changes")
def test_grades_outlast_a_change_of_coach_and_the_loss_of_their_tally(tmp_path, costs):
    before = costs()
    sql(tmp_path / FILE_NAME, "UPDATE state SET value = '' WHERE key = 'tally:chips:vegas'")
    with closing(Save.open(tmp_path)) as save:
        assert "Statistics were lost" in str(save.notices)
        catch_up(save, tmp_path)
    assert (costs(), before[0]) == (before, COST)


def test_a_garbled_grade_is_found_and_costs_no_other(tmp_path, costs):
    with closing(Save.open(tmp_path)) as save:
        stand_on_12(save)
        stand_on_12(save)
        catch_up(save, tmp_path)
    before = costs()
    sql(tmp_path / FILE_NAME, "UPDATE grades SET mistakes = '{}' WHERE number = 1")
    with closing(Save.open(tmp_path)) as save:
        assert not save.is_sound()
        save.mend()
        assert [each.number for each in save.grades(0, 2)] == [2]
    assert costs() == before


def test_an_older_save_that_was_drilled_is_made_to_agree(tmp_path, costs):
    latest = tmp_path / "latest"
    with closing(Save.open(latest)) as save:
        stand_on_12(save)
        catch_up(save, latest)
        save.put(stored.TAUGHT["vegas"], STANDS_ON_12)  # as format 4 had it
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as older:
        formats.migrate(older, to=4)
        older.execute("ATTACH ? AS latest", (str(latest / FILE_NAME),))
        with older:
            for table in ("state", "contents", "rulesets", "rounds"):
                older.execute(f"INSERT INTO main.{table} SELECT * FROM latest.{table}")
    assert costs() == [0]
    with closing(Save.open(tmp_path)) as save:
        statistics = catch_up(save, tmp_path)
        statistics.teach("vegas", simple_plan(indices=()))
        assert statistics.tally("all").rounds == 1
        assert statistics.progress("strategy", "vegas").due["hard 12|3|hit"].owed == 3
    assert costs() == [0]


def test_an_older_saves_grades_are_kept_and_nothing_is_counted_twice(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "released/format-4", tmp_path / "data")

    def totals(save):
        return save.members(stored.TALLIES), save.members(stored.DRILLS), save.get(stored.RECORDS)

    with Save.reading(folder) as save:
        before = totals(save)
        assert not Statistics(save, seeks_trophies=False).rounds_waiting
    with closing(Save.open(folder)) as save:
        statistics = Statistics(save)
        rounds = statistics.ungraded()  # and then the window is closed
        statistics.add(grade_each(rounds, folder, statistics.yardsticks(rounds)).graded)
    with closing(Save.open(folder)) as save:
        assert Statistics(save).rounds_waiting == 180
        catch_up(save, folder)
    with Save.reading(folder) as save:
        assert (totals(save), len(save.grades(0, 220))) == (before, 220)


@pytest.mark.usefixtures("graded_then_the_coach_changes")
def test_grades_come_back_from_a_backup(tmp_path, capsys):
    backup, elsewhere = str(tmp_path / "mine.bjgame"), ["--data-dir", str(tmp_path / "elsewhere")]
    assert main(["backup", backup, "--data-dir", str(tmp_path)]) == 0
    assert main(["restore", backup, "--player", "Ann", *elsewhere]) == 0
    capsys.readouterr()
    assert main(["history", "--csv", "--player", "Ann", *elsewhere]) == 0
    first, _ = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert float(first["mistake_cost"]) == COST
