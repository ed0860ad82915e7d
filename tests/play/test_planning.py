"""Plans that are checked, kept, damaged, and carried to a table that has changed."""

from contextlib import closing
from dataclasses import replace

import pytest

from bjgame.counting.indices import Index
from bjgame.counting.keeping_count import Rounding
from bjgame.counting.plan import Plan
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import BUILT_IN
from bjgame.play.planning import check_plan, first_plan, keep_plan, kept_plan
from bjgame.rules import Action, table
from bjgame.rules.cells import INSURANCE, Cell, Kind, Row
from bjgame.storage import stored
from bjgame.storage.save import Save
from tests.storage.saves import saved_game, sql

VEGAS = table("vegas")
INDICES = (
    Index(INSURANCE, 3, Action.INSURE, Action.DECLINE, 0.002),
    Index(Cell(Row(Kind.PAIR, 10), 6), 4, Action.SPLIT, Action.STAND),
    Index(Cell(Row(Kind.HARD, 16, range(4, 5)), 10), -1, Action.STAND, Action.HIT),
)
PLAN = Plan(
    BUILT_IN["Halves"],
    Ramp.parse("1:15 2:60 4:400"),
    15,
    9000,
    Rounding.WHOLE,
    INDICES,
    is_own_ramp=True,
    spread=8,
    sit_out_below=-2,
    spots=2,
    others=3,
    rounds_per_hour=90,
    trip_hours=6,
)


def test_a_plan_is_kept_for_each_table(tmp_path):
    with closing(Save.open(tmp_path)) as save:
        keep_plan(save, "vegas", PLAN)
        keep_plan(save, "single", PLAN)
        keep_plan(save, "single", None)
        with Save.reading(tmp_path) as later:
            found = [kept_plan(later, key) for key in ("vegas", "single", "atlantic")]
    assert found == [PLAN, None, None]


def test_a_plan_that_damage_takes_is_named(tmp_path):
    path = saved_game(tmp_path)
    with closing(Save.open(tmp_path)) as save:
        keep_plan(save, "vegas", PLAN)
    sql(path, "UPDATE state SET value = value || ' ' WHERE key = 'plan:vegas'")
    with closing(Save.open(tmp_path)) as save:
        assert "Your plan for vegas was lost. All else carries over." in save.notices[0]
        assert (kept_plan(save, "vegas"), save.get(stored.BANKROLL)) == (None, 1010)


def test_a_stored_plan_that_makes_no_sense_is_none():
    save = Save()
    keep_plan(save, "vegas", PLAN)
    save.texts["plan:vegas"] = save.texts["plan:vegas"].replace("whole", "quarter")
    assert kept_plan(save, "vegas") is None


@pytest.mark.parametrize(
    ("keys", "ramp", "indices"),
    [
        ({}, "1:15 2:60 4:400", 3),
        ({"min_bet": 25, "max_bet": 100}, "1:25 2:60 4:100", 3),
        ({"min_bet": 10_000, "max_bet": 10_000}, "1:10000 2:10000 4:10000", 3),
        ({"max_hands": 1, "insurance": False}, "1:15 2:60 4:400", 1),
        ({"shuffler": "continuous"}, "1:15 2:60 4:400", 0),
        ({"stakes": "points"}, "1:1 2:1 4:1", 3),
    ],
)
def test_a_kept_plan_is_made_to_fit_an_edited_table(keys, ramp, indices):
    save, rules = Save(), replace(VEGAS, **keys)
    keep_plan(save, "mine", PLAN)
    plan = kept_plan(save, "mine", rules)
    assert (str(plan.ramp), len(plan.indices), check_plan(rules, plan)) == (ramp, indices, "")


@pytest.mark.parametrize("name", ["vegas", "classic", "tens"])
def test_a_first_plan_makes_sense(name):
    assert not check_plan(table(name), first_plan(table(name), 0))


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"bankroll": -5}, "bankroll must be more than 0, not −5"),
        ({"bankroll": 29}, "does not cover a round's bet of 30"),
        ({"ramp": Ramp.parse("1:15 3:501")}, "bet of 501 at +3 is outside"),
        ({"is_own_ramp": False, "smallest_bet": 4}, "smallest bet, 4, is outside"),
        ({"spread": 0}, "spread"),
        ({"spots": 4}, "1 to 3 spots"),
        ({"others": 6}, "cannot hold 2 spots and 6 other players"),
        ({"others": 0}, "sitting out needs another player"),
    ],
)
def test_nonsense_is_named(change, named):
    assert named in check_plan(VEGAS, replace(PLAN, **change))
