"""The Tour's screen, and the endings that give its cups."""

import pytest

from bjgame.contest.terms import Kind
from bjgame.play import tour
from bjgame.storage import stored
from tests.gui.touring import end_a_stop, open_tour


def chosen(game):
    return game.app.stage.top.chosen.id


def test_the_arrows_go_the_way_that_the_stops_lie(launch):
    game = open_tour(launch("vegas"))
    walked = [chosen(game.press(key)) for key in ("left", "up", "right", "right", "right", "down")]
    assert walked == [
        "first-hand",
        "last-ferry",
        "lantern-quay",
        "dockside",
        "dockside",
        "closing-bell",
    ]


def test_a_stop_is_played_only_once_its_room_is_open(launch):
    game = open_tour(launch("vegas"), 1, 4).click("dockside")
    assert game.press("enter").scene == "Tour"
    open_tour(game.press("escape escape"), 1, 3).click("dockside", "play")
    assert (game.scene, "Dockside" in game.texts) == ("Bet", True)


def test_a_waiting_stop_is_gone_on_with_or_abandoned_and_a_new_try_has_new_cards(launch):
    game = open_tour(launch("vegas")).press("right right enter space")
    first = game.save.get(stored.CONTESTS[Kind.TOUR])
    game.press("escape j")
    assert (chosen(game), "play" in game.live) == ("closing-bell", False)
    game.click("go on")
    assert game.save.get(stored.CONTESTS[Kind.TOUR]) == first
    game.press("escape j a y enter")
    assert game.save.get(stored.CONTESTS[Kind.TOUR]).seed != first.seed
    assert tour.progress(game.save).best == {}


@pytest.mark.parametrize(
    ("seed", "sounds", "news"),
    [(100, ["cup"], "A new room is open: Harbour Room."), (101, [], "No cup this time.")],
)
def test_an_ending_gives_its_cup_and_never_holds_up_the_way_on(launch, seed, sounds, news):
    game, heard = launch("vegas"), []
    game.app.services.sounds.play = heard.append
    end_a_stop(game, "beginners-luck", seed, 1).wait(0.1)
    assert (heard, news in game.text) == (sounds, True)
    assert game.app.stage.top.is_moving == bool(sounds)
    game.post_key("j")
    game.wait(0.05)
    assert chosen(game) == ("closing-bell" if sounds else "beginners-luck")


def test_the_last_cup_leads_to_the_finale_which_can_be_seen_again(launch):
    game = end_a_stop(launch("vegas", reduced_motion=True), "the-crown", 102, *[1] * 11)
    assert not game.app.stage.top.is_moving
    assert "Every one of them is gold." in game.press("j").text
    assert game.press("escape").click("finale").scene == "Finale"


def test_a_stop_with_another_game_teaches_it_and_is_come_back_to(launch):
    game = open_tour(launch("vegas"))
    assert "Learn" not in game.live
    assert "A free double" in game.click("on-the-house", "Learn").texts
    game.press("d space p s s space s space space")
    assert (game.scene, chosen(game)) == ("Tour", "on-the-house")
