"""How fast the exact odds are, on one core, and how much memory they take.

Each figure comes from a new process, so that it includes building every table that the work needs.
"""

import os
import statistics
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator

from benchmarks.figures import Figure, sized
from benchmarks.processes import in_new_process, peak_megabytes, typical
from bjgame.odds.side_bets import side_bet_edge
from bjgame.rules import Rules, table
from bjgame.rules.cards import Hand, count_values, parse_cards
from bjgame.rules.cells import ACE, Cell, Kind, Row
from bjgame.rules.files import changed
from bjgame.rules.side_bets import offered

Question = tuple[Rules, str, str, str]
Keys = dict[str, object]

RARER_RULES: dict[str, Keys] = {
    "early surrender": {"surrender": "early"},
    "early surrender except against an ace": {"surrender": "early-except-ace"},
    "original bets only": {"hole_card": "none", "blackjack_takes": "original"},
    "hitting split aces": {"hit_split_aces": True},
    "doubling on 8-11": {"double_on": "8-11"},
    "doubling on any cards": {"double_any_cards": True},
    **{f"a {cards}-card Charlie": {"charlie": cards} for cards in (5, 6, 7)},
    "BB+1": {"hole_card": "none", "blackjack_takes": "busted-plus-one"},
    "OBBO": {"hole_card": "none", "blackjack_takes": "original-and-busted"},
    "7:5": {"blackjack_pays": "7:5"},
    "a continuous shuffler": {"shuffler": "continuous"},
}
VARIANTS: dict[str, tuple[str, Keys]] = {
    "Spanish 21": ("spanish", {}),
    "Spanish 21 with redoubling": ("spanish", {"max_doubles": 3}),
    "Free Bet": ("free-bet", {}),
}


def measure() -> Iterator[Figure]:
    """Decisions, the house edge and the chart, then memory."""
    from tests.odds.tables import table_of
    from tests.support import reference

    questions = [
        (table_of(row, max_hands=2), row["hand"], row["upcard"], row["removed"])
        for row in reference("hand_ev.csv")[:: sized(1, tiny=40)]
    ]
    median = typical(_median_decision, questions) * 1000
    what = f"A decision, median over the {len(questions)} reference hands"
    yield Figure(what, f"{median:.2f} ms", "2 ms", median <= 2)
    # On the lowest hands the brute force takes many seconds each.
    high = [q for q in questions if Hand(parse_cards(q[1], suits_optional=True)).hard >= 12]
    fast, slow = (in_new_process(work, high) for work in (_median_decision, _median_brute_force))
    what = f"The {len(high)} of hard 12 or more, beside the tests' brute force without splits"
    yield Figure(what, f"{fast * 1000:.2f} ms, beside {slow * 1000:.0f} ms")

    hardest = [
        (changed(table("atlantic"), {"hits_soft_17": hits}), "22", upcard, "")
        for hits in sized([False, True], tiny=[True])
        for upcard in sized("2A", tiny="A")
    ]
    worst = max(typical(_median_decision, [question]) for question in hardest) * 1000
    what = "The worst decision: 2,2 against 2 or ace, eight decks, four hands"
    yield Figure(what, f"{worst:.0f} ms", "100 ms", worst <= 100)

    edge = typical(_edge_seconds)
    yield Figure("House edge, six decks, four hands", f"{edge:.2f} s", "1 s; aim 0.5 s", edge <= 1)
    ratio = typical(_edge_seconds_with_threads) / edge
    what = "Its CPU time in a script that leaves NumPy's threads alone"
    yield Figure(what, f"{ratio:.2f}×", "1.25×", ratio <= 1.25)
    yield Figure("The whole chart for that table", f"{typical(_chart_seconds, None):.2f} s")
    yield Figure("Its column for an ace", f"{typical(_chart_seconds, ACE) * 1000:.0f} ms")
    stall = typical(_longest_stall) * 1000
    yield Figure("Longest that a house edge holds up another thread", f"{stall:.1f} ms")

    yield from _rarer_rules(questions)
    yield from _variants(questions, edge)
    first, later = in_new_process(_side_bets_seconds)
    shown = f"{later * 1000:.1f} ms; the first time, {first * 1000:.0f} ms"
    yield Figure("Both side bets' edges for the cards left", shown, "3 ms", later <= 0.003)

    bare, peak = in_new_process(_memory, questions + hardest)
    what = "Peak memory: a house edge, a chart and all those decisions"
    yield Figure(what, f"{peak:.0f} MB", "150 MB", peak <= 150)
    yield Figure("Of which NumPy and the odds", f"{peak - bare:.0f} MB", "30 MB", peak - bare <= 30)


def _rarer_rules(questions: list[Question]) -> Iterator[Figure]:
    """The slowest of the tables that differ by one rarer rule."""
    medians, edges = {}, {}
    for name, keys in list(RARER_RULES.items())[: sized(None, tiny=1)]:
        asked = [(changed(rules, keys), *cards) for rules, *cards in questions]
        medians[name] = in_new_process(_median_decision, asked) * 1000
        edges[name] = in_new_process(_edge_seconds, keys)
    name, median = max(medians.items(), key=lambda item: item[1])
    what = f"The median decision with the slowest of {len(RARER_RULES)} rarer rules"
    yield Figure(what, f"{median:.2f} ms, with {name}", "3 ms", median <= 3)
    name, edge = max(edges.items(), key=lambda item: item[1])
    what = "The house edge with the slowest of them"
    yield Figure(what, f"{edge:.2f} s, with {name}", "1.5 s", edge <= 1.5)


def _variants(questions: list[Question], vegas_edge: float) -> Iterator[Figure]:
    """The same hands off the top at Spanish 21 and Free Bet, and the edges beside Vegas's."""
    for name, (base, keys) in list(VARIANTS.items())[: sized(None, tiny=1)]:
        rules = changed(table(base), keys)
        asked = [(rules, hand, upcard, "") for _rules, hand, upcard, _seen in questions]
        median = typical(_median_decision, asked) * 1000
        yield Figure(f"{name}: the median decision", f"{median:.2f} ms", "5 ms", median <= 5)
        hardest = [(rules, pair, up, "") for pair in ("22", "AA") for up in "2A"]
        hardest = hardest[: sized(None, tiny=1)]
        worst = max(typical(_median_decision, [question]) for question in hardest) * 1000
        yield Figure(f"{name}: the worst decision", f"{worst:.0f} ms", "150 ms", worst <= 150)
        ratio = typical(_edge_seconds, keys, base) / vegas_edge
        yield Figure(f"{name}: the house edge, beside Vegas's", f"{ratio:.1f}×", "3×", ratio <= 3)


def _side_bets_seconds() -> tuple[float, float]:
    keys = {"perfect_pairs": "25-12-6", "twenty_one_plus_three": "100-40-30-10-5"}
    rules = changed(table("vegas"), keys)
    left = Counter(rules.cards[:200])
    first, *later = (
        sum(_seconds(side_bet_edge, rules, kind, left) for kind in offered(rules))
        for _ in range(20)
    )
    return first, statistics.median(later)


def _seconds(work: Callable[..., object], *arguments: object) -> float:
    # Windows counts CPU time in steps of 16 ms.
    clock = time.perf_counter if sys.platform == "win32" else time.process_time
    start = clock()
    work(*arguments)
    return clock() - start


def _median_decision(questions: list[Question]) -> float:
    from bjgame.odds import action_values

    return statistics.median(_seconds(action_values, *question) for question in questions)


def _median_brute_force(questions: list[Question]) -> float:
    from tests.odds.brute_force import BruteForce

    times = []
    for rules, *typed in questions:
        hand, upcard, seen = (parse_cards(cards, suits_optional=True) for cards in typed)
        gone = count_values(hand + upcard + seen)
        shoe = tuple(n - out for n, out in zip(count_values(rules.cards), gone, strict=True))
        values, cards = BruteForce(rules, upcard[0].value).values, [card.value for card in hand]
        times.append(_seconds(values, shoe, cards, ["stand", "hit", "double"]))
    return statistics.median(times)


def _edge_seconds(keys: Keys | None = None, base: str = "vegas") -> float:
    from bjgame.odds import house_edge

    return _seconds(house_edge, changed(table(base), keys or {}))


def _edge_seconds_with_threads() -> float:
    del os.environ["OPENBLAS_NUM_THREADS"]
    import numpy  # noqa: F401

    time.sleep(0.5)  # OpenBLAS's threads spin for a moment as they start, whatever is asked of them
    return _edge_seconds()


def _chart_seconds(upcard: int | None) -> float:
    from bjgame.odds.chart import basic_strategy

    chart = basic_strategy(table("vegas"))
    upcards = [upcard] if upcard else chart.upcards
    return sum(_seconds(chart.code, Cell(Row(Kind.HARD, 16), up)) for up in upcards)


def _longest_stall() -> float:
    from bjgame.odds import house_edge

    # Python code now gives way at once, which leaves the calls that cannot.
    sys.setswitchinterval(1e-4)
    worker = threading.Thread(target=house_edge, args=(table("vegas"),))
    worker.start()
    longest = 0.0
    while worker.is_alive():
        start = time.perf_counter()
        time.sleep(0.001)
        longest = max(longest, time.perf_counter() - start - 0.001)
    return longest


def _memory(questions: list[Question]) -> tuple[float, float]:
    bare = peak_megabytes()
    _edge_seconds()
    _chart_seconds(None)
    _median_decision(questions)
    return bare, peak_megabytes()
