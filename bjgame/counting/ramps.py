"""A ramp: the bet for each count, and the few columns into which the counts are gathered."""

import bisect
import functools
import itertools
import math
from collections.abc import Mapping
from dataclasses import dataclass

from bjgame.counting.systems import HI_LO, CountSystem, counted_deck
from bjgame.language import _, pgettext
from bjgame.rules import Rules
from bjgame.text.figures import signed

FARTHEST_COUNT = 999
ROUND_AMOUNTS = sorted(
    {int(first * 10**power) for power in range(13) for first in (1, 1.5, 2, 2.5, 3, 4, 5, 7.5)}
)


class PlanError(ValueError):
    """A plan that makes no sense. The message names what is wrong with it."""


@dataclass(frozen=True, slots=True)
class Ramp:
    """Counts in rising order, each with the chips to bet on a spot from that count up.

    The first bet also holds below its count, and a bet of 0 sits out. `spots` has the number of
    spots at each step, or is empty where the ramp leaves that to the plan.
    """

    steps: tuple[tuple[int, int], ...]
    spots: tuple[int, ...] = ()

    @classmethod
    def flat(cls, chips: int) -> "Ramp":
        """The same bet at every count."""
        return cls(((0, chips),))

    @classmethod
    def of(cls, bets: Mapping[int, int], spots: Mapping[int, int] | None = None) -> "Ramp":
        """The shortest ramp that bets so, on so many spots, from each of these counts up."""
        wagers = {count: (chips, spots[count] if spots else 0) for count, chips in bets.items()}
        counts = sorted(wagers)
        changes = [b for a, b in itertools.pairwise(counts) if wagers[a] != wagers[b]]
        steps = {changes[0] - 1 if changes else 0: wagers[counts[0]]}
        steps |= {count: wagers[count] for count in changes}
        return cls(
            tuple((count, chips) for count, (chips, _spots) in steps.items()),
            tuple(many for _chips, many in steps.values()) if spots else (),
        )

    @classmethod
    def parse(cls, text: str, unit: int | None = None) -> "Ramp":
        """The ramp that is written as "1:15 3:2x100" or "TC<=1: $15, TC 3+: 2x$100".

        One that is written in units needs the chips in a `unit`. Raises `PlanError`.
        """
        from bjgame.counting.typed_ramps import RampError, steps_in  # few launches need it

        try:
            steps = steps_in(text, unit)
        except RampError as error:
            raise PlanError(str(error)) from None
        if abs(farthest := max(steps, key=abs)) > FARTHEST_COUNT:
            raise PlanError(_("The count never reaches {count}.").format(count=signed(farthest)))
        spots = [step.spots for step in steps.values()]
        by_step = (1 if many is None else many for many in spots) if {*spots} != {None} else ()
        return cls(tuple((count, step.chips) for count, step in steps.items()), tuple(by_step))

    def __str__(self) -> str:
        # One spot goes without saying, unless no other step shows that the spots are given.
        unsaid = 1 if set(self.spots) != {1} else None
        words = []
        for count, chips in self.steps:
            many = self.spots_at(count)
            words.append(
                f"{count}:{chips}" if many in (None, unsaid) else f"{count}:{many}x{chips}"
            )
        return " ".join(words)

    @property
    def smallest(self) -> int:
        """The smallest bet that is not sitting out."""
        return min((chips for _count, chips in self.steps if chips), default=0)

    @property
    def largest(self) -> int:
        """The largest bet."""
        return max(dict(self.steps).values())

    @property
    def sits_out(self) -> bool:
        """Whether it bets at some counts and not at others."""
        return self.largest > 0 and not all(chips for _count, chips in self.steps)

    def _step_at(self, count: int) -> int:
        return max(bisect.bisect_right(self.steps, count, key=lambda step: step[0]) - 1, 0)

    def bet(self, count: int) -> int:
        """The chips to bet on each spot at a count."""
        return self.steps[self._step_at(count)][1]

    def spots_at(self, count: int) -> int | None:
        """The spots to play at a count, if the ramp says."""
        return self.spots[self._step_at(count)] if self.spots else None

    def with_bets(self, counts: "Counts", chips: int, spots: int | None = None) -> "Ramp":
        """This ramp with another bet at some counts, and the same as before at all others.

        Given `spots` for those counts, a ramp that said nothing of spots has one elsewhere.
        """
        turns = set(dict(self.steps))
        for end in (counts.lowest, counts.highest):
            if end is not None:
                turns |= {end - 1, end, end + 1}
        bets = {count: chips if count in counts else self.bet(count) for count in turns}
        many = {count: (count in counts and spots) or self.spots_at(count) or 1 for count in turns}
        return Ramp.of(bets, many if spots or self.spots else None)


NO_BETS = Ramp.flat(0)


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
            if self.highest is None:
                return pgettext("count", "Any")
            return _("{count} down").format(count=signed(self.highest))
        if self.highest is None:
            return _("{count} up").format(count=signed(self.lowest))
        if self.lowest == self.highest:
            return signed(self.lowest)
        return _("{low} to {high}").format(low=signed(self.lowest), high=signed(self.highest))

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


@functools.lru_cache(maxsize=64)
def count_columns(system: CountSystem, rules: Rules) -> tuple[Counts, ...]:
    """Nine spans of counts, from "−2 down" to "+6 up" for Hi-Lo; one where there is no count.

    A system whose counts run further has wider ones, so that each covers about the same edges.
    """
    if not (rules.has_count and isinstance(rules.decks, int)):
        return spans_from([])
    scale = _size_of_tags(system, rules) / _size_of_tags(HI_LO, rules)
    if system.is_balanced_at(rules):
        width, middle = max(1, round(scale)), 0
    else:
        # A running count matters most with about a third of the shoe left.
        decks_left = rules.decks / 3
        width = max(1, round(scale * decks_left))
        # This is the count then, if the cards that are left are an ordinary mix.
        gained = system.imbalance_at(rules) * (rules.decks - decks_left)
        middle = round(system.start_at(rules) + gained)
    if favours_low_counts(system, rules):
        width = -width
    return spans_from(sorted(middle + width * start for start in _STARTS))


def favours_low_counts(system: CountSystem, rules: Rules) -> bool:
    """Whether the player's edge rises as the count falls, as it does with the signs reversed."""
    return system.betting_correlation_at(rules) < 0


def _size_of_tags(system: CountSystem, rules: Rules) -> float:
    return math.sqrt(
        sum(tag**2 * n for tag, n in zip(system.tags, counted_deck(rules), strict=True))
    )
