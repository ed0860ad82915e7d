"""The value of standing, hitting and doubling on every hand that one hand can become."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from bjgame.odds.dealer import CHARLIE, Dealer
from bjgame.odds.unseen import (
    ONE_CARD,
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
from bjgame.rules.cards import Hand, best_total
from bjgame.rules.settlement import Outcome, compare_totals, payout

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
    cards = np.zeros((1, 10), dtype=np.int16)
    for value in VALUES:
        more = [cards + ONE_CARD[value - 1] * count for count in range(21 // value + 1)]
        cards = np.concatenate([sets[sets @ PIPS <= 21] for sets in more])
    cards = cards[np.argsort(cards @ PIPS, kind="stable")]
    pips, keys = (cards @ PIPS).astype(np.intp), cards @ _DIGITS
    by_key = np.argsort(keys)
    found = np.searchsorted(keys[by_key], keys[:, None] + _DIGITS)
    after = np.where(pips[:, None] + PIPS <= 21, by_key.take(found, mode="clip"), len(cards))
    return Draws(cards, pips, after, _levels(pips))


def _levels(pips: Places) -> tuple[slice, ...]:
    ends = np.cumsum(np.bincount(pips)).tolist()
    return tuple(slice(a, b) for a, b in zip([0, *ends], ends, strict=False) if a < b)


class LongHands(NamedTuple):
    """A flag of each kind for each of some hands. A hand of fewer than three cards has none."""

    is_finished: Flags
    is_charlie: Flags
    may_double: Flags


def length_matters(rules: Rules) -> bool:
    """Whether a hand of three cards or more can do anything but hit or stand on its total."""
    return bool(rules.charlie_cards) or doubles_long_hands(rules)


def doubles_long_hands(rules: Rules) -> bool:
    """Whether a hand of three cards or more may ever be doubled."""
    return rules.double_any_cards and rules.offers_double


def long_hands(
    rules: Rules, has_ace: Flags, hard: Places, sizes: Places, *, is_split: bool
) -> LongHands:
    """The flags of the hands with these hard totals and numbers of cards."""
    return LongHands(*_flags(rules, is_split)[:, has_ace.astype(np.intp), hard, sizes])


@functools.lru_cache(maxsize=64)
def _flags(rules: Rules, is_split: bool) -> Flags:
    """Ask the rules about one hand of each kind: with an ace or not, by total, by size."""
    every = draws_to(0)
    one_of_each = [card_worth(rules, value) for value in VALUES]
    has_ace = (every.cards[:, 0] > 0) & rules.has_aces
    kinds = zip(has_ace.tolist(), every.pips.tolist(), every.sizes.tolist(), strict=True)
    flags = np.zeros((len(LongHands._fields), 2, 22, 22), dtype=np.bool_)
    for (ace, hard, size), place in {kind: place for place, kind in enumerate(kinds)}.items():
        if size > 2:
            held = zip(one_of_each, every.cards[place].tolist(), strict=True)
            # The highest card goes first, or a split hand with an ace would be a split ace.
            cards = [card for card, count in held for _ in range(count)][::-1]
            hand = Hand(cards, is_split=is_split)
            plays = rules.plays(hand)
            answers = Action.HIT not in plays, rules.is_charlie(hand), Action.DOUBLE in plays
            flags[:, int(ace), hard, size] = answers
    return flags


# Values closer than this differ only by rounding, which must not choose between plays.
TIE = 1e-11
_TOTALS = np.array([[best_total(hard, has_ace) for hard in range(22)] for has_ace in (False, True)])
_SAFEST_FIRST = (Action.STAND, Action.HIT, Action.DOUBLE, Action.SURRENDER, Action.SPLIT)


class HandValues:
    """A hand and all that it can draw from a shoe, played at its best.

    The arrays follow `draws`, so place 0 is the hand itself. `stand` and `best` end with a bust.
    `shown` is what each hand stands on: its total, or `CHARLIE`. `double` is for hands of three
    cards or more, and is minus infinity where that is not allowed. With `takes_one_card`, as a
    split ace may, the hand draws no further than that.
    """

    def __init__(
        self, dealer: Dealer, shoe: Counts, hand: Hand, *, takes_one_card: bool = False
    ) -> None:
        rules = dealer.rules
        draws = few_draws_to(hand.hard, 1) if takes_one_card else draws_from(rules, hand)
        has_ace = (draws.cards[:, 0] > 0) & rules.has_aces | hand.has_ace
        hard = draws.pips + hand.hard
        self.totals = best_totals(has_ace, hard)
        self.shown, may_double = self.totals, None
        # Elsewhere no hit improves on 21, so it is all one whether the table allows it.
        if length_matters(rules):
            sizes = draws.sizes + len(hand.cards)
            long = long_hands(rules, has_ace, hard, sizes, is_split=hand.is_split)
            draws, may_double = draws.ending_at(long.is_finished), long.may_double
            self.shown = np.where(long.is_charlie, CHARLIE, self.totals)
        self.dealer, self.draws = dealer, draws
        self.shoes = without(shoe, draws.cards)
        self.chances = dealer.player_draws(self.shoes)
        self.stand = np.append(dealer.stand_values(self.shoes, self.shown), bust_value(rules))
        self.hit, self.double = np.empty(len(draws)), np.full(len(draws), -np.inf)
        self.best = self.stand.copy()
        if may_double is not None and may_double.any():
            self.double[may_double] = 2 * self.after_a_card(self.stand, may_double)
            np.maximum(self.best[:-1], self.double, out=self.best[:-1])
        for level in reversed(draws.levels):
            self.hit[level] = self.after_a_card(self.best, level)
            np.maximum(self.best[level], self.hit[level], out=self.best[level])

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

    def of(self, place: int, plays: Iterable[Action]) -> dict[Action, float]:
        """The values of these plays, a split apart, for the hand at a place."""
        values: dict[Action, float] = {}
        for play in plays:
            if play is Action.STAND:
                values[play] = float(self.stand[place])
            elif play is Action.HIT:
                values[play] = float(self.hit[place])
            elif play is Action.DOUBLE:
                values[play] = 2 * float(self.chances[place] @ self.stand[self.draws.after[place]])
            elif play is Action.SURRENDER:
                values[play] = float(payout(self.dealer.rules, Outcome.SURRENDERED))
        return values


def draws_from(rules: Rules, hand: Hand) -> Draws:
    """All that a hand can draw at a table."""
    if rules.charlie_cards:
        return few_draws_to(hand.hard, rules.charlie_cards - len(hand.cards))
    return draws_to(hand.hard)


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


def bust_value(rules: Rules) -> float:
    """What a hand over 21 is worth."""
    return float(payout(rules, Outcome.BUST))


def blackjack_value(rules: Rules, dealer_chance: float) -> float:
    """What a blackjack is worth, where the dealer has one too with this chance."""
    alone = float(payout(rules, Outcome.BLACKJACK))
    both = float(payout(rules, compare_totals(rules, 21, 21)))
    return (1 - dealer_chance) * alone + dealer_chance * both
