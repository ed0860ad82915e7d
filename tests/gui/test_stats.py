"""Skill, the list of rounds, and stepping through one."""

from contextlib import closing

import pytest

from bjgame.storage import stored
from bjgame.storage.save import Save
from tests.worked_plan import play_two_rounds


@pytest.fixture
def counter(launch, tmp_path):
    """The window of a counter who has played two rounds, and has since dropped their plan."""
    with closing(Save.open(tmp_path)) as save:
        play_two_rounds(save).prepare()
        save.put(stored.PLANS["vegas"], None)
    return launch(None, hint=False)


def test_the_last_round_is_a_press_away_and_is_judged_by_the_plan_of_its_day(counter):
    assert {
        "You bet 20",
        "Your plan bets 50 chips at true count +1. Yours cost 0.15 chips.",
        "You gave the count as 0; it was +11.",
    } <= set(counter.press("l").texts)
    assert "Running count +11 · True count +1.9 · Play as +1" in counter.text
    assert "earlier" not in counter.live
    assert {"12", "The right play"} <= set(counter.press("right").texts)
    assert "Running count +10" in counter.text
    assert "against Stand" in counter.press("space").text
    assert {"You lose 20 chips", "4 of 4"} <= set(counter.click("later").texts)
    assert {"16", "3 of 4"} <= set(counter.press("right left").texts)
    assert counter.press("space space").scene == "Bet"
    assert "Round 2" in counter.click("study", "last round").texts


def test_any_round_opens_from_the_list_by_keys_or_by_mouse(counter):
    assert {"10  2  4  8", "10  9", "−20"} <= set(counter.press("f3 right right").texts)
    assert "Round 1" in counter.press("down enter").texts
    assert "you had chosen Stand" in counter.press("right").text
    assert "Round 2" in counter.press("escape 9 9 enter").texts
    assert "Round 1" in counter.click("back", "round 1").texts


def test_a_counter_sees_four_kinds_of_error(counter):
    texts = set(counter.catch_up().press("f3 right").texts)
    assert {"Plays", "Indices", "Bets", "Counts", "1 wrong of 2", "−0.15", "50%", "3 s"} <= texts


def test_a_player_with_no_plan_sees_none_and_at_first_is_told_what_will_come(launch):
    game = launch("vegas", "10S 6H 10D 10C 10H", hint=False)
    assert "last round" not in game.click("study").live
    assert "No rounds here yet" in game.press("escape f3 right").texts
    assert "No rounds yet" in game.press("right").texts
    game.press("escape space s").catch_up().press("f3").click("Skill")
    assert "Today 100% of your plays" in game.text
    assert "ount" not in game.text


def test_a_review_begins_with_the_deal_and_not_with_cards_that_were_drawn(launch):
    game = launch("vegas", "10H 8D 2H 9C 3S KS").press("space h h l")
    totals = []
    for _ in range(4):
        totals.append(game.app.stage.top.playback.spots[0].hands[0].landed.total)
        game.press("right")
    assert (game.scene, totals) == ("Review", [12, 12, 15, 25])
