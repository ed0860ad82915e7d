"""A ramp: the bet for each count, and the few columns into which the counts are gathered."""

import functools
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass

from bjgame.counting.systems import HI_LO, CountSystem
from bjgame.rules import Rules
from bjgame.rules.option import quoted
from bjgame.text.figures import signed

FARTHEST_COUNT = 999
_STEP = re.compile(r"([-+]?\d{1,9}):(-?\d{1,3}(?:,\d{3}){1,4}|-?\d{1,15})")
# Commas and semicolons may part the steps, but the comma in "4:1,000" is part of the bet.
_BETWEEN_STEPS = re.compile(r"[\s;]+|,(?!\d{3}(?![\d:]))")


class PlanError(ValueError):
    """A plan that makes no sense. The message names what is wrong with it."""


@dataclass(frozen=True, slots=True)
class Ramp:
    """Counts in rising order, each with the chips to bet on a spot from that count up.

    The first bet also holds below its count.
    """

    steps: tuple[tuple[int, int], ...]

    @classmethod
    def flat(cls, chips: int) -> "Ramp":
        """The same bet at every count."""
        return cls(((0, chips),))

    @classmethod
    def of(cls, bets: Mapping[int, int]) -> "Ramp":
        """The shortest ramp that bets so from each of these counts up."""
        (_, first), *rest = sorted(bets.items())
        changes, last = [], first
        for count, chips in rest:
            if chips != last:
                changes.append((count, chips))
            last = chips
        return cls(((changes[0][0] - 1, first), *changes)) if changes else cls.flat(first)

    @classmethod
    def parse(cls, text: str) -> "Ramp":
        """The ramp that is written as "1:15 2:60", or `PlanError`."""
        bets: dict[int, int] = {}
        tidy = re.sub(r"\s*:\s*", ":", text.replace("−", "-"))
        for word in filter(None, _BETWEEN_STEPS.split(tidy)):
            if not (step := _STEP.fullmatch(word)):
                raise PlanError(f"{quoted(word)} is not a whole count and bet, such as 2:60")
            count = int(step[1])
            if abs(count) > FARTHEST_COUNT:
                raise PlanError(f"the count never reaches {signed(count)}")
            if count in bets:
                raise PlanError(f"the ramp gives the count {signed(count)} twice")
            bets[count] = int(step[2].replace(",", ""))
        if not bets:
            raise PlanError('the ramp is empty; write it as "1:15 2:60 3:120"')
        return cls(tuple(sorted(bets.items())))

    def __str__(self) -> str:
        return " ".join(f"{count}:{chips}" for count, chips in self.steps)

    @property
    def smallest(self) -> int:
        """The smallest bet."""
        return min(chips for _, chips in self.steps)

    @property
    def largest(self) -> int:
        """The largest bet."""
        return max(chips for _, chips in self.steps)

    def bet(self, count: int) -> int:
        """The chips to bet on each spot at a count."""
        reached = (chips for start, chips in reversed(self.steps) if start <= count)
        return next(reached, self.steps[0][1])

    def with_bets(self, counts: "Counts", chips: int) -> "Ramp":
        """This ramp with another bet at some counts, and the same as before at all others."""
        turns = {count for count, _ in self.steps}
        for end in (counts.lowest, counts.highest):
            if end is not None:
                turns |= {end - 1, end, end + 1}
        return Ramp.of({count: chips if count in counts else self.bet(count) for count in turns})


@dataclass(frozen=True, slots=True)
class Counts:
    """The counts from one to another. An end that is None is open."""

    lowest: int | None
    highest: int | None

    def __contains__(self, count: int) -> bool:
        is_too_low = self.lowest is not None and count < self.lowest
        return not is_too_low and (self.highest is None or count <= self.highest)

    @property
    def label(self) -> str:
        """As a heading: "−2 down", "+3", "+2 to +3" or "+6 up"."""
        if self.lowest is None:
            return "Any" if self.highest is None else f"{signed(self.highest)} down"
        if self.highest is None:
            return f"{signed(self.lowest)} up"
        if self.lowest == self.highest:
            return signed(self.lowest)
        return f"{signed(self.lowest)} to {signed(self.highest)}"

    @property
    def nearest(self) -> int:
        """The count that stands for them all: the lowest, unless that end is open."""
        return next((end for end in (self.lowest, self.highest) if end is not None), 0)


def spans_from(starts: list[int]) -> tuple[Counts, ...]:
    """Every count, cut into spans at each of these rising counts."""
    lowest = [None, *starts]
    highest = [*(start - 1 for start in starts), None]
    return tuple(map(Counts, lowest, highest))


# Where each column but the first begins, in Hi-Lo's true counts.
_STARTS = range(-1, 7)
_CARDS_IN_A_DECK = (4, 4, 4, 4, 4, 4, 4, 4, 4, 16)


@functools.lru_cache(maxsize=64)
def count_columns(system: CountSystem, rules: Rules) -> tuple[Counts, ...]:
    """Nine spans of counts, from "−2 down" to "+6 up" for Hi-Lo; one where there is no count.

    A system whose counts run further has wider ones, so that each covers about the same edges.
    """
    if not (rules.has_count and isinstance(rules.decks, int)):
        return spans_from([])
    scale = _size_of_tags(system) / _size_of_tags(HI_LO)
    if system.is_balanced:
        width, middle = max(1, round(scale)), 0
    else:
        # A running count matters most with about a third of the shoe left.
        decks_left = rules.decks / 3
        width = max(1, round(scale * decks_left))
        # This is the count then, if the cards that are left are an ordinary mix.
        middle = round(system.start(rules.decks) + system.imbalance * (rules.decks - decks_left))
    return spans_from([middle + width * start for start in _STARTS])


def _size_of_tags(system: CountSystem) -> float:
    return math.sqrt(sum(tag**2 * n for tag, n in zip(system.tags, _CARDS_IN_A_DECK, strict=True)))
