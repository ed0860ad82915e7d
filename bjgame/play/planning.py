"""A counter's plan at a table: making it, checking it, and keeping it."""

import functools
from dataclasses import replace
from decimal import Decimal

from bjgame.counting.best_ramp import best_ramp
from bjgame.counting.indices import Index
from bjgame.counting.plan import USUAL_BANKROLL, Outlook, Plan, bet_limits
from bjgame.counting.ramps import Ramp
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import HI_LO
from bjgame.rules import Action, Rules
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.cells import INSURANCE
from bjgame.rules.seats import SEATS
from bjgame.simulation.sample import Sample
from bjgame.simulation.setup import Setup
from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.stored import Key
from bjgame.storage.values import State
from bjgame.text.figures import counted, signed

_SAMPLES_KEPT = 64


def kept_plan(save: Save, table_key: str, rules: Rules | None = None) -> Plan | None:
    """The plan that was kept for a table. Given the table's rules, it is made to fit them."""
    return plan_under(save, stored.PLANS[table_key], rules)


def plan_under(save: Save, key: Key[Plan | None], rules: Rules | None = None) -> Plan | None:
    """Any stored plan, made to fit the rules that are given."""
    text = save.texts.get(key.name)
    return None if text is None else _plan_from(text, rules)


@functools.lru_cache(maxsize=8)
def _plan_from(text: str, rules: Rules | None) -> Plan | None:
    """The window asks at every frame, and a plan cannot be changed, so a text is read once."""
    key = stored.PLANS[""]
    plan = State({key.name: text}).get(key)
    return fitted(plan, rules) if plan and rules else plan


def keep_plan(
    save: Save, table_key: str, plan: Plan | None, outlook: Outlook | None = None
) -> None:
    """Make this the plan for a table, or with None have none, and write the save."""
    save.put(stored.PLANS[table_key], plan and replace(plan, outlook=outlook))
    save.commit()


def first_plan(rules: Rules, bankroll: int | Decimal | None = None) -> Plan:
    """Where planning starts: Hi-Lo from the table's smallest bet, with no indices or ramp yet.

    The bankroll is 1,000 smallest bets unless one is given.
    """
    least, _ = bet_limits(rules)
    chips = USUAL_BANKROLL * least if bankroll is None else max(int(bankroll), least)
    return Plan(system=HI_LO, ramp=Ramp.flat(least), smallest_bet=least, bankroll=chips)


def fitted(plan: Plan, rules: Rules) -> Plan:
    """A plan from another table, or from before an edit, within these limits and plays."""
    least, most = bet_limits(rules)
    steps = tuple((count, min(max(chips, least), most)) for count, chips in plan.ramp.steps)
    smallest = min(max(plan.smallest_bet, least), most)
    return replace(
        plan,
        indices=tuple(index for index in plan.indices if _is_playable(index, rules)),
        ramp=Ramp(steps),
        smallest_bet=smallest,
        sit_out_below=plan.sit_out_below if rules.has_count else None,
        bankroll=max(plan.bankroll, smallest * plan.spots),
        outlook=plan.outlook if plan.outlook and plan.outlook.rules == rules else None,
    )


def _is_playable(index: Index, rules: Rules) -> bool:
    if not rules.has_count:
        return False
    if index.cell == INSURANCE:
        return rules.offers_insurance
    return {index.at_or_above, index.below} <= {*rules.offered_plays, Action.DECLINE}


def check_plan(rules: Rules, plan: Plan) -> str:
    """What makes no sense in a plan, in one line; or nothing."""
    least, most = bet_limits(rules)
    limits = f"the table's limits of {least:,} to {most:,}"
    if not rules.plays_for_chips:
        limits = "the one point that a round is played for here"
    if plan.bankroll <= 0:
        return f"the bankroll must be more than 0, not {signed(plan.bankroll)}"
    if not least <= plan.smallest_bet <= most and not plan.is_own_ramp:
        return f"the smallest bet, {plan.smallest_bet:,}, is outside {limits}"
    for count, chips in plan.ramp.steps:
        if not least <= chips <= most:
            return f"the bet of {chips:,} at {signed(count)} is outside {limits}"
    if plan.spread < 1:
        return f"the spread must be at least 1, not {plan.spread}"
    if not 1 <= plan.spots <= MOST_SPOTS:
        return f"you can play 1 to {MOST_SPOTS} spots, not {plan.spots}"
    if not 0 <= plan.others <= SEATS - plan.spots:
        wanted = f"{counted(plan.spots, 'spot')} and {counted(plan.others, 'other player')}"
        return f"{SEATS} seats cannot hold {wanted}"
    first_bets = plan.spots * (plan.ramp.smallest if plan.is_own_ramp else plan.smallest_bet)
    if plan.bankroll < first_bets:
        return f"a bankroll of {plan.bankroll:,} does not cover a round's bet of {first_bets:,}"
    if plan.sit_out_below is not None and not rules.has_count:
        return "there is no count to sit out by at this table"
    if plan.sit_out_below is not None and not plan.others:
        return "sitting out needs another player, or no cards would be dealt"
    return ""


def setup_of(rules: Rules, plan: Plan) -> Setup:
    """What has to be simulated for a plan. Bets and bankrolls are no part of it."""
    counter = Strategy(rules, plan.system, plan.indices, plan.rounding)
    return Setup(rules, counter, plan.spots, plan.others, plan.sit_out_below)


def with_best_ramp(sample: Sample, plan: Plan, rules: Rules, *, steady: bool = False) -> Plan:
    """The plan with the best ramp for a sample, unless its ramp is the player's own.

    With `steady`, a bet that is nearly right stays, so that it does not flicker as a sample grows.
    """
    if plan.is_own_ramp:
        return plan
    return replace(plan, ramp=best_ramp(sample, plan, rules, steady=steady))


class KnownSamples:
    """What has been simulated lately, so that going back to a table answers at once."""

    def __init__(self) -> None:
        self._samples: dict[Setup, Sample] = {}

    def get(self, setup: Setup) -> Sample | None:
        """All that is known of a setup."""
        return self._samples.get(setup)

    def add(self, setup: Setup, batch: Sample) -> Sample:
        """Take in a batch, which must be of a seed not used before; return all that is known."""
        known = self._samples.pop(setup, None)
        self._samples[setup] = batch if known is None else known + batch
        if len(self._samples) > _SAMPLES_KEPT:
            del self._samples[next(iter(self._samples))]
        return self._samples[setup]
