"""The one step at which suits matter: hitting two cards of a suit that a third can make a bonus.

Every other value is for mixed suits. This hit gains the chance of the needed value, times that
suit's share of its unseen cards, times what the suit adds to the bonus.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bjgame.odds.payouts import suited_extras
from bjgame.odds.unseen import Floats
from bjgame.rules import Card, Rules
from bjgame.rules.cards import SUITS, Hand
from bjgame.rules.settlement import BONUS_CARDS

_PLACES = {suit: place for place, suit in enumerate(SUITS)}
_VALUES = [card.value for card in BONUS_CARDS[:: len(SUITS)]]


class Suited(NamedTuple):
    """How often two cards are of one suit, and what drawing the `needed` value then adds."""

    how_often: float
    needed: int
    extra: float


class Suits:
    """The suits of the unseen cards, given the counts of those `BONUS_CARDS` known to be out.

    A card that is out in an unknown suit changes no suit's share.
    """

    def __init__(self, rules: Rules, seen: Sequence[int] = ()) -> None:
        self._rules, self._seen = rules, seen or (0,) * len(BONUS_CARDS)

    def held(self, hand: Hand) -> list[Suited]:
        """The case of a hand whose cards are among those known, if its suit may yet pay."""
        is_suited = len(hand.cards) == 2 and hand.cards[0].suit == hand.cards[1].suit
        if not (is_suited and self._rules.player_21_wins):
            return []
        low, high = sorted(card.value for card in hand.cards)
        if not (found := suited_extras(self._rules, hand.is_split).get((low, high))):
            return []
        (needed, extras), suit = found, _PLACES[hand.cards[0].suit]
        return [Suited(1.0, needed, float(self._shares(needed)[suit] * extras[suit]))]

    def dealt(
        self, first: int, second: int, *, is_split: bool, pair: Sequence[Card] = ()
    ) -> list[Suited]:
        """A case for each suit, for two cards to come. The first may be either of a `pair`."""
        if not self._rules.player_21_wins:
            return []
        extras = suited_extras(self._rules, is_split)
        if not (found := extras.get((min(first, second), max(first, second)))):
            return []
        needed, more = found
        if pair and all(self._seen[BONUS_CARDS.index(card)] for card in pair):
            suits = [_PLACES[card.suit] for card in pair]
            firsts, gone = np.bincount(suits, minlength=len(SUITS)) / len(pair), []
        else:
            firsts, gone = self._shares(first), [first]
        both = firsts * self._shares(second, gone.count(second))
        gains = more * self._shares(needed, [*gone, second].count(needed))
        cases = zip(both.tolist(), gains.tolist(), strict=True)
        return [Suited(how_often, needed, gain) for how_often, gain in cases]

    def _shares(self, value: int, gone: int = 0) -> Floats:
        """Each suit's share of a value's unseen cards, were so many more of that suit gone."""
        if self._rules.is_endless:
            return np.full(len(SUITS), 1 / len(SUITS))
        start = _VALUES.index(value) * len(SUITS)
        left = np.maximum(int(self._rules.decks) - np.array(self._seen[start:][: len(SUITS)]), 0)
        shares: Floats = np.maximum(left - gone, 0) / max(left.sum() - gone, 1)
        return shares
