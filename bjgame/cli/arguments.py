"""The commands and their options."""

import argparse
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from bjgame import __version__
from bjgame.play.company import MOST_OTHERS
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.files import BUILT_IN
from bjgame.storage.players import PlayerError, tidy_name

NEVER = "never"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _whole_number(most: int, least: int = 1) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.strip().replace(",", "").replace("_", "")
        if not (digits.isdecimal() and len(digits) < 20 and least <= int(digits) <= most):
            span = f"from {least} to {most:,}"
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number {span}")
        return int(digits)

    return read


def _folder(text: str) -> Path:
    path = Path(os.path.expanduser(text))
    if os.path.isfile(path):
        raise argparse.ArgumentTypeError(f"{text!r} is a file, not a folder")
    return path


def _name(text: str) -> str:
    try:
        return tidy_name(text)
    except PlayerError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _count_or_never(text: str) -> int | str:
    word = text.strip().lower().replace("−", "-")
    if word != NEVER and not re.fullmatch(r"[-+]?\d{1,3}", word):
        raise argparse.ArgumentTypeError(f'{text!r} is not a whole count, such as -1, or "{NEVER}"')
    return word if word == NEVER else int(word)


def _page(text: str) -> str:
    # Any other file may be one that the player means to keep, such as a table's rules.
    if not text.lower().endswith((".html", ".htm")):
        raise argparse.ArgumentTypeError(f"{text!r} does not end in .html")
    return text


def _number(most: int, meaning: str) -> dict[str, Any]:
    return {"type": _whole_number(most), "metavar": "N", "help": meaning}


_OPTIONS: dict[str, dict[str, Any]] = {
    "--table": {"metavar": "NAME|FILE", "help": f"{', '.join(BUILT_IN)}, or a rule file"},
    "--seed": {"type": int, "metavar": "N", "help": "repeatable shuffles"},
    "--stack": {"metavar": "CARDS", "help": 'cards to deal first, such as "8S 6H 8D"'},
    "--others": {
        "type": _whole_number(MOST_OTHERS, least=0),
        "metavar": "N",
        "help": f"other players at the table, 0 to {MOST_OTHERS}",
    },
    "--data-dir": {"type": _folder, "metavar": "DIR", "help": "where the save and your tables are"},
    "--player": {"type": _name, "metavar": "NAME", "help": "who (default: whoever played last)"},
    "--coach": {"action": "store_true", "help": "give advice on every decision"},
    "hand": {"metavar": "HAND", "help": 'your cards or total: A7, "10 6", "soft 18"'},
    "upcard": {"metavar": "UPCARD", "help": "the dealer's card"},
    "--seen": {"metavar": "CARDS", "default": "", "help": "other cards out of the shoe"},
    "--rounds": {
        "type": _whole_number(10**12),
        "default": 1_000_000,
        "metavar": "N",
        "help": "rounds to play (default: a million)",
    },
    "--jobs": {
        "type": _whole_number(256),
        "metavar": "N",
        "help": "processes (default: all cores)",
    },
    "--system": {
        "metavar": "NAME|FILE",
        "help": "a count system: Hi-Lo (the default), KO, Zen and others, or your own",
    },
    "--top": {"type": _whole_number(10**4), "metavar": "N", "help": "only the N that gain most"},
    "--rounding": {"choices": ("half", "whole", "exact"), "help": "how you judge the decks unseen"},
    "--indices": {"metavar": "N|all|FILE", "help": "the best N, all, or your own (default: 22)"},
    "--spots": _number(MOST_SPOTS, "the spots that you play"),
    "--sit-out": {"type": _count_or_never, "metavar": "COUNT", "help": "watch below this count"},
    "--ramp": {"metavar": "BETS", "help": 'your own, as count:chips, such as "1:15 2:60 3:120"'},
    "--spread": _number(10**6, "find the best ramp, up to N smallest bets (default: 12)"),
    "--min-bet": _number(10**9, "that ramp's smallest bet (default: the table's)"),
    "--bankroll": _number(10**12, "the chips that you can lose (default: 1,000 smallest bets)"),
    "--rounds-per-hour": _number(1000, "the pace (default: by the spots in play)"),
    "--trip-hours": _number(10**5, "the length of a trip (default: 20)"),
    "--keep": {"action": "store_true", "help": "make this your plan at the table"},
    "file": {"type": _page, "metavar": "FILE.html", "help": "the page to write"},
    "--json": {"action": "store_true", "help": "print JSON"},
    "--csv": {"action": "store_true", "help": "print CSV"},
}
_IN_ONE_COMMAND: dict[tuple[str, str], dict[str, Any]] = {
    ("plan", "--rounds"): {"default": None, "help": "rounds to play (default: until within 2%%)"},
}
_WINDOW = "--table --seed --stack --others --player --data-dir"
_COMMANDS = {
    "terminal": (
        "play as text; nothing is saved",
        "--table --seed --stack --others --player --coach",
    ),
    "tables": ("list the tables and how they play", ""),
    "odds": ("what each play is worth", "hand upcard --seen --table --json"),
    "chart": ("basic strategy for a table", "--table --csv"),
    "edge": ("the house edge of a table", "--table --json"),
    "simulate": ("play many rounds of basic strategy", "--table --rounds --seed --jobs --json"),
    "indices": ("the counts at which a play changes", "--table --system --top --csv"),
    "plan": (
        "what a counter wins and risks, and the best bets",
        "--table --system --rounding --indices --others --spots --sit-out --ramp --spread --min-bet"
        " --bankroll --rounds-per-hour --trip-hours --rounds --seed --jobs --keep --json"
        " --player",
    ),
    "card": ("the chart and your plan, on a page to print", "file --table --player"),
    "history": ("every round that you have played", "--csv --player"),
    "stats": ("your results, split into edge, mistakes and luck", "--json --player"),
}


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """Read the arguments, or exit with 2 and a line that names the fault."""
    parser = _Parser(prog="bjgame", description="Blackjack. With no command, opens the window.")
    parser.add_argument("--version", action="version", version=f"bjgame {__version__}")
    for option in _WINDOW.split():
        parser.add_argument(option, **_OPTIONS[option])
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, (purpose, options) in _COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose)
        for option in (*options.split(), "--data-dir"):
            # An option given before the command must not be overwritten by a default after it.
            shared: dict[str, Any] = (
                {"default": argparse.SUPPRESS} if option in _WINDOW.split() else {}
            )
            own = _IN_ONE_COMMAND.get((name, option), {})
            command.add_argument(option, **(_OPTIONS[option] | shared | own))
    return parser.parse_args(arguments)
