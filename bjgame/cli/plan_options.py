"""From the options of `plan` and `compare` to the plan that they ask for."""

import os
import re
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

from bjgame.cli.arguments import ANY, NEVER
from bjgame.counting.index_files import left_out_words, own_indices
from bjgame.counting.index_search import find_indices
from bjgame.counting.indices import Index
from bjgame.counting.keeping_count import Rounding
from bjgame.counting.plan import USUAL_INDICES, Plan, check_plan
from bjgame.counting.ramps import PlanError, Ramp
from bjgame.counting.shared_counts import rounded_indices
from bjgame.counting.typed_ramps import speaks_of_units
from bjgame.language import _
from bjgame.rules import Rules
from bjgame.rules.cells import INSURANCE, number_of
from bjgame.rules.option import quoted
from bjgame.storage.systems import find_system
from bjgame.text.figures import number
from bjgame.text.hands import read_card, read_row

_SAME_NAME = ("spread", "spots", "others", "bankroll", "rounds_per_hour", "trip_hours")


def asked_plan(plan: Plan, kept: Plan | None, args: Namespace, rules: Rules, folder: Path) -> Plan:
    """A plan with whatever the options change, its indices included; or `PlanError`."""
    plan = _with_indices(_asked_for(plan, args, rules, folder), kept, args.indices, rules)
    if args.shared is not None or args.without is not None:
        plan = replace(plan, indices=plan.exact_indices, unrounded=())
    if args.shared is not None:
        plan = replace(plan, shared_counts=args.shared)
    if args.without is not None:
        plan = _without(plan, args.without, rules)
    if args.shared is not None or plan.awaits_rounding:
        plan = _rounded(plan, rules)
    return plan


def _rounded(plan: Plan, rules: Rules) -> Plan:
    rounded = rounded_indices(rules, plan.system, plan.indices, plan.shared_counts)
    if rounded.words:
        print(rounded.words, file=sys.stderr)
    return plan.with_rounded(rounded.indices)


def _asked_for(plan: Plan, args: Namespace, rules: Rules, folder: Path) -> Plan:
    """A plan with whatever the options change, but for its indices; or `PlanError`."""
    given = {name: value for name in _SAME_NAME if (value := getattr(args, name)) is not None}
    plan = replace(plan, **given, is_own_bankroll=plan.is_own_bankroll or "bankroll" in given)
    plan = _with_bets(_with_counting(plan, args, rules, folder), args)
    if plan.watches and args.others is None:
        plan = replace(plan, others=max(plan.others, 1))
    if fault := check_plan(rules, plan):
        raise PlanError(fault)
    first_bets = plan.spots * plan.smallest_bet
    if "bankroll" in given and plan.bankroll < first_bets:
        words = _("A bankroll of {bankroll} does not cover a round's bet of {bet}.")
        raise PlanError(words.format(bankroll=number(plan.bankroll), bet=number(first_bets)))
    return plan


def _with_counting(plan: Plan, args: Namespace, rules: Rules, folder: Path) -> Plan:
    system = plan.system if args.system is None else find_system(args.system, folder)
    if args.start is not None:
        system = system.starting_at(args.start, rules)
    if system != plan.system:
        plan = plan.counted_by(system)
    if args.rounding:
        plan = replace(plan, rounding=Rounding(args.rounding))
    if args.aces is not None:
        plan = replace(plan, counts_aces=args.aces)
    counts = {"enter_at": args.enter, "sit_out_below": args.sit_out, "leave_below": args.leave}
    given: dict[str, Any] = {
        name: None if count == NEVER else count
        for name, count in counts.items()
        if count is not None
    }
    return replace(plan, **given)


def _with_bets(plan: Plan, args: Namespace) -> Plan:
    computing = {"--spread": args.spread, "--min-bet": args.min_bet, "--risk": args.risk}
    computed = [option for option, value in computing.items() if value is not None]
    if args.ramp is not None:
        if speaks_of_units(args.ramp) and computed == ["--min-bet"]:
            computed = []
        if computed:
            words = _("--ramp gives every bet, so it cannot go with {option}.")
            raise PlanError(words.format(option=computed[0]))
        plan = plan.with_own_ramp(Ramp.parse(args.ramp, args.min_bet or plan.smallest_bet))
        if str(plan.ramp) != args.ramp.strip():
            print(_("The ramp was read as {ramp}.").format(ramp=plan.ramp), file=sys.stderr)
    if computed:
        plan = replace(plan, is_own_ramp=False, ramp=Ramp.flat(plan.smallest_bet))
    if args.spots not in (None, max(plan.ramp.spots, default=args.spots)) and plan.is_own_ramp:
        words = _("The ramp gives the spots at each count, so it cannot go with --spots {spots}.")
        raise PlanError(words.format(spots=args.spots))
    if args.min_bet and not plan.is_own_ramp:
        plan = replace(plan, smallest_bet=args.min_bet, is_own_smallest_bet=True)
    if args.risk is not None:
        plan = replace(plan, risk=None if args.risk == ANY else args.risk)
    return plan


def _without(plan: Plan, text: str, rules: Rules) -> Plan:
    """With just these hands' indices switched off: "pair T; 16 vs 9", or "none"."""
    every = sorted((*plan.indices, *plan.switched_off), key=lambda index: -index.gain)
    named: list[Index] = []
    for hand in filter(str.strip, text.split(";") if text.strip().lower() != "none" else ()):
        if not (found := _indices_named(every, hand.strip(), rules)):
            raise PlanError(
                _("The plan has no index for {hand}.").format(hand=quoted(hand.strip()))
            )
        named += found
    back_on = (index for index in plan.switched_off if index not in named)
    return replace(
        plan,
        indices=(*(index for index in plan.indices if index not in named), *back_on),
        switched_off=tuple(dict.fromkeys(named)),
    )


def _indices_named(indices: list[Index], text: str, rules: Rules) -> list[Index]:
    if text.lower() == str(INSURANCE.row.kind):
        return [index for index in indices if index.cell == INSURANCE]
    hand, *upcard = re.split(r"\s*(?:vs?\.?|against)\s*", text, maxsplit=1, flags=re.IGNORECASE)
    row, against = read_row(hand, rules), [number_of(read_card(each, rules)) for each in upcard]
    return [i for i in indices if i.cell.row == row and against in ([], [i.cell.upcard])]


def _with_indices(plan: Plan, kept: Plan | None, wanted: str | None, rules: Rules) -> Plan:
    if wanted is None:
        if kept and plan.system == kept.system:
            return plan
        wanted = str(len(kept.exact_indices) if kept else USUAL_INDICES)
    word, plan = wanted.strip().lower(), replace(plan, switched_off=(), unrounded=())
    if word in ("0", "none"):
        return replace(plan, indices=(), own_indices=())
    if word == "all" or (word.isdecimal() and len(word) < 10):
        best = find_indices(rules, plan.system)[: None if word == "all" else int(word)]
        return replace(plan, indices=best, own_indices=())
    path = Path(os.path.expanduser(wanted))
    if not (path.suffix or os.path.isfile(path)) or path.suffix[1:].isdecimal():
        words = _('--indices takes a number from 0 up, "all" or a CSV file, not {given}.')
        raise PlanError(words.format(given=repr(wanted)))
    own = own_indices(path, rules, plan.system)
    if own.left_out:
        print(left_out_words(own.left_out), file=sys.stderr)
    return replace(plan, indices=own.indices, own_indices=own.indices)
