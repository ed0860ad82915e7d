"""What a count says about the cards that are left, and how often each count comes.

A shoe's *tilt* is how far its mean tag has fallen below a fresh shoe's. For a balanced system that
is the true count over 52. An unbalanced running count means another tilt at each depth, which is
why the two are kept apart here.
"""

import math
from dataclasses import dataclass

import numpy as np

from bjgame.counting.systems import CountSystem
from bjgame.odds.unseen import Floats, Places, full_shoe
from bjgame.rules import Rules
from bjgame.rules.cards import DECK

# Tilts are measured against the tags' standard deviation, so that every system has the same scale.
# On it 1 is a Hi-Lo true count of about 0.9.
_FURTHEST = 16
_BET_RISES_BETWEEN = (1, 6)
SPREAD = 12
# However odd the tags, no rank's share of a shoe moves by more than this part of itself.
_MOST_MOVED = 0.7
SHOES = 5
_DEPTHS = 24
_CARDS_AT_A_DECISION = 3
_DEVIATIONS = 5


@dataclass(frozen=True, slots=True)
class Moments:
    """The moments at which a hand may be played: for each a count, a tilt and a weight.

    The weight is the moment's chance times the bet that a counter has out, in smallest bets.
    `powers` has a row for each power of the tilts in a curve through the shoes, highest first.
    """

    counts: Places
    tilts: Floats
    weights: Floats
    powers: Floats


class TypicalShoes:
    """A table's shoe as a system sees it."""

    def __init__(self, rules: Rules, system: CountSystem) -> None:
        self._rules, self._system = rules, system
        self._fresh = np.array(full_shoe(rules), dtype=np.float64)
        tags = np.array(system.tags, dtype=np.float64)
        self._mean_tag = float(np.average(tags, weights=self._fresh))
        self._centred = tags - self._mean_tag
        self._variance = float(np.average(self._centred**2, weights=self._fresh))
        self._unit = math.sqrt(self._variance) / DECK
        safe = _MOST_MOVED * self._variance / float(np.abs(self._centred).max())
        self._furthest = min(_FURTHEST * self._unit, safe)

    def shoes(self) -> Floats:
        """A few shoes, from poor to rich, in which each rank has moved in proportion to its tag.

        They hold fractions of a card, since each is the mean of all the shoes with its tilt.
        """
        tilts = np.linspace(-self._furthest, self._furthest, SHOES)
        shoes: Floats = self._fresh * (1 - np.outer(tilts, self._centred) / self._variance)
        return shoes

    def tilts(self, shoes: Floats) -> Floats:
        """The tilt of each of some shoes."""
        tilts: Floats = -(shoes @ self._centred) / np.maximum(shoes.sum(axis=1), 1)
        return tilts

    def moments(self) -> Moments:
        """Every likely running count, at depths from the first hand to the cut card."""
        size = len(self._rules.cards)
        deepest = size - max(self._rules.shuffle_below, 2 * _CARDS_AT_A_DECISION)
        depths = np.linspace(0, max(deepest, 0), _DEPTHS).round() + _CARDS_AT_A_DECISION
        at_each = [self._at_depth(int(seen), size - int(seen)) for seen in depths]
        counts, tilts, chances = map(np.concatenate, zip(*at_each, strict=True))
        favour = math.copysign(1, self._system.betting_correlation) * tilts / self._unit
        spread = SPREAD if self._rules.plays_for_chips else 1
        bets = np.interp(favour, _BET_RISES_BETWEEN, (1, spread))
        tilts = tilts.clip(-self._furthest, self._furthest)
        powers = np.vander(tilts, SHOES).T.copy()
        return Moments(np.floor(counts).astype(np.intp), tilts, bets * chances / _DEPTHS, powers)

    def _at_depth(self, seen: int, unseen: int) -> tuple[Floats, Floats, Floats]:
        """The counts after so many cards, not yet floored, with their tilts and their chances."""
        system, mean = self._system, self._mean_tag * seen
        deviation = math.sqrt(self._variance * seen * unseen / (seen + unseen - 1))
        step = math.gcd(*(int(2 * tag) for tag in system.tags)) / 2
        reach = math.ceil(_DEVIATIONS * deviation / step)
        sums = (round(mean / step) + np.arange(-reach, reach + 1, dtype=np.float64)) * step
        chances = np.exp(-(((sums - mean) / deviation) ** 2) / 2)
        running = sums + float(system.start(int(self._rules.decks)))
        counts = running * DECK / unseen if system.is_balanced else running
        return counts, (sums - mean) / unseen, chances / chances.sum()
