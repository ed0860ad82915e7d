"""Settings and tables, and what happens when things fail."""

from contextlib import closing

import pygame
import pytest

from bjgame.cli import main
from bjgame.gui import sound
from bjgame.storage import stored
from bjgame.storage.save import Save


def test_the_lobby_explains_and_quits(launch):
    game = launch("tens")
    game.post_key("escape")
    game.wait(0.05)
    assert (game.scene, game.table.playback.is_busy) == ("Lobby", False)
    assert "A 1 is always 1." in game.click("Rules and keys").text
    assert "Double" not in game.text
    game.press("escape " + "tab " * 13 + "enter")
    assert not game.app.stage.is_running


def test_settings_apply_at_once_and_are_remembered(launch):
    game = launch("classic", "10D 9C 7D 9S").press("escape o")
    game.click("Hand totals", "Volume ‹", "Game speed ›", "Four-colour suits").press(
        "escape escape m"
    )
    game.resize((1000, 700))
    game = launch(None).rest()
    settings = game.app.services.settings
    assert (settings.volume, settings.speed, settings.muted) == (60, "quick", True)
    assert game.app.window.size == (1000, 700)
    assert "17" not in game.texts
    blue = pygame.mask.from_threshold(game.app.window.get_surface(), "#1559c4", (9, 9, 9))
    assert blue.count() > 500


def test_keys_can_be_changed_but_not_to_a_clash(launch):
    game = launch("classic", "2C QS 3H 6D").press("escape o").click("Hit")
    assert "S is already the key for Stand." in game.press("s").text
    assert "M is already the key for Mute." in game.press("m").text
    assert "A is already the key for Play anyway." in game.press("a").text
    game.press("j escape escape h")
    assert len(game.sitting.round.hand.cards) == 2
    assert len(game.press("j").sitting.round.hand.cards) == 3


def test_with_reduced_motion_no_card_travels(launch):
    game, places = launch("classic", reduced_motion=True), set()
    for _ in range(180):
        game.app.frame(1 / 60)
        picture = game.table.playback
        places |= {
            sprite.mover.at(picture.now - 0.01) for sprite in picture.spots[0].hands[0].cards
        }
    assert len(places) == 2


def test_the_first_launchs_hint_is_dismissed_for_good(launch):
    assert "F1 explains" not in launch().click("Got it").text
    assert "Got it" not in launch(None).rest().live


def test_the_lobby_reaches_every_screen_without_an_f_key(launch):
    game = launch("vegas").press("escape")
    reached = []
    for key in "tpbdsro":
        reached.append(game.press(key).scene)
        game.press("escape")
    assert reached == ["Tables", "Seats", "Strategy", "Train", "Stats", "Help", "SettingsScreen"]
    game.post_key("enter", pygame.KMOD_LALT)
    assert game.rest().app.services.settings.full_screen


def test_large_text_is_a_fifth_larger_on_the_rules_page(launch):
    def heights(large_text):
        written = launch("atlantic", large_text=large_text).press("f1").app.stage.canvas.written
        starts = ("Get closer", "Move the focus")
        return [line.rect.height for line in written if line.text.startswith(starts)]

    normal, large = heights(False), heights(True)
    assert len(normal) == len(large) == 2
    assert all(big >= 1.14 * small for small, big in zip(normal, large, strict=True))


def test_a_long_list_scrolls_by_keys_wheel_and_bar(launch, tmp_path):
    (tmp_path / "tables").mkdir()
    for number in range(30):
        (tmp_path / f"tables/own-{number:02}.toml").write_text('base = "tens"')
    game = launch("classic").press("f4 4 end")
    assert ("own-29" in game.texts, "own-00" in game.texts) == (True, False)
    game.post(pygame.MOUSEWHEEL, y=1)
    assert "own-21" in game.rest().texts
    assert "own-13" in game.click("tables page up").texts
    assert game.press("up enter").sitting.rules.name == "own-28"


def test_the_screen_says_when_play_is_not_saved(launch, tmp_path):
    with closing(Save.open(tmp_path)):
        game = launch().rest()
        assert "Another bjgame window is already open" in game.text
        assert "Not being saved" in game.press("space s").text


def test_damage_deep_in_the_file_is_found_after_launch(launch, tmp_path):
    launch("vegas", "10S 10H 10D 8C").press("space s").catch_up()
    launch(folder=tmp_path / "elsewhere")
    with (tmp_path / "bjgame.sqlite3").open("r+b") as file:
        file.seek(6 * 4096)
        file.write(b"\xff" * 4096)
    game = launch(None).catch_up()
    assert "Your save was damaged" in game.text
    assert "1,010" in game.press("space").texts


def test_a_failure_is_logged_and_told_and_the_save_is_intact(tmp_path, monkeypatch):
    told = []
    monkeypatch.setattr(pygame.event, "get", lambda: 1 / 0)
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: told.append(text))
    assert main(["--data-dir", str(tmp_path), "--table", "single"]) == 1
    assert str(tmp_path / "bjgame.log") in told[0]
    assert "ZeroDivisionError" in (tmp_path / "bjgame.log").read_text()
    with Save.reading(tmp_path) as save:
        assert save.get(stored.LAST_TABLE) == "single"


@pytest.mark.parametrize(
    ("arguments", "is_saved"), [([], True), (["--seed", "1"], False), (["--stack", "AS"], False)]
)
def test_practice_is_not_saved(tmp_path, monkeypatch, arguments, is_saved):
    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.Event(pygame.QUIT)])
    assert main(arguments) == 0
    assert bool(list(tmp_path.rglob("*.sqlite3"))) == is_saved


def test_a_round_makes_its_sounds(launch, monkeypatch):
    heard = []
    monkeypatch.setattr(sound.Sounds, "play", lambda _, name: heard.append(name))
    launch("vegas", "AS 6H KD 5C").press("space")
    assert heard == ["shuffle", "chips", *["deal"] * 4, "flip", "blackjack", "chips"]
