"""Spots by count, back-counting, and the bets that win most at a chosen risk."""

import itertools
import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.counting.best_bets import with_bets, with_spots
from bjgame.counting.forecast import forecast
from bjgame.counting.plan import check_plan, fitted
from bjgame.counting.ramps import Ramp
from tests.counting.test_forecast import COUNTS, PLAN, RULES, Known

EXACT = Known(error=0)
FIVES = replace(RULES, min_bet=5)
OURS = replace(PLAN, is_own_ramp=False, smallest_bet=5, ramp=Ramp.flat(5))


def win_and_risk(bets, bankroll):
    """By the textbook formula, from the reference's rows."""
    rows = EXACT.rows()
    rounds = sum(row.rounds for row in rows)
    mean = sum(row.rounds * row.edge * bets(row.count) for row in rows) / rounds
    square = sum(row.rounds * row.variance * bets(row.count) ** 2 for row in rows) / rounds
    return mean, math.exp(-2 * mean * bankroll / square) if mean > 0 else 1


@pytest.mark.parametrize(("bankroll", "risk"), [(10_000, 0.02), (10_000, 0.135), (40_000, 0.01)])
def test_a_search_of_round_bets_finds_little_more_at_that_risk(bankroll, risk):
    plan = with_bets(replace(OURS, bankroll=bankroll, risk=risk), FIVES, EXACT)
    win, its_risk = win_and_risk(plan.bet, bankroll)
    assert its_risk <= risk
    assert plan.ramp.largest <= plan.spread * plan.ramp.smallest
    best = 0
    for least in (5, 10, 15, 20, 25, 30, 40, 50):
        for units in itertools.combinations_with_replacement((1, 2, 4, 6, 8, 10, 12), 4):
            ramp = Ramp(tuple(enumerate(least * each for each in (1, *units))))
            tried, at = win_and_risk(ramp.bet, bankroll)
            best = max(best, tried if at <= risk else 0)
    assert win > 0.95 * best


def test_a_smallest_bet_that_is_given_stays():
    asked = replace(OURS, bankroll=50_000, risk=0.02, is_own_smallest_bet=True)
    assert with_bets(asked, FIVES, EXACT).ramp.smallest == 5


def test_where_no_bets_will_do_the_bankroll_that_is_named_does():
    plan = with_bets(replace(OURS, bankroll=1000, risk=0.02), FIVES, EXACT)
    assert not plan.has_bets
    enough = with_bets(replace(plan, bankroll=plan.bankroll_needed), FIVES, EXACT)
    assert 0.002 < forecast(EXACT, enough, FIVES).risk_of_ruin <= 0.02


def test_a_risk_without_a_bankroll_is_given_one():
    plan = with_bets(replace(OURS, risk=0.001, is_own_bankroll=False), FIVES, EXACT)
    assert 0.00001 < forecast(EXACT, plan, FIVES).risk_of_ruin <= 0.001


@pytest.mark.parametrize("others", [0, 4])
def test_the_second_spot_begins_once_there_is_an_edge(others):
    plan = with_spots(replace(OURS, spots=2, others=others), FIVES, EXACT)
    spots = [plan.spots_at(count) for count in COUNTS]
    assert spots == sorted(spots)
    assert (plan.spots_at(0), plan.spots_at(4)) == (1, 2)


@given(
    st.dictionaries(st.integers(-9, 9), st.tuples(st.integers(0, 3), st.integers(1, 3)), min_size=1)
)
def test_a_ramp_with_spots_is_the_same_when_shortened_and_when_written(steps):
    ramp = Ramp.of(*({count: step[part] for count, step in steps.items()} for part in (0, 1)))
    assert {count: (ramp.bet(count), ramp.spots_at(count)) for count in steps} == steps
    assert Ramp.parse(str(ramp)) == ramp


def test_the_pace_is_slower_only_in_the_rounds_on_two_spots():
    plan = PLAN.with_own_ramp(Ramp.parse("0:1 2:2x4"))
    assert plan.usual_pace_for({0: 3, 2: 1}) == round(4 / (3 / 209 + 1 / 139))


def test_a_back_counter_goes_in_at_one_count_and_comes_out_at_another():
    plan = replace(PLAN, enter_at=2, sit_out_below=0, others=1)
    assert [plan.plays_at(count, is_in=False) for count in (-1, 1, 2)] == [False, False, True]
    assert [plan.plays_at(count, is_in=True) for count in (-1, 0, 2)] == [False, True, True]


@pytest.mark.parametrize(
    "changes", [{"enter_at": 2}, {"sit_out_below": -1}, {"ramp": Ramp.parse("0:0 1:10")}]
)
def test_a_plan_that_must_come_back_in_is_refused_where_nobody_may(changes):
    plan, closed = replace(PLAN, others=1, **changes), replace(RULES, mid_shoe_entry=False)
    assert check_plan(RULES, plan) == ""
    assert "mid-shoe" in check_plan(closed, plan)
    assert check_plan(closed, fitted(plan, closed)) == ""
    assert check_plan(closed, replace(PLAN, leave_below=-1)) == ""
