"""The guided hands teach the chart's plays, and tell the truth about their cards."""

import re

import pytest

from bjgame.odds.chart import basic_strategy
from bjgame.rules.bets import Bets
from bjgame.training.learn import Learn
from bjgame.training.lessons import BLACKJACK, GUIDES

# The player's totals, the dealer's, and the chips won on a bet of 10.
ENDINGS = [([18], 17, 10), ([14], 25, 10), ([20], 19, 10), ([20], 18, 20), ([18, 19], 17, 20)]


def numbers_in(words):
    return {int(number) for number in re.findall(r"\d+", str(words))}


def test_the_hands_are_a_hit_a_stand_a_soft_ace_a_double_and_a_split():
    assert [hand.moves[0].play for hand in BLACKJACK.hands if hand.moves] == [
        "hit",
        "stand",
        "hit",
        "double",
        "split",
    ]


def test_each_play_is_the_charts_and_each_total_is_the_one_spoken_of():
    game, soft = Learn(), []
    for ending in ENDINGS:
        assert not game.is_over
        game.prepare()
        game.deal(game.usual_bets)
        round_ = game.round
        soft.append(round_.hand.is_soft)
        while game.in_round:
            assert game.lesson.play == basic_strategy(round_.rules).play(round_.position())
            assert round_.hand.total in numbers_in(game.lesson.words)
            game.apply(game.lesson.play)
        assert ([each.total for each in round_.hands], round_.dealer.total, round_.net) == ending
        assert round_.dealer.total in numbers_in(game.lesson.words)
        assert len(round_.shoe) == 0
    assert soft == [False, False, True, False, False]


def test_the_last_hand_is_a_bet_of_ones_own_that_wins_three_to_two():
    game = Learn()
    for _ending in ENDINGS:
        game.prepare()
        assert not game.takes_bets
        game.deal(game.usual_bets)
        while game.in_round:
            game.apply(game.lesson.play)
    game.prepare()
    assert game.takes_bets
    assert not game.is_over
    game.deal(Bets((10,)))
    assert (game.round.hands[0].total, game.round.net) == (21, 15)
    assert game.is_over


# Each hand's plays, the outcomes, the chips won on a bet of 10, and figures that its ending gives.
VARIANTS = {
    "spanish": [
        ("hit", ["6-7-8"], 15, {21, 15}),
        ("hit double stand", ["higher"], 20, {18, 20}),
        ("double rescue", ["rescued"], -10, {14, 19, 10}),
    ],
    "free-bet": [
        ("double", ["higher"], 20, {19, 18, 20}),
        ("split stand stand", ["higher", "lower"], 10, {19, 17, 18, 10}),
        ("stand", ["dealer 22"], 0, {22}),
    ],
}


@pytest.mark.parametrize("key", VARIANTS)
def test_a_variants_hands_are_played_by_its_chart_and_end_as_they_say(key):
    game = Learn(GUIDES[key])
    for plays, outcomes, net, told in VARIANTS[key]:
        game.prepare()
        game.deal(game.usual_bets)
        round_ = game.round
        for play in plays.split():
            assert game.lesson.play == play == basic_strategy(round_.rules).play(round_.position())
            assert round_.hand.total in numbers_in(game.lesson.words)
            game.apply(game.lesson.play)
        assert ([each.outcome for each in round_.hands], round_.net) == (outcomes, net)
        totals = {each.total for each in (*round_.hands, round_.dealer)}
        assert told <= numbers_in(game.lesson.words) and told <= {*totals, abs(net)}
        assert len(round_.shoe) == 0
        assert key != "free-bet" or round_.staked == 10
    assert game.is_over
