"""Tables and decisions for the tests of the odds."""

import dataclasses

from bjgame.rules import Action, table
from bjgame.rules.actions import Phase
from bjgame.rules.cards import Hand, count_values, parse_cards
from bjgame.rules.files import changed
from bjgame.rules.position import Position

_SWITCHES = ("hits_soft_17", "double_after_split", "resplit_aces")


def table_of(row, **more):
    """The rules of a reference row: Vegas, but for what the row and `more` say."""
    keys = {key: row[key] == "1" for key in _SWITCHES if key in row}
    keys |= {key: int(row[key]) for key in ("decks", "max_hands") if key in row}
    keys |= {key: row[key] for key in ("double_on", "blackjack_pays") if key in row}
    if row.get("late_surrender") == "1":
        keys["surrender"] = "late"
    if row.get("peek") == "0":
        keys["hole_card"] = "none"
    return changed(table("vegas"), keys | more)


def vegas(**keys):
    """Vegas with some keys changed."""
    return changed(table("vegas"), keys)


def position(rules, hand, upcard, unseen, hands=1, waiting=0):
    """A decision on cards given by value, with these counts of each value still unseen."""
    by_value = {card.value: card for card in rules.cards}
    cards = tuple(by_value[value] for value in hand)
    seen = tuple(full - left for full, left in zip(count_values(rules.cards), unseen, strict=True))
    legal = rules.plays(Hand(cards, is_split=hands > 1), hands, by_value[upcard])
    return Position(rules, cards, by_value[upcard], legal, seen, hands, waiting)


def before_the_peek(decision):
    """The same cards, when early surrender is asked."""
    answers = frozenset({Action.SURRENDER, Action.DECLINE})
    return dataclasses.replace(decision, legal=answers, phase=Phase.EARLY_SURRENDER)


def counts(cards):
    """The counts by value of cards typed without suits."""
    return count_values(parse_cards(cards, suits_optional=True))
