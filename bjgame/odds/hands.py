"""The value of standing, hitting and doubling on every hand that one hand can become."""

import copy
import functools
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from bjgame.odds.dealer import Dealer
from bjgame.odds.payouts import Payouts, Staked, blackjack_of, classes_of, goes_by_total, payouts
from bjgame.odds.unseen import (
    PIPS,
    VALUES,
    Counts,
    Flags,
    Floats,
    Places,
    card_worth,
    without,
)
from bjgame.rules import Action, Card, Rules
from bjgame.rules.cards import Hand, best_total, count_values
from bjgame.rules.settlement import Outcome, payout, pays

_DIGITS = 22 ** np.arange(10, dtype=np.int64)


@dataclass(frozen=True, slots=True)
class Draws:
    """Sets of cards in order of their pips, an ace being 1. The first is no cards at all.

    `after[i, v - 1]` is the place of set `i` with one more card of value `v`; a bust is the place
    after the last. `levels` are the runs of equal pips, so that every draw leads to a later level.
    """

    cards: Counts
    pips: Places
    after: Places
    levels: tuple[slice, ...]

    def __len__(self) -> int:
        return len(self.pips)

    @property
    def sizes(self) -> Places:
        """How many cards each set has."""
        sizes: Places = np.einsum("sv->s", self.cards).astype(np.intp)
        return sizes

    def ending_at(self, is_last: Flags) -> "Draws":
        """The same sets, but a draw from one that may take no more cards counts as a bust."""
        return replace(self, after=np.where(is_last[:, None], len(self), self.after))

    def only(self, kept: Flags) -> "Draws":
        """Some of the sets. A draw to one that is left out counts as a bust."""
        count = np.count_nonzero(kept)
        places = np.full(len(self) + 1, count, dtype=np.intp)
        places[:-1][kept] = np.arange(count)
        pips = self.pips[kept]
        return Draws(self.cards[kept], pips, places[self.after[kept]], _levels(pips))


@functools.lru_cache(maxsize=22)
def draws_to(hard: int) -> Draws:
    """All that a hand can draw to this hard total."""
    return draws_to(0).only(draws_to(0).pips + hard <= 21) if hard else _every_hand()


@functools.lru_cache(maxsize=64)
def few_draws_to(hard: int, most: int) -> Draws:
    """The same, for a hand that is finished after so many more cards."""
    return draws_to(hard).only(draws_to(hard).sizes <= most)


def _every_hand() -> Draws:
    # A set is written as one number, with a digit for its count of each value.
    keys, pips = np.zeros(1, dtype=np.int64), np.zeros(1, dtype=np.intp)
    for value in VALUES:
        counts, smaller = np.nonzero(pips + value * np.arange(21 // value + 1)[:, None] <= 21)
        keys, pips = keys[smaller] + counts * _DIGITS[value - 1], pips[smaller] + counts * value
    by_pips = np.argsort(pips, kind="stable")
    places = np.argsort(by_pips)
    sets, drawn = np.nonzero(pips[:, None] + PIPS <= 21)
    after = np.full((len(keys), 10), len(keys))
    after[places[sets], drawn] = places[np.searchsorted(keys, keys[sets] + _DIGITS[drawn])]
    cards = (keys[by_pips, None] // _DIGITS % 22).astype(np.int16)
    return Draws(cards, pips[by_pips], after, _levels(pips))


def _levels(pips: Places) -> tuple[slice, ...]:
    ends = np.cumsum(np.bincount(pips)).tolist()
    return tuple(slice(a, b) for a, b in zip([0, *ends], ends, strict=False) if a < b)


class Allowed(NamedTuple):
    """What the rules allow each of some hands. The plays of a first two cards are asked apart."""

    is_finished: Flags
    may_double: Flags
    doubles_free: Flags
    may_rescue: Flags


def length_matters(rules: Rules) -> bool:
    """Whether a hand of three cards or more can do anything but hit or stand on its total."""
    return not goes_by_total(rules) or doubles_long_hands(rules)


def doubles_long_hands(rules: Rules) -> bool:
    """Whether a hand of three cards or more may ever be doubled."""
    return rules.double_any_cards and rules.offers_double


@functools.lru_cache(maxsize=64)
def _allowed(rules: Rules, is_split: bool, doubles: int) -> Flags:
    """Ask the rules about one hand of each kind: with an ace or not, by total, by size."""
    flags = np.zeros((len(Allowed._fields), 2, 22, 22), dtype=np.bool_)
    for cards in _one_of_each_kind(rules):
        hand = Hand(cards, is_split=is_split, doubles=doubles)
        is_long, plays = len(cards) > 2, rules.plays(hand)
        flags[:, int(hand.has_ace), hand.hard, len(cards)] = (
            is_long and not plays,
            is_long and Action.DOUBLE in plays,
            rules.is_free(Action.DOUBLE, hand),
            Action.RESCUE in plays,
        )
    return flags.reshape(len(flags), -1)


@functools.lru_cache(maxsize=8)
def _one_of_each_kind(rules: Rules) -> list[list[Card]]:
    every = draws_to(0)
    one_of_each = [card_worth(rules, value) for value in VALUES]
    kinds = _kinds((every.cards[:, 0] > 0) & rules.has_aces, every.pips, every.sizes)
    sets = every.cards[np.unique(kinds, return_index=True)[1][1:]].tolist()
    # The highest card goes first, or a split hand with an ace would be a split ace.
    return [
        [card for card, count in zip(one_of_each, counts, strict=True) for _ in range(count)][::-1]
        for counts in sets
    ]


def _kinds(has_ace: Flags, hard: Places, sizes: Places) -> Places:
    kinds: Places = (has_ace * 22 + hard) * 22 + sizes
    return kinds


# Values closer than this differ only by rounding, which must not choose between plays.
TIE = 1e-11
_TOTALS = np.array([[best_total(hard, has_ace) for hard in range(22)] for has_ace in (False, True)])
_SAFEST_FIRST = (
    Action.STAND, Action.HIT, Action.DOUBLE, Action.SURRENDER, Action.RESCUE, Action.SPLIT,
)  # fmt: skip


class HandValues:
    """A hand and all that it can draw from a shoe, played at its best, in mixed suits.

    The arrays follow `draws`, so place 0 is the hand itself. `stand` and `best` end with a bust.
    `double` is for hands of three cards or more, and is minus infinity where that is not allowed.
    `doubled[n]` has such an array for each play of a hand that has been doubled `n` times. With
    `takes_one_card`, as a split ace may, the hand draws no further than that. `alone` is the chance
    that no other hand of its spot will stand.
    """

    def __init__(
        self,
        dealer: Dealer,
        shoe: Counts,
        hand: Hand,
        *,
        takes_one_card: bool = False,
        alone: float = 1.0,
    ) -> None:
        rules = dealer.rules
        draws = few_draws_to(hand.hard, 1) if takes_one_card else draws_from(rules, hand)
        has_ace = (draws.cards[:, 0] > 0) & rules.has_aces | hand.has_ace
        hard = draws.pips + hand.hard
        self.dealer, self._staked = dealer, Staked(hand.is_split, hand.is_free, alone=alone)
        self.totals = self.classes = best_totals(has_ace, hard)
        self._long: Allowed | None = None
        # Elsewhere no hit improves on 21, so it is all one whether the table allows it.
        if length_matters(rules) or rules.free_bets or rules.rescue or rules.max_doubles > 1:
            self._kinds = _kinds(has_ace, hard, draws.sizes + len(hand.cards))
            self._long = self._allowed(doubles=0)
            draws = draws.ending_at(self._long.is_finished)
        if not goes_by_total(rules):
            held = draws.cards + np.array(count_values(hand.cards), dtype=np.int16)
            self.classes = classes_of(rules, held, self.totals)
        self.draws = draws
        self.shoes = without(shoe, draws.cards)
        self.chances = dealer.player_draws(self.shoes)
        self._endings = self.endings_for(self.shoes, self.classes)
        self._solve()

    def as_free(self) -> "HandValues":
        """The same for a free hand, which meets the same dealer."""
        free = copy.copy(self)
        free._staked = self._staked._replace(is_free=True)
        free._solve()
        return free

    def payouts(self, doubles: int = 0, *, doubled_free: bool = False) -> Payouts:
        """What these hands are paid, once doubled so often."""
        is_split, is_free, _, _, alone = self._staked
        return payouts(self.dealer.rules, Staked(is_split, is_free, doubles, doubled_free, alone))

    def endings_for(self, shoes: Counts, classes: Places) -> Floats:
        """The dealer's endings against hands of these classes; any one, if all pay the same."""
        if not self.dealer.rules.player_21_wins:
            return self.dealer.endings(shoes)
        stakes = map(self.payouts, range(self.dealer.rules.max_doubles + 1))
        waits = np.any([paid.waits for paid in stakes], axis=0)[classes]
        endings = np.zeros((len(shoes), len(self.dealer.names)))
        endings[:, -1] = 1
        if waits.any():
            endings[waits] = self.dealer.endings(shoes[waits])
        return endings

    def _allowed(self, doubles: int) -> Allowed:
        flags = _allowed(self.dealer.rules, self._staked.is_split, doubles)
        return Allowed(*flags.take(self._kinds, axis=1))

    def _solve(self) -> None:
        self.stand = self.payouts().stand_values(self._endings, self.classes)
        self._solve_doubled()
        self.hit, self.double = np.empty(len(self.draws)), np.full(len(self.draws), -np.inf)
        self.best = self.stand.copy()
        if self._long is not None and (may_double := self._long.may_double).any():
            self.double[may_double] = self.after_a_card(self._once_doubled, may_double)
            np.maximum(self.best[:-1], self.double, out=self.best[:-1])
        for level in reversed(self.draws.levels):
            self.hit[level] = hit = self.after_a_card(self.best, level)
            best = self.best[level]
            np.maximum(best, hit, out=best)

    def _solve_doubled(self) -> None:
        rules = self.dealer.rules
        self.doubled: dict[int, dict[Action, Floats]] = {}
        for doubles in range(rules.max_doubles, 0, -1):
            paid = self.payouts(doubles)
            plays = {Action.STAND: paid.stand_values(self._endings, self.classes)}
            if rules.rescue or doubles < rules.max_doubles:
                allowed = self._allowed(doubles)
                if doubles < rules.max_doubles:
                    again = self.after_a_card(self._once_doubled, slice(None))
                    plays[Action.DOUBLE] = _where_allowed(allowed.may_double, again)
                if rules.rescue:
                    plays[Action.RESCUE] = _where_allowed(allowed.may_rescue, paid.rescued)
            self.doubled[doubles] = plays
            self._once_doubled: Floats = functools.reduce(np.maximum, plays.values())
        if rules.free_bets:
            paid = self.payouts(1, doubled_free=True)
            self._doubled_free = paid.stand_values(self._endings, self.classes)

    def doubles_free(self, place: int) -> bool:
        """Whether the house puts up the double of the hand at a place."""
        return self._long is not None and bool(self._long.doubles_free[place])

    def best_to_hit(self) -> Flags:
        """For each hand, whether a hit is its best play, in an array of the caller's own."""
        hits: Flags = (self.hit > self.stand[:-1] + TIE) & (self.hit >= self.double - TIE)
        return hits

    def best_to_double(self) -> Flags:
        """The same for a double, on three cards or more."""
        doubles: Flags = self.double > np.maximum(self.hit, self.stand[:-1]) + TIE
        return doubles

    def after_a_card(self, values: Floats, places: slice | Flags) -> Floats:
        """For the hands at these places, the mean of `values` over their next card."""
        means: Floats = np.einsum(
            "ij,ij->i", self.chances[places], values.take(self.draws.after[places])
        )
        return means

    def of(self, place: int, plays: Iterable[Action], doubles: int = 0) -> dict[Action, float]:
        """The values of these plays, a split apart, for the hand at a place, doubled so often."""
        if doubles:
            return {play: float(self.doubled[doubles][play][place]) for play in plays}
        values: dict[Action, float] = {}
        for play in plays:
            if play is Action.STAND:
                values[play] = float(self.stand[place])
            elif play is Action.HIT:
                values[play] = float(self.hit[place])
            elif play is Action.DOUBLE:
                doubled = self._doubled_free if self.doubles_free(place) else self._once_doubled
                values[play] = float(self.chances[place] @ doubled[self.draws.after[place]])
            elif play is Action.SURRENDER:
                values[play] = self.payouts().surrendered
        return values


def _where_allowed(is_allowed: Flags, values: Floats | float) -> Floats:
    """A play's values, with minus infinity where it is not allowed and for a bust."""
    return np.append(np.where(is_allowed, values, -np.inf), -np.inf)


def draws_from(rules: Rules, hand: Hand) -> Draws:
    """All that a hand can draw at a table."""
    most = [rules.charlie_cards - len(hand.cards)] if rules.charlie_cards else []
    if hand.doubles:
        most.append(rules.max_doubles - hand.doubles)
    return few_draws_to(hand.hard, min(most)) if most else draws_to(hand.hard)


def best_totals(has_ace: Flags, hard: Places) -> Places:
    """The totals of hands with these hard totals."""
    totals: Places = _TOTALS[has_ace.astype(np.intp), hard]
    return totals


def first_plays(rules: Rules, hand: Hand, upcard: Card) -> frozenset[Action]:
    """The plays open to an unsplit hand, with a surrender that is asked before the peek."""
    plays = rules.plays(hand, 1, upcard)
    is_asked = bool(plays) and len(hand.cards) == 2 and rules.asks_early_surrender(upcard)
    return plays | {Action.SURRENDER} if is_asked else plays


def best_play(values: dict[Action, float]) -> Action:
    """The play of the highest value; of equals, the one that risks least."""
    enough = max(values.values()) - TIE
    return next(play for play in _SAFEST_FIRST if play in values and values[play] >= enough)


def blackjack_value(rules: Rules, dealer_chance: float) -> float:
    """What a blackjack is worth, where the dealer has one too with this chance."""
    alone = float(payout(rules, Outcome.BLACKJACK))
    both = float(pays(rules, blackjack_of(rules), blackjack_of(rules)))
    return (1 - dealer_chance) * alone + dealer_chance * both
