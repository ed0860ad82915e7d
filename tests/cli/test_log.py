"""`bjgame log`, and the log in a save."""

import io
import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bjgame.cli import main
from bjgame.counting import planning
from bjgame.simulation.run import samples
from bjgame.storage import stored, visits
from bjgame.storage.save import Save
from bjgame.storage.tables import find_table
from tests.casino_log.keeping import keep_plan_that_wins

SHEET = "date,table,hours,result\n2026-03-01,vegas,2,100\n2026-03-01,vegas,2,100\n"
VISIT = ("add", "--table", "vegas", "--hours", "4", "--result", "-300")


@pytest.fixture
def run(tmp_path, capsys):
    def run(*arguments, folder=tmp_path, command="log"):
        try:
            code = main(["--data-dir", str(folder), command, *map(str, arguments)])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


def keep(folder, win, sd):
    with closing(Save.open(folder)) as save:
        keep_plan_that_wins(save, win, sd)


def totals(run, *more, **where):
    data = json.loads(run("--json", *more, **where)[1])
    return tuple(data[key] for key in ("visits", "hours", "result", "expected", "sd"))


def sheet(folder, text):
    (folder / "trips.csv").write_text(text, encoding="utf-8")
    return folder / "trips.csv"


def test_a_visit_expects_what_the_kept_plan_said(run):
    asked = ("--indices", 0, "--ramp", "0:10 2:80", "--bankroll", 9000, "--rounds", 2000)
    plan = json.loads(run(*asked, "--jobs", 1, "--keep", "--json", command="plan")[1])
    run(*VISIT)
    sd = plan["sd_per_round"] * (4 * plan["rounds_per_hour"]) ** 0.5
    assert totals(run) == pytest.approx((1, 4, -300, 4 * plan["win_per_hour"], sd), abs=0.001)


def test_a_visit_keeps_its_plan_as_it_was_through_a_change(run, tmp_path):
    keep(tmp_path, 20, 150)
    run(*VISIT, "--date", "2026-03-02")
    keep(tmp_path, 50, 400)
    run("add", "--table", "vegas", "--hours", "1:00", "--result", "$75", "--date", "1 Mar 2026")
    assert run("change", 2, "--table", "vegas", "--result", "(200)")[0] == 0
    assert totals(run) == (2, 5, -125, 130, 500)
    assert run("remove", 1)[1] == "Removed: 1 March 2026, Las Vegas Strip, +75 in 1 hour.\n"
    assert totals(run) == (1, 4, -200, 80, 300)
    assert run("remove", 2)[0] == run("change", 1)[0] == run("add", "--hours", 2)[0] == 2
    with Save.reading(tmp_path) as save:
        assert save.get(stored.BANKROLL) == 1000


def test_a_plan_can_be_attached_later(run, tmp_path):
    assert "No plan is kept for Las Vegas Strip" in run(*VISIT)[1]
    run("import", sheet(tmp_path, "date,casino,hours,result\n2026-03-01,The Grand,12,100"))
    keep(tmp_path, 20, 150)
    assert totals(run) == (2, 16, -200, 0, 0)
    run("attach")
    assert "leaves out 1 visit with no plan: +100 in 12 hours" in run()[1]
    run("attach", "--table", "vegas")
    assert totals(run) == (2, 16, -200, 320, 600)


def test_like_visits_both_count_and_importing_twice_adds_nothing(run, tmp_path):
    keep(tmp_path, 20, 150)
    run("import", sheet(tmp_path, SHEET))
    run("change", 1, "--result", 150)
    told = run("import", tmp_path / "trips.csv")[1]
    assert told == "0 visits were imported. 2 were in the log already.\n"
    run(
        "import",
        sheet(tmp_path, SHEET + "3/1/2026,Las Vegas Strip,2:00,$100"),
        "--dates=month-first",
    )
    assert totals(run)[:4] == (3, 6, 350, 120)


def test_a_row_finds_its_table_however_that_is_spelt(run, tmp_path):
    keep(tmp_path, 20, 150)
    with closing(Save.open(tmp_path)) as save:
        keep_plan_that_wins(save, 7, 100, find_table("2D H17 DAS", tmp_path).key)
    run("import", sheet(tmp_path, "date,table,hours,net\ntoday,VEGAS.,1,5\ntoday,2d das h17,1,5"))
    assert totals(run)[3] == 27


def test_a_plan_from_an_earlier_release_is_simulated_for_its_figures(run, tmp_path, monkeypatch):
    keep(tmp_path, 0, 0)
    monkeypatch.setattr(planning, "sample_for_bets", lambda setup: next(samples(setup, 1, 2000, 1)))
    run(*VISIT)
    # A flat bet of 5 has an SD of about 1.15 bets a round, and there are 209 rounds an hour.
    assert totals(run)[4] == pytest.approx(5 * 1.15 * (4 * 209) ** 0.5, rel=0.1)


def test_a_bad_row_imports_nothing(run, tmp_path):
    code, _, error = run("import", sheet(tmp_path, SHEET + "2026-03-02,vegas,soon,5"))
    assert (code, totals(run)[0]) == (2, 0)
    assert "line 4" in error


def test_an_ambiguous_date_is_asked_about(run, tmp_path, monkeypatch):
    path = sheet(tmp_path, "date,hours,result\n03/04/2026,1,5")
    monkeypatch.setattr("sys.stdin", keys := io.StringIO("x\n2\n"))
    code, _, error = run("import", path)
    assert code == 2
    assert "3 April 2026 or 4 March 2026. Say which with --dates" in error
    keys.isatty = lambda: True
    run("import", path)
    assert "2026-03-04" in run("--csv")[1]


def test_an_export_is_imported_as_the_same_log(run, tmp_path):
    run(*VISIT, "--note", '=SUM(A1), "café"')
    keep(tmp_path, 20, 150)
    run(*VISIT)
    path, other = sheet(tmp_path, run("--csv")[1]), tmp_path / "other"
    keep(other, 99, 999)
    run("import", path, folder=other)
    assert run("--json", folder=other) == run("--json")


def test_nothing_is_lost_while_a_window_has_the_save(run, tmp_path):
    with closing(Save.open(tmp_path)) as window:
        run(*VISIT)
        run(*VISIT)
        run("change", 2, "--hours", 1)
        window.put(stored.SETTINGS, replace(window.get(stored.SETTINGS), count=True))
        window.commit()
        run(tmp_path / "copy.bjgame", command="backup")
        assert visits.take_in(window)
        assert not (window.trouble or window.notices or visits.waiting(tmp_path))
    run(tmp_path / "copy.bjgame", "--player", "Copy", command="restore")
    assert (
        totals(run, "--player", "Copy")[:3]
        == totals(run, "--player", "Player 1")[:3]
        == (2, 5, -600)
    )


def test_damage_takes_one_visit_and_says_so(run, tmp_path):
    run(*VISIT, "--note", "spoilt")
    run(*VISIT)
    with closing(sqlite3.connect(tmp_path / "bjgame.sqlite3")) as file, file:
        file.execute("UPDATE state SET checksum = 0 WHERE value LIKE '%spoilt%'")
    assert run(*VISIT)[0] == 1
    with closing(Save.open(tmp_path)) as save:
        assert "visit in your casino log was lost" in save.notices[0]
        assert len(visits.logged(save)) == 1


def test_a_visits_table_is_shown_in_the_players_language_and_kept_in_english(run):
    visit = ("add", "--table", "high-limit", "--hours", "1", "--result", "5")
    told, listed = run(*visit, "--language", "es")[1], run("--language", "es")[1]
    assert "Límite Alto" in told and "Límite Alto" in listed and "High Limit" not in told + listed
    assert json.loads(run("--json")[1])["by_visit"][0]["table"] == "High Limit"
