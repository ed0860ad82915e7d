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
from bjgame.language import _, lazy, ngettext
from bjgame.rules import Rules
from bjgame.text import figures

T = TypeVar("T")

# No eye reads a tray to the card, so a quarter of a deck stands for "exactly".
_STEPS = {
    Rounding.WHOLE: Fraction(1),
    Rounding.HALF: Fraction(1, 2),
    Rounding.EXACT: Fraction(1, 4),
}
_STEP_NAMES = {1: lazy("deck"), 2: lazy("half deck"), 4: lazy("quarter deck")}
_FEWEST_READINGS = 3
_OFF_THE_MARK = 0.3  # of a step, at most: a tray on the border of two readings has no fair answer
_TRUE_COUNTS = range(-4, 9)
_LARGEST_RUNNING = 24


def decimal(number: Fraction) -> str:
    """A number with the places that it needs, up to two: "3", "2.5" or "0.75"."""
    rounded = round(number, 2)
    return figures.number(float(rounded), next(n for n in range(3) if rounded * 10**n % 1 == 0))


def decks_words(decks: Fraction) -> str:
    """So many decks: "1 deck", "2.5 decks"."""
    return ngettext("{number} deck", "{number} decks", float(decks)).format(number=decimal(decks))


@dataclass(frozen=True, slots=True)
class Tray:
    """So many `cards` of a shoe of `size` in the tray, to be judged to a `step` of a `deck`."""

    cards: int
    size: int
    step: Fraction
    deck: int

    @property
    def answer(self) -> Fraction:
        """The decks that are left, to the nearest step."""
        return self._nearest(Fraction(self.size - self.cards, self.deck))

    @property
    def step_name(self) -> str:
        """What it is judged to: "half deck"."""
        return str(_STEP_NAMES[self.step.denominator])

    @property
    def why(self) -> str:
        """The sum that gives the answer."""
        held, shoe = Fraction(self.cards, self.deck), Fraction(self.size, self.deck)
        first = _("The tray holds {held} of {shoe}.").format(
            held=decimal(held), shoe=decks_words(shoe)
        )
        second = _("That leaves {left}, which is {answer} to the nearest {step}.").format(
            left=decimal(shoe - held), answer=decimal(self.answer), step=self.step_name
        )
        return f"{first} {second}"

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
        why = _("{sum} is {exact}. A true count is rounded down: {answer}.")
        if exact == self.answer:
            why = _("{sum} is {exact}.")
        elif exact < 0:
            why = _("{sum} is {exact}. Below zero, down is away from zero: {answer}.")
        return why.format(sum=self.sum, exact=count_words(exact), answer=count_words(self.answer))

    @property
    def sum(self) -> str:
        """What is asked: "+7 ÷ 2.5"."""
        return f"{count_words(self.running)} ÷ {decimal(self.decks)}"

    def accepts(self, count: Fraction) -> bool:
        """Whether an answer is the floored count."""
        return count == self.answer


def trays(rules: Rules, rounding: Rounding, questions: int, rng: random.Random) -> list[Tray]:
    """Trays from all through a shoe. A short one is judged more finely, or any guess would do."""
    size, deck, step = len(rules.cards), rules.deck_size, _STEPS[rounding]
    while len(_readings(rules, step)[1:]) < _FEWEST_READINGS:
        step /= 2
    reach = int(_OFF_THE_MARK * step * deck)
    return [
        Tray(size - int(decks * deck) + rng.randint(-reach, reach), size, step, deck)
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
    size, deck = len(rules.cards), rules.deck_size
    full, least = Fraction(size, deck), Fraction(min(rules.shuffle_below, size // 4), deck)
    return [step * n for n in range(full // step, 0, -1) if step * n >= least]


def _evenly(choices: Sequence[T], wanted: int, rng: random.Random) -> list[T]:
    """So many choices at random, none coming again until all have come."""
    chosen: list[T] = []
    while len(chosen) < wanted:
        chosen += rng.sample(choices, len(choices))
    return chosen[:wanted]
