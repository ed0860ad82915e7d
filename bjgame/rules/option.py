"""What there is to know about one rule: its values, its limits and its wording."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple

from bjgame.language import Message, Words, _, lazy, number

Value = str | int | bool
SWITCH = (True, False)
_PAY_TABLE = re.compile(r"[1-9][0-9]{0,3}(-[1-9][0-9]{0,3})*")


class RuleError(ValueError):
    """A table that cannot be found or read, or whose rules cannot be played."""


class BadRuleError(RuleError):
    """A fault in one rule. It names the rule by its key, and `labelled` as the editor does."""

    def __init__(self, message: str, key: str, label: Words, /, **fields: object) -> None:
        super().__init__(message.format(rule=key, **fields))
        self.labelled = message.format(rule=label, **fields)


class Group(Enum):
    """A heading over several rules. They are listed in this order."""

    CARDS = lazy("Cards")
    STAKES = lazy("Stakes")
    DEALER = lazy("Dealer")
    PLAYS = lazy("Plays")
    VARIANTS = lazy("Variants")
    SIDE_BETS = lazy("Side bets")
    LOOK = lazy("Look")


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


@dataclass(frozen=True, eq=False)
class Option:
    """One rule. `key` and `default` come from its field, as `values` do for a bool or an enum.

    Each function is given the whole table.
    """

    label: Message
    group: Group
    says: Mapping[Value, Message] = field(default_factory=dict)
    """The sentence for a table's description, by value; a value may have none."""
    values: Sequence[Value] = ()
    lines: int = 0
    """For a side bet, the lines of a pay table. Its `values` are then only the common ones."""
    steps: Sequence[int] = ()
    """For a number that can be typed, where the editor's arrows stop."""
    shown: Mapping[Value, Message] = field(default_factory=dict)
    """How the editor shows the values that do not speak for themselves."""
    matters: Callable[[Any], bool] = lambda rules: True
    """Whether the rule has an effect at a table."""
    needs: tuple[Needs, ...] = ()
    at_most: tuple[Callable[[Any], int], Message] | None = None
    """A limit that other rules set, and what is said of a value over it."""
    other_names: str = ""
    """Other keys for the same rule in a file, space-separated."""
    switches: tuple[YesOrNo, ...] = ()
    other_words: Mapping[str, Value] = field(default_factory=dict)
    """Other words for its values in a file."""
    shorthand: Mapping[str, Value] = field(default_factory=dict)
    """Its words in shorthand. Of two for one value, the first is the one written."""
    assumed: Mapping[Value, Message] = field(default_factory=dict)
    """Its values at the tables that shorthand starts from, for the list of what was left unsaid."""
    key: str = ""
    default: Value | None = None

    @property
    def is_number(self) -> bool:
        """Whether the editor lets the value be typed."""
        return bool(self.steps)

    def unmet(self, keys: Mapping[str, Any]) -> Needs | None:
        """The first thing that this rule needs and a table's keys deny. Some may be left out."""
        wanted = (needs for needs in self.needs if keys.get(self.key) == needs.when)
        return next((n for n in wanted if keys.get(n.key, n.value) != n.value), None)

    def typed(self, value: object) -> Value | None:
        """The rule's own value that equals this one, if it has one."""
        if isinstance(self.values, range):
            return value if type(value) is int and value in self.values else None
        if not isinstance(value, str | int):
            return None
        if self.lines and isinstance(value, str) and _PAY_TABLE.fullmatch(value):
            return value if value.count("-") + 1 in (1, self.lines) else None
        return self._own_values.get((value, type(value) is bool))

    @cached_property
    def _own_values(self) -> dict[tuple[Value, bool], Value]:
        # Being a bool is part of the key, since True == 1.
        return {(own, type(own) is bool): own for own in self.values}

    @property
    def listed(self) -> dict[str, str]:
        """The values as a rule file spells them, for a message's `others` and `last`."""
        *others, last = map(spelled, self.values)
        return {"others": ", ".join(others), "last": last}

    def error(self, message: str, **fields: object) -> BadRuleError:
        """A fault of this rule, whose `message` has a field for its name."""
        return BadRuleError(message, self.key, self.label, **fields)

    def refusal(self, value: object) -> BadRuleError:
        """The fault of a value that the rule does not have."""
        if isinstance(self.values, range):
            message = _("{rule} must be a whole number from {least} to {most}, not {value}")
            wanted: Mapping[str, object] = {
                "least": self.values[0],
                "most": number(self.values[-1]),
            }
        elif self.lines == 1:
            message = _(
                '{rule} must be "none", or one payout of 1 to 9999 such as "{example}", not {value}'
            )
            wanted = {"example": self.values[1]}
        elif self.lines:
            message = _(
                '{rule} must be "none", {lines} payouts of 1 to 9999 such as "{example}", '
                "or one for every line, not {value}"
            )
            wanted = {"lines": self.lines, "example": self.values[1]}
        else:
            message, wanted = _("{rule} must be {others} or {last}, not {value}"), self.listed
        return self.error(message, value=quoted(value), **wanted)

    def show(self, value: Value) -> str:
        """A value as the editor shows it."""
        if value in self.shown:
            return self.shown[value].format(value=value)
        if isinstance(value, bool):
            return _("Yes") if value else _("No")
        if isinstance(value, int):
            return number(value)
        if ":" in value:
            wins, stake = value.split(":")
            return _("{wins} to {stake}").format(wins=wins, stake=stake)
        return _("None") if value == "none" else value


def spelled(value: object) -> str:
    """A value as a rule file spells it."""
    if isinstance(value, str):
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return str(value).lower()


def quoted(value: object) -> str:
    """A wrong value, cut down to fit a one-line message."""
    if isinstance(value, list | dict):
        return _("a list") if isinstance(value, list) else _("a group of keys")
    if isinstance(value, int) and abs(value) >= 10**40:
        return _("a number of over 40 digits")
    return spelled(value)[:40].encode("unicode_escape").decode()
