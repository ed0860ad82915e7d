"""What is said of games side by side."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.counting import ranking
from bjgame.counting.games import at_deeper_cuts
from tests.compared import outcome


def test_games_whose_errors_overlap_share_a_place_and_neither_is_called_better():
    games = ranking.ranked(
        [outcome("C", 0.15, 0.005), outcome("B", 0.29, 0.009), outcome("A", 0.30, 0.009)]
    )
    assert [each.game.name for each in games] == ["A", "B", "C"]
    assert ranking.places(games) == ["1=", "1=", "3"]
    assert ranking.headline(games) == "A and B are too close to call."
    assert ranking.headline(games[1:]) == "B is the best game: about 29 an hour."


@given(
    st.lists(
        st.tuples(st.floats(-0.2, 0.6), st.floats(0.001, 0.05), st.floats(25, 60)),
        min_size=2,
        max_size=6,
    )
)
def test_a_higher_place_is_never_given_where_the_errors_overlap(figures):
    games = ranking.ranked(outcome(str(n), *each) for n, each in enumerate(figures))
    placed = [pair for pair in zip(ranking.places(games), games, strict=True) if pair[0]]
    for at, (place, one) in enumerate(placed):
        for lower, other in placed[at + 1 :]:
            low = one.figures.win_per_round - 2 * one.figures.win_error
            high = other.figures.win_per_round + 2 * other.figures.win_error
            assert place == lower or low > high - 1e-12
            assert at or low > high - 1e-12 or "best" not in ranking.headline(games)


def test_a_lead_that_comes_of_bigger_bets_at_the_same_game_is_told_and_not_counted():
    bold, timid = outcome("Bold", 0.3, 0.003, 40), outcome("Timid", 0.21, 0.0021, 28)
    # At a risk r the win of a round is 2B(m/s)² ÷ −ln r, whatever the size of the bets.
    exact = 100 * 2 * 10_000 * (0.3 / 40) ** 2 / -math.log(0.05)
    assert ranking.win_at_the_risk(timid).chips == pytest.approx(exact)
    assert ranking.places([bold, timid]) == ["1=", "1="]
    assert ranking.remark(bold, [bold, timid]) == (
        "Its lead over Timid may be only in the size of the bets: "
        "at exactly the same risk it is +37.6 ± 0.8 against +37.6 ± 0.8."
    )


def test_a_lead_over_a_table_whose_limit_holds_the_bets_down_is_real():
    games = [outcome("High", 0.3, 0.003, 40), outcome("Low", 0.21, 0.0021, 28, max_bet=120)]
    assert ranking.places(games) == ["1", "2"]


def test_a_game_that_is_too_dear_or_not_beaten_says_so_and_has_no_place():
    dear, lost = outcome("Dear", 2, 0.05, 300, needs=75_000), outcome("Lost", -0.2, 0.005)
    games = ranking.ranked([lost, dear])
    assert ranking.places(games) == ["", ""]
    assert ranking.remark(dear, games).endswith("cannot play it at this risk: it needs 75,000.")
    assert ranking.cells(dear) == ("Too dear", "", "44.4", "22,500", "75,000")
    assert ranking.cells(lost) == ("−20.0 ± 0.5", "", "", "", "Not beaten")
    assert "too small" in ranking.headline(games)
    assert ranking.headline([lost]) == "No game here is surely beaten."


def test_deeper_cuts_keep_the_bets_and_move_only_the_cut_card():
    known = outcome("Vegas", 0.3, 0.01)
    deeper = at_deeper_cuts(known)
    assert [game.rules.shuffle_below for game in deeper] == [62, 52, 31]
    assert all(game.plan.is_own_ramp and game.plan.ramp == known.plan.ramp for game in deeper)
