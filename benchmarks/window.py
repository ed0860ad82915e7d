"""The window beside a bare pygame one: launch, a frame, waiting, and memory."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from benchmarks.figures import Figure
from benchmarks.processes import ROOT, game_launch, in_new_process, launch_times, peak_megabytes

# The bare window is given the same fast framebuffer as the game.
_BARE = """
import os
import pygame
pygame.display.init()
if pygame.display.get_driver() == "x11":
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
window = pygame.Window("Bare", (1280, 720), resizable=True)
window.get_surface().fill("darkgreen")
window.flip()
"""
_IDLE = _BARE + "clock = pygame.Clock()\nwhile True:\n    pygame.event.get()\n    clock.tick(60)"


def measure() -> Iterator[Figure]:
    """Needs a display; Xvfb will do."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        bare, game = launch_times(
            ["-c", _BARE + "print(flush=True); os._exit(0)"], game_launch(folder / "launch")
        )
        measured = f"{game * 1000:.0f} ms; bare {bare * 1000:.0f} ms: {game / bare:.1f}×"
        yield Figure("First frame of the table", measured, "2.5×", game <= 2.5 * bare)

        for how, driver in (("shown on the display", None), ("drawing alone", "dummy")):
            frame, blit = in_new_process(_frame_and_blit, folder / how, driver)
            measured = f"{frame * 1000:.2f} ms; one blit {blit * 1000:.2f} ms: {frame / blit:.1f}×"
            yield Figure(f"An animated 1080p frame, {how}", measured, "3×", frame <= 3 * blit)

        frame, blit = in_new_process(_frame_and_blit, folder / "full", "dummy", 6)
        measured = f"{frame * 1000:.2f} ms; one blit {blit * 1000:.2f} ms: {frame / blit:.1f}×"
        yield Figure("The same at a full table, drawing alone", measured, "5×", frame <= 5 * blit)

        bare, game = _idle_shares(["-c", _IDLE], ["main.py", "--data-dir", str(folder / "idle")])
        yield Figure(
            "Waiting for the player", f"{game:.2%} of a core; bare {bare:.2%}", "1%", game <= 0.01
        )

        for what, others, most in (("60 rounds", 0, 80), ("60 rounds at a full table", 6, 90)):
            peak = in_new_process(_memory_in_play, folder / f"memory-{others}", others)
            what = f"Peak memory over {what} at 1280×720"
            yield Figure(what, f"{peak:.1f} MB", f"{most} MB", peak <= most)


def _idle_shares(*programs: list[str]) -> list[float]:
    running = [subprocess.Popen([sys.executable, *program], cwd=ROOT) for program in programs]
    try:
        time.sleep(6)
        before = [sum(psutil.Process(each.pid).cpu_times()[:2]) for each in running]
        time.sleep(20)
        after = [sum(psutil.Process(each.pid).cpu_times()[:2]) for each in running]
        assert all(each.poll() is None for each in running)
    finally:
        for each in running:
            each.kill()
            each.wait()
    return [(end - start) / 20 for start, end in zip(before, after, strict=True)]


def _animated_frames(
    folder: Path, size: tuple[int, int], rounds: int, others: int
) -> Iterator[float]:
    """Play at a casino table with the coach on; the seconds of each frame in which things moved."""
    from tests.gui.driver import Driver

    game = Driver(folder, "vegas", others=others, size=size, coach="advise")
    game.resize(size)
    game.catch_up()
    while game.session.rounds_played < rounds:
        game.take_advice()
        is_moving, start = game.app.stage.top.is_moving, time.perf_counter()
        game.app.frame(1 / 60)
        if is_moving:
            yield time.perf_counter() - start
        elif game.app.services.slow.is_busy or game.app.services.quick.is_busy:
            time.sleep(0.01)
    game.close()


def _frame_and_blit(folder: Path, driver: str | None, others: int = 0) -> tuple[float, float]:
    if driver:
        os.environ["SDL_VIDEODRIVER"] = driver
    frame = statistics.mean(_animated_frames(folder, (1920, 1080), 10 if others else 30, others))
    import pygame

    window = pygame.Window("Bare", (1920, 1080))
    picture = window.get_surface().copy()
    start = time.perf_counter()
    for _ in range(500):
        window.get_surface().blit(picture, (0, 0))
        window.flip()
    return frame, (time.perf_counter() - start) / 500


def _memory_in_play(folder: Path, others: int) -> float:
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # so that the sounds are loaded on any machine
    sum(_animated_frames(folder, (1280, 720), 60, others))
    return peak_megabytes()
