"""Cards and totals."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.rules import Card
from bjgame.rules.cards import PACKS, Hand, parse_cards


@pytest.mark.parametrize(
    ("text", "short", "long"),
    [
        ("qs", "QS", "queen of spades"),
        (" TH ", "10H", "ten of hearts"),
        ("10h", "10H", "ten of hearts"),
        ("1H", "1H", "one of hearts"),
        ("A♦", "AD", "ace of diamonds"),
    ],
)
def test_names(text, short, long):
    card = Card.parse(text)
    assert (card.short_name, card.long_name) == (short, long)


@pytest.mark.parametrize("text", ["", "Q", "11S", "ZZ", "QS KS", "0H", "QX"])
def test_an_unknown_card_says_what_is_allowed(text):
    with pytest.raises(ValueError, match=r"unknown card .* a suit \(S, H, D, C\)"):
        Card.parse(text)


@pytest.mark.parametrize(
    ("text", "values"),
    [("A7", [1, 7]), ("a,7", [1, 7]), ("10 6", [10, 6]), ("T6", [10, 6]), ("KH 6S", [10, 6])],
)
def test_cards_without_suits(text, values):
    assert [card.value for card in parse_cards(text, suits_optional=True)] == values


@given(st.lists(st.sampled_from(PACKS["standard"] + PACKS["one-to-ten"]), max_size=9))
def test_a_total_is_the_best_way_to_count_the_aces(cards):
    ways = [(1, 11) if card.rank == "A" else (card.value,) for card in cards]
    totals = {sum(way) for way in product(*ways)}
    hand = Hand(cards)
    assert hand.total == max((total for total in totals if total <= 21), default=min(totals))
    assert hand.is_soft == (hand.total > min(totals))


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        *((typed, "AS 7S") for typed in ("A-7", "A/7", "a+7", "A - 7", "A–7")),
        ("10-6", "10S 6S"),
        ("A♠\ufe0f 7♦\ufe0f", "AS 7D"),
        ("K❤\ufe0f2♧", "KH 2C"),
    ],
)
def test_cards_with_dashes_slashes_and_emoji(typed, cards):
    assert parse_cards(typed, suits_optional=True) == parse_cards(cards)


@pytest.mark.parametrize("typed", ["-7", "A-", "A -7"])
def test_a_sign_that_joins_nothing_is_no_card(typed):
    with pytest.raises(ValueError, match="unknown card"):
        parse_cards(typed, suits_optional=True)
