"""From the `plan` command's options, and the plan that is kept, to the plan that they ask for."""

import os
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from bjgame.cli.arguments import NEVER
from bjgame.counting.count import Rounding
from bjgame.counting.index_files import read_indices
from bjgame.counting.index_search import find_indices, with_gains
from bjgame.counting.indices import Index
from bjgame.counting.plan import USUAL_BANKROLL, USUAL_INDICES, Plan
from bjgame.counting.ramps import PlanError, Ramp
from bjgame.play.planning import check_plan, first_plan
from bjgame.rules import Rules
from bjgame.storage.systems import find_system

_SAME_NAME = ("spread", "spots", "others", "bankroll", "rounds_per_hour", "trip_hours")


def plan_asked_for(args: Namespace, rules: Rules, kept: Plan | None, folder: Path) -> Plan:
    """The kept plan, or a first one, with whatever the options change; or `PlanError`."""
    plan = kept or first_plan(rules)
    given = {name: value for name in _SAME_NAME if (value := getattr(args, name)) is not None}
    plan = _with_bets(_with_counting(replace(plan, **given), args, folder), args)
    if not kept and args.bankroll is None:
        plan = replace(plan, bankroll=USUAL_BANKROLL * plan.smallest_bet)
    if fault := check_plan(rules, plan):
        raise PlanError(fault)
    if kept and args.indices is None and plan.system == kept.system:
        return plan
    usual = len(kept.indices) if kept else USUAL_INDICES
    wanted = str(usual) if args.indices is None else args.indices
    return replace(plan, indices=_indices(wanted, rules, plan))


def _with_counting(plan: Plan, args: Namespace, folder: Path) -> Plan:
    if args.system is not None and (system := find_system(args.system, folder)) != plan.system:
        # Another system's counts mean something else, so what was set by them goes.
        plan = replace(plan, system=system, is_own_ramp=False, sit_out_below=None)
    if args.rounding:
        plan = replace(plan, rounding=Rounding(args.rounding))
    if args.sit_out == NEVER:
        return replace(plan, sit_out_below=None)
    if args.sit_out is not None:
        others = max(plan.others, 1) if args.others is None else plan.others
        return replace(plan, sit_out_below=args.sit_out, others=others)
    return plan


def _with_bets(plan: Plan, args: Namespace) -> Plan:
    is_computed = args.spread is not None or args.min_bet is not None
    if args.ramp is None:
        if is_computed:
            return replace(plan, is_own_ramp=False, smallest_bet=args.min_bet or plan.smallest_bet)
        return plan
    if is_computed:
        other = "--spread" if args.spread else "--min-bet"
        raise PlanError(f"--ramp gives every bet, so it cannot go with {other}")
    ramp = Ramp.parse(args.ramp)
    least = max(ramp.smallest, 1)
    spread = max(1, round(ramp.largest / least))
    return replace(plan, ramp=ramp, is_own_ramp=True, smallest_bet=least, spread=spread)


def _indices(wanted: str, rules: Rules, plan: Plan) -> tuple[Index, ...]:
    word = wanted.strip().lower()
    if word in ("0", "none"):
        return ()
    if word == "all" or (word.isdecimal() and len(word) < 10):
        every = find_indices(rules, plan.system)
        return every if word == "all" else every[: int(word)]
    path = Path(os.path.expanduser(wanted))
    if not (path.suffix.lower() == ".csv" or os.path.isfile(path)):
        raise PlanError(f'--indices takes a number from 0 up, "all" or a CSV file, not {wanted!r}')
    return with_gains(rules, plan.system, read_indices(path, rules))
