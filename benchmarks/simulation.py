"""How fast a simulation runs, and that the rules and the odds describe one game."""

import time
from collections.abc import Iterator

from benchmarks.figures import Figure
from benchmarks.processes import in_new_process, peak_megabytes, typical
from bjgame.rules import table
from bjgame.rules.files import BUILT_IN, changed
from bjgame.simulation.batches import cores, simulate

SEED = 1
TIMED_ROUNDS = 100_000
CHECKED_ROUNDS = 600_000


def measure() -> Iterator[Figure]:
    """Speed and memory at Vegas, then every built-in table against its exact edge."""
    speed = typical(_rounds_a_second)
    yield Figure("Rounds a second at Vegas, one core", f"{speed:,.0f}", "45,000", speed >= 45_000)
    speed = in_new_process(_rounds_a_second_on_every_core)
    yield Figure(f"On {cores()} cores, starting up included", f"{speed:,.0f}")
    short, long = in_new_process(_memory)
    what = f"Peak memory after 10,000 rounds, then {3 * TIMED_ROUNDS:,}"
    yield Figure(what, f"{short:.0f} MB, {long:.0f} MB", "150 MB", long <= 150)
    for name in BUILT_IN:
        yield in_new_process(_agreement, name)


def _rounds_a_second() -> float:
    simulate(table("vegas"), 1, SEED)  # works the chart out
    start = time.process_time()
    simulate(table("vegas"), TIMED_ROUNDS, SEED, jobs=1)
    return TIMED_ROUNDS / (time.process_time() - start)


def _rounds_a_second_on_every_core() -> float:
    start, rounds = time.perf_counter(), 3 * TIMED_ROUNDS * cores()
    simulate(table("vegas"), rounds, SEED)
    return rounds / (time.perf_counter() - start)


def _memory() -> tuple[float, float]:
    simulate(table("vegas"), 10_000, SEED, jobs=1)
    short = peak_megabytes()
    simulate(table("vegas"), 3 * TIMED_ROUNDS, SEED, jobs=1)
    return short, peak_megabytes()


def _agreement(name: str) -> Figure:
    from bjgame.odds import house_edge
    from bjgame.odds.chart import basic_strategy

    rules = table(name)
    exact, by_totals = house_edge(rules), abs(basic_strategy(rules).cost())
    always_fresh = changed(rules, {"shuffle_below": len(rules.cards)})
    totals = simulate(always_fresh, CHECKED_ROUNDS, SEED)
    assert totals.mean is not None and totals.standard_error
    errors = (-totals.mean - exact - by_totals) / totals.standard_error
    return Figure(
        f"{rules.name}: edge over {totals.rounds:,} freshly shuffled rounds",
        f"{-totals.mean:.3%} ± {totals.standard_error:.3%} ({errors:+.1f} errors)",
        f"{exact:.3%} + {by_totals:.3%} for totals, within 3 errors",
        abs(errors) <= 3,
    )
