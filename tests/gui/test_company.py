"""The table as it is really dealt: several spots, other players, side bets and the cut card."""

import itertools
from decimal import Decimal

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.gui.felt.banner import DEPTH
from bjgame.gui.felt.crowded_layout import CrowdedLayout
from bjgame.gui.felt.layout import CARD, HandShape, SpotShape
from bjgame.gui.ui.boxes import around
from bjgame.rules.bets import Bets
from bjgame.rules.option import spelled
from bjgame.rules.seats import seating
from tests.gui.tour import BUSY_RULES, WORST_TABLE, write_table
from tests.support import key_for, keys_of, reference

# Another player on each side. The first hits 12 to 17, and the last stands on 19.
THREE_SPOTS = "10S 10H 10D 9C  2S 10C 9D 8C  5S"


@pytest.mark.parametrize("row", reference("more_rounds.csv"), ids=lambda row: row["shows"])
def test_reference_rounds(launch, no_cards_drawn, tmp_path, row):
    rules = "\n".join(f"{key} = {spelled(value)}" for key, value in keys_of(row["keys"]).items())
    game = launch(write_table(tmp_path, rules), row["cards"], speed="instant")
    bets = row["bets"].split()
    if len(bets) > 1:
        game.click("seats", "spots ›", "done")
    for circle, chips in (*enumerate(bets), *keys_of(row["side_bets"]).items()):
        if f"circle {circle}" in game.rest().live:
            game.click(f"circle {circle}")
        game.press(" ".join(str(chips)))
    game.press(" ".join(["space", *map(key_for, row["actions"].split())]))
    assert (game.scene, game.sitting.round.net) == ("Result", Decimal(row["net"]))
    assert game.table.bankroll == 1000 + Decimal(row["net"])


def test_cards_go_round_from_the_right_and_others_play_at_a_pace_that_can_be_hurried(launch):
    game, landed = launch("vegas", THREE_SPOTS, others=2, count=True).rest(), {}
    game.post_key("space")
    for frame in range(200):
        game.skip(1 / 60)
        for hand in (spot.hands[0] for spot in game.table.playback.spots):
            for card in hand.landed.cards:
                landed.setdefault(card, (frame / 60, hand.place.chips.x))
    times, places = zip(*landed.values(), strict=True)
    assert places[0] > places[1] > places[2] < places[3]
    assert times[6] - times[5] > 0.6
    assert "Running count −2" in game.texts  # four tens, a 2 and a 5

    game = launch("downtown", THREE_SPOTS, others=2).rest()
    for key in ("space", "x"):
        game.post_key(key)
        game.app.frame(0)
        game.skip(0.25)
    assert "stand" in game.live


def test_the_bankroll_on_the_rail_leaves_out_other_players_chips(launch, no_cards_drawn):
    game, shown = launch("vegas", THREE_SPOTS, others=2).rest(), []
    for key in ("space", "s"):
        game.post_key(key)
        for _ in range(100):
            game.skip(0.05)
            shown.append(game.table.bankroll)
    assert [chips for chips, _ in itertools.groupby(shown)] == [1000, 990, 1010]


def test_a_round_can_be_sat_out_and_continue_then_stakes_nothing(launch):
    assert "sit out" not in launch("vegas", count=True).rest().live
    game = launch("vegas", others=3, count=True).click("sit out")
    for _ in range(2):
        assert {spot.seat.is_person for spot in game.sitting.round.spots} == {False}
        assert (game.scene, game.sitting.bankroll) == ("Result", 1000)
        game.press("space")
    assert game.press("2 5 space").sitting.round.staked == 25


def test_sitting_out_is_shown_with_the_coach_on_and_its_key_works_without(launch):
    game = launch("vegas", others=3).rest()
    assert "Sit this one out" not in game.texts
    assert "Sit this one out" in game.press("c").texts
    assert game.press("c c w").sitting.played.record.was_sat_out


def test_continue_repeats_every_spot_and_side_bet(launch, no_cards_drawn, tmp_path):
    table = write_table(tmp_path, 'perfect_pairs = "25-12-6"')
    game = launch(table, "10S 10H 9C 9D 8C 10D").press("o tab right space 2 0 right 5 right 1 5")
    assert {"House edge 6.11%", "Deal 45"} <= set(game.texts)
    game.press("space s s space")
    assert game.sitting.usual_bets == Bets((20, 15), {"perfect_pairs": 5})
    assert [spot.bet for spot in game.sitting.round.spots] == [20, 15]


def test_a_side_bets_edge_follows_the_cards_left(launch, tmp_path):
    rules = 'decks = 1\nperfect_pairs = "25-12-6"'
    game = launch(write_table(tmp_path, rules), "10S 10H 10D 10C").press("space s delete")
    # One deck has 1 card of a card's colour and 2 of the other: 1 − (13 + 2 × 7) / 51, then / 47.
    assert ("House edge 47.06%" in game.texts, "Edge now" in game.text) == (True, False)
    assert "Edge now: 42.55%" in game.press("k").texts


def test_bets_beyond_the_bankroll_or_the_limits_cannot_be_placed(launch, tmp_path):
    game = launch(write_table(tmp_path, BUSY_RULES)).press("o tab right right space")
    game.press("5 0 0 left 4 9 0")
    assert "deal" in game.live
    assert not {"chip 1", "chip 5"} & game.live
    assert "That is more chips than you have." in game.press("left 1 1 space").texts
    assert "up to the bet of 5" in game.press("delete 5 right right right 6 space").text
    assert game.sitting.round is None


def test_spots_and_company_at_a_points_table(launch):
    game = launch("classic", "10C QS 7H 7D").press("s escape p")
    game.click("spots ›", "others ›", "others ›").press("space space space")
    whose = [spot.seat.is_person for spot in game.sitting.round.spots]
    assert whose == [False, True, True, False]
    assert game.texts.count("You") == 3  # under each spot, and on the plate


def test_a_full_table_is_taken_up_exactly_as_it_lay(launch, tmp_path):
    table = write_table(tmp_path, BUSY_RULES)
    game = launch(table, WORST_TABLE, others=6).press("space p p").catch_up()
    before = pygame.image.tobytes(game.app.window.get_surface(), "RGB")
    game = launch(None).catch_up()
    assert pygame.image.tobytes(game.app.window.get_surface(), "RGB") == before


def test_the_cut_card_comes_out_in_the_last_round_and_the_shuffle_follows(launch, tmp_path):
    game = launch(write_table(tmp_path, "shuffle_below = 305"), "10S 10H 10D 9C " * 2)
    assert "Cut card" not in game.press("space s").texts
    game.post_key("space")
    for _ in range(100):
        game.skip(0.05)
        if "Cut card" in game.texts:
            break
    assert "305 cards left" in game.texts
    assert game.press("s space").scene == "Bet"
    assert {"311 cards left"} == {"311 cards left", "Cut card"} & set(game.texts)


def test_a_continuous_shuffler_never_stops_to_shuffle(launch):
    game, scenes = launch("6D CSM", count=True), set()
    while game.sitting.rounds_played < 3:
        scenes.add(game.scene)
        game.post_click(game.app.stage.top.rail.safe.center)
        game.skip(0.3)
    assert "Shuffle" not in scenes
    assert "Continuous shuffler" in game.texts


@given(
    st.integers(0, 3),
    st.integers(1, 6),
    st.lists(st.lists(st.integers(1, 9), min_size=1, max_size=4), min_size=7, max_size=7),
    st.sampled_from([(1280, 720), (1280, 960), (2560, 720)]),
)
def test_any_spots_fit_in_order_and_no_card_hides_an_index(spots, others, cards, page):
    layout = CrowdedLayout(*page)
    banner = around(layout.middle, 630, DEPTH)
    shapes = [
        SpotShape(seat, is_players, [HandShape(count) for count in cards[seat]])
        for seat, is_players in seating(spots, others)
    ]
    places, right = [place for spot in layout.spots(shapes) for place in spot], page[0]
    for place in places:
        assert 0 <= place.frame.left < place.frame.right < right
        assert not banner.colliderect(around(place.total, 118, 26))
        right = place.frame.left
        for under, over in itertools.combinations(place.cards, 2):
            across, down = (over.x - under.x) / CARD[0], (over.y - under.y) / CARD[1]
            assert max(across, down) / under.scale > 0.249
    if len(places) <= 14 and max(map(max, cards)) <= 3:
        assert min(card.scale for place in places for card in place.cards) >= 0.57


def test_the_results_chips_are_lit_for_the_main_bet_after_a_side_bet_was_typed(launch, tmp_path):
    game = launch(write_table(tmp_path, 'perfect_pairs = "25-12-6"'), "8S 5D 8S 8H 9C")
    assert game.press("right 1 0 space s").click("chip 25").table.slip.bets.spots == (35,)


def test_the_bar_counts_the_other_players_who_have_a_seat(launch):
    launch("vegas", "10S 10H 10D 6C 9S 9H 9D 10C 5S").press("o tab right right space space s s s")
    assert "4 other players" in launch("vegas", others=6).rest().text


def test_a_side_bets_winnings_reach_the_rail_when_they_are_paid(launch, no_cards_drawn, tmp_path):
    game = launch(write_table(tmp_path, 'perfect_pairs = "25-12-6"'), "10S 9H 10S 8C")
    shown = [game.press("right 5").table.bankroll]
    for key in ("space", "s"):
        game.post_key(key)
        for _ in range(100):
            game.skip(0.05)
            shown.append(game.table.bankroll)
    # A perfect pair gives back the 5 with 25 × 5, and then 20 beats 17.
    assert [chips for chips, _ in itertools.groupby(shown) if chips != 990] == [
        1000,
        985,
        1115,
        1135,
    ]


def test_a_bet_that_was_typed_waits_while_rounds_are_sat_out(launch):
    game = launch("vegas", others=1).press("7 5 w space")
    assert game.click("Change bet").press("space").sitting.round.staked == 75
