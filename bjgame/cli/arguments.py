"""The commands and their options."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from bjgame import __version__
from bjgame.language import NAMES, Message, _, lazy
from bjgame.play.company import MOST_OTHERS
from bjgame.rules import amounts
from bjgame.rules.bets import MOST_SPOTS
from bjgame.storage.players import PlayerError, tidy_name
from bjgame.text import figures

NEVER, ANY = "never", "any"


def _whole_number(text: str) -> int:
    if (number := figures.read_whole(text)) is None:
        _refuse(_("{text!r} is not a whole number").format(text=text))
    return number


def _up_to(
    most: int, least: int = 1, reader: Callable[[str], int | None] = figures.read_chips
) -> Callable[[str], int]:
    def read(text: str) -> int:
        number = reader(text)
        if number is None and (unclear := amounts.why_unclear(text)):
            _refuse(unclear)
        if number is None or not least <= number <= most:
            message = _("{text!r} is not a whole number from {least} to {most}")
            _refuse(message.format(text=text, least=least, most=figures.number(most)))
        return number

    return read


def _spread(text: str) -> int:
    ends = [figures.read_chips(end) or 0 for end in re.split(r"[-–—:]|to", text)]
    if len(ends) == 2 and 1 < ends[0] <= ends[1]:
        message = _(
            "{text!r} may be units or chips: write --spread 1-{spread}, "
            "and for chips add --min-bet {least}"
        )
        _refuse(message.format(text=text, spread=ends[1] // ends[0], least=ends[0]))
    return _up_to(10**6, reader=figures.read_spread)(text)


def _count_or_never(text: str) -> int | str:
    if text.strip().lower() == NEVER:
        return NEVER
    if (count := figures.read_whole(text)) is None or abs(count) > 999:
        message = _('{text!r} is not a whole count, such as -1, or "{never}"')
        _refuse(message.format(text=text, never=NEVER))
    return count


def _count(text: str) -> int:
    if (count := figures.read_whole(text)) is None or abs(count) > 999:
        _refuse(_("{text!r} is not a whole count, such as -1").format(text=text))
    return count


def _risk(text: str) -> float | str:
    if text.strip().lower() == ANY:
        return ANY
    if not (typed := re.fullmatch(r"(\d*[.,]?\d+) ?(%?)", text.strip())):
        _refuse(_("{text!r} is not a risk, such as 2%").format(text=text))
    value = float(typed[1].replace(",", "."))
    if not typed[2] and value < 1:
        message = _("{text!r} is unclear: write {small:g}% or {large:g}%")
        _refuse(message.format(text=text, small=value, large=100 * value))
    return value / 100


def _language(text: str) -> str:
    code = re.split(r"[-_.]", text.strip().lower())[0]
    if code not in NAMES:
        message = _("{text!r} is not one of the languages: {codes}")
        _refuse(message.format(text=text, codes=", ".join(NAMES)))
    return code


def _table(text: str) -> str:
    return text if text.strip() else _refuse(_("no table is named"))


def _folder(text: str) -> Path:
    path = Path(os.path.expanduser(text))
    if os.path.isfile(path):
        _refuse(_("{text!r} is a file, not a folder").format(text=text))
    return path


def _name(text: str) -> str:
    try:
        return tidy_name(text)
    except PlayerError as error:
        _refuse(str(error))


def _page(text: str) -> str:
    # Any other file may be one that the player means to keep, such as a table's rules.
    if not text.lower().endswith((".html", ".htm")):
        _refuse(_("{text!r} does not end in .html").format(text=text))
    return text


def _refuse(why: str) -> NoReturn:
    raise argparse.ArgumentTypeError(why)


def _value(shown: str, meaning: Message, read: Callable[[str], object] = str) -> dict[str, Any]:
    return {"metavar": shown, "help": meaning, "type": read}


def _number(most: int, meaning: Message) -> dict[str, Any]:
    return _value("N", meaning, _up_to(most))


def _flag(meaning: Message) -> dict[str, Any]:
    return {"action": "store_true", "help": meaning}


_OPTIONS: dict[str, dict[str, Any]] = {
    "--table": _value("NAME|FILE", lazy("one that `bjgame tables` lists, or a rule file"), _table),
    "--seed": _value("N", lazy("repeatable shuffles"), _whole_number),
    "--stack": _value("CARDS", lazy('cards to deal first, such as "8S 6H 8D"')),
    "--others": _value("N", lazy("other players at the table"), _up_to(MOST_OTHERS, least=0)),
    "--data-dir": _value("DIR", lazy("where the save and your tables are"), _folder),
    "--language": _value("CODE", lazy("en, es, de, fr or zh"), _language),
    "--player": _value("NAME", lazy("who (default: whoever played last)"), _name),
    "--coach": _flag(lazy("give advice on every decision")),
    "hand": _value(
        "HAND", lazy('your cards or total: A7, "10 6", "soft 18", "free 17", "14 doubled"')
    ),
    "upcard": _value("UPCARD", lazy("the dealer's card")),
    "--seen": _value("CARDS", lazy("other cards out of the shoe")) | {"default": ""},
    "--rounds": _number(10**12, lazy("rounds to play (default: a million)")) | {"default": 10**6},
    "--jobs": _number(256, lazy("processes (default: all cores)")),
    "--system": _value(
        "NAME|FILE", lazy("a count system: Hi-Lo (the default), KO, Zen and others, or your own")
    ),
    "--top": _number(10**4, lazy("only the N that gain most")),
    "--shared": _number(2, lazy("round the indices to 1 or 2 shared counts")),
    "--rounding": {
        "choices": ("half", "whole", "exact"),
        "help": lazy("how you judge the decks unseen"),
    },
    "--indices": _value("N|all|FILE", lazy("the best N, all, or your own (default: 22)")),
    "--spots": _number(MOST_SPOTS, lazy("the most spots that you play")),
    "--sit-out": _value("COUNT", lazy("watch below this count"), _count_or_never),
    "--enter": _value("COUNT", lazy("watch each shoe until this count"), _count_or_never),
    "--leave": _value("COUNT", lazy("find a fresh shoe below this count"), _count_or_never),
    "--start": _value("N", lazy("where an unbalanced count begins"), _count),
    "--aces": {
        "action": argparse.BooleanOptionalAction,
        "help": lazy("bet by a side count of aces"),
    },
    "--without": _value("HANDS", lazy('indices to leave out, such as "pair T; 16 vs 9"')),
    "--risk": _value("PERCENT", lazy("find the bets that win most at this risk of ruin"), _risk),
    "--ramp": _value("BETS", lazy('your own, as count:chips, such as "1:15 2:60 3:2x100"')),
    "--spread": _value(
        "N", lazy("find the best ramp, up to N smallest bets (default: 12)"), _spread
    ),
    "--min-bet": _number(10**9, lazy("that ramp's smallest bet (default: the table's)")),
    "--bankroll": _number(
        10**12, lazy("the chips that you can lose (default: enough for a 1 in 20 risk)")
    ),
    "--rounds-per-hour": _number(1000, lazy("the pace (default: by the spots in play)")),
    "--trip-hours": _number(10**5, lazy("the length of a trip (default: 20)")),
    "--keep": _flag(lazy("make this your plan at the table")),
    "tables": _value(
        "TABLE",
        lazy('each with its own terms if you like: "6D H17 DAS $25-$2,000 spread 1-8 100/h"'),
        _table,
    )
    | {"nargs": "+"},
    "file": _value("FILE.html", lazy("the page to write"), _page),
    "backup": _value("FILE", lazy("the backup"), lambda text: Path(os.path.expanduser(text))),
    "spreadsheet": _value("FILE", lazy("a CSV file"), lambda text: Path(os.path.expanduser(text))),
    "visit": _value("N", lazy("the visit's number in `bjgame log`"), _up_to(10**6)),
    "--hours": _value("H", lazy("how long you played: 3.5 or 3:30")),
    "--result": _value("N", lazy("what you won, or with a minus what you lost")),
    "--date": _value("D", lazy("the day, such as 2026-03-14")),
    "--dates": {"choices": ("day-first", "month-first"), "help": lazy("how to read 03/04/2026")},
    "--note": _value("TEXT", lazy("anything that you want to remember")),
    "--json": _flag(lazy("print JSON")),
    "--csv": _flag(lazy("print CSV")),
}
_OTHERWISE = {"help": lazy("whose plan a visit gets if its own table has none")}
_IN_ONE_COMMAND: dict[tuple[str, str], dict[str, Any]] = {
    **{("log add", option): {"required": True} for option in ("--table", "--hours", "--result")},
    ("log import", "--table"): _OTHERWISE,
    ("log attach", "--table"): _OTHERWISE,
    ("restore", "--player"): {"help": lazy("the new player's name (default: the backup's)")},
    ("plan", "--shared"): {"type": _up_to(2, least=0)},
    ("compare", "--shared"): {"type": _up_to(2, least=0)},
    ("compare", "--rounds"): {
        "default": None,
        "help": lazy("rounds to play at each (default: until within 3%)"),
    },
    ("compare", "--bankroll"): {"help": lazy("the chips that you can lose (default: 10,000)")},
    ("compare", "--risk"): {"help": lazy("the risk of ruin at every table (default: 5%)")},
    ("plan", "--rounds"): {
        "default": None,
        "help": lazy("rounds to play (default: until within 2%)"),
    },
}
_EVERYWHERE = ("--language", "--data-dir")
_WINDOW = "--table --seed --stack --others --player"
_VISIT = "--table --hours --result --date --dates --note --player"
_PLAN = (
    "--system --start --aces --rounding --indices --shared --without --others --spots --enter"
    " --sit-out --leave --ramp --spread --min-bet --risk --bankroll --rounds-per-hour --trip-hours"
)
_COMMANDS = {
    "terminal": (lazy("play as text; nothing is saved"), f"{_WINDOW} --coach"),
    "tables": (lazy("list the tables and how they play"), ""),
    "odds": (lazy("what each play is worth"), "hand upcard --seen --table --json"),
    "chart": (lazy("basic strategy for a table"), "--table --csv"),
    "edge": (lazy("the house edge of a table"), "--table --json"),
    "simulate": (
        lazy("play many rounds of basic strategy"),
        "--table --rounds --seed --jobs --json",
    ),
    "indices": (
        lazy("the counts at which a play changes"),
        "--table --system --start --top --shared --csv",
    ),
    "plan": (
        lazy("what a counter wins and risks, and the best bets"),
        f"--table {_PLAN} --rounds --seed --jobs --keep --json --player",
    ),
    "compare": (
        lazy("up to twelve tables side by side, at one bankroll and risk"),
        f"tables {_PLAN} --rounds --seed --jobs --json",
    ),
    "card": (lazy("the chart and your plan, on a page to print"), "file --table --player"),
    "history": (lazy("every round that you have played"), "--csv --player"),
    "stats": (lazy("your results, split into edge, mistakes and luck"), "--json --player"),
    "log": (
        lazy("your real casino visits, against what the plan expected"),
        "--csv --json --player",
    ),
    "log add": (lazy("log a visit, today's unless you give a date"), _VISIT),
    "log change": (lazy("change a visit"), f"visit {_VISIT}"),
    "log remove": (lazy("remove a visit"), "visit --player"),
    "log import": (lazy("add a spreadsheet's visits"), "spreadsheet --table --dates --player"),
    "log attach": (lazy("give today's plans to the visits that have none"), "--table --player"),
    "backup": (lazy("a player's save, tables and systems, in one file"), "backup --player"),
    "restore": (lazy("bring a backup back, as a new player"), "backup --player"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")

    def add_options(self, options: str, command: str = "") -> None:
        for option in (*options.split(), *_EVERYWHERE):
            declared = _OPTIONS[option] | _IN_ONE_COMMAND.get((command, option), {})
            declared["help"] = str(declared["help"]).replace("%", "%%")
            self.add_argument(option, **declared)

    def add_commands(self) -> None:
        commands = self.add_subparsers(dest="command", metavar="COMMAND")
        for name, (purpose, options) in _COMMANDS.items():
            kin = ", ".join(each for each in _COMMANDS if each.startswith(f"{name} "))
            more = _("See also: {commands}").format(commands=kin) if kin else None
            about = str(purpose)
            command = commands.add_parser(name, help=about, description=about, epilog=more)
            command.add_options(options, name)


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """Read the arguments, or exit with 2 and a line that names the fault."""
    about = _("Blackjack. With no command, opens the window.")
    parser = _Parser(prog="bjgame", description=about)
    parser.add_argument("--version", action="version", version=f"bjgame {__version__}")
    parser.add_options(_WINDOW)
    words = _with_values_attached(sys.argv[1:] if arguments is None else arguments)
    # The window opens sooner for not declaring the commands.
    if {word.partition("=")[0] for word in words} <= {*_WINDOW.split(), *_EVERYWHERE}:
        parser.set_defaults(command=None)
    else:
        parser.add_commands()
    # The command goes first, so that it reads every option itself and refuses what it cannot use.
    named = [word for word in words if not word.startswith("-")][:2]
    if named and "--version" not in words:
        named = named if " ".join(named) in _COMMANDS else named[:1]
        for word in named:
            words.remove(word)
        words = [" ".join(named), *words]
    read, unknown = parser.parse_known_args(words)
    if unknown:
        message = _("{word!r} is not for this command; --help lists what is")
        parser.error(message.format(word=unknown[0].partition("=")[0]))
    given = [word.partition("=")[0] for word in dict.fromkeys(words) if word.startswith("--")]
    for option in given:
        if given.count(option) > 1:
            parser.error(_("{option} is given twice").format(option=option))
    return read


def _with_values_attached(arguments: Sequence[str]) -> list[str]:
    """Each option and its value as one word, so that `-1:10` is not taken for another option."""
    with_values = [name for name, how in _OPTIONS.items() if name[0] == "-" and "action" not in how]
    words: list[str] = []
    for word in arguments:
        last = words[-1] if words else ""
        wants_value = last[2:] and any(option.startswith(last) for option in with_values)
        if wants_value and not word.startswith("--"):
            words[-1] = f"{last}={word}"
        else:
            words.append(word)
    return words
