"""Thousands of ways in which one round may end, for seats that each have only so many chips.

The kernel follows one player through whole shoes. Here every seat's result is wanted, against the
dealer whom they share. Each card is drawn by itself from the same chances, so the dealer's ending
can be drawn first, and each seat played against it apart. All else comes from the kernel's tables.
"""

import functools
import itertools
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from bjgame.odds.unseen import VALUES, card_worth
from bjgame.rules import Action, Rules
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, Phase
from bjgame.rules.position import Position
from bjgame.simulation.states import NO_CARDS, fewest_hands
from bjgame.simulation.tables import (
    CODES,
    DOUBLE,
    GIVE_UP,
    HIT,
    SPLIT,
    STAND,
    Flags,
    Floats,
    Ints,
    RuleTables,
)

Play = Callable[[Position], Action]
_MOST_CARDS = 16  # are drawn ahead for a spot; one that needs more takes the same ones again


@functools.lru_cache(maxsize=4)
def tables_of(rules: Rules) -> RuleTables:
    """A table's look-up tables."""
    return RuleTables(rules)


@functools.lru_cache(maxsize=4)
def prices_of(rules: Rules) -> list[dict[Action, int]]:
    """By state, the plays that take more of the player's own chips, and how many bets of them."""
    player = tables_of(rules).player
    return [
        {
            play: price
            for play in plays & {Action.DOUBLE, Action.SPLIT}
            if (price := int(player.added_by(play, state).own))
        }
        for state, plays in enumerate(player.plays)
    ]


class _Plays:
    """One way of playing, as look-up tables. A spot is short if it lacks a state's `price`.

    `codes` is by whether it is short, whether it has all the hands that it may, state and upcard.
    """

    def __init__(self, rules: Rules, play: Play) -> None:
        tables, prices = tables_of(rules), prices_of(rules)
        shape = len(tables.player), len(VALUES)
        self.codes, self.gives_up = np.full((2, 2, *shape), STAND), np.zeros(shape, np.bool_)
        self.price: Ints = np.array([max(each.values(), default=0) for each in prices])
        # By code and state.
        self.costs: Ints = np.zeros((GIVE_UP + 1, len(prices)), np.intp)
        for each in (Action.DOUBLE, Action.SPLIT):
            self.costs[CODES[each]] = [price.get(each, 0) for price in prices]
        upcards = [card_worth(rules, value) for value in VALUES]
        for state, up in itertools.product(np.flatnonzero(~tables.is_finished), range(len(VALUES))):
            hand = tables.player.held[state].hand
            if len(hand.cards) < 2:
                self.codes[:, :, state, up] = HIT
                continue
            roomy = rules.plays(hand, fewest_hands(hand), upcards[up])
            full = rules.plays(hand, rules.max_hands, upcards[up]) if hand.is_pair else roomy
            limited = roomy, full, roomy.difference(prices[state]), full.difference(prices[state])
            codes = {
                legal: CODES[play(tables.position(hand, up, legal, Phase.PLAY))]
                for legal in set(limited)
                if len(legal) > 1
            }
            self.codes[:, :, state, up].flat[:] = [codes.get(legal, STAND) for legal in limited]
            is_as_dealt = len(hand.cards) == 2 and not hand.is_split
            if is_as_dealt and tables.asks_early[up]:
                answers = frozenset(EARLY_SURRENDER_ANSWERS)
                asked = tables.position(hand, up, answers, Phase.EARLY_SURRENDER)
                self.gives_up[state, up] = play(asked) is Action.SURRENDER


_plays_of = functools.lru_cache(maxsize=12)(_Plays)


class Unplayed(NamedTuple):
    """What a spot has yet to play: a hand's state, then those of any `waiting` halves of a split.

    It has `hands` in all, and chips for `spare` more bets. With `NO_CARDS` it has yet to be dealt.
    """

    state: int
    spare: int
    hands: int = 1
    waiting: tuple[int, ...] = ()


class Played(NamedTuple):
    """What some of a spot's hands win in each lane, in bets, and their tally for a refund."""

    won: Floats
    tally: Ints


class Endings:
    """An upcard and the dealer's last hand in each of some lanes, and what any spot wins there.

    `chances` are those of each value. With no `up`, the upcard is drawn too. `has_peeked` rules out
    a blackjack.
    """

    def __init__(
        self,
        rules: Rules,
        chances: Floats,
        lanes: int,
        *,
        seed: int = 0,
        up: int | None = None,
        has_peeked: bool = False,
    ) -> None:
        self.rules, self._lanes, self._seed = rules, lanes, seed
        rng = np.random.default_rng(seed)
        self.tables = tables = tables_of(rules)
        self.face_chances: Floats = tables.faces.shares @ chances
        self.up = self._draw(rng, chances) if up is None else np.full(lanes, up)
        holes = chances * ~tables.makes_blackjack[up] if has_peeked else chances
        dealer = tables.dealer.after[tables.upcard_state[self.up], self._draw(rng, holes)]
        while tables.dealer_draws[dealer].any():
            dealer = tables.dealer.after[dealer, self._draw(rng, chances)]
        self.dealer: Ints = dealer
        self.has_blackjack: Flags = tables.dealer_has_blackjack[dealer]
        self.ends_at_the_peek = self.has_blackjack & rules.peeks

    def _draw(self, rng: np.random.Generator, chances: Floats) -> Ints:
        """A card for each lane. Each kind comes as often as it should, which lessens the error."""
        shares = np.rint(np.cumsum(chances) / chances.sum() * self._lanes).astype(np.intp)
        return rng.permutation(np.repeat(np.arange(len(chances)), np.diff(shares, prepend=0)))

    def cards(self, spot: int) -> Ints:
        """The faces that a spot will be dealt: by turn, then lane."""
        rng = np.random.default_rng((self._seed, spot + 1))
        starts = rng.choice(self._lanes, (_MOST_CARDS, 1), replace=False)
        return self._draw(rng, self.face_chances).take(np.arange(self._lanes) + starts, mode="wrap")

    def net(self, finished: Iterable[int], rest: Played | None = None) -> Floats:
        """What a spot wins in each lane, with hands in these states and any others."""
        tables, states = self.tables, list(finished)
        net: Floats = tables.pays[states].sum(axis=0)[self.dealer] + (rest.won if rest else 0)
        if self.rules.refunds_after_blackjack:
            tally = tables.tallies[states].sum() + (rest.tally if rest else 0)
            net += tables.refunds[tally] * self.has_blackjack
        return net

    def played(self, spot: Unplayed, play: Play, cards: Ints) -> Played:
        """What becomes of a spot's unplayed hands, if they draw these cards."""
        tables, player, size = self.tables, self.tables.player, self._lanes
        way = _plays_of(self.rules, play)
        won, lanes = np.zeros(size), np.arange(size)
        tally, taken = np.zeros((2, size), np.intp)
        states, spare, hands, waiting = (np.full(size, n) for n in (*spot[:3], len(spot.waiting)))
        halves = np.empty((self.rules.max_hands, size), np.intp)  # the last is played first
        halves.T[:, : len(spot.waiting)] = spot.waiting[::-1]
        if spot.state == NO_CARDS:
            states = player.after[HIT, player.after[HIT, states, cards[0]], cards[1]]
            taken += 2
        states = np.where(way.gives_up[states, self.up], player.given_up[states], states)
        while len(lanes):
            is_short, is_full = (
                way.price[states] > spare[lanes],
                hands[lanes] >= self.rules.max_hands,
            )
            plays = way.codes[1 * is_short, 1 * is_full, states, self.up[lanes]]
            plays[self.ends_at_the_peek[lanes]] = STAND
            spare[lanes] -= way.costs[plays, states]
            states = np.where(plays == GIVE_UP, player.given_up[states], states)
            splits = plays == SPLIT
            parted = lanes[splits]
            halves[waiting[parted], parted] = player.new_half[states[splits]]
            states[splits] = player.half[states[splits]]
            hands[parted] += 1
            waiting[parted] += 1
            draws = plays < STAND
            drawing = lanes[draws]
            drawn = cards[taken[drawing] % len(cards), drawing]
            states[draws] = player.after[1 * (plays[draws] == DOUBLE), states[draws], drawn]
            taken[drawing] += 1

            ends = ~draws | tables.is_finished[states]
            ended = lanes[ends]
            won[ended] += tables.pays[states[ends], self.dealer[ended]]
            spare[ended] += tables.paid_back[states[ends]]
            tally[ended] += tables.tallies[states[ends]]
            takes_up = ends & (waiting[lanes] > 0)
            moving_on = lanes[takes_up]
            waiting[moving_on] -= 1
            states[takes_up] = halves[waiting[moving_on], moving_on]
            goes_on = ~ends | takes_up
            lanes, states = lanes[goes_on], states[goes_on]
        return Played(won, tally)
