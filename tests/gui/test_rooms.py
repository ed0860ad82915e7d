"""The rooms in the window: their looks, the chooser, and the way up from the rail."""

from random import Random

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.contest.terms import tournament
from bjgame.gui import routes
from bjgame.gui.felt import cloth
from bjgame.gui.felt.chips import in_stack, piled
from bjgame.gui.screens.tables.lists import Tab
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.theme import GOLD, MUTED, PANEL, TINTS
from bjgame.play.entry import fresh
from bjgame.play.rooms import Place
from bjgame.rules import table
from tests.gui.test_looks import contrast, faults
from tools.art.back import DESIGNS


def picture(game):
    """What is in the window."""
    game.rest().app._draw()
    return game.app.window.get_surface()


def pixels_of(game, colour, area):
    """How much of a colour there is in an area of the page."""
    scale = game.app.stage.canvas.scale
    part = picture(game).subsurface([round(side * scale) for side in area])
    return pygame.mask.from_threshold(part, colour, (3, 3, 3, 255)).count()


def back_in_the_shoe(game):
    x, y, *_ = game.table.playback.layout.shoe
    area = (x - 30, y - 40, 30, 80)
    seen = {name: pixels_of(game, design.ground, area) for name, design in DESIGNS.items()}
    assert max(seen.values()) > 20
    return max(seen, key=seen.get)


@pytest.mark.parametrize(
    ("key", "felt"), [("harbour", "blue"), ("high-limit", "red"), ("salon", "purple")]
)
def test_the_shoe_the_coach_and_panels_suit_the_felt(launch, key, felt):
    game = launch(key, "10S 9H 6D 8C 9C", coach="advise").press("space")
    assert list(faults(game)) == []
    assert pixels_of(game, PANEL, (0, 130, 1280, 590)) <= 20
    assert back_in_the_shoe(game) == felt
    assert pixels_of(game.press("f1"), TINTS[felt][PANEL], (300, 200, 600, 300)) > 1000
    assert list(faults(game)) == []


@pytest.mark.parametrize(("chosen", "dealt"), [("", "blue"), ("home", "green"), ("salon", "salon")])
def test_the_chosen_back_is_dealt_in_any_room(launch, chosen, dealt):
    assert back_in_the_shoe(launch("harbour", card_back=chosen)) == dealt


def test_a_contest_is_played_in_its_own_room_and_so_are_panels_over_it(launch):
    game = launch("classic")
    canvas = game.app.stage.canvas
    assert canvas._makes_backdrop is cloth.backdrop(Place.HOME)
    terms = tournament()._replace(rules=table("harbour"))
    game.app._open(routes.ContestTable(fresh(Random(1), terms, "")))
    for keys in ("", "f1"):
        game.press(keys).rest()
        assert (canvas.hue, canvas._makes_backdrop) == ("blue", cloth.backdrop(Place.HARBOUR))


@pytest.mark.parametrize("place", Place)
@pytest.mark.parametrize("size", [(960, 540), (961, 1700)])
def test_the_top_bar_can_be_read_anywhere_over_any_wall(place, size):
    canvas = Canvas()
    canvas.resize(size)
    room = cloth.backdrop(place)(canvas)
    bar = {tuple(room.get_at((x, canvas.px(y)))) for x in range(size[0]) for y in (16, 24, 31)}
    assert min(contrast(ink, each) for ink in (GOLD, MUTED) for each in bar) >= 4.5


@given(st.integers(1, 200_000))
def test_a_stack_is_worth_its_amount(amount):
    assert sum(in_stack(amount)) == amount


def test_a_larger_stake_is_more_chips_in_piles_of_a_colour():
    assert piled(in_stack(25)) == ((25,),)
    assert piled(in_stack(130)) == ((100,), (25,), (5,))
    assert piled(in_stack(500)) == ((100,) * 5,)
    assert piled(in_stack(3000)) == ((500,) * 5, (100,) * 5)


def test_the_arrows_pass_every_room_and_tab(launch):
    game, seen = launch("european").press("f4"), []
    offer = game.app.stage.top._offer
    for _ in range(11):
        seen.append(offer.chosen.key if offer.chosen else offer.tabs.chosen)
        game.press("right")
    assert seen == [
        *("european", "harbour", "high-limit", "salon", "classic", "tens"),
        *(Tab.TOURNAMENT, Tab.OWN, "spanish", "free-bet", "european"),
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
