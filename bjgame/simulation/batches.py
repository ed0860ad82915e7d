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

from bjgame.rules import Action, Card, Round, Rules, Shoe
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, INSURANCE_ANSWERS
from bjgame.rules.hand import Hand
from bjgame.simulation.workers import in_workers

BATCH = 5_000
# More processes than cores only cost memory, but a few are granted on any machine.
_ALWAYS_GRANTED = 8

# All that the chart asks of a hand: its hard and best totals, its size and whether it is a pair.
_Kind = tuple[int, int, int, bool]
# The play for a kind of hand, an upcard's value and the legal actions.
_Strategy = dict[tuple[_Kind, int, frozenset[Action]], Action]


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
                round_.apply(strategy[_kind(hand), upcard, legal])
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
    answers = [frozenset(INSURANCE_ANSWERS), frozenset(EARLY_SURRENDER_ANSWERS)]
    for hand, upcard in itertools.product(_one_hand_of_each_kind(rules, cards), cards):
        counts = range(2, rules.max_hands + 1) if hand.is_split else (1,)
        questions = {rules.plays(hand, hands, upcard) for hands in counts}
        if len(hand.cards) == 2 and not hand.is_split:
            questions.update(answers if rules.asks_early_surrender(upcard) else answers[:1])
        for legal in filter(None, questions):
            strategy[_kind(hand), upcard.value, legal] = chart.choose(hand, upcard, legal)
    return strategy


def _kind(hand: Hand) -> _Kind:
    return hand.hard, hand.total, len(hand.cards), hand.is_pair


def _one_hand_of_each_kind(rules: Rules, cards: list[Card]) -> Iterator[Hand]:
    for is_split in (False, True) if rules.offers_split else (False,):
        hands = [Hand(two, is_split=is_split) for two in itertools.product(cards, repeat=2)]
        while hands:
            yield from hands
            longer = (
                Hand((*hand.cards, card), is_split=is_split)
                for hand, card in itertools.product(hands, cards)
                if Action.HIT in rules.plays(hand)
            )
            hands = list({_kind(hand): hand for hand in longer}.values())
