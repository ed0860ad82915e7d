"""The work of making a plan: simulating it, choosing its bets, and doing so again for new rules.

Bets are always chosen from the same rounds, the first of one seed, so that one question has one
answer in the window and on the command line. NumPy is imported only when the work begins.
"""

import functools
import math
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bjgame.counting.forecast import RUINOUS_RISK, forecast
from bjgame.counting.indices import Index
from bjgame.counting.plan import USUAL_BANKROLL, USUAL_INDICES, Edges, Plan, fitted, plays_alike
from bjgame.counting.ramps import (
    NO_BETS,
    ROUND_AMOUNTS,
    Counts,
    Ramp,
    count_columns,
    favours_low_counts,
)
from bjgame.counting.strategy import Strategy
from bjgame.rules import Rules
from bjgame.simulation.run import samples
from bjgame.simulation.sample import CountRow, Sample
from bjgame.simulation.setup import Setup

_SHARE_OF_KELLY = 0.5
_MOST_PASSES = 30
_FEWEST_ROUNDS = 200  # with fewer, a column is bet as the poorer one beside it
# The usual step between bets, in smallest bets, up to each size of bet.
_STEPS = ((6, 1), (20, 2), (50, 5), (200, 10), (math.inf, 50))
_CHIPS = (5, 25, 100, 500)


class _Column(NamedTuple):
    """The rounds played at some counts, and the mean and mean square of a chip on each spot."""

    rounds: int
    mean: float
    square: float

    @property
    def ratio(self) -> float:
        """Edge ÷ variance, or 0 where too little is known."""
        return self.mean / self.square if self.rounds >= _FEWEST_ROUNDS else 0.0


def best_ramp(sample: Sample, plan: Plan, rules: Rules) -> Ramp:
    """The ramp for a plan's bankroll, smallest bet and spread. It never falls as the count betters.

    It has one bet for each of `count_columns`, which evens out the noise of rare counts.
    """
    least, most = plan.smallest_bet, plan.top_of_spread(rules)
    rows = [row for row in sample.rows() if plan.plays_at(row.count)]
    way = -1 if favours_low_counts(plan.system, rules) else 1
    spans = count_columns(plan.system, rules)[::way]
    columns = [_gather(rows, counts, plan.spots) for counts in spans]
    scale = max(_SHARE_OF_KELLY * plan.bankroll, _scale_of_best_score(columns, least, most))
    bets, below = {}, least
    for counts, column in zip(spans, columns, strict=True):
        chips = usual_bet(_ideal(column, scale, least, most), least, most)
        below = bets[counts.nearest] = max(chips, below)
    return Ramp.of(bets)


def usual_bet(chips: float, least: int, most: int) -> int:
    """The nearest amount that people bet: so many smallest bets, and fewer sizes as they grow."""
    step = least * next(units for limit, units in _STEPS if chips <= limit * least)
    if least not in (1, 2) and least % _CHIPS[0]:  # nobody counts out sevens
        step = min(_CHIPS, key=lambda chip: abs(chip - step))
    rounded = min(max(round(chips / step) * step, least), most)
    return min((rounded, least, most), key=lambda bet: abs(bet - chips))


def _gather(rows: Sequence[CountRow], counts: Counts, spots: int) -> _Column:
    within = [row for row in rows if row.count in counts]
    rounds = sum(row.rounds for row in within)
    if not rounds:
        return _Column(0, 0.0, 0.0)
    mean = sum(row.rounds * row.edge * spots for row in within) / rounds
    square = sum(row.rounds * (row.variance + (row.edge * spots) ** 2) for row in within) / rounds
    return _Column(rounds, mean, square)


def _ideal(column: _Column, scale: float, least: int, most: int) -> float:
    return min(max(scale * column.ratio, least), most) if column.ratio > 0 else least


def _scale_of_best_score(columns: Sequence[_Column], least: int, most: int) -> float:
    """At the best SCORE the scale is s² ÷ m of its own ramp, so each is found from the other.

    Where even the top bet at every edge does not win, that is the ramp which loses least.
    """
    scale = math.inf
    for _ in range(_MOST_PASSES):
        bets = [(column, _ideal(column, scale, least, most)) for column in columns]
        win = sum(column.rounds * column.mean * bet for column, bet in bets)
        if win <= 0:
            break
        scale = sum(column.rounds * column.square * bet**2 for column, bet in bets) / win
    return scale


SEED = 1
ROUNDS_FOR_BETS = 400_000
_BETS_IN_A_ROUND = 4  # a split, with both hands doubled
# For a plan that was kept without its edges. A round must be priced the same whenever it is graded.
_PRICING_SEED, _PRICING_HANDS = 21, 600_000

Report = Callable[[float], object]


def setup_of(rules: Rules, plan: Plan) -> Setup:
    """What has to be simulated for a plan. Bets and bankrolls are no part of it."""
    counter = Strategy(
        rules, plan.system, plan.indices, plan.rounding, counts_aces=plan.counts_aces
    )
    ramp = plan.ramp
    by_count: tuple[tuple[int, int], ...] = ()
    if ramp.spots or ramp.sits_out:
        spots = {c: (ramp.spots_at(c) or plan.spots) * bool(chips) for c, chips in ramp.steps}
        by_count = Ramp.of(spots).steps
    return Setup(
        rules,
        counter,
        plan.spots,
        plan.others,
        plan.sit_out_below,
        by_count,
        plan.enter_at,
        plan.leave_below,
    )


@dataclass(frozen=True, slots=True)
class Findings:
    """A run's first `batches`. `for_bets` is what it had found on reaching `ROUNDS_FOR_BETS`."""

    sample: Sample = field(default_factory=Sample)
    batches: int = 0
    for_bets: Sample | None = None

    def plus(self, batch: Sample) -> "Findings":
        """These findings, with the next batch."""
        sample = self.sample + batch
        for_bets = self.for_bets or (sample if sample.rounds >= ROUNDS_FOR_BETS else None)
        return Findings(sample, self.batches + 1, for_bets)


@functools.lru_cache(maxsize=4)
def sample_for_bets(setup: Setup) -> Sample:
    """The rounds that bets are chosen from. The first call takes a second or two."""
    found = Findings()
    with closing(samples(setup, SEED, jobs=1)) as batches:
        while not found.for_bets:
            found = found.plus(next(batches))
    return found.for_bets


def with_bets(plan: Plan, rules: Rules, sample: Sample) -> Plan:
    """The plan with the best ramp and a safe bankroll, each unless the player gave their own.

    A bankroll that could not play out a top bet, or would more likely than not be lost at a game
    that wins, is given `NO_BETS`.
    """
    if not plan.is_own_bankroll:
        return _with_safe_bankroll(plan, rules, sample, USUAL_BANKROLL * plan.smallest_bet)
    if plan.is_own_ramp:
        return plan
    plan = replace(plan, ramp=best_ramp(sample, plan, rules))
    found = forecast(sample, plan, rules)
    is_ruinous = found.surely_wins and found.risk_of_ruin > RUINOUS_RISK
    if not is_ruinous and plan.bankroll >= _most_at_stake(plan):
        return plan
    safe = _with_safe_bankroll(plan, rules, sample, plan.bankroll)
    return replace(plan, ramp=NO_BETS, bankroll_needed=safe.bankroll if found.surely_wins else 0)


def _with_safe_bankroll(plan: Plan, rules: Rules, sample: Sample, bankroll: int) -> Plan:
    """From this bankroll up. More bankroll may raise the bets, which then need more again."""
    while True:
        plan = replace(plan, bankroll=bankroll)
        if not plan.is_own_ramp:
            plan = replace(plan, ramp=best_ramp(sample, plan, rules))
        needed = max(forecast(sample, plan, rules).safe_bankroll or 0, _most_at_stake(plan))
        if needed <= bankroll:
            return plan
        bankroll = next(chips for chips in ROUND_AMOUNTS if chips >= needed)


def _most_at_stake(plan: Plan) -> int:
    return _BETS_IN_A_ROUND * plan.spots * plan.ramp.largest


def as_simulated(plan: Plan, rules: Rules, sample: Sample) -> Plan:
    """The plan with the edges that a sample shows, and so with the rules that it is made for."""
    edges, found = Edges.of(sample, rules, plan.plays_at), forecast(sample, plan, rules)
    hourly = replace(edges, win=found.win_per_hour, sd=found.swing_per_hour)
    return replace(plan, edges=hourly)


def with_edges(plan: Plan, rules: Rules) -> Plan:
    """The plan with its edges. If it has none, the first call takes a second or two."""
    return plan if plan.edges else as_simulated(plan, rules, _pricing(setup_of(rules, plan)))


@functools.lru_cache(maxsize=4)
def _pricing(setup: Setup) -> Sample:
    rounds = _PRICING_HANDS // (setup.spots + setup.others)
    return sum(samples(setup, _PRICING_SEED, rounds, jobs=1), Sample())


def reworked(plan: Plan, rules: Rules, report: Report | None = None) -> Plan:
    """A plan for new rules. What the player wrote stays where it is legal; the rest is made anew.

    `report` is told how far the search for indices has come, and may raise to stop it.
    """
    if plan.made_for and not plays_alike(plan.made_for, rules):
        plan = _with_new_indices(plan, plan.made_for, rules, report)
    plan = fitted(plan, rules)
    sample = sample_for_bets(setup_of(rules, plan))
    return as_simulated(with_bets(plan, rules, sample), rules, sample)


def _with_new_indices(plan: Plan, before: Rules, rules: Rules, report: Report | None) -> Plan:
    from bjgame.counting.index_search import find_indices, with_gains

    own = plan.own_indices
    if own is None:
        own = written_among(plan.indices, find_indices(before, plan.system, report))
    taken = {index.key for index in own}
    wanted = sum(index.key not in taken for index in plan.indices)
    if not (before.has_count or own):
        wanted = USUAL_INDICES
    best = find_indices(rules, plan.system, report) if wanted or own else ()
    ours = [index for index in best if index.key not in taken][:wanted]
    theirs = with_gains(rules, plan.system, (i for i in own if i.is_legal(rules))) if own else ()
    ranks = {index.key: rank for rank, index in enumerate(best)}
    indices = sorted((*ours, *theirs), key=lambda index: ranks.get(index.key, len(ranks)))
    return replace(plan, indices=tuple(indices), own_indices=own)


def written_among(indices: tuple[Index, ...], every: tuple[Index, ...]) -> tuple[Index, ...]:
    """Which indices the player wrote, in a plan that was saved without saying.

    In a list of our best hands, those whose counts were changed. Any other list came from a file.
    """
    ours = {index.key: index.count for index in every[: len(indices)]}
    if ours.keys() != {index.key for index in indices}:
        return indices
    return tuple(index for index in indices if index.count != ours[index.key])
