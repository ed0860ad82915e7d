"""A save of 100,000 rounds beside an empty one: migration, launch, a move, Stats and its rounds."""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.figures import Figure, sized
from benchmarks.processes import game_launch, in_new_process, launch_times, peak_megabytes
from bjgame.play.sitting import Sitting
from bjgame.play.statistics import Statistics
from bjgame.rules import Rules
from bjgame.rules.bets import Bets
from bjgame.rules.side_bets import offered
from bjgame.storage import connections, formats
from bjgame.storage.connections import FILE_NAME
from bjgame.storage.save import Save
from bjgame.storage.tables import Table, built_in

ROUNDS = sized(100_000, tiny=150)
MOVES = sized(2000, tiny=20)
# Each step, its key, and some words that it must bring.
_OPENINGS = (
    ("Opening Stats", "f3", f"{ROUNDS:,} rounds"),
    ("Opening its Skill tab", "right", "Right at the first try"),
    ("Opening the list of rounds", "right", f"{ROUNDS - 1:,}"),
    ("Going to its far end", "end", "2"),
    ("Opening a round there", "enter", "Round 1"),
)


def measure() -> Iterator[Figure]:
    """The rounds are really played, saved and graded, which takes a few minutes."""
    with tempfile.TemporaryDirectory() as name:
        empty, full = Path(name, "empty"), Path(name, "full")
        in_new_process(_fill, empty, 0)
        in_new_process(_fill, full, ROUNDS)
        size = (full / FILE_NAME).stat().st_size / 1e6
        yield Figure(f"The save with {ROUNDS:,} rounds", f"{size:.0f} MB")

        older = Path(name, "older")
        in_new_process(_copy_as_format_1, full, older)
        migrating = in_new_process(_migrate, older)
        yield Figure(
            "Migrating it from format 1", f"{migrating * 1000:.0f} ms", "2 s", migrating < 2
        )

        exporting = _time_to_export(full)
        yield Figure("`history --csv` of them", f"{exporting:.1f} s", "10 s", exporting <= 10)
        yield Figure(
            "The same before the window has kept their grades", f"{_time_to_export(older):.1f} s"
        )

        without, having = launch_times(game_launch(empty), game_launch(full))
        measured = (
            f"{having * 1000:.0f} ms; with none {without * 1000:.0f} ms: {having / without:.2f}×"
        )
        yield Figure("Launch with them", measured, "1.1×", having <= 1.1 * without)

        openings, peak = in_new_process(_open_everything, full)
        for what, (taken, working) in openings.items():
            measured = f"{taken * 1000:.0f} ms, of which {working * 1000:.0f} on the processor"
            yield Figure(what, measured, "200 ms", taken < 0.2)
        yield Figure(
            "Peak memory with every screen opened", f"{peak:.0f} MB", "150 MB", peak <= 150
        )

        yield _move_figure("Making and saving a move", _move_times(full))
        yield _move_figure("The same at a full table", _full_table_move_times(full))


def _time_to_export(folder: Path) -> float:
    command = [sys.executable, "-m", "bjgame", "history", "--csv", "--data-dir", str(folder)]
    start = time.perf_counter()
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    taken = time.perf_counter() - start
    assert printed.count(b"\n") == ROUNDS + 1
    return taken


def _move_figure(name: str, times: Iterator[float]) -> Figure:
    moves = sorted(times)
    median, high, worst = statistics.median(moves), moves[len(moves) * 99 // 100], moves[-1]
    measured = (
        f"median {median * 1000:.2f} ms; 99% under {high * 1000:.2f}; worst {worst * 1000:.1f}"
    )
    return Figure(f"{name}, of {len(moves):,}", measured, "10 ms", high <= 0.01)


def _fill(folder: Path, rounds: int) -> None:
    from bjgame.coach.grading import grade
    from tests.gui.tour import play_rounds

    rng = random.Random(1)
    with closing(Save.open(folder)) as save:
        save._connection.execute("PRAGMA synchronous = OFF")
        play_rounds(Sitting.open(save, built_in("vegas"), rng), rounds, rng, slips=0.02)
        statistics = Statistics(save)
        while ungraded := statistics.ungraded():
            statistics.add([grade(played) for played in ungraded])


def _copy_as_format_1(folder: Path, older: Path) -> None:
    older.mkdir()
    with closing(connections.connect(older / FILE_NAME, "mode=rwc")) as connection:
        formats.migrate(connection, to=1)
        connection.execute("ATTACH ? AS latest", (str(folder / FILE_NAME),))
        with connection:
            for table in ("state", "rulesets", "rounds", "rebuys"):
                connection.execute(f"INSERT INTO main.{table} SELECT * FROM latest.{table}")
        connection.execute("PRAGMA main.journal_mode = WAL")


def _migrate(folder: Path) -> float:
    start = time.perf_counter()
    with closing(Save.open(folder)) as save:
        taken = time.perf_counter() - start
        assert not (save.trouble or save.notices) and save.is_sound()
    return taken


def _move_times(folder: Path) -> Iterator[float]:
    from tests.storage.restless import Restless

    with closing(Save.open(folder)) as save:
        player = Restless(save)
        for _ in range(MOVES):
            start = time.perf_counter()
            player.move()
            yield time.perf_counter() - start
        assert not save.trouble


def _full_table_move_times(folder: Path) -> Iterator[float]:
    """Deals and decisions on three spots with both side bets, the four others' plays included."""
    from bjgame.odds.chart import basic_strategy

    pay_tables = {"perfect_pairs": "25-12-6", "twenty_one_plus_three": "100-40-30-10-5"}
    rules = Rules.from_keys(built_in("vegas").rules.as_keys() | pay_tables)
    bets, chart = Bets((5, 5, 5), dict.fromkeys(offered(rules), 1)), basic_strategy(rules)
    chart.cost()  # works out every column, which a game does once
    with closing(Save.open(folder)) as save:
        sitting = Sitting.open(save, Table("full", rules), random.Random(1), others=4)
        sitting.bankroll += 10_000
        for _ in range(MOVES):
            if sitting.round and sitting.in_round:
                move = partial(sitting.apply, chart.play(sitting.round.position()))
            else:
                sitting.prepare()
                move = partial(sitting.deal, bets)
            start = time.perf_counter()
            move()
            yield time.perf_counter() - start
        assert not save.trouble


def _open_everything(folder: Path) -> tuple[dict[str, tuple[float, float]], float]:
    """For each step, the time from its key to its frame and the main thread's share; and memory."""
    from tests.gui.driver import Driver

    with closing(Driver(folder, None, coach="advise")) as game:
        game.wait(0.5)
        openings = {}
        for what, key, shown in _OPENINGS:
            game.post_key(key)
            start, work = time.perf_counter(), time.thread_time()
            game.app.frame(0)
            openings[what] = time.perf_counter() - start, time.thread_time() - work
            assert shown in game.texts
        game.press("escape right").click("mistake 0")
        game.press("escape escape space b b f2 1 s escape 3 escape 2 space")
        game.press("escape escape escape t").catch_up().press("e").click("Number of decks")
        assert game.scene == "Editor"
    return openings, peak_megabytes()
