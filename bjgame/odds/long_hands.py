"""What the rules allow a hand of three cards or more, in a form to look many hands up at once."""

import functools
from typing import NamedTuple

import numpy as np

from bjgame.odds.draws import draws_to
from bjgame.odds.unseen import VALUES, Flags, Places, card_worth
from bjgame.rules import Action, Rules
from bjgame.rules.hand import Hand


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
