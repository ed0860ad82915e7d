"""Choosing a plan's spots, bets and bankroll from what a simulation has found at each count."""

import functools
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bjgame.counting.forecast import RUINOUS_RISK, SAFE_RISK, Walk, forecast
from bjgame.counting.plan import USUAL_BANKROLL, Plan, bet_limits
from bjgame.counting.ramps import (
    NO_BETS,
    ROUND_AMOUNTS,
    Counts,
    Ramp,
    count_columns,
    favours_low_counts,
)
from bjgame.rules import Rules
from bjgame.simulation.sample import Sample

_SHARE_OF_KELLY = 0.5
_MOST_PASSES = 30
_BETS_IN_A_ROUND = 4  # a split, with both hands doubled
_FEWEST_ROUNDS = 200  # with fewer, a column is bet as the poorer one beside it
# The usual step between bets, in smallest bets, up to each size of bet.
_STEPS = ((6, 1), (20, 2), (50, 5), (200, 10), (math.inf, 50))
_CHIPS = (5, 25, 100, 500)
_SMALLEST_BETS = [chips for chips in ROUND_AMOUNTS if chips < 5 or not chips % 5]
# Two spots meet one dealer. This is their covariance, as a share of one spot's variance.
_COVARIANCE = 0.37
# The scales that are tried for a chosen risk, as shares of the bankroll.
_SCALES = tuple(2 ** (step / 8) for step in range(-40, 17))
# Bets for a risk allow for the win having come out too high, by so many standard errors.
_ERRORS_ALLOWED = 2


class _Column(NamedTuple):
    """Some counts: the rounds played there and on how many spots, their share of all rounds, and
    the mean and mean square of a round with a chip on each spot."""

    counts: Counts
    rounds: int
    spots: int
    share: float
    mean: float
    square: float

    @property
    def ratio(self) -> float:
        """Edge ÷ variance, or 0 where too little is known."""
        return self.mean / self.square if self.rounds >= _FEWEST_ROUNDS else 0.0

    def on(self, spots: int, others: int) -> "_Column":
        """What a column of one spot would come to on several, which use up its cards sooner."""
        share = self.share * (others + 2) / (others + spots + 1)
        square = self.square * spots * (1 + (spots - 1) * _COVARIANCE)
        return self._replace(spots=spots, share=share, mean=self.mean * spots, square=square)


def _columns(sample: Sample, plan: Plan, rules: Rules) -> tuple[_Column, ...]:
    """From the poorest counts to the best. So few columns even out the noise of rare counts."""
    rows, columns = sample.rows(), []
    every = sum(row.rounds for row in rows)
    below, order = plan.sit_out_below, -1 if favours_low_counts(plan.system, rules) else 1
    played = [row for row in rows if row.played and (below is None or row.count >= below)]
    for counts in count_columns(plan.system, rules)[::order]:
        within = [row for row in played if row.count in counts]
        rounds, spots = sum(row.played for row in within), plan.ramp.spots_at(counts.nearest)
        mean = square = 0.0
        for row in within:
            mean += row.played / rounds * row.edge * row.spots
            square += row.played / rounds * (row.variance + (row.edge * row.spots) ** 2)
        columns.append(
            _Column(
                counts, rounds, min(spots or plan.spots, plan.spots), rounds / every, mean, square
            )
        )
    return tuple(columns)


def with_spots(plan: Plan, rules: Rules, on_one_spot: Sample) -> Plan:
    """The plan on one spot at poor counts, and on all its spots from where that scores best.

    Its bets are then to be chosen from a sample of that way of playing.
    """
    columns = _columns(on_one_spot, replace(plan, ramp=NO_BETS, spots=1), rules)
    spread = plan.top_of_spread(rules) / plan.smallest_bet

    def merit(start: int) -> float:
        """For so many cards dealt, which is near enough so much time, and not so many rounds."""
        tried = (*columns[:start], *(each.on(plan.spots, plan.others) for each in columns[start:]))
        scale = _scale_of_best_score(tried, 1, spread)
        walk = _walk(tried, [_ideal(each, scale, 1, spread) for each in tried])
        return walk.mean / walk.sd if walk.sd else 0.0

    start = max(range(len(columns)), key=merit)
    spots = {
        each.counts.nearest: plan.spots if place >= start else 1
        for place, each in enumerate(columns)
    }
    return replace(plan, ramp=Ramp.of(dict.fromkeys(spots, plan.smallest_bet), spots))


def best_ramp(sample: Sample, plan: Plan, rules: Rules) -> Ramp:
    """The ramp for a plan's bankroll, smallest bet and spread. It rises with the edge."""
    least, most = plan.smallest_bet, plan.top_of_spread(rules)
    columns = _columns(sample, plan, rules)
    scale = max(_SHARE_OF_KELLY * plan.bankroll, _scale_of_best_score(columns, least, most))
    return _ramp(plan, columns, _usual_bets(columns, scale, least, most))


def _ramp(plan: Plan, columns: Sequence[_Column], bets: Sequence[int]) -> Ramp:
    by_count = {column.counts.nearest: bet for column, bet in zip(columns, bets, strict=True)}
    spots = {column.counts.nearest: column.spots for column in columns}
    return Ramp.of(by_count, spots if set(spots.values()) != {plan.spots} else None)


def _usual_bets(columns: Sequence[_Column], scale: float, least: int, most: int) -> tuple[int, ...]:
    bets, below, spots = [], least, columns[0].spots
    for column in columns:
        if column.spots != spots:
            below, spots = usual_bet(below * spots / column.spots, least, most), column.spots
        below = max(usual_bet(_ideal(column, scale, least, most), least, most), below)
        bets.append(below)
    return tuple(bets)


def usual_bet(chips: float, least: int, most: int) -> int:
    """The nearest amount that people bet: so many smallest bets, and fewer sizes as they grow."""
    if not least < chips < most:
        return least if chips <= least else most
    step = least * next(units for limit, units in _STEPS if chips <= limit * least)
    if least not in (1, 2) and least % _CHIPS[0]:  # nobody counts out sevens
        step = min(_CHIPS, key=lambda chip: abs(chip - step))
    rounded = min(max(round(chips / step) * step, least), most)
    return min((rounded, least, most), key=lambda bet: abs(bet - chips))


def _ideal(column: _Column, scale: float, least: float, most: float) -> float:
    return min(max(scale * column.ratio, least), most) if column.ratio > 0 else least


def _walk(columns: Sequence[_Column], bets: Sequence[float]) -> Walk:
    """A round's mean and standard deviation with these bets, and no bankroll."""
    mean = square = 0.0
    for column, bet in zip(columns, bets, strict=True):
        mean += column.share * column.mean * bet
        square += column.share * column.square * bet**2
    return Walk(0, mean, math.sqrt(square))


def _scale_of_best_score(columns: Sequence[_Column], least: float, most: float) -> float:
    """At the best SCORE the scale is s² ÷ m of its own ramp, so each is found from the other.

    Where even the top bet at every edge does not win, that is the ramp which loses least.
    """
    scale = math.inf
    for _ in range(_MOST_PASSES):
        walk = _walk(columns, [_ideal(column, scale, least, most) for column in columns])
        if walk.mean <= 0 or math.isclose(scale, walk.sd**2 / walk.mean):
            break
        scale = walk.sd**2 / walk.mean
    return scale


def with_bets(plan: Plan, rules: Rules, sample: Sample) -> Plan:
    """The plan with the best ramp and a safe bankroll, each unless the player gave their own.

    A bankroll that could not play out a top bet, or would more likely than not be lost at a game
    that wins, is given `NO_BETS`; and so is one that is too small for the plan's own risk.
    """
    if not plan.is_own_bankroll:
        return _with_safe_bankroll(plan, rules, sample, USUAL_BANKROLL * plan.smallest_bet)
    if plan.is_own_ramp:
        return plan
    if plan.risk and (at_risk := _at_risk(plan, rules, sample, plan.risk)):
        return at_risk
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
            # With a risk and no bankroll, the ramp of the best SCORE asks for the least.
            plan = replace(
                plan,
                ramp=best_ramp(sample, replace(plan, bankroll=0) if plan.risk else plan, rules),
            )
        safe = forecast(sample, plan, rules).safe_bankroll or 0
        safe *= math.log(plan.risk or SAFE_RISK) / math.log(SAFE_RISK)
        needed = max(safe, _most_at_stake(plan))
        if needed <= bankroll:
            return plan
        bankroll = next(chips for chips in ROUND_AMOUNTS if chips >= needed)


def _most_at_stake(plan: Plan) -> int:
    return _BETS_IN_A_ROUND * plan.spots * plan.ramp.largest


class _Tried(NamedTuple):
    """Some bets, what they win in a round, and the bankroll that they need."""

    win: float
    needs: float
    smallest: int
    bets: tuple[int, ...]


def _at_risk(plan: Plan, rules: Rules, sample: Sample, risk: float) -> Plan | None:
    """The plan with the bets that win most at a risk of ruin; None if no bets surely win."""
    lowest, highest = bet_limits(rules)
    if plan.is_own_smallest_bet:
        smallest: tuple[int, ...] = (plan.smallest_bet,)
    else:
        most = min(highest, plan.bankroll // _BETS_IN_A_ROUND)
        smallest = (lowest, *(chips for chips in _SMALLEST_BETS if lowest < chips <= most))
    first = replace(plan, smallest_bet=smallest[0], bankroll=0)
    found = forecast(sample, replace(first, ramp=best_ramp(sample, first, rules)), rules)
    if not found.surely_wins:
        return None
    doubt = _ERRORS_ALLOWED * found.win_error / found.sd_per_round
    columns = _columns(sample, plan, rules)
    tried: list[_Tried] = []
    for least in smallest:
        most = min(least * plan.spread, highest)
        tries = _tries(columns, least, most, plan.bankroll, risk, doubt)
        tried += tries
        if tries and all(each.needs > plan.bankroll for each in tries):
            break  # a larger smallest bet needs more still
    if affordable := [each for each in tried if each.needs <= plan.bankroll]:
        best = max(affordable)
        return replace(plan, smallest_bet=best.smallest, ramp=_ramp(plan, columns, best.bets))
    needs = min((each.needs for each in tried), default=0)
    needed = next(chips for chips in ROUND_AMOUNTS if chips >= needs) if needs else 0
    return replace(plan, smallest_bet=smallest[0], ramp=NO_BETS, bankroll_needed=needed)


@functools.lru_cache(maxsize=64)
def _tries(
    columns: tuple[_Column, ...], least: int, most: int, bankroll: int, risk: float, doubt: float
) -> list[_Tried]:
    """The winning ramps from one smallest bet, each less `doubt` standard deviations."""
    scales = (_scale_of_best_score(columns, least, most), *(bankroll * each for each in _SCALES))
    tried = []
    for bets in {_usual_bets(columns, scale, least, most) for scale in scales}:
        walk = _walk(columns, bets)
        if needs := Walk(0, walk.mean - doubt * walk.sd, walk.sd).bankroll_for(risk):
            at_stake = _BETS_IN_A_ROUND * columns[-1].spots * bets[-1]
            tried.append(_Tried(walk.mean, max(needs, at_stake), least, bets))
    return tried
