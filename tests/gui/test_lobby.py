"""The lobby, Study and the top bar."""

from datetime import date, timedelta
from decimal import Decimal

import pytest

from bjgame.gui.screens.lobby import pictures
from bjgame.play import tour
from bjgame.storage import stored
from bjgame.storage.contests import DayResult, Finish, TournamentRecord
from tests.gui.competing import take_up
from tests.tournaments import sheet_after

pytestmark = pytest.mark.usefixtures("no_cards_drawn")
SIXTEEN = "10S 9H 6D 10C"
WAYS = [
    ("j", "tour", "Tour"),
    ("u", "tournament", "Tournaments"),
    ("t", "tables", "Tables"),
    ("g", "together", "Together"),
    ("y", "study", "Study"),
    ("c", "cabinet", "Cabinet"),
    ("w", "players", "PlayerList"),
    ("o", "settings", "SettingsScreen"),
    ("r", "help", "Help"),
    ("p", "seats", "Seats"),
]


def test_every_screen_is_reached_by_a_letter_and_by_a_click(launch):
    game = launch("vegas").press("escape")
    for key, control, screen in WAYS:
        assert game.press(key).scene == screen
        assert game.press("escape").click(control).scene == screen
        assert game.press("escape").scene == "Lobby"
    assert game.press("y").click("stats").scene == "Stats"
    assert game.press("escape d").scene == "Train"


def test_a_hand_waits_in_the_large_tile(launch):
    game = launch("vegas", SIXTEEN).press("space escape")
    assert {"Las Vegas Strip", "Your hand is waiting", "990"} <= set(game.texts)
    assert game.press("space").scene == "PlayerTurn"
    assert game.press("escape escape").scene == "PlayerTurn"
    assert game.click("lobby", "seat").scene == "PlayerTurn"


def test_leaving_shows_the_sittings_best_hand(launch):
    game = launch("vegas", "AS 9H KD 10C").press("space n")
    assert "Blackjack won 15 chips" in game.texts


def test_a_contest_that_is_left_takes_the_large_tile_until_it_is_given_up(launch):
    game = launch("vegas").press("escape u space space")
    asked = game.texts
    assert "Round 1 of 20 · all level" in game.press("escape").texts
    assert set(game.press("space").texts) >= set(asked)
    assert game.press("escape").click("My table").scene == "Bet"
    assert {"Las Vegas Strip", "Round 1 of 20 is waiting"} <= set(game.press("escape").texts)
    game.press("u space escape u a y")
    while game.scene != "Lobby":
        game.press("escape")
    assert "Las Vegas Strip" in game.texts
    assert "Round 1" not in game.text


def test_a_waiting_contest_gives_the_place_that_the_board_gave(launch):
    game = take_up(launch("vegas"), sheet_after(19))
    (own,) = (each for each in game.app.stage.top.table.standings if each.is_person)
    place = ["1st", "2nd", "3rd", "4th", "5th"][own.rank - 1]
    assert f"Round 20 of 20 · {place} place" in game.press("escape").texts


def test_friends_are_told_whose_turn_is_waiting(launch):
    game = launch("vegas").press("escape g space")
    while not game.app.stage.top.game.round:
        game.press("space")
    assert "Round " in game.press("escape").text
    assert (game.scene, "’s turn" in game.text) == ("Lobby", True)


def test_the_tiles_show_the_cups_and_the_medals_of_the_last_seven_days(launch, monkeypatch):
    medals, game = [], launch("vegas")
    monkeypatch.setattr(pictures, "draw_medal", lambda _, rank, at, size: medals.append((at, rank)))
    days = tuple(
        DayResult((date.today() - timedelta(ago)).isoformat(), place, Decimal(900))
        for ago, place in ((7, 1), (6, 3), (3, 5), (2, None), (0, 2))
    )
    game.save.put(stored.TOURNAMENT_RECORD, TournamentRecord(5, 1, days))
    first = tour.stops()[0].id
    game.save.put(stored.FINISHES, [Finish(1, first, "2026-01-02", 1, 4, Decimal(900))])
    game.press("escape")
    assert [rank for _, rank in sorted(set(medals))] == [3, 2]
    next_stop = f"Next stop: {tour.stops()[1].name}"
    assert {"You finished 2nd today", "1 of 12", next_stop} <= set(game.texts)


def test_a_new_player_begins_in_the_lobby_and_a_launch_at_the_table(launch):
    game = launch("vegas").press("escape w n").type("Mo").press("enter")
    assert (game.scene, {"Mo", "Classic", "Sit down"} <= set(game.texts)) == ("Lobby", True)
    assert launch(None).rest().scene in ("PlayerTurn", "Result")


def test_study_sets_the_coach_and_the_count_for_the_hand_in_play(launch):
    game = launch("vegas", SIXTEEN, hint=False).press("space")
    assert "coach" not in game.text.lower()
    game.click("study", "coach advise", "count", "back")
    assert {"Coach: advise", "COACH", "Hide count"} <= set(game.texts)
    game.click("study").press("c k escape")
    assert ("Coach: check" in game.texts, "Hide count" in game.texts) == (True, False)
    assert launch(None).app.services.settings.coach == "check"
