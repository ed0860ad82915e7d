"""Which language the window speaks, and changing it."""

import sys

import pygame
import pytest

from bjgame.gui import sdl
from bjgame.storage import stored


@pytest.mark.skipif(sys.platform != "linux", reason="other systems are asked through SDL")
@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_ES.UTF-8", "LC_ALL": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "ca:fr:de"}, "fr"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({}, "en"),
    ],
)
def test_the_systems_language_is_found_as_gettext_finds_it(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert sdl.system_language() == code


def test_a_change_shows_at_once_and_keeps_the_hand_and_the_keys(launch):
    game = launch("vegas", "KS 6H 2D KC 5H 9S").press("space escape").click("Settings")
    game.app.stage.top.host.speak("es")
    assert "Settings" not in game.rest().texts
    assert [type(each).__name__ for each in game.app.stage.stack[1:]] == ["Lobby", "SettingsScreen"]
    assert game.save.get(stored.SETTINGS).language == "es"
    assert "Pedir" in game.press("escape escape").texts
    assert game.press("h s").sitting.round.net == 10


def test_what_an_input_method_is_composing_is_shown_until_it_is_handed_over(launch):
    game = launch("vegas").press("escape w n")
    game.post(pygame.TEXTEDITING, text="zhong", start=5, length=0)
    assert "zhong" in game.rest().texts
    game.post(pygame.TEXTINPUT, text="中")
    assert {"zhong", "中"} & set(game.rest().texts) == {"中"}
