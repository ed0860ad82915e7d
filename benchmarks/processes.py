"""Measuring in processes of their own, and timing launches."""

import multiprocessing
import os
import pickle
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TypeVar

from benchmarks.figures import sized

T = TypeVar("T")
ROOT = Path(__file__).parent.parent
REPEATS = sized(5, tiny=1)
LAUNCHES = sized(31, tiny=1)

_GAME = """
import gc, os, sys
gc.disable()  # as `main` does before these imports
from bjgame.cli import main
from bjgame.gui.services import Services
Services.start = lambda _: (print(flush=True), os._exit(0))  # called after the first frame
main(sys.argv[1:])
"""


def in_new_process(work: Callable[..., T], *arguments: object) -> T:
    """What `work` returns in a process of its own, with one BLAS thread as the game has.

    A tiny run stays in this process, so that it loads the game and makes each chart only once.
    """
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sized(False, tiny=True):
        pickle.dumps((work, arguments))  # as a full run must be able to
        return work(*arguments)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def typical(work: Callable[..., float], *arguments: object) -> float:
    """The median of what `work` returns in several new processes."""
    return float(statistics.median(in_new_process(work, *arguments) for _ in range(REPEATS)))


def peak_megabytes() -> float:
    """The most memory that this process has held."""
    if sys.platform == "win32":
        import psutil

        return psutil.Process().memory_info().peak_wset / 1e6
    if sys.platform == "linux":
        # getrusage would count the memory of the process that started this one.
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def game_launch(folder: Path, *arguments: str) -> list[str]:
    """Python's arguments to start the game and stop it at its first frame."""
    return ["-c", _GAME, "--data-dir", str(folder), *arguments]


def launch_times(*programs: Sequence[str]) -> list[float]:
    """Each program's median time from spawning to its first line of output, taking turns."""
    times: list[list[float]] = [[] for _ in programs]
    for _ in range(LAUNCHES):
        for taken, program in zip(times, programs, strict=True):
            start = time.perf_counter()
            with subprocess.Popen(
                [sys.executable, *program], cwd=ROOT, stdout=subprocess.PIPE
            ) as process:
                assert process.stdout and process.stdout.readline()
                taken.append(time.perf_counter() - start)
    return [statistics.median(taken) for taken in times]
