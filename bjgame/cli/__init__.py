"""The command line. Each command imports what it needs, so that the window opens quickly."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from bjgame.cli.arguments import parse
from bjgame.cli.launch import play_in_terminal, play_in_window, tell_missing
from bjgame.rules.cards import CardError
from bjgame.rules.ruleset import RuleError
from bjgame.storage.database import SaveError
from bjgame.storage.folder import data_folder
from bjgame.storage.tables import find_table

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `bjgame` with these arguments, or the process's own; return the exit code."""
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    # The odds' matrices are small: more threads only cost memory and time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.stdin = sys.stdin or io.StringIO()
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    args = parse(arguments)
    try:
        code = _run(args)
        print(end="", flush=True)  # so that a failure to write is reported here
        return code
    except (CardError, RuleError, SaveError) as error:
        print(f"bjgame: {error}", file=sys.stderr)
        return 1 if isinstance(error, SaveError) else 2
    except ModuleNotFoundError as error:
        return tell_missing(error.name or str(error))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if sys.stdout is sys.__stdout__ and sys.stdout:
            # Python would otherwise complain again as it flushes on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        print(f"bjgame: {error}", file=sys.stderr)
        return 1


def _run(args: Namespace) -> int:
    if args.command is None:
        return play_in_window(args)
    if args.command == "terminal":
        return play_in_terminal(args)
    if args.command in ("tables", "history", "stats"):
        from bjgame.cli import records

        folder = data_folder(args.data_dir)
        if args.command == "tables":
            return records.tables(folder)
        if args.command == "history":
            return records.history(folder, args.csv)
        return records.stats(folder, args.json)
    rules = find_table(args.table or "vegas", args.data_dir).rules
    from bjgame.cli import analysis

    if args.command == "odds":
        return analysis.odds(rules, args.hand, args.upcard, args.seen, args.json)
    if args.command == "chart":
        return analysis.chart(rules, args.csv)
    if args.command == "edge":
        return analysis.edge(rules, args.json)
    return analysis.simulate(rules, args.rounds, args.seed, args.jobs, args.json)
