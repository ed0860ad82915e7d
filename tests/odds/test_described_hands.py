"""Hands that are described, and not named card by card."""

import pytest

from bjgame.odds.typed_hands import assumed_cards
from bjgame.rules import table
from bjgame.rules.cards import CardError, Hand, parse_cards


def assumed(name, text, others=""):
    cards = assumed_cards(table(name), text, parse_cards(others, suits_optional=True))
    return cards and " ".join(card.rank for card in cards)


@pytest.mark.parametrize(
    ("texts", "ranks"),
    [
        (["soft 18", "Soft  18", "soft18", "soft-18", "S18", "a soft 18"], "A 7"),
        (["16", "hard 16", " HARD 16 ", "h16", "\uff11\uff16"], "10 6"),
        (["11"], "6 5"),
        (["10"], "6 4"),
        (["20"], "10 10"),
        (["soft 12", "aces", "pair of aces", "pair A", "pair 11"], "A A"),
        (["pair of 8s", "a pair of 8's", "pair 8", "Pair of eights", "eights"], "8 8"),
        (["pair T", "pair of 10s", "tens"], "10 10"),
        (["pair of sixes"], "6 6"),
    ],
)
def test_a_description_gets_likely_cards(texts, ranks):
    assert {assumed("vegas", text) for text in texts} == {ranks}


@pytest.mark.parametrize(
    ("name", "text"),
    [("vegas", text) for text in ("88", "A7", "55", "22", "106", "10 6", "8s", "6h 5h", "")]
    + [("tens", text) for text in ("16", "11", "21")],
)
def test_what_spells_cards_is_no_description(name, text):
    assert assumed(name, text) is None


def test_a_total_at_tens_can_be_asked_for_by_its_kind():
    assert assumed("tens", "hard 16") == "10 6"


def test_cards_that_are_all_gone_are_not_assumed():
    assert assumed("single", "16", "6666") == "9 7"


def test_every_total_gets_cards_that_make_it():
    for kind, lowest in (("hard", 4), ("soft", 12)):
        for total in range(lowest, 22):
            hand = Hand(assumed_cards(table("single"), f"{kind} {total}", []))
            assert (hand.total, hand.is_soft) == (total, kind == "soft")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("vegas", "hard 22", "is a hard 22"),
        ("vegas", "soft 11", "is a soft 11"),
        ("vegas", "3", "is a hard 3"),
        ("tens", "soft 18", "at this table is a soft 18"),
        ("vegas", "pair of 12s", "not a card"),
    ],
)
def test_a_hand_that_cannot_be_is_refused(name, text, cause):
    with pytest.raises(CardError, match=cause):
        assumed(name, text)
