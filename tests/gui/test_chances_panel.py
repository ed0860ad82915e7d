"""Hint in a contest's last rounds."""

from bjgame.contest.terms import YOU, Scoresheet, tournament
from bjgame.gui import routes
from bjgame.rules import Shoe
from tests.gui.competing import stand_to_result

ALONE = tournament()._replace(rounds=1, seats=(YOU,), targets=(1400, 1200, 1100))


def sit_down(game, monkeypatch, terms):
    """Everybody is dealt tens."""
    monkeypatch.setattr("bjgame.contest.game.shoe_for", lambda *_: Shoe.stacked(["10S"] * 12))
    game.app.stage.top.host.open(routes.ContestTable(Scoresheet(0, own_terms=terms)))
    return game.rest()


def test_one_press_takes_the_best_bet_and_the_last_hand_has_its_own_chances(launch, monkeypatch):
    game = sit_down(launch("vegas"), monkeypatch, ALONE).click("hint")
    assert {"Chance of reaching 1,400", "Bet 10", "Bet 400 now"} <= set(game.texts)
    assert game.click("best bet").app.stage.top.round.bet == 400
    assert "Chance of reaching 1,400" not in game.texts
    # A 20 beats a ten that hides no ace a little under 60% of the time.
    assert {"58%", "59%", "60%"} & set(game.press("i").texts)
    game.press("s space")
    assert "Round 1 mattered most" in game.texts


def test_hint_goes_on_from_a_result_to_the_bet_once_three_rounds_are_left(launch, monkeypatch):
    game = sit_down(launch("vegas"), monkeypatch, ALONE._replace(rounds=4))
    assert "hint" not in game.live
    stand_to_result(game.press("space")).press("i")
    assert game.scene == "Bet"
    assert "best bet" in game.live


def test_a_friend_is_told_what_is_assumed_and_the_next_is_shown_nothing(launch, monkeypatch):
    seats = (YOU._replace(name="Ann"), YOU._replace(name="Bo"))
    game = sit_down(launch("vegas"), monkeypatch, ALONE._replace(seats=seats, targets=()))
    assert "If the other people bet to win." in game.press("i").texts
    assert "Bo, your last bet" in game.press("g").texts
    assert "Chance of winning" not in game.texts
