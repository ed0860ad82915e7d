"""Whole `plan` commands from a cold start on one core, beside an earlier release's."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.figures import Figure, sized
from benchmarks.processes import ROOT

RELEASE = "bf5c41c"
# A checkout of that release may be named here. Otherwise one is made from this repository.
CHECKOUT = "BJGAME_RELEASE"
_REPEATS = 3
_MOST_MEGABYTES = 120
_ROUNDS_FOR_ONE_PERCENT = 700_000
_NEW_KINDS = {
    "two hands at high counts": ("--ramp", "0:5 1:15 2:2x30 3:2x45"),
    "bets for a risk of 2%": ("--risk", "2%", "--bankroll", "10000"),
    "back-counting": ("--enter", "2", "--sit-out", "0"),
    "leaving a bad shoe": ("--leave", "-2"),
    "an ace side count": ("--system", "hi-opt-ii", "--aces"),
    "Red 7": ("--system", "red-7"),
}
_COMMAND = """
import sys
from bjgame.cli import main
code = main(sys.argv[1:])
from benchmarks.processes import peak_megabytes
print(peak_megabytes())
sys.exit(code)
"""


class _Run(NamedTuple):
    """A command's CPU time, its win's error as a share of the win, and its peak memory."""

    seconds: float
    error: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s to ±{self.error:.1%}"


def beside_the_release() -> Iterator[Figure]:
    """The commands take turns, so that a busy spell slows them all alike."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if sized(False, tiny=True):
            run = _run(ROOT, folder, "", "--table", "tens", "--rounds", "1000", "--ramp", "0:1")
            yield Figure("A short plan", str(run))
            return
        release, cache = _checkout(folder / RELEASE), str(folder / "cache")
        sharp = ("--rounds", str(_ROUNDS_FOR_ONE_PERCENT))
        commands = [
            (release, "", ("--seed", "1")),
            *((ROOT, kept, options) for options in ((), sharp) for kept in ("", cache)),
            *((ROOT, cache, options) for options in _NEW_KINDS.values()),
        ]
        # The first turn fills the cache and compiles the source, and is not counted.
        turns = [
            [_run(root, folder, kept, *options) for root, kept, options in commands]
            for _ in range(1 + _REPEATS)
        ]
    runs = [
        _Run(*map(statistics.median, zip(*each, strict=True)))
        for each in zip(*turns[1:], strict=True)
    ]
    yield from _figures(*runs)


def _figures(before: _Run, *runs: _Run) -> Iterator[Figure]:
    def beside(what: str, run: _Run, times: float, error: float) -> Figure:
        share = run.seconds / before.seconds
        is_met = share <= times and run.error <= error
        return Figure(what, f"{run}: {share:.2f}×", f"{times:g}×, ±{error:.0%}", is_met)

    first, again, first_sharp, sharp, *new = runs
    yield Figure(f"`bjgame plan` at Vegas in {RELEASE}", str(before))
    yield beside("Today, the first time at a table", first, 0.5, 0.02)
    yield beside("With its chart and indices remembered", again, 0.5, 0.02)
    yield beside("To ±1%, the first time", first_sharp, 1, 0.01)
    yield beside("To ±1%, remembered", sharp, 1, 0.01)
    for kind, run in zip(_NEW_KINDS, new, strict=True):
        yield beside(f"Remembered, with {kind}", run, 1, 0.02)
    peak = max(run.megabytes for run in runs)
    is_met = peak <= _MOST_MEGABYTES
    yield Figure("Their peak memory", f"{peak:.0f} MB", f"{_MOST_MEGABYTES} MB", is_met)


def _checkout(folder: Path) -> Path:
    if given := os.environ.get(CHECKOUT):
        return Path(given)
    subprocess.run(["git", "clone", "-q", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "-C", folder, "checkout", "-q", RELEASE], check=True)
    return folder


def _run(root: Path, data: Path, cache: str, *options: str) -> _Run:
    asked = ["plan", "--json", "--jobs", "1", "--data-dir", str(data), *options]
    environment = os.environ | {"BJGAME_CACHE": cache, "PYTHONPATH": str(root)}
    start = _clock()
    said = subprocess.check_output(
        [sys.executable, "-c", _COMMAND, *asked], cwd=root, env=environment, text=True
    )
    seconds, (answer, peak) = _clock() - start, said.splitlines()
    found = json.loads(answer)
    return _Run(seconds, abs(found["win_error"] / found["win_per_round"]), float(peak))


def _clock() -> float:
    """The CPU time of the commands that have ended. Windows keeps none, so there it is the time."""
    if sys.platform == "win32":
        return time.perf_counter()
    times = os.times()
    return times.children_user + times.children_system
