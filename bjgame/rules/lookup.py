"""Finding a table's rules by a built-in name, a file's path or shorthand."""

import os
from pathlib import Path

from bjgame.language import _
from bjgame.rules import shorthand
from bjgame.rules.files import BUILT_IN, built_in, read_rules
from bjgame.rules.option import RuleError
from bjgame.rules.ruleset import Rules


def table(name: str | os.PathLike[str]) -> Rules:
    """The rules of a built-in table, of the rule file at a path, or of shorthand: "6D H17 DAS".

    Raises `ValueError` with a line that names the cause.
    """
    text = os.fspath(name)
    key, path = text.strip().lower(), Path(os.path.expanduser(text))
    if key in BUILT_IN:
        return built_in(key)
    if not os.path.isfile(path):
        if isinstance(name, str) and shorthand.is_shorthand(text):
            return shorthand.read(text)
        if not path.suffix:
            raise unknown_table(text, ", ".join(BUILT_IN))
    try:
        return read_rules(path)
    except RuleError as error:
        raise RuleError(f"{path}: {error}") from None


def unknown_table(name: str, choices: str) -> RuleError:
    """The fault of a name that is no table, with the names that are."""
    fault = _(
        "unknown table {name!r}: choose {choices}, or a rule file's path, or write one as {example}"
    )
    return RuleError(fault.format(name=name, choices=choices, example=shorthand.EXAMPLE))
