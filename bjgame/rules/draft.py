"""A table while it is being edited, with no display."""

from typing import Any

from bjgame.rules.declarations import OPTIONS, Declared, option
from bjgame.rules.files import usual_shuffle_point
from bjgame.rules.option import Value
from bjgame.rules.ruleset import Rules, fault

__all__ = ["OPTIONS", "Draft"]


class Draft:
    """Every key of a table. A name or a number may be wrong for a while, as it is typed."""

    def __init__(self, rules: Rules) -> None:
        self.values: dict[str, Any] = {"name": rules.name}
        self.values |= {each.key: getattr(rules, each.key) for each in OPTIONS}

    @property
    def rules(self) -> Rules | None:
        """The table, unless it has a fault."""
        return None if self.fault else Rules(**self._tidied())

    @property
    def fault(self) -> str:
        """A sentence on why the table cannot be played, or nothing."""
        found = fault(Declared(**self._tidied()), lambda each: each.label)
        return found and f"{found[0].upper()}{found[1:]}."

    def shown(self, key: str) -> str:
        """A value in words, marked if it has no effect at this table."""
        if key == "name":
            return str(self.values[key])
        words = option(key).show(self.values[key])
        return words if option(key).matters(Declared(**self.values)) else f"{words} (not used)"

    def set(self, key: str, value: Value) -> str:
        """Change a key. Returns a sentence for each other rule that had to change with it."""
        if key == "name":
            self.values[key] = value
            return ""
        typed = option(key).typed(value)
        if typed is None and not (option(key).is_number and type(value) is int):
            raise ValueError(f"{key} must be {option(key).wanted}")
        before = dict(self.values)
        self.values[key] = value if typed is None else typed
        self._make_way_for(key)
        if self.values["decks"] != before["decks"] and isinstance(self.values["decks"], int):
            self.values["shuffle_below"] = usual_shuffle_point(self.values["decks"])
        return " ".join(
            f"“{each.label}” is now {each.show(self.values[each.key])}."
            for each in OPTIONS
            if each.key != key and self.values[each.key] != before[each.key]
        )

    def step(self, key: str, step: int) -> str:
        """Go to a rule's next value (+1) or its last (-1), as `set` does.

        A list of choices goes round; a number that can be typed stops at its ends.
        """
        rule, now = option(key), self.values[key]
        if rule.is_number:
            ahead = (stop for stop in rule.steps[::step] if (stop - now) * step > 0)
            return self.set(key, next(ahead, now))
        return self.set(key, rule.values[(rule.values.index(now) + step) % len(rule.values)])

    def _make_way_for(self, key: str) -> None:
        """Meet every rule's needs, without changing this key."""
        for each in OPTIONS:
            needs = each.needs
            if not needs or self.values[each.key] != needs.when:
                continue
            if each.key == key:
                self.values[needs.key] = needs.value
            elif self.values[needs.key] != needs.value:
                self.values[each.key] = needs.otherwise

    def _tidied(self) -> dict[str, Any]:
        return {**self.values, "name": " ".join(self.values["name"].split())}
