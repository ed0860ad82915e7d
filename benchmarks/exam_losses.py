"""What each fault costs a plan in ordinary shoes, reckoned without any of the test's code.

Bets and indices are priced by the simulation. A count or a tray that is out is priced by betting
on it through shuffled shoes; it spoils some indices too, so it costs a little more than is said.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from benchmarks.figures import sized
from bjgame.counting.forecast import forecast
from bjgame.counting.indices import Index
from bjgame.counting.plan import Plan
from bjgame.counting.planning import setup_of
from bjgame.counting.ramps import Ramp
from bjgame.rules import Rules
from bjgame.simulation.run import samples
from bjgame.simulation.sample import Sample

Floats = NDArray[np.float64]
_BETWEEN_ROUNDS = 6  # cards


def simulated(rules: Rules, plan: Plan) -> Sample:
    """Enough rounds to know a share of the win to a point or two."""
    rounds = sized(3_000_000, tiny=100_000) // (plan.spots + plan.others)
    return sum(samples(setup_of(rules, plan), 1, rounds, jobs=1), Sample())


def reaching(loss: Callable[[float], float], wanted: float, most: float) -> float:
    """The least fault, up to the `most`, that loses a share of the win."""
    least = 0.0
    for _ in range(12):
        middle = (least + most) / 2
        least, most = (least, middle) if loss(middle) >= wanted else (middle, most)
    return most


class Losses:
    """Each is a share of the plan's win. The plan judges the tray to the half deck."""

    def __init__(self, rules: Rules, plan: Plan, sample: Sample) -> None:
        self.rules, self._plan, self._sample = rules, plan, sample
        self._win = forecast(sample, plan, rules).win_per_round
        rng, size = np.random.default_rng(1), len(rules.cards)
        tags = [float(plan.system.tag_of(card)) for card in rules.cards]
        self._tags = rng.permuted(np.tile(tags, (sized(8000, tiny=200), 1)), axis=1)
        self._depths = np.arange(0, size - rules.shuffle_below, _BETWEEN_ROUNDS)
        self._left = (size - self._depths) / rules.deck_size
        self._luck = rng.random(self._tags.shape)
        self._blur = rng.standard_normal((len(self._tags), len(self._depths)))
        self._edges = self._edges_by_richness()

    def without(self, indices: frozenset[Index]) -> float:
        """Never using these indices."""
        plan = replace(self._plan, indices=tuple(set(self._plan.indices) - indices))
        win = forecast(simulated(self.rules, plan), plan, self.rules).win_per_round
        return 1 - win / self._win

    def betting_up_to(self, top: float) -> float:
        """Never betting more than so much."""
        ramp = Ramp(tuple((count, min(bet, int(top))) for count, bet in self._plan.ramp.steps))
        found = forecast(self._sample, replace(self._plan, ramp=ramp), self.rules)
        return 1 - found.win_per_round / self._win

    def missing_low_cards(self, rate: float) -> float:
        """Leaving out of the count a share of the cards that raise it."""
        return self._loss(np.where((self._tags > 0) & (self._luck < rate), 0, self._tags))

    def miscounting(self, rate: float) -> float:
        """Going one out, either way, at a share of the cards."""
        return self._loss(self._tags + (self._luck < rate / 2) - (self._luck > 1 - rate / 2))

    def adding_decks(self, decks: float) -> float:
        """Taking so many more decks to be left than are."""
        return self._loss(self._tags, decks)

    def blurring_decks(self, deviation: float) -> float:
        """Reading the tray with an error of this standard deviation."""
        return self._loss(self._tags, deviation * self._blur)

    def _sums(self, tags: Floats) -> Floats:
        sums: Floats = (tags.cumsum(axis=1) - tags)[:, self._depths]
        return sums

    def _counts(self, tags: Floats, misread: float | Floats = 0) -> NDArray[np.intp]:
        system = self._plan.system
        running = self._sums(tags) + float(system.start_at(self.rules))
        decks = np.maximum(np.floor(2 * (self._left + misread) + 0.5) / 2, 0.5)
        is_true = system.is_balanced_at(self.rules)
        return np.floor(running / decks if is_true else running).astype(np.intp)

    def _edges_by_richness(self) -> Floats:
        """The line through the simulation's edges, against the excess of high cards in a deck."""
        rich = (self._sums(self._tags) - self._tags.mean() * self._depths) / self._left
        counts, met = self._counts(self._tags), set(self._counts(self._tags).flat)
        rows = [r for r in self._sample.rows() if r.count in met and self._plan.plays_at(r.count)]
        line = np.polyfit(
            [rich[counts == row.count].mean() for row in rows],
            [row.edge for row in rows],
            1,
            w=[(row.rounds * self._plan.bet(row.count)) ** 0.5 for row in rows],
        )
        return np.asarray(np.polyval(line, rich), np.float64)

    def _loss(self, tags: Floats, misread: float | Floats = 0) -> float:
        """Wild bets may win as much by risking more, so they are scaled to the plan's risk."""
        right, bets = self._bets(self._counts(self._tags)), self._bets(self._counts(tags, misread))
        riskier = max(float(np.linalg.norm(bets) / np.linalg.norm(right)), 1)
        return 1 - float((bets * self._edges).sum() / (right * self._edges).sum()) / riskier

    def _bets(self, counts: NDArray[np.intp]) -> Floats:
        ramp = [self._plan.bet(count) for count in range(counts.min(), counts.max() + 1)]
        bets: Floats = np.array(ramp, np.float64)[counts - counts.min()]
        return bets
