"""Where a player stands, and what they are told to do today."""

from datetime import date

from bjgame.counting.systems import HI_LO
from bjgame.rules import table
from bjgame.storage.codec.training import RESULTS
from bjgame.storage.systems import find_system
from bjgame.training.course import PLAN, TEST, Course, Standing
from bjgame.training.drills.catalogue import DRILLS, Sets, SetScore, Subject, sets_name, why_not
from bjgame.training.exam.result import ExamResult

TODAY = date(2026, 3, 20)
COUNTING = "strategy singles twos countdown rounds tray dividing"


def path(passed="", day="2026-03-19", at="vegas", system=HI_LO, has_plan=False, **more):
    sets = {key: Sets() for key in DRILLS if not why_not(key, table(at), system)}
    for key in passed.split():
        sets[key].add(SetScore(day, DRILLS[key].length, DRILLS[key].length, 30))
    return Course(TODAY, sets, has_plan, **more)


def test_each_day_leads_to_the_next_thing_from_the_chart_to_the_test():
    done, tasks, has_plan = "", [], False
    while (task := path(done, has_plan=has_plan).for_today.task) != TEST:
        tasks.append(task)
        has_plan |= task == PLAN
        done += f" {task}" * (task != PLAN)
    assert tasks == [*COUNTING.split(), PLAN, "bets", "deviations"]


def test_a_step_stands_where_its_weakest_drill_does():
    assert path().of_step(Subject.RUNNING_COUNT) is Standing.NOT_TRIED
    assert path("singles").of_step(Subject.RUNNING_COUNT) is Standing.PRACTISING
    assert path("singles").next_drill(Subject.RUNNING_COUNT) == "twos"
    assert path(COUNTING).of_step(Subject.RUNNING_COUNT) is Standing.PASSED
    assert path("soft").of_step(Subject.CHART) is Standing.PRACTISING


def test_a_pass_lasts_a_fortnight_and_five_sets():
    assert path("strategy", "2026-03-06").of_drill("strategy") is Standing.PASSED
    stale = path("strategy", "2026-03-05")
    assert stale.for_today.words.startswith("Today, brush up “The chart: All hands”")
    failing = path("strategy")
    for standing in [Standing.PASSED] * 4 + [Standing.PRACTISING]:
        failing.sets["strategy"].add(SetScore("2026-03-20", 20, 19, 30))
        assert failing.of_drill("strategy") is standing


def test_a_set_passes_only_if_it_is_quick_too_and_fewer_errors_beat_a_better_time():
    assert SetScore("", 20, 20, 80.4).passes(DRILLS["strategy"])
    assert not SetScore("", 20, 20, 81).passes(DRILLS["strategy"])
    sets = Sets()
    for score in (SetScore("", 20, 19, 30), SetScore("", 20, 20, 65), SetScore("", 20, 20, 70)):
        sets.add(score)
    assert sets.best.words == "20 of 20 in 1:05"


def test_missed_hands_come_first():
    assert "2 hands to learn" in path(COUNTING, hands_to_learn=2).for_today.words


def test_steps_that_a_system_or_a_table_has_no_use_for_are_passed_over(tmp_path):
    by_ko = path("strategy singles twos countdown rounds", system=find_system("KO", tmp_path))
    assert (by_ko.of_step(Subject.TRUE_COUNT), by_ko.for_today.task) == (Standing.NOT_NEEDED, PLAN)
    assert path(COUNTING, at="tens").for_today.words.startswith("You have passed all")


EVERY_DRILL = f"{COUNTING} bets deviations"
A_PASS = ExamResult("2026-03-19", True, 27, 26)


def test_a_player_who_is_ready_is_told_so():
    ready = path(EVERY_DRILL, has_plan=True, tests=[A_PASS])
    assert ready.of_test is Standing.READY
    assert ready.for_today.words.startswith("You are ready")
    assert ready.about_the_test == "On 19 March: +26 an hour as played, of your plan’s +27."


def test_a_pass_of_the_test_is_not_ready_while_any_drill_is_owed():
    for passed in ("", COUNTING, EVERY_DRILL.replace("tray", "")):
        assert path(passed, has_plan=True, tests=[A_PASS]).of_test is Standing.DRILLS_OWED


def test_only_the_last_test_counts():
    tests = [A_PASS, A_PASS._replace(is_passed=False)]
    assert path(EVERY_DRILL, has_plan=True, tests=tests).of_test is Standing.NOT_READY


def test_a_saved_pass_of_the_first_edition_opens_but_makes_nobody_ready():
    (old,) = RESULTS.read([["2026-03-19", True, 27.0, 26.0]])
    assert old[:4] == A_PASS[:4]
    course = path(EVERY_DRILL, has_plan=True, tests=[old])
    assert (course.of_test, course.for_today.words[-14:]) == (Standing.OLD_TEST, "take the test.")
    assert RESULTS.read(RESULTS.write([old, A_PASS])) == [old, A_PASS]


def test_reading_one_deck_is_no_pass_at_six_but_a_running_count_is():
    def scopes(key):
        return {sets_name(key, name, table(name), HI_LO) for name in ("single", "vegas")}

    assert [len(scopes(key)) for key in ("tray", "dividing", "singles")] == [2, 2, 1]
