"""Places on the felt, in windows of every shape."""

from hypothesis import given
from hypothesis import strategies as st

from bjgame.gui.felt.chips import RADIUS
from bjgame.gui.felt.crowded_layout import CrowdedLayout
from bjgame.gui.felt.layout import BAR, RAIL_MIDDLE, HandShape, Layout, SpotShape
from bjgame.rules.side_bets import SIDE_BETS
from bjgame.rules.wagers import WagerKind


@given(st.integers(720, 1104), st.sampled_from([Layout, CrowdedLayout]))
def test_a_tall_window_keeps_the_hand_by_the_buttons(height, kind):
    """A page is no taller than this: the rest of a taller window is margin."""
    layout = kind(1280, height)
    ((hand,),) = layout.spots([SpotShape(3, True, [HandShape(2)])])
    dealer = layout.dealer(2).frame
    assert 100 < height - RAIL_MIDDLE - hand.frame.bottom < 150
    assert BAR < dealer.top < dealer.bottom < layout.middle[1] < hand.frame.top
    assert hand.frame.top - dealer.bottom < 320


def test_a_wide_window_keeps_the_figures_as_near_the_buttons(launch):
    game = launch("vegas").rest()

    def from_the_middle(size):
        game.resize(size)
        places = {line.text: line.rect.x for line in game.app.stage.canvas.written}
        return [places[text] - size[0] / 2 for text in ("BANKROLL", "NEXT ROOM", "THIS SITTING")]

    assert from_the_middle((2560, 720)) == from_the_middle((1280, 720))


@given(st.lists(st.integers(2, 6), min_size=1, max_size=4), st.integers(720, 1200), st.booleans())
def test_a_lone_players_chips_are_all_on_the_page(cards, height, has_coach):
    layout = Layout(1280, height, has_coach)
    (hands,) = layout.spots([SpotShape(3, True, [HandShape(count) for count in cards])])
    tables = (list(SIDE_BETS)[:2], list(SIDE_BETS))
    chips = [
        pose
        for sides in tables
        for kind in WagerKind
        for pose in layout.wager(hands[0], kind, sides)
    ]
    for pose in (*chips, *(layout.winnings(hand)[0] for hand in hands)):
        assert RADIUS * pose.scale < pose.x < 1280 - RADIUS * pose.scale


@given(st.lists(st.integers(1, 2), min_size=6, max_size=6), st.integers(1, 4))
def test_winnings_lie_clear_of_every_bet_at_a_full_table(others, own):
    layout, counts = CrowdedLayout(1280, 720), [*others[:3], own, *others[3:]]
    spots = layout.spots(
        [SpotShape(seat, seat == 3, [HandShape(3)] * hands) for seat, hands in enumerate(counts)]
    )
    for won in (layout.winnings(hand)[0] for hand in spots[3]):
        for bet in (hand.chips for spot in spots for hand in spot):
            assert abs(won.x - bet.x) > RADIUS * (won.scale + bet.scale)


def test_a_very_tall_window_has_the_table_in_its_middle_and_can_be_clicked(launch):
    game = launch("classic", "10S 9H 9D 8C", size=(960, 1920)).rest()
    places = {line.text: line.rect for line in game.app.stage.canvas.written}
    assert places["Lobby"].top < 48
    assert 500 < places["Stand"].bottom < 1920 - 500
    game.post_click(places["Stand"].center)
    assert "You win a point" in game.rest().texts


@given(st.integers(720, 1200))
def test_the_shoe_and_the_tray_stay_put_when_company_is_dealt_in(height):
    alone, crowded = Layout(1280, height), CrowdedLayout(1280, height)
    assert (crowded.shoe, crowded.tray) == (alone.shoe, alone.tray)
