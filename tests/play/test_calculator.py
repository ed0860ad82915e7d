"""Cards laid out by hand."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.counting.systems import BUILT_IN
from bjgame.play.calculator import Place, Spread, answer
from bjgame.rules.cards import CardError
from bjgame.storage.tables import built_in


def laid(table, cards):
    return Spread(built_in(table)).with_typed(cards)


def test_two_cards_are_the_hand_the_third_the_upcard_and_the_rest_are_seen():
    spread = laid("single", "10 6 A 5 5 5 5 4 4")
    assert [len(spread.at(place)) for place in Place] == [2, 1, 6]
    # 15 of the 43 cards left are tens, and insurance is half a bet at 2 to 1.
    assert answer(spread.position()).insurance == pytest.approx((2 * 15 - 28) / 43 / 2)


def test_the_best_play_is_first():
    worths = answer(laid("atlantic", "10 6 10").position()).worths
    assert list(worths) == ["surrender", "hit", "stand", "double"]
    assert worths["surrender"] == -0.5


def test_suits_tell_where_a_bonus_turns_on_them():
    mixed, spades = (answer(laid("spanish", c).position()) for c in ("6 7 2", "6S 7S 2"))
    # Six of the 285 cards left are the 8 of spades, which pays 3 to 1 and not 3 to 2.
    assert spades.worths["hit"] - mixed.worths["hit"] == pytest.approx(6 / 285 * 1.5)


@pytest.mark.parametrize(
    ("table", "cards"),
    [("single", "5 5 5 5 5"), ("single", "7S 7S"), ("spanish", "10S"), ("tens", "A")],
)
def test_a_card_that_the_shoe_lacks_is_refused(table, cards):
    with pytest.raises(CardError):
        laid(table, cards)


def test_a_new_upcard_replaces_the_old_and_a_hand_cannot_bust():
    spread = replace(laid("single", "5 5 5 5"), place=Place.UPCARD).with_typed("5")
    assert (len(spread.laid), spread.left(5)) == (4, 0)
    with pytest.raises(CardError, match="bust"):
        replace(laid("vegas", "10 6"), place=Place.HAND).with_typed("6")


def test_red_sevens_count_by_their_colour():
    system = BUILT_IN["Red 7"]
    counts = [system.count_of(laid("vegas", c).seen(system)) for c in ("7H 7D", "7S 7C", "7 7")]
    assert counts == [2, 0, 1]


@given(st.text("A2345678TK", max_size=12), st.sampled_from(["single", "spanish", "tens"]))
def test_cards_moved_to_another_table_are_possible_there(cards, table):
    moved = laid("atlantic", " ".join(cards)).moved_to(built_in(table))
    assert moved.lacking or moved.position().upcard == moved.at(Place.UPCARD)[0].card
