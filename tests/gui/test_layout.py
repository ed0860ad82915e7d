"""Places on the felt, in windows of every shape."""

from hypothesis import given
from hypothesis import strategies as st

from bjgame.gui.table.crowded_layout import CrowdedLayout
from bjgame.gui.table.layout import BAR, RAIL_MIDDLE, HandShape, Layout, SpotShape


@given(st.integers(720, 3000), st.sampled_from([Layout, CrowdedLayout]))
def test_a_tall_window_keeps_the_hand_by_the_buttons(height, kind):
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
