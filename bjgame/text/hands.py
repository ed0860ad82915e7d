"""Hands as people write them: "soft 18", "16", "a pair of 8s", "A7" or "free 16".

What cannot be read raises `CardError`, with a line that names the cause.
"""

import re
import unicodedata
from dataclasses import replace
from typing import NamedTuple

from bjgame.language import _
from bjgame.rules import Card, Rules
from bjgame.rules.cards import PACKS, RANKS, CardError, Hand, parse_cards
from bjgame.rules.cells import INSURANCE, MOST_CARDS, Kind, Row, doubles_asked, number_of
from bjgame.rules.choices import Pack
from bjgame.rules.option import quoted
from bjgame.text import labels

_TOTAL = re.compile(r"(?:a )?(hard|soft|h|s)?[ -]?([0-9]{1,2})(?: of ([2-9])(\+?) cards)?")
_FREE = re.compile(r"\bfree\b(?: hand\b)?")
_DOUBLED = re.compile(
    r"\bdoubled(?: (once|twice|three times|[1-3] times))?\b|\bafter (a|two|three) doubles?\b"
)
_TIMES = {"twice": 2, "two": 2, "2 times": 2, "three times": 3, "three": 3, "3 times": 3}
_PAIR = re.compile(r"(?:a )?pair(?: of)?[ -]?(.+?)(?:['’]?s|(?<=x)es)?")
_PLURALS = {("sixes" if word == "six" else f"{word}s"): word for word in RANKS.values()}
_RANK_NAMES = {name: rank for rank, word in RANKS.items() for name in (rank.lower(), word)}
_RANK_NAMES |= {"t": "10", "11": "A"}


class Staked(NamedTuple):
    """The words for a hand's cards, and what the other words said of its stake."""

    cards: str
    is_free: bool
    doubles: int


def read_stake(text: str, rules: Rules) -> Staked:
    """Part "free" and "doubled twice" from the rest of a hand's words, wherever they stand."""
    words = _tidied(text)
    free, doubled = _FREE.search(words), _DOUBLED.search(words)
    if not free and not doubled:
        return Staked(text, False, 0)
    doubles = _TIMES.get(doubled[1] or doubled[2], 1) if doubled else 0
    if free and not (rules.free_bets and rules.offers_split):
        raise CardError(_("this table has no free hands"))
    if doubles > rules.max_doubles * rules.offers_double:
        raise CardError(_("no hand at this table is doubled so often"))
    if doubles and doubles not in doubles_asked(rules):
        raise CardError(_("that hand is finished by its double: there is nothing to decide"))
    rest = _DOUBLED.sub("", _FREE.sub("", words, 1), 1)
    return Staked(_tidied(rest).strip(", "), bool(free), doubles)


def read_card(text: str, rules: Rules) -> Card:
    """A card of the table's pack by its rank alone: "10", "T", "ace" or "11"."""
    if not (rank := _RANK_NAMES.get(_tidied(text))):
        raise CardError(_("{text} is not a card: write 2 to 10, T or A").format(text=quoted(text)))
    if rank == "10" and rules.pack is Pack.SPANISH:
        rank = "K"  # it stands for any card worth ten
    if (card := Card(rank, "S")) not in PACKS[rules.pack]:
        raise CardError(_("this table's pack has no {rank}").format(rank=rank))
    return card


def read_row(text: str, rules: Rules) -> Row:
    """The row of the chart that is named, by a description, by two cards or as "insurance"."""
    if _tidied(text) in ("insurance", "insure", "ins"):
        return INSURANCE.row
    cards, is_free, doubles = read_stake(text, rules)
    row = _row_of_cards(cards, rules)
    if doubles and (row.kind is Kind.PAIR or row.cards):
        fault = _("{text} is not a hand: a doubled one goes by its total, as in hard 16 doubled")
        raise CardError(fault.format(text=quoted(text)))
    return replace(row, is_free=is_free, doubles=doubles)


def _row_of_cards(text: str, rules: Rules) -> Row:
    words = _tidied(text)
    if row := described_row(words, rules):
        return row
    cards = _cards(words)
    # "25" is more likely a slip than a 2 and a 5.
    if len(cards) != 2 or (words.isdecimal() and not Hand(cards).is_pair):
        fault = _("{text} is not a hand: write hard 16, soft 18 or pair 8")
        raise CardError(fault.format(text=quoted(text)))
    hand = Hand(read_card(card.rank, rules) for card in cards)
    return Row.of(hand, may_split=hand.is_pair)


def described_row(text: str, rules: Rules) -> Row | None:
    """The row of a hand that is described by its total or as a pair; else None.

    A number that spells cards of the table's pack, such as 88, or 16 at Tens, is no description.
    """
    words = _tidied(text)
    if words in _PLURALS:
        return Row(Kind.PAIR, number_of(read_card(_PLURALS[words], rules)))
    if pair := _PAIR.fullmatch(words):
        return Row(Kind.PAIR, number_of(read_card(pair[1], rules)))
    total, cards = _TOTAL.fullmatch(words), _cards(words)
    if not total or (len(cards) > 1 and set(cards) <= set(PACKS[rules.pack])):
        return None
    is_soft, length = total[1] in ("soft", "s"), int(total[3] or 0)
    lengths = range(length, (MOST_CARDS if total[4] else length) + 1) if length else range(0)
    row = Row(Kind.SOFT if is_soft else Kind.HARD, int(total[2]), lengths)
    lowest = 12 if is_soft else 4 if rules.has_aces else 2
    if not lowest <= row.number <= 21 or (is_soft and not rules.has_aces):
        fault = _("no hand at this table is a {hand}")
        raise CardError(fault.format(hand=labels.row(row, inline=True)))
    return row


def _tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().replace("–", "-").split())


def _cards(words: str) -> list[Card]:
    try:
        return parse_cards(words, suits_optional=True)
    except CardError:
        return []
