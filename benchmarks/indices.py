"""How long all of a table's indices take on one core, and how often the search can be stopped.

Each figure comes from a new process, so that it includes the table's chart.
"""

import itertools
import time
from collections.abc import Iterator

from benchmarks.figures import Figure, sized
from benchmarks.processes import in_new_process, typical
from bjgame.counting.systems import BUILT_IN
from bjgame.rules import table

OTHERS = sized(
    [
        ("atlantic", "Zen"),
        ("european", "KO"),
        ("single", "Halves"),
        ("spanish", "Hi-Lo"),
        ("free-bet", "Hi-Lo"),
    ],
    tiny=[],
)


def measure() -> Iterator[Figure]:
    """Vegas by Hi-Lo, then other tables and systems."""
    seconds = typical(_seconds, "vegas", "Hi-Lo")
    yield Figure("All the Hi-Lo indices at Vegas", f"{seconds:.1f} s", "5 s", seconds <= 5)
    for name, system in OTHERS:
        steps = in_new_process(_steps, name, system)
        shown = f"{sum(steps):.1f} s, in steps of up to {max(steps) * 1000:.0f} ms"
        what = f"All the {system} indices at {table(name).name}"
        yield Figure(what, shown, "5 s", sum(steps) <= 5)


def _seconds(name: str, system: str) -> float:
    return sum(_steps(name, system))


def _steps(name: str, system: str) -> list[float]:
    """The CPU time between each report of progress and the next."""
    from bjgame.counting.index_search import find_indices

    times = [time.process_time()]
    find_indices(table(name), BUILT_IN[system], lambda _: times.append(time.process_time()))
    return [later - earlier for earlier, later in itertools.pairwise(times)]
