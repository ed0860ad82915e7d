"""The path, and the test as it is taken in the window."""

from bjgame.storage import stored
from tests.gui.drilling import answers
from tests.gui.examining import begin_exam, stand_until
from tests.gui.tour import SHORT_DECK, table_with_plan


def test_todays_drill_is_one_press_and_a_pass_moves_the_path_on(launch):
    game = launch("vegas").press("f2")
    assert "Today, work on the chart (all hands). A pass is 20 of 20 in 1:20." in game.texts
    game.press("space")
    for _ in range(20):
        game.click(answers(game)[0])
    game.press("space")
    assert (game.scene, game.texts.count("Passed")) == ("Train", 1)
    assert game.press("space").scene == "CountingDrill"


def test_steps_that_do_not_apply_say_why_and_the_table_can_be_changed(launch):
    game = launch("tens").press("f2 5")
    assert (game.scene, game.texts.count("An endless pack has no count.")) == ("Train", 3)
    assert {"bets", "deviations", "test"} <= game.click("Table ›").live


def test_without_a_plan_the_test_leads_to_making_one(launch):
    game = launch("vegas").press("f2 6")
    assert "First you need a plan" in game.texts
    assert game.press("space").scene == "Strategy"


def test_the_test_gives_no_help_and_touches_nothing_but_its_own_result(launch, tmp_path):
    game = launch(table_with_plan(tmp_path, SHORT_DECK), coach="advise", count=True).rest()
    before = dict(game.save.texts)
    stand_until(begin_exam(game.press("f2")), "stand")
    assert not [word for word in ("COACH", "count", "cards left") if word in game.text]
    stand_until(game, "error 0")
    assert "Not yet: your count drifts." in game.texts
    assert game.press("enter").scene == "Review"
    assert "Not ready yet" in game.press("escape escape").texts
    changed = {name for name, text in game.save.texts.items() if before.get(name) != text}
    assert changed == {stored.EXAMS[game.session.table.key].name}


def test_a_slow_answer_is_counted_and_giving_up_takes_two_presses(launch, tmp_path):
    game = launch(table_with_plan(tmp_path, SHORT_DECK)).press("f2 6 space")
    exam = game.app.stage.top.game
    game.skip(9)
    stand_until(game, "answer")
    assert (exam.leave(), exam.paper)[1].slow == 1 < exam.paper.answers
    assert game.press("escape").app.stage.top.game is exam
    assert game.press("escape").scene == "Train"
