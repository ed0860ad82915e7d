"""A simulation's run: batch after batch, on every core.

Each batch has random numbers of its own, and they are handed on in order. So a seed gives one
result however the batches are shared out. NumPy is imported only when a run begins.
"""

import itertools
import os
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial

from bjgame.simulation.sample import Sample
from bjgame.simulation.setup import Setup
from bjgame.simulation.workers import in_workers

# More processes than cores only cost memory, but a few are granted on any machine.
_ALWAYS_GRANTED = 8
# Fewer rounds than this are over before a worker has started.
_WORTH_A_WORKER = 400_000


def samples(
    setup: Setup,
    seed: int,
    rounds: int | None = None,
    jobs: int | None = None,
    *,
    first: int = 0,
    while_waiting: Callable[[], object] | None = None,
) -> Generator[Sample, None, None]:
    """Each batch's sample from the `first`, up to exactly so many rounds or without end.

    Closing the generator stops the workers. With `while_waiting` the caller's process plays nothing
    of an endless run, and calls that instead, which may raise to stop it.
    """
    jobs = min(jobs or cores(), max(cores(), _ALWAYS_GRANTED))
    if rounds is not None:
        jobs = max(1, min(jobs, rounds // _WORTH_A_WORKER))
    from bjgame.simulation.batch import Batches

    # The tables are filled once, here, where the chart may be known already.
    batches = Batches(setup, seed)
    # The workers start only when the first of their batches is wanted.
    with closing(in_workers(partial(batches.share, first), jobs, while_waiting)) as arrivals:
        for number in itertools.count(first):
            is_theirs = (while_waiting or jobs > 1) and not batches.is_cut_short(number, rounds)
            sample = next(arrivals) if is_theirs else batches.play(number, rounds)
            if rounds is not None and sample.rounds > rounds:
                sample = batches.play(number, rounds)
            yield sample
            if rounds is not None and not (rounds := rounds - sample.rounds):
                return


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
