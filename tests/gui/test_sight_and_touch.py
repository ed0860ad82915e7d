"""The largest text, jumbo cards, the choice of language, and a finger in place of a mouse."""

from random import Random

import pygame
import pytest

from bjgame import language
from bjgame.gui.felt import cloth
from bjgame.gui.felt.banner import draw_banner
from bjgame.gui.felt.crowded_layout import CrowdedLayout
from bjgame.gui.felt.plates import draw_bubble
from bjgame.storage.codec.settings import SETTINGS
from tests.gui.tour import play_rounds
from tests.gui.tour.keeping import fill_cabinet


@pytest.fixture
def boxes(launch, monkeypatch):
    """A window's canvas, and the boxes drawn on it from now on."""
    canvas, drawn = launch("vegas").app.stage.canvas, []
    monkeypatch.setattr(canvas, "box", lambda rect, *_: drawn.append(rect))
    return canvas, drawn


def heights(game):
    return {line.text: line.rect.height for line in game.rest().app.stage.canvas.written}


def touch(game, start, end):
    game.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1, touch=True)
    game.post(pygame.MOUSEMOTION, pos=end, buttons=(1, 0, 0), touch=True)
    game.post(pygame.MOUSEBUTTONUP, pos=end, button=1, touch=True)
    return game.rest()


def tap(game, name):
    return touch(game, game.where(name), game.where(name))


def test_an_older_saves_large_text_is_still_a_fifth_larger():
    assert SETTINGS.read({"large_text": True}).text_size == 120
    assert SETTINGS.read({"large_text": False}).text_size == 100


def test_totals_buttons_and_the_bankroll_grow_by_half_and_stay_so(launch):
    game = launch("atlantic", "8S 9H 8D 7C").press("space")
    usual = heights(game)
    game.press("escape o").click("Text size", "Text size")
    largest = heights(launch("atlantic"))
    bankroll = f"{game.sitting.available:,.0f}"
    for words in ("16", "9", bankroll, "BANKROLL", "Hit", "Stand", "Surrender"):
        assert largest[words] == pytest.approx(1.5 * usual[words], abs=1.5), words


def test_jumbo_cards_are_dealt_once_chosen(launch):
    game = launch("vegas", "8S 9H 8D 7C").press("space escape o").click("Jumbo cards")
    drawn = game.press("escape escape").app.stage.canvas._cache
    assert {"jumbo-8S", "jumbo-8D", "jumbo-9H"} <= {key[0] for key in drawn}


def test_languages_go_by_their_own_names_and_the_systems_follows_the_system(launch, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    game = launch("vegas").press("escape o")
    assert "Español" in game.click("language ›").texts
    assert game.app.services.settings.language == "es"
    assert "English" in game.click("language ‹").texts
    assert game.app.services.settings.language == ""


def test_a_page_follows_a_finger_down_and_back(launch):
    game = launch("atlantic", size=(1280, 800), large_text=True).press("f1")
    before = game.texts
    assert touch(game, (300, 500), (300, 300)).texts != before
    assert touch(game, (300, 300), (300, 500)).texts == before


def test_a_drag_along_a_list_chooses_nothing_and_a_tap_does(launch):
    game = launch("vegas", size=(1280, 800))
    play_rounds(game.sitting, 20, Random(1))
    game.press("f3").click("tabs rounds")
    row = next(name for name in game.controls if name.startswith("round "))
    x, y = game.where(row)
    assert touch(game, (x, y + 7), (x, y - 7)).scene == "Stats"
    assert tap(game, row).scene == "Review"


def test_a_first_tap_in_the_cabinet_only_tells_what_pointing_would(launch):
    game = fill_cabinet(launch("vegas")).press("escape c left")
    assert tap(game, "back main").app.services.settings.card_back == ""
    assert tap(game, "back main").app.services.settings.card_back == "main"


def test_a_full_tables_banner_is_clear_of_the_dealers_cards_in_the_largest_text(boxes):
    canvas, drawn = boxes
    canvas.text_scale = 1.5
    layout = CrowdedLayout(1280, 720)
    draw_banner(canvas, layout, "You win 10", "20 beats 18")
    assert min(box.top for box in drawn) >= layout.dealer(2).frame.bottom


def test_long_terms_on_a_full_tables_felt_stop_short_of_the_placard(launch, monkeypatch):
    game, drawn = launch("spanish"), []
    canvas = game.app.stage.canvas
    canvas.text_scale = 1.5
    monkeypatch.setattr(canvas, "image", lambda image, _at: drawn.append(image))
    language.speak("es")
    cloth.draw_words(canvas, game.sitting.rules, CrowdedLayout(1280, 720))
    assert 600 < max(image.width for image in drawn) / canvas.scale < 720


@pytest.mark.parametrize(("spare", "depth"), [(40, 32), (20, 32), (-20, 52)])
def test_a_bubble_is_two_lines_deep_only_for_two_lines(boxes, spare, depth):
    canvas, drawn = boxes
    words = "I kept your seat."
    room = pygame.FRect(0, 0, canvas.measure(words, 16, "bold") + spare, 52)
    draw_bubble(canvas, room, words, "left")
    assert drawn[-1].height == depth
