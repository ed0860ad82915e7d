"""Cards to stand for a hand that is only described: "soft 18", "16" or "a pair of 8s"."""

import itertools

from bjgame.language import _
from bjgame.odds.unseen import VALUES, card_worth, unseen
from bjgame.rules import Card, Rules
from bjgame.rules.cards import CardError, count_values
from bjgame.rules.cells import ACE, Kind, Row
from bjgame.rules.hand import Hand
from bjgame.text import labels
from bjgame.text.hands import described_row


def assumed_cards(rules: Rules, text: str, others: list[Card]) -> list[Card] | None:
    """Likely cards for a described hand, given the others seen; None if it is no description."""
    row = described_row(text, rules)
    if row and row.kind is Kind.PAIR:
        return [card_worth(rules, 1 if row.number == ACE else row.number)] * 2
    return _usual_cards(rules, row, others) if row else None


def _usual_cards(rules: Rules, row: Row, others: list[Card]) -> list[Card]:
    """Of the fewest cards that make the total, the usual ones: no pair, and a ten if any."""
    left = unseen(rules, count_values(others))
    # From the ace down, as a hand is spoken.
    one_of_each = [card_worth(rules, value) for value in (1, *reversed(VALUES[1:]))]

    def fits(hand: Hand) -> bool:
        is_left = rules.is_endless or all(left >= count_values(hand.cards))
        return is_left and Row.of(hand, may_split=False) == Row(row.kind, row.number)

    def preference(hand: Hand) -> tuple[bool, int, int]:
        values = [card.value for card in hand.cards]
        return not hand.is_pair, values.count(10), min(values)

    for size in row.cards or (2, 3):
        hands = map(Hand, itertools.combinations_with_replacement(one_of_each, size))
        if fitting := list(filter(fits, hands)):
            return max(fitting, key=preference).cards
    fault = _("the cards that are left make no {hand}")
    raise CardError(fault.format(hand=labels.row(row, inline=True)))
