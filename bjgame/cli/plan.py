"""The `plan` command: simulate a counter's plan, say what it wins and risks, and keep it."""

import contextlib
import json
import math
import os
import secrets
import sys
from argparse import Namespace
from collections.abc import Generator
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from bjgame.cli import INTERRUPTED, reports, streams
from bjgame.cli.arguments import NEVER
from bjgame.counting import verdict
from bjgame.counting.forecast import Forecast, forecast
from bjgame.counting.index_files import left_out_words, own_indices
from bjgame.counting.index_search import find_indices
from bjgame.counting.indices import Index
from bjgame.counting.keeping_count import Rounding
from bjgame.counting.plan import USUAL_BANKROLL, USUAL_INDICES, Outlook, Plan
from bjgame.counting.ramps import PlanError, Ramp
from bjgame.play.planning import (
    check_plan,
    first_plan,
    keep_plan,
    kept_plan,
    setup_of,
    with_best_ramp,
)
from bjgame.rules import Rules
from bjgame.simulation.run import samples
from bjgame.simulation.workers import WorkerError
from bjgame.storage.damage import SaveError
from bjgame.storage.players import Player
from bjgame.storage.save import Save
from bjgame.storage.systems import find_system
from bjgame.storage.tables import Table
from bjgame.text import figures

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
    own = own_indices(path, rules, plan.system)
    if own.left_out:
        print(left_out_words(own.left_out), file=sys.stderr)
    return own.indices


def as_data(rules: Rules, plan: Plan, forecast: Forecast) -> dict[str, Any]:
    """Every figure by its key, with None for one that there is not."""
    return {
        "table": rules.name,
        "win_per_round": forecast.win_per_round,
        "win_error": _known(forecast.win_error),
        "sd_per_round": forecast.sd_per_round,
        "average_bet": forecast.average_bet,
        "win_per_hour": forecast.win_per_hour,
        "score": forecast.score,
        "n0": forecast.n0,
        "risk_of_ruin": forecast.risk_of_ruin,
        "risk_on_trip": forecast.risk_on_trip,
        "share_played": forecast.share_played,
        "verdict": verdict.verdict(forecast, rules, plan),
        "system": plan.system.name,
        "indices": len(plan.indices),
        "ramp": str(plan.ramp),
        "sit_out_below": plan.sit_out_below,
        "spots": plan.spots,
        "others": plan.others,
        "bankroll": plan.bankroll,
        "rounds_per_hour": plan.pace,
        "trip_hours": plan.trip_hours,
        "by_count": [asdict(row) for row in forecast.by_count],
        "rounds": forecast.rounds_simulated,
    }


def show(rules: Rules, plan: Plan, forecast: Forecast, seed: int, *, is_complete: bool) -> None:
    """The verdict, the edge and the bet at each count, and the figures."""
    console = reports.plain_console()
    company = f"{figures.counted(plan.spots, 'spot')}, {figures.counted(plan.others, 'other')}"
    known = verdict.summary(plan) if rules.has_count else "basic strategy"
    console.print(f"{rules.name}: {known}, {company}", style="bold")
    console.print(verdict.verdict(forecast, rules, plan))
    if advice := verdict.bankroll_advice(forecast):
        console.print(advice)
    kind = "True count" if plan.system.is_balanced else "Running count"
    counts = reports.figures_table(kind, "How often", "Your edge", "Bet")
    for column in forecast.columns:
        edge = "" if column.edge is None else f"{figures.signed(column.edge * 100, 2)}%"
        bets = sorted({row.bet for row in forecast.by_count if row.count in column.counts})
        shown = [f"{chips:,}" if chips else "sit out" for chips in bets or [column.bet]]
        bet = shown[0] if len(shown) == 1 else f"{shown[0]} to {shown[-1]}"
        counts.add_row(column.counts.label, f"{column.frequency:.1%}", edge, bet)
    totals = reports.figures_table("", "")
    totals.show_header = False
    for line in _figures(plan, forecast):
        totals.add_row(*line)
    console.print("", counts, "", totals, "", sep="\n")
    console.print(verdict.caveat(forecast))
    stopped = "" if is_complete else " It was stopped early."
    rounds = figures.counted(forecast.rounds_simulated, "round")
    console.print(f"From {rounds}, seed {seed}.{stopped}")


def _figures(plan: Plan, forecast: Forecast) -> list[tuple[str, str]]:
    error = _known(forecast.error_per_hour)
    win = figures.signed(forecast.win_per_hour, 2) + ("" if error is None else f" ± {error:,.2f}")
    lines = [
        (f"Win an hour of {plan.pace:,} rounds", win),
        ("Swing in an hour", f"± {forecast.swing_per_hour:,.0f}"),
        ("Average bet", f"{forecast.average_bet:,.2f}"),
        (f"Risk of ever losing {plan.bankroll:,}", verdict.chance(forecast.risk_of_ruin)),
        (
            f"Risk on a trip of {figures.counted(plan.trip_hours, 'hour')}",
            verdict.chance(forecast.risk_on_trip),
        ),
        ("SCORE", "none" if forecast.score is None else f"{forecast.score:,.1f}"),
        ("N0, in rounds", "none" if forecast.n0 is None else f"{forecast.n0:,.0f}"),
    ]
    if plan.sit_out_below is not None:
        lines.append(("Rounds that you play", figures.percent(forecast.share_played)))
    return lines


def _known(error: float) -> float | None:
    return error if math.isfinite(error) else None


WANTED_ERROR = 0.02
# The limit is in hands and not in seconds, so that a seed gives the same figures on any computer.
_MOST_HANDS = 6_000_000
_FEWEST_ROUNDS = 200_000  # before the error itself is believed


def plan(table: Table, args: Namespace, player: Player, folder: Path) -> int:
    """Print a plan's figures. Ctrl-C ends it early, with the figures so far, and keeps nothing."""
    rules = table.rules
    with Save.reading(player.folder) as save:
        kept = kept_plan(save, table.key, rules)
    asked = plan_asked_for(args, rules, kept, folder)
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    latest, code = None, 0
    try:
        with contextlib.closing(sharpening(rules, asked, seed, args.rounds, args.jobs)) as steps:
            for step in steps:
                latest = step
    except KeyboardInterrupt:
        code = INTERRUPTED
    except WorkerError as error:
        streams.complain(error)
        code = 1
    if not latest:
        return code
    try:
        if args.json:
            answer = as_data(rules, *latest) | {"seed": seed, "complete": not code}
            print(json.dumps(answer, allow_nan=False))
        else:
            show(rules, *latest, seed, is_complete=not code)
    finally:  # also when the reader has gone, as `head` does
        if args.keep and not code:
            _keep(table, latest[0], player.folder)
    if args.keep and not (code or args.json):
        print(f"This is now your plan at {rules.name}.")
    return code


def sharpening(
    rules: Rules, asked: Plan, seed: int, rounds: int | None, jobs: int | None
) -> Generator[tuple[Plan, Forecast], None, None]:
    """The plan and its figures after each batch: for so many rounds, or until they are good."""
    most = rounds or _MOST_HANDS // (asked.spots + asked.others)
    sample, done = None, 0
    with (
        reports.progress_bar(most, hidden=False) as advance,
        contextlib.closing(samples(setup_of(rules, asked), seed, most, jobs)) as batches,
    ):
        for batch in batches:
            sample = batch if sample is None else sample + batch
            best = with_best_ramp(sample, asked, rules)
            figures = forecast(sample, best, rules)
            advance(figures.rounds_simulated - done)
            done = figures.rounds_simulated
            yield replace(best, outlook=Outlook.of(sample, rules, best.plays_at)), figures
            is_good = figures.win_error < WANTED_ERROR * abs(figures.win_per_round)
            if is_good and not rounds and done >= _FEWEST_ROUNDS:
                return


def _keep(table: Table, chosen: Plan, folder: Path) -> None:
    with contextlib.closing(Save.open(folder)) as save:
        keep_plan(save, table.key, chosen, chosen.outlook)
        if save.trouble:
            is_held = not save.path and save.notices
            cause = "the game is open; close it first, or keep the plan there"
            raise SaveError(f"the plan was not kept: {cause if is_held else save.trouble}")
