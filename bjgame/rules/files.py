"""Rule files: reading and writing them."""

import dataclasses
import functools
import os
import re
import tomllib
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path
from typing import Any

from bjgame.rules.option import RuleError, quoted, spelled
from bjgame.rules.ruleset import LONGEST_NAME, Rules
from bjgame.rules.spellings import understood

FOR_POINTS = ("classic", "tens")
MAIN_FLOOR = ("vegas", "atlantic", "downtown", "european", "single")
HIGHER_ROOMS = ("harbour", "high-limit", "salon")
BUILT_IN = (*FOR_POINTS, *MAIN_FLOOR, *HIGHER_ROOMS)
LARGEST_FILE = 64 * 1024
# The TOML reader's time grows with the square of a key's dotted parts.
_MOST_DOTS_IN_A_LINE = 200


def read_rules(path: Path) -> Rules:
    """The rules in a file. A `RuleError` gives the cause alone, without the path."""
    keys: dict[str, Any] = {}
    for written in read_keys(path).items():
        key, value = understood(*written)
        if key in keys:
            raise RuleError(f"{key} is given twice, the second time as {written[0][:60]!r}")
        keys[key] = value
    base = keys.pop("base", "vegas")
    if not isinstance(base, str) or base.lower() not in BUILT_IN:
        raise RuleError(f"base must be one of {', '.join(BUILT_IN)}, not {quoted(base)}")
    if "penetration" in keys and "shuffle_below" in keys:
        raise RuleError("penetration and shuffle_below say the same thing; give only one")
    depth = keys.pop("penetration", None)
    rules = changed(built_in(base.lower()), {"name": bare_name(path)[:LONGEST_NAME], **keys})
    if depth and isinstance(rules.decks, int):
        return dataclasses.replace(rules, shuffle_below=depth.shuffle_below(rules.decks))
    return rules


def bare_name(path: Path) -> str:
    """A rule file's name without its ending, which Notepad makes ".toml.txt"."""
    return re.sub(r"(?i)(?<=.)\.toml$", "", path.stem)


def usual_shuffle_point(decks: int) -> int:
    """Where a shoe is shuffled unless its table says otherwise: at its last quarter."""
    return decks * 52 // 4


def changed(base: Rules, changes: Mapping[str, Any]) -> Rules:
    """These rules with some keys replaced."""
    decks = changes.get("decks", base.decks)
    if decks != base.decks and isinstance(decks, int):
        changes = {"shuffle_below": usual_shuffle_point(decks), **changes}
    return dataclasses.replace(base, **changes)


def as_toml(rules: Rules) -> str:
    """A rule file that states every key."""
    return "".join(f"{key} = {spelled(value)}\n" for key, value in rules.as_keys().items())


@functools.cache
def built_in(name: str) -> Rules:
    """One of the game's own tables."""
    path = Path(__file__).with_name("builtin") / f"{name}.toml"
    return Rules.from_keys(read_keys(path)) if name == "vegas" else read_rules(path)


def read_keys(path: Path, called: str = "a rule file") -> dict[str, Any]:
    """The keys of a small TOML file. A `RuleError` gives the cause alone, without the path."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise RuleError(f"{called} is at most 64 KB")
        # Text pasted from a web page has no-break spaces.
        lines = data.decode("utf-8-sig").replace("\N{NO-BREAK SPACE}", " ").splitlines()
        for number, line in enumerate(lines, 1):
            if line.count(".") > _MOST_DOTS_IN_A_LINE and not line.lstrip().startswith("#"):
                raise RuleError(f"line {number} has over {_MOST_DOTS_IN_A_LINE} dots")
        # A Decimal remembers its places, which tells 1.000 from 1.0.
        return tomllib.loads("\n".join(lines), parse_float=Decimal)
    except OSError as error:
        has_twin = os.path.isfile(f"{path}.txt") and isinstance(error, FileNotFoundError)
        hint = f", but there is {path.name}.txt" if has_twin else ""
        raise RuleError(f"cannot be read: {error.strerror}{hint}") from None
    except RuleError:
        raise
    except UnicodeDecodeError:
        raise RuleError("is not UTF-8 text; save it as UTF-8") from None
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise RuleError(
            f"is not TOML: {str(error)[:120]}; write key = value, with text in straight quotes "
            "and true and false in lower case"
        ) from None
