"""Which rules the odds know about. They refuse any other, rather than give a wrong figure.

The values are written out, not read from the rules' declarations: a new rule, or a new value of
an old one, is refused until the odds have been taught it and it is listed here.
"""

import dataclasses
import functools
from collections.abc import Container
from typing import Any

from bjgame.language import _
from bjgame.rules import Rules, table
from bjgame.rules.choices import (
    NO_SIDE_BET,
    BlackjackPays,
    BlackjackTakes,
    Bonuses,
    Charlie,
    Decks,
    DoubleOn,
    Felt,
    HoleCard,
    Pack,
    Shuffler,
    Stakes,
    Surrender,
    Ties,
)
from bjgame.rules.option import SWITCH, RuleError, Value, spelled
from bjgame.rules.ruleset import OPTIONS

MODELLED: dict[str, Container[Value]] = {
    "pack": (Pack.STANDARD, Pack.SPANISH, Pack.ONE_TO_TEN),
    "decks": (*range(1, 9), Decks.ENDLESS),
    "hits_soft_17": SWITCH,
    "stand_on_21": SWITCH,
    "ties": (Ties.PUSH, Ties.DEALER),
    "blackjack_pays": (
        BlackjackPays.THREE_TO_TWO,
        BlackjackPays.SIX_TO_FIVE,
        BlackjackPays.SEVEN_TO_FIVE,
        BlackjackPays.TWO_TO_ONE,
        BlackjackPays.ONE_TO_ONE,
        BlackjackPays.NONE,
    ),
    "hole_card": (HoleCard.PEEK, HoleCard.HIDDEN, HoleCard.NONE),
    "double_on": (
        DoubleOn.ANY,
        DoubleOn.EIGHT_TO_ELEVEN,
        DoubleOn.NINE_TO_ELEVEN,
        DoubleOn.TEN_TO_ELEVEN,
        DoubleOn.NONE,
    ),
    "double_after_split": SWITCH,
    "resplit_aces": SWITCH,
    "max_hands": range(1, 5),
    "surrender": (Surrender.LATE, Surrender.EARLY, Surrender.EARLY_EXCEPT_ACE, Surrender.NONE),
    "blackjack_takes": (
        BlackjackTakes.ALL,
        BlackjackTakes.ORIGINAL,
        BlackjackTakes.BUSTED_PLUS_ONE,
        BlackjackTakes.ORIGINAL_AND_BUSTED,
    ),
    "hit_split_aces": SWITCH,
    "double_any_cards": SWITCH,
    "charlie": (Charlie.NONE, 5, 6, 7),
    "player_21_wins": SWITCH,
    "bonuses": (Bonuses.NONE, Bonuses.SPANISH, Bonuses.SPANISH_UNSPLIT),
    "rescue": SWITCH,
    "max_doubles": range(1, 4),
    "free_bets": SWITCH,
    "dealer_22_pushes": SWITCH,
}
# The rules that cannot change a play's value, each with a value that any table can have.
IRRELEVANT: dict[str, Value] = {
    "shuffle_below": 0,
    "burn": 0,
    "mid_shoe_entry": True,
    "stakes": Stakes.POINTS,
    "min_bet": 1,
    "max_bet": 1,
    "insurance": False,
    "shuffler": Shuffler.CUT_CARD,
    "perfect_pairs": NO_SIDE_BET,
    "twenty_one_plus_three": NO_SIDE_BET,
    "match_the_dealer": NO_SIDE_BET,
    "lucky_ladies": NO_SIDE_BET,
    "push_22": NO_SIDE_BET,
    "felt": Felt.GREEN,
}
# The modelled rules that change how the dealer's hand ends, besides there being a blackjack.
_DEALER_DRAWS_BY = ("pack", "hits_soft_17")
# Those that say only which hands can come about, and not what a finished one is paid.
_NOT_PAID_BY: dict[str, Any] = {
    "decks": Decks.ENDLESS,
    "hits_soft_17": False,
    "double_on": DoubleOn.ANY,
    "double_after_split": True,
    "resplit_aces": False,
    "max_hands": 4,
    "surrender": Surrender.NONE,
}


def check_modelled(rules: Rules) -> None:
    """Raise `RuleError` if the table has a rule that the odds would get wrong."""
    for option in OPTIONS:
        value = getattr(rules, option.key)
        # A rule's default is how every table played before that rule was declared.
        is_known = option.key in IRRELEVANT or value == option.default
        if not is_known and value not in MODELLED.get(option.key, ()):
            fault = _("the odds cannot be worked out with {key} = {value}")
            raise RuleError(fault.format(key=option.key, value=spelled(value)))


@functools.lru_cache(maxsize=32)
def essentials(rules: Rules) -> Rules:
    """The rules, checked, with every irrelevant one made alike, as a cache key."""
    check_modelled(rules)
    return Rules.from_keys({**rules.as_keys(), **IRRELEVANT, "name": "Any table"})


@functools.lru_cache(maxsize=32)
def paying_essentials(rules: Rules) -> Rules:
    """Essential rules with those that a showdown ignores made alike, as a cache key."""
    return dataclasses.replace(rules, **_NOT_PAID_BY)


@functools.lru_cache(maxsize=32)
def dealer_essentials(rules: Rules) -> Rules:
    """The rules with every one that the dealer's drawing ignores made alike, as a cache key."""
    return dataclasses.replace(
        table("tens"),  # endless, so that it takes any pack
        blackjack_pays=BlackjackPays.THREE_TO_TWO if rules.has_blackjack else BlackjackPays.NONE,
        **{key: getattr(rules, key) for key in _DEALER_DRAWS_BY},
    )
