"""The coach in real time: is the advice there when the card lands, and do frames keep coming?"""

import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.processes import game_launch, in_new_process, launch_times
from bjgame.storage.save import Save

_HARDEST = "2S AH 2D 9C 2H 2C"


def measure() -> Iterator[Figure]:
    """From a cold start, beginning with the hardest hand, at eight decks."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        decisions, late, longest = in_new_process(_play, folder / "play")
        measured = f"{decisions - late} of {decisions} decisions"
        yield Figure("Advice on screen as the last card lands", measured, "all", not late)
        what = "Longest frame while odds are computed, NumPy's import and the chooser included"
        yield Figure(what, f"{longest * 1000:.0f} ms", "33 ms", longest <= 0.033)

        for coach in ("off", "advise"):
            with closing(Save.open(folder / coach)) as save:
                save.put("settings", {"coach": coach})
        off, on = launch_times(game_launch(folder / "off"), game_launch(folder / "advise"))
        measured = f"{on * 1000:.0f} ms; off {off * 1000:.0f} ms"
        yield Figure(
            "Launch with the coach on", measured, "no slower (3% for noise)", on <= 1.03 * off
        )


def _play(folder: Path) -> tuple[int, int, float]:
    import pygame

    from tests.gui.driver import Driver

    game, clock = Driver(folder, "atlantic", _HARDEST, coach="advise"), pygame.Clock()
    decisions = late = 0
    longest, landed = 0.0, None

    def frame() -> None:
        nonlocal longest
        elapsed = clock.tick(60) / 1000
        is_computing = game.app.services.slow.is_busy or game.app.services.quick.is_busy
        start = time.perf_counter()
        game.app.frame(elapsed)
        if is_computing:
            longest = max(longest, time.perf_counter() - start)

    while game.session.rounds_played < 15:
        game.take_advice()
        frame()
        top = game.app.stage.top
        if game.session.in_round and game.live & {"stand", "decline"} and top is not landed:
            landed = top
            decisions += 1
            late += "COACH" not in game.texts
    game.post_key("f4")
    frame()
    while game.app.services.slow.is_busy:
        frame()
    game.close()
    return decisions, late, longest
