"""The cabinet, and trophies on the felt."""

import time
from datetime import date, timedelta

from bjgame.storage import stored
from bjgame.storage.contests import TournamentRecord
from tests.gui.tour.keeping import fill_cabinet
from tests.gui.touring import open_tour

BLACKJACK, TWENTY = "AH 9H KS 8D", "10S 9H 10H 8D"


def test_a_trophy_is_told_once_its_cards_have_landed_and_holds_nobody_up(launch):
    game = launch("vegas", f"{BLACKJACK} {TWENTY}").catch_up()
    game.post_key("space")
    game.app.frame(0)
    while not game.app.services.statistics.trophies.news:  # no time passes on the felt
        game.app.frame(0)
        time.sleep(0.005)
    game.skip(0.1)
    assert game.table.playback.has_news
    assert "A Natural" not in game.texts
    while game.table.playback.has_news:
        game.skip(0.1)
    game.skip(0.3)
    assert {"A new trophy", "A Natural"} <= set(game.texts)
    assert game.press("space").scene == "PlayerTurn"
    game.skip(4)
    assert "A Natural" not in game.texts


def test_a_trophy_from_an_old_history_is_not_told_and_opens_its_round(launch):
    launch("vegas", f"{TWENTY} {BLACKJACK}").press("space s space")
    game = launch(None).catch_up()
    assert "A new trophy" not in game.texts
    assert "1 of 28" in game.press("escape c").texts
    assert "Make 21 with three sevens." in game.click("trophy sevens").texts
    assert "Make 21 with a six, a seven and an eight." in game.press("left").texts
    assert game.click("trophy natural").scene == "Review"
    assert "Round 2" in game.texts
    assert "later" not in game.live  # it is at the result
    assert game.press("escape").scene == "Cabinet"


def test_a_tournament_win_is_a_record_though_no_table_was_played(launch):
    game = launch("vegas")
    game.save.put(stored.TOURNAMENT_RECORD, TournamentRecord(played=9, won=7))
    texts = game.press("escape c left left").texts
    assert texts[texts.index("Tournaments won") - 1] == "7"


def test_the_calendar_tells_of_a_day_and_goes_back_to_the_first(launch):
    game = fill_cabinet(launch("vegas")).press("escape c right right")
    assert {"Won 1 of 3", "2nd of 3"} <= set(game.texts)
    assert "later" not in game.live
    assert "You came 1st, with 1,140 chips." in game.click(f"day {date.today()}").texts
    while "earlier" in game.live:
        game.click("earlier")
    assert "You left before the end." in game.click(f"day {date.today() - timedelta(39)}").texts


def test_only_a_back_that_has_been_won_can_be_chosen_and_it_is_kept(launch):
    game = fill_cabinet(launch("vegas")).press("escape c left")
    assert game.click("back harbour").app.services.settings.card_back == ""
    game.click("back main")
    game = launch("salon").rest()
    assert game.app.stage.canvas.card_back == "main"
    assert game.press("escape c left").click("back house").app.stage.canvas.card_back == ""


def test_in_a_tall_window_the_cabinet_stands_upright_and_its_last_shelf_answers(launch):
    game = launch("vegas", size=(960, 1440)).press("escape c")
    first, last = game.where("trophy natural"), game.where("trophy flawless")
    assert last[1] - first[1] > 1440 * 2 / 3
    assert game.click("trophy flawless").texts.count("Flawless") == 2  # on the plate too


def test_the_finale_leads_to_the_cups(launch):
    game = open_tour(launch("vegas"), *[1] * 12).press("f c")
    assert game.scene == "Cabinet"
    assert "12 of 12" in game.texts
