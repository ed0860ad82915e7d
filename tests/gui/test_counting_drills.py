"""The drills of the running count and the true count, in the window."""

from collections import Counter

import pygame
import pytest

from bjgame.counting.keeping_count import Rounding, count_words
from bjgame.counting.plan import Plan
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import BUILT_IN
from bjgame.storage import stored
from bjgame.training.drills.progress import Progress
from tests.gui.tour import open_drill


def watch(game, drill):
    """Let the cards go by, and say how long they took."""
    began = game.app.stage.time
    while not drill.is_asking:
        game.app.stage.update(1 / 60)
    taken = game.app.stage.time - began
    game.app.frame(0)
    return taken


def answer(game, number):
    game.post(pygame.TEXTINPUT, text=f"{float(number):g}")
    game.post_key("enter")
    game.app.frame(0)


def test_a_set_of_singles_moves_on_by_itself_and_is_kept(launch):
    game = launch("vegas", system="KO", pace=0.5)
    drill = open_drill(game, "singles")
    assert "The count starts at −20." in game.text
    game.press("right space")
    for _ in range(5):
        assert watch(game, drill) == pytest.approx(15 * 0.3, abs=0.7)
        assert "answer" not in game.live
        answer(game, drill.run.count)
        assert f"Right: {count_words(drill.run.count)}" in game.texts
    assert "That is a pass." in game.rest().text
    game = launch(None)
    assert game.save.get(stored.SETS["singles:KO"]).best.right == 5
    assert (game.app.services.settings.pace, game.sitting.rounds_played) == (0.3, 0)


def test_the_start_says_when_the_pace_is_too_slow_to_pass(launch):
    game = launch("vegas")
    open_drill(game, "singles")
    assert "a pass needs a faster one" in game.text
    assert "a pass needs a faster one" not in game.click("Faster").text


def test_a_wrong_count_by_mouse_waits_with_the_cards_and_their_tags(launch):
    game = launch("vegas", system="Halves")
    drill = open_drill(game, "twos")
    watch(game.click("Start"), drill)
    count = count_words(drill.run.count)
    game.click("key 9", "key 9", "key .5", "key −", "Answer").skip(5)
    assert f"You said −99.5. The running count is {count}" in game.texts
    assert {"Tag", "Count", count} <= set(game.texts)
    assert f"Count on from {count}" in game.click("Continue").text


def test_turning_past_the_end_of_a_countdown_answers_nothing(launch):
    game = launch("vegas")
    drill = open_drill(game, "countdown")
    game.skip(30)
    assert drill.score.seconds == 0
    game.press("space").skip(10)
    assert "1 of 48 cards" in game.text
    for _ in range(55):
        game.post_key("space")
    assert "You turned them in 10." in game.rest().text
    assert (drill.is_asking, drill.score.asked) == (True, 0)


@pytest.mark.parametrize("speed", ["relaxed", "instant"])
def test_rounds_come_at_the_drills_pace_and_every_card_lands(launch, speed):
    game = launch("vegas", speed=speed, pace=0.5)
    drill = open_drill(game, "rounds")
    game.post_key("space")
    game.app.frame(0)
    for _ in range(2):
        taken, felt = watch(game, drill), drill.playback
        assert 0.5 * len(drill.run.cards) < taken < 0.6 * len(drill.run.cards) + 2
        hands = [felt.dealer, *(hand for spot in felt.spots for hand in spot.hands)]
        landed = [card for hand in hands for card in hand.landed.cards]
        assert Counter(landed) == Counter(drill.run.cards)
        answer(game, drill.run.count)


def test_the_tray_and_dividing_are_scored_apart_and_start_empty(launch):
    game = launch("tens")
    for key, wrong in (("tray", 0), ("dividing", 1)):
        drill = open_drill(game, key)
        assert "An endless pack has no count, so a six-deck shoe stands in" in game.text
        for number in range(10):
            assert "answer" not in game.live
            answer(game, 77 if number < wrong else drill.question.answer)
            if number < wrong:
                assert "You said +77. The true count is" in game.text
                game.press("space")
            game.skip(0.4)
        game.press("space")
    kept = [game.save.get(stored.SETS[f"{key}:Hi-Lo"]).best.right for key in ("tray", "dividing")]
    assert kept == [10, 9]


def test_a_plan_gives_the_system_and_the_rounding(launch):
    game = launch("vegas")
    plan = Plan(BUILT_IN["Zen"], Ramp.flat(10), 10, 10_000, Rounding.WHOLE)
    game.save.put(stored.PLANS[game.sitting.table.key], plan)
    open_drill(game, "tray")
    assert "to the nearest deck" in game.text
    assert "Zen · " in game.text


def test_a_double_click_answers_once(launch):
    game = launch("vegas")
    drill = open_drill(game, "tray")
    game.press("9")
    for _ in range(2):
        game.post_click(game.where("Answer") if "Answer" in game.live else game.where("Continue"))
        game.wait(0.1)
    assert (drill.score.asked, drill.was_right) == (1, False)


def test_the_score_of_the_one_counting_drill_in_an_older_save_is_left_whole(launch):
    game = launch("vegas")
    key, old = game.sitting.table.key, Progress(asked=8, right=6, streak=2)
    game.app.services.statistics.keep_progress("counting", key, old)
    game.save.commit()
    game = launch(None)
    open_drill(game, "singles")
    assert game.scene == "CountingDrill"
    assert game.app.services.statistics.progress("counting", key) == old


def test_a_set_ends_with_what_was_missed_and_the_next_starts_clean(launch):
    game = launch("vegas")
    drill = open_drill(game, "dividing")
    for wrong in (1, 0):
        for number in range(10):
            game.rest()
            answer(game, 99 if number < wrong else drill.question.answer)
            if number < wrong:
                game.rest().press("space")
        assert game.rest().text.count("You said +99. The true count is") == wrong
        assert game.texts.count("Today") == 2 - wrong
        game.press("r")


def test_in_a_tall_window_the_pad_stays_by_its_button(launch):
    game = launch("vegas")
    drill = open_drill(game, "dividing")
    game.resize((900, 1400))
    assert 0 < drill.rail.safe.top - drill.places[1].bottom < 120
