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
from bjgame.rules.choices import Bonuses
from bjgame.rules.position import Position
from bjgame.training.drills.progress import topic_of

_TWO_ACES = Row(Kind.SOFT, 12)
_LONGEST = 4
# The chart leaves these to the coach, where a third card may make a bonus of them.
_DRAWS_TO_678 = {(6, 7), (6, 8), (7, 8)}


def deal(rules: Rules, cell: Cell, size: int, rng: Random) -> list[Position]:
    """What is asked of some hand of so many cards in a cell: any early surrender, then its play.

    Nothing is, where one deck cannot deal such a hand or the hand has no choice.
    """
    if cell == INSURANCE:
        answers = frozenset(INSURANCE_ANSWERS)
        any_hand = deal(rules, Cell(Row(Kind.HARD, rng.randint(12, 19)), ACE), size, rng)
        return [replace(each, legal=answers, phase=Phase.INSURANCE) for each in any_hand[:1]]
    if replace(cell.row, is_free=False) == _TWO_ACES and size == 2 and rules.offers_split:
        position = _position(rules, (ACE, ACE), cell, rng, rules.max_hands)
    elif fitting := _hands_in(rules, cell, size):
        position = _position(rules, rng.choice(fitting), cell, rng, 1 + cell.row.is_free)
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
    usual = [2 + cell.row.doubles] if cell.row.doubles else range(2, _LONGEST + 1)
    for size in cell.row.cards[:2] or usual:
        yield from deal(rules, cell, size, rng)


def in_other_cards(position: Position, rng: Random, *, or_the_same: bool = False) -> Position:
    """The same decision in other numbers, where its cell has any, and else in other suits."""
    rules, cell, size = position.rules, cell_of(position), len(position.cards)
    if cell == INSURANCE:
        return deal(rules, cell, 2, rng)[0]
    own = tuple(map(number_of, position.cards))
    goes_by_length = rules.charlie_cards or rules.bonuses is not Bonuses.NONE or position.doubles
    others = [
        numbers
        for numbers in _hands_in(rules, cell, size if goes_by_length else min(size, _LONGEST))
        if or_the_same or sorted(numbers) != sorted(own)
    ]
    for numbers in (*rng.sample(others, len(others)), own):
        other = _position(rules, numbers, cell, rng, position.hands, position.cards)
        if position.phase is not Phase.PLAY or position.legal <= other.legal:
            break
    return replace(position, cards=other.cards, upcard=other.upcard, seen=other.seen)


def _hands_in(rules: Rules, cell: Cell, size: int) -> list[tuple[int, ...]]:
    """The numbers of each hand of so many cards that one deck can deal in a cell."""
    row = cell.row
    if row.doubles:
        hands = _doubled_hands(rules, cell.upcard, row.doubles, by_the_chart=True).get(row)
        hands = hands or _doubled_hands(rules, cell.upcard, row.doubles).get(row, [])
    else:
        hands = _hands_by_row(rules, size).get(Row(row.kind, row.number), [])
    if row.is_free:
        hands = [split for numbers in hands if (split := _from_a_free_split(rules, numbers))]
    if rules.bonuses is not Bonuses.NONE:
        hands = [numbers for numbers in hands if numbers not in _DRAWS_TO_678]
    like_the_upcard = len(_cards_by_number(rules)[cell.upcard])
    return [numbers for numbers in hands if numbers.count(cell.upcard) < like_the_upcard]


def _from_a_free_split(rules: Rules, numbers: tuple[int, ...]) -> tuple[int, ...]:
    """The same cards, led by one that is split for free and then played on; if there is one."""
    for place, first in enumerate(numbers):
        card = _cards_by_number(rules)[first][0]
        may_play_on = first != ACE or rules.hit_split_aces or numbers == (ACE, ACE)
        if may_play_on and rules.is_free(Action.SPLIT, Hand([card, card])):
            return (first, *numbers[:place], *numbers[place + 1 :])
    return ()


@functools.lru_cache(maxsize=64)
def _doubled_hands(
    rules: Rules, upcard: int, doubles: int, *, by_the_chart: bool = False
) -> dict[Row, list[tuple[int, ...]]]:
    """What two cards become in so many doubles: any that are allowed, or those the chart makes."""
    pack, chart, by_row = _cards_by_number(rules), Strategy(rules).chart, defaultdict(list)
    hands: list[tuple[int, ...]] = list(itertools.combinations_with_replacement(pack, 2))

    def hand_of(numbers: tuple[int, ...]) -> Hand:
        return Hand((pack[number][0] for number in numbers), doubles=len(numbers) - 2)

    def is_doubled(hand: Hand) -> bool:
        if Action.DOUBLE not in (legal := rules.plays(hand)):
            return False
        return not by_the_chart or chart.choose(hand, pack[upcard][0], legal) is Action.DOUBLE

    for _ in range(doubles):
        hands = [(*each, drawn) for each in hands if is_doubled(hand_of(each)) for drawn in pack]
    for numbers in hands:
        if rules.plays(hand := hand_of(numbers)):
            by_row[Row.of(hand, may_split=False)].append(numbers)
    return by_row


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
    cell: Cell,
    rng: Random,
    hands: int = 1,
    unlike: Sequence[Card] = (),
) -> Position:
    """The decision on cards of these numbers, in any suits, as the last of so many hands."""
    if len(numbers) == 2 and hands == 1:
        numbers = rng.sample(numbers, 2)
    shown: list[Card] = []
    for number in (*numbers, cell.upcard):
        alike = _cards_by_number(rules)[number]
        unused = [card for card in alike if card not in shown]
        shown.append(rng.choice([card for card in unused if card not in unlike] or unused or alike))
    cards = tuple(shown[:-1])
    position = Position(rules, cards, shown[-1], frozenset(), count_values(shown), hands)
    position = replace(position, is_free=cell.row.is_free, doubles=cell.row.doubles)
    return replace(position, legal=rules.plays(position.hand, hands, shown[-1]))


KINDS = {"hard": Kind.HARD, "soft": Kind.SOFT, "pairs": Kind.PAIR}
# A play that beats the next best by this share of the bet is asked half as often as a toss-up.
_CLOSE = 0.08
_LEAST_CLOSENESS = 0.03
# For a cell's other questions: a third card, or an early surrender that is declined.
_SIDE_QUESTION = 0.35
# About how many free hands are played for each that is dealt.
_FREE_HANDS = 0.1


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
    for row in chart.every_row():
        for cell in (Cell(row, upcard) for upcard in chart.upcards):
            here = odds.get(cell, _DRAWN_TO)
            weight = math.sqrt(here.chance) * _closeness(here.margin)
            asked = [(cell, *question) for question in _questions_in(rules, cell, rng)]
            for its_cell, position, share in (*asked, *_about_the_figure(rules, cell, rng)):
                topic = topic_of(its_cell, chart.play(position))
                if topic not in seen:
                    seen.add(topic)
                    yield topic, Topic(position, weight * share)


def _about_the_figure(
    rules: Rules, cell: Cell, rng: Random
) -> Iterator[tuple[Cell, Position, float]]:
    """In a cell such as S5, a hand of five cards to hit, and one of four that is not hit."""
    if figure := Strategy(rules).chart.hits_from(cell):
        yield from ((cell, each, _SIDE_QUESTION) for each in deal(rules, cell, figure, rng))
    if figure > 3:
        short = Cell(replace(cell.row, cards=range(figure - 1, figure)), cell.upcard)
        yield from ((short, each, _SIDE_QUESTION) for each in deal(rules, cell, figure - 1, rng))


def _is_worth_asking(rules: Rules, cell: Cell) -> bool:
    """Whether the chart leads to a doubled hand's cell, and ever does more there than stand."""
    chart, row = Strategy(rules).chart, cell.row
    is_reached = row in _doubled_hands(rules, cell.upcard, row.doubles, by_the_chart=True)
    return is_reached and any(chart.code(Cell(row, upcard)) != "S" for upcard in chart.upcards)


def _questions_in(rules: Rules, cell: Cell, rng: Random) -> Iterator[tuple[Position, float]]:
    """A cell's questions, each with its share of the cell's weight."""
    chart, dealt = Strategy(rules).chart, deal_each_length(rules, cell, rng)
    if cell.row.doubles and not _is_worth_asking(rules, cell):
        return
    if (first := next(dealt, None)) is None:
        return
    if first.phase is Phase.EARLY_SURRENDER and chart.play(first) is Action.DECLINE:
        yield first, _SIDE_QUESTION
        first = next(dealt)
    yield first, 1
    is_for_two_cards = not cell.row.cards and not cell.row.doubles
    if chart.play(first) in (Action.DOUBLE, Action.SURRENDER) and is_for_two_cards:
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
    stakes = (False, True) if Strategy(rules).chart.free_rows else (False,)
    for value, is_free in itertools.product(VALUES, stakes):
        by_row, upcard = defaultdict(list), number_of(card_worth(rules, value))
        for dealt in StartingHands(essentials(rules), value, is_free=is_free).deals:
            if dealt.plays and dealt.chance:
                by_row[Row.of(dealt.hand, may_split=Action.SPLIT in dealt.plays)].append(dealt)
        for row, deals in by_row.items():
            chance = sum(each.chance for each in deals)
            values = {
                play: sum(each.chance * each.values[play] for each in deals) / chance
                for play in deals[0].values
            }
            of_upcard = float(PACK_CHANCES[rules.pack][value - 1]) * (_FREE_HANDS if is_free else 1)
            odds[Cell(row, upcard)] = _Odds(chance * of_upcard, values)
    return odds
