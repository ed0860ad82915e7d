"""Arguments, and the commands that read the data folder."""

import csv
import gc
import io
import json
import sys
from contextlib import closing
from decimal import Decimal

import pytest

from bjgame.cli import main
from bjgame.cli.arguments import parse
from bjgame.play import tour
from bjgame.storage import stored
from bjgame.storage.contests import Finish
from bjgame.storage.save import Save
from tests.support import run_bjgame, seated


@pytest.fixture
def run(capsys, tmp_path):
    def run(*arguments):
        try:
            code = main([*arguments, "--data-dir", str(tmp_path)])
        except SystemExit as leaving:
            code = leaving.code
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--table reno", "unknown table 'reno': choose classic, tens"),
        ("terminal --table gone.toml", "gone.toml: cannot be read"),
        ("--stack ZZ", "unknown card 'ZZ': a card is a rank"),
        ("terminal --stack AS,AS,AS", "AS is named 3 times, but the shoe holds 2"),
        ("--table tens terminal --stack KS", "no KS at Tens"),
        ("odds AAAA A --table single", "ace"),
        ("--seed x", "--seed"),
        ("--others 7", "--others: '7' is not a whole number from 0 to 6"),
        ("terminal --others -1", "--others: '-1' is not a whole number from 0 to 6"),
        ("terminal --others some", "--others: 'some' is not a whole number from 0 to 6"),
        ("simulate --rounds 0", "--rounds: '0' is not a whole number"),
        ("plan --min-bet 12,5", "--min-bet: '12,5' is not a whole number"),
        ("plan --bankroll 1,5", "--bankroll: '1,5' is not a whole number"),
        ("simulate --seed 1_5", "--seed: '1_5' is not a whole number"),
        ("--player Nobody edge", "'--player' is not for this command"),
        ("--seed 1 chart", "'--seed' is not for this command"),
        ("--table single stats", "'--table' is not for this command"),
        ("--stack AS plan", "'--stack' is not for this command"),
        ("odds A7 6 --seen 5 --seen 6", "--seen is given twice"),
        ("--table single edge --table vegas", "--table is given twice"),
        ("plan --ramp --json", "--ramp: expected one argument"),
        ("chart --table=", "--table: no table is named"),
        ("dance", "invalid choice: 'dance'"),
    ],
)
def test_bad_arguments_get_one_line(run, arguments, cause):
    code, out, err = run(*arguments.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_values_are_read_as_people_type_them_before_or_after_the_command():
    line = "--player -Al- --tab plan plan --ramp -1:10 --sit-out -2 --bankroll 15,000"
    read = parse(line.split())
    assert (read.command, read.player, read.table) == ("plan", "-Al-", "plan")
    assert (read.ramp, read.sit_out, read.bankroll) == ("-1:10", -2, 15000)


@pytest.mark.parametrize(
    ("arguments", "others"),
    [("", None), ("--others 0", 0), ("--others 6 terminal", 6), ("terminal --others 2", 2)],
)
def test_others_are_asked_for_before_or_after_the_command(arguments, others):
    assert parse(arguments.split()).others == others


def test_tables_lists_the_good_and_names_the_broken(run, tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/good.toml").write_text('name = "[bold]Mine"')
    (tmp_path / "tables/bad.toml").write_text("deks = 1")
    code, out, err = run("tables")
    assert code == 0
    assert "vegas: Las Vegas Strip\n    6 decks, shuffled when fewer than 78" in out
    assert "good: [bold]Mine" in out
    assert "bad.toml: unknown key 'deks'" in err


def test_history_while_the_game_is_open(run, tmp_path):
    (tmp_path / "sum.toml").write_text('name = "=1+1"')
    with closing(Save.open(tmp_path)) as save:
        seated(save, tmp_path / "sum.toml", "8S 6H 8H 10C 3S 10S 9D 10H", "split double stand")
        seated(save, "atlantic", "10S 10H 6D 9C", "surrender", 25)
        seated(save, "vegas", "2S 3S 4S 5S")
        first, second = csv.DictReader(io.StringIO(run("history", "--csv")[1]))
        listed = run("history")[1]
    wanted = ("table", "bet", "player", "dealer", "actions", "net")
    assert [first[column] for column in wanted] == [
        *("'=1+1", "10", "8S 3S 10S | 8H 9D", "6H 10C 10H", "split double stand", "30")
    ]
    assert (second["table"], second["net"]) == ("Atlantic City", "-12.5")
    assert len(listed.splitlines()) == 3
    assert "8S 3S 10S | 8H 9D" in listed


def test_stats_grades_what_the_game_had_no_time_to(run, tmp_path):
    with closing(Save.open(tmp_path)) as save:
        seated(save, "vegas", "10S 10H 6D 9C", "stand", 100)
    figures = json.loads(run("stats", "--json")[1])
    # Farmer: at six decks 10,6 against 10 is worth -0.540954439 stood and -0.534675562 hit.
    assert figures["mistake_cost"] == pytest.approx(0.6278877, abs=1e-6)
    assert figures["house_edge_cost"] == pytest.approx(0.402864, abs=2e-4)
    assert figures["luck"] == pytest.approx(-100 + 0.402864 + 0.6278877, abs=2e-4)
    assert (figures["rounds"], figures["net"]) == (1, -100)
    assert "Down 100: house edge -0.40, mistakes -0.63, luck -98.97." in run("stats")[1]


def test_stats_lists_the_trophies_and_the_cups(run, tmp_path):
    with closing(Save.open(tmp_path)) as save:
        seated(save, "vegas", "JS 9H AS 8D")
        first, second = (stop.id for stop in tour.stops()[:2])
        won = Finish(1, first, "2026-01-01", 1, 4, Decimal(900))
        save.put(stored.FINISHES, [won, won._replace(seed=2, stop=second, place=4)])
        save.commit()
    figures = json.loads(run("stats", "--json")[1])
    assert (figures["trophies"], figures["cups"]) == (["natural", "black-jack"], [first])


def test_with_no_save_nothing_is_made(run, tmp_path):
    assert "No rounds yet" in run("history")[1]
    assert json.loads(run("stats", "--json")[1])["rounds"] == 0
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
@pytest.mark.parametrize("display", [None, ":4093"])
def test_no_display_gets_one_sentence(display):
    done = run_bjgame(SDL_VIDEODRIVER=None, DISPLAY=display, WAYLAND_DISPLAY=None)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "bjgame terminal" in done.stderr


def test_a_path_that_the_system_refuses_gets_one_line():
    done = run_bjgame("history", "--data-dir", "x" * 300)
    assert done.stderr.count("\n") == done.returncode <= 1


def test_no_pygame_gets_one_sentence():
    done = run_bjgame(python=("-S", "-m", "bjgame"), PATH="")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "pip install pygame-ce" in done.stderr


def test_the_other_pygame_gets_one_sentence(run, monkeypatch):
    monkeypatch.delattr("pygame.IS_CE")
    monkeypatch.setenv("PATH", "")
    code, _, err = run()
    assert (code, err.count("\n")) == (1, 1)
    assert "pip uninstall pygame" in err


def test_garbage_is_collected_during_a_command_and_after_a_refusal(run, monkeypatch):
    monkeypatch.setattr("bjgame.cli.analysis.tables", lambda folder: gc.isenabled())
    assert run("tables")[0] is True
    assert run("--no-such-option")[0] == 2 and gc.isenabled()
