"""Plans that are checked, kept, damaged, and carried to a table that has changed."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from bjgame.counting.index_search import find_indices
from bjgame.counting.indices import Index
from bjgame.counting.keeping_count import Rounding
from bjgame.counting.plan import Edges, Plan, check_plan, first_plan, fitted
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import BUILT_IN
from bjgame.play.plans import bring_up_to_date, is_outdated, keep_plan, note_plan, plan_at
from bjgame.rules import Action, table
from bjgame.rules.cells import INSURANCE, Cell, Kind, Row
from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.tables import Table, built_in, find_table, save_table
from tests.storage.saves import saved_game, sql

VEGAS = table("vegas")
INDICES = (
    Index(INSURANCE, 3, Action.INSURE, Action.DECLINE, 0.002),
    Index(Cell(Row(Kind.PAIR, 10), 6), 4, Action.SPLIT, Action.STAND),
    Index(Cell(Row(Kind.HARD, 16), 10), -1, Action.STAND, Action.HIT),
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
            found = [plan_at(later, built_in(key)) for key in ("vegas", "single", "atlantic")]
    assert found == [PLAN, None, None]


def test_a_plan_that_damage_takes_is_named(tmp_path):
    path = saved_game(tmp_path)
    with closing(Save.open(tmp_path)) as save:
        keep_plan(save, "vegas", PLAN)
    sql(path, "UPDATE state SET value = value || ' ' WHERE key = 'plan:vegas'")
    with closing(Save.open(tmp_path)) as save:
        assert "Your plan for vegas was lost. All else carries over." in save.notices[0]
        assert (plan_at(save, built_in("vegas")), save.get(stored.BANKROLL)) == (None, 1010)


def test_a_stored_plan_that_makes_no_sense_is_none():
    save = Save()
    keep_plan(save, "vegas", PLAN)
    save.texts["plan:vegas"] = save.texts["plan:vegas"].replace("whole", "quarter")
    assert plan_at(save, built_in("vegas")) is None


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
def test_a_plan_is_brought_within_a_tables_limits_and_plays(keys, ramp, indices):
    rules = replace(VEGAS, **keys)
    plan = fitted(PLAN, rules)
    assert (str(plan.ramp), len(plan.indices), check_plan(rules, plan)) == (ramp, indices, "")


@pytest.mark.parametrize("name", ["vegas", "classic", "tens"])
def test_a_first_plan_makes_sense(name):
    assert not check_plan(table(name), first_plan(table(name)))


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"bankroll": -5}, "bankroll must be more than 0, not −5"),
        ({"ramp": Ramp.parse("1:15 3:501")}, "bet of 501 at +3 is outside"),
        ({"is_own_ramp": False, "smallest_bet": 4}, "smallest bet, 4, is outside"),
        ({"spread": 0}, "spread"),
        ({"spots": 4}, "1 to 3 spots"),
        ({"others": 6}, "0 to 5 other players, not 6"),
        ({"others": 0}, "Sitting out needs another player"),
    ],
)
def test_nonsense_is_named(change, named):
    assert named in check_plan(VEGAS, replace(PLAN, **change))


def made_for(rules, plan=PLAN, **changes):
    return replace(plan, edges=Edges(rules, 0, (1.0,), (0.0,)), **changes)


def test_every_part_of_a_plan_is_stored():
    long_hand = Index(Cell(Row(Kind.HARD, 16, range(4, 5)), 10), -1, Action.STAND, Action.HIT)
    plan = made_for(VEGAS, indices=(long_hand,), own_indices=INDICES, is_own_bankroll=False)
    save = Save()
    keep_plan(save, "vegas", plan)
    found = save.get(stored.PLANS["vegas"])
    assert (found, found.made_for) == (plan, VEGAS)


@pytest.mark.parametrize(
    ("keys", "holds"),
    [
        ({"name": "Mine", "felt": "red", "min_bet": 10, "max_bet": 400}, True),
        ({"max_bet": 399}, False),
        ({"min_bet": 20}, False),
        ({"decks": 8}, False),
        ({"shuffle_below": 100}, False),
        ({"hits_soft_17": not VEGAS.hits_soft_17}, False),
    ],
)
def test_nobody_plays_by_a_plan_that_was_made_for_other_rules(keys, holds):
    save, edited = Save(), Table("tables/mine.toml", replace(VEGAS, **keys))
    keep_plan(save, edited.key, made_for(VEGAS))
    assert plan_at(save, edited) == (PLAN if holds else None)
    assert (is_outdated(save, edited), bool(note_plan(save, edited))) == (not holds, holds)


# The searches at these two tables are shared by the tests below.
BEFORE = table("single")
AFTER = Table("tables/mine.toml", replace(BEFORE, double_on="10-11", blackjack_pays="3:2"))


def by_cell(indices):
    return {index.key: index.count for index in indices}


def reworked(plan, *, as_released=False):
    save = Save()
    keep_plan(save, AFTER.key, plan)
    if as_released:
        data = json.loads(save.texts[f"plan:{AFTER.key}"])
        del data["own_indices"], data["own_bankroll"]
        save.texts[f"plan:{AFTER.key}"] = json.dumps(data)
    news = bring_up_to_date(save, AFTER)
    assert not bring_up_to_date(save, AFTER)
    return plan_at(save, AFTER), news


@pytest.mark.parametrize("as_released", [False, True])
def test_what_we_worked_out_is_worked_out_again_around_a_count_that_the_player_set(as_released):
    usual = first_plan(BEFORE)
    insurance, *others = find_indices(BEFORE, usual.system)[:22]
    own = replace(insurance, count=7)
    plan = made_for(BEFORE, usual, indices=(own, *others), own_indices=(own,))
    found, news = reworked(plan, as_released=as_released)
    best = find_indices(AFTER.rules, usual.system)[:22]
    assert any(index.why_not_at(AFTER.rules) for index in others)
    assert by_cell(found.indices) == by_cell(best) | {own.key: 7}
    assert (found.ramp.smallest, found.ramp.largest, found.made_for) == (5, 60, AFTER.rules)
    assert "worked out again. Your own indices are kept." in news


@pytest.mark.parametrize("as_released", [False, True])
def test_what_the_player_wrote_is_kept_where_it_is_legal(as_released):
    double_nine = Index(Cell(Row(Kind.HARD, 9), 2), 1, Action.DOUBLE, Action.HIT)
    own, ramp = (INDICES[0], double_nine), Ramp.parse("1:5 2:45")
    plan = replace(first_plan(BEFORE), ramp=ramp, is_own_ramp=True, is_own_bankroll=True)
    plan = made_for(BEFORE, plan, indices=own, own_indices=own)
    found, news = reworked(plan, as_released=as_released)
    assert (by_cell(found.indices), found.ramp, found.bankroll) == (by_cell(own[:1]), ramp, 5000)
    assert "Your own bets are kept" in news
    assert "1 index that you wrote cannot be played here" in news


@pytest.mark.parametrize("words", ["2D H17 LS", "2D H17 LS $5-$1000"])
def test_a_plan_follows_shorthand_that_is_saved_as_a_table(tmp_path, words):
    save, typed = Save(), find_table(words, tmp_path)
    keep_plan(save, typed.key, made_for(typed.rules))
    saved = save_table(typed.rules, tmp_path)
    assert plan_at(save, find_table(words, tmp_path)) == PLAN
    assert bring_up_to_date(save, saved) == ""
    assert is_outdated(save, replace(saved, rules=replace(saved.rules, decks=4)))
    keep_plan(save, saved.key, None)
    assert plan_at(save, saved) is None
