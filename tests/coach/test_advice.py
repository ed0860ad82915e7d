"""Advice, its price on mistakes, and the count."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjgame.coach.advice import advise
from bjgame.counting.keeping_count import count_lines, count_words, true_count
from bjgame.counting.systems import HI_LO
from bjgame.rules import Action, Round, Shoe, table
from bjgame.rules.actions import Phase
from tests.odds.tables import counts
from tests.support import played, rule_sets


def position(name, cards, actions="", funds=None):
    return played(table(name), cards, actions, funds=funds).position()


def test_values_are_in_chips_and_a_mistake_costs_the_difference():
    advice = advise(position("vegas", "10S 10H 6D 9C"), 10)
    assert advice.play == "hit"
    # Farmer's values for six decks.
    wanted = {"hit": -5.34675562, "stand": -5.40954439, "double": -10.69351125}
    assert advice.values == pytest.approx(wanted)
    assert advice.cost(Action.STAND) == pytest.approx(0.06278877)
    assert (advice.cost(Action.HIT), advice.exception()) == (0, "")
    assert advice.reason == "A hit busts 61% of the time, but standing loses 77%."


def test_it_teaches_the_chart_and_says_when_the_shoe_disagrees():
    # A 16 made of small cards has used up the cards that would save it.
    advice = advise(position("vegas", "4S 10H 4D 9C 4H 4C", "hit hit"), 10)
    assert advice.play == "hit"
    assert "With the cards left, Stand is better by 0." in advice.exception()
    assert advice.cost(Action.STAND) == advice.cost(Action.HIT) == 0


def test_the_index_play_is_named_and_is_no_mistake():
    vegas = table("vegas")
    nine = position("vegas", "5S 2H 4D 10C")
    # +7 with 302 unseen is +1.2, and the index for 9 against 2 is +1.
    advice = advise(replace(nine, seen=counts("3 4 3 4 9 10 5 2 4 6")), 100)
    assert (advice.play, advice.index_play) == ("hit", "double")
    assert advice.values["double"] < advice.values["hit"]
    assert advice.cost(Action.DOUBLE) == 0 < advice.cost(Action.STAND)
    assert advice.exception() == "At this count, Double is the index play."
    assert advice.exception(for_a_counter=False) == ""
    assert count_lines(HI_LO, vegas, nine.seen)[1] == "True count +0.5"
    assert advise(nine, 100).cost(Action.DOUBLE) > 0


def test_a_reason_speaks_of_the_play_that_was_made():
    advice = advise(position("vegas", "10S 10H 6D 9C"))
    # Farmer's values: hit −0.5347, stand −0.5410, double −1.0694.
    against = "is worth {} on average, against −0.53 for Hit."
    assert advice.reason_against(Action.DOUBLE) == "Double " + against.format("−1.07")
    assert advice.reason_against(Action.STAND) == "Stand " + against.format("−0.54")
    assert advice.reason_against(Action.HIT) == advice.reason
    small = advise(position("vegas", "4S 10H 4D 9C 4H 4C", "hit hit"))
    assert small.reason_against(Action.STAND).startswith("Stand is no worse with these very cards")


def test_even_money_is_called_by_its_name():
    advice = advise(position("vegas", "AS AH KD 9C"))
    assert advice.position.phase is Phase.INSURANCE
    # 95 tens among 309 cards.
    assert advice.reason.startswith("The dealer has blackjack 31% of the time; even money")


def test_aces_that_cannot_be_split_are_a_soft_12():
    assert advise(position("vegas", "AS 9H AD 9C")).play == "split"
    assert advise(position("vegas", "AS 9H AD 9C", funds=10)).play == "hit"
    assert advise(position("classic", "AS 9H AD 9C")).play == "hit"


def test_insurance_is_priced_from_the_unseen_tens():
    advice = advise(position("single", "5S AH 4D 9C"), 10)
    assert advice.play == "decline"
    assert advice.cost(Action.INSURE) == pytest.approx(5 * (33 - 2 * 16) / 49)


@settings(max_examples=15)
@given(rule_sets(), st.integers(0, 2**32))
def test_it_advises_only_what_is_legal(rules, seed):
    rng = random.Random(seed)
    shoe = Shoe(rules, rng)
    for _ in range(6):
        round_ = Round(rules, shoe, 25, rng.choice([25, 50, 200]))
        while not round_.is_over:
            advice = advise(round_.position(), 25)
            assert advice.play in round_.legal_actions() == set(advice.values)
            round_.apply(rng.choice(sorted(round_.legal_actions())))


def test_true_count():
    assert true_count(table("vegas"), 4, 104) == 2


@pytest.mark.parametrize(
    ("running", "unseen", "words"),
    [(12, 211, "+2.9"), (12, 208, "+3"), (-1, 51, "−1.1"), (1, 300, "+0.1"), (-3, 130, "−1.2")],
)
def test_a_true_count_never_rounds_up(running, unseen, words):
    assert count_words(true_count(table("vegas"), running, unseen)) == words


def test_the_two_counts_come_apart():
    seen = (0, 12, 0, 0, 0, 0, 24, 24, 17, 0)  # +12, with 235 cards unseen: 2.655
    assert count_lines(HI_LO, table("vegas"), seen) == ("Running count +12", "True count +2.6")


def test_the_count_has_a_turned_blackjack_but_no_unturned_card():
    shoe = Shoe.stacked("5S KH 6D AC  2S 9H 3D KC")
    Round(table("single"), shoe)
    assert count_lines(HI_LO, table("single"), shoe.seen) == ("Running count 0", "True count 0")
    Round(table("single"), shoe)
    assert count_lines(HI_LO, table("single"), shoe.seen) == ("Running count +2", "True count +2.3")
    assert count_lines(HI_LO, table("tens"), shoe.seen) == ("Endless pack", "No count")
