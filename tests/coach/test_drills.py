"""The three drills."""

import random
from dataclasses import replace

import pytest

from bjgame.coach.drills.counting import Run, deal_run
from bjgame.coach.drills.hands import deviation_question, strategy_question
from bjgame.coach.drills.progress import Progress
from bjgame.rules import Round, Shoe, table
from bjgame.rules.files import BUILT_IN
from bjgame.strategy.indices import DEVIATIONS, deviations_at
from tests.support import reference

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


def test_the_indices_are_the_published_ones():
    assert [(*deviation.cell.key.split("|"), *deviation[1:]) for deviation in DEVIATIONS] == [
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
        assert (question.answer == play) == (question.true_count >= deviation.true_count)
        if play == "stand" and row in ("hard 15", "hard 16"):
            assert "surrender" not in question.position.legal
        answers.add((question.topic, question.answer))
    assert len(answers) == 2 * len(deviations_at(rules))


@pytest.mark.parametrize("name", ["single", "atlantic", "tens"])
def test_a_run_is_counted_by_hi_lo(name):
    for seed in range(20):
        run = deal_run(table(name), 15, random.Random(seed))
        low = sum(card.rank in ("2", "3", "4", "5", "6") for card in run.cards)
        high = sum(card.rank in ("10", "J", "Q", "K", "A") for card in run.cards)
        assert run.running == run.start + low - high
        assert 15 <= run.in_tray < run.size


def test_a_true_count_may_be_rounded_either_way():
    run = Run(0, (), running=5, in_tray=208, size=312)
    assert [answer for answer in range(-9, 9) if run.accepts(answer)] == [2, 3]
