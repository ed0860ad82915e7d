"""Bets judged by plans with spots by count, back-counting, leaving and a side count of aces.

The edge is half a percent for each count above +1, and three decks are unseen.
"""

from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from bjgame.coach.yardstick import (
    betting_counts,
    judge_bet,
    judge_count,
    judge_leaving,
    planned_bets,
)
from bjgame.counting.ramps import Ramp
from bjgame.counting.strategy import Strategy
from bjgame.rules.shoe_entry import LastRound
from bjgame.storage.systems import find_system
from tests.coach.test_counter import RICH, VEGAS, seen_with
from tests.counters import simple_plan

NONE, PLAYED, WATCHED = LastRound
BY_SPOTS = simple_plan().with_own_ramp(Ramp.parse("-2:0 0:25 2:2x75"))
BACK_COUNTING = simple_plan(enter_at=3, sit_out_below=1, others=2)
LEAVING = simple_plan(leave_below=-1)


def bet(plan, spots, running, last_round=PLAYED, rules=VEGAS):
    return judge_bet(plan, rules, seen_with(running), spots, RICH, 2, last_round=last_round)


@pytest.mark.parametrize(
    ("spots", "running", "cost"),
    [
        ((75, 75), 15, None),
        ((25,), 0, None),
        ((), -12, None),
        ((100,), 15, 50 * 0.02),
        ((), 15, 150 * 0.02),
        ((25, 25), 0, 25 * 0.005),
        ((25,), -12, 25 * 0.025),
    ],
)
def test_spots_by_count_are_part_of_the_bet(spots, running, cost):
    assert bet(BY_SPOTS, spots, running).slip == approx((cost is not None, cost or 0))


def test_the_plans_bet_goes_back_to_one_spot():
    placed = [planned_bets(BY_SPOTS, VEGAS, seen_with(r), RICH, 2, 2).spots for r in (15, 0, -12)]
    assert placed == [(75, 75), (25,), ()]


def test_between_its_two_counts_a_back_counter_stays_in_or_stays_out():
    assert bet(BACK_COUNTING, (20,), 7, PLAYED).is_right
    assert bet(BACK_COUNTING, (), 7, PLAYED).slip == approx((True, 20 * 0.005))
    for last_round in (NONE, WATCHED):
        assert bet(BACK_COUNTING, (), 7, last_round).is_right
        verdict = bet(BACK_COUNTING, (20,), 7, last_round)
        assert not verdict.is_right
        assert verdict.words == "Your plan watches at true count +2, and goes in at +3."


def test_a_wrong_count_costs_the_stake_on_every_spot_that_it_loses():
    assert judge_count(BY_SPOTS, VEGAS, seen_with(15), Fraction(0)).cost == approx(125 * 0.02)
    watching = judge_count(BACK_COUNTING, VEGAS, seen_with(15), Fraction(7), WATCHED)
    assert watching.cost == approx(60 * 0.02)


def test_staying_in_a_bad_shoe_and_leaving_a_good_one_are_mistakes():
    stayed = bet(LEAVING, (5,), -12)
    assert stayed.words == "Your plan leaves this shoe at true count −4."
    assert stayed.slip == approx((True, 5 * 0.025))
    assert judge_leaving(LEAVING, VEGAS, seen_with(-12), PLAYED) == (False, 0)
    assert judge_leaving(LEAVING, VEGAS, seen_with(15), PLAYED) == approx((True, 60 * 0.02))


def test_whoever_must_wait_for_the_shuffle_is_not_blamed():
    rules = replace(VEGAS, mid_shoe_entry=False)
    assert bet(LEAVING, (), 15, WATCHED, rules).is_right
    assert not bet(LEAVING, (), 15, PLAYED, rules).is_right


def test_bets_go_by_the_aces_left(tmp_path):
    plan = simple_plan(system=find_system("Hi-Opt I", tmp_path), counts_aces=True)
    # Level in Hi-Opt I, with 3 aces seen of the 12 that were due: +9 over three decks.
    seen = (3, 12, 12, 12, 12, 12, 15, 15, 15, 48)
    assert betting_counts(plan, VEGAS, seen) == (3, 2)
    assert Strategy.of(VEGAS, plan).betting_count(seen) == 3
    assert planned_bets(plan, VEGAS, seen, RICH, 0).spots == (40,)
    assert planned_bets(replace(plan, counts_aces=False), VEGAS, seen, RICH, 0).spots == (5,)


@given(
    st.sampled_from([BY_SPOTS, BACK_COUNTING]),
    st.integers(-20, 20),
    st.integers(5, 400).map(Decimal),
    st.integers(0, 2),
    st.sampled_from(LastRound),
)
def test_the_plans_own_bet_is_right_and_can_be_covered(plan, running, funds, others, last_round):
    seen = seen_with(running)
    bets = planned_bets(plan, VEGAS, seen, funds, others, 1, last_round)
    assert bets.total <= funds and (bets.spots or others)
    assert judge_bet(plan, VEGAS, seen, bets.spots, funds, others, last_round=last_round).is_right
