"""Cards to stand for a hand that is only described: "soft 18", "16" or "a pair of 8s"."""

import itertools
import re
import unicodedata

from bjgame.odds.unseen import VALUES, card_worth, unseen
from bjgame.rules import Card, Rules
from bjgame.rules.cards import PACKS, RANKS, CardError, count_values, parse_cards
from bjgame.rules.hand import Hand

_TOTAL = re.compile(r"(?:a )?(?P<kind>hard|soft|h|s)?[ -]?(?P<total>[0-9]{1,2})")
_PAIR = re.compile(r"(?:a )?pair(?: of)?[ -]?(?P<rank>.+)")
_PLURALS = {("sixes" if word == "six" else f"{word}s"): rank for rank, word in RANKS.items()}
_SHORT_RANKS = {rank.lower(): rank for rank in RANKS} | {"t": "10"}
_RANK_NAMES = _PLURALS | {
    short + ending: rank for short, rank in _SHORT_RANKS.items() for ending in ("", "s", "'s", "’s")
}


def assumed_cards(rules: Rules, text: str, others: list[Card]) -> list[Card] | None:
    """Likely cards for a described hand, given the others seen; None if it is no description.

    A number that spells cards of the table's pack, such as 88, or 16 at Tens, is those cards.
    Raises `CardError` where no hand fits.
    """
    words = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    if words in _PLURALS:
        return [Card(_PLURALS[words], "S")] * 2
    if pair := _PAIR.fullmatch(words):
        if pair["rank"] not in _RANK_NAMES:
            raise CardError(f"unknown pair {text[:40]!r}: write it like 'pair of 8s', or 88")
        return [Card(_RANK_NAMES[pair["rank"]], "S")] * 2
    total = _TOTAL.fullmatch(words)
    if not total or _spells_a_hand(rules, words):
        return None
    return _usual_cards(rules, int(total["total"]), total["kind"] in ("soft", "s"), others)


def _spells_a_hand(rules: Rules, words: str) -> bool:
    try:
        cards = parse_cards(words, suits_optional=True)
    except CardError:
        return False
    return len(cards) > 1 and set(cards) <= set(PACKS[rules.pack])


def _usual_cards(rules: Rules, total: int, is_soft: bool, others: list[Card]) -> list[Card]:
    """Of the fewest cards that make the total, the usual ones: no pair, and a ten if any."""
    left = unseen(rules, count_values(others))
    # From the ace down, as a hand is spoken.
    one_of_each = [card_worth(rules, value) for value in (1, *reversed(VALUES[1:]))]

    def fits(hand: Hand) -> bool:
        is_left = rules.is_endless or all(left >= count_values(hand.cards))
        return is_left and (hand.total, hand.is_soft) == (total, is_soft) and not hand.is_bust

    def preference(hand: Hand) -> tuple[bool, int, int]:
        values = [card.value for card in hand.cards]
        return not hand.is_pair, values.count(10), min(values)

    for size in (2, 3):
        hands = map(Hand, itertools.combinations_with_replacement(one_of_each, size))
        if fitting := list(filter(fits, hands)):
            return max(fitting, key=preference).cards
    kind = "soft" if is_soft else "hard"
    raise CardError(f"no hand to play at {rules.name} is a {kind} {total} of two or three cards")
