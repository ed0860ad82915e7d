"""The coach in real time: is the advice there when the card lands, and do frames keep coming?"""

import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from benchmarks.figures import Figure, sized
from benchmarks.processes import game_launch, in_new_process, launch_times
from bjgame.counting.plan import first_plan
from bjgame.counting.published import deviations_at
from bjgame.play.plans import keep_plan
from bjgame.settings import Settings
from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in

_HARDEST = "2S AH 2D 9C 2H 2C"
# The same hand in the middle seat, after three players who stand at once.
_HARDEST_IN_COMPANY = "10S 10H 10D 2S 10C JS JH AH  QS QH QD 2D QC KS KH 9C  2H 2C"


def measure() -> Iterator[Figure]:
    """From a cold start, beginning with the hardest hand, at eight decks."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        decisions, late, longest = in_new_process(_play, folder / "play", 0)
        measured = f"{decisions - late} of {decisions} decisions"
        yield Figure("Advice on screen as the last card lands", measured, "all", not late)
        what = "Longest frame while odds are computed, NumPy's import and the chooser included"
        yield Figure(what, f"{longest * 1000:.0f} ms", "33 ms", longest <= 0.033)

        decisions, late, _ = in_new_process(_play, folder / "full", 6)
        measured = f"{decisions - late} of {decisions} decisions"
        what = "Advice by a plan, at a full table, as the player's turn comes"
        yield Figure(what, measured, "all", not late)

        for coach in ("off", "advise"):
            with closing(Save.open(folder / coach)) as save:
                save.put(stored.SETTINGS, Settings(coach=coach))
        off, on = launch_times(game_launch(folder / "off"), game_launch(folder / "advise"))
        measured = f"{on * 1000:.0f} ms; off {off * 1000:.0f} ms"
        yield Figure(
            "Launch with the coach on", measured, "no slower (3% for noise)", on <= 1.03 * off
        )


def _keep_a_plan(folder: Path) -> None:
    rules = built_in("atlantic").rules
    plan = replace(first_plan(rules), indices=deviations_at(rules))
    with closing(Save.open(folder)) as save:
        keep_plan(save, "atlantic", plan)


def _play(folder: Path, others: int) -> tuple[int, int, float]:
    """With company, the player has a plan too."""
    import pygame

    from tests.gui.driver import Driver

    if others:
        _keep_a_plan(folder)
    cards = _HARDEST_IN_COMPANY if others else _HARDEST
    game, clock = Driver(folder, "atlantic", cards, others=others, coach="advise"), pygame.Clock()
    decisions = late = 0
    longest, landed = 0.0, None

    def frame() -> None:
        nonlocal longest
        elapsed = clock.tick(60) / 1000 * sized(1, tiny=15)
        is_computing = game.app.services.slow.is_busy or game.app.services.quick.is_busy
        start = time.perf_counter()
        game.app.frame(elapsed)
        if is_computing:
            longest = max(longest, time.perf_counter() - start)

    while game.sitting.rounds_played < sized(15, tiny=1):
        if "skip" in game.live:  # the count is being asked for
            game.post_key("n")
        else:
            game.take_advice()
        frame()
        top = game.app.stage.top
        if game.sitting.in_round and game.live & {"stand", "decline"} and top is not landed:
            landed = top
            decisions += 1
            late += "COACH" not in game.texts
    game.post_key("f4")
    frame()
    while game.app.services.slow.is_busy and sized(True, tiny=False):
        frame()
    game.close()
    return decisions, late, longest
