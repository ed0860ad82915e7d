"""Plans as people really play them, from the command line."""

import json
import math
import shlex

import pytest

from bjgame.cli import main
from tests.support import reference

QUICK = ("--rounds", "30000", "--jobs", "1")


@pytest.fixture
def run(capsys, tmp_path):
    def outcome(*arguments):
        try:
            code = main(["plan", *map(str, arguments), "--json", "--data-dir", str(tmp_path)])
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        return code or json.loads(out), err

    return outcome


@pytest.mark.parametrize("row", reference("plans.csv"), ids=lambda row: row["kind"])
def test_reference_plans(run, row):
    size = ("--rounds", 800_000, "--jobs", 1, "--bankroll", 10**6)
    found, _ = run("--indices", 0, "--table", row["table"], *shlex.split(row["options"]), *size)
    error = math.hypot(found["win_error"], float(row["win_error"]))
    assert found["win_per_round"] == pytest.approx(float(row["win_per_round"]), abs=3 * error)
    for key in ("sd_per_round", "share_played"):
        assert found[key] == pytest.approx(float(row[key]), rel=0.01)


def test_a_ramp_in_units_is_shown_back_and_its_spots_join_each_count(run):
    ramp = "TC<=0: 1 unit, TC 1: 2 units, TC 2+: 2x3 units"
    found, err = run("--indices", 0, "--ramp", ramp, "--min-bet", 25, *QUICK)
    assert "The ramp was read as 0:25 1:50 2:2x75." in err
    bets = {row["count"]: (row["spots"], row["bet"]) for row in found["by_count"]}
    assert [bets[count] for count in (-1, 1, 3)] == [(1, 25), (1, 50), (2, 75)]


def test_two_spots_and_a_risk_are_planned_together_and_kept(run):
    asked = ("--spots", 2, "--others", 2, "--risk", "2%", "--bankroll", "20k", "--indices", 0)
    found, _ = run(*asked, "--keep", "--jobs", 1)
    spots = {row["count"]: row["spots"] for row in found["by_count"]}
    assert (spots[-1], spots[4]) == (1, 2)
    assert 0.008 < found["risk_of_ruin"] <= 0.02
    again, _ = run(*QUICK)
    assert (again["ramp"], again["risk"]) == (found["ramp"], 0.02)


def test_indices_are_switched_off_rounded_and_switched_on_again(run):
    own = ("--ramp", "1:10 2:50", "--bankroll", "20k", *QUICK)
    found, _ = run(*own, "--without", "pair T; 16 vs 10", "--keep")
    named = {"pair T|5", "pair T|6", "hard 16|T"}
    assert named <= set(found["without"]) <= named | {f"pair T|{up}" for up in "23456789TA"}
    assert found["indices"] == 22 - len(found["without"])
    assert run(*QUICK, "--without", "none")[0]["indices"] == 22
    rounded, err = run(*QUICK, "--shared", 1)
    assert rounded["shared_counts"] == 1
    assert "these indices keep" in err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--risk 0.02", "0.02% or 2%"),
        ("--risk 80%", "must be from"),
        ("--risk 2% --ramp 1:10", "cannot go with --risk"),
        ("--spots 3 --ramp '0:10 2:2x50'", "cannot go with --spots 3"),
        ("--ramp '0:10 2:4x50'", "1 to 3 spots"),
        ("--enter 0 --sit-out 2", "below where you come out"),
        ("--enter 2 --table '6D NM'", "mid-shoe"),
        ("--leave 1", "before its first round"),
        ("--aces", "unlike Hi-Lo"),
        ("--start 4", "balanced"),
        ("--without 'pair 2 vs A'", "no index for"),
    ],
)
def test_nonsense_is_named(run, options, cause):
    code, err = run("--indices", 0, *shlex.split(options))
    assert code == 2
    assert cause in err


def test_indices_that_a_kept_rounding_dropped_come_back_without_it(run):
    assert run("--ramp", "1:10 2:50", *QUICK, "--shared", 1, "--keep")[0]["indices"] < 22
    assert run(*QUICK, "--shared", 0)[0]["indices"] == 22
