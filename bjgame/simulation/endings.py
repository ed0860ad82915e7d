"""Thousands of ways in which one round may end, for seats that each have only so many chips.

The kernel follows one player through whole shoes. Here every seat's result is wanted, against the
dealer whom they share. Each card is drawn by itself from the same chances, so the dealer's ending
can be drawn first, and each seat played against it apart. All else comes from the kernel's tables.
"""

import functools
import itertools
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bjgame.odds.unseen import VALUES, card_worth
from bjgame.rules import Action, Rules
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, Phase
from bjgame.rules.position import Position
from bjgame.simulation.tables import (
    CODES,
    DOUBLE,
    HIT,
    NO_CARDS,
    SPLIT,
    STAND,
    SURRENDER,
    Flags,
    Floats,
    Ints,
    RuleTables,
)

Play = Callable[[Position], Action]
# What limits a spot's plays: nothing, having all the hands that it may, or having no chips to add.
_FREE, _FULL, _SHORT = range(3)
_MOST_CARDS = 16  # are drawn ahead for a spot; one that needs more takes the same ones again


@functools.lru_cache(maxsize=4)
def tables_of(rules: Rules) -> RuleTables:
    """A table's look-up tables."""
    return RuleTables(rules)


@functools.lru_cache(maxsize=12)
def _plays_of(rules: Rules, play: Play) -> tuple[Ints, Flags]:
    """The plays by limit, state and upcard; and by state and upcard, what is given up early."""
    tables = tables_of(rules)
    shape = len(tables.player) + 1, len(VALUES)
    plays, gives_up = np.full((3, *shape), STAND), np.zeros(shape, np.bool_)
    upcards = enumerate(card_worth(rules, value) for value in VALUES)
    for (state, hand), (up, upcard) in itertools.product(enumerate(tables.player.hands), upcards):
        if len(hand.cards) < 2:
            plays[:, state, up] = HIT
            continue
        cards, hands = tuple(hand.cards), 1 + hand.is_split
        free = rules.plays(hand, 1, upcard)
        limited = (
            free,
            rules.plays(hand, rules.max_hands, upcard),
            free - {Action.DOUBLE, Action.SPLIT},
        )
        codes = {
            legal: CODES[play(Position(rules, cards, upcard, legal, (), hands))]
            for legal in set(limited)
            if len(legal) > 1
        }
        plays[:, state, up] = [codes.get(legal, STAND) for legal in limited]
        is_as_dealt = len(cards) == 2 and not hand.is_split
        if is_as_dealt and tables.asks_early[up] and not rules.is_blackjack(hand):
            answers = frozenset(EARLY_SURRENDER_ANSWERS)
            asked = Position(rules, cards, upcard, answers, (), phase=Phase.EARLY_SURRENDER)
            gives_up[state, up] = play(asked) is Action.SURRENDER
    return plays, gives_up


class Unplayed(NamedTuple):
    """What a spot has yet to play: a hand's state, and so many `waiting` halves of a split.

    It has `hands` in all, and chips for `spare` more bets. With `NO_CARDS` it has yet to be dealt.
    """

    state: int
    spare: int
    hands: int = 1
    waiting: int = 0
    half: int = NO_CARDS


class Endings:
    """An upcard and the dealer's last hand in each of some lanes, and what any spot wins there.

    `chances` are those of each card. With no `up`, the upcard is drawn too. `has_peeked` rules out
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
        self.rules, self.chances, self._lanes, self._seed = rules, chances, lanes, seed
        rng = np.random.default_rng(seed)
        self.tables = tables = tables_of(rules)
        self.up = self._draw(rng, chances) if up is None else np.full(lanes, up)
        holes = chances * ~tables.makes_blackjack[up] if has_peeked else chances
        dealer = tables.dealer.after[tables.upcard_state[self.up], self._draw(rng, holes)]
        while tables.dealer_draws[dealer].any():
            dealer = tables.dealer.after[dealer, self._draw(rng, chances)]
        self.dealer: Ints = dealer
        self.has_blackjack: Flags = tables.dealer_has_blackjack[dealer]
        self.ends_at_the_peek = self.has_blackjack & rules.peeks
        self.gives_back = self.has_blackjack & rules.takes_original_bets_only

    def _draw(self, rng: np.random.Generator, chances: Floats) -> Ints:
        """A card for each lane. Each value comes as often as it should, which lessens the error."""
        shares = np.rint(np.cumsum(chances) / chances.sum() * self._lanes).astype(np.intp)
        return rng.permutation(np.repeat(np.arange(len(VALUES)), np.diff(shares, prepend=0)))

    def cards(self, spot: int) -> Ints:
        """The cards that a spot will be dealt: by turn, then lane."""
        rng = np.random.default_rng((self._seed, spot + 1))
        starts = rng.choice(self._lanes, (_MOST_CARDS, 1), replace=False)
        return self._draw(rng, self.chances).take(np.arange(self._lanes) + starts, mode="wrap")

    def pays(self, state: int) -> Floats:
        """What a finished hand wins in each lane, for each chip on it."""
        won: Floats = self.tables.pays[state, self.dealer]
        return won

    def nets(self, spot: Unplayed, play: Play, cards: Ints) -> Floats:
        """What a spot's unplayed hands win in each lane, in bets, if they draw these cards."""
        tables, size = self.tables, self._lanes
        table, gives_up = _plays_of(self.rules, play)
        net, lanes = np.zeros(size), np.arange(size)
        added, taken = np.zeros((2, size), np.intp)
        hands, waiting, half = (np.full(size, each) for each in spot[2:])
        states = np.full(size, spot.state)
        if spot.state == NO_CARDS:
            states = tables.player.after[tables.player.after[states, cards[0]], cards[1]]
            taken += 2
        states[gives_up[states, self.up]] = tables.surrendered
        while len(lanes):
            is_full = hands[lanes] >= self.rules.max_hands
            limit = np.where(added[lanes] >= spot.spare, _SHORT, np.where(is_full, _FULL, _FREE))
            plays = table[limit, states, self.up[lanes]]
            plays[self.ends_at_the_peek[lanes]] = STAND
            states[plays == SURRENDER] = tables.surrendered
            doubles, splits = plays == DOUBLE, plays == SPLIT
            added[lanes[doubles | splits]] += 1
            half[lanes[splits]] = states[splits] = tables.half[states[splits]]
            hands[lanes[splits]] += 1
            waiting[lanes[splits]] += 1
            draws = plays < STAND
            drawing = lanes[draws]
            drawn = cards[taken[drawing] % len(cards), drawing]
            states[draws] = tables.player.after[states[draws], drawn]
            taken[drawing] += 1

            ends = ~draws | doubles
            ended = lanes[ends]
            net[ended] += (1 + doubles[ends]) * tables.pays[states[ends], self.dealer[ended]]
            takes_up = ends & (waiting[lanes] > 0)
            waiting[lanes[takes_up]] -= 1
            states[takes_up] = half[lanes[takes_up]]
            goes_on = ~ends | takes_up
            lanes, states = lanes[goes_on], states[goes_on]
        won: Floats = net + added * self.gives_back
        return won
