"""Guesses at what a hand is worth once each card has come, by which a card's luck is measured.

A card's luck is the guess for that card, less the mean guess over the cards that it could have
been. That averages nought whatever the guesses are, so they can be rough: these are the chart's
values with an endless pack, moved in proportion to each value's share of the shoe. The better they
are, the less is left of the net's swings.
"""

import functools

import numpy as np

from bjgame.odds.unseen import PACK_CHANCES
from bjgame.simulation.states import NO_CARDS
from bjgame.simulation.tables import GIVE_UP, HIT, SPLIT, STAND, Floats, Ints, Tables

# A pack's shape is its share of each value. This much of it is moved, to see how a guess follows.
_NUDGE = 1e-6


class Guesses:
    """Tables whose last two axes are a value in the shoe, and the next card's value.

    A shoe's guess is the mean over its cards along the first of those. They are for a first bet
    of 1. The luck of a card's suit is too small to be worth taking out.
    """

    def __init__(self, tables: Tables) -> None:
        fresh = PACK_CHANCES[tables.rules.pack]
        shapes = fresh + _NUDGE * (np.eye(len(fresh)) - fresh)
        # Single precision is far quicker. Only an endless pack's guesses are good enough to mind.
        self.precision = np.float64 if tables.rules.is_endless else np.float32

        def by_value(by_shape: Floats) -> Floats:
            """Follow each nudge in a straight line, to a pack of that value alone."""
            usual = np.tensordot(fresh, by_shape, 1)
            alone = np.moveaxis(usual + (by_shape - usual) / _NUDGE, 0, -2)
            return np.ascontiguousarray(alone, self.precision)

        # States that are paid alike, such as all those under 17, share a row in `dealers_card`.
        pays, self.paid_as = np.unique(tables.pays, axis=0, return_inverse=True)
        worth, player, shares = (
            _Worth(tables, shapes, pays, self.paid_as),
            tables.player,
            tables.faces.shares,
        )
        # By how the player's state is paid, and the dealer's state.
        self.dealers_card = by_value(worth.with_dealers_card)

        def by_next_value(values: Floats, after: Ints) -> Floats:
            return np.ascontiguousarray(values[:, after].swapaxes(-1, -2) @ shares)

        played = np.stack([worth.played(state) for state in range(len(player))], 1)
        # By whether the card is a double's, the player's state and the upcard.
        self.own_card = by_value(by_next_value(played, player.after))

        against_blackjack = tables.pays[:, tables.dealer_has_blackjack.argmax(), None]
        passes = worth.passes_the_peek[:, None]
        dealt = passes * played + (1 - passes) * against_blackjack
        dealt = np.where(tables.gives_up_early[-1], played[:, player.given_up], dealt)
        second_card = by_next_value(dealt, player.after[HIT])
        upcard = np.einsum("shuv,sv->shu", second_card, shapes)
        with_one_card = upcard[:, player.after[HIT, NO_CARDS]]
        first_card = np.einsum("sfu,su->sf", with_one_card, shapes) @ shares
        # By the player's state and the upcard. What a blackjack takes waits on no next card.
        self.lost_to_blackjack = by_value((played - against_blackjack)[..., None])
        self.second_card = by_value(second_card)
        # By the first card's state.
        self.upcard = by_value(upcard)
        self.first_card = by_value(first_card)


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
