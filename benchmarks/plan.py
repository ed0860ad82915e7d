"""How soon a plan's win rate is known, and how quickly a changed bet or bankroll is answered."""

import statistics
import time
import timeit
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from benchmarks.figures import Figure, sized
from benchmarks.whole_plans import beside_the_release
from bjgame.cli.plan import WANTED_ERROR
from bjgame.counting.best_bets import with_bets
from bjgame.counting.forecast import forecast
from bjgame.counting.index_search import find_indices
from bjgame.counting.plan import USUAL_INDICES, first_plan
from bjgame.counting.planning import setup_of
from bjgame.rules import table
from bjgame.simulation.run import samples
from bjgame.simulation.sample import Sample

FRAME = 1 / 60


def measure() -> Iterator[Figure]:
    """At Vegas, with Hi-Lo and its usual indices, on one core."""
    rules = table("vegas")
    plan = first_plan(rules)
    plan = replace(plan, indices=find_indices(rules, plan.system)[:USUAL_INDICES])
    start, sample = time.perf_counter(), Sample()
    with closing(samples(setup_of(rules, plan), seed=1, jobs=1)) as batches:
        for batch in batches:
            sample += batch
            found = forecast(sample, with_bets(plan, rules, sample), rules)
            if found.win_error < sized(WANTED_ERROR, tiny=0.5) * found.win_per_round:
                break
    seconds = time.perf_counter() - start
    measured = f"{seconds:.1f} s, {found.rounds_simulated:,} rounds"
    yield Figure("A six-deck plan's win rate to ±2%", measured, "4 s", seconds <= 4)

    richer = replace(plan, bankroll=20_000, is_own_bankroll=True)

    def answer() -> None:
        changed = forecast(sample, with_bets(richer, rules, sample), rules)
        changed.bands(changed.plot_hours)

    seconds = statistics.median(timeit.repeat(answer, number=1, repeat=sized(50, tiny=1)))
    what = "The best ramp, its figures and its plot, for a changed bankroll"
    yield Figure(what, f"{seconds * 1000:.1f} ms", "a frame", seconds <= FRAME)
    yield from beside_the_release()
