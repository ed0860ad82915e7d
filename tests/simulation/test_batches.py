"""Simulation: its sums, its seeds, and that it plays the game that the odds describe."""

import multiprocessing
import random
import statistics

import pytest

from bjgame.odds.chart import basic_strategy
from bjgame.rules import Round, Shoe, table
from bjgame.rules.files import changed
from bjgame.simulation import batches as simulation
from bjgame.simulation.batches import BATCH, Totals, batches, simulate
from bjgame.simulation.workers import WorkerError

VEGAS = table("vegas")


@pytest.mark.parametrize(
    "rules",
    [
        table("atlantic"),
        table("classic"),
        changed(table("single"), {"shuffle_below": 0, "resplit_aces": True, "min_bet": 7}),
        changed(table("tens"), {"max_hands": 4, "double_on": "any"}),
    ],
    ids=lambda rules: rules.name,
)
def test_it_plays_what_a_player_with_the_chart_would(rules):
    chart, shoe, nets = basic_strategy(rules), Shoe(rules, random.Random("3 0")), []
    for _ in range(3_000):
        round_ = Round(rules, shoe)
        while not round_.is_over:
            round_.apply(chart.play(round_.position()))
        nets.append(float(round_.net / round_.bet))
    totals = simulate(rules, len(nets), seed=3)
    assert totals.rounds == len(nets)
    assert totals.mean == pytest.approx(statistics.mean(nets))
    assert totals.standard_error == pytest.approx(statistics.stdev(nets) / len(nets) ** 0.5)


def test_a_seed_gives_one_result_whatever_the_jobs():
    rounds = 3 * BATCH + 17
    alone = simulate(VEGAS, rounds, seed=1, jobs=1)
    assert alone.rounds == rounds
    assert simulate(VEGAS, rounds, seed=1, jobs=3) == alone


def test_seeds_and_batches_differ():
    tallies = [*batches(VEGAS, 2 * BATCH, seed=1, jobs=1), simulate(VEGAS, BATCH, seed=2)]
    assert len(set(tallies)) == 3


def test_the_mean_at_tens_is_its_house_edge():
    totals = simulate(table("tens"), 40_000, seed=1)
    assert abs(totals.mean + 0.17754931) < 3 * totals.standard_error


def test_too_few_rounds_have_no_error():
    assert (Totals().mean, Totals().standard_error) == (None, None)
    assert simulate(VEGAS, 1, seed=1).standard_error is None


def test_an_endless_run_starts_at_once_and_leaves_no_workers():
    run = batches(VEGAS, 10**12, seed=1, jobs=2)
    assert next(run).rounds == BATCH
    assert len(multiprocessing.active_children()) == 2
    run.close()
    assert not multiprocessing.active_children()


def test_a_lost_worker_is_an_error_and_not_a_hang(monkeypatch):
    monkeypatch.setattr(simulation, "cores", lambda: 2)
    run = batches(VEGAS, 10**12, seed=1)
    next(run)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(WorkerError):
        list(run)
    assert not multiprocessing.active_children()
