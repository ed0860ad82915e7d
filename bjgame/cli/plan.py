"""The `plan` command: simulate a counter's plan, say what it wins and risks, and keep it."""

import contextlib
import json
import secrets
from argparse import Namespace
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path

from bjgame.cli import INTERRUPTED, plan_report, reports, streams
from bjgame.cli.plan_options import plan_asked_for
from bjgame.counting.forecast import Forecast, forecast
from bjgame.counting.plan import Outlook, Plan
from bjgame.play.planning import keep_plan, kept_plan, setup_of, with_best_ramp
from bjgame.rules import Rules
from bjgame.simulation.batches import samples
from bjgame.simulation.workers import WorkerError
from bjgame.storage.database import SaveError
from bjgame.storage.players import Player
from bjgame.storage.save import Save
from bjgame.storage.tables import Table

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
            answer = plan_report.as_data(rules, *latest) | {"seed": seed, "complete": not code}
            print(json.dumps(answer, allow_nan=False))
        else:
            plan_report.show(rules, *latest, seed, is_complete=not code)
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
