"""Whether the counter's test knows: how often scripted players pass it, and how long it takes.

The time is that of `exam_players`: a person's seconds for an answer, and the dealer's for a card.
"""

import itertools
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from benchmarks.exam_losses import Losses, reaching, simulated
from benchmarks.exam_players import Player, Sitter
from benchmarks.figures import Figure, sized
from bjgame.counting.best_bets import with_bets
from bjgame.counting.index_search import find_indices
from bjgame.counting.plan import USUAL_INDICES, Plan, first_plan
from bjgame.counting.planning import as_simulated
from bjgame.counting.systems import BUILT_IN
from bjgame.rules import Rules, table
from bjgame.rules.cells import INSURANCE
from bjgame.training.exam.marking import mark
from bjgame.training.exam.paper import Paper, set_paper
from bjgame.training.exam.report import MOST_LOST, Part

# A table, a system, the player's spots, and the count below which they sit out.
GAMES = (
    ("vegas", "Hi-Lo", 1, None),
    ("vegas", "KO", 2, None),
    ("downtown", "Zen", 1, None),
    ("single", "Hi-Lo", 1, None),
    ("8D S17 DAS LS 80%", "Halves", 3, 0),
)
_TWICE = 2 * MOST_LOST
_RARE = 1 / 200
SLIPPING = Player(
    forgets_index=2 * _RARE,
    forgets_insurance=2 * _RARE,
    fails_to_raise=2 * _RARE,
    miscounts=_RARE / 5,
    blurs_decks=0.05,
    misplays=_RARE / 2,
)


class Case(NamedTuple):
    """A player, the share of the win that they lose, and what they should be told."""

    name: str
    player: Player
    loss: float
    fault: Part | None


class Outcome(NamedTuple):
    """Of so many tests, how many were passed, and how many of the rest named the fault."""

    loss: float
    tests: int
    passed: int
    told: int


def measure() -> Iterator[Figure]:
    """A row for each player, with a figure for each of `GAMES` in turn."""
    outcomes, minutes = defaultdict[tuple[str, Part | None], list[Outcome | None]](list), []
    games = sized(GAMES, tiny=GAMES[3:4])
    for number, (name, system, spots, sit_out_below) in enumerate(games):
        rules = table(name)
        plan, losses = _planned(rules, system, spots, sit_out_below)
        papers = [set_paper(rules, plan, Random(seed)) for seed in range(sized(60, tiny=1))]
        minutes.append([_minutes(paper) for paper in papers])
        for case in _cases(plan, losses):
            row = outcomes[case.name, case.fault]
            row += [None] * (number - len(row)) + [sit(case, papers)]
    times = " · ".join(f"{statistics.mean(each):.0f}" for each in minutes)
    longest = max(map(statistics.mean, minutes))
    yield Figure("Minutes that a person takes", times, "about 15", longest < 16.5)
    for (name, fault), row in outcomes.items():
        yield _figure(name, fault, row)


def _planned(
    rules: Rules, system: str, spots: int, sit_out_below: int | None
) -> tuple[Plan, Losses]:
    """The plan that the game would make, and what faults cost it."""
    plan = replace(
        first_plan(rules),
        system=BUILT_IN[system],
        indices=find_indices(rules, BUILT_IN[system])[:USUAL_INDICES],
        spots=spots,
        others=int(sit_out_below is not None),
        sit_out_below=sit_out_below,
    )
    sample = simulated(rules, plan)
    plan = as_simulated(with_bets(plan, rules, sample), rules, sample)
    return plan, Losses(rules, plan, sample)


def sit(case: Case, papers: list[Paper]) -> Outcome:
    """One player at every paper."""
    seen = Counter[str]()
    for seed, paper in enumerate(papers):
        report = mark(Sitter(case.player, paper, Random(seed)).sit())
        seen.update(passed=int(report.is_passed), told=int(case.fault in report.faults))
    return Outcome(case.loss, len(papers), seen["passed"], seen["told"])


def _minutes(paper: Paper) -> float:
    sitter = Sitter(Player(), paper, Random(0))
    sitter.sit()
    return sitter.seconds / 60


def _cases(plan: Plan, losses: Losses) -> Iterator[Case]:
    """Each fault in full, and then cut down to twice the standard where it costs more."""
    yield Case("Perfect", Player(), 0, None)
    insurance = frozenset(index for index in plan.indices if index.cell == INSURANCE)
    others = [index for index in plan.indices if index not in insurance]
    uninsured, unindexed = losses.without(insurance), losses.without(frozenset(others))
    flat = losses.betting_up_to(plan.ramp.smallest)
    slips = 2 * _RARE * (uninsured + unindexed + flat) + losses.miscounting(SLIPPING.miscounts)
    yield Case("A rare slip of every kind", SLIPPING, slips, None)

    yield Case("No insurance", Player(insurance), uninsured, Part.INSURANCE)
    if uninsured > _TWICE:
        player = Player(forgets_insurance=_TWICE / uninsured)
        yield Case("Forgets insurance at times", player, _TWICE, Part.INSURANCE)
    yield Case("No other index", Player(frozenset(others)), unindexed, Part.INDICES)
    if unindexed > _TWICE:
        player = Player(forgets_index=_TWICE / unindexed)
        yield Case("Forgets indices at times", player, _TWICE, Part.INDICES)
        least_first, needed = others[::-1], sum(each.gain for each in others) * _TWICE / unindexed
        gains = itertools.accumulate(index.gain for index in least_first)
        unknown = frozenset(least_first[: sum(gain < needed for gain in gains) + 1])
        yield Case("Knows only the best", Player(unknown), losses.without(unknown), Part.INDICES)

    yield Case("Flat bets", Player(top_bet=plan.ramp.smallest), flat, Part.BETS)
    yield Case("Fails to raise at times", Player(fails_to_raise=_TWICE / flat), _TWICE, Part.BETS)
    top = plan.ramp.largest
    top -= int(reaching(lambda less: losses.betting_up_to(plan.ramp.largest - less), _TWICE, top))
    yield Case("Shy of the top bets", Player(top_bet=top), losses.betting_up_to(top), Part.BETS)

    rate = reaching(losses.missing_low_cards, _TWICE, 1)
    player = Player(misses_low_card=rate)
    yield Case("Misses low cards", player, losses.missing_low_cards(rate), Part.COUNT)
    rate = reaching(losses.miscounting, _TWICE, 1)
    yield Case("Miscounts either way", Player(miscounts=rate), losses.miscounting(rate), Part.COUNT)
    if plan.system.is_balanced_at(losses.rules):
        decks = reaching(losses.adding_decks, _TWICE, 4)
        player = Player(adds_decks=decks)
        yield Case("Sees too many decks left", player, losses.adding_decks(decks), Part.TRAY)
        decks = reaching(losses.blurring_decks, _TWICE, 4)
        player = Player(blurs_decks=decks)
        yield Case("Reads the tray roughly", player, losses.blurring_decks(decks), Part.TRAY)


def _figure(name: str, fault: Part | None, row: list[Outcome | None]) -> Figure:
    sat = [each for each in row if each]
    least, most = min(each.loss for each in sat), max(each.loss for each in sat)
    passes = " · ".join(str(each.passed) if each else "–" for each in row)
    measured = f"passes {passes} of {sat[0].tests}"
    if not most:
        return Figure(name, measured, "always", all(each.passed == each.tests for each in sat))
    what = f"{name}, losing " + " to ".join(dict.fromkeys((f"{least:.0%}", f"{most:.0%}")))
    if not fault:
        return Figure(what, measured)
    told, failed = sum(each.told for each in sat), sum(each.tests - each.passed for each in sat)
    is_met = told >= 0.95 * failed and all(20 * each.passed <= each.tests for each in sat)
    return Figure(what, f"{measured}; told why in {told} of {failed}", "1 in 20", is_met)
