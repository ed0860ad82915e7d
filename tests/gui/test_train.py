"""The path, and the test as it is taken in the window."""

from bjgame.counting.ramps import Ramp
from bjgame.counting.stakes import LEAVE, Stake
from bjgame.storage import stored
from tests.gui.drilling import answers, keep_a_full_plan
from tests.gui.examining import begin_exam, stand_until
from tests.gui.tour import SHORT_DECK, table_with_plan


def test_todays_drill_is_one_press_and_a_pass_moves_the_path_on(launch):
    game = launch("vegas").press("f2")
    assert "Today, work on “The chart: All hands”. A pass is 20 of 20 in 1:20." in game.texts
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
    assert "Not yet. Your running count drifts." in game.texts
    assert game.press("enter").scene == "Review"
    assert "Not ready yet" in game.press("escape escape").texts
    changed = {name for name, text in game.save.texts.items() if before.get(name) != text}
    assert changed == {stored.EXAMS[game.sitting.table.key].name}


def test_the_test_says_that_its_cards_are_chosen_and_its_tray_has_no_scale(launch, tmp_path):
    game = launch(table_with_plan(tmp_path, "decks = 6"), count=True).rest()
    scale = set("2346")  # 5 is also a chip
    assert scale <= set(game.texts)
    assert "The cards are chosen" in game.press("f2 6").texts
    assert not scale & set(game.press("space").texts)
    assert "The cards are chosen, not shuffled" in game.text


def test_a_joined_shoe_cannot_be_dealt_before_its_count_is_told(launch, tmp_path):
    game = begin_exam(launch(table_with_plan(tmp_path, "decks = 6")).rest())
    stand_until(game, "answer").press("0 enter 6")
    game.post_key("enter")
    game.skip(0.6)
    assert (game.scene, "deal" in game.live) == ("Shuffle", False)
    assert "New shoe: running count" in game.rest().text


def test_a_plan_that_loses_is_not_tested(launch, tmp_path):
    game = launch(table_with_plan(tmp_path, "decks = 6", ramp=Ramp.flat(5), indices=()))
    assert "First you need a plan that wins" in game.press("f2 6").texts


def test_a_slow_answer_is_counted_and_giving_up_takes_two_presses(launch, tmp_path):
    game = launch(table_with_plan(tmp_path, SHORT_DECK)).press("f2 6 space")
    exam = game.app.stage.top.game
    game.skip(17)
    stand_until(game, "answer")
    assert exam.in_time[0] is False and all(exam.in_time[1:])
    assert game.press("escape").app.stage.top.game is exam
    assert game.press("escape").scene == "Train"


def test_in_the_test_a_shoe_can_be_left_and_a_second_spot_played(launch):
    game = launch("atlantic").rest()
    keep_a_full_plan(game)
    exam = begin_exam(game, shoes=slice(1, 3)).app.stage.top.game
    game.press("f").rest().press("o").rest()
    assert any("each of 2 spots" in text for text in game.texts)
    game.press("space").rest()
    assert [shoe.stakes for shoe in exam.answers] == [[LEAVE], [Stake(2, 25)]]
