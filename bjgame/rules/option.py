"""What there is to know about one rule: its values, its limits and its wording."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

Value = str | int | bool
SWITCH = (True, False)


class RuleError(ValueError):
    """A table that cannot be found or read, or whose rules cannot be played."""


class Group(StrEnum):
    """A heading over several rules. They are listed in this order."""

    CARDS = "Cards"
    STAKES = "Stakes"
    DEALER = "The dealer"
    PLAYS = "Your plays"
    SIDE_BETS = "Side bets"
    LOOK = "Look"


class Needs(NamedTuple):
    """The value `when` needs `key` to be `value`. Failing that, the editor sets `otherwise`."""

    when: Value
    key: str
    value: Value
    otherwise: Value


class YesOrNo(NamedTuple):
    """Keys that state a rule as a switch, as `s17 = true` does. None marks an unclear answer."""

    names: str
    yes: Value | None
    no: Value | None


class Pattern(NamedTuple):
    """Text that a rule takes besides its listed values, and how a message describes it."""

    regex: str
    described: str


@dataclass(frozen=True, eq=False)
class Option:
    """One rule. `key` and `default` come from its field, as `values` do for a bool or an enum.

    Each function is given the whole table.
    """

    label: str
    group: Group
    says: Mapping[Value, str] | Callable[[Any], str] = field(default_factory=dict)
    """The sentence for a table's description, by value; a value may have none."""
    values: Sequence[Value] = ()
    pattern: Pattern | None = None
    """With one, `values` are only the common ones, where the editor's arrows stop."""
    steps: Sequence[int] = ()
    """For a number that can be typed, where the editor's arrows stop."""
    shown: Mapping[Value, str] = field(default_factory=dict)
    """How the editor shows the values that do not speak for themselves."""
    matters: Callable[[Any], bool] = lambda _: True
    """Whether the rule has an effect at a table."""
    needs: Needs | None = None
    at_most: Callable[[Any], tuple[int, str]] | None = None
    """A limit that other rules set, and what it is called."""
    other_names: str = ""
    """Other keys for the same rule in a file, space-separated."""
    switches: tuple[YesOrNo, ...] = ()
    other_words: Mapping[str, Value] = field(default_factory=dict)
    """Other words for its values in a file."""
    shorthand: Mapping[str, Value] = field(default_factory=dict)
    """Its words in shorthand. Of two for one value, the first is the one written."""
    key: str = ""
    default: Value | None = None

    @property
    def is_number(self) -> bool:
        """Whether the editor lets the value be typed."""
        return bool(self.steps)

    def typed(self, value: object) -> Value | None:
        """The rule's own value that equals this one, if it has one."""
        if isinstance(self.values, range):
            return value if type(value) is int and value in self.values else None
        if not isinstance(value, str | int):
            return None
        if self.pattern and isinstance(value, str) and re.fullmatch(self.pattern.regex, value):
            return value
        return self._own_values.get((value, type(value) is bool))

    @cached_property
    def _own_values(self) -> dict[tuple[Value, bool], Value]:
        # Being a bool is part of the key, since True == 1.
        return {(own, type(own) is bool): own for own in self.values}

    @property
    def wanted(self) -> str:
        """The values, as a message lists them."""
        if isinstance(self.values, range):
            return f"a whole number from {self.values[0]} to {self.values[-1]:,}"
        if self.pattern:
            return self.pattern.described
        *others, last = map(spelled, self.values)
        return f"{', '.join(others)} or {last}"

    def show(self, value: Value) -> str:
        """A value as the editor shows it."""
        if value in self.shown:
            return self.shown[value]
        if isinstance(value, bool):
            return "Yes" if value else "No"
        if isinstance(value, int):
            return f"{value:,}"
        return value.replace(":", " to ").capitalize()

    def sentence(self, rules: object) -> str:
        """What a table's description says of this rule; nothing where it has no effect."""
        if not self.matters(rules):
            return ""
        if callable(self.says):
            return self.says(rules)
        return self.says.get(getattr(rules, self.key), "")


def spelled(value: object) -> str:
    """A value as a rule file spells it."""
    if isinstance(value, str):
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return str(value).lower()


def quoted(value: object) -> str:
    """A wrong value, cut down to fit a one-line message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a group of keys"
    if isinstance(value, int) and abs(value) >= 10**40:
        return "a number of over 40 digits"
    return spelled(value)[:40].encode("unicode_escape").decode()
