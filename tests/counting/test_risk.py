"""The risk of ruin and the bands, against worked values and against walks that are played out."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.counting.forecast import Walk


def test_the_worked_risks():
    assert Walk(1000, 0.0098616, 2.27).risk_of_ruin == pytest.approx(0.02176, abs=5e-6)
    assert Walk(100, 0.0098616, 2.27).risk_within(1000) == pytest.approx(0.1343, abs=5e-5)
    assert Walk(1, 0.0098616, 2.27).bankroll_for(0.02176) == pytest.approx(1000, abs=0.1)


def test_score_and_n0():
    walk = Walk(1000, 0.02, 4)
    assert (walk.score, walk.n0) == pytest.approx((25, 40_000))


@pytest.mark.parametrize("mean", [0, -0.01])
def test_a_game_that_does_not_win_has_no_score_and_certain_ruin(mean):
    walk = Walk(1000, mean, 1.15)
    assert (walk.score, walk.n0, walk.risk_of_ruin) == (None, None, 1)


@pytest.mark.parametrize("mean", [0.02, -0.02])
def test_the_bands_agree_with_players_who_stop_at_nothing(mean):
    steps = np.random.default_rng(1).normal(mean, 1, (6000, 1000))
    paths = 30 + steps.cumsum(axis=1)
    ends = np.where(paths.min(axis=1) <= 0, 0, paths[:, -1])
    walk = Walk(30, mean, 1)
    assert walk.risk_within(1000) == pytest.approx(np.mean(ends == 0), abs=0.03)
    assert walk.mean_after(1000) == pytest.approx(ends.mean(), abs=1.2)
    for share in (0.05, 0.75, 0.95):
        assert walk.percentile(share, 1000) == pytest.approx(np.quantile(ends, share), abs=2)


@given(st.integers(1, 10**12), st.floats(-0.2, 0.2), st.floats(0.5, 1e6), st.integers(0, 10**8))
def test_any_walk_has_chances_and_bands_in_order(bankroll, edge, sd, rounds):
    walk = Walk(bankroll, edge * sd, sd)
    assert 0 <= walk.risk_within(rounds) <= walk.risk_of_ruin + 1e-9
    low, high = walk.percentile(0.05, rounds), walk.percentile(0.95, rounds)
    assert 0 <= low <= high
    assert walk.mean_after(rounds) >= 0.9 * low


@pytest.mark.parametrize(("share", "chips"), [(0.5, 18.665), (0.75, 33.247), (0.95, 52.871)])
def test_percentiles_near_ruin(share, chips):
    # Each is the x at which Φ((x − 20) / 20) + Φ((−20 − x) / 20) is the share, found by halving.
    assert Walk(20, 0, 1).percentile(share, 400) == pytest.approx(chips, abs=0.03)
