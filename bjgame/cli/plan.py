"""The `plan` and `card` commands: what a counter's plan wins and risks, and a card to print."""

import json
import math
import os
import sys
from argparse import Namespace
from collections.abc import Generator
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any

from bjgame.cli import INTERRUPTED, reports, streams
from bjgame.cli.plan_options import asked_plan
from bjgame.counting import planning, verdict
from bjgame.counting.best_bets import with_bets
from bjgame.counting.forecast import Forecast, forecast
from bjgame.counting.keeping_count import count_words, why_unbalanced
from bjgame.counting.plan import Plan, first_plan
from bjgame.counting.printed_card import write_card
from bjgame.counting.ramps import PlanError
from bjgame.counting.verdict import summary
from bjgame.language import _, in_english, ngettext
from bjgame.play import plans
from bjgame.play.plans import bring_up_to_date, plan_at
from bjgame.rules import Rules
from bjgame.simulation.run import samples
from bjgame.simulation.workers import WorkerError
from bjgame.storage.damage import SaveError
from bjgame.storage.players import Player
from bjgame.storage.save import Save
from bjgame.storage.tables import Table
from bjgame.text.figures import number, percent, percentage, signed

WANTED_ERROR = 0.02
# The limit is in hands and not in seconds, so that a seed gives the same figures on any computer.
_MOST_HANDS = 6_000_000


def plan(table: Table, args: Namespace, player: Player, folder: Path) -> int:
    """Print a plan's figures. Ctrl-C ends it early, with the figures so far, and keeps nothing."""
    rules = plans.rules_to_plan_for(table)
    with Save.reading(player.folder) as save:
        if news := plans.bring_up_to_date(save, table):
            print(news, file=sys.stderr)
        kept, in_use = plans.stored_plan(save, table), plans.plan_at(save, table)
    asked = asked_plan(in_use or kept or first_plan(table.rules), kept, args, rules, folder)
    seed = planning.SEED if args.seed is None else args.seed
    latest, code = None, 0
    try:
        steps = sharpening(rules, asked, seed, args.rounds, args.jobs, is_kept=asked == in_use)
        with closing(steps):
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
        print(_("This is now your plan at {table}.").format(table=rules.title))
    return code


def sharpening(
    rules: Rules, asked: Plan, seed: int, rounds: int | None, jobs: int | None, *, is_kept: bool
) -> Generator[tuple[Plan, Forecast], None, None]:
    """The plan and its figures after each batch: for so many rounds, or until they are good."""
    if not is_kept:
        asked = planning.with_chosen_spots(asked, rules)
    setup, found = planning.setup_of(rules, asked), planning.Findings()
    most = rounds or _MOST_HANDS // (asked.spots + asked.others)
    chosen = asked if is_kept or (asked.is_own_ramp and asked.is_own_bankroll) else None
    if not chosen and (seed != planning.SEED or rounds):  # or else this run begins with its rounds
        chosen = with_bets(asked, rules, planning.sample_for_bets(setup))
    with (
        reports.progress_bar(most, hidden=False) as advance,
        closing(samples(setup, seed, most, jobs)) as batches,
    ):
        for batch in batches:
            found = found.plus(batch)
            advance(batch.rounds)
            best = chosen or with_bets(asked, rules, found.for_bets or found.sample)
            figures = forecast(found.sample, best, rules)
            yield planning.as_simulated(best, rules, found.sample), figures
            is_good = figures.win_error <= WANTED_ERROR * abs(figures.win_per_round)
            if is_good and found.for_bets and not rounds:
                return


def _keep(table: Table, chosen: Plan, folder: Path) -> None:
    if not chosen.has_bets:
        raise PlanError(_("The plan was not kept: it has no bets."))
    with closing(Save.open(folder)) as save:
        plans.keep_plan(save, table.key, chosen)
        if save.trouble and not save.path and save.notices:
            raise SaveError(
                _("The plan was not kept: the game is open. Close it, or keep the plan there.")
            )
        if save.trouble:
            raise SaveError(_("The plan was not kept: {cause}").format(cause=save.trouble))


@in_english()
def as_data(rules: Rules, plan: Plan, forecast: Forecast) -> dict[str, Any]:
    """Every figure by its key, with None for one that there is not."""
    return {
        "table": rules.name,
        "win_per_round": forecast.win_per_round,
        "win_error": forecast.win_error if math.isfinite(forecast.win_error) else None,
        "sd_per_round": forecast.sd_per_round,
        "average_bet": forecast.average_bet,
        "win_per_hour": forecast.win_per_hour,
        "win_per_100": 100 * forecast.win_per_round,
        "score": forecast.score,
        "n0": forecast.n0,
        "risk_of_ruin": forecast.risk_of_ruin if plan.has_bets else None,
        "risk_on_trip": forecast.risk_on_trip if plan.has_bets else None,
        "share_played": forecast.share_played,
        "verdict": verdict.verdict(forecast, rules, plan),
        "warnings": verdict.warnings(forecast, rules, plan),
        "system": plan.system.name,
        "indices": len(plan.indices),
        "ramp": str(plan.ramp) if plan.has_bets else None,
        "sit_out_below": plan.sit_out_below,
        "enter_at": plan.enter_at,
        "leave_below": plan.leave_below,
        "start": float(plan.system.start_at(rules)),
        "aces": plan.counts_aces,
        "shared_counts": plan.shared_counts,
        "without": [index.cell.key for index in plan.switched_off],
        "risk": plan.risk,
        "bankroll_needed": None if plan.has_bets else plan.bankroll_needed or None,
        "spots": plan.spots,
        "others": plan.others,
        "bankroll": plan.bankroll,
        "rounds_per_hour": forecast.rounds_per_hour,
        "trip_hours": plan.trip_hours,
        "by_count": [asdict(row) for row in forecast.by_count],
        "rounds": forecast.rounds_simulated,
    }


def show(rules: Rules, plan: Plan, forecast: Forecast, seed: int, *, is_complete: bool) -> None:
    """The verdict, the edge and the bet at each count, and the figures."""
    console = reports.plain_console()
    known = verdict.summary(plan) if rules.has_count else _("Basic strategy")
    console.print(f"{rules.title} · {known}", style="bold")
    for line in (verdict.verdict(forecast, rules, plan), *verdict.warnings(forecast, rules, plan)):
        console.print(line)
    if not plan.has_bets:
        return
    if cost := verdict.cost_of_leaving_out(plan):
        console.print(cost)
    if why := why_unbalanced(plan.system, rules):
        start = _("Start each shoe at {count}, and go by the running count.")
        console.print(why, start.format(count=count_words(plan.system.start_at(rules))))
    kind = _("True count") if plan.system.is_balanced_at(rules) else _("Running count")
    counts = reports.figures_table(kind, _("How often"), _("Your edge"), _("Bet"))
    for column in forecast.columns:
        bets = sorted({(r.spots, r.bet) for r in forecast.by_count if r.count in column.counts})
        shown = [verdict.bet_label(plan, *each) for each in bets or [(column.spots, column.bet)]]
        bet = _("{low} to {high}").format(low=shown[0], high=shown[-1]) if shown[1:] else shown[0]
        edge = "" if column.edge is None else verdict.signed_percentage(column.edge, 2)
        counts.add_row(column.counts.label, percentage(column.frequency, 1), edge, bet)
    totals = reports.figures_table("", "")
    totals.show_header = False
    for name, value in (*verdict.figures_of(forecast), *_assumed(rules, plan, forecast)):
        totals.add_row(name, value)
    console.print("", counts, "", totals, "", verdict.caveat(forecast), sep="\n")
    rounds = forecast.rounds_simulated
    words = ngettext(
        "From {rounds} round, seed {seed}.", "From {rounds} rounds, seed {seed}.", rounds
    )
    stopped = [] if is_complete else [_("It was stopped early.")]
    console.print(words.format(rounds=number(rounds), seed=seed), *stopped)


def _assumed(rules: Rules, plan: Plan, forecast: Forecast) -> list[tuple[str, str]]:
    lines = [
        (_("Win in 100 rounds"), signed(100 * forecast.win_per_round, 2)),
        (_("Bankroll"), number(plan.bankroll)),
        (_("Your spots"), number(plan.spots)),
        (_("Other players"), number(plan.others)),
        (_("Rounds an hour"), number(forecast.rounds_per_hour)),
        (_("Hours in a trip"), number(plan.trip_hours)),
    ]
    counts = (
        (
            _("Start each shoe at"),
            None if plan.system.is_balanced_at(rules) else plan.system.start_at(rules),
        ),
        (_("Go in at"), plan.enter_at),
        (_("Sit out below"), plan.sit_out_below),
        (_("Leave the shoe below"), plan.leave_below),
    )
    lines += [(label, signed(float(count))) for label, count in counts if count is not None]
    if plan.counts_aces:
        lines.append((_("Side count of aces"), _("Yes")))
    if plan.watches or plan.leave_below is not None:
        lines.append((_("Rounds that you play"), percent(forecast.share_played)))
    return lines


def card(table: Table, file: str, player: Player) -> int:
    """Write a table's card, with the plan that is kept for it if there is one."""
    with Save.reading(player.folder) as save:
        if news := bring_up_to_date(save, table):
            print(news)
        plan = plan_at(save, table) if table.rules.has_count else None
    try:
        write_card(Path(os.path.expanduser(file)), table.rules, plan, limits=table.states_limits)
    except OSError as error:
        cause = _("{file} cannot be written: {cause}")
        raise OSError(cause.format(file=file, cause=error.strerror)) from None
    wrote = _("Wrote {file}: the chart.")
    if plan:
        wrote = _("Wrote {file}: the chart and your plan, {plan}.")
    print(
        wrote.format(file=file, plan=plan and summary(plan)), _("Open it in a browser to print it.")
    )
    return 0
