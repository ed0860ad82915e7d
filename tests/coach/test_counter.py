"""Judging a counter's bets, plays and counts by their own plan, on cases worked by hand."""

import random
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjgame.coach.advice import advise
from bjgame.coach.grading import grade
from bjgame.coach.yardstick import Yardstick, honest_counts, judge_bet, judge_count, planned_bets
from bjgame.counting.keeping_count import Rounding
from bjgame.counting.published import DEVIATIONS
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import BUILT_IN
from bjgame.play.plans import keep_plan
from bjgame.play.sitting import Sitting
from bjgame.play.statistics import Statistics
from bjgame.rules import Action, table
from bjgame.rules.bets import check_bets
from bjgame.rules.cards import parse_cards
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in
from tests.counters import simple_plan
from tests.support import played

VEGAS, PLAN, RICH = table("vegas"), simple_plan(), Decimal(5000)


def seen_with(running, cards=156):
    """So many cards seen, with this Hi-Lo count. Of six decks, 156 leave three."""
    aces, middles = cards // 13, cards // 13
    rest = cards - 3 * middles
    middles_extra = (rest - running) % 2
    low = (rest - middles_extra + running) // 2
    lows = [low // 5 + (place < low % 5) for place in range(5)]
    return (aces, *lows, middles + middles_extra, middles, middles, low - running - aces)


def at(cards, running, rules=VEGAS):
    return replace(played(rules, cards).position(), seen=seen_with(running))


def bet(spots, running, plan=PLAN, funds=RICH, others=0):
    return judge_bet(plan, VEGAS, seen_with(running), spots, funds, others)


@pytest.mark.parametrize(
    ("running", "rounding", "counts"),
    [
        (9, Rounding.HALF, (3, 2)),  # over 3, 2.5 and 3.5 decks: 3, 3.6 and 2.57
        (8, Rounding.HALF, (2, 3)),  # 2.67, 3.2, 2.29
        (7, Rounding.HALF, (2,)),  # 2.33, 2.8, 2
        (-1, Rounding.HALF, (-1,)),  # floored, not cut towards 0
        (9, Rounding.WHOLE, (3, 2, 4)),  # over 3, 2 and 4
        (10, Rounding.EXACT, (3,)),
    ],
)
def test_a_fair_look_at_the_tray_is_one_step_either_way(running, rounding, counts):
    assert honest_counts(replace(PLAN, rounding=rounding), VEGAS, seen_with(running)) == counts


def test_an_unbalanced_count_has_no_leeway():
    # KO starts at −20, and counts the twelve sevens too.
    plan = replace(PLAN, system=BUILT_IN["KO"])
    assert honest_counts(plan, VEGAS, seen_with(8)) == (0,)


def test_700_at_a_count_of_0_costs_the_edge_on_the_chips_too_many():
    verdict = bet((700,), 0)
    assert (verdict.is_right, verdict.words) == (False, "Your plan bets 5 chips at true count 0.")
    assert verdict.cost == pytest.approx(695 * 0.005)


def test_too_little_costs_the_edge_and_too_much_at_a_good_count_only_risks():
    assert bet((5,), 18).cost == pytest.approx(55 * 0.025)
    assert bet((500,), 18).slip == (True, 0)
    assert "risks more" in bet((500,), 18).harm((500,))


def test_either_side_of_a_close_count_is_a_right_bet():
    assert [chips for chips in (5, 20, 40, 60) if bet((chips,), 9).is_right] == [20, 40]


def test_a_right_bet_on_one_spot_does_not_excuse_a_wrong_one_on_another():
    plan = replace(PLAN, spots=2)
    assert bet((60, 60), 18, plan).is_right
    assert bet((60, 5), 18, plan).slip == (True, pytest.approx(55 * 0.025))


# 100 on one spot has the risk of 73 on each of two, or 58 on each of three.
@pytest.mark.parametrize(
    ("planned", "right", "wrong"),
    [
        (
            (300,),
            [(220, 220), (225, 225), (200, 200), (175,) * 3],
            [(300, 300), (150, 150), (225,)],
        ),
        ((300,), [(300,)], [(220,) * 3, (220, 300), (290,)]),
        ((220, 220), [(300,), (220, 220), (175,) * 3], [(220,), (440,), (220,) * 3]),
        ((5,), [(5, 5)], [(10, 10)]),  # the table's least
        ((500, 500), [(500,)], [(400,)]),  # and its most
    ],
)
def test_on_other_spots_the_bet_of_equal_risk_is_right(planned, right, wrong):
    plan = replace(PLAN, ramp=Ramp.flat(planned[0]), spots=len(planned))
    assert [each for each in right + wrong if bet(each, 18, plan).is_right] == right


def test_a_bet_that_waits_for_a_good_count_is_not_raised_on_fewer_spots():
    plan = replace(PLAN, ramp=Ramp.parse("1:25 2:100"), spots=2)
    assert [bet((25,), running, plan).wanted for running in (-6, 18)] == [25, 135]
    assert bet((25,) * 3, -6, plan).wanted == 20


def test_the_words_and_the_plans_bet_give_the_bet_of_equal_risk():
    plan = replace(PLAN, ramp=Ramp.flat(300))
    verdict = bet((300, 300), 18, plan)
    assert verdict.words == "Your plan bets 300 chips at true count +6. On 2 spots, bet 220 each."
    assert "risks more" in verdict.harm((300, 300))
    assert bet((150, 150), 18, plan).cost == pytest.approx(140 * 0.025)
    placed = [planned_bets(plan, VEGAS, seen_with(18), RICH, 0, spots).spots for spots in (1, 2, 3)]
    assert placed == [(300,), (220, 220), (175, 175, 175)]
    pair = replace(PLAN, ramp=Ramp.flat(220), spots=2)
    assert bet((220,), 18, pair).words.endswith("at true count +6. On 1 spot, bet 300.")


def test_nobody_need_bet_what_they_lack_or_sit_out_alone():
    short = bet((33,), 18, funds=Decimal("33.5"))
    assert short.is_right
    assert short.words == "Your plan bets 60 chips at true count +6. You can cover 33."
    wongs = replace(PLAN, sit_out_below=0)
    assert bet((), -6, wongs, others=2).is_right
    assert bet((5,), -6, wongs, others=2).slip == (True, pytest.approx(5 * 0.015))
    assert bet((5,), -6, wongs).is_right
    assert bet((), 18, wongs, others=2).slip == (True, pytest.approx(60 * 0.025))


@settings(max_examples=60)
@given(
    st.integers(-20, 20),
    st.integers(5, 300),
    st.integers(1, 3),
    st.integers(0, 2),
    st.integers(1, 3),
)
def test_the_plans_own_bets_can_be_placed_and_are_right(running, funds, spots, others, chosen):
    plan, funds = replace(PLAN, spots=spots, sit_out_below=-1), Decimal(funds)
    bets = planned_bets(plan, VEGAS, seen_with(running), funds, others, chosen)
    check_bets(VEGAS, bets, funds)
    assert bets.spots or others
    assert bet(bets.spots, running, plan, funds, others).is_right


def test_a_wrong_count_costs_the_bet_that_it_would_bring():
    slips = [judge_count(PLAN, VEGAS, seen_with(12), Fraction(said)) for said in (12, 13, 6)]
    assert slips == [(False, 0), (True, 0), (True, pytest.approx(40 * 0.015))]


def test_a_wrong_count_costs_that_on_each_of_the_plans_spots():
    slip = judge_count(replace(PLAN, spots=3), VEGAS, seen_with(12), Fraction(6))
    assert slip == (True, pytest.approx(3 * 40 * 0.015))


def test_a_missed_insurance_is_a_mistake_for_one_who_knows_the_index():
    ace_up = at("10S AH 9D 8C", 17)  # +5.67
    advice = advise(ace_up, 60, Yardstick(PLAN))
    assert advice.play is Action.INSURE
    assert advice.reason == "True count +5. Your index: insure from +3 up."
    # Each point of true count adds 0.4 tens to a deck's 16. 30 chips are paid 2 to 1.
    tens = (16 + 0.4 * 17 / 3) / 52
    assert advice.cost(Action.DECLINE) == pytest.approx(30 * (3 * tens - 1), abs=0.3)
    assert advice.is_about_an_index(Action.DECLINE)
    for yardstick in (Yardstick(), Yardstick(replace(PLAN, indices=()))):
        assert advise(ace_up, 60, yardstick).cost(Action.DECLINE) == 0


@pytest.mark.parametrize(
    ("running", "mistakes"), [(3, {"stand"}), (6, set()), (8, {"hit"})], ids=["+1", "+2", "+2.7"]
)
def test_12_against_3_turns_at_2_with_leeway(running, mistakes):
    advice = advise(at("10S 3H 2D 8C", running), 10, Yardstick(PLAN))
    assert set(advice.costs) == {"double", *mistakes}
    assert "Your index: stand from +2 up." in advice.reason


def test_what_the_drill_teaches_at_a_table_with_no_plan_is_no_mistake():
    h17 = replace(VEGAS, hits_soft_17=True)
    eager = replace(next(each for each in DEVIATIONS if each.cell.key == "hard 12|3"), count=0)
    early = at("10S 3H 2D 8C", 0, h17)
    assert advise(early, 10).cost(Action.STAND) > 0
    advice = advise(early, 10, Yardstick(taught=replace(PLAN, indices=(eager,))))
    assert (advice.play, set(advice.costs)) == ("hit", {"double"})


def test_a_round_is_graded_by_the_plan_that_it_was_dealt_under():
    save, cards = Save(), parse_cards("6S 5H 5D 2C 3S 6D 4H  10S AH 9D 8C")
    single = built_in("single")
    plan = simple_plan(single.rules)
    keep_plan(save, single.key, plan)
    sitting = Sitting.open(save, single, random.Random(1), cards)
    sitting.prepare()
    sitting.deal(10)
    sitting.apply(Action.DOUBLE)
    sitting.note_count(Fraction(7))
    sitting.prepare()
    sitting.deal(10)  # +7 with a deck left, where the plan bets 60 at an edge of 3%
    sitting.apply(Action.DECLINE)
    sitting.apply(Action.STAND)
    keep_plan(save, single.key, None)
    graded = grade(sitting.played, Statistics(save).yardstick_of(sitting.played))
    assert (graded.bet, graded.counts) == ((True, pytest.approx(1.5)), ((False, 0),))
    assert graded.counting_gain - graded.edge_cost == pytest.approx(10 * 0.03)
    missed, stood = graded.grades
    assert (missed.is_index, missed.cost > 0, missed.play) == (True, True, Action.INSURE)
    assert (stood.is_index, stood.was_right_first_time) == (False, True)


def test_a_cost_that_is_not_the_gap_between_the_bars_says_why():
    hand = at("QS 5H 9D 9C", -2)
    planned, charted = advise(hand, 100, Yardstick(PLAN)), advise(hand, 100)
    assert planned.cost_words(Action.DOUBLE).endswith(" chips at this count")
    assert planned.reason_against(Action.DOUBLE).startswith("With these very cards, Double is ")
    assert charted.cost_words(Action.DOUBLE).endswith(" chips")
