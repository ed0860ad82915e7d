"""Finding a table's rules by a built-in name, a file's path or shorthand."""

import os
from pathlib import Path

from bjgame.rules import shorthand
from bjgame.rules.files import BUILT_IN, HIGHER_ROOMS, built_in, read_rules
from bjgame.rules.option import RuleError
from bjgame.rules.ruleset import Rules


def table(name: str | os.PathLike[str]) -> Rules:
    """The rules of a built-in table, of the rule file at a path, or of shorthand: "6D H17 DAS".

    Raises `ValueError` with a line that names the cause.
    """
    text = os.fspath(name)
    key, path = text.strip().lower(), Path(os.path.expanduser(text))
    if key in BUILT_IN and not (key in HIGHER_ROOMS and os.path.isfile(path)):
        return built_in(key)
    if not os.path.isfile(path):
        if isinstance(name, str) and shorthand.is_shorthand(text):
            return shorthand.read(text)
        if not path.suffix:
            raise RuleError(
                f"unknown table {text!r}: choose {', '.join(BUILT_IN)}, or a rule file's path, "
                f"or write one as {shorthand.EXAMPLE}"
            )
    try:
        return read_rules(path)
    except RuleError as error:
        raise RuleError(f"{path}: {error}") from None
