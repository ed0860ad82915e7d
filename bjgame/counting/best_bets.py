"""Choosing a plan's bets and bankroll from what a simulation has found at each count."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bjgame.counting.forecast import RUINOUS_RISK, forecast
from bjgame.counting.plan import USUAL_BANKROLL, Plan
from bjgame.counting.ramps import (
    NO_BETS,
    ROUND_AMOUNTS,
    Counts,
    Ramp,
    count_columns,
    favours_low_counts,
)
from bjgame.rules import Rules
from bjgame.simulation.sample import CountRow, Sample

_SHARE_OF_KELLY = 0.5
_MOST_PASSES = 30
_BETS_IN_A_ROUND = 4  # a split, with both hands doubled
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
