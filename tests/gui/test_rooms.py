"""The rooms in the window: their looks, the chooser, and the way up from the rail."""

import pygame
import pytest

from bjgame.gui.assets import ASSETS
from bjgame.gui.felt.piles import BACKS
from bjgame.gui.screens.tables.lists import Tab
from bjgame.rules.choices import Felt
from tests.gui.test_looks import faults


def shows(game, colour, area):
    """Whether a colour is anywhere in an area of the page."""
    surface = game.app.window.get_surface()
    scale = game.app.stage.canvas.scale
    part = surface.subsurface([round(side * scale) for side in area])
    return pygame.mask.from_threshold(part, colour, (3, 3, 3, 255)).count() > 20


@pytest.mark.parametrize(
    ("key", "felt"), [("harbour", "blue"), ("high-limit", "red"), ("salon", "purple")]
)
def test_the_shoe_tray_and_coach_suit_the_felt(launch, key, felt):
    game = launch(key, "10S 9H 6D 8C 9C", coach="advise").press("space")
    assert list(faults(game)) == []
    assert not shows(game, "#0a281d", (0, 0, 1280, 720))
    layout = game.table.playback.layout
    for (x, y, *_), glass in ((layout.shoe, 0), (layout.tray, 0.08)):
        backs = {each: pygame.Color(BACKS[each]).lerp("white", glass) for each in Felt}
        area = (x - 60, y - 80, 120, 160)
        assert [each for each in Felt if shows(game, backs[each], area)] == [felt]


@pytest.mark.parametrize("felt", Felt)
def test_the_trays_top_card_has_the_colour_of_the_back(felt):
    assert BACKS[felt] in (ASSETS / "cards" / f"back-{felt}.svg").read_text()


def test_the_arrows_pass_every_room_and_tab(launch):
    game, seen = launch("european").press("f4"), []
    offer = game.app.stage.top._offer
    for _ in range(9):
        seen.append(offer.chosen.key if offer.chosen else offer.tabs.chosen)
        game.press("right")
    assert seen == [
        *("european", "harbour", "high-limit", "salon", "classic", "tens"),
        *(Tab.TOURNAMENT, Tab.OWN, "european"),
    ]


def test_a_room_is_entered_by_mouse_in_the_company_chosen(launch):
    game = launch("vegas").press("f4").click("High Limit", "others ›", "others ›")
    assert "That covers 10 bets of 100." in game.text
    assert game.sitting.others == 0
    game.click("Sit here")
    assert (game.scene, game.sitting.table.key, game.sitting.others) == ("Bet", "high-limit", 2)
    assert "2" in game.press("f4").texts
    assert game.click("others ‹", "Back").sitting.others == 1


def test_company_is_seated_before_a_points_table_deals(launch):
    game = launch("vegas").press("f4").click("For points", "others ›", "Sit here")
    assert len(game.sitting.round.spots) == 2


def test_the_rail_shows_the_next_room_between_rounds_and_leads_to_it(launch):
    game = launch("vegas", "10S 10H 10D 9C").rest()
    assert {"Harbour Room", "at 2,500"} <= set(game.texts)
    assert "Next room" not in game.press("space").live
    assert game.press("s").click("Next room", "Sit here").sitting.table.key == "harbour"
    assert "High Limit at 10,000" in game.texts
    assert "Next room" not in game.click("Next room", "Salon", "Sit here").live
    assert "Next room" not in launch("classic").press("s").live


@pytest.mark.parametrize("key", ["vegas", "atlantic", "high-limit"])
def test_the_next_room_covers_no_button_nor_the_place_of_hit(launch, key):
    game = launch(key).rest()
    controls = dict(game.app.stage.top.ui.all)
    meter = controls.pop("next room").rect
    places = [game.app.stage.top.rail.before, *(each.rect for each in controls.values())]
    assert meter.collidelistall(places) == []


def test_too_few_chips_for_a_room_leads_down_and_not_to_a_rebuy(launch):
    game = launch("salon", "10S 10H 6D 10C").press("6 0 0 space s space y")
    assert (game.scene, game.sitting.bankroll) == ("TooDear", 400)
    game.press("space enter")
    assert (game.scene, game.sitting.table.key, game.save.rebuys()) == ("Bet", "vegas", [])


def test_a_casino_table_is_described_by_what_sets_it_apart(launch):
    texts = launch("atlantic").press("f4").texts
    assert {"Blackjack pays 3 to 2.", "You may surrender for half the bet."} <= set(texts)
    assert "Insurance" not in " ".join(texts)
