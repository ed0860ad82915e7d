"""Single decisions: what may be asked, and cases that can be worked by hand."""

import dataclasses
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import bjgame.odds
from bjgame.odds import action_values, house_edge
from bjgame.odds.values import blackjack_chance, bust_chance, dealer_chances, position_values
from bjgame.rules import Action, Card, Round, Shoe, table
from bjgame.rules.cards import CardError, parse_cards
from tests.odds.tables import counts, position, vegas

VEGAS = table("vegas")


def dealt(rules, cards, seed=0):
    shoe = Shoe(rules, random.Random(seed))
    shoe.prepare()
    shoe.stack(parse_cards(cards))
    return Round(rules, shoe)


def test_the_public_names():
    assert bjgame.odds.__all__ == ["action_values", "house_edge"]


@pytest.mark.parametrize("hand", ["T6", "t,6", "106", "KH 6S", "6 q", ["J", Card.parse("6D")]])
def test_cards_may_be_typed_as_people_do(hand):
    assert action_values(VEGAS, hand, Card.parse("KD")) == action_values(VEGAS, "10 6", "10")


@pytest.mark.parametrize(
    ("name", "hand", "upcard", "seen", "cause"),
    [
        ("single", "AAA", "A", "A", "5 aces are named, but one deck holds only 4"),
        ("downtown", "66", "6", "666666", "9 sixes are named, but 2 decks hold only 8"),
        ("single", "T6", "T", "T" * 15, "17 ten-value cards"),
        ("vegas", "T66", "5", "", "bust at 22"),
        ("vegas", "TX", "5", "", "unknown card 'TX'"),
        ("vegas", "T", "5", "", "two cards or more"),
        ("vegas", "T6", "", "", "shows one card, not 0"),
        ("vegas", "T6", "55", "", "shows one card, not 2"),
        ("vegas", "1 6", "5", "", "there is no card 1 at"),
        ("tens", "A6", "5", "", "there is no card A at Tens"),
        ("tens", "T6", "5", "K", "there is no card K at Tens"),
        ("single", "AA", "A", "A" + "23456789" * 4, "gives the dealer blackjack"),
    ],
)
def test_impossible_cards_are_refused_with_the_cause(name, hand, upcard, seen, cause):
    with pytest.raises(CardError, match=cause):
        action_values(table(name), hand, upcard, seen)


@pytest.mark.parametrize(
    ("rules", "value"),
    [
        (VEGAS, 1.5),
        (table("single"), 1.2),
        (table("european"), 1.5 * 214 / 309),
        (vegas(hole_card="hidden", ties="dealer"), (1.5 * 214 - 95) / 309),
    ],
)
def test_a_blackjack_can_only_stand(rules, value):
    assert action_values(rules, "AK", "A") == pytest.approx({Action.STAND: value})


def test_21_is_asked_about_only_where_the_table_asks():
    assert action_values(VEGAS, "777", "6").keys() == {Action.STAND}
    assert action_values(table("classic"), "777", "6")[Action.HIT] == pytest.approx(-1)


def test_an_endless_pack_forgets_what_was_seen():
    rules = vegas(decks="endless")
    assert action_values(rules, "88", "T", "5" * 50) == action_values(rules, "88", "T")


def test_insurance_is_valued_as_a_side_bet_before_the_peek():
    decision = dealt(table("single"), "KS AS 7H").position()
    assert blackjack_chance(decision) == pytest.approx(15 / 49)
    assert dealer_chances(decision)["blackjack"] == pytest.approx(15 / 49)
    assert bust_chance(decision) == pytest.approx(34 / 49)
    expected = {Action.INSURE: 15 / 49 - 0.5 * 34 / 49, Action.DECLINE: 0}
    assert position_values(decision) == pytest.approx(expected)


def test_the_hole_card_and_the_burn_card_change_nothing():
    for seed, hole in enumerate(["2C", "9D", "KH"]):
        decision = dealt(VEGAS, f"TS TH 6S {hole}", seed).position()
        assert position_values(decision) == action_values(VEGAS, "T6", "T")


def test_only_the_legal_plays_are_valued():
    decision = dealt(VEGAS, "8S 6H 8D").position()
    broke = dataclasses.replace(decision, legal=frozenset({Action.HIT, Action.STAND}))
    assert position_values(broke).keys() == broke.legal


def test_a_peek_tells_which_of_two_cards_comes_next():
    decision = position(VEGAS, (5, 6), 1, counts("T 9"))
    assert position_values(decision)[Action.DOUBLE] == pytest.approx(2)


def test_a_short_shoe_that_suffices_is_exact():
    values = position_values(position(VEGAS, (9, 9), 7, counts("TTT")))
    assert values == pytest.approx({"hit": -1, "stand": 1, "double": -2, "split": 2})


def test_split_aces_need_only_a_card_each():
    values = position_values(position(VEGAS, (1, 1), 7, counts("2222222")))
    assert values[Action.SPLIT] == pytest.approx(-2)


def test_after_the_last_card_the_dealer_draws_from_a_whole_pack():
    decision = position(VEGAS, (10, 10), 6, counts("T"))
    assert dealer_chances(decision)["bust"] == pytest.approx(8 / 13)


def test_an_empty_shoe_plays_like_an_endless_pack():
    values = position_values(position(VEGAS, (8, 8), 10, counts("")))
    assert values == pytest.approx(action_values(vegas(decks="endless"), "88", "T"))


def test_names_and_stakes_do_not_change_the_edge():
    assert house_edge(vegas(name="Mine", min_bet=50, burn=4)) == house_edge(VEGAS)


def test_no_product_is_large_enough_for_openblas_to_wake_its_threads(monkeypatch):
    sizes, matmul = [], np.matmul

    def measured(left, right, out):
        sizes.append(left.size * right.shape[1])
        return matmul(left, right, out)

    monkeypatch.setattr(np, "matmul", measured)
    for upcard in "A26T":
        action_values(vegas(hits_soft_17=True), "22", upcard)
    # SMP_THRESHOLD_MIN times GEMM_MULTITHREAD_THRESHOLD, in OpenBLAS's interface/gemm.c.
    assert 0 < max(sizes) <= 65536 * 4


def test_threads_get_the_answers_that_one_thread_does():
    questions = [(vegas(decks=3), pair * 2, up) for pair in "5689" for up in "47TA"]
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda question: action_values(*question), questions))
    assert together == [action_values(*question) for question in questions]
