"""From the arguments to the command that they name, and from its faults to an exit code."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from bjgame.casino_log.visits import LogError
from bjgame.cli import streams
from bjgame.cli.arguments import parse
from bjgame.cli.launch import asked_table, play_in_terminal, play_in_window, tell_missing
from bjgame.counting.ramps import PlanError
from bjgame.counting.systems import CountError
from bjgame.language import _, speak
from bjgame.rules.cards import CardError
from bjgame.rules.option import RuleError
from bjgame.storage.damage import SaveError
from bjgame.storage.folder import cache_folder, data_folder
from bjgame.storage.players import Player, PlayerError, Players


def run(arguments: Sequence[str] | None) -> int:
    """Carry out a command line; return the exit code."""
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    # The odds' matrices are small: more threads only cost memory and time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with suppress(ModuleNotFoundError):  # the terminal game needs nothing installed
        os.environ.setdefault("BJGAME_CACHE", str(cache_folder()))
    streams.prepare()
    try:
        code = _carry_out(parse(arguments))
        sys.stdout.flush()  # so that a failure to write is reported here
        return code
    except (CardError, CountError, LogError, PlanError, PlayerError, RuleError, SaveError) as error:
        streams.complain(error)
        return 1 if isinstance(error, SaveError) else 2
    except ModuleNotFoundError as error:
        return tell_missing(error.name or str(error))
    except OSError as error:
        if streams.is_closed_pipe(error):
            return 0
        streams.complain(error)
        return 1
    finally:
        streams.finish()


def _player(args: Namespace) -> Player:
    """Whoever was named, or else played last; among several, the reader is told who that is."""
    players = Players(data_folder(args.data_dir))
    if args.player:
        return players.named(args.player)
    player = players.last()
    if len(players.listed()) > 1:
        whose = _('this is for "{name}"; --player names another')
        streams.complain(whose.format(name=player.name))
    return player


def _carry_out(args: Namespace) -> int:
    # What a program will read is never translated.
    if args.language and not (getattr(args, "json", False) or getattr(args, "csv", False)):
        speak(args.language)
    if args.command is None:
        return play_in_window(args)
    gc.enable()
    if args.command == "terminal":
        return play_in_terminal(args)
    if args.command in ("backup", "restore"):
        from bjgame.cli import backups

        folder = data_folder(args.data_dir)
        if args.command == "backup":
            return backups.back_up(_player(args), folder, args.backup)
        return backups.restore(args.backup, folder, args.player)
    if args.command.startswith("log"):
        from bjgame.cli import log

        return log.log(args, _player(args), data_folder(args.data_dir))
    if args.command in ("tables", "history", "stats"):
        from bjgame.cli import history, stats

        folder = data_folder(args.data_dir)
        if args.command == "tables":
            from bjgame.cli import analysis

            return analysis.tables(folder)
        if args.command == "history":
            return history.show(_player(args), folder, args.csv)
        return stats.stats(_player(args), folder, args.json)
    if args.command == "compare":
        from bjgame.cli import compare

        return compare.compare(args, data_folder(args.data_dir))
    table = asked_table(args.table or "vegas", args.data_dir)
    rules = table.rules
    if args.command == "plan":
        from bjgame.cli import plan

        return plan.plan(table, args, _player(args), data_folder(args.data_dir))
    if args.command == "card":
        from bjgame.cli import plan

        return plan.card(table, args.file, _player(args))
    if args.command == "indices":
        from bjgame.cli import indices

        return indices.show(
            rules, args.system, args.data_dir, args.top, args.csv, args.shared or 0, args.start
        )
    from bjgame.cli import analysis

    if args.command == "odds":
        return analysis.odds(rules, args.hand, args.upcard, args.seen, args.json)
    if args.command == "chart":
        return analysis.chart(rules, args.csv)
    if args.command == "edge":
        return analysis.edge(rules, args.json)
    return analysis.simulate(rules, args.rounds, args.seed, args.jobs, args.json)
