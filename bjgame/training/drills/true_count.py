"""The two halves of a true count, asked apart: the decks that are left, and the division."""

import math
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from bjgame.counting.keeping_count import Rounding, count_words
from bjgame.counting.systems import CountSystem
from bjgame.rules import Rules
from bjgame.rules.cards import DECK

T = TypeVar("T")

# No eye reads a tray to the card, so a quarter of a deck stands for "exactly".
_STEPS = {
    Rounding.WHOLE: Fraction(1),
    Rounding.HALF: Fraction(1, 2),
    Rounding.EXACT: Fraction(1, 4),
}
_STEP_NAMES = {1: "deck", 2: "half deck", 4: "quarter deck"}
_FEWEST_READINGS = 3
_OFF_THE_MARK = 0.3  # of a step, at most: a tray on the border of two readings has no fair answer
_TRUE_COUNTS = range(-4, 9)
_LARGEST_RUNNING = 24


def decks_words(decks: Fraction) -> str:
    """So many decks: "1 deck", "2.5 decks"."""
    return f"{float(decks):g} deck{'' if decks == 1 else 's'}"


@dataclass(frozen=True, slots=True)
class Tray:
    """So many `cards` of a shoe of `size` in the tray, to be judged to a `step` of a deck."""

    cards: int
    size: int
    step: Fraction

    @property
    def answer(self) -> Fraction:
        """The decks that are left, to the nearest step."""
        return self._nearest(Fraction(self.size - self.cards, DECK))

    @property
    def how_finely(self) -> str:
        """Such as "to the nearest half deck"."""
        return f"to the nearest {_STEP_NAMES[self.step.denominator]}"

    @property
    def why(self) -> str:
        """The sum that gives the answer."""
        held, left = round(self.cards / DECK, 2), round((self.size - self.cards) / DECK, 2)
        return (
            f"The tray holds {held:g} of {decks_words(Fraction(self.size, DECK))}. That leaves "
            f"{left:g}, which is {float(self.answer):g} {self.how_finely}."
        )

    def accepts(self, decks: Fraction) -> bool:
        """Whether an answer is the right one, or a finer reading that rounds to it."""
        return self._nearest(decks) == self.answer

    def _nearest(self, decks: Fraction) -> Fraction:
        return math.floor(decks / self.step + Fraction(1, 2)) * self.step


@dataclass(frozen=True, slots=True)
class Division:
    """A running count, and the decks that are left as the player would judge them."""

    running: Fraction
    decks: Fraction

    @property
    def answer(self) -> Fraction:
        """The count to play by: the true count, floored."""
        return Fraction(self.running // self.decks)

    @property
    def why(self) -> str:
        """The sum that gives the answer."""
        exact = self.running / self.decks
        division = f"{count_words(self.running)} ÷ {float(self.decks):g} is {count_words(exact)}"
        if exact == self.answer:
            return f"{division}."
        way = "Below zero, down is away from zero" if exact < 0 else "A true count is rounded down"
        return f"{division}. {way}: {count_words(self.answer)}."

    def accepts(self, count: Fraction) -> bool:
        """Whether an answer is the floored count."""
        return count == self.answer


def trays(rules: Rules, rounding: Rounding, questions: int, rng: random.Random) -> list[Tray]:
    """Trays from all through a shoe. A short one is judged more finely, or any guess would do."""
    size, step = len(rules.cards), _STEPS[rounding]
    while len(_readings(rules, step)[1:]) < _FEWEST_READINGS:
        step /= 2
    reach = int(_OFF_THE_MARK * step * DECK)
    return [
        Tray(size - int(decks * DECK) + rng.randint(-reach, reach), size, step)
        for decks in _evenly(_readings(rules, step)[1:], questions, rng)
    ]


def divisions(
    rules: Rules, system: CountSystem, rounding: Rounding, questions: int, rng: random.Random
) -> list[Division]:
    """Divisions with different answers, from the counts at which bets and plays change."""
    most, readings = int(_LARGEST_RUNNING / system.step), _readings(rules, _STEPS[rounding])
    by_answer = defaultdict(list)
    # Dividing by one is no practice, where there is anything else to divide by.
    for decks in [decks for decks in readings if decks != 1 or len(readings) < _FEWEST_READINGS]:
        for steps in (*range(-most, 0), *range(1, most + 1)):
            division = Division(steps * system.step, decks)
            by_answer[division.answer].append(division)
    answers = [Fraction(count) for count in _TRUE_COUNTS if count in by_answer]
    return [rng.choice(by_answer[answer]) for answer in _evenly(answers, questions, rng)]


def _readings(rules: Rules, step: Fraction) -> list[Fraction]:
    """The decks left at each step, from a full shoe to its cut card or else its last quarter."""
    size = len(rules.cards)
    full, least = Fraction(size, DECK), Fraction(min(rules.shuffle_below, size // 4), DECK)
    return [step * n for n in range(full // step, 0, -1) if step * n >= least]


def _evenly(choices: Sequence[T], wanted: int, rng: random.Random) -> list[T]:
    """So many choices at random, none coming again until all have come."""
    chosen: list[T] = []
    while len(chosen) < wanted:
        chosen += rng.sample(choices, len(choices))
    return chosen[:wanted]
