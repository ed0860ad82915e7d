"""Dealing a decision to order, in any cell of the chart."""

import functools
import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from bjgame.rules import Action, Card, Rules
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, INSURANCE_ANSWERS
from bjgame.rules.cards import PACKS, count_values
from bjgame.rules.hand import Hand
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.text.cells import ACE, INSURANCE, Cell, Kind, Row, cell_of, number_of

_TWO_ACES = Row(Kind.SOFT, 12)
_LONGEST = 4


def deal(rules: Rules, cell: Cell, size: int, rng: Random) -> list[Position]:
    """What is asked of some hand of so many cards in a cell: any early surrender, then its play.

    Nothing is, where one deck cannot deal such a hand or the hand has no choice.
    """
    if cell == INSURANCE:
        answers = frozenset(INSURANCE_ANSWERS)
        any_hand = deal(rules, Cell(Row(Kind.HARD, rng.randint(12, 19)), ACE), size, rng)
        return [replace(each, legal=answers, phase=Phase.INSURANCE) for each in any_hand[:1]]
    if cell.row == _TWO_ACES and size == 2 and rules.offers_split:
        position = _position(rules, (ACE, ACE), cell.upcard, rng, rules.max_hands)
    elif fitting := _hands_in(rules, cell, size):
        position = _position(rules, rng.choice(fitting), cell.upcard, rng)
    else:
        return []
    if not position.legal:
        return []
    if size == 2 and position.hands == 1 and rules.asks_early_surrender(position.upcard):
        answers = frozenset(EARLY_SURRENDER_ANSWERS)
        return [replace(position, legal=answers, phase=Phase.EARLY_SURRENDER), position]
    return [position]


def deal_each_length(rules: Rules, cell: Cell, rng: Random) -> Iterator[Position]:
    """Decisions in a cell, from the fewest cards up. The longest hands are too rare to practise."""
    for size in cell.row.cards[:2] or range(2, _LONGEST + 1):
        yield from deal(rules, cell, size, rng)


def in_other_cards(position: Position, rng: Random, *, or_the_same: bool = False) -> Position:
    """The same decision in other numbers, where its cell has any, and else in other suits."""
    rules, cell, size = position.rules, cell_of(position), len(position.cards)
    if cell == INSURANCE:
        return deal(rules, cell, 2, rng)[0]
    own = tuple(map(number_of, position.cards))
    others = [
        numbers
        for numbers in _hands_in(rules, cell, size if rules.charlie_cards else min(size, _LONGEST))
        if or_the_same or sorted(numbers) != sorted(own)
    ]
    for numbers in (*rng.sample(others, len(others)), own):
        other = _position(rules, numbers, cell.upcard, rng, position.hands, position.cards)
        if position.phase is not Phase.PLAY or position.legal <= other.legal:
            break
    return replace(position, cards=other.cards, upcard=other.upcard, seen=other.seen)


def _hands_in(rules: Rules, cell: Cell, size: int) -> list[tuple[int, ...]]:
    """The numbers of each hand of so many cards that one deck can deal in a cell."""
    hands = _hands_by_row(rules, size).get(Row(cell.row.kind, cell.row.number), [])
    like_the_upcard = len(_cards_by_number(rules)[cell.upcard])
    return [numbers for numbers in hands if numbers.count(cell.upcard) < like_the_upcard]


@functools.lru_cache(maxsize=8)
def _hands_by_row(rules: Rules, size: int) -> dict[Row, list[tuple[int, ...]]]:
    pack, by_row = _cards_by_number(rules), defaultdict(list)
    for numbers in itertools.combinations_with_replacement(sorted(pack, key=_ace_low), size):
        hand = Hand(pack[number][0] for number in numbers)
        fits = all(len(pack[number]) >= cards for number, cards in Counter(numbers).items())
        if fits and all(rules.plays(Hand(hand.cards[:held])) for held in range(2, size + 1)):
            by_row[Row.of(hand, may_split=Action.SPLIT in rules.plays(hand))].append(numbers)
    return by_row


def _ace_low(number: int) -> int:
    return number % ACE


@functools.lru_cache(maxsize=4)
def _cards_by_number(rules: Rules) -> dict[int, list[Card]]:
    pack = defaultdict(list)
    for card in PACKS[rules.pack]:
        pack[number_of(card)].append(card)
    return pack


def _position(
    rules: Rules,
    numbers: Sequence[int],
    upcard: int,
    rng: Random,
    hands: int = 1,
    unlike: Sequence[Card] = (),
) -> Position:
    """The decision on cards of these numbers, in any suits, as the last of so many hands."""
    if len(numbers) == 2 and hands == 1:
        numbers = rng.sample(numbers, 2)
    shown: list[Card] = []
    for number in (*numbers, upcard):
        alike = _cards_by_number(rules)[number]
        unused = [card for card in alike if card not in shown]
        shown.append(rng.choice([card for card in unused if card not in unlike] or unused or alike))
    cards = tuple(shown[:-1])
    legal = rules.plays(Hand(cards, is_split=hands > 1), hands, shown[-1])
    return Position(rules, cards, shown[-1], legal, count_values(shown), hands)
