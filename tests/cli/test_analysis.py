"""The odds, chart, edge and simulate commands."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest

from bjgame.cli import analysis, main
from bjgame.rules import table
from bjgame.simulation import run as simulation
from tests.odds.tables import vegas
from tests.support import ROOT, reference

VEGAS = table("vegas")


@pytest.fixture(autouse=True)
def no_colour_settings(monkeypatch):
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")


@pytest.fixture
def run(capsys):
    def output(command, *arguments):
        assert command(*arguments) == 0
        printed = capsys.readouterr()
        assert not printed.err
        return printed.out

    return output


def test_odds_as_json(run):
    row = next(row for row in reference("hand_ev.csv") if row["hand"] == "A7")
    answer = json.loads(run(analysis.odds, vegas(decks=1), "a,7", "a", "", True))
    expected = {play: float(row[play]) for play in ("hit", "stand", "double")}
    assert answer["values"] == pytest.approx(expected, abs=1e-8)
    assert (answer["best"], answer["total"], answer["soft"]) == ("stand", 18, True)
    assert answer["bust_chance"] == answer["dealer"]["blackjack"] == 0
    assert sum(answer["dealer"].values()) == pytest.approx(1)
    assert answer["insurance"] == pytest.approx({"blackjack_chance": 16 / 49, "value": -0.5 / 49})


def test_odds_name_the_cards_that_were_assumed(run):
    described, named = (run(analysis.odds, VEGAS, hand, "10", "", False) for hand in ("16", "T6"))
    assert described.replace("Assuming that your cards are 10 6.\n", "") == named != described
    answer = json.loads(run(analysis.odds, VEGAS, "soft 18", "9", "", True))
    assert (answer["hand"], answer["assumed"], answer["best"]) == (["A", "7"], True, "hit")


def test_odds_as_text(run):
    text = run(analysis.odds, vegas(decks=1), "KH 6S", "10", "", False)
    assert re.search(r"Hit +-0.5069 +best\nStand +-0.5430 *\nDouble +-1.0139", text)
    assert "busts the hand" in text
    assert "Dealer ends on" in text
    assert "Insurance" not in text


@pytest.mark.parametrize(("seen", "advice"), [("", "decline it"), ("2 3 4", "take it")])
def test_odds_advise_on_insurance(run, seen, advice):
    assert advice in run(analysis.odds, table("single"), "96", "A", seen, False)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("AAAA A --table single", "5 aces"), ("T66 5", "bust"), ("Z6 5", "unknown card")],
)
def test_impossible_cards_get_one_line(capsys, arguments, cause):
    assert main(["odds", *arguments.split()]) == 2
    printed = capsys.readouterr()
    assert not printed.out
    assert cause in printed.err
    assert printed.err.count("\n") == 1


def test_chart_as_csv_is_the_reference_layout(run):
    rows = [row for row in reference("basic_strategy.csv") if row["hits_soft_17"] == "0"]
    lines = [list(rows[0]), *(list(row.values()) for row in rows)]
    expected = "".join(",".join(line[1:]) + "\n" for line in lines)
    assert run(analysis.chart, vegas(surrender="late"), True) == expected


def test_chart_is_clear_without_colour(run):
    text = run(analysis.chart, VEGAS, False)
    assert re.search(r"soft 18 +S +Ds +Ds +Ds +Ds +S +S +H +H +H", text)
    assert "double, else stand" in text
    assert "surrender" not in text
    assert "\x1b" not in text


def test_chart_is_coloured_on_a_terminal(run, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "\x1b[30;42m Dh" in run(analysis.chart, VEGAS, False)


def test_edge(run):
    answer = json.loads(run(analysis.edge, VEGAS, True))
    assert answer["house_edge"] == pytest.approx(0.00402864, abs=1e-8)
    assert "house edge 0.4029%" in run(analysis.edge, VEGAS, False)
    assert "player edge 0.2051%" in run(analysis.edge, vegas(decks=1, surrender="late"), False)


def test_a_name_is_printed_as_it_was_written(run):
    rules = vegas(name="[/bold] [red]:smile: {0}")
    assert rules.name in run(analysis.odds, rules, "T6", "T", "", False)
    assert rules.name in run(analysis.chart, rules, False)
    assert rules.name in run(analysis.edge, rules, False)
    assert rules.name in run(analysis.simulate, rules, 1, 1, 1, False)


def test_a_simulation_reports_the_seed_that_repeats_it(run):
    first = json.loads(run(analysis.simulate, VEGAS, 500, None, None, True))
    assert first.keys() >= {"rounds", "mean", "standard_error", "sd"}
    assert (first["rounds"], first["complete"]) == (500, True)
    assert json.loads(run(analysis.simulate, VEGAS, 500, first["seed"], 2, True)) == first


def test_a_simulation_shows_a_bar_on_a_terminal(capsys, monkeypatch):
    for stream in (sys.stdout, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    analysis.simulate(VEGAS, 1_000, 1, 1, False)
    assert "1,000 of 1,000 rounds" in capsys.readouterr().err


def test_ctrl_c_before_any_round_reports_none(capsys, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(simulation, "samples", interrupted)
    assert analysis.simulate(VEGAS, 1_000, 1, 1, False) == 130
    assert "0 rounds" in capsys.readouterr().out


# Says when the first batch has been counted, so that the test need not guess how long that takes.
ANNOUNCING = """
import signal, sys
from bjgame import cli
from bjgame.simulation import run as simulate

def announcing(*arguments, batches=simulate.samples):
    run = batches(*arguments)
    try:
        yield next(run)
        print("playing", flush=True)
        yield from run
    finally:
        run.close()

simulate.samples = announcing
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(cli.main("simulate --table tens --rounds 100000000 --jobs 2 --json".split()))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_stops_the_workers_and_reports_what_was_played():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", ANNOUNCING]
    with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as process:
        try:
            assert process.stdout.readline() == "playing\n"
            os.killpg(process.pid, signal.SIGINT)
            # The workers hold these pipes too, so they close only when every one has ended.
            out, err = process.communicate(timeout=30)
        finally:
            process.kill()
    answer = json.loads(out)
    assert (process.returncode, err, answer["complete"]) == (130, "", False)
    assert 0 < answer["rounds"] < 100_000_000


@pytest.mark.parametrize("command", [["edge", "--json"], ["chart", "--csv"], ["odds", "A7", "9"]])
def test_what_shorthand_leaves_unsaid_is_told_apart_from_the_output(capsys, tmp_path, command):
    outputs = []
    for words in ("2D H17 67%", "2D H17 DAS DOA NS NRSA SP4 3:2 67%"):
        assert main([*command, "--table", words, "--data-dir", str(tmp_path)]) == 0
        outputs.append(capsys.readouterr())
    short, whole = outputs
    assert (short.out, whole.err) == (whole.out, "")
    assert short.err == (
        "Not named, so assumed: doubling after a split (DAS), doubling on any two cards, "
        "no surrender, no resplitting of aces, no hitting of split aces, splitting to 4 hands, "
        "a peek for blackjack, blackjack at 3 to 2.\n"
    )
