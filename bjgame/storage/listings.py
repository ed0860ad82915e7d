"""A table as it is listed for comparing: with its own limits, spread and pace."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bjgame.language import _
from bjgame.rules import Rules, shorthand
from bjgame.rules.option import RuleError, quoted
from bjgame.storage.tables import Table, find_table, shorthand_key
from bjgame.text.figures import number, read_spread, read_whole

EXAMPLE = "6D H17 DAS $25-$2,000 spread 1-8 100/h"
MOST_SPREAD, MOST_PACE = 1000, 1000
_TAKEN_FOR_GRANTED = ("DOA", "NS", "NRSA", "SP4", "3:2")
_SPREAD = re.compile(
    r"(?i)\bspread\b[\s:=]*(?:of\s+)?(\d+\s*(?:-|–|:|to)\s*\d+|[^\s,;]*)"
    r"|(?<!\S)(1\s*(?:-|–|to)\s*\d+)\s+spread\b"
)
_PACE = re.compile(
    r"(?i)(?<![^\s,;])([-\d][\d.,]*)\s*"
    r"(?:(?:rounds|hands)?\s*(?:/|per\s|an\s)\s*(?:hour|hr|h)|[rh]ph)\b"
)
_LIMITS = re.compile(r"(?i)(?<!\S)([$€£]?[\d,]+k?\s*(?:-|–|to)\s*[$€£]?[\d,]+k?)\s*$")


@dataclass(frozen=True, slots=True)
class Listing:
    """The key of a table, and whatever has been said of it: None where nothing has."""

    key: str
    limits: tuple[int, int] | None = None
    spread: int | None = None
    pace: int | None = None


def read_listing(text: str, folder: Path) -> tuple[Table, Listing]:
    """Read "6D H17 DAS $25-$2,000 spread 1-8 100/h", where any table may come first.

    Raises `RuleError` with a line that names the cause.
    """
    spread = pace = None
    if not text.lower().endswith(".toml"):
        text, typed = _taken_out(_SPREAD, text)
        if typed is not None and not 1 <= (spread := read_spread(typed) or 0) <= MOST_SPREAD:
            fault = _("a spread is from 1-1 to 1-{most}, such as spread 1-8, not {given}")
            raise RuleError(fault.format(most=MOST_SPREAD, given=quoted(typed)))
        text, typed = _taken_out(_PACE, text)
        if typed is not None and not 1 <= (pace := read_whole(typed) or 0) <= MOST_PACE:
            fault = _("a pace is from 1 to {most} rounds an hour, such as 100/h, not {given}")
            raise RuleError(fault.format(most=number(MOST_PACE), given=quoted(typed)))
    if not text.strip():
        raise RuleError(_("no table is named"))
    table, limits = _with_limits(text, folder)
    if table.is_shorthand and table.states_limits:
        return table, Listing(shorthand_key(table.rules), _limits_of(table.rules), spread, pace)
    return table, Listing(table.key, limits, spread, pace)


def _with_limits(text: str, folder: Path) -> tuple[Table, tuple[int, int] | None]:
    """The table, and any limits that follow its name. Shorthand reads its own."""
    name, typed = _taken_out(_LIMITS, text)
    if not (name and typed):
        return find_table(text, folder), None
    with suppress(RuleError):
        table = find_table(text, folder)
        # "Single Deck" is also shorthand, for other rules than the table of that name has.
        if not (table.typed_shorthand and _is_a_name(name, folder)):
            return table, None
    return find_table(name, folder), _limits_of(shorthand.read(typed))


def _is_a_name(text: str, folder: Path) -> bool:
    with suppress(RuleError):
        return not find_table(text, folder).typed_shorthand
    return False


def _limits_of(rules: Rules) -> tuple[int, int]:
    return rules.min_bet, rules.max_bet


def _taken_out(pattern: re.Pattern[str], text: str) -> tuple[str, str | None]:
    """The text without the one thing that a pattern finds, and that thing."""
    found = list(pattern.finditer(text))
    if not found:
        return text, None
    if found[1:]:
        fault = _("{first} and {second} are both given; give one")
        raise RuleError(fault.format(first=found[0][0], second=found[1][0]))
    before, after = text[: found[0].start()], text[found[0].end() :]
    rest = f"{before.rstrip(' ,;')} {after.lstrip(' ,;')}".strip()
    return rest, found[0][found[0].lastindex or 0]


def name_of(table: Table, listing: Listing) -> str:
    """The table's name with all that was said of it, as it could be typed again."""
    return f"{brief_name(table)} {terms_of(listing)}".strip()


def brief_name(table: Table) -> str:
    """A table's name. Shorthand is without the words that a listing takes for granted."""
    if not table.is_shorthand:
        return table.rules.title
    words = shorthand.write(table.rules).split()
    is_a_variant = bool(shorthand.implied_by(table.rules))
    return " ".join(word for word in words if is_a_variant or word not in _TAKEN_FOR_GRANTED)


def terms_of(listing: Listing) -> str:
    """Its limits, spread and pace, as they are typed."""
    words = (
        listing.limits and "${:,}-${:,}".format(*listing.limits),
        listing.spread and f"spread 1-{listing.spread}",
        listing.pace and f"{listing.pace}/h",
    )
    return " ".join(str(word) for word in words if word)
