"""Rule files: finding, reading and writing them."""

import dataclasses
import difflib
import functools
import os
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from bjgame.rules.option import spelled
from bjgame.rules.ruleset import ALLOWED, LONGEST_NAME, RuleError, Rules

BUILT_IN = ("classic", "tens", "vegas", "atlantic", "downtown", "european", "single")
LARGEST_FILE = 64 * 1024
_KEYS = ("name", "base", *ALLOWED)
_SWITCH_WORDS = {"true": True, "yes": True, "false": False, "no": False}


def table(name: str | os.PathLike[str]) -> Rules:
    """The rules of a built-in table, or of the rule file at a path.

    Raises `ValueError` with a line that names the cause.
    """
    text = os.fspath(name)
    if text.strip().lower() in BUILT_IN:
        return _built_in(text.strip().lower())
    path = Path(os.path.expanduser(text))
    if not (os.path.isfile(path) or path.suffix):
        raise RuleError(
            f"unknown table {text!r}: choose {', '.join(BUILT_IN)}, or a rule file's path"
        )
    try:
        return _from_keys(_read(path), path.stem[:LONGEST_NAME])
    except ValueError as error:
        raise RuleError(f"{path}: {error}") from None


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
    return "".join(f"{k} = {spelled(v)}\n" for k, v in rules.as_keys().items())


@functools.cache
def _built_in(name: str) -> Rules:
    keys = _read(Path(__file__).with_name("builtin") / f"{name}.toml")
    return Rules(**keys) if name == "vegas" else _from_keys(keys, name)


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise RuleError("a rule file is at most 64 KB")
        return tomllib.loads("\n".join(data.decode("utf-8-sig").splitlines()))
    except OSError as error:
        raise RuleError(f"cannot be read: {error.strerror}") from None
    except RuleError:
        raise
    except UnicodeDecodeError:
        raise RuleError("is not UTF-8 text; save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise RuleError(
            f"is not TOML: {error}; write key = value, with text in straight quotes "
            "and true and false in lower case"
        ) from None


def _from_keys(written: Mapping[str, Any], default_name: str) -> Rules:
    keys: dict[str, Any] = {}
    for written_key, value in written.items():
        key = re.sub(r"[\s-]+", "_", written_key.strip().lower())
        if key not in _KEYS:
            nearest = difflib.get_close_matches(key[:60], _KEYS, n=1, cutoff=0)[0]
            raise RuleError(f"unknown key {written_key[:60]!r}; did you mean {nearest!r}?")
        if key in keys:
            raise RuleError(f"{key} is given twice")
        keys[key] = _tidy(key, value)
    base = keys.pop("base", "vegas")
    if base not in BUILT_IN:
        raise RuleError(f"base must be one of {', '.join(BUILT_IN)}, not {str(base)[:40]!r}")
    return changed(_built_in(base), {"name": default_name, **keys})


def _tidy(key: str, value: object) -> object:
    """The value that was meant, whatever its letter case, spacing or way of writing a ratio."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    if key == "name":
        return " ".join(value.split())
    word = value.strip().lower()
    if re.fullmatch(r"[0-9]{1,9}", word):
        return int(word)
    if ALLOWED.get(key) == (True, False):
        return _SWITCH_WORDS.get(word, value)
    for choice in ALLOWED.get(key, BUILT_IN)[:10]:
        if isinstance(choice, str) and _parts(choice) == _parts(word):
            return choice
    return value


def _parts(text: str) -> list[str]:
    return [part for part in re.findall(r"[0-9.]+|[^\W\d_]+", text) if part != "to"]
