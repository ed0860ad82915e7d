"""How long all of a table's indices take on one core, and how often the search can be stopped.

Each time comes from a new process, so that it includes the table's chart. Then the gains that the
search computes are held against a simulation.
"""

import copy
import itertools
import time
from collections.abc import Iterator, Sequence

from benchmarks.figures import Figure, sized
from benchmarks.processes import in_new_process, typical
from bjgame.counting.indices import Index
from bjgame.counting.keeping_count import Rounding
from bjgame.counting.plan import USUAL_INDICES
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import BUILT_IN, HI_LO
from bjgame.rules import Rules, table
from bjgame.simulation.setup import Setup
from bjgame.text import labels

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
LEADING = sized(6, tiny=0)
BATCHES, SHOES = sized((8, 4096), tiny=(1, 64))
# The bets that gains are computed for: from 1 to 12, between these Hi-Lo true counts.
RISES_BETWEEN, BETS = (0.9, 5.3), (1, 12)


def measure() -> Iterator[Figure]:
    """Vegas by Hi-Lo, then other tables and systems."""
    seconds = typical(_seconds, "vegas", "Hi-Lo")
    yield Figure("All the Hi-Lo indices at Vegas", f"{seconds:.1f} s", "5 s", seconds <= 5)
    for name, system in OTHERS:
        steps = in_new_process(_steps, name, system)
        shown = f"{sum(steps):.1f} s, in steps of up to {max(steps) * 1000:.0f} ms"
        what = f"All the {system} indices at {table(name).name}"
        yield Figure(what, shown, "5 s", sum(steps) <= 5)
    yield from in_new_process(_gains, "vegas")


def _seconds(name: str, system: str) -> float:
    return sum(_steps(name, system))


def _steps(name: str, system: str) -> list[float]:
    """The CPU time between each report of progress and the next."""
    from bjgame.counting.index_search import find_indices

    times = [time.process_time()]
    find_indices(table(name), BUILT_IN[system], lambda _: times.append(time.process_time()))
    return [later - earlier for earlier, later in itertools.pairwise(times)]


def _gains(name: str) -> list[Figure]:
    """The computed and the simulated gain of each leading index, of the usual set, and of all."""
    from bjgame.counting.index_search import find_indices, with_gains

    rules = table(name)
    every = find_indices(rules, HI_LO)
    sets: dict[str, tuple[Index, ...]] = {
        f"the index for {labels.cell(index.cell, inline=True)}": (index,)
        for index in every[:LEADING]
    }
    sets[f"the first {USUAL_INDICES} indices"] = every[:USUAL_INDICES]
    sets |= sized({f"all {len(every)} indices": every}, tiny={})
    figures, simulated = [], _simulated_gains(rules, list(sets.values()))
    for (what, indices), (gain, error) in zip(sets.items(), simulated, strict=True):
        computed = sum(index.gain for index in with_gains(rules, HI_LO, indices))
        shown = f"{100 * computed:.3f} computed, {100 * gain:.3f} ± {100 * error:.3f} simulated"
        figures.append(Figure(f"Bets gained in 100 rounds at {rules.name} by {what}", shown))
    return figures


def _simulated_gains(rules: Rules, sets: Sequence[tuple[Index, ...]]) -> list[tuple[float, float]]:
    """What each set of indices adds to a round, and the error of that.

    Every round is played from the same cards by the chart and by each set, so only the rounds in
    which an index tells add any noise.
    """
    import numpy as np

    from bjgame.simulation.batch import Batches
    from bjgame.simulation.shoes import Shoes

    setups = [Setup(rules, Strategy(rules, HI_LO, each, Rounding.EXACT)) for each in ((), *sets)]
    by_chart, *by_indices = (Batches(setup, seed=0) for setup in setups)
    rng, rounds = np.random.default_rng(1), 0
    gained = np.zeros((len(sets), BATCHES, SHOES))
    for batch in range(BATCHES):
        shoes = Shoes(setups[0], SHOES, rng)
        before = copy.deepcopy(shoes)
        for dealt in by_chart.rounds_of(shoes):
            bets = np.interp(dealt.counts + 0.5, RISES_BETWEEN, BETS)  # a count is floored
            for sums, player in zip(gained, by_indices, strict=True):
                again = next(player.rounds_of(copy.deepcopy(before)))
                more = (again.nets - again.luck)[dealt.lanes] - (dealt.nets - dealt.luck)
                sums[batch, dealt.lanes] += bets * more
            rounds += len(dealt.lanes)
            before = copy.deepcopy(shoes)
    return [(sums.sum() / rounds, sums.std() * sums.size**0.5 / rounds) for sums in gained]
