"""A real save of each released format opens whole. Beside it is what its release printed of it."""

import csv
import io
import json
import shutil
from contextlib import closing
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from bjgame.cli import main
from bjgame.contest.game import Contest
from bjgame.contest.terms import Kind
from bjgame.play import bankrolls
from bjgame.play.entry import waiting
from bjgame.play.statistics import Statistics
from bjgame.play.tour import cups
from bjgame.storage import stored, visits
from bjgame.storage.contests import DayResult, TournamentRecord
from bjgame.storage.formats import MIGRATIONS
from bjgame.storage.listings import Listing
from bjgame.storage.save import Save
from bjgame.text import figures
from tests.gui.driver import Driver
from tests.support import chips_by_history


@pytest.fixture(params=range(1, len(MIGRATIONS) + 1), ids="format {}".format)
def sample(request):
    return Path(__file__).with_name(f"format-{request.param}")


@pytest.fixture
def folder(sample, tmp_path):
    return shutil.copytree(sample, tmp_path / "data")


@pytest.fixture(params=["as it was left", "after a launch"])
def printed(request, folder, capsys):
    if request.param == "after a launch":
        with closing(Driver(folder, None)) as game:
            game.catch_up()

    def printed(*arguments):
        assert main([*arguments, "--data-dir", str(folder)]) == 0
        return capsys.readouterr().out

    return printed


def test_the_history_is_whole(sample, printed):
    then = list(csv.DictReader(io.StringIO((sample / "history.csv").read_text("utf-8"))))
    now = csv.DictReader(io.StringIO(printed("history", "--csv")))
    assert [{column: row[column] for column in then[0]} for row in now] == then
    assert "Rebuy of 1,000 chips" in printed("history")


def test_the_statistics_are_unchanged(sample, printed):
    then = json.loads((sample / "stats.json").read_text("utf-8"))
    now = json.loads(printed("stats", "--json"))
    keys = [key for key in then if key not in ("tables", "practice", "trophies", "cups")]
    scopes = ((each, *each["tables"], *each.get("practice", ())) for each in (then, now))
    for old, new in zip(*scopes, strict=True):
        assert [new[key] for key in keys] == pytest.approx([old[key] for key in keys])
    for kept in ("trophies", "cups"):
        assert set(now[kept]) >= set(then.get(kept, ()))


def test_the_split_hand_settings_drills_and_own_table_are_waiting(folder):
    with closing(Driver(folder, None)) as game:
        game.catch_up()
        assert game.scene == "PlayerTurn"
        bankroll = chips_by_history(game.save)
        assert figures.amount(bankroll - 50) in game.texts
        assert {"Atlantic City", "11", "COACH", "J", "Hide count"} <= set(game.texts)
        settings = game.app.services.settings
        assert (settings.volume, settings.speed, settings.four_colours) == (60, "quick", True)
        assert figures.amount(bankroll + 75) in game.press("d s").texts
        assert "Café Local" in game.press("f4 4").texts
        assert "2 right of 3" in game.press("1 up enter f2").texts
    with closing(Driver(folder, "classic")) as game:
        assert {"+2", "2 · 0 · 0"} <= set(game.rest().texts)


@pytest.mark.parametrize("sample", [Path(__file__).with_name("format-4")], ids=["format 4"])
def test_the_chosen_bankroll_records_and_tournaments_are_waiting(sample, folder):
    rows = list(csv.DictReader(io.StringIO((sample / "history.csv").read_text("utf-8"))))
    nets = [Decimal(row["net"]) for row in rows if row["stakes"] == "chips"]
    since_the_start = nets[-30:]
    with closing(Save.open(folder)) as save:
        assert bankrolls.chosen(save) == bankrolls.taken(save)[-1].bankroll == 2500
        assert save.get(stored.BANKROLL) == 2500 + sum(since_the_start)
        records = Statistics(save).records
        assert (records.through, records.biggest_win.amount) == (len(rows), max(nets))
        assert (records.run.tally.rounds, records.run.tally.net) == (30, sum(since_the_start))
        daily = DayResult("2026-03-01", 3, Decimal(1000))
        assert save.get(stored.TOURNAMENT_RECORD) == TournamentRecord(1, 0, (daily,))
        standings = Contest(save.get(stored.CONTESTS[Kind.TOURNAMENT])).standings
        assert (standings.number, standings.chips) == (6, (1075, 920, 960, 1040, 1040))
        assert [given for given, _ in save.get(stored.SEATS["downtown"]).count_answers] == [-1]


@pytest.mark.parametrize("sample", [Path(__file__).with_name("format-5")], ids=["format 5"])
def test_the_cup_and_the_game_together_are_waiting(folder):
    with closing(Save.open(folder)) as save:
        assert cups(save) == {"first-hand": 3}
        standings = waiting(save, Kind.TOGETHER).standings
        assert (standings.number, standings.chips) == (3, (445, 460, 510, 505, 500))


@pytest.mark.parametrize("sample", [Path(__file__).with_name("format-5")], ids=["format 5"])
def test_the_back_counters_plan_practice_visit_and_comparison_are_waiting(folder):
    with closing(Save.open(folder)) as save:
        plan = save.get(stored.PLANS["vegas"])
        assert (plan.enter_at, plan.leave_below, plan.risk, plan.shared_counts) == (1, -2, 0.05, 2)
        assert plan.counts_aces and plan.switched_off
        practised = [each.played for each in save.entries() if each.played.record.notes.is_practice]
        practice = save.get(stored.PRACTICES["vegas"])
        assert (len(practised), practice.start) == (10, 20_000)
        assert practice.chips == 20_000 + sum(each.net for each in practised)
        assert save.get(stored.PRACTICE_SEATS["vegas"]).shoes_left
        (visit,) = visits.logged(save).values()
        assert visit[:5] == (date(2026, 3, 14), "Las Vegas Strip", Decimal("3.5"), -250, "Café")
        assert visit.expectation.win_per_hour == pytest.approx(plan.edges.win, abs=1e-4)
        assert save.get(stored.COMPARED) == [Listing("downtown", (25, 2000), 8, 100)]
        assert save.get(stored.COMPARED_AT) == (15_000, 0.1)
