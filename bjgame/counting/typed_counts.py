"""Counts as people write them beside a bet or a play: "TC <= 0", "4+" or "-1 or less"."""

import re
from typing import NamedTuple

_NAME = r"(?:(?:tc|rc|true(?:\ count)?|running\ count|count)\ ?(?:of\ |is\ |=(?![<>])\ ?)?)?"
# For a verbose pattern, and text in lower case with single spaces and plain minus signs.
COUNTS = rf"""(?:(?:at|if|when)\ )?{_NAME}
    (?P<before><=|=<|≤|>=|=>|≥|<|>|below|under|above|over|from|up\ to)?\ ?{_NAME}
    (?P<count>[-+]?\d{{1,9}})(?:(?:\ to\ |\.\.|-|\ -\ )(?P<to>[-+]?\d{{1,9}}))?
    (?P<after>\+(?!\d)|-(?![\d>])
    |\ (?:or\ |and\ |&\ )?(?:more|higher|above|over|up|greater|less|lower|below|under|down))?"""
_DOWNWARDS = re.compile(r"<|≤|below|under|up to|less|lower|down|^-$")
_EXCLUDING = ("<", ">", "below", "under", "above", "over")


class Span(NamedTuple):
    """The counts from one to another. An end that is None is open."""

    lowest: int | None
    highest: int | None

    @property
    def named(self) -> int:
        """The lowest count, or where that end is open the highest."""
        return next(end for end in self if end is not None)


def span(found: re.Match[str]) -> Span:
    """The counts that a match of `COUNTS` stands for. A bare count is a span of one."""
    count, way = int(found["count"]), found["before"] or found["after"]
    if found["to"]:
        return Span(*sorted((count, int(found["to"]))))
    if not way:
        return Span(count, count)
    beyond = found["before"] in _EXCLUDING
    return Span(None, count - beyond) if _DOWNWARDS.search(way) else Span(count + beyond, None)
