"""Guesses at what a hand is worth once each card has come, by which a card's luck is measured.

A card's luck is the guess for that card, less the mean guess over the cards that it could have
been. That averages nought whatever the guesses are, so they can be rough: these are the chart's
values with an endless pack, in a few shapes from poor in high cards to rich. The better they are,
the less is left of the net's swings.
"""

import functools
from collections.abc import Callable

import numpy as np

from bjgame.odds.unseen import PACK_CHANCES
from bjgame.simulation.states import NO_CARDS
from bjgame.simulation.tables import GIVE_UP, HIT, SPLIT, STAND, Floats, Ints, Tables

# The shapes are those of Hi-Lo true counts this far apart, and so many each side of nought.
_STEP, _STEPS = 3, 4
_HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)


class Guesses:
    """Tables whose first axis is the pack's shape, and whose last is the next card's value.

    They are for a first bet of 1. The luck of a card's suit is too small to be worth taking out.
    """

    def __init__(self, tables: Tables) -> None:
        fresh, tags = PACK_CHANCES[tables.rules.pack], np.array(_HI_LO, np.float64)
        self._tags = tags - fresh @ tags
        self._steps = steps = _STEPS if tables.rules.has_count else 0
        self._deck = tables.rules.deck_size
        tilts = np.arange(-steps, steps + 1) * _STEP / self._deck
        shapes = fresh * (1 - np.outer(tilts, self._tags) / (fresh @ self._tags**2))
        # States that are paid alike, such as all those under 17, share a row in `dealers_card`.
        pays, self.paid_as = np.unique(tables.pays, axis=0, return_inverse=True)
        packs = [_OnePack(tables, chances, pays, self.paid_as) for chances in shapes]
        self.first_card = np.array([pack.first_card for pack in packs])
        # By the first card's state.
        self.upcard = np.array([pack.upcard for pack in packs])
        # By the player's state and the upcard.
        self.second_card = np.array([pack.second_card for pack in packs])
        self.lost_to_blackjack = np.array([pack.lost_to_blackjack for pack in packs])
        # By whether the card is a double's, and then the same.
        self.own_card = np.array([pack.own_card for pack in packs])
        # By how the player's state is paid, and the dealer's state.
        self.dealers_card = np.array([pack.dealers_card for pack in packs])

    def shapes_of(self, shoes: Floats) -> Ints:
        """The shape that is nearest to each of some shoes."""
        steps = shoes @ (self._tags * (-self._deck / _STEP)) / (shoes @ np.ones_like(self._tags))
        shapes: Ints = (steps.clip(-self._steps, self._steps) + self._steps + 0.5).astype(np.intp)
        return shapes


class _OnePack:
    """The guesses for one shape."""

    def __init__(self, tables: Tables, chances: Floats, pays: Floats, paid_as: Ints) -> None:
        self._tables, self._chances, self._pays = tables, chances, pays
        self._face_chances = tables.faces.shares @ chances
        self._against = functools.cache(self._standing_against)
        self._played: Callable[[int], Floats] = functools.cache(self._playing)
        dealer, player = tables.dealer, tables.player
        against = np.array([self._against(state) for state in range(len(dealer))]).T
        self.dealers_card = against[:, dealer.after]

        # The rest are for after any peek.
        peeked = tables.makes_blackjack & tables.rules.peeks
        second_cards = np.where(peeked, 0, chances)
        passes = second_cards.sum(axis=1)
        stand = (self.dealers_card[:, tables.upcard_state] * second_cards).sum(2) / passes
        self._stand: Floats = stand[paid_as]
        played = np.array([self._played(state) for state in range(len(player))])
        shares, hit = tables.faces.shares, player.after[HIT]
        self.own_card = played[player.after].swapaxes(2, 3) @ shares

        against_blackjack = tables.pays[:, tables.dealer_has_blackjack.argmax(), None]
        self.lost_to_blackjack = played - against_blackjack
        dealt = passes * played + (1 - passes) * against_blackjack
        dealt = np.where(tables.gives_up_early[-1], self._stand[player.given_up], dealt)
        self.second_card = dealt[hit].swapaxes(1, 2) @ shares
        self.upcard = self.second_card @ chances
        self.first_card = self.upcard[hit[NO_CARDS]] @ chances @ shares

    def _standing_against(self, state: int) -> Floats:
        """What each kind of hand wins against a dealer who plays on from this state."""
        if not self._tables.dealer_draws[state]:
            return self._pays[:, state]
        after = np.array([self._against(each) for each in self._tables.dealer.after[state]])
        values: Floats = self._chances @ after
        return values

    def _playing(self, state: int) -> Floats:
        """What a hand is worth by the chart against each upcard. A split is not split again."""
        player, values = self._tables.player, self._stand[state].copy()
        plays = self._tables.plays[int(player.held[state].hand.is_split), -1, state]
        for play in set(plays.tolist()) - {STAND}:
            np.copyto(values, self._after_playing(play, state), where=plays == play)
        return values

    def _after_playing(self, play: int, state: int) -> Floats:
        player = self._tables.player
        if play == GIVE_UP:
            return self._played(player.given_up[state])
        if play == SPLIT:
            both: Floats = self._played(player.half[state]) + self._played(player.new_half[state])
            return both
        drawn = np.array([self._played(each) for each in player.after[play, state].tolist()])
        values: Floats = self._face_chances @ drawn
        return values
