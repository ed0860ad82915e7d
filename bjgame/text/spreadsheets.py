"""Text that has to stay text when a spreadsheet opens it."""

import functools
import re

_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_LIKE_A_VALUE = re.compile(
    r"true|false|[\d.]+e[-+]?\d+|[\d:]+ ?[ap]m|"
    rf"[\d ./-]*{_MONTH}[ ./-]*\d[\d ,./-]*|\d+[ -]{_MONTH}",
    re.IGNORECASE,
)


@functools.lru_cache(maxsize=64)
def as_text(words: str) -> str:
    """Words, after a ' if a spreadsheet would take them for a formula, a number or a date."""
    return f"'{words}" if words and _needs_a_mark(words) else words


def unmarked(cell: str) -> str:
    """The words that `as_text` was given."""
    return cell[1:] if cell.startswith("'") and cell[1:] and _needs_a_mark(cell[1:]) else cell


def _needs_a_mark(words: str) -> bool:
    bare = words.lstrip("' \t\r\n")
    has_letters = any(letter.isalpha() for letter in bare)
    return not has_letters or bare[0] in "=+-@" or bool(_LIKE_A_VALUE.fullmatch(bare))
