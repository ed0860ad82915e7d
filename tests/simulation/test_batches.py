"""Simulation: its sums, its seeds, and that it plays the game that the odds describe."""

import multiprocessing
import statistics
from dataclasses import replace

import pytest

from bjgame.counting.published import deviations_at
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import BUILT_IN, HI_LO
from bjgame.rules import table
from bjgame.simulation import run as simulation
from bjgame.simulation.run import samples
from bjgame.simulation.sample import Sample
from bjgame.simulation.setup import Setup
from bjgame.simulation.workers import WorkerError
from tests.support import reference

TENS, SINGLE = Setup(table("tens")), Setup(table("single"))
TWO_FROM_2 = {"spots": 2, "spots_by_count": ((0, 1), (2, 2))}
COUNTED = replace(table("6D S17 DAS LS RSA 75%"), burn=0, shuffle_below=312 - 234 + 1)


def simulate(setup, rounds, seed=1, jobs=1):
    return sum(samples(setup, seed, rounds, jobs), Sample())


def test_a_seed_gives_one_result_whatever_the_jobs(monkeypatch):
    monkeypatch.setattr(simulation, "_WORTH_A_WORKER", 1)
    alone = simulate(SINGLE, 130_017)
    assert alone.rounds == 130_017
    assert simulate(SINGLE, 130_017, jobs=2) == alone


def test_seeds_and_batches_differ():
    found = [
        *samples(SINGLE, 1, 80_000, 1),
        simulate(SINGLE, 40_000, 2),
        simulate(SINGLE, 40_000, -2),
    ]
    assert len({sample.mean for sample in found}) == len(found) > 3


def test_with_an_endless_pack_there_is_no_luck_left():
    assert simulate(TENS, 1000).mean == pytest.approx(-0.17754931, abs=1e-8)


@pytest.mark.parametrize("row", reference("cut_card.csv"), ids=lambda row: " ".join(row.values()))
def test_the_edge_with_a_cut_card_and_without(row):
    decks, dealt = int(row["decks"]), int(row["cards_before_cut_card"])
    rules = table(f"{decks}D H17 DAS LS{'' if dealt else ' CSM'}")
    found = simulate(
        Setup(replace(rules, burn=0, shuffle_below=52 * decks - dealt + 1) if dealt else rules),
        170_000,
    )
    error = 100 * found.standard_error
    assert -100 * found.mean == pytest.approx(
        float(row["house_edge_percent"]), abs=0.005 + 3 * error
    )
    assert error < 0.04


def test_each_true_counts_frequency_and_edge():
    found = simulate(Setup(COUNTED, Strategy(COUNTED, HI_LO, deviations_at(COUNTED))), 700_000)
    rows = {row.count: row for row in found.rows()}
    for wanted in reference("true_counts.csv")[6:-6]:
        row = rows[int(wanted["true_count"])]
        error = (100**2 * row.edge_error**2 + float(wanted["edge_se"]) ** 2) ** 0.5
        assert 100 * row.edge == pytest.approx(float(wanted["edge_percent"]), abs=3 * error)
        # 16,000 shoes fix a frequency to about 0.15; the benchmark holds it to 0.1.
        assert 100 * row.rounds / 700_000 == pytest.approx(
            float(wanted["frequency_percent"]), abs=0.5
        )
        assert row.variance == pytest.approx(float(wanted["variance"]), abs=0.05)


@pytest.mark.parametrize(("spots", "variance"), [(1, 1.303), (2, 3.564), (3, 6.783)])
def test_a_rounds_variance_is_the_wizard_of_odds(spots, variance):
    assert simulate(Setup(COUNTED, spots=spots), 80_000).sd ** 2 == pytest.approx(
        variance, rel=0.02
    )


@pytest.mark.parametrize(
    "ways",
    [{}, {"enter_at": 2, "sit_out_below": 0, "leave_below": -2, "others": 1, **TWO_FROM_2}],
    ids=" ".join,
)
def test_stated_errors_are_the_scatter_between_seeds(ways):
    rules = table("downtown")
    setup, ramp = Setup(rules, Strategy(rules), **ways), lambda count: max(1, min(2 * count, 8))
    wins, errors = [], []
    for seed in range(60):
        found = simulate(setup, 2000, seed)
        rows = found.rows()
        wins.append(sum(row.played * row.spots * row.edge * ramp(row.count) for row in rows) / 2000)
        errors.append(found.error_of({count: ramp(count) for count in found.by_count}))
    # Sixty seeds judge a deviation to within 9%.
    assert statistics.stdev(wins) / statistics.mean(errors) == pytest.approx(1, abs=0.25)


def test_rows_say_which_rounds_were_played_and_on_how_many_spots():
    rules = table("downtown")
    setup = Setup(rules, Strategy(rules), others=1, sit_out_below=0, enter_at=2, **TWO_FROM_2)
    rows = {row.count: row for row in simulate(setup, 5000).rows()}
    assert [rows[count].spots for count in (-1, 0, 1, 2)] == [0, 1, 1, 2]
    assert (rows[-1].played, rows[2].played) == (0, rows[2].rounds)
    assert 0 < rows[0].played < rows[0].rounds


def test_another_start_only_moves_the_counts():
    rules, ko = table("downtown"), BUILT_IN["KO"]
    usual, moved = (
        simulate(Setup(rules, Strategy(rules, system)), 2000).rows()
        for system in (ko, replace(ko, own_start=200))
    )
    assert moved == tuple(row._replace(count=row.count + 204) for row in usual)


def test_too_few_rounds_have_no_error():
    assert (Sample().mean, Sample().standard_error) == (None, None)
    assert simulate(TENS, 1).standard_error is None


def test_an_endless_run_leaves_no_workers():
    run = samples(TENS, seed=1, jobs=2)
    assert next(run).rounds
    assert len(multiprocessing.active_children()) == 2
    run.close()
    assert not multiprocessing.active_children()


def test_a_run_can_be_stopped_in_the_middle_of_a_batch():
    with pytest.raises(ZeroDivisionError):
        list(samples(SINGLE, seed=1, jobs=1, while_waiting=lambda: 1 / 0))
    assert not multiprocessing.active_children()


def test_a_lost_worker_is_an_error_and_not_a_hang(monkeypatch):
    monkeypatch.setattr(simulation, "cores", lambda: 2)
    run = samples(TENS, seed=1)
    next(run)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(WorkerError):
        list(run)
    assert not multiprocessing.active_children()
