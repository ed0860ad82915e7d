"""From what errors cost in the test to what they would cost in an hour of ordinary shoes.

The test's shoes run hotter than most. So its rounds are parted into those at which the plan raises
its bet and the rest, and each part is scaled to an hour by what was at stake in it. A player who
threw away half of what the test's raised rounds offered is taken to throw away half of an hour's.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bjgame.counting.plan import Outlook, Plan

_LEAST_EDGE = 0.001


class Scaled(NamedTuple):
    """What each round's cost is multiplied by, and the standard error of the hour's total."""

    weights: list[float]
    error: float


def win_an_hour(plan: Plan, outlook: Outlook) -> float:
    """What a plan wins when it is played without an error."""
    frequencies = outlook.frequency_by_count.items()
    a_round = sum(share * plan.bet(count) * outlook.edge(count) for count, share in frequencies)
    return a_round * plan.spots * plan.pace


def scale_plays(plan: Plan, outlook: Outlook, rounds: Sequence[tuple[int, float]]) -> Scaled:
    """For rounds given as a count and what wrong plays cost. That grows with the bet."""
    return _scale(plan, outlook, rounds, plan.ramp.bet)


def scale_bets(plan: Plan, outlook: Outlook, rounds: Sequence[tuple[int, float]]) -> Scaled:
    """For rounds given as a count and what a wrong bet cost. That grows with the edge too."""

    def at_stake(count: int) -> float:
        return plan.ramp.bet(count) * max(abs(outlook.edge(count)), _LEAST_EDGE)

    return _scale(plan, outlook, rounds, at_stake)


def _scale(
    plan: Plan,
    outlook: Outlook,
    rounds: Sequence[tuple[int, float]],
    at_stake: Callable[[int], float],
) -> Scaled:
    def is_raised(count: int) -> bool:
        return plan.bet(count) > plan.ramp.smallest

    weights, variance = {}, 0.0
    for part in {is_raised(count) for count, _ in rounds}:
        tested = [(at_stake(count), cost) for count, cost in rounds if is_raised(count) == part]
        staked, lost = map(sum, zip(*tested, strict=True))
        shares = outlook.frequency_by_count.items()
        usual = sum(share * at_stake(count) for count, share in shares if is_raised(count) == part)
        weights[part] = plan.pace * usual / staked
        scatter = sum((cost - stake * lost / staked) ** 2 for stake, cost in tested)
        variance += weights[part] ** 2 * scatter * len(tested) / max(len(tested) - 1, 1)
    return Scaled([weights[is_raised(count)] for count, _ in rounds], math.sqrt(variance))
