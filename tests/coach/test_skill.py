"""What counting gained, the errors by kind, the days, and the moments of a past round."""

import random
from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjgame.coach import reports
from bjgame.coach.grading import grade
from bjgame.coach.review import moments, seen_before
from bjgame.coach.tally import Day, Tally
from bjgame.coach.yardstick import Skill, Yardstick
from bjgame.play.sitting import Sitting
from bjgame.play.statistics import Statistics
from bjgame.rules.record import Notes
from bjgame.storage import stored
from bjgame.storage.codec.statistics import TALLY
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in
from tests.worked_plan import HOUSE_EDGE, PLAN, play_two_rounds


def tally_of(save):
    statistics = Statistics(save)
    statistics.add(grade(each, statistics.yardstick_of(each)) for each in statistics.ungraded())
    return save.get(stored.TALLIES["chips:vegas"])


def test_a_worked_case():
    tally = tally_of(play_two_rounds(Save()).save)
    # 10 chips at an edge of −0.5%, and 20 at +0.5%.
    assert tally.counting_gain == pytest.approx(-0.05 + 0.1 + 30 * HOUSE_EDGE)
    errors = reports.errors_by_skill(tally)
    assert [each[:2] for each in errors.values()] == [(5, 1), (1, 1), (2, 1), (1, 1)]
    # The bet was 30 short, and one made by the count that was given would have been 40 short.
    assert (errors[Skill.BETS].cost, errors[Skill.COUNTS].cost) == pytest.approx((0.15, 0.2))
    mistakes = errors[Skill.PLAYS].cost + errors[Skill.INDICES].cost
    assert tally.luck == pytest.approx(-30 - 0.05 + mistakes)
    assert list(tally.days.values()) == [Day(decisions=6, first_try_right=3, timed=6, seconds=18)]


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.lists(st.sampled_from([5, 10, 50]), min_size=1, max_size=8))
def test_the_parts_add_up_to_the_net_and_a_rounds_moments_to_the_cards_seen(seed, bets):
    save, rng, expected, seen = Save(), random.Random(seed), 0, []
    save.put(stored.PLANS["vegas"], PLAN)
    sitting = Sitting.open(save, built_in("vegas"), rng, others=seed % 3)
    for bet in bets:
        sitting.prepare()
        before = sitting.shoe.seen
        running = sum(before[1:6]) - before[0] - before[9]
        half_decks = int((312 - sum(before)) / 26 + 0.5)
        expected += bet * (max(-5, min(5, 2 * running // half_decks)) / 100 - 0.005)
        sitting.deal(bet)
        while sitting.in_round:
            sitting.apply(rng.choice(sorted(sitting.round.position().legal)))
        seen.append((before, sitting.shoe.seen))
    tally = tally_of(save)
    mistakes = tally.errors(Skill.PLAYS).cost + tally.errors(Skill.INDICES).cost
    assert tally.counting_gain == pytest.approx(expected + sum(bets) * HOUSE_EDGE, abs=1e-5)
    assert float(sitting.bankroll - 1000) == pytest.approx(
        tally.luck + expected - mistakes - tally.all_in_cost, abs=1e-5
    )
    steps = [moments(entry.played.record) for entry in save.entries()]
    assert [(each[0].seen, each[-1].seen) for each in steps] == seen


@pytest.mark.parametrize(
    ("gain", "sentence"),
    [
        (80.4, "Up 50: counting +80, house edge −31, mistakes −9, luck +10."),
        (-6, "Up 50: counting −6, house edge −31, mistakes −9, luck +96."),
        (140, "Up 50: counting +140, house edge −31, mistakes −9, luck −50."),
    ],
)
def test_what_counting_gained_is_not_called_luck(gain, sentence):
    assert reports.summary(Tally(1, Decimal(50), 31.2, 8.7, counting_gain=gain)) == sentence


def test_an_older_tally_reads_as_it_did():
    data = {"rounds": 9, "net": "-240", "edge_cost": 31.2, "mistake_cost": 87.6, "luck_squared": 0}
    tally = TALLY.read(data)
    assert reports.summary(tally) == "Down 240: house edge −31, mistakes −88, luck −121."
    assert not (reports.errors_by_skill(tally) or reports.by_day(tally))


def test_an_older_round_tells_its_count_and_is_no_counters():
    played = play_two_rounds(Save()).save.round_numbered(2)
    older = replace(played, record=replace(played.record, notes=Notes()))
    assert seen_before(older.record) == (0, 3, 3, 3, 2, 0, 0, 0, 0, 0)
    assert not grade(older, Yardstick()).counting_gain


def test_the_latest_day_is_set_beside_one_a_week_before():
    days = {
        "2026-03-01": Day(10, 5),
        "2026-03-03": Day(10, 8, 10, 31),
        "2026-03-09": Day(10, 10),
        "2026-03-10": Day(3, 2, 2, 3),
    }
    assert reports.trend(Tally(days=days), date(2026, 3, 10)) == (
        "Today 66.6% of your plays were right at the first try. On 3 Mar it was 80%."
    )
    alone = Tally(days={"2026-03-01": Day(10, 5)})
    assert reports.trend(alone, date(2026, 3, 10)) == (
        "On 1 Mar 50% of your plays were right at the first try."
    )
