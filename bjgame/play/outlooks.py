"""The outlook of a plan that was kept without one, or for rules that have since changed."""

import functools
from dataclasses import replace

from bjgame.counting.plan import Outlook, Plan
from bjgame.play.planning import setup_of
from bjgame.rules import Rules
from bjgame.simulation.run import samples
from bjgame.simulation.sample import Sample
from bjgame.simulation.setup import Setup

_HANDS = 600_000
# One seed, so that a round is priced the same whenever it is graded.
_SEED = 21


def with_outlook(plan: Plan, rules: Rules) -> Plan:
    """The plan with its outlook. If it has none, the first call takes a second or two."""
    if plan.outlook:
        return plan
    return replace(plan, outlook=Outlook.of(_sample(setup_of(rules, plan)), rules, plan.plays_at))


@functools.lru_cache(maxsize=4)
def _sample(setup: Setup) -> Sample:
    return sum(samples(setup, _SEED, _HANDS // (setup.spots + setup.others), jobs=1), Sample())
