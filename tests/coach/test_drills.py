"""The three drills."""

import random
import re
from dataclasses import replace

import pytest

from bjgame.coach.advice import advise
from bjgame.coach.drills.hands import deviation_question, strategy_question
from bjgame.coach.drills.progress import Progress
from bjgame.rules import Action, Round, Shoe, table
from bjgame.rules.cards import count_values
from bjgame.rules.files import BUILT_IN
from bjgame.strategy.published import DEVIATIONS, deviations_at
from tests.support import played, reference

PLAYS = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}


def upcard_of(position):
    return {1: "A", 10: "T"}.get(position.upcard.value, position.upcard.rank)


def test_strategy_answers_are_the_published_charts():
    chart = {
        row["hand"]: row for row in reference("basic_strategy.csv") if row["hits_soft_17"] == "0"
    }
    rng, rules = random.Random(1), replace(table("atlantic"), decks=6)
    for _ in range(150):
        question = strategy_question(rules, Progress(), "", rng)
        row = question.topic.split("|")[0]
        code = chart[row][upcard_of(question.position)]
        assert question.answer == PLAYS[code[0]]
        if not row.startswith("pair"):
            hand = question.position.hand
            assert row == f"{'soft' if hand.is_soft else 'hard'} {hand.total}"


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_missed_hand_comes_back_until_it_is_known(name):
    rng, rules, progress = random.Random(2), table(name), Progress()
    missed = question = strategy_question(rules, progress, "", rng)
    progress.answer(missed.topic, missed.position, is_right=False)
    returns = 0
    for _ in range(40):
        question = strategy_question(rules, progress, question.topic, rng)
        assert question.answer in question.position.legal
        if question.is_repeat:
            assert (question.topic, question.answer) == (missed.topic, missed.answer)
            returns += 1
        progress.answer(question.topic, question.position, is_right=True)
    assert (returns, progress.due, progress.asked, progress.right) == (3, {}, 41, 40)


def test_a_missed_hand_that_edited_rules_cannot_deal_is_not_asked():
    progress = Progress()
    may_surrender = Round(table("atlantic"), Shoe.stacked("10S 9H 6D 9C")).position()
    progress.miss("hard 16|9|surrender", may_surrender)
    assert progress.missed_hands(table("atlantic"))
    assert not progress.missed_hands(table("vegas"))
    assert not progress.to_learn(table("vegas"))


def test_the_reason_is_about_the_answer_that_was_given():
    progress, rules = Progress(), table("vegas")
    progress.miss("pair 7|4|split", played(rules, "7S 4H 7D 9C").position())
    question = strategy_question(rules, progress, "", random.Random(1))
    assert question.topic == "pair 7|4|split"
    assert question.reason_for(Action.SPLIT) == question.reason
    assert re.fullmatch("Hit is worth .* for Split.", question.reason_for(Action.HIT))
    deviation = deviation_question(rules, Progress(), "", random.Random(1))
    assert deviation.reason_for(deviation.answer) == deviation.reason
    assert deviation.reason_for(Action.SURRENDER).startswith("No index has you surrender here.")


@pytest.mark.parametrize("name", ["vegas", "atlantic", "european"])
def test_what_the_deviations_drill_teaches_is_never_a_mistake(name):
    rng, rules = random.Random(5), table(name)
    for _ in range(120):
        question = deviation_question(rules, Progress(), "", rng)
        # Of the last two decks unseen, small cards or tens are short by twice the true count.
        left, running = [8] * 9 + [32], 2 * question.true_count
        for card in range(abs(running)):
            left[1 + card % 5 if running > 0 else 9] -= 1
            left[6 + card % 3] += 1
        seen = tuple(full - n for full, n in zip(count_values(rules.cards), left, strict=True))
        assert advise(replace(question.position, seen=seen)).cost(question.answer) == 0


def test_the_indices_are_the_published_ones():
    assert [
        (*each.cell.key.split("|"), each.count, each.at_or_above, each.below) for each in DEVIATIONS
    ] == [
        (
            row["hand"],
            row["upcard"],
            int(row["index"]),
            *(PLAYS.get(p, p) for p in (row["at_or_above"], row["below"])),
        )
        for row in reference("hilo_indices.csv")
    ]


def test_deviations_are_offered_only_where_they_apply():
    counts = {name: len(deviations_at(table(name))) for name in BUILT_IN}
    assert {name: n for name, n in counts.items() if n} == {
        "vegas": 18,
        "atlantic": 22,
        "european": 15,
    }


@pytest.mark.parametrize("name", ["vegas", "atlantic", "european"])
def test_a_deviation_has_one_right_answer(name):
    rng, rules, answers = random.Random(4), table(name), set()
    for _ in range(500):
        question = deviation_question(rules, Progress(), "", rng)
        row, upcard, play = question.topic.split("|")
        (deviation,) = (
            d for d in DEVIATIONS if (d.cell.key, d.at_or_above) == (f"{row}|{upcard}", play)
        )
        assert upcard_of(question.position) == upcard
        assert {deviation.at_or_above, deviation.below} <= question.position.legal
        assert (question.answer == play) == (question.true_count >= deviation.count)
        if play == "stand" and row in ("hard 15", "hard 16"):
            assert "surrender" not in question.position.legal
        answers.add((question.topic, question.answer))
    assert len(answers) == 2 * len(deviations_at(rules))
