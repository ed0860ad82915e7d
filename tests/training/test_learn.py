"""The guided hands teach the chart's plays, and tell the truth about their cards."""

import re

import pytest

from bjgame.odds.chart import basic_strategy
from bjgame.training.learn import FIRST_HANDS

# The player's totals, the dealer's, and the chips won on a bet of 10.
ENDINGS = [([18], 17, 10), ([14], 25, 10), ([20], 19, 10), ([20], 18, 20), ([18, 19], 17, 20)]


def numbers_in(words):
    return {int(number) for number in re.findall(r"\d+", words)}


def test_the_hands_are_a_hit_a_stand_a_soft_ace_a_double_and_a_split():
    assert [hand.moves[0].play for hand in FIRST_HANDS] == [
        "hit",
        "stand",
        "hit",
        "double",
        "split",
    ]
    assert [hand.deal().hand.is_soft for hand in FIRST_HANDS] == [False, False, True, False, False]


@pytest.mark.parametrize(("hand", "ending"), list(zip(FIRST_HANDS, ENDINGS, strict=True)))
def test_each_play_is_the_charts_and_each_total_is_the_one_spoken_of(hand, ending):
    round_ = hand.deal()
    for move in hand.moves:
        assert move.play == basic_strategy(round_.rules).play(round_.position())
        assert round_.hand.total in numbers_in(move.words)
        round_.apply(move.play)
    assert round_.is_over
    assert ([each.total for each in round_.hands], round_.dealer.total, round_.net) == ending
    assert round_.dealer.total in numbers_in(hand.ending)
    assert len(round_.shoe) == 0
