"""The test, sat by scripted players."""

import functools
import math
import random
from dataclasses import replace
from fractions import Fraction

import pytest

from bjgame.coach.yardstick import Skill
from bjgame.counting.indices import Index, play_by
from bjgame.counting.plan import Outlook, Plan
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import HI_LO
from bjgame.odds.chart import basic_strategy
from bjgame.play.exam import Exam, fair_seed, shoes_in_test
from bjgame.rules import Action, table
from bjgame.rules.bets import Bets
from bjgame.rules.cells import INSURANCE
from bjgame.storage.tables import built_in
from bjgame.training.exam.marking import mark, win_an_hour
from bjgame.training.exam.report import Error, Marks, Report

VEGAS = built_in("vegas")
# From −3 to +5: half a point of edge for each count, level at +1.
SHARES = (0.15, 0.12, 0.18, 0.27, 0.12, 0.07, 0.04, 0.02, 0.03)
OUTLOOK = Outlook(VEGAS.rules, -3, SHARES, tuple((count - 1) / 200 for count in range(-3, 6)))
PLAN = Plan(
    HI_LO,
    Ramp.parse("1:10 2:50 3:100 4:200"),
    smallest_bet=10,
    bankroll=20_000,
    indices=(Index(INSURANCE, 3, Action.INSURE, Action.DECLINE),),
    rounds_per_hour=100,
    outlook=OUTLOOK,
)


@functools.cache
def seed_of(number):
    return fair_seed(VEGAS.rules, PLAN, random.Random(number))


def sit(number=1, bet=PLAN.bet, drift=lambda cards: 0, play=None, seconds=2, plan=PLAN):
    """A player who keeps Hi-Lo in their own way, `drift` out after so many cards."""
    exam = Exam(VEGAS, plan, seed_of(number))
    session, chart = exam.session, basic_strategy(VEGAS.rules)

    def running():
        aces, *pips, tens = seen = session.shoe.seen
        return sum(pips[:5]) - aces - tens + drift(sum(seen))

    def true():
        return math.floor(running() / (math.floor((312 - sum(session.shoe.seen)) / 26 + 0.5) / 2))

    while not exam.is_over:
        session.prepare()
        session.deal(Bets((chips,) if (chips := bet(true())) else ()))
        while session.in_round:
            position = session.round.position()
            right = play_by(plan.indices, chart, position, true())
            session.apply(play(position, right) if play else right)
            exam.note_time(seconds, 5)
        if exam.wants_count:
            exam.give_count(Fraction(running()), seconds)
    return mark((exam.leave(), exam.paper)[1])


def test_the_plans_win_is_each_counts_share_times_its_bet_and_edge():
    # 10 × (−.02×.15 − .015×.12 − .01×.18 − .005×.27) + 50×.005×.07 + 100×.01×.04 + 200×.0009
    assert win_an_hour(PLAN, OUTLOOK) == pytest.approx(15.8)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_perfect_player_is_ready_and_loses_nothing(number):
    report = sit(number)
    assert report.errors == ()
    assert report.played_win == report.plan_win
    assert report.verdict == "You are ready."
    assert report.sentence == (
        "Your plan wins 16 an hour. Played as you just played it, it loses nothing of that."
    )
    assert report.bets.asked > 35
    assert report.counts.asked >= report.bets.asked / 4


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_flat_bettor_is_told_that_the_bets_cost_the_win(number):
    report = sit(number, bet=lambda count: 10)
    assert report.verdict == "Not yet: your bets do not follow your plan."
    assert {error.skill for error in report.errors} == {Skill.BETS}
    flat = 100 * 10 * sum(share * edge for share, edge in zip(SHARES, OUTLOOK.edges, strict=True))
    assert report.played_win == pytest.approx(flat, abs=report.margin)
    assert 0 < report.margin < report.cost(Skill.BETS) / 2
    assert ": bets cost " in report.sentence


@pytest.mark.parametrize("number", [1, 2])
def test_a_player_whose_count_drifts_is_told_so_and_not_blamed_for_the_bets(number):
    report = sit(number, drift=lambda cards: cards // 15)
    assert report.verdict == "Not yet: your count drifts."
    assert report.cost(Skill.COUNTS) > 0
    assert report.cost(Skill.BETS) == report.cost(Skill.PLAYS) == 0
    assert ": the count costs " in report.sentence


def test_one_small_slip_is_counted_once_however_long_it_is_carried():
    slipped = iter([0] * 20)
    report = sit(drift=lambda cards: next(slipped, 1) if cards < 400 else 0)
    assert report.farthest_out == 1
    assert report.counts.asked - report.counts.right == 2  # once in each shoe


def test_a_short_test_with_a_harmless_error_claims_no_more_than_it_knows():
    slip = Error(Skill.COUNTS, None, None, "", 0.0)
    report = Report(16.0, 0.0, (slip,), *[Marks(4, 4)] * 4, farthest_out=2)
    assert report.sentence.endswith("Your errors happened to cost nothing in these shoes.")
    assert report.how_sure.startswith("From 4 rounds, little can be told")


def test_wrong_plays_and_missed_indices_are_told_apart():
    never_doubles = sit(play=lambda _, right: Action.HIT if right is Action.DOUBLE else right)
    assert never_doubles.verdict == "Not yet: too many of your plays are wrong."
    assert {error.skill for error in never_doubles.errors} == {Skill.PLAYS}
    assert all(error.words.endswith(": double, not hit.") for error in never_doubles.errors)
    insures = sit(play=lambda at, right: Action.INSURE if Action.INSURE in at.legal else right)
    assert {error.skill for error in insures.errors} == {Skill.INDICES}


def test_a_slow_player_and_a_losing_plan_are_not_ready():
    assert sit(seconds=6).verdict == "Not yet: you are too slow for a real table."
    flat = replace(PLAN, ramp=Ramp.flat(10))
    assert "does not beat this game" in sit(bet=flat.bet, plan=flat).verdict


@pytest.mark.parametrize(
    ("worse", "verdict"),
    [
        ({}, "You are ready."),
        ({"farthest_out": Fraction(3, 2)}, "Not yet: your count drifts."),
        ({"counts": Marks(8, 10)}, "Not yet: your count drifts."),
        ({"bets": Marks(94, 100)}, "Not yet: your bets do not follow your plan."),
        ({"plays": Marks(97, 100)}, "Not yet: too many of your plays are wrong."),
        ({"in_time": Marks(94, 100)}, "Not yet: you are too slow for a real table."),
        ({"plan_win": 19.0}, "Not yet: your errors cost too much."),
    ],
)
def test_the_stated_standard_is_just_enough_and_each_part_of_it_is_needed(worse, verdict):
    just_enough = Report(
        plan_win=20.0,
        margin=1.0,
        errors=(Error(Skill.BETS, None, None, "", cost=1.0, hourly=2.0),),
        bets=Marks(95, 100),
        plays=Marks(98, 100),
        counts=Marks(9, 10),
        in_time=Marks(95, 100),
        farthest_out=Fraction(1),
    )
    assert replace(just_enough, **worse).verdict == verdict


def test_sitting_out_by_the_plan_is_no_error():
    plan = replace(PLAN, sit_out_below=0)
    assert sit(bet=plan.bet, plan=plan).is_ready
    assert not sit(plan=plan).is_ready


def test_a_game_of_few_decks_gets_more_shoes():
    assert [shoes_in_test(table(name)) for name in ("vegas", "downtown", "single")] == [2, 5, 13]
