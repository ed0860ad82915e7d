"""Many rounds of basic strategy through the real `Round` and `Shoe`, on every core.

Rounds are played in batches, each from its own shoe and its own random numbers, and their results
are summed exactly. So a seed gives one result however the batches are shared out.
"""

import itertools
import math
import os
import random
from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from fractions import Fraction

from bjgame.rules import Action, Round, Rules, Shoe
from bjgame.rules.actions import INSURANCE_ANSWERS
from bjgame.rules.hand import Hand
from bjgame.simulation.workers import in_workers

BATCH = 5_000
# More processes than cores only cost memory, but a few are granted on any machine.
_ALWAYS_GRANTED = 8

# The play for a hard total, a best total, an upcard's value and the legal actions.
_Strategy = dict[tuple[int, int, int, frozenset[Action]], Action]


@dataclass(frozen=True, slots=True)
class Totals:
    """Rounds played, with the sums of their nets and of those squared, per unit bet."""

    rounds: int = 0
    net: Fraction = Fraction(0)
    squares: Fraction = Fraction(0)

    def __add__(self, other: "Totals") -> "Totals":
        return Totals(
            self.rounds + other.rounds, self.net + other.net, self.squares + other.squares
        )

    @property
    def mean(self) -> float | None:
        """The mean net of a round, once there is one."""
        return float(self.net / self.rounds) if self.rounds else None

    @property
    def standard_error(self) -> float | None:
        """The standard error of the mean, once there are two rounds."""
        if self.rounds < 2:
            return None
        variance = (self.squares - self.net**2 / self.rounds) / (self.rounds - 1)
        return math.sqrt(variance / self.rounds)


@dataclass(frozen=True, slots=True)
class _Run:
    rules: Rules
    strategy: _Strategy
    rounds: int
    seed: int

    def share(self, job: int, jobs: int) -> Iterator[Totals]:
        for first in range(job * BATCH, self.rounds, jobs * BATCH):
            rng = random.Random(f"{self.seed} {first}")
            yield self._play(Shoe(self.rules, rng), min(BATCH, self.rounds - first))

    def _play(self, shoe: Shoe, rounds: int) -> Totals:
        rules, strategy = self.rules, self.strategy
        nets = []
        for _ in range(rounds):
            round_ = Round(rules, shoe)
            upcard = round_.upcard.value
            while not round_.is_over:
                hand, legal = round_.hand, frozenset(round_.legal_actions())
                round_.apply(strategy[hand.hard, hand.total, upcard, legal])
            nets.append(round_.net)
        counts = [(Fraction(net) / Fraction(round_.bet), n) for net, n in Counter(nets).items()]
        return sum((Totals(n, n * net, n * net**2) for net, n in counts), Totals())


def simulate(rules: Rules, rounds: int, seed: int, jobs: int | None = None) -> Totals:
    """Play so many rounds in `jobs` processes, by default one for each core."""
    return sum(batches(rules, rounds, seed, jobs), Totals())


def batches(
    rules: Rules, rounds: int, seed: int, jobs: int | None = None
) -> Generator[Totals, None, None]:
    """Each batch's result as it comes in. Closing the generator stops the workers."""
    run = _Run(rules, _strategy(rules), rounds, seed)
    jobs = min(jobs or cores(), max(cores(), _ALWAYS_GRANTED), -(-rounds // BATCH))
    yield from in_workers(run.share, jobs) if jobs > 1 else run.share(0, 1)


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _strategy(rules: Rules) -> _Strategy:
    """The chart's answer to every decision that the table can ask."""
    # Imported here so that the workers, which import this module, do without NumPy's memory.
    from bjgame.odds.chart import basic_strategy

    chart, strategy = basic_strategy(rules), {}
    cards = list({card.value: card for card in rules.cards}.values())
    decisions, answers = {}, frozenset(INSURANCE_ANSWERS)
    for held in (*itertools.product(cards, repeat=2), *itertools.product(cards, repeat=3)):
        for hands in range(1, rules.max_hands + 1):
            hand = Hand(held, is_split=hands > 1)
            for legal in (rules.plays(hand, hands), answers):
                if legal and not hand.is_bust:
                    decisions[hand.hard, hand.total, legal] = hand
    for ((hard, total, legal), hand), upcard in itertools.product(decisions.items(), cards):
        play = Action.DECLINE if legal == answers else chart.choose(hand, upcard, legal)
        strategy[hard, total, upcard.value, legal] = play
    return strategy
