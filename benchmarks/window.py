"""The window beside a bare pygame one: a frame, waiting, memory and launch."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from benchmarks.figures import Figure, sized
from benchmarks.processes import ROOT, game_launch, in_new_process, launch_times, peak_megabytes
from bjgame.language import NAMES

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
_SETTLING, _WAITING = sized((6, 20), tiny=(0, 0.5))
_MEMORY_ROUNDS = sized(60, tiny=1)
_OTHER_LANGUAGES = sized(list(NAMES)[1:], tiny=[])
# Chinese has a font of its own, so it takes the most.
_MEMORY_CASES = (
    ("alone", 0, "en", 130),
    ("at a full table", 6, "en", 160),
    ("alone, in Chinese", 0, "zh", 130),
)[: sized(None, tiny=1)]


def measure() -> Iterator[Figure]:
    """Needs a display; Xvfb will do."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for what, others, most in (("alone", 0, 2), ("at a full table", 6, 3)):
            frame, blit = in_new_process(_frame_and_blit, folder / f"frames-{others}", others)
            measured = f"{frame * 1000:.2f} ms; one blit {blit * 1000:.2f} ms: {frame / blit:.1f}×"
            what = f"An animated 1080p frame, as shown, {what}"
            yield Figure(what, measured, f"{most}×", frame <= most * blit)

        bare, game = _idle_shares(["-c", _IDLE], ["main.py", "--data-dir", str(folder / "idle")])
        measured = f"{game:.2%} of a core; bare {bare:.2%}"
        yield Figure("Waiting for the player", measured, "bare + 0.5%", game <= bare + 0.005)

        for what, others, code, most in _MEMORY_CASES:
            peak = in_new_process(_memory_in_play, folder / f"memory-{others}-{code}", others, code)
            what = f"Peak memory over {_MEMORY_ROUNDS} rounds at 1280×720, {what}"
            yield Figure(what, f"{peak:.0f} MB", f"{most} MB", peak <= most)

        bare, *games = launch_times(
            ["-c", _BARE + "print(flush=True); os._exit(0)"],
            game_launch(folder / "new"),
            game_launch(folder / "memory-0-en"),
            *(game_launch(folder / code, "--language", code) for code in _OTHER_LANGUAGES),
        )
        cases = ("for a new player", "back at Vegas", *(f"new, in {c}" for c in _OTHER_LANGUAGES))
        for what, game in zip(cases, games, strict=True):
            measured = f"{game * 1000:.0f} ms; bare {bare * 1000:.0f} ms: {game / bare:.1f}×"
            yield Figure(f"First frame, {what}", measured, "3×", game <= 3 * bare)


def _idle_shares(*programs: list[str]) -> list[float]:
    running = [subprocess.Popen([sys.executable, *program], cwd=ROOT) for program in programs]
    try:
        time.sleep(_SETTLING)
        before = [sum(psutil.Process(each.pid).cpu_times()[:2]) for each in running]
        time.sleep(_WAITING)
        after = [sum(psutil.Process(each.pid).cpu_times()[:2]) for each in running]
        assert all(each.poll() is None for each in running)
    finally:
        for each in running:
            each.kill()
            each.wait()
    return [(end - start) / _WAITING for start, end in zip(before, after, strict=True)]


def _animated_frames(
    folder: Path, size: tuple[int, int], rounds: int, others: int, code: str = "en"
) -> Iterator[float]:
    """Play at a casino table with the coach on and a pad plugged in; each moving frame's time."""
    from tests.gui.driver import Driver
    from tests.gui.virtual_pad import VirtualPad

    game = Driver(folder, "vegas", others=others, size=size, coach="advise", language=code)
    pad = VirtualPad(game)
    game.resize(size)
    game.catch_up()
    while game.sitting.rounds_played < rounds:
        game.take_advice()
        is_moving, start = game.app.stage.top.is_moving, time.perf_counter()
        game.app.frame(sized(1 / 60, tiny=1 / 4))
        if is_moving:
            yield time.perf_counter() - start
        elif game.app.services.slow.is_busy or game.app.services.quick.is_busy:
            time.sleep(0.01)
    pad.close()
    game.close()


def _frame_and_blit(folder: Path, others: int) -> tuple[float, float]:
    rounds = sized(10 if others else 30, tiny=1)
    frame = statistics.mean(_animated_frames(folder, (1920, 1080), rounds, others))
    import pygame

    window, blits = pygame.Window("Bare", (1920, 1080)), sized(500, tiny=5)
    picture = window.get_surface().copy()
    start = time.perf_counter()
    for _ in range(blits):
        window.get_surface().blit(picture, (0, 0))
        window.flip()
    return frame, (time.perf_counter() - start) / blits


def _memory_in_play(folder: Path, others: int, code: str) -> float:
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # so that the sounds are loaded on any machine
    sum(_animated_frames(folder, (1280, 720), _MEMORY_ROUNDS, others, code))
    return peak_megabytes()
