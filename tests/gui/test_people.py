"""The people on the felt: who is there, how they look, and what they say."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect

from bjgame.characters import RIVALS
from bjgame.contest.terms import Entrant
from bjgame.gui import routes
from bjgame.gui.felt import people, plates
from bjgame.gui.felt.crowded_layout import ContestLayout, CrowdedLayout
from bjgame.gui.felt.layout import HandShape, Layout, SpotShape
from bjgame.gui.felt.rail import Rail
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.play import entry, household
from bjgame.rules import table

PAGES = st.sampled_from([(1280, 720), (1280, 800), (1280, 1104), (1720, 720), (2560, 720)])


@pytest.fixture
def moods(monkeypatch):
    """The mood that each face was last drawn in."""
    drawn = {}

    def note(canvas, face, centre, diameter, mood="calm", alpha=255):
        drawn[face] = mood

    for module in (people, plates):
        monkeypatch.setattr(module, "draw_portrait", note)
    return drawn


def test_company_is_there_while_the_player_bets_and_stays_for_the_deal(launch):
    game = launch("vegas", others=3).rest()

    def company():
        names = {str(name) for name in RIVALS.values()} - {"Ace"}
        lines = sorted(game.app.stage.canvas.written, key=lambda line: line.rect.x)
        return [line.text for line in lines if line.text in names]

    at_the_bet = company()
    assert (game.scene, len(at_the_bet)) == ("Bet", 3)
    game.press("space")
    assert company() == at_the_bet


def test_a_face_falls_only_once_the_card_has_landed(launch, moods):
    game = launch("classic", "10S 9H 6D 8C KD", portrait="jade").rest()
    assert moods == {"rosa": "calm", "jade": "calm"}
    game.post_key("h")
    game.wait(0.1)
    assert game.sitting.round.is_over
    assert moods["jade"] == "calm"
    game.rest()
    assert moods["jade"] == "sad"


@pytest.mark.parametrize("is_on", [True, False])
def test_the_dealers_greeting_comes_and_goes_by_itself_if_talk_is_on(launch, is_on):
    game = launch("vegas", talk=is_on, speed="instant")
    game.skip(0.5)
    before = set(game.texts)
    game.skip(1)
    assert len(set(game.texts) - before) == is_on
    game.skip(4)
    assert set(game.texts) <= before


def test_the_plate_of_whoever_is_to_bet_or_play_is_the_gold_one(launch):
    game = launch("vegas")
    friends = [Entrant("fox", True, "Ann"), Entrant("jade", True, "Bob")]
    terms = household.terms_together(friends, table("vegas"), 5, None)
    game.app.stage.top.host.open(routes.ContestTable(entry.fresh(random.Random(1), terms)))
    contest, turns = game.rest().app.stage.top.game, []
    while "continue" not in game.live:
        (up,) = (each.name for each in contest.standings if each.is_up)
        lines = game.app.stage.canvas.written
        names = {each.name for each in contest.standings}
        assert [line.text for line in lines if line.text in names and line.colour == theme.INK] == [
            up
        ]
        turns.append((game.scene, up))
        game.press("space" if "deal" in game.live else "n" if "decline" in game.live else "s")
    assert len(set(turns)) == 4  # each of the two has bet, and has played


@given(
    PAGES,
    st.sampled_from([(CrowdedLayout, range(7)), (ContestLayout, (0, 1, 3, 5, 6))]),
    st.lists(st.lists(st.integers(2, 5), min_size=1, max_size=3), min_size=7, max_size=7),
)
def test_no_plate_or_bubble_covers_a_card_or_another_plate(page, seating, counts):
    kind, seats = seating
    layout = kind(*page)
    spots = layout.spots(
        [SpotShape(seat, seat == 3, [*map(HandShape, counts[seat])]) for seat in seats]
    )
    cards = [layout.dealer(5).frame, *(hand.frame for spot in spots for hand in spot)]
    middles = layout.plates_near([spot[0].frame.centerx for spot in reversed(spots)])
    row = [layout.plate(x) for x in middles]
    for area in (*row, *map(layout.bubble, middles), layout.dealers_bubble):
        assert FRect(0, 0, *page).contains(area)
        assert area.collidelist(cards) < 0
    assert all(len(plate.collidelistall(row)) == 1 for plate in row)


@given(PAGES)
def test_the_player_is_never_in_a_buttons_place(page):
    canvas = Canvas()
    canvas.width, canvas.height = page
    buttons = list(Rail.at(canvas, table("vegas")).plays.values())
    crowded = CrowdedLayout(*page)
    for area in (Layout(*page).own_portrait, crowded.plate(crowded.seat(3).x)):
        assert area.collidelist(buttons) < 0
