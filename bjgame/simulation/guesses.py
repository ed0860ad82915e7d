"""Guesses at what a hand is worth once each card has come, by which a card's luck is measured.

A card's luck is the guess for that card, less the mean guess over the cards that it could have
been. That averages nought whatever the guesses are, so they can be rough: these are the chart's
values with an endless pack. The better they are, the less is left of the net's swings.
"""

import functools

import numpy as np

from bjgame.odds.unseen import PACK_CHANCES
from bjgame.simulation.states import Floats
from bjgame.simulation.tables import DOUBLE, HIT, NO_CARDS, SPLIT, SURRENDER, Tables


class Guesses:
    """Tables whose last axis is the card to come. Values are for a bet of 1."""

    def __init__(self, tables: Tables) -> None:
        self._tables, self._chances = tables, PACK_CHANCES[tables.rules.pack]
        self._against = functools.cache(self._standing_against)
        self._played = functools.cache(self._playing)
        dealer, player = tables.dealer, tables.player
        against = np.array([self._against(state) for state in range(len(dealer))]).T
        # By the player's state and the dealer's.
        self.dealers_card: Floats = against[:, dealer.after]

        # The rest are by the player's state and the upcard, and are for after any peek.
        peeked = tables.makes_blackjack & tables.rules.peeks
        second_cards = np.where(peeked, 0, self._chances)
        passes = second_cards.sum(axis=1)
        self._stand: Floats = (self.dealers_card[:, tables.upcard_state] * second_cards).sum(
            2
        ) / passes
        played = np.array([self._played(state) for state in range(len(player))])
        self.played: Floats = np.vstack([played, self._stand[-1]])
        # By whether the card is a double's.
        self.own_card: Floats = np.stack([played, 2 * self._stand[:-1]])[:, player.after].swapaxes(
            2, 3
        )

        blackjack = tables.dealer_has_blackjack
        self.against_blackjack: Floats = tables.pays[:, blackjack.argmax()]
        dealt = passes * played + (1 - passes) * self.against_blackjack[:-1, None]
        dealt = np.where(tables.gives_up_early[-1, :-1], self._stand[-1], dealt)
        self.second_card: Floats = dealt[player.after].swapaxes(1, 2)
        self.upcard: Floats = self.second_card @ self._chances  # by the first card's state
        self.first_card: Floats = self.upcard[player.after[NO_CARDS]] @ self._chances

    def _standing_against(self, state: int) -> Floats:
        """What each of the player's states wins against a dealer who plays on from this one."""
        if not self._tables.dealer_draws[state]:
            return self._tables.pays[:, state]
        after = np.array([self._against(each) for each in self._tables.dealer.after[state]])
        values: Floats = self._chances @ after
        return values

    def _playing(self, state: int) -> Floats:
        """What a hand is worth by the chart against each upcard. A split is not split again."""
        tables, after = self._tables, self._tables.player.after[state]
        plays = tables.plays[int(tables.player.hands[state].is_split), -1, state]
        values: Floats = np.where(plays == SURRENDER, self._stand[-1], self._stand[state])
        if (plays == HIT).any():
            hit = self._chances @ np.array([self._played(each) for each in after])
            values = np.where(plays == HIT, hit, values)
        if (plays == SPLIT).any():
            values = np.where(plays == SPLIT, 2 * self._played(tables.half[state]), values)
        return np.where(plays == DOUBLE, 2 * self._chances @ self._stand[after], values)
