"""The compare command."""

import json
import multiprocessing

import pytest

from bjgame.cli import compare, main

QUICK = ("--indices", "0", "--rounds", "50000")


@pytest.fixture
def run(capsys, tmp_path):
    def outcome(*arguments):
        return main([*arguments, "--data-dir", str(tmp_path)]), *capsys.readouterr()

    return outcome


@pytest.fixture
def in_this_process(monkeypatch):
    def as_finished(work, items, _jobs):
        return ((item, work(item)) for item in items)

    monkeypatch.setattr(compare, "as_finished", as_finished)


def test_json_is_a_list_of_plans_objects_with_the_best_first(run, in_this_process):
    tables = ("vegas spread 1-1", "vegas $500-$9,000", "vegas spread 1-20 100/h")
    code, out, _err = run("compare", *tables, *QUICK, "--json")
    best, dear, flat = json.loads(out, parse_constant=pytest.fail)
    options = ("--spread=20", "--rounds-per-hour=100", "--risk=5%", "--bankroll=10000")
    alone = json.loads(run("plan", *options, *QUICK, "--json")[1])
    assert code == 0
    assert {key: best[key] for key in alone} == alone
    assert dear["ramp"] is None and dear["bankroll_needed"] > 100_000
    assert flat["listing"] == "Las Vegas Strip spread 1-1"


def test_rows_come_from_workers_and_none_is_left_running(run):
    code, out, _err = run("compare", "classic", "--ramp", "0:1", *QUICK)
    assert code == 0
    assert out.startswith("1/1 Classic: ")
    assert not multiprocessing.active_children()


def test_ctrl_c_ranks_the_games_so_far(run, monkeypatch):
    def as_finished(work, items, _jobs):
        yield items[0], work(items[0])
        raise KeyboardInterrupt

    monkeypatch.setattr(compare, "as_finished", as_finished)
    code, out, _err = run("compare", "vegas", "atlantic", *QUICK, "--json")
    assert code == 130
    assert [(each["table"], each["complete"]) for each in json.loads(out)] == [
        ("Las Vegas Strip", False)
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["vegas"] * 13, "At most 12 tables"),
        (["vegas", "6D XYZ"], "XYZ"),
        (["vegas", "6D NM", "--enter", "2"], "mid-shoe"),
        (["vegas", "--risk", "any"], "one risk"),
        (["vegas", "--risk", "90%"], "risk of ruin must be"),
        (["vegas", "--ramp", "0:10", "--risk", "90%"], "risk of ruin must be"),
    ],
)
def test_nonsense_is_refused_before_any_work(run, monkeypatch, arguments, cause):
    monkeypatch.setattr(compare, "as_finished", pytest.fail)
    code, out, err = run("compare", *arguments)
    assert (code, out) == (2, "")
    assert cause in err
