"""The `compare` command: tables side by side, at one bankroll and one risk."""

import contextlib
import io
import json
import sys
from argparse import Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

from bjgame.cli import INTERRUPTED, reports, streams
from bjgame.cli.arguments import ANY
from bjgame.cli.plan import as_data
from bjgame.cli.plan_options import asked_plan
from bjgame.counting import games, planning, ranking
from bjgame.counting.games import Game, Outcome
from bjgame.counting.plan import Plan, bet_limits, check_plan, first_plan
from bjgame.counting.ramps import PlanError
from bjgame.language import _
from bjgame.play.comparison import listed_rules
from bjgame.rules import Rules, shorthand
from bjgame.rules.option import RuleError, quoted
from bjgame.simulation.run import cores
from bjgame.simulation.workers import WorkerError, as_finished
from bjgame.storage.listings import brief_name, name_of, read_listing
from bjgame.text.figures import number


def compare(args: Namespace, folder: Path) -> int:
    """Print each game as it is worked out, and then all in order. Ctrl-C ranks those so far."""
    if len(args.tables) > games.MOST_GAMES:
        words = _("At most {most} tables can be compared, not {number}.")
        raise PlanError(words.format(most=games.MOST_GAMES, number=len(args.tables)))
    if args.risk == ANY:
        raise PlanError(_("Games are compared at one risk, such as --risk 5%."))
    listed = [_game(text, args, folder) for text in args.tables]
    seed = planning.SEED if args.seed is None else args.seed
    work, outcomes, code = partial(_worked_out, seed, args.rounds), [], 0
    try:
        with contextlib.closing(as_finished(work, listed, args.jobs or cores())) as arrivals:
            for game, outcome in arrivals:
                if isinstance(outcome, str):
                    raise PlanError(f"{game.name}: {outcome}")
                outcomes.append(outcome)
                if not args.json:
                    done = f"{len(outcomes)}/{len(listed)}"
                    print(done, f"{game.name}:", _so_far(outcome), flush=True)
    except KeyboardInterrupt:
        code = INTERRUPTED
    except WorkerError as error:
        streams.complain(error)
        code = 1
    # As given first, so that games which are level do not go by which was finished sooner.
    in_order = ranking.ranked(sorted(outcomes, key=lambda each: listed.index(each.game)))
    if args.json:
        rest = {"seed": seed, "complete": not code}
        plans = [as_data(each.game.rules, each.plan, each.figures) | rest for each in in_order]
        added = map(_standing, in_order, ranking.places(in_order))
        print(json.dumps([a | b for a, b in zip(plans, added, strict=True)], allow_nan=False))
    elif in_order:
        _show(in_order, is_complete=not code)
    return code


def _game(text: str, args: Namespace, folder: Path) -> Game:
    """A table with the options, over which its own terms prevail. Nothing slow is done."""
    try:
        table, listing = read_listing(text, folder)
        rules, own = listed_rules(table, listing), Namespace(**vars(args))
        own.spread = listing.spread or args.spread
        own.rounds_per_hour = listing.pace or args.rounds_per_hour
        if args.min_bet:
            least, most = bet_limits(rules)
            own.min_bet = min(max(args.min_bet, least), most)
        risk = args.risk or games.USUAL_RISK
        own.risk = None if args.ramp else risk
        # Not as an option: a table that the bankroll cannot cover is then a row, and no fault.
        bankroll, own.bankroll = args.bankroll or games.USUAL_BANKROLL, None
        start = replace(first_plan(rules), bankroll=bankroll, is_own_bankroll=True)
        if args.indices and Path(args.indices).suffix:
            asked_plan(start, None, own, rules, folder)  # to tell now what is wrong in the file
        unindexed = Namespace(**vars(own) | {"indices": "0", "without": None})
        plan = replace(asked_plan(start, None, unindexed, rules, folder), risk=risk)
        if fault := check_plan(rules, plan):
            raise PlanError(fault)
    except (PlanError, RuleError) as error:
        raise PlanError(f"{quoted(text)}: {error}") from None
    if table.typed_shorthand and (assumed := shorthand.assumed(table.typed_shorthand)):
        print(f"{brief_name(table)}: {assumed}", file=sys.stderr)
    return Game(name_of(table, listing), rules, plan, partial(_with_indices, own, folder))


def _with_indices(args: Namespace, folder: Path, plan: Plan, rules: Rules) -> Plan:
    with contextlib.redirect_stderr(io.StringIO()):  # what a file leaves out has been told
        return asked_plan(plan, None, args, rules, folder)


def _worked_out(seed: int, rounds: int | None, game: Game) -> Outcome | str:
    """In a worker: the outcome, or what is wrong with the indices that were asked for."""
    try:
        return games.worked_out(game, seed, rounds)
    except ValueError as error:
        return str(error)


def _so_far(outcome: Outcome) -> str:
    if not outcome.wins:
        return ranking.remark(outcome, [])
    return _("{win} an hour").format(win=ranking.win_words(ranking.win_as_bet(outcome)))


def _standing(outcome: Outcome, place: str) -> dict[str, object]:
    """What a comparison adds to a plan's object."""
    return {
        "listing": outcome.game.name,
        "place": int("".join(filter(str.isdecimal, place))) if place else None,
        "bankroll_for_risk": outcome.bankroll_needed,
        "win_per_hour_at_risk": ranking.win_at_the_risk(outcome).chips if outcome.wins else None,
    }


def _show(in_order: list[Outcome], *, is_complete: bool) -> None:
    console, first = reports.plain_console(), in_order[0].game
    table = reports.figures_table("", _("Game"), _("Bets"), *ranking.headings())
    table.columns[1].justify = "left"
    for column in (table.columns[0], *table.columns[2:]):
        column.no_wrap = True
    for place, each in zip(ranking.places(in_order), in_order, strict=True):
        table.add_row(place, each.game.name, ranking.bets_words(each), *ranking.cells(each))
    console.print()
    console.print(ranking.headline(in_order), style="bold")
    console.print()
    console.print(table, soft_wrap=False)
    console.print()
    for each in in_order:
        if remark := ranking.remark(each, in_order):
            console.print(f"{each.game.name}: {remark}")
    words = _("{system}, with a bankroll of {bankroll} and a {risk} risk of ruin.")
    console.print(
        words.format(
            system=first.plan.system.name,
            bankroll=number(first.plan.bankroll),
            risk=ranking.risk_words(first.risk),
        ),
        ranking.key(),
        *([] if is_complete else [_("It was stopped early.")]),
    )
