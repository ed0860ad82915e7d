"""What the strategy drills ask at a table, and how often: the close and the common most."""

import functools
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from bjgame.counting.strategy import Strategy
from bjgame.odds.modelled import essentials
from bjgame.odds.starting_hands import StartingHands
from bjgame.odds.unseen import PACK_CHANCES, VALUES, card_worth
from bjgame.rules import Action, Card, Rules
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, INSURANCE_ANSWERS, Phase
from bjgame.rules.cards import PACKS, Hand, count_values
from bjgame.rules.cells import ACE, INSURANCE, Cell, Kind, Row, cell_of, number_of
from bjgame.rules.position import Position
from bjgame.training.drills.progress import topic_of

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


KINDS = {"hard": Kind.HARD, "soft": Kind.SOFT, "pairs": Kind.PAIR}
# A play that beats the next best by this share of the bet is asked half as often as a toss-up.
_CLOSE = 0.08
_LEAST_CLOSENESS = 0.03
# For a cell's other questions: a third card, or an early surrender that is declined.
_SIDE_QUESTION = 0.35


class Topic(NamedTuple):
    """One of a topic's hands, and how often it is asked beside the others."""

    example: Position
    weight: float


class _Odds(NamedTuple):
    """The chance of being dealt into a cell, and each play's mean worth there."""

    chance: float
    values: dict[Action, float]

    @property
    def margin(self) -> float:
        best, *others = sorted(self.values.values(), reverse=True)
        return best - others[0] if others else 0.0

    @property
    def short_of_surrender(self) -> float:
        """How much worse giving up is than the best play."""
        return max(self.values.values()) - self.values.get(Action.SURRENDER, -math.inf)


# No first two cards make these hands, which are asked as if they were close but rare.
_DRAWN_TO = _Odds(0.0002, {Action.STAND: 0.0, Action.HIT: _CLOSE})


@functools.lru_cache(maxsize=8)
def syllabus(rules: Rules, drill: str) -> dict[str, Topic]:
    """The topics of "strategy", which are all, or of one of `KINDS`, or of "surrender"."""
    if drill == "strategy":
        return dict(_every_topic(rules))
    every = syllabus(rules, "strategy")
    if drill == "surrender":
        return _about_surrender(rules, every)
    kind = KINDS[drill]
    return {name: each for name, each in every.items() if cell_of(each.example).row.kind is kind}


def _every_topic(rules: Rules) -> Iterator[tuple[str, Topic]]:
    chart, odds, rng, seen = Strategy(rules).chart, _odds_by_cell(rules), Random(0), set()
    for row in (*chart.rows, *chart.longer_rows()):
        for cell in (Cell(row, upcard) for upcard in chart.upcards):
            here = odds.get(cell, _DRAWN_TO)
            weight = math.sqrt(here.chance) * _closeness(here.margin)
            for position, share in _questions_in(rules, cell, rng):
                topic = topic_of(cell, chart.play(position))
                if topic not in seen:
                    seen.add(topic)
                    yield topic, Topic(position, weight * share)


def _questions_in(rules: Rules, cell: Cell, rng: Random) -> Iterator[tuple[Position, float]]:
    """A cell's questions, each with its share of the cell's weight."""
    chart, dealt = Strategy(rules).chart, deal_each_length(rules, cell, rng)
    if (first := next(dealt, None)) is None:
        return
    if first.phase is Phase.EARLY_SURRENDER and chart.play(first) is Action.DECLINE:
        yield first, _SIDE_QUESTION
        first = next(dealt)
    yield first, 1
    if chart.play(first) in (Action.DOUBLE, Action.SURRENDER) and not cell.row.cards:
        yield from ((longer, _SIDE_QUESTION) for longer in deal(rules, cell, 3, rng))


def _closeness(margin: float) -> float:
    return max(1 / (1 + (margin / _CLOSE) ** 2), _LEAST_CLOSENESS)


def _about_surrender(rules: Rules, every: dict[str, Topic]) -> dict[str, Topic]:
    """The hands to give up, and with as much weight in all, those that come nearest to it."""
    chart, odds = Strategy(rules).chart, _odds_by_cell(rules)
    sides: dict[bool, dict[str, Topic]] = defaultdict(dict)
    for name, (example, _) in every.items():
        if Action.SURRENDER in example.legal and (here := odds.get(cell_of(example))):
            weight = math.sqrt(here.chance) * math.exp(-2 * here.short_of_surrender / _CLOSE)
            sides[chart.play(example) is Action.SURRENDER][name] = Topic(example, weight)
    topics: dict[str, Topic] = {}
    for side in sides.values():
        whole = sum(each.weight for each in side.values())
        topics |= {name: each._replace(weight=each.weight / whole) for name, each in side.items()}
    return topics


@functools.lru_cache(maxsize=2)
def _odds_by_cell(rules: Rules) -> dict[Cell, _Odds]:
    odds = {}
    for value in VALUES:
        by_row, upcard = defaultdict(list), number_of(card_worth(rules, value))
        for dealt in StartingHands(essentials(rules), value).deals:
            if dealt.plays and dealt.chance:
                by_row[Row.of(dealt.hand, may_split=Action.SPLIT in dealt.plays)].append(dealt)
        for row, deals in by_row.items():
            chance = sum(each.chance for each in deals)
            values = {
                play: sum(each.chance * each.values[play] for each in deals) / chance
                for play in deals[0].values
            }
            of_upcard = float(PACK_CHANCES[rules.pack][value - 1])
            odds[Cell(row, upcard)] = _Odds(chance * of_upcard, values)
    return odds
