"""A table while it is being edited, with no display."""

import functools
from fractions import Fraction
from typing import Any

from bjgame.language import _, lazy
from bjgame.rules import penetration, shorthand
from bjgame.rules.files import usual_shuffle_point
from bjgame.rules.option import BadRuleError, Group, Option, Value
from bjgame.rules.ruleset import OPTIONS, Rules, option

# No rule of its own, but another way to set `shuffle_below`.
PENETRATION = Option(
    lazy("Penetration (%)"),
    Group.CARDS,
    values=range(101),
    steps=range(0, 101, 5),
    key="penetration",
)
_PLACE = OPTIONS.index(option("shuffle_below"))
ROWS = (*OPTIONS[:_PLACE], PENETRATION, *OPTIONS[_PLACE:])
# Shorthand need not give these, and they leave the play of a hand alone.
_KEPT = {"name", "min_bet", "max_bet", "felt"}
_KEPT |= {each.key for each in OPTIONS if each.group is Group.SIDE_BETS}
_CHOSEN = [each for each in OPTIONS if not each.is_number]


@functools.lru_cache(maxsize=1)  # every row asks, in every frame
def _outline(chosen: tuple[Value, ...]) -> Rules:
    numbers = {each.key: each.steps[0] for each in OPTIONS if each.is_number}
    choices = {each.key: value for each, value in zip(_CHOSEN, chosen, strict=True)}
    return Rules.from_keys({**choices, **numbers, "name": "Draft"})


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
    def game(self) -> Rules | None:
        """The table under one fixed name, unless a rule has a fault."""
        try:
            return Rules.from_keys({**self.values, "name": "Draft"})
        except BadRuleError:
            return None

    @property
    def fault(self) -> str:
        """Why the table cannot be played, or nothing."""
        try:
            Rules(**self._tidied())
        except BadRuleError as error:
            return error.labelled
        return ""

    @property
    def _outline(self) -> Rules:
        """The table with a sound value for all that is typed, to ask which rules matter."""
        return _outline(tuple(self.values[each.key] for each in _CHOSEN))

    def value(self, key: str) -> Any:
        """A key's value; of the penetration, the nearest whole percentage."""
        if key != PENETRATION.key:
            return self.values[key]
        size = len(self._outline.cards)
        return max(0, round(100 - 100 * self.values["shuffle_below"] / size))

    def shown(self, key: str) -> str:
        """A value in words, marked if it has no effect at this table."""
        if key == "name":
            return str(self.values[key])
        if key == PENETRATION.key:
            return self._penetration_shown()
        words = option(key).show(self.values[key])
        is_used = option(key).matters(self._outline)
        return words if is_used else _("{value} (not used)").format(value=words)

    def set(self, key: str, value: Value) -> str:
        """Change a key. Returns a sentence for each other rule that had to change with it."""
        if key == "name":
            self.values[key] = value
            return ""
        if key == PENETRATION.key:
            self._set_penetration(value)
            return ""
        typed = option(key).typed(value)
        if typed is None and not (option(key).is_number and type(value) is int):
            raise option(key).refusal(value)
        before = dict(self.values)
        self.values[key] = value if typed is None else typed
        self._make_way_for(key)
        is_another_shoe = any(self.values[each] != before[each] for each in ("pack", "decks"))
        if is_another_shoe and isinstance(self.values["decks"], int):
            self.values["shuffle_below"] = usual_shuffle_point(self._outline)
        return self._changes(before, [each for each in OPTIONS if each.key != key])

    def take_shorthand(self, text: str) -> str:
        """Play by a line of shorthand, with the same name, side bets, felt and unsaid limits.

        Says what was assumed, and which rules changed though shorthand has no word for them. A
        line that cannot be read raises `RuleError`, and changes nothing.
        """
        rules = shorthand.read(text)
        said, before = Draft(rules).values, dict(self.values)
        was, now = shorthand.implied_by(self._outline), shorthand.implied_by(rules)
        with_the_game = {"shuffle_below", *(was | now if was != now else ())}
        kept = _KEPT - {*shorthand.LIMITS} if shorthand.states_limits(text) else _KEPT
        self.values |= {key: value for key, value in said.items() if key not in kept}
        wordless = [
            each for each in OPTIONS if not each.shorthand and each.key not in with_the_game
        ]
        return f"{shorthand.assumed(text)} {self._changes(before, wordless)}".strip()

    def step(self, key: str, step: int) -> str:
        """Go to a rule's next value (+1) or its last (-1), as `set` does.

        A list of choices goes round; a number that can be typed stops at its ends.
        """
        rule, now = PENETRATION if key == PENETRATION.key else option(key), self.value(key)
        if rule.is_number:
            # In a small shoe 70% may come out as 69%, which must not step to 70% again.
            near = 1 if rule is PENETRATION else 0
            ahead = (stop for stop in rule.steps[::step] if (stop - now) * step > near)
            return self.set(key, next(ahead, now))
        values = rule.values if now in rule.values else (*rule.values, now)
        return self.set(key, values[(values.index(now) + step) % len(values)])

    def _penetration_shown(self) -> str:
        table = self._outline
        if not (table.has_count and isinstance(table.decks, int)):
            return _("(not used)")
        return penetration.shown(table, min(self.values["shuffle_below"], len(table.cards)))

    def _set_penetration(self, percent: Value) -> None:
        if PENETRATION.typed(percent) is None:
            raise PENETRATION.refusal(percent)
        table = self._outline
        if table.has_count and isinstance(table.decks, int):
            depth = penetration.Penetration(Fraction(int(percent), 100))
            self.values["shuffle_below"] = depth.shuffle_below(table)

    def _changes(self, before: dict[str, Any], among: list[Option]) -> str:
        return " ".join(
            _("“{rule}” is now {value}.").format(
                rule=each.label, value=each.show(self.values[each.key])
            )
            for each in among
            if self.values[each.key] != before[each.key]
        )

    def _make_way_for(self, key: str) -> None:
        """Meet every rule's needs, without changing this key."""
        kept = {key}
        while unmet := [(each, needs) for each in OPTIONS if (needs := each.unmet(self.values))]:
            each, needs = unmet[0]
            if each.key in kept and needs.key not in kept:
                self.values[needs.key] = needs.value
                kept.add(needs.key)
            else:
                self.values[each.key] = needs.otherwise

    def _tidied(self) -> dict[str, Any]:
        return {**self.values, "name": " ".join(self.values["name"].split())}
