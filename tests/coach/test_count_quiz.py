"""When a counter is asked for the count, and which cards they are shown."""

import random

import pytest

from bjgame.coach.count_quiz import CountQuiz
from bjgame.counting.systems import HI_LO
from bjgame.play.sitting import Sitting
from bjgame.rules import Action
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in


def rounds(quiz, name, how_many):
    """Stand on everything, and yield the sitting after each round."""
    sitting = Sitting.open(Save(), built_in(name), random.Random(3))
    for _ in range(how_many):
        sitting.prepare()
        quiz.see(sitting.deal(10), sitting.shoe.seen)
        while sitting.in_round:
            may_stand = Action.STAND in sitting.round.legal_actions()
            happened = sitting.apply(Action.STAND if may_stand else Action.DECLINE)
            quiz.see(happened, sitting.shoe.seen)
        yield sitting


def hi_lo(cards):
    return sum((2 <= card.value <= 6) - (card.value in (1, 10)) for card in cards)


def test_it_asks_every_30_to_60_cards_and_at_each_shuffle():
    quiz, count, since, shuffles = CountQuiz(random.Random(1)), 0, [], 0
    for sitting in rounds(quiz, "vegas", 100):
        start, since = count, since + sitting.shoe.in_play
        is_last = sitting.shoe.is_past_cut_card
        if not quiz.is_due(before_a_shuffle=is_last):
            assert len(since) < 60 and not is_last
            continue
        assert is_last or len(since) >= 30
        question = quiz.question(HI_LO, sitting.rules, sitting.shoe.seen)
        assert sorted(map(str, question.cards)) == sorted(map(str, since))
        assert (question.start, question.count) == (start, start + hi_lo(since))
        quiz.answered()
        assert not quiz.is_due(before_a_shuffle=is_last)
        count, since, shuffles = 0 if is_last else question.count, [], shuffles + is_last
    assert shuffles == 2


@pytest.mark.parametrize("name", ["vegas", "single"])
def test_skipped_cards_are_kept_up_to_a_hundred_and_never_past_a_shuffle(name):
    quiz = CountQuiz(random.Random(1))
    for sitting in rounds(quiz, name, 50):
        question = quiz.question(HI_LO, sitting.rules, sitting.shoe.seen)
        assert len(question.cards) == min(100, sum(sitting.shoe.seen))
        assert question.start == 0 or len(question.cards) == 100
        quiz.skipped()
        assert not quiz.is_due(before_a_shuffle=True)
