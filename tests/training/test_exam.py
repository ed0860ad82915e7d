"""The test, sat by scripted players. benchmarks/exam.py does so at more tables, and more often."""

import functools
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from benchmarks.exam_players import Player, Sitter
from bjgame.counting.index_search import find_indices
from bjgame.counting.plan import Edges, Plan
from bjgame.counting.planning import with_edges
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import BUILT_IN, HI_LO
from bjgame.rules import Action, table
from bjgame.rules.bets import Bets
from bjgame.rules.cells import INSURANCE
from bjgame.training.exam.answer_key import AnswerKey
from bjgame.training.exam.game import Exam
from bjgame.training.exam.marking import mark
from bjgame.training.exam.paper import set_paper
from bjgame.training.exam.report import Part, forgivable

VEGAS = table("vegas")
# From −3 to +5: half a point of edge for each count, level at +1.
SHARES = (0.15, 0.12, 0.18, 0.27, 0.12, 0.07, 0.04, 0.02, 0.03)
EDGES = Edges(VEGAS, -3, SHARES, tuple((count - 1) / 200 for count in range(-3, 6)))
RAMP = Ramp.parse("1:10 2:50 3:100 4:200")
BY_HAND = Plan(HI_LO, RAMP, 10, 20_000, rounds_per_hour=100, edges=EDGES)


@functools.cache
def usual_papers():
    """For the plan that the game makes at Vegas."""
    indices = find_indices(VEGAS, HI_LO)[:22]
    plan = Plan(HI_LO, Ramp.parse("0:5 1:15 2:40 3:60"), 5, 10_000, indices=indices)
    return [set_paper(VEGAS, with_edges(plan, VEGAS), Random(seed)) for seed in range(6)]


@functools.cache
def paper_for(plan, rules=VEGAS):
    return set_paper(rules, plan, Random(1))


def report(paper, seed=0, **faults):
    return mark(Sitter(Player(**faults), paper, Random(seed)).sit())


def reports(**faults):
    return [report(paper, seed, **faults) for seed, paper in enumerate(usual_papers())]


def test_a_perfect_player_passes_and_loses_nothing():
    for each in reports():
        assert (each.verdict, each.errors, each.is_sure) == ("You have passed.", (), True)
        assert each.played_win == each.plan_win


# By benchmarks/exam_losses.py, each fault in betting or counting loses a fifth of the win.
@pytest.mark.parametrize(
    ("faults", "part"),
    [
        ({"forgets_index": 1}, Part.INDICES),
        ({"forgets_insurance": 1}, Part.INSURANCE),
        ({"top_bet": 48}, Part.BETS),
        ({"misses_low_card": 0.03}, Part.COUNT),
        ({"adds_decks": 0.9}, Part.TRAY),
        ({"slowness": 3}, Part.TIME),
        ({"misplays": 0.2}, Part.PLAYS),
    ],
)
def test_a_player_with_one_fault_fails_and_is_told_which(faults, part):
    assert all(part in each.faults for each in reports(**faults))


@pytest.mark.parametrize(
    ("faults", "verdict"),
    [
        ({"misses_low_card": 0.5}, "Not yet. Your running count drifts."),
        ({"adds_decks": 1}, "Not yet. You misread the tray."),
    ],
)
def test_bets_that_follow_a_wrong_count_or_tray_are_put_down_to_that(faults, verdict):
    found = report(paper_for(BY_HAND), **faults)
    assert found.verdict == verdict
    assert found.cost == "Your plan makes +16 an hour, but only by a count that is right."
    blamed = Counter(error.part for error in found.errors if error.hourly)
    assert blamed[found.faults[0]] > 3 * blamed[Part.BETS]


def test_a_player_who_fails_to_raise_at_random_passes_at_most_one_time_in_twenty():
    papers = usual_papers()
    found = [report(papers[seed % len(papers)], seed, fails_to_raise=0.174) for seed in range(20)]
    assert sum(Part.BETS not in each.faults for each in found) <= 1


def test_no_slip_of_the_count_is_forgiven_in_a_paper_too_short_to_tell():
    paper = paper_for(BY_HAND)
    assert report(replace(paper, shoes=paper.shoes[:4])).marks[Part.COUNT].forgiven == 0


def test_a_tray_that_is_always_read_half_a_deck_one_way_fails_though_each_reading_is_fair():
    assert report(paper_for(BY_HAND), adds_decks=0.5).faults == [Part.TRAY]


def test_a_slip_of_one_card_is_forgiven_once_and_a_larger_one_never():
    def faults(*slips):
        exam = Sitter(Player(), usual_papers()[0], Random(0)).sit()
        for shoe, slip in zip(exam.answers, slips, strict=False):
            shoe.running += slip
        return mark(exam).faults

    assert [faults(1), faults(1, -1), faults(2)] == [[], [Part.COUNT], [Part.COUNT]]


def test_the_pass_mark_is_one_that_twice_the_standard_seldom_reaches():
    # With the whole win at stake that is 1 answer in 5. Of 40, by a table of the binomial, at most
    # 2 are wrong 0.8% of the time, and at most 3, 2.8%. Of 10, none is wrong 10.7% of the time.
    assert (forgivable(40, 25, 25), forgivable(10, 25, 25)) == (2, -1)


def test_a_plan_that_barely_wins_is_told_that_a_pass_proves_little():
    found = report(paper_for(replace(BY_HAND, ramp=Ramp.parse("1:10 2:50"))))
    assert (found.is_passed, found.is_sure, found.marks[Part.BETS].forgiven) == (True, False, 0)
    assert "wins so little" in found.caution


def test_a_plan_that_loses_is_never_passed():
    assert "does not beat" in report(paper_for(replace(BY_HAND, ramp=Ramp.flat(10)))).verdict


@pytest.mark.parametrize("spots", [1, 3])
def test_a_flat_bettor_is_told_what_flat_bets_win_on_all_their_spots(spots):
    found = report(paper_for(replace(BY_HAND, spots=spots)), top_bet=10)
    # 10 × (−.02×.15 − .015×.12 − .01×.18 − .005×.27) + 50×.005×.07 + 100×.01×.04 + 200×.0009
    assert found.plan_win == pytest.approx(spots * 15.8)
    # 100 rounds × 10 chips × (−.00795 + .00035 + .0004 + .0009)
    assert found.played_win == pytest.approx(spots * -6.3)
    assert "At true count +2 your plan bets 50. You bet 10." in [e.words() for e in found.errors]


def test_a_wrong_count_costs_as_much_on_each_spot():
    """The count is said to be far too low, and every bet is the least, as that calls for."""
    exam = Sitter(Player(top_bet=10), paper_for(replace(BY_HAND, spots=2)), Random(0)).sit()
    for shoe in exam.answers:
        shoe.running -= 50
    costs = [error.hourly for error in mark(exam).errors if error.part is Part.COUNT]
    assert sum(costs) == pytest.approx(2 * (15.8 + 6.3))


def test_the_one_bet_goes_on_every_spot_of_the_plan():
    exam = Exam(paper_for(replace(BY_HAND, spots=3)))
    exam.prepare()
    exam.deal(Bets((50,)))
    assert [spot.bet for spot in exam.round.spots_of()] == [50, 50, 50]


def test_sitting_out_by_the_plan_is_right_and_playing_on_is_not():
    paper = paper_for(replace(BY_HAND, sit_out_below=0, others=1))
    assert report(paper).is_passed
    sitter = Sitter(Player(), replace(paper, plan=replace(BY_HAND, sit_out_below=-99)), Random(0))
    exam = sitter.sit()
    exam.paper = paper
    assert mark(exam).faults == [Part.BETS]


@pytest.mark.parametrize(("name", "system"), [("single", "Halves"), ("downtown", "KO")])
def test_every_shoe_is_whole_and_its_count_is_true_whatever_the_player_does(name, system):
    rules, system = table(name), BUILT_IN[system]
    paper = paper_for(replace(BY_HAND, system=system, spots=2), rules)
    for stacked in paper.shoes:
        assert stacked.shoe(rules).unseen_cards() + Counter(stacked.dealt) == Counter(rules.cards)
    assert report(paper).errors == ()
    for seed in range(3):
        assert Part.PLAYS in report(paper, seed, misplays=0.7).faults


def test_insurance_is_offered_on_both_sides_of_its_index():
    exam = Sitter(Player(), usual_papers()[0], Random(0)).sit()
    rounds = [played.record for shoe in exam.answers for played in shoe.rounds]
    answers = Counter(each.action for record in rounds for each in record.own_decisions.values())
    assert exam.paper.plan.indices[0].cell == INSURANCE
    assert answers[Action.INSURE] >= 6 and answers[Action.DECLINE] >= 2


def test_a_fair_look_is_half_a_deck_in_six_and_less_in_a_smaller_tray():
    assert AnswerKey.of(VEGAS, BY_HAND).fair_decks(156) == (Fraction(5, 2), Fraction(7, 2))
    assert AnswerKey.of(table("downtown"), BY_HAND).fair_decks(52) == (
        Fraction(44, 52),
        Fraction(60, 52),
    )
