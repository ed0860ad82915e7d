"""Tallies, and luck in words."""

import json
import random
from decimal import Decimal

import pytest

from bjgame.coach import reports
from bjgame.coach.tally import GradedRound, Tally
from bjgame.rules.files import built_in
from bjgame.rules.record import PlayedRound, Record
from bjgame.storage.codec.statistics import TALLY


def add(tally, net, bet=1):
    record = Record(None, bet, Decimal(0), "")
    tally.add(GradedRound(PlayedRound(tally.rounds, "", Decimal(net), record), 0.0, ()))


def tally_of(nets):
    tally = Tally()
    for net in nets:
        add(tally, net)
    return tally


@pytest.mark.parametrize(
    ("net", "edge", "mistakes", "sentence"),
    [
        (-240, 31.2, 87.6, "Down 240: house edge −31, mistakes −88, luck −121."),
        (50, 31, 0, "Up 50: house edge −31, mistakes 0, luck +81."),
        (0, -0.5, 2, "Level: house edge +0.50, mistakes −2, luck +1.50."),
    ],
)
def test_the_sentence_adds_up(net, edge, mistakes, sentence):
    assert reports.summary(Tally(1, Decimal(net), edge, mistakes)) == sentence


@pytest.mark.parametrize(
    ("net", "parts", "sentence"),
    [
        ("-240.5", {"edge_cost": 31, "mistake_cost": 88}, "Down 240 chips: mostly bad luck."),
        ("-100", {"edge_cost": 31, "mistake_cost": 88}, "Down 100 chips: mostly mistakes."),
        ("-40", {"edge_cost": 31}, "Down 40 chips: mostly the house’s edge."),
        ("-40", {"edge_cost": 5, "side_bet_cost": 30}, "Down 40 chips: mostly side bets."),
        ("51.5", {"edge_cost": 31}, "Up 51 chips: mostly good luck."),
        ("50", {"edge_cost": 31, "counting_gain": 70}, "Up 50 chips: mostly skill."),
        ("50", {"edge_cost": -40}, "Up 50 chips: mostly generous rules."),
        ("-0.5", {"edge_cost": 31}, "About level so far."),
    ],
)
def test_the_verdict_names_the_largest_cause_in_whole_chips(net, parts, sentence):
    assert reports.verdict(Tally(1, Decimal(net), **parts), built_in("vegas")) == sentence


def test_lack_of_chips_is_told_apart_from_the_edge():
    tally = Tally(1, Decimal(-240), edge_cost=43.2, mistake_cost=87.6, all_in_cost=12)
    assert reports.summary(tally) == (
        "Down 240: house edge −31, mistakes −88, lack of chips −12, luck −109."
    )


def test_how_unusual():
    # 40 wins in 100 even bets is two standard deviations down: 2.275%, or 1 in 44.
    assert "about 1 player in 44 has luck this bad" in reports.how_unusual(
        tally_of([1] * 40 + [-1] * 60)
    )
    assert "Ordinary luck: in a fair game 42%" in reports.how_unusual(
        tally_of([1] * 51 + [-1] * 49)
    )
    assert "under 1 player in a million" in reports.how_unusual(tally_of([-1] * 3000))
    assert "After 10 rounds" in reports.how_unusual(tally_of([-1] * 9))


SYSTEMS = {
    "level": lambda bet, won, rng: bet,
    "at random": lambda bet, won, rng: rng.choice((5, 10, 25, 500)),
    "double after a loss": lambda bet, won, rng: 5 if won else min(2 * bet, 500),
    "double after a win": lambda bet, won, rng: min(2 * bet, 500) if won else 5,
    "one more after a loss": lambda bet, won, rng: max(5, bet + (-5 if won else 5)),
}


def test_side_bets_are_named_only_where_there_were_some():
    tally = Tally(1, Decimal(-240), edge_cost=31.2, mistake_cost=87.6, side_bet_cost=20.4)
    assert reports.summary(tally) == (
        "Down 240: house edge −31, mistakes −88, side bets −20, luck −101."
    )
    tally.side_bet_cost = -20.4
    assert reports.summary(tally).endswith("mistakes −88, side bets +20, luck −141.")


def test_a_tenth_of_fair_players_are_in_each_tenth_with_spots_and_long_odds():
    rng, sigmas = random.Random(1), []
    for _ in range(600):
        tally = Tally()
        for _ in range(60):
            spots, dealer = rng.randint(1, 3), rng.choice((-1, 1))
            # Spots share a dealer, so they mostly win or lose together.
            hands = sum(10 * rng.choice((dealer, dealer, dealer, -dealer)) for _ in range(spots))
            side = sum(5 * (100 if rng.random() < 0.009 else -1) for _ in range(spots))
            played = PlayedRound(0, "", Decimal(hands + side), Record(None, 10 * spots, 0, ""))
            cost = spots * 5 * (0.991 - 100 * 0.009)
            tally.add(GradedRound(played, 0.0, (), side_bet_cost=cost, side_bet_net=side))
        sigmas.append(reports.deviations(tally))
    assert sum(each < -1.2816 for each in sigmas) == pytest.approx(60, abs=18)
    assert sum(each > +1.2816 for each in sigmas) == pytest.approx(60, abs=18)
    assert reports.how_unusual(tally).endswith(" Bet sizes and side bets are left out.")


def test_a_side_bets_jackpot_is_luck_but_makes_no_rare_run():
    tally = tally_of([1] * 50 + [-1] * 49)
    played = PlayedRound(100, "", Decimal(101), Record(None, 1, Decimal(0), ""))
    tally.add(GradedRound(played, 0.0, (), side_bet_cost=0.25, side_bet_net=100))
    assert tally.luck == 102.25
    assert reports.how_unusual(tally) == (
        "Ordinary luck: in a fair game 42% of players have luck at least this good. "
        "Side bets are left out."
    )


@pytest.mark.parametrize("next_bet", SYSTEMS.values(), ids=SYSTEMS)
def test_a_tenth_of_fair_players_are_in_each_tenth_however_they_bet(next_bet):
    rng, sigmas = random.Random(1), []
    for _ in range(600):
        tally, bet = Tally(), 5
        for won in rng.choices((-2, -1, 0, 1, 2), (5, 40, 10, 40, 5), k=60):
            add(tally, won * bet, bet)
            bet = next_bet(bet, won > 0, rng) if won else bet
        sigmas.append(reports.deviations(tally))
    # A tenth of the normal curve lies beyond 1.2816; of 600 that is 60, give or take 7.
    assert sum(each < -1.2816 for each in sigmas) == pytest.approx(60, abs=18)
    assert sum(each > +1.2816 for each in sigmas) == pytest.approx(60, abs=18)


def test_it_says_when_the_bets_are_set_aside():
    tally = tally_of([1] * 39 + [-1] * 60)
    add(tally, 500, bet=500)
    assert reports.how_unusual(tally) == (
        "A notable run: in a fair game about 1 player in 44 has luck this bad. "
        "Bet sizes are left out."
    )


def test_a_tally_stored_without_its_bets_is_as_unusual_as_it_was():
    stored = {"rounds": 100, "net": "-200", "edge_cost": 0, "mistake_cost": 0, "luck_squared": 1e4}
    tally = TALLY.read(stored)
    assert reports.deviations(tally) == pytest.approx(-2)
    assert reports.how_unusual(tally).startswith("A notable run")


def test_the_curve_stays_small_and_true():
    tally = TALLY.read(json.loads(json.dumps(TALLY.write(tally_of([2] * 5001)))))
    points = tally.points()
    assert 100 < len(points) < 250
    assert all(net == 2 * rounds for rounds, net, _ in points)
    assert points[-1][0] == 5001
