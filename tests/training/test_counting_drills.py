"""What the counting drills ask, and that no answer passes them by luck."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import pytest

from bjgame.counting.keeping_count import Rounding
from bjgame.counting.systems import BUILT_IN, HI_LO, CountSystem
from bjgame.rules import events, table
from bjgame.training.drills.aces import aces_seen, adjustments
from bjgame.training.drills.catalogue import DRILLS, why_not
from bjgame.training.drills.running_count import counted_rules, deal_set, stand_in_words
from bjgame.training.drills.true_count import Division, Tray, divisions, trays

RUNS = ("singles", "twos", "countdown", "rounds")
HALF = Fraction(1, 2)
TAGS = {
    "Hi-Lo": {"2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0},
    "KO": {"2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 1, "8": 0, "9": 0},
    "Halves": {"2": 0.5, "3": 1, "4": 1, "5": 1.5, "6": 1, "7": 0.5, "8": 0, "9": -0.5},
}


def runs_of(key, rules, system=HI_LO, seed=0):
    return deal_set(key, rules, system, DRILLS[key].length, random.Random(seed))


def shoe_of(decks):
    return replace(table("vegas"), decks=decks, shuffle_below=13 * decks)


@pytest.mark.parametrize("name", TAGS)
@pytest.mark.parametrize("key", RUNS)
def test_a_run_is_counted_by_the_chosen_system_and_carries_on(key, name):
    runs = runs_of(key, table("vegas"), BUILT_IN[name])
    assert runs[0].start == (-20 if name == "KO" and key != "countdown" else 0)
    for run in runs:
        assert run.count == run.start + sum(TAGS[name].get(card.rank, -1) for card in run.cards)
    for earlier, run in pairwise(runs):
        assert run.start == (0 if key == "countdown" else earlier.count)


def test_a_countdown_is_one_deck_less_four_cards():
    assert [len(set(run.cards)) for run in runs_of("countdown", table("vegas"))] == [48] * 3


@pytest.mark.parametrize("key", ["singles", "twos", "rounds"])
def test_a_short_shoe_is_shuffled_between_runs_and_never_inside_one(key):
    for seed in range(5):
        runs, seen = runs_of(key, replace(table("single"), shuffle_below=15), seed=seed), []
        assert sum(run.is_fresh for run in runs) > 1
        for run in runs:
            seen = [*([] if run.is_fresh else seen), *run.cards]
            assert len(set(seen)) == len(seen)
            assert run.count == sum(TAGS["Hi-Lo"].get(card.rank, -1) for card in seen)


def test_a_round_shows_one_card_a_turn_at_seven_seats_and_is_played_out():
    for run in runs_of("rounds", table("vegas")):
        shown = [[each.card for each in turn if hasattr(each, "card")] for turn in run.turns]
        assert shown == [[card] for card in run.cards]
        happened = [each for turn in run.turns for each in turn]
        settled = {each.spot for each in happened if isinstance(each, events.HandSettled)}
        assert settled == set(range(7))


@pytest.mark.parametrize("key", RUNS)
def test_neither_a_fixed_count_nor_the_last_one_gets_half_of_a_set(key):
    for seed in range(10 if key == "rounds" else 40):
        runs = runs_of(key, table("vegas"), seed=seed)
        by_luck = max(Counter(run.count for run in runs).values())
        assert max(by_luck, sum(run.count == run.start for run in runs)) < len(runs) / 2
    assert DRILLS[key].may_miss < len(runs) / 2


def test_a_system_that_counts_one_rank_is_still_dealt_a_set():
    fives = CountSystem("Fives", tuple(Fraction(value == 5) for value in range(1, 11)))
    assert len(runs_of("countdown", table("single"), fives)) == 3


@pytest.mark.parametrize("rounding", Rounding)
@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_no_fixed_answer_gets_half_of_the_trays_or_the_divisions(decks, rounding):
    rules, rng = shoe_of(decks), random.Random(decks)
    for questions in (trays(rules, rounding, 10, rng), divisions(rules, HI_LO, rounding, 10, rng)):
        guesses = [Fraction(eighths, 8) for eighths in range(-40, 81)]
        assert 0 < max(sum(each.accepts(guess) for each in questions) for guess in guesses) < 5
    assert max(DRILLS["tray"].may_miss, DRILLS["dividing"].may_miss) < 5


@pytest.mark.parametrize(
    ("decks", "rounding", "readings"),
    [
        (6, Rounding.WHOLE, {2, 3, 4, 5}),
        (6, Rounding.HALF, {1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5}),
        (2, Rounding.EXACT, {0.5, 0.75, 1, 1.25, 1.5, 1.75}),
        (1, Rounding.WHOLE, {0.25, 0.5, 0.75}),
    ],
)
def test_the_tray_is_read_by_the_players_rounding_all_through_the_shoe(decks, rounding, readings):
    asked = trays(shoe_of(decks), rounding, 10, random.Random(1))
    assert {tray.answer for tray in asked} == readings
    assert all(abs(decks - tray.cards / 52 - tray.answer) <= 0.3 * tray.step for tray in asked)


def test_a_spanish_tray_is_read_in_decks_of_48_and_its_countdown_has_no_10s():
    spanish = table("spanish")
    for tray in trays(spanish, Rounding.HALF, 10, random.Random(1)):
        assert abs(6 - tray.cards / 48 - tray.answer) <= 0.15
    (run,) = deal_set("countdown", spanish, HI_LO, 1, random.Random(1))
    assert len(run.cards) == 44 and "10" not in {card.rank for card in run.cards}


def test_a_finer_reading_of_the_tray_is_right_if_it_rounds_to_the_answer():
    tray = Tray(cards=125, size=312, step=HALF, deck=52)
    right = [tenths for tenths in range(70) if tray.accepts(Fraction(tenths, 10))]
    assert right == [33, 34, 35, 36, 37]
    assert tray.why == (
        "The tray holds 2.4 of 6 decks. That leaves 3.6, which is 3.5 to the nearest half deck."
    )


@pytest.mark.parametrize(
    ("running", "decks", "answer", "why"),
    [
        ("9", "1.5", 6, "+9 ÷ 1.5 is +6."),
        ("7", "2.5", 2, "+7 ÷ 2.5 is +2.8. A true count is rounded down: +2."),
        ("-1.5", "3", -1, "−1.5 ÷ 3 is −0.5. Below zero, down is away from zero: −1."),
    ],
)
def test_a_division_is_floored(running, decks, answer, why):
    division = Division(Fraction(running), Fraction(decks))
    assert [count for count in range(-9, 10) if division.accepts(Fraction(count))] == [answer]
    assert division.why == why


def test_divisions_are_in_the_systems_points_and_the_players_decks():
    rules, rng = shoe_of(6), random.Random(1)
    halves = divisions(rules, BUILT_IN["Halves"], Rounding.WHOLE, 30, rng)
    assert {each.running.denominator for each in halves} == {1, 2}
    assert {each.decks for each in halves} == {2, 3, 4, 5, 6}
    hi_lo = divisions(rules, HI_LO, Rounding.HALF, 30, rng)
    assert {each.running.denominator for each in hi_lo} == {1}
    assert {each.decks.denominator for each in hi_lo} == {1, 2}


def test_six_decks_stand_in_only_where_there_is_nothing_to_count():
    assert (counted_rules(table("single")).decks, stand_in_words(table("single"))) == (1, "")
    for rules in (table("tens"), replace(table("single"), shuffler="continuous")):
        assert len(counted_rules(rules).cards) == 312
        assert stand_in_words(rules).endswith("so a six-deck shoe stands in")


def test_red_7_runs_count_by_colour():
    for run in deal_set("singles", table("vegas"), BUILT_IN["Red 7"], 5, random.Random(3)):
        low = sum(2 <= card.value <= 6 or str(card) in ("7H", "7D") for card in run.cards)
        assert run.count - run.start == low - sum(card.value in (1, 10) for card in run.cards)


@pytest.mark.parametrize(("name", "decks"), [("vegas", 6), ("single", 1)])
def test_the_count_to_bet_by_allows_for_the_aces_unseen(name, decks):
    for each in adjustments(table(name), BUILT_IN["Hi-Opt II"], 40, random.Random(1)):
        unseen, aces = 52 * each.decks, 4 * decks - each.aces
        assert aces >= 0
        assert each.answer == (each.running + 2 * (aces - unseen / 13)) // each.decks


def test_aces_are_counted_from_the_shuffle_and_drilled_only_for_a_plan_with_them():
    runs = deal_set("aces", table("single"), BUILT_IN["Hi-Opt I"], 4, random.Random(1))
    assert [run.is_fresh for run in runs] == [True, False, True, False]
    assert aces_seen(runs) == sum(card.rank == "A" for run in runs[2:] for card in run.cards)
    asked = ("aces", table("vegas"), BUILT_IN["Hi-Opt I"])
    assert why_not(*asked) == "Your plan has no side count of aces."
    assert not why_not(*asked, counts_aces=True)
