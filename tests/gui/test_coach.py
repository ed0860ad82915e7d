"""The coach, statistics and drills in the window."""

import random
import threading
import time
from contextlib import closing

import pygame
import pytest

from bjgame.coach import advice
from bjgame.gui.ui import theme
from bjgame.play.sitting import Sitting
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in
from tests.gui.tour import play_rounds
from tests.support import run_bjgame

SIXTEEN = "10S 10H 6D 9C 5S"


def test_the_coach_starts_off_and_then_advises(launch):
    game = launch("vegas", SIXTEEN).press("space")
    assert "coach" not in game.text.lower()
    # Farmer's values for six decks, on a bet of 10.
    assert {"COACH", "−5.35", "−5.41", "−10.69"} <= set(game.press("c").texts)
    assert "house edge 0.40%" in game.catch_up().text


def test_check_is_quiet_until_a_mistake_and_deals_nothing_first(launch):
    game = launch("vegas", SIXTEEN, coach="check").press("space")
    assert "COACH" not in game.texts
    assert game.press("s").scene == "Rethink"
    assert (game.sitting.in_round, len(game.sitting.shoe)) == (True, 307)
    assert "It costs 0.06 chips" in game.text
    assert game.click("Rethink", "Hit").scene == "Result"


def test_at_a_warning_another_plays_key_takes_it_but_the_same_key_does_not(launch):
    game = launch("vegas", SIXTEEN, coach="check").press("space s s")
    assert game.scene == "Rethink"
    assert game.press("h").sitting.round.hand.total == 21


def test_play_anyway_is_graded_reviewed_and_drilled(launch):
    game = launch("vegas", SIXTEEN, coach="check").press("space s a").catch_up()
    assert "Down 10 chips: mostly bad luck." in game.press("f3").texts
    assert "house edge" not in game.text
    assert "Down 10: house edge −0.04, mistakes −0.06, luck −9.90." in game.press("d").texts
    assert {"You chose Stand", "16", "−5.35", "Bet 10"} <= set(game.click("mistake 0").texts)
    assert "you have 1 hand to learn" in game.press("escape escape f2").text


def test_a_round_is_graded_though_the_game_closed_at_once(launch):
    game = launch("vegas", SIXTEEN).press("space")
    game.post_key("s")
    game.app.frame(0)
    game = launch(None).catch_up().press("f3")
    assert "1 round, in chips. Accuracy 0%: 1 mistake in 1 decision." in game.texts
    assert "No rounds here yet" in game.click("When").texts


@pytest.fixture
def slow_coach(monkeypatch):
    """A coach that gives each answer only when it is let."""
    let, real = threading.Semaphore(0), advice.advise
    monkeypatch.setattr(advice, "advise", lambda *asked: let.acquire(timeout=20) and real(*asked))
    return let


def test_a_late_answer_is_never_shown_for_another_hand(launch, slow_coach):
    game = launch("classic", "10S 6H 2D 9C 8S", coach="advise")
    game.wait(3)
    game.post_key("h")
    game.wait(1)
    assert len(game.sitting.round.hand.cards) == 3
    slow_coach.release()
    for _ in range(300):
        time.sleep(0.002)
        game.app.stage.redraw()
        game.app.frame(1 / 60)
        assert "COACH" not in game.texts
    slow_coach.release()
    assert "a hit busts you 92%" in game.rest().text  # all but the 8 aces among 100 unseen


def test_check_holds_a_play_until_it_knows(launch, slow_coach):
    game = launch("classic", "10S 6H 10D 9C", coach="check")
    game.wait(3)
    game.post_key("h")
    game.wait(1)
    assert len(game.sitting.round.hand.cards) == 2
    slow_coach.release()
    assert game.rest().scene == "Rethink"


def test_the_count_waits_for_the_cards(launch):
    game = launch("single", "5S 6H 4D KC 10S 10H").press("k space")
    assert "Running count +3" in game.texts
    game.post_key("h")
    game.wait(0.1)
    assert "Running count +3" in game.texts
    assert "Running count 0" in game.press("s").texts


def test_the_chart_marks_the_hand(launch):
    game = launch("vegas", "AS 9H 7D 9C").press("space b")
    assert "Ringed: your soft 18 against 9." in game.text
    assert game.press("b").scene == "PlayerTurn"


def test_stats_does_not_tell_a_result_before_the_table_has(launch):
    game = launch("vegas", "10S 6H 10D 10C 10H").press("space")
    game.post_key("s")
    game.wait(0.05)
    game.post_key("f3")
    assert (game.rest().scene, type(game.app.stage.stack[0]).__name__) == ("Stats", "Result")


def test_the_first_frame_needs_neither_numpy_nor_rich(tmp_path):
    script = (
        "import os, sys; from bjgame.cli import main; from bjgame.gui.services import Services;"
        "Services.start = lambda _: os._exit(10 + len({'numpy', 'rich'} & set(sys.modules)));"
        "main(sys.argv[1:])"
    )
    assert run_bjgame("--data-dir", tmp_path, python=("-c", script)).returncode == 10


def test_stats_says_when_it_is_partial(launch, tmp_path):
    with closing(Save.open(tmp_path)) as save:
        play_rounds(Sitting.open(save, built_in("tens")), 100, random.Random(1), slips=0)
    game = launch("tens")
    game.post_key("f3")
    game.start_slow_work()
    while not game.app.services.statistics.graded:
        time.sleep(0.005)
        game.app.frame(0)
    assert "Still to be graded" in game.text
    assert "100 rounds, in points." in game.catch_up().text


def test_bars_for_losses_go_left_from_nought_and_none_looks_like_a_gain(launch):
    surface = launch("vegas", SIXTEEN, coach="advise").press("space").app.window.get_surface()
    panel = surface.subsurface((1040, 460, 150, 110))
    areas = [
        pygame.mask.from_threshold(panel, colour, (3, 3, 3)).count()
        for colour in (theme.LOSS_BAR, theme.SAGE, theme.GOLD)
    ]
    assert areas[0] > 1000
    assert max(areas[1:]) < 20


def test_check_calls_even_money_by_its_name(launch):
    game = launch("vegas", "AS AH KD 5C", coach="check").press("space y")
    assert "Even money is a mistake" in game.texts


def test_the_bars_call_even_money_by_its_name(launch):
    game = launch("vegas", "AS AH KD 5C", coach="advise", large_text=True).press("space")
    assert (game.texts.count("Even money"), "Insure" in game.text) == (2, False)


def test_a_mistake_that_stakes_more_says_how_much(launch):
    game = launch("vegas", SIXTEEN, coach="check").press("space d")
    assert game.click("Double 10 anyway").sitting.round.spots_of()[0].staked == 20
