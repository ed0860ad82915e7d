"""How much sooner the kernel knows a figure than `Round` would, and that the figures are right."""

import csv
import random
import time
from collections.abc import Iterator
from dataclasses import replace

from benchmarks.figures import Figure, sized
from benchmarks.processes import ROOT, in_new_process, peak_megabytes
from bjgame.counting.published import deviations_at
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import HI_LO
from bjgame.rules import Action, Round, Shoe, table
from bjgame.rules.choices import Shuffler
from bjgame.rules.files import VARIANTS
from bjgame.simulation.run import cores, samples
from bjgame.simulation.sample import Sample
from bjgame.simulation.setup import Setup

SEED = 1
_ERROR = sized(0.0001, tiny=0.01)
_ROUNDS = sized(16_000_000, tiny=100_000)
# The reference shuffles once 234 cards have been dealt.
_COUNTED = replace(table("6D S17 DAS LS RSA 75%"), burn=0, shuffle_below=312 - 234 + 1)
_PLAN = Setup(_COUNTED, Strategy(_COUNTED, HI_LO, deviations_at(_COUNTED)))


def measure() -> Iterator[Figure]:
    """Times are CPU time on one core."""
    kernel, found, peak = in_new_process(_edge_by_kernel, "vegas")
    assert found.sd
    plain, rounds = in_new_process(_seconds_a_round) * (found.sd / _ERROR) ** 2, found.rounds
    measured = (
        f"{kernel:.1f} s and {rounds:,} rounds; `Round` {plain:,.0f} s: {plain / kernel:,.0f}×"
    )
    yield Figure("The Vegas edge to ±0.01%", measured, "1,000×; aim 2,000×", plain >= 1000 * kernel)
    yield Figure("Peak memory of that process", f"{peak:.0f} MB")
    for name in VARIANTS:
        yield from _variant(name, kernel)
    seconds = in_new_process(_win_rate)
    yield Figure("A six-deck plan's win rate to ±2%", f"{seconds:.1f} s", "4 s", seconds <= 4)

    start, found = time.perf_counter(), sum(samples(_PLAN, SEED, _ROUNDS), Sample())
    speed = found.rounds / (time.perf_counter() - start)
    yield Figure(f"Rounds a second with a count and indices, on {cores()} cores", f"{speed:,.0f}")
    rows = {row.count: row for row in found.rows()}
    with (ROOT / "tests/reference/true_counts.csv").open(encoding="utf-8") as file:
        wanted = {int(row["true_count"]): row for row in csv.DictReader(file)}
    frequency = edge = 0.0
    for count in range(-9, 10):
        row, theirs = rows[count], {key: float(value) for key, value in wanted[count].items()}
        frequency = max(
            frequency, abs(100 * row.rounds / found.rounds - theirs["frequency_percent"])
        )
        error = ((100 * row.edge_error) ** 2 + theirs["edge_se"] ** 2) ** 0.5
        edge = max(edge, abs(100 * row.edge - theirs["edge_percent"]) / error)
    what = "True counts −9 to +9 beside the reference, at worst"
    measured = f"frequency {frequency:.2f}; edge {edge:.1f} errors"
    yield Figure(what, measured, "0.1; 3 errors", frequency <= 0.1 and edge <= 3)


def _variant(name: str, vegas: float) -> Iterator[Figure]:
    from bjgame.odds import house_edge
    from bjgame.odds.chart import basic_strategy

    seconds, found, _peak = in_new_process(_edge_by_kernel, name)
    rules = replace(table(name), shuffler=Shuffler.CONTINUOUS)
    measured = f"{seconds:.1f} s and {found.rounds:,} rounds: {seconds / vegas:.1f}× Vegas"
    yield Figure(f"The {rules.name} edge to ±0.01%", measured, "4× Vegas", seconds <= 4 * vegas)
    # Every round of a continuous shuffler is off the top, as the exact edge is.
    fresh = sum(samples(Setup(rules), SEED, _ROUNDS // 8), Sample())
    assert fresh.mean
    assert fresh.standard_error
    exact = house_edge(rules) + basic_strategy(rules).cost()
    errors = abs(fresh.mean + exact) / fresh.standard_error
    measured = f"{-fresh.mean:.3%} against {exact:.3%}: {errors:.1f} errors"
    yield Figure(
        "The same off the top, beside the chart's exact edge", measured, "3 errors", errors <= 3
    )


def _chart_is_made(setup: Setup) -> None:
    from bjgame.odds.chart import basic_strategy

    basic_strategy(setup.rules).cost()


def _edge_by_kernel(name: str) -> tuple[float, Sample, float]:
    """Both ways need the chart, so it is made before either is timed."""
    setup, found = Setup(table(name)), Sample()
    _chart_is_made(setup)
    start = time.process_time()
    for batch in samples(setup, SEED, jobs=1):
        found += batch
        if found.standard_error and found.standard_error <= _ERROR:
            break
    return time.process_time() - start, found, peak_megabytes()


def _seconds_a_round() -> float:
    """With the chart's answers remembered, so that little but `Round` is timed."""
    from bjgame.odds.chart import basic_strategy

    rules, rounds = table("vegas"), sized(30_000, tiny=100)
    answers: dict[object, Action] = {}
    _chart_is_made(Setup(rules))
    chart, shoe, start = (
        basic_strategy(rules),
        Shoe(rules, random.Random(SEED)),
        time.process_time(),
    )
    for _ in range(rounds):
        round_ = Round(rules, shoe)
        while not round_.is_over:
            hand, legal = round_.hand, frozenset(round_.legal_actions())
            asked = (hand.hard, hand.total, round_.upcard.value, legal)
            if asked not in answers:
                answers[asked] = chart.choose(hand, round_.upcard, legal)
            round_.apply(answers[asked])
    return (time.process_time() - start) / rounds


def _win_rate() -> float:
    """A ramp of 1, then 4, 8 and 12 from +2. The search for indices has made the chart by then."""
    _chart_is_made(_PLAN)
    start, found = time.process_time(), Sample()
    for batch in samples(_PLAN, SEED, jobs=1):
        found += batch
        bets = {count: max(1, min(4 * (count - 1), 12)) for count in found.by_count}
        win = sum(row.rounds * row.edge * bets[row.count] for row in found.rows()) / found.rounds
        if found.error_of(bets) <= sized(0.02, tiny=0.5) * win:
            break
    return time.process_time() - start
