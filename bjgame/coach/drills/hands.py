"""Hands for the strategy and deviation drills."""

import dataclasses
import itertools
import random
from collections import Counter
from dataclasses import dataclass

from bjgame.coach.advice import Advice, advise
from bjgame.coach.drills.progress import Progress, topic_of
from bjgame.odds.chart import basic_strategy
from bjgame.rules import Action, Card, Rules
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS
from bjgame.rules.cards import PACKS, count_values
from bjgame.rules.hand import Hand
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.strategy.published import deviations_at
from bjgame.text import figures
from bjgame.text.cells import INSURANCE, Cell, Kind, Row, cell_of, number_of

_SHARE_OF_MISSED = 0.5
# Of the hands that are played on, how many are asked about early surrender and not for their play.
_SHARE_EARLY = 0.3
_TWO_ACES = Row(Kind.SOFT, 12)


@dataclass(frozen=True, slots=True)
class Question:
    """A hand and its right answer, with `advice` in strategy and a `true_count` in deviations."""

    topic: str
    position: Position
    answer: Action
    reason: str
    is_repeat: bool
    true_count: int | None = None
    advice: Advice | None = None
    index_plays: tuple[Action, ...] = ()

    @property
    def values(self) -> dict[Action, float] | None:
        """What each play wins on a bet of 1, where the drill shows that."""
        return self.advice.values if self.advice else None

    def reason_for(self, answer: Action) -> str:
        """What to tell a player who gave this answer, right or wrong."""
        if self.advice:
            return self.advice.reason_against(answer)
        if answer in self.index_plays:
            return self.reason
        return f"No index has you {answer} here. {self.reason}"


def strategy_question(rules: Rules, progress: Progress, last: str, rng: random.Random) -> Question:
    """A missed hand about every other time, else any cell of the chart; never `last` again."""
    chart = basic_strategy(rules)
    missed = [item for item in progress.missed_hands(rules).items() if item[0] != last]
    if missed and rng.random() < _SHARE_OF_MISSED:
        topic, position = rng.choice(missed)
    else:
        topic, rows = last, (*chart.rows, *chart.longer_rows())
        while topic == last:
            dealt = _any_decision(rules, Cell(rng.choice(rows), rng.choice(chart.upcards)), rng)
            if dealt and dealt.legal:
                topic, position = topic_of(cell_of(dealt), chart.play(dealt)), dealt
    advice = advise(position)
    return Question(
        topic, position, advice.play, advice.reason, topic in progress.due, advice=advice
    )


def deviation_question(rules: Rules, progress: Progress, last: str, rng: random.Random) -> Question:
    """One of this table's deviations, at a true count near its index."""
    topics = {topic_of(each.cell, each.at_or_above): each for each in deviations_at(rules)}
    topics.pop(last, None)
    missed = [topic for topic in topics if topic in progress.due]
    topic = rng.choice(missed if missed and rng.random() < _SHARE_OF_MISSED else list(topics))
    deviation = topics[topic]
    cell, index = deviation.cell, deviation.count
    at_or_above, below = deviation.at_or_above, deviation.below
    if cell == INSURANCE:
        position = _deal(rules, Cell(Row(Kind.HARD, rng.randint(12, 19)), cell.upcard), rng)
        answers = frozenset({at_or_above, below})
        position = dataclasses.replace(position, legal=answers, phase=Phase.INSURANCE)
    else:
        # The index for standing is for a hand that cannot be surrendered: one of three cards.
        beaten = at_or_above is Action.STAND and cell.upcard in (9, 10) and rules.offers_surrender
        position = _deal(rules, cell, rng, 3 if beaten else 2)
    count = index + rng.randint(-3, 2)
    reason = (
        f"{at_or_above.title()} from a true count of {figures.signed(index)} up; below, {below}."
    )
    answer, plays = deviation.play(count), (at_or_above, below)
    return Question(topic, position, answer, reason, topic in missed, count, index_plays=plays)


def _any_decision(rules: Rules, cell: Cell, rng: random.Random) -> Position | None:
    """A decision in a cell, if one deck can deal it. Before a peek, it may be early surrender."""
    if cell.row.cards:
        # Of a row such as "3+ cards", the longest hands are too rare to practise.
        fitting = _hands_in(rules, cell, rng.choice(cell.row.cards[:2]))
        return _position(rules, rng.choice(fitting), cell.upcard, rng) if fitting else None
    position = _deal(rules, cell, rng)
    is_first_play = position.legal and len(position.cards) == 2 and position.hands == 1
    if is_first_play and rules.asks_early_surrender(position.upcard):
        answers = frozenset(EARLY_SURRENDER_ANSWERS)
        early = dataclasses.replace(position, legal=answers, phase=Phase.EARLY_SURRENDER)
        if basic_strategy(rules).play(early) is Action.SURRENDER or rng.random() < _SHARE_EARLY:
            return early
    return position


def _deal(rules: Rules, cell: Cell, rng: random.Random, size: int = 2) -> Position:
    """A hand of the fewest cards, from `size` up, that belongs in a row of the chart."""
    if cell.row == _TWO_ACES and rules.offers_split:
        aces = Hand([Card("A", "S")] * 2)
        return _position(rules, aces, cell.upcard, rng, rules.max_hands)
    if fitting := _hands_in(rules, cell, size):
        return _position(rules, rng.choice(fitting), cell.upcard, rng)
    return _deal(rules, cell, rng, size + 1)


def _hands_in(rules: Rules, cell: Cell, size: int) -> list[Hand]:
    """The hands of so many cards that one deck can deal in a cell."""
    pack, row = PACKS[rules.pack], Row(cell.row.kind, cell.row.number)
    left = Counter(map(number_of, pack)) - Counter([cell.upcard])
    one_of_each = {number_of(card): card for card in pack}.values()
    return [
        hand
        for hand in map(Hand, itertools.combinations_with_replacement(one_of_each, size))
        if Row.of(hand, may_split=Action.SPLIT in rules.plays(hand)) == row
        and Counter(map(number_of, hand.cards)) <= left
        and all(rules.plays(Hand(hand.cards[:held])) for held in range(2, size))
    ]


def _position(
    rules: Rules, like: Hand, upcard: int, rng: random.Random, hands: int = 1
) -> Position:
    """The decision on cards of these numbers, in any suits, as the last of so many hands."""
    pack, shown = list(PACKS[rules.pack]), []
    for wanted in (*map(number_of, like.cards), upcard):
        shown.append(rng.choice([card for card in pack if number_of(card) == wanted]))
        pack.remove(shown[-1])
    cards: tuple[Card, ...] = tuple(shown[:-1])
    legal = rules.plays(Hand(cards, is_split=hands > 1), hands, shown[-1])
    return Position(rules, cards, shown[-1], legal, count_values(shown), hands)
