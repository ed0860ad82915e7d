"""Guesses at what a hand is worth once each card has come, by which a card's luck is measured.

A card's luck is the guess for that card, less the mean guess over the cards that it could have
been. That averages nought whatever the guesses are, so they can be rough: these are the chart's
values with an endless pack, in a few shapes from poor in high cards to rich. The better they are,
the less is left of the net's swings.
"""

import functools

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
        worth, player, shares = (
            _Worth(tables, shapes, pays, self.paid_as),
            tables.player,
            tables.faces.shares,
        )
        # By how the player's state is paid, and the dealer's state.
        self.dealers_card = worth.with_dealers_card

        def by_next_value(values: Floats, after: Ints) -> Floats:
            return np.ascontiguousarray(values[:, after].swapaxes(-1, -2) @ shares)

        played = np.stack([worth.played(state) for state in range(len(player))], 1)
        # By whether the card is a double's, the player's state and the upcard.
        self.own_card = by_next_value(played, player.after)

        against_blackjack = tables.pays[:, tables.dealer_has_blackjack.argmax(), None]
        passes = worth.passes_the_peek[:, None]
        dealt = passes * played + (1 - passes) * against_blackjack
        dealt = np.where(tables.gives_up_early[-1], played[:, player.given_up], dealt)
        # By the player's state and the upcard.
        self.lost_to_blackjack = played - against_blackjack
        self.second_card = by_next_value(dealt, player.after[HIT])
        # By the first card's state.
        self.upcard = np.einsum("shuv,sv->shu", self.second_card, shapes)
        with_one_card = self.upcard[:, player.after[HIT, NO_CARDS]]
        self.first_card = np.einsum("sfu,su->sf", with_one_card, shapes) @ shares

    def shapes_of(self, shoes: Floats) -> Ints:
        """The shape that is nearest to each of some shoes."""
        steps = shoes @ (self._tags * (-self._deck / _STEP)) / (shoes @ np.ones_like(self._tags))
        shapes: Ints = (steps.clip(-self._steps, self._steps) + self._steps + 0.5).astype(np.intp)
        return shapes


class _Worth:
    """What hands are worth after any peek. The first axis of every answer is the pack's shape."""

    def __init__(self, tables: Tables, shapes: Floats, pays: Floats, paid_as: Ints) -> None:
        self._tables, self._shapes, self._pays = tables, shapes, pays
        self._face_chances = shapes @ tables.faces.shares.T
        self._against = functools.cache(self._standing_against)
        self.played = functools.cache(self._playing)
        against = np.stack([self._against(state) for state in range(len(tables.dealer))], 2)
        self.with_dealers_card = np.ascontiguousarray(against[:, :, tables.dealer.after])
        second_cards = np.where(tables.makes_blackjack & tables.rules.peeks, 0, shapes[:, None])
        self.passes_the_peek: Floats = second_cards.sum(axis=2)
        with_second_card = self.with_dealers_card[:, :, tables.upcard_state]
        stand = np.einsum("spuv,suv->psu", with_second_card, second_cards) / self.passes_the_peek
        self._stand: Floats = stand[paid_as]

    def _standing_against(self, state: int) -> Floats:
        """What each kind of hand wins against a dealer who plays on from this state."""
        if not self._tables.dealer_draws[state]:
            return np.tile(self._pays[:, state], (len(self._shapes), 1))
        after = [self._against(each) for each in self._tables.dealer.after[state].tolist()]
        return _mean(after, self._shapes)

    def _playing(self, state: int) -> Floats:
        """What a hand is worth by the chart against each upcard. A split is not split again."""
        values: Floats = self._stand[state].copy()
        is_split = self._tables.player.held[state].hand.is_split
        plays = self._tables.plays[int(is_split), -1, state]
        for play in set(plays.tolist()) - {STAND}:
            np.copyto(values, self._after_playing(play, state), where=plays == play)
        return values

    def _after_playing(self, play: int, state: int) -> Floats:
        player = self._tables.player
        if play == GIVE_UP:
            return self.played(int(player.given_up[state]))
        if play == SPLIT:
            return self.played(int(player.half[state])) + self.played(int(player.new_half[state]))
        after = [self.played(each) for each in player.after[play, state].tolist()]
        return _mean(after, self._face_chances)


def _mean(after_each_card: list[Floats], chances: Floats) -> Floats:
    mean: Floats = np.einsum("csv,sc->sv", np.array(after_each_card), chances)
    return mean
