"""The plan and card commands."""

import json
import math
from contextlib import closing

import pytest

from bjgame.cli import main, plan
from bjgame.storage.save import Save
from tests.pseudo_language import PseudoLanguage
from tests.storage.saves import saved_game, sql

QUICK = ("--indices", "0", "--rounds", "30000", "--seed", "1", "--jobs", "1")
RAMP = ("--ramp", "1:15 2:60 3:120 4:180")


@pytest.fixture
def run(capsys, tmp_path):
    def outcome(*arguments):
        try:
            code = main([*map(str, arguments), "--data-dir", str(tmp_path)])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return outcome


@pytest.fixture
def answer(run):
    def as_json(*arguments):
        code, out, err = run("plan", "--json", *QUICK, *arguments)
        assert code == 0
        assert all(line.startswith("Not named, so assumed") for line in err.splitlines())
        return json.loads(out, parse_constant=pytest.fail)

    return as_json


def test_the_figures_follow_from_each_other_and_a_seed_repeats_them(answer):
    found = answer(*RAMP, "--bankroll", "15,000", "--spots", 2)
    rows, mean, sd = found["by_count"], found["win_per_round"], found["sd_per_round"]
    assert sum(row["frequency"] for row in rows) == pytest.approx(1)
    assert found["average_bet"] == pytest.approx(sum(2 * r["frequency"] * r["bet"] for r in rows))
    assert mean == pytest.approx(sum(2 * r["frequency"] * r["bet"] * r["edge"] for r in rows))
    assert found["win_per_hour"] == pytest.approx(139 * mean)
    assert (found["score"], found["n0"]) == pytest.approx(
        (1e6 * (mean / sd) ** 2, (sd / mean) ** 2)
    )
    assert found["risk_of_ruin"] == pytest.approx(math.exp(-2 * mean * 15_000 / sd**2))
    assert found == answer(*RAMP, "--bankroll", "15,000", "--spots", 2)


def test_sitting_out_bets_nothing_below_the_count(answer):
    found = answer(*RAMP, "--sit-out", "-1")
    assert {row["count"] >= -1 for row in found["by_count"] if row["bet"]} == {True}
    # 27% of the reference's rounds are below −1; one that is sat out uses 2 hands' cards, not 3.
    played = 0.73 / (0.73 + 0.27 * 3 / 2)
    assert (found["others"], found["share_played"]) == (1, pytest.approx(played, abs=0.06))


@pytest.mark.parametrize(("table", "why"), [("6D CSM", "continuous shuffler"), ("tens", "points")])
def test_a_game_that_cannot_be_beaten(answer, table, why):
    found = answer("--table", table)
    assert (found["score"], found["n0"], found["risk_of_ruin"]) == (None, None, 1)
    assert why in found["verdict"]


def test_one_question_has_one_answer_and_the_default_is_safe(run, answer):
    usual = ("plan", "--json", "--indices", 0, "--jobs", 1, "--rounds", 400_000, "--seed")
    found = [json.loads(run(*usual, seed)[1]) for seed in (2, 3)]
    assert found[0]["win_per_round"] != found[1]["win_per_round"]
    assert len({(each["ramp"], each["bankroll"]) for each in (*found, answer())}) == 1
    assert all(each["risk_of_ruin"] <= 0.05 and not each["warnings"] for each in found)


def test_shorthand_sets_no_limits_and_a_real_limit_is_named(answer):
    bets = ("--min-bet", 100, "--spread", 12, "--bankroll", 10**6)
    assert answer("--table", "6D H17 DAS LS RSA 83%", *bets)["ramp"].endswith(":1200")
    assert answer(*bets)["warnings"] == ["The table's limit of 500 holds the spread to 1 to 5."]


def test_a_bankroll_that_cannot_play_gets_no_bets_and_is_not_kept(run, answer):
    code, out, err = run("plan", *QUICK, "--bankroll", 50, "--keep")
    assert (code, "not kept" in err, "True count" in out) == (2, True, False)
    assert out.splitlines()[1].startswith("A bankroll of 50 cannot play this game")
    assert answer("--bankroll", 50)["ramp"] is None


def test_another_system_drops_the_bets_and_the_count_for_sitting_out(answer):
    assert answer(*RAMP, "--sit-out", "-1", "--bankroll", 90_000, "--keep")["sit_out_below"] == -1
    found = answer("--system", "ko")
    assert (found["sit_out_below"], found["share_played"]) == (None, pytest.approx(1))
    assert found["ramp"] != RAMP[1]


def test_after_an_edit_the_plan_is_the_one_that_would_be_made_there(run, answer, tmp_path):
    rules = tmp_path / "mine.toml"
    rules.write_text("decks = 6")
    before = answer("--table", rules, "--system", "ko", "--keep")
    rules.write_text("decks = 2")
    code, out, err = run("plan", "--table", rules, "--json", "--rounds", 1000)
    assert (code, "worked out again" in err) == (0, True)
    (tmp_path / "new.toml").write_text("decks = 2")
    anew = answer("--table", tmp_path / "new.toml", "--system", "ko")
    assert json.loads(out)["ramp"] == anew["ramp"] != before["ramp"]
    assert "worked out again" in run("card", tmp_path / "card.html", "--table", rules)[1]


def test_json_is_never_translated(answer, monkeypatch):
    monkeypatch.setattr("bjgame.language._catalogue", PseudoLanguage())
    assert answer("--bankroll", 50)["verdict"].startswith("A bankroll of 50 cannot play")


def test_as_text(run):
    code, out, _ = run("plan", *QUICK, *RAMP)
    assert code == 0
    assert all(words in out for words in ("+6 up", "180", "SCORE", "averages for perfect play"))


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("--bankroll", "-5"), "--bankroll"),
        (("--ramp", "1:15 4:600"), "600"),
        (("--ramp", "1:15 1:30"), "+1 twice"),
        ((*RAMP, "--spread", 8), "--spread"),
        (("--bankroll", 29, "--min-bet", 15, "--spots", 2), "round's bet of 30"),
        (("--min-bet", 1), "smallest bet"),
        (("--sit-out", "-1", "--others", 0), "another player"),
        (("--sit-out", "soon"), "soon"),
        (("--indices", "-3"), "-3"),
        (("--indices", "missing.csv"), "missing.csv"),
        (("--system", "Lucky"), "Lucky"),
        (("--spots", 3, "--others", 5), "seats"),
    ],
)
def test_nonsense_gets_one_line(run, arguments, named):
    code, out, err = run("plan", *arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert named in err


def test_a_kept_plan_is_where_the_next_starts_and_is_on_the_card(run, answer, tmp_path):
    kept = answer(*RAMP, "--system", "zen", "--bankroll", 7000, "--keep")
    assert answer() == kept
    assert answer("--spread", 2)["ramp"].endswith(":30")
    assert answer("--table", "atlantic")["system"] == "Hi-Lo"
    assert run("card", tmp_path / "card.html")[0] == 0
    assert "<td>180</td>" in (tmp_path / "card.html").read_text(encoding="utf-8")


def test_a_plan_is_kept_though_nobody_reads_its_figures(run, answer, monkeypatch):
    def hang_up(*_, **__):
        raise BrokenPipeError

    monkeypatch.setattr(plan, "show", hang_up)
    monkeypatch.setattr("os.dup2", lambda *_: None)
    run("plan", *QUICK, "--system", "zen", "--keep")
    assert answer()["system"] == "Zen"


def test_keeping_while_the_window_has_the_save_changes_nothing(run, tmp_path):
    path = saved_game(tmp_path)
    before = sql(path, "SELECT * FROM state")
    with closing(Save.open(tmp_path)):
        code, _, err = run("plan", *QUICK, "--keep")
    assert (code, err.count("\n")) == (1, 1)
    assert "not kept: the game is open" in err
    assert sql(path, "SELECT * FROM state") == before


def test_ctrl_c_gives_the_figures_so_far_and_keeps_nothing(run, monkeypatch, tmp_path):
    real = plan.samples

    def interrupted(*arguments):
        with closing(real(*arguments)) as batches:
            yield next(batches)
        raise KeyboardInterrupt

    monkeypatch.setattr(plan, "samples", interrupted)
    code, out, _ = run("plan", *QUICK, "--json", "--keep")
    assert (code, json.loads(out)["complete"]) == (130, False)
    assert not list(tmp_path.glob("*.sqlite3"))


@pytest.mark.parametrize(("name", "code"), [("nowhere/card.html", 1), ("rules.toml", 2)])
def test_a_card_that_cannot_be_written_gets_one_line(run, tmp_path, name, code):
    found, _, err = run("card", tmp_path / name)
    assert (found, err.count("\n")) == (code, 1)
    assert name.split("/")[-1] in err
    assert not (tmp_path / name).exists()
