"""200,000 random events through every scene, watching for a crash, a dead end or a leak."""

import gc
import itertools
import os
import tempfile
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import psutil

from benchmarks.figures import Figure, sized
from benchmarks.processes import in_new_process

EVENTS = sized(200_000, tiny=100)
EVENTS_FROM_EACH_SCENE = sized(200, tiny=5)
SEEDS = range(sized(10, tiny=1))


def measure() -> Iterator[Figure]:
    """The monkey itself fails on a scene with no way out, or a bankroll unlike its history."""
    with tempfile.TemporaryDirectory() as name:
        rounds, missed, early, late = in_new_process(_wear, Path(name))
    yield Figure(f"{EVENTS:,} random events", f"{rounds:,} rounds, no crash, books balanced")
    yield Figure("Scenes that they did not come upon", ", ".join(missed) or "none")
    measured = f"{late:.0f} MB; after the first tenth {early:.0f} MB: {late / early - 1:+.1%}"
    yield Figure("Memory at the end", measured, "10%", late <= 1.1 * early)
    rounds = in_new_process(_at_the_variants)
    what = f"{EVENTS // 10:,} each from Spanish 21 and Free Bet, with company and five side bets"
    yield Figure(what, f"{rounds:,} rounds, no crash, books balanced")
    scenes, missed = in_new_process(_from_each_scene)
    what = f"{len(SEEDS)} runs of {EVENTS_FROM_EACH_SCENE:,} from each of {scenes} scenes"
    yield Figure(what, "no crash, books balanced")
    yield Figure("Scenes never reached", ", ".join(missed) or "none", "none", not missed)


def _at_the_variants() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from tests.gui.driver import Driver
    from tests.gui.monkey import Monkey
    from tests.gui.tour import FREE_BETS, REDOUBLING, write_table

    rounds = 0
    for rules in sized([REDOUBLING, FREE_BETS], tiny=[FREE_BETS]):
        with tempfile.TemporaryDirectory() as name:
            table = write_table(Path(name), rules)
            with closing(Driver(Path(name), table, others=sized(3, tiny=0), thrifty=True)) as game:
                Monkey(game, seed=2).play(EVENTS // 10)
                rounds += game.sitting.rounds_played
    return rounds


def _from_each_scene() -> tuple[int, list[str]]:
    """Chance alone does not finish a tournament or a test, so it is also set down in each scene."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from tests.gui.driver import Driver
    from tests.gui.monkey import Monkey, every_scene
    from tests.gui.ways_in import WAYS_IN, enter

    missed = every_scene()
    for scene, seed in itertools.product(sized(list(WAYS_IN), tiny=["Bet"]), SEEDS):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            with closing(enter(scene, partial(Driver, folder, thrifty=True), folder)) as game:
                monkey = Monkey(game, seed=f"{scene} {seed}")
                monkey.play(EVENTS_FROM_EACH_SCENE)
        missed -= set(monkey.visits)
    return len(WAYS_IN), sorted(missed)


def _wear(folder: Path) -> tuple[int, list[str], float, float]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from tests.gui.driver import Driver
    from tests.gui.monkey import Monkey, every_scene
    from tests.gui.tour import BUSY_RULES, write_table

    (folder / "bjgame.sqlite3").write_text("damaged, so that the notice is shown too")
    with closing(Driver(folder, write_table(folder / "tables", BUSY_RULES), others=3)) as game:
        monkey, memory = Monkey(game, seed=2), []
        for events in (EVENTS // 10, EVENTS - EVENTS // 10):
            monkey.play(events)
            game.resize((1280, 720))
            game.catch_up()
            gc.collect()
            memory.append(psutil.Process().memory_info().rss / 1e6)
        missed = sorted(every_scene() - set(monkey.visits))
        return game.sitting.rounds_played, missed, memory[0], memory[1]
