"""From the options of `plan` and `compare` to the plan that they ask for."""

import os
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from bjgame.cli.arguments import NEVER
from bjgame.counting.index_files import left_out_words, own_indices
from bjgame.counting.index_search import find_indices
from bjgame.counting.keeping_count import Rounding
from bjgame.counting.plan import USUAL_INDICES, Plan, check_plan
from bjgame.counting.ramps import PlanError, Ramp
from bjgame.language import _
from bjgame.rules import Rules
from bjgame.storage.systems import find_system
from bjgame.text.figures import number

_SAME_NAME = ("spread", "spots", "others", "bankroll", "rounds_per_hour", "trip_hours")


def asked_plan(plan: Plan, kept: Plan | None, args: Namespace, rules: Rules, folder: Path) -> Plan:
    """A plan with whatever the options change, its indices included; or `PlanError`."""
    return _with_indices(_asked_for(plan, args, rules, folder), kept, args.indices, rules)


def _asked_for(plan: Plan, args: Namespace, rules: Rules, folder: Path) -> Plan:
    """A plan with whatever the options change, but for its indices; or `PlanError`."""
    given = {name: value for name in _SAME_NAME if (value := getattr(args, name)) is not None}
    plan = replace(plan, **given, is_own_bankroll=plan.is_own_bankroll or "bankroll" in given)
    plan = _with_bets(_with_counting(plan, args, folder), args)
    if fault := check_plan(rules, plan):
        raise PlanError(fault)
    first_bets = plan.spots * plan.smallest_bet
    if "bankroll" in given and plan.bankroll < first_bets:
        words = _("A bankroll of {bankroll} does not cover a round's bet of {bet}.")
        raise PlanError(words.format(bankroll=number(plan.bankroll), bet=number(first_bets)))
    return plan


def _with_counting(plan: Plan, args: Namespace, folder: Path) -> Plan:
    if args.system is not None and (system := find_system(args.system, folder)) != plan.system:
        plan = plan.counted_by(system)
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
        words = _("--ramp gives every bet, so it cannot go with {option}.")
        raise PlanError(words.format(option="--spread" if args.spread else "--min-bet"))
    ramp = Ramp.parse(args.ramp)
    least = max(ramp.smallest, 1)
    spread = max(1, round(ramp.largest / least))
    return replace(plan, ramp=ramp, is_own_ramp=True, smallest_bet=least, spread=spread)


def _with_indices(plan: Plan, kept: Plan | None, wanted: str | None, rules: Rules) -> Plan:
    if wanted is None:
        if kept and plan.system == kept.system:
            return plan
        wanted = str(len(kept.indices) if kept else USUAL_INDICES)
    word = wanted.strip().lower()
    if word in ("0", "none"):
        return replace(plan, indices=(), own_indices=())
    if word == "all" or (word.isdecimal() and len(word) < 10):
        best = find_indices(rules, plan.system)[: None if word == "all" else int(word)]
        return replace(plan, indices=best, own_indices=())
    path = Path(os.path.expanduser(wanted))
    if not (path.suffix.lower() == ".csv" or os.path.isfile(path)):
        words = _('--indices takes a number from 0 up, "all" or a CSV file, not {given}.')
        raise PlanError(words.format(given=repr(wanted)))
    own = own_indices(path, rules, plan.system)
    if own.left_out:
        print(left_out_words(own.left_out), file=sys.stderr)
    return replace(plan, indices=own.indices, own_indices=own.indices)
