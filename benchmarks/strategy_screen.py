"""The Bets tab in real time, from a cold start at Vegas."""

import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil

from benchmarks.figures import Figure, sized
from benchmarks.processes import in_new_process

_WATCHED = sized(6, tiny=0.2)


def measure() -> Iterator[Figure]:
    """Needs a display; Xvfb will do."""
    with tempfile.TemporaryDirectory() as name:
        indices, first, change, longest, memory, left = in_new_process(_watch, Path(name))
    yield Figure("The indices, with the window running", f"{indices:.1f} s", "5 s", indices <= 5)
    yield Figure("First figures after the indices", f"{first:.1f} s", "2 s", first <= 2)
    what = "The frame that answers a changed bankroll, bet or risk, slowest of 25"
    yield Figure(what, f"{change * 1000:.0f} ms", "33 ms", change <= 0.033)
    yield Figure("Longest frame meanwhile", f"{longest * 1000:.0f} ms", "33 ms", longest <= 0.033)
    yield Figure("Memory of all the processes", f"{memory:.0f} MB", "250 MB", memory <= 250)
    yield Figure("From leaving until nothing runs", f"{left:.1f} s", "1 s", left <= 1)


def _watch(folder: Path) -> tuple[float, ...]:
    import pygame

    from tests.gui.driver import Driver

    game, clock, frames = Driver(folder, "vegas"), pygame.Clock(), []
    planner = game.catch_up().press("b").app.stage.top.planner

    def frame() -> float:
        elapsed, start = clock.tick(60) / 1000, time.perf_counter()
        game.app.frame(elapsed)
        frames.append(time.perf_counter() - start)
        return frames[-1]

    def seconds_until(is_so: Callable[[], object]) -> float:
        start = time.perf_counter()
        while not is_so():
            frame()
        return time.perf_counter() - start

    clock.tick()
    game.post_key("left")
    indices = seconds_until(lambda: planner.every_index)
    first = seconds_until(lambda: planner.forecast)
    changes, memory, me = [], 0, psutil.Process()
    for control in ("bankroll ›", "bet 5 +") * 10:
        end = time.perf_counter() + _WATCHED / 20
        while time.perf_counter() < end:
            frame()
        memory = max(memory, sum(each.memory_info().rss for each in (me, *me.children(True))))
        game.post_click(game.where(control))
        changes.append(frame())
    for control in ("more", "risk ›", "more spots ›", "more"):
        game.post_click(game.where(control))
        changes.append(frame())
    seconds_until(lambda: planner.forecast)
    game.post_click(game.where("bankroll ‹"))
    changes.append(frame())
    longest = max(frames)
    game.post_key("escape")
    left = seconds_until(lambda: not game.app.services.long.is_busy)
    game.close()
    return indices, first, max(changes), longest, memory / 1e6, left
