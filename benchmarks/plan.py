"""How soon a plan's win rate is known, and how quickly a changed bet or bankroll is answered."""

import statistics
import time
import timeit
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from benchmarks.figures import Figure
from bjgame.cli.plan import WANTED_ERROR
from bjgame.counting.forecast import forecast
from bjgame.counting.index_search import find_indices
from bjgame.counting.plan import USUAL_INDICES
from bjgame.play.planning import first_plan, setup_of, with_best_ramp
from bjgame.rules import table
from bjgame.simulation.run import samples

FRAME = 1 / 60


def measure() -> Iterator[Figure]:
    """At Vegas, with Hi-Lo and its usual indices, on one core."""
    rules = table("vegas")
    plan = first_plan(rules)
    plan = replace(plan, indices=find_indices(rules, plan.system)[:USUAL_INDICES])
    start, sample = time.perf_counter(), None
    with closing(samples(setup_of(rules, plan), seed=1, jobs=1)) as batches:
        for batch in batches:
            sample = batch if sample is None else sample + batch
            found = forecast(sample, with_best_ramp(sample, plan, rules), rules)
            if found.win_error < WANTED_ERROR * found.win_per_round:
                break
    seconds = time.perf_counter() - start
    measured = f"{seconds:.1f} s, {found.rounds_simulated:,} rounds"
    yield Figure("A six-deck plan's win rate to ±2%", measured, "4 s", seconds <= 4)

    def answer() -> None:
        changed = forecast(sample, with_best_ramp(sample, plan, rules), rules)
        changed.bands(changed.plot_hours)

    seconds = statistics.median(timeit.repeat(answer, number=1, repeat=50))
    what = "The best ramp, its figures and its plot, for a changed bankroll"
    yield Figure(what, f"{seconds * 1000:.1f} ms", "a frame", seconds <= FRAME)
