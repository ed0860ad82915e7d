"""A newcomer's first minutes: the ways on from Classic, Learn, Hint and quiet credit."""

import pygame
import pytest

from bjgame.gui import commands
from bjgame.gui.ui import shapes
from bjgame.rules.actions import PLAYS

pytestmark = pytest.mark.usefixtures("unpainted")
PLAIN_21 = (
    "No blackjack here: this table keeps things simple, so that is a plain 21. "
    "Play for chips, and it pays 3 to 2."
)
WAYS = {"Learn", "Play for chips"}
LESSONS = ["Hit Stand", "Stand", "Hit Hit Stand", "Double", "Split Stand Stand"]


@pytest.fixture
def unpainted(monkeypatch):
    monkeypatch.setattr("bjgame.gui.ui.canvas.Canvas.paint", lambda *_: False)


def lit_plays(game):
    return game.live & set(PLAYS)


def test_chips_and_lessons_are_one_click_away_all_through_a_round_at_classic(launch):
    game = launch(stack="10S 9H 9D 8C")
    assert game.live >= WAYS
    assert game.rest().live >= WAYS
    assert game.press("s").live >= WAYS
    game.click("Play for chips")
    assert (game.sitting.table.key, game.scene) == ("vegas", "Bet")
    assert not game.live & WAYS


def test_play_for_chips_opens_the_bet_even_where_a_result_was_left(launch):
    launch("vegas", "10S 9H 9D 8C").press("space s")
    assert launch("classic").press("v").scene == "Bet"


def test_a_key_that_was_given_to_a_play_still_plays(launch):
    keys = dict(zip(PLAYS, "vidpr", strict=True))
    game = launch(stack="2S 9H 3D 8C 4H", keys=keys).press("v i")
    assert (game.sitting.table.key, game.scene) == ("classic", "Result")


def test_the_first_21_at_classic_is_explained_and_no_later_one(launch):
    game = launch(stack="5S 9H 6D 8C KD  AS 9H KD 8C  AH 9S QD 8D")
    assert PLAIN_21 not in game.press("h").texts  # three cards
    assert PLAIN_21 in game.press("s space").texts
    assert PLAIN_21 in game.press("s").texts
    assert PLAIN_21 not in game.press("space").texts
    assert PLAIN_21 not in launch(None).rest().texts


def test_learn_can_be_followed_by_mouse_and_touches_nothing(launch):
    game = launch(stack="10S 9H 9D 8C").click("Learn")
    for plays in LESSONS:
        for play in plays.split():
            assert lit_plays(game) == {play.lower()}
            game.click(play.lower())
        assert "The dealer" in game.text
        game.click("Continue")
    assert (game.scene, "deal" in game.live) == ("Bet", False)
    assert "Every round begins with a bet." in game.text
    game.click("chip 25", "chip 5", "Deal 30")
    # 100 to begin with, three wins of 10, a double, a split, and 30 at 3 to 2.
    assert {"Blackjack!", "You win 45 chips, at 3 to 2", "215"} <= set(game.texts)
    game.click("Continue")
    game.click("Play for chips").catch_up()
    assert (game.scene, game.sitting.bankroll, game.sitting.rounds_played) == ("Bet", 1000, 0)
    assert game.app.services.statistics.scopes() == []


def test_learn_has_a_kind_word_for_another_press_and_leads_back_to_a_table_for_chips(launch):
    game = launch("vegas").press("escape e").click("Stand")
    assert {"Good try! Press Hit", "8 is too small to keep."} <= set(game.texts)
    assert "Good try" not in game.press("h").text
    assert "Good try! Press Stand" in game.press("h").texts
    game.press("s space s space h h s space d space p s s space 5 space space").click("Play")
    assert game.scene == "Bet"


def test_another_game_is_found_in_tables_learnt_and_sat_at_by_mouse(launch):
    game = launch("vegas").press("escape").click("Tables", "More games", "Free Bet", "learn")
    game.click("double", "Continue", "split", "stand", "stand", "Continue", "stand", "Continue")
    game.click("Play")
    assert (game.scene, game.sitting.table.key, game.sitting.bankroll) == ("Bet", "free-bet", 1000)


def test_only_another_games_table_has_learn_in_its_top_bar_and_it_leads_back(launch):
    assert "Learn" not in launch("vegas").live
    game = launch("spanish").click("Learn")
    assert "21 always wins" in game.texts
    game.press("h space h d s space d r space").click("Again")
    assert "21 always wins" in game.texts
    game.click("Leave")
    assert (game.scene, game.sitting.table.key, game.sitting.rounds_played) == ("Bet", "spanish", 0)


@pytest.mark.parametrize("coach", ["off", "check"])
def test_a_hint_is_for_one_decision(launch, coach):
    game = launch("vegas", "5S 10H 3D 9C 4H", coach=coach).press("space")
    assert "Hint:" not in game.text
    assert "Hint: Hit. One more card cannot take you over 21." in game.click("Hint").texts
    assert "Hint:" not in game.press("h").text
    assert "Hint: Hit. You might go over 21" in game.press("i").text
    assert game.app.services.settings.coach == coach


def test_there_is_no_hint_while_the_coach_advises(launch):
    assert "Hint" not in launch(coach="advise").rest().live


def test_right_play_gets_credit_until_a_mistake(launch):
    game = launch(stack="2S 10H 3D 9C 4H 7D KD  10S 10D 2D 9S").press("h h h").catch_up()
    assert {"3 right plays in a row", "Right play, unlucky card."} <= set(game.texts)
    assert "Right play" not in game.press("space s").text
    assert "right play" not in game.catch_up().text.lower()


def test_a_newcomer_meets_the_count_only_by_pointing_at_the_tray(launch):
    game = launch("vegas").rest()
    assert "count" not in game.text
    assert "6" not in game.texts  # the top of the tray's scale
    game.post(pygame.MOUSEMOTION, pos=game.where("count"))
    assert "Show count" in game.rest().texts
    assert {"Hide count", "Running count 0", "6"} <= set(game.click("count").texts)


def test_each_play_has_an_icon_of_its_own():
    drawn = [shapes.icon(commands.ICONS[play], 18, "#000000") for play in PLAYS]
    assert all(min(icon.get_bounding_rect().size) >= 12 for icon in drawn)
    assert len({pygame.image.tobytes(icon, "RGBA") for icon in drawn}) == len(PLAYS)
