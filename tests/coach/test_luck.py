"""Tallies, and luck in words."""

import json
import random
from decimal import Decimal

import pytest

from bjgame.coach import luck
from bjgame.coach.tally import GradedRound, Tally
from bjgame.rules.record import PlayedRound
from bjgame.storage.codec.statistics import TALLY


def tally_of(nets):
    tally = Tally()
    for number, net in enumerate(nets):
        tally.add(GradedRound(PlayedRound(number, "", Decimal(net), None), 0.0, ()))
    return tally


@pytest.mark.parametrize(
    ("net", "edge", "mistakes", "sentence"),
    [
        (-240, 31.2, 87.6, "Down 240: the house edge cost 31, mistakes 88, luck 121"),
        (50, 31, 0, "Up 50: the house edge cost 31, mistakes 0, luck gave 81"),
        (0, -0.5, 2, "Level: your edge gave 0.50, mistakes cost 2, luck gave 1.50"),
    ],
)
def test_the_sentence_adds_up(net, edge, mistakes, sentence):
    assert luck.summary(Tally(1, Decimal(net), edge, mistakes)) == sentence


def test_how_unusual():
    # 40 wins in 100 even bets is two standard deviations down: 2.275%, or 1 in 44.
    assert "about 1 player in 44 has luck this bad" in luck.how_unusual(
        tally_of([1] * 40 + [-1] * 60)
    )
    assert "Ordinary luck: in a fair game 42%" in luck.how_unusual(tally_of([1] * 51 + [-1] * 49))
    assert "under 1 player in a million" in luck.how_unusual(tally_of([-1] * 3000))
    assert "After 10 rounds" in luck.how_unusual(tally_of([-1] * 9))


def test_a_fair_game_is_called_unusual_about_as_often_as_it_should_be():
    rng = random.Random(1)
    players = [
        tally_of(rng.choice((5, 10, 25)) * rng.choice((-1, 1)) for _ in range(60))
        for _ in range(600)
    ]
    assert sum(luck.deviations(each) < -1.2816 for each in players) == pytest.approx(60, abs=20)


def test_the_curve_stays_small_and_true():
    tally = TALLY.read(json.loads(json.dumps(TALLY.write(tally_of([2] * 5001)))))
    points = tally.points()
    assert 100 < len(points) < 250
    assert all(net == 2 * rounds for rounds, net, _ in points)
    assert points[-1][0] == 5001
