"""The side count of aces, asked in two halves: keeping it beside the count, and betting by it."""

import math
import random
from dataclasses import dataclass
from fractions import Fraction

from bjgame.counting.keeping_count import aces_due, count_words
from bjgame.counting.systems import CountSystem
from bjgame.language import _
from bjgame.rules import Rules
from bjgame.training.drills.running_count import Run
from bjgame.training.drills.true_count import decimal

_MOST_OUT = 4  # aces too many or too few
_TRUE_COUNTS = (-1, 5)  # before the aces, for each step of the ten's tag


def aces_seen(runs: list[Run]) -> int:
    """The aces in these runs since the last shuffle."""
    fresh = max(number for number, run in enumerate(runs) if run.is_fresh)
    return sum(card.value == 1 for run in runs[fresh:] for card in run.cards)


@dataclass(frozen=True, slots=True)
class Adjustment:
    """A running count, the aces seen and those that were `due`, and the decks that are left.

    Each ace too few adds `weight`. An unbalanced count is not divided.
    """

    running: Fraction
    aces: int
    due: int
    decks: Fraction
    weight: Fraction
    is_divided: bool

    @property
    def adjusted(self) -> Fraction:
        """The running count for betting."""
        return self.running + self.weight * (self.due - self.aces)

    @property
    def answer(self) -> Fraction:
        """The count to bet by."""
        return Fraction(math.floor(self.adjusted / (self.decks if self.is_divided else 1)))

    @property
    def why(self) -> str:
        """The sum that gives the answer."""
        words = _("Aces due: {due}; seen: {aces}. That makes {running} into {adjusted}.")
        if self.is_divided:
            words = _(
                "Aces due: {due}; seen: {aces}. That makes {running} into {adjusted}, and "
                "{adjusted} ÷ {decks} rounds down to {answer}."
            )
        return words.format(
            due=self.due,
            aces=self.aces,
            running=count_words(self.running),
            adjusted=count_words(self.adjusted),
            decks=decimal(self.decks),
            answer=count_words(self.answer),
        )

    def accepts(self, count: Fraction) -> bool:
        """Whether an answer is the count to bet by."""
        return count == self.answer


def adjustments(
    rules: Rules, system: CountSystem, questions: int, rng: random.Random
) -> list[Adjustment]:
    """From all through a shoe, with too many aces seen or too few."""
    decks, in_a_deck = len(rules.cards) // rules.deck_size, aces_due(rules, rules.deck_size)
    step = Fraction(1, 2 if decks > 2 else 4)
    readings = [step * n for n in range(1, int(decks / step)) if step * n >= Fraction(decks, 4)]

    def question() -> Adjustment:
        left = rng.choice(readings)
        due = int(in_a_deck * (decks - left))
        near = range(max(due - _MOST_OUT, 0), min(due + _MOST_OUT, int(in_a_deck * decks)) + 1)
        aces = rng.choice([each for each in near if each != due])
        running = Fraction(round(rng.uniform(*_TRUE_COUNTS) * left * system.ace_weight))
        return Adjustment(running, aces, due, left, system.ace_weight, system.is_balanced_at(rules))

    return [question() for _question in range(questions)]
