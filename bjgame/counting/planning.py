"""The work of making a plan: simulating it, choosing its bets, and doing so again for new rules.

Bets are always chosen from the same rounds, the first of one seed, so that one question has one
answer in the window and on the command line. NumPy is imported only when the work begins.
"""

import functools
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field, replace

from bjgame.counting.best_bets import with_bets, with_spots
from bjgame.counting.forecast import forecast
from bjgame.counting.indices import Index
from bjgame.counting.plan import USUAL_INDICES, Edges, Plan, fitted, plays_alike
from bjgame.counting.ramps import (
    NO_BETS,
    Ramp,
)
from bjgame.counting.strategy import Strategy
from bjgame.rules import Rules
from bjgame.simulation.run import samples
from bjgame.simulation.sample import Sample
from bjgame.simulation.setup import Setup

SEED = 1
ROUNDS_FOR_BETS = 150_000
# For a plan that was kept without its edges. A round must be priced the same whenever it is graded.
_PRICING_SEED, _PRICING_HANDS = 21, 600_000

Report = Callable[[float], object]


def setup_of(rules: Rules, plan: Plan) -> Setup:
    """What has to be simulated for a plan. Bets and bankrolls are no part of it."""
    counter = Strategy(
        rules, plan.system, plan.indices, plan.rounding, counts_aces=plan.counts_aces
    )
    # Bets that are yet to be chosen sit nothing out, whatever they are replacing.
    ramp = plan.ramp if plan.is_own_ramp or plan.spots > 1 else NO_BETS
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


def trial_setup(rules: Rules, plan: Plan) -> Setup | None:
    """What is simulated first, for `with_spots`, where the spots by count are ours to choose."""
    if plan.is_own_ramp or plan.spots == 1 or not rules.has_count:
        return None
    return setup_of(rules, replace(plan, spots=1))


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


def with_chosen_spots(plan: Plan, rules: Rules) -> Plan:
    """The plan with its spots by count. Where they are ours to choose, that takes a second."""
    trial = trial_setup(rules, plan)
    return with_spots(plan, rules, sample_for_bets(trial)) if trial else plan


def made(plan: Plan, rules: Rules) -> tuple[Plan, Sample]:
    """A plan that has its indices, with its spots, bets and bankroll; and their sample."""
    plan = with_chosen_spots(plan, rules)
    sample = sample_for_bets(setup_of(rules, plan))
    return with_bets(plan, rules, sample), sample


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
    plan, sample = made(fitted(plan, rules), rules)
    return as_simulated(plan, rules, sample)


def _with_new_indices(plan: Plan, before: Rules, rules: Rules, report: Report | None) -> Plan:
    from bjgame.counting.index_search import find_indices, with_gains
    from bjgame.counting.shared_counts import rounded_indices

    own = plan.own_indices
    if own is None:
        own = written_among(plan.indices, find_indices(before, plan.system, report))
    taken = {index.key for index in own}
    wanted = sum(index.key not in taken for index in plan.exact_indices)
    if not (before.has_count or own):
        wanted = USUAL_INDICES
    best = find_indices(rules, plan.system, report) if wanted or own else ()
    taken |= {index.key for index in plan.switched_off}
    ours = [index for index in best if index.key not in taken][:wanted]
    theirs = with_gains(rules, plan.system, (i for i in own if i.is_legal(rules))) if own else ()
    ranks = {index.key: rank for rank, index in enumerate(best)}
    indices = sorted((*ours, *theirs), key=lambda index: ranks.get(index.key, len(ranks)))
    rounded = rounded_indices(rules, plan.system, indices, plan.shared_counts)
    plan = replace(plan, indices=tuple(indices), unrounded=(), own_indices=own)
    return plan.with_rounded(rounded.indices)


def written_among(indices: tuple[Index, ...], every: tuple[Index, ...]) -> tuple[Index, ...]:
    """Which indices the player wrote, in a plan that was saved without saying.

    In a list of our best hands, those whose counts were changed. Any other list came from a file.
    """
    ours = {index.key: index.count for index in every[: len(indices)]}
    if ours.keys() != {index.key for index in indices}:
        return indices
    return tuple(index for index in indices if index.count != ours[index.key])
