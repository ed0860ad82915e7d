"""Several players at one window."""

from contextlib import closing

import pygame
import pytest

from bjgame.storage.players import Players
from bjgame.storage.save import Save

pytestmark = pytest.mark.usefixtures("no_cards_drawn")
SIXTEEN = "10S 9H 6D 10C"


def test_by_keys_each_player_keeps_their_own_chips_hand_and_settings(launch, tmp_path):
    game = launch("vegas", SIXTEEN, coach="check", size=(1000, 600)).press("space")
    assert "’s table" not in game.text
    first = game.app.services
    game.press("escape w n").type("Mo/..").press("tab left enter space")
    assert (game.sitting.bankroll, game.sitting.table.key) == (500, "classic")
    assert (game.app.services.settings.coach, game.app.window.size) == ("off", (1000, 600))
    assert "Mo/..’s table" in game.text
    first.quick._thread.join(5)
    assert not first.quick._thread.is_alive()
    assert not Players(tmp_path).listed()[0].is_at_a_window
    game.resize((1100, 700))
    game.rest().app.services.settings.size = (1100, 700)
    game = launch(None)
    assert game.sitting.bankroll == 500
    game.press("escape w up space")
    assert (game.scene, game.sitting.available) == ("PlayerTurn", 990)
    assert (game.app.services.settings.coach, game.app.window.size) == ("check", (1000, 600))
    assert Players(tmp_path).last().name == "Player 1"


def test_by_mouse_a_player_is_made_renamed_removed_while_playing_and_brought_back(launch):
    game = launch("vegas").click("Lobby", "Players")
    assert "Remove" not in game.live
    game.click("New player", "bankroll ›", "Sit down", "Players")
    game.click("Rename", "Pick a name", "save")
    assert "Sunny is now Lucky." in game.texts
    game.click("Remove")
    assert "Player 1 takes the seat" in game.text
    game.click("Remove")
    assert (game.sitting.bankroll, "Lucky" in game.texts) == (1000, False)
    game.click("Removed (1)", "Bring back", "player 1", "Play")
    assert (game.sitting.bankroll, game.app.services.whose) == (2500, "Lucky")


def test_a_renaming_leads_back_to_the_lobby_that_it_began_in(launch):
    game = launch("vegas").click("Lobby", "Players", "New player", "Sit down", "Players")
    game.click("Rename", "Pick a name", "save").press("escape")
    assert (game.scene, "Lucky" in game.texts) == ("Lobby", True)


def faces(game):
    return {each.player.name: each.face for each in game.app.services.household()}


def test_a_portrait_is_chosen_by_keys_or_by_mouse_and_is_kept(launch):
    game = launch("vegas").press("escape w p left left enter")
    assert (game.scene, faces(game)) == ("PlayerList", {"Player 1": "silver"})
    game.click("portrait", "face jade", "done")
    assert launch(None).app.services.settings.portrait == "jade"


def test_a_new_player_has_a_portrait_that_nobody_has_unless_they_pick_one(launch):
    game = launch("vegas").press("escape w n enter")
    game.press("w n tab tab right right enter")
    game.press("w n").click("face fox", "begin")
    assert faces(game) == {"Player 1": "fox", "Sunny": "feather", "Lucky": "quiff", "Sparky": "fox"}
    assert "portrait" not in game.press("w up").live


def test_a_name_or_a_bankroll_that_will_not_do_is_refused_as_it_is_typed(launch):
    game = launch("vegas").press("escape w n backspace")
    assert ("A name cannot be empty." in game.texts, "begin" in game.live) == (True, False)
    assert "already" in game.type("PLAYER 1").text
    assert "at most 40" in game.type("x" * 33).text
    game.press("backspace tab 7 enter")
    assert (game.scene, "A bankroll is 50 to" in game.text) == ("NewPlayer", True)
    assert game.press("5 enter").sitting.bankroll == 75


def test_start_over_asks_first_and_leads_to_a_hand_that_is_in_its_way(launch):
    game = launch("vegas", SIXTEEN).press("space escape w s y g s escape w s right space")
    assert (game.scene, game.sitting.bankroll) == ("PlayerList", 990)
    game.press("s right y")
    assert (game.scene, game.table.bankroll, game.sitting.rounds_played) == ("Bet", 2500, 1)


def test_a_player_who_has_another_window_is_not_taken_from_it(launch, tmp_path):
    game = launch("vegas")
    with closing(Save.open(Players(tmp_path).add("Ann").folder)):
        assert "another window" in game.press("escape w down space").text
        assert "another window" in game.press("up delete y").text
    assert (game.save.path.parent, Players(tmp_path).removed()) == (tmp_path, [])


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_player_is_backed_up_and_restored(launch, tmp_path, by_mouse):
    game = launch("vegas", SIXTEEN).press("space s")
    game.click("Lobby", "Players", "back up") if by_mouse else game.press("escape w b")
    assert len([*(tmp_path / "documents/bjgame").glob("* Player 1.bjgame")]) == 1
    assert "Player 1 is backed up in" in game.text
    (tmp_path / "new").mkdir()
    (tmp_path / "new/zzz.bjgame").write_text("not one")
    game.click("restore", "restore") if by_mouse else game.press("t space")
    assert "is not a bjgame backup" in game.text
    game.click("backup 1", "restore") if by_mouse else game.press("down space")
    assert "The backup is restored as Player 1 (2)." in game.texts
    game.click("player 1", "play") if by_mouse else game.press("down space")
    assert (game.app.services.whose, game.sitting.bankroll) == ("Player 1 (2)", 990)


def test_an_automatic_copy_can_be_restored(launch):
    launch("vegas", SIXTEEN).press("space s").catch_up()
    game = launch("vegas", SIXTEEN).press("space s escape w t")
    assert "Automatic copy of" in game.text
    assert "990 chips · 1 round" in game.press("space").texts


def refuse_writes(save, is_refusing=True):
    save._connection.execute(f"PRAGMA query_only = {is_refusing}")


def rounds_on_disk(folder):
    with Save.reading(folder) as save:
        return len(list(save.entries()))


def test_play_that_the_disk_refused_outlasts_a_change_of_player(launch, tmp_path):
    game = launch("vegas", SIXTEEN)
    game.app.services.players.add("Ann")
    refuse_writes(first := game.save)
    game.press("space s escape w down space escape w")
    assert "990 chips · 1 round" in game.texts
    assert (game.press("up space").sitting.bankroll, rounds_on_disk(tmp_path)) == (990, 0)
    game.press("escape w down space escape q")
    assert (game.scene, game.app.stage.is_running) == ("QuitUnsaved", True)
    refuse_writes(first, False)
    game.press("space").wait(3)
    assert (rounds_on_disk(tmp_path), game.app.stage.is_running) == (1, True)
    assert not Players(tmp_path).listed()[0].is_at_a_window


@pytest.mark.parametrize("makes_room", [False, True])
def test_closing_the_window_asks_before_it_loses_play(launch, tmp_path, makes_room):
    game = launch("vegas", SIXTEEN)
    refuse_writes(game.save)
    game.press("space s").post(pygame.QUIT)
    assert (game.rest().scene, game.app.stage.is_running) == ("QuitUnsaved", True)
    if makes_room:
        refuse_writes(game.save, False)
        game.wait(3)
    else:
        game.press("y")
    assert (game.app.stage.is_running, rounds_on_disk(tmp_path)) == (False, makes_room)
