"""Twelve games compared from a cold start: as a whole command on two cores, and on screen."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.figures import Figure, sized
from benchmarks.processes import ROOT, in_new_process

_TWELVE = (
    "6D H17 DAS 75% $10-$1,000",
    "6D H17 DAS LS 75% $10-$1,000",
    "6D S17 DAS LS RSA 83% $25-$2,000",
    "6D S17 DAS 75% $15-$2,000 100/h",
    "6D H17 DAS RSA 83% $10-$1,000 spread 1-16",
    "6D H17 DAS 6:5 75% $5-$500",
    "8D S17 DAS LS 80% $10-$1,000 spread 1-16",
    "8D H17 DAS 75% $5-$500 spread 1-20",
    "4D S17 DAS 75% $10-$1,000",
    "2D H17 DAS 60% $25-$2,000 spread 1-8",
    "2D S17 NDAS 67% $10-$500 spread 1-6",
    "1D H17 D10 NDAS 60% $10-$500 spread 1-4",
)
GAMES = sized(_TWELVE, tiny=("classic",))


def measure() -> Iterator[Figure]:
    """Needs a display; Xvfb will do."""
    with tempfile.TemporaryDirectory() as name:
        first, whole, busy, memory = _command(name)
        longest, left = in_new_process(_watch, Path(name))
    measured = f"{whole:.1f} s ({busy:.0f} s of processor time)"
    yield Figure("Twelve games compared, to ±3%, on two cores", measured, "20 s", whole <= 20)
    yield Figure("The first row of those", f"{first:.1f} s")
    yield Figure("Memory of the largest worker", f"{memory:.0f} MB", "120 MB", memory <= 120)
    yield Figure("Longest frame on screen", f"{longest * 1000:.0f} ms", "33 ms", longest <= 0.033)
    yield Figure("From leaving until nothing runs", f"{left:.1f} s", "1 s", left <= 1)


def _command(folder: str) -> tuple[float, ...]:
    arguments = ["compare", *GAMES, "--jobs=2", f"--data-dir={folder}"]
    arguments += sized([], tiny=["--rounds=1000", "--ramp=0:1"])
    output, first, memory = Path(folder, "output"), 0.0, 0
    before, start = os.times(), time.perf_counter()
    with output.open("w") as file:
        command = [sys.executable, "-m", "bjgame", *arguments]
        process = psutil.Popen(command, cwd=ROOT, stdout=file, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            time.sleep(0.05)
            first = first or (time.perf_counter() - start) * bool(output.stat().st_size)
            with suppress(psutil.Error):  # one may end as it is asked
                memory = max(memory, 0, *(each.memory_info().rss for each in process.children()))
    assert process.returncode == 0
    busy = sum(os.times()[2:4]) - sum(before[2:4])
    return first, time.perf_counter() - start, busy, memory / 1e6


def _watch(folder: Path) -> tuple[float, float]:
    import pygame

    from bjgame.storage import stored
    from bjgame.storage.listings import read_listing
    from tests.gui.driver import Driver

    game, clock, frames = Driver(folder, "vegas").catch_up(), pygame.Clock(), []
    game.save.put(stored.COMPARED, [read_listing(each, folder)[1] for each in GAMES])
    game.press("escape y").post_key("g")
    game.app.frame(0)
    comparison, end = game.app.stage.top.comparison, time.perf_counter() + sized(120, tiny=0.1)
    clock.tick()
    while comparison.unknown and time.perf_counter() < end:
        elapsed, start = clock.tick(60) / 1000, time.perf_counter()
        game.app.frame(elapsed)
        frames.append(time.perf_counter() - start)
    game.post_key("escape")
    start = time.perf_counter()
    while game.scene == "Compare" or game.app.services.long.is_busy:
        game.app.frame(clock.tick(60) / 1000)
    left = time.perf_counter() - start
    game.close()
    return max(frames), left
