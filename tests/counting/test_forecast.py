"""A plan's figures, its best ramp and its verdict, from the reference's edge at each count."""

import itertools
import math
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjgame.counting import verdict
from bjgame.counting.best_bets import best_ramp, usual_bet, with_bets
from bjgame.counting.forecast import forecast
from bjgame.counting.plan import Plan, first_plan
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import HI_LO, CountSystem
from bjgame.rules import table
from bjgame.simulation.sample import GROUPS, CountRow, Sample, Sums
from tests.support import reference

RULES = replace(table("vegas"), min_bet=1, max_bet=5000)
PLAN = Plan(HI_LO, Ramp.parse("1:1 2:4 3:8 4:12"), 1, 1000, is_own_ramp=True)
COUNTS = range(-10, 11)


class Known:
    """A sample whose figures are the reference's, with every edge moved by `shift`."""

    def __init__(self, shift=0.0, error=0.0002):
        self._error = error
        self._rows = tuple(
            CountRow(
                count=int(row["true_count"]),
                rounds=round(float(row["frequency_percent"]) * 1e5),
                edge=float(row["edge_percent"]) / 100 + shift,
                edge_error=float(row["edge_se"]) / 100,
                variance=float(row["variance"]),
                played=round(float(row["frequency_percent"]) * 1e5),
                spots=1,
            )
            for row in reference("true_counts.csv")
        )

    def rows(self):
        """Each count's figures."""
        return self._rows

    def error_of(self, bets):
        """The same error for any bets."""
        return self._error


SAMPLE = Known()


def best(sample=SAMPLE, rules=RULES, **changes):
    plan = replace(PLAN, is_own_ramp=False, **changes)
    plan = replace(plan, ramp=best_ramp(sample, plan, rules))
    return plan, forecast(sample, plan, rules)


def test_the_reference_ramp():
    found = forecast(SAMPLE, PLAN, RULES)
    assert 100 * found.win_per_round == pytest.approx(2.33, abs=0.005)
    assert found.sd_per_round == pytest.approx(3.934, abs=0.004)
    assert found.score == pytest.approx(35, abs=0.2)
    assert found.n0 == pytest.approx((3.934 / 0.0233) ** 2, rel=0.005)
    assert found.win_per_hour == pytest.approx(209 * 0.0233, rel=0.005)
    assert found.swing_per_hour == pytest.approx(3.934 * math.sqrt(209), rel=0.002)
    assert found.average_bet == pytest.approx(
        0.83669 + 4 * 0.07508 + 8 * 0.0356 + 12 * 0.05261, 1e-3
    )
    assert found.risk_of_ruin == pytest.approx(math.exp(-46.6 / 3.934**2), rel=0.02)


def test_the_columns_gather_the_rare_counts():
    columns = forecast(SAMPLE, PLAN, RULES).columns
    assert [column.bet for column in columns] == [1, 1, 1, 1, 4, 8, 12, 12, 12]
    assert columns[-1].frequency == pytest.approx(0.01646, abs=1e-5)
    assert columns[-1].edge == pytest.approx(0.04470, abs=1e-5)


def test_rounds_that_are_sat_out_take_time_and_cost_nothing():
    found = forecast(SAMPLE, replace(PLAN, sit_out_below=0, others=3), RULES)
    assert 100 * found.win_per_round == pytest.approx(2.33 + 0.5645, abs=0.006)
    assert found.share_played == pytest.approx(0.534, abs=0.001)
    assert found.rounds_per_hour == 84
    assert [column.bet for column in found.columns[:3]] == [0, 0, 1]


def test_the_player_may_set_the_pace():
    assert forecast(SAMPLE, replace(PLAN, rounds_per_hour=100), RULES).win_per_hour == (
        pytest.approx(2.33, abs=0.005)
    )


def test_no_ramp_within_the_spread_has_a_much_better_score():
    _, found = best()
    rising = itertools.combinations_with_replacement((1, 2, 4, 6, 8, 10, 12), 5)
    ramps = (Ramp(((0, 1), *enumerate(bets, 1))) for bets in rising)
    scores = [forecast(SAMPLE, replace(PLAN, ramp=ramp), RULES).score or 0 for ramp in ramps]
    assert found.score > 0.99 * max(scores)


def test_an_ample_bankroll_bets_half_of_kelly():
    plan, _ = best(smallest_bet=25, spread=40, bankroll=120_000)
    # 60,000 × 0.567% ÷ 1.299 is 262, and 60,000 × 1.164% ÷ 1.286 is 543.
    assert [plan.bet(count) for count in (0, 1, 2, 5)] == [25, 250, 500, 1000]


def test_a_small_bankroll_keeps_its_ramp_and_is_told_what_it_needs():
    plan, found = best(bankroll=400)
    assert plan.ramp == best(bankroll=1000)[0].ramp
    needed = math.log(20) * found.sd_per_round**2 / (2 * found.win_per_round)
    assert needed < found.safe_bankroll < 1.05 * needed
    assert verdict.about(found.safe_bankroll) in verdict.warnings(found, RULES, plan)[0]
    richer, found = best(bankroll=5000)
    assert not verdict.warnings(found, RULES, richer)


@settings(max_examples=60)
@given(st.integers(1, 5000), st.integers(1, 100), st.integers(5000, 10**8), st.floats(-0.05, 0.02))
def test_a_best_ramp_rises_within_its_limits(least, spread, bankroll, shift):
    plan, _ = best(Known(shift), smallest_bet=least, spread=spread, bankroll=bankroll)
    bets = [plan.bet(count) for count in COUNTS]
    assert bets == sorted(bets)
    assert least <= bets[0] <= bets[-1] <= min(least * spread, RULES.max_bet)


@pytest.mark.parametrize(
    ("chips", "least", "bet"), [(64, 15, 60), (97, 15, 90), (171, 10, 180), (23, 7, 25), (8, 7, 7)]
)
def test_amounts_that_people_bet(chips, least, bet):
    assert usual_bet(chips, least, 1000) == bet


@pytest.mark.parametrize("shift", [0, -0.002, -0.004])
def test_a_bankroll_that_was_not_given_is_a_safe_one(shift):
    sample = Known(shift)
    plan = with_bets(first_plan(RULES), RULES, sample)
    assert 0.005 < forecast(sample, plan, RULES).risk_of_ruin <= 0.05


@pytest.mark.parametrize(("bankroll", "shift"), [(10, 0), (150, 0), (47, -0.01)])
def test_a_bankroll_that_cannot_play_is_told_so_and_given_no_bets(bankroll, shift):
    sample, asked = Known(shift), replace(PLAN, is_own_ramp=False, bankroll=bankroll)
    plan = with_bets(asked, RULES, sample)
    assert {plan.bet(count) for count in COUNTS} == {0}
    words = verdict.verdict(forecast(sample, plan, RULES), RULES, plan)
    assert words.startswith(f"A bankroll of {bankroll} cannot play this game")
    if not shift:
        enough = with_bets(replace(asked, bankroll=plan.bankroll_needed), RULES, sample)
        assert forecast(sample, enough, RULES).risk_of_ruin <= 0.05


def test_own_bets_that_would_ruin_most_players_promise_no_win():
    plan = replace(PLAN, bankroll=100)
    words = verdict.verdict(forecast(SAMPLE, plan, RULES), RULES, plan)
    assert words == "A bankroll of 100 cannot play these bets: most players would lose it all."


def test_a_system_with_its_signs_reversed_bets_the_same_at_the_mirrored_counts():
    mirrored = Known()
    mirrored._rows = tuple(row._replace(count=-1 - row.count) for row in SAMPLE.rows())
    plan, _ = best(mirrored, system=CountSystem("Lo-Hi", tuple(-tag for tag in HI_LO.tags)))
    usual, _ = best()
    assert [plan.bet(-1 - count) for count in COUNTS] == [usual.bet(count) for count in COUNTS]


@pytest.mark.parametrize(("limit", "is_named"), [(8, True), (12, False)])
def test_a_limit_that_binds_is_named(limit, is_named):
    rules = replace(RULES, max_bet=limit)
    plan, found = best(rules=rules, bankroll=5000)
    named = ["The table's limit of 8 holds the spread to 1 to 8."]
    assert verdict.warnings(found, rules, plan) == (named if is_named else [])


def test_the_bands_open_from_the_bankroll_and_stop_at_nothing():
    bands = forecast(SAMPLE, replace(PLAN, bankroll=300), RULES).bands(500)
    assert bands[0] == (0, 300, 300, 300, 300, 300)
    assert bands[-1][:3] == (500, 0, 0)  # two in five are ruined
    assert bands[-1].high > 2000


def test_a_win_in_plain_words():
    found = forecast(SAMPLE, PLAN, RULES)
    assert verdict.verdict(found, RULES, PLAN) == (
        "You would win about 4.90 an hour, and 1 player in 20 would lose all 1,000."
    )
    assert "averages for perfect play. It takes about 140 hours" in verdict.caveat(found)


@pytest.mark.parametrize(
    ("keys", "spread", "shift", "why"),
    [
        ({"shuffler": "continuous"}, 12, -0.002, "continuous shuffler"),
        ({"decks": "endless"}, 12, -0.002, "endless pack"),
        ({"stakes": "points"}, 12, -0.002, "for points"),
        ({"blackjack_pays": "6:5"}, 12, -0.014, "pays only 6 to 5"),
        ({}, 2, -0.002, "spread of 1 to 2 is too small"),
        ({"max_bet": 2}, 12, -0.002, "table's limit"),
        ({}, 12, -0.05, "hardly ever"),
    ],
)
def test_a_game_that_cannot_be_beaten_says_why(keys, spread, shift, why):
    rules = replace(RULES, **keys)
    plan, found = best(Known(shift), rules, spread=spread)
    assert (found.score, found.n0, found.risk_of_ruin) == (None, None, 1)
    assert why in verdict.verdict(found, rules, plan)


@pytest.mark.parametrize("shift", [0, -0.02])
def test_nothing_is_claimed_inside_the_error(shift):
    found = forecast(Known(shift, error=0.02), PLAN, RULES)
    assert "too close to call" in verdict.verdict(found, RULES, PLAN)


def test_one_lucky_round_proves_nothing():
    rest = (0,) * (GROUPS - 1)
    found = forecast(Sample({0: Sums((1, *rest), (1.0, *rest), 1.0, 1.0, 1, 1)}), PLAN, RULES)
    assert (found.win_per_round, found.score) == (1, None)
    assert "too close to call" in verdict.verdict(found, RULES, PLAN)


@pytest.mark.parametrize(
    ("bankroll", "players"), [(600, "1 player in 6"), (300, "4 players in 10")]
)
def test_a_risk_is_told_in_the_nearest_plain_share(bankroll, players):
    # The risk with 1,000 is 1 in 20, so with a share of that it is 0.05 to that power.
    plan = replace(PLAN, bankroll=bankroll)
    assert players in verdict.verdict(forecast(SAMPLE, plan, RULES), RULES, plan)
