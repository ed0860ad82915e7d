"""A simulation's run: batch after batch, on every core.

Each batch has random numbers of its own, and they are handed on in order. So a seed gives one
result however the batches are shared out. NumPy is imported only where a batch is played.
"""

import itertools
import os
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial

from bjgame.simulation.setup import Setup
from bjgame.simulation.workers import in_workers
from bjgame.strategy.sample import Sample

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
    in_processes: bool = False,
) -> Generator[Sample, None, None]:
    """Each batch's sample, up to exactly so many rounds or without end.

    Closing the generator stops the workers. With `in_processes` the caller's process plays nothing
    of an endless run.
    """
    jobs = min(jobs or cores(), max(cores(), _ALWAYS_GRANTED))
    if rounds is not None:
        jobs = max(1, min(jobs, rounds // _WORTH_A_WORKER))
    share = partial(_share, setup, seed, rounds)
    with closing(in_workers(share, jobs) if in_processes or jobs > 1 else share(0, 1)) as arrivals:
        for number, sample in enumerate(_in_order(arrivals)):
            if rounds is not None and sample.rounds > rounds:
                yield _batch(setup, seed, number, rounds)
                return
            yield sample
            if rounds is not None and not (rounds := rounds - sample.rounds):
                return


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _batch(setup: Setup, seed: int, number: int, most: int | None) -> Sample:
    from bjgame.simulation.batch import batch

    return batch(setup, seed, number, most)


def _share(
    setup: Setup, seed: int, most: int | None, job: int, jobs: int
) -> Generator[tuple[int, Sample], None, None]:
    for number in itertools.count(job, jobs):
        yield number, _batch(setup, seed, number, most)


def _in_order(arrivals: Iterator[tuple[int, Sample]]) -> Iterator[Sample]:
    early: dict[int, Sample] = {}
    for number in itertools.count():
        while number not in early:
            early.update([next(arrivals)])
        yield early.pop(number)
