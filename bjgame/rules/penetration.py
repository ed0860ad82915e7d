"""Penetration: how much of a shoe is dealt, which is another way to state `shuffle_below`."""

import re
from fractions import Fraction
from typing import NamedTuple

from bjgame.language import _, number
from bjgame.rules.option import RuleError
from bjgame.rules.ruleset import Rules

_NUMBER = r"[0-9]{1,3}(?:[.,][0-9]{1,6})?|\.[0-9]{1,6}"
_PERCENT = re.compile(rf"({_NUMBER}) ?(?:%|per ?cent)")
_DECKS = re.compile(rf"({_NUMBER}) ?(?:/|of|out of) ?([1-8])(?: decks?)?")
_MOST_DECKS = 8


class Penetration(NamedTuple):
    """The share of the shoe that is dealt; and its decks, if it was given as "4.5/6"."""

    share: Fraction
    decks: int | None = None

    def shuffle_below(self, rules: Rules) -> int:
        """How many cards of a table's shoe lie behind the cut card, to the nearest."""
        if self.decks not in (None, rules.decks):
            fault = _("penetration is out of {given} decks, but the shoe has {decks}")
            raise RuleError(fault.format(given=self.decks, decks=rules.decks))
        return round(len(rules.cards) * (1 - self.share))


def read(text: str) -> Penetration | None:
    """Read "75%", "75", "0.75" or "4.5/6". A bare 1 to 8 is unclear, since it may count decks."""
    if percent := _PERCENT.fullmatch(text):
        found = Penetration(_number(percent[1]) / 100)
    elif decks := _DECKS.fullmatch(text):
        found = Penetration(_number(decks[1]) / int(decks[2]), int(decks[2]))
    elif re.fullmatch(_NUMBER, text) and not 1 <= (bare := _number(text)) <= _MOST_DECKS:
        found = Penetration(bare if bare < 1 else bare / 100)
    else:
        return None
    return found if found.share <= 1 else None


def write(rules: Rules, shuffle_below: int) -> str:
    """As shorthand has it, in any language: "75%" or "79.2%"."""
    percent, places = _percent(rules, shuffle_below)
    return f"{percent:.{places}f}%"


def shown(rules: Rules, shuffle_below: int) -> str:
    """The same as the language writes it."""
    return _("{number}%").format(number=number(*_percent(rules, shuffle_below)))


def _percent(rules: Rules, shuffle_below: int) -> tuple[float, int]:
    """The percentage and its places: none where a whole one means this very card, and else one."""
    percent = 100 - Fraction(100 * shuffle_below, len(rules.cards))
    if Penetration(Fraction(round(percent), 100)).shuffle_below(rules) == shuffle_below:
        return round(percent), 0
    return float(percent), 1


def _number(text: str) -> Fraction:
    return Fraction(text.replace(",", "."))
