"""The counting drill: a run of cards from somewhere in a real shoe, counted by Hi-Lo."""

import random
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from bjgame.rules import Card, Rules, Shoe, table
from bjgame.strategy.count import Rounding, count_words, decks_unseen, running_count, true_count
from bjgame.strategy.systems import HI_LO, CountSystem


class About(NamedTuple):
    """A drill's name, what it is, the questions in a set, and a good time for the whole set."""

    title: str
    sentence: str
    length: int
    par_seconds: int


DRILLS = {
    "singles": About("Single cards", "Keep the count as cards are turned, one at a time.", 5, 75),
    "pairs": About("Pairs of cards", "Keep the count two cards at a time: many cancel.", 5, 70),
    "countdown": About("Deck countdown", "Count down a deck as fast as you can turn it.", 3, 100),
    "rounds": About("Full table", "Keep the count as rounds are dealt to a full table.", 5, 110),
    "tray": About("Reading the tray", "Judge the decks that are left from the tray.", 10, 40),
    "dividing": About("Dividing", "Turn a running count into a true count.", 10, 45),
}


def applies(kind: str, system: CountSystem, rules: Rules) -> str:
    """Why a drill is of no use with a system at a table; nothing if it is of use."""
    if kind not in ("tray", "dividing") or system.is_balanced:
        return ""
    return f"{system.name} is played by the running count, so there is nothing to divide."


@dataclass(frozen=True, slots=True)
class Run:
    """Cards to count on from `start`. After them, `in_tray` of the shoe's `size` have been seen."""

    start: int
    cards: tuple[Card, ...]
    running: int
    in_tray: int
    size: int

    @property
    def decks_left(self) -> Fraction:
        """The decks unseen, to the half deck that an eye can judge."""
        return decks_unseen(self.size - self.in_tray, Rounding.HALF)

    @property
    def true(self) -> Fraction:
        """The exact true count after the run."""
        return true_count(self.running, self.size - self.in_tray)

    @property
    def true_words(self) -> str:
        """The exact true count, as it is shown."""
        return count_words(self.true)

    def accepts(self, answer: float) -> bool:
        """Whether a true count is the exact one rounded either way, or a fair one by eye."""
        return abs(answer - self.true) < 1 or abs(answer - self.running / self.decks_left) <= 0.5


def deal_run(rules: Rules, length: int, rng: random.Random) -> Run:
    """A run from this table's shoe; where that has no count, six decks stand in."""
    counted = rules if rules.has_count else table("vegas")
    shoe = Shoe(counted, rng)
    size = len(shoe)
    shoe.shuffle()
    for _ in range(rng.randint(0, max(0, size * 3 // 4 - length))):
        shoe.draw()
    start = int(running_count(HI_LO, counted, shoe.seen))
    cards = tuple(shoe.draw() for _ in range(length))
    return Run(start, cards, int(running_count(HI_LO, counted, shoe.seen)), size - len(shoe), size)
