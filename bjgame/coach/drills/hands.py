"""Hands for the strategy and deviation drills."""

import dataclasses
import itertools
import random
from dataclasses import dataclass

from bjgame.coach.advice import Advice, advise
from bjgame.coach.drills.progress import Progress, topic_of
from bjgame.odds.chart import basic_strategy
from bjgame.rules import Action, Card, Rules
from bjgame.rules.cards import PACKS, count_values
from bjgame.rules.hand import Hand
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.strategy.indices import deviations_at
from bjgame.text import figures
from bjgame.text.cells import INSURANCE, Cell, Kind, Row, cell_of, number_of

_SHARE_OF_MISSED = 0.5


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
        topic = last
        while topic == last:
            position = _deal(rules, Cell(rng.choice(chart.rows), rng.choice(chart.upcards)), rng)
            if position.legal:
                topic = topic_of(cell_of(position), chart.play(position))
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
    cell, index, at_or_above, below = deviation = topics[topic]
    if cell == INSURANCE:
        position = _deal(rules, Cell(Row(Kind.HARD, rng.randint(12, 19)), cell.upcard), rng)
        answers = frozenset({at_or_above, below})
        position = dataclasses.replace(position, legal=answers, phase=Phase.INSURANCE)
    else:
        # The index for standing is for a hand that cannot be surrendered: one of three cards.
        beaten = deviation.gives_way_to_surrender and rules.offers_surrender
        position = _deal(rules, cell, rng, 3 if beaten else 2)
    count = index + rng.randint(-3, 2)
    reason = (
        f"{at_or_above.title()} from a true count of {figures.signed(index)} up; below, {below}."
    )
    answer, plays = deviation.play(count), (at_or_above, below)
    return Question(topic, position, answer, reason, topic in missed, count, index_plays=plays)


def _deal(rules: Rules, cell: Cell, rng: random.Random, size: int = 2) -> Position:
    """A hand of the fewest cards, from `size` up, that belongs in a row of the chart."""
    pack = list(PACKS[rules.pack])
    one_of_each = {number_of(card): card for card in pack}.values()
    hands = map(Hand, itertools.combinations_with_replacement(one_of_each, size))
    fitting = [
        hand
        for hand in hands
        if Row.of(hand, may_split=Action.SPLIT in rules.plays(hand)) == cell.row
    ]
    if not fitting:
        return _deal(rules, cell, rng, size + 1)
    shown = []
    for wanted in (*map(number_of, rng.choice(fitting).cards), cell.upcard):
        shown.append(rng.choice([card for card in pack if number_of(card) == wanted]))
        pack.remove(shown[-1])
    cards: tuple[Card, ...] = tuple(shown[:-1])
    return Position(rules, cards, shown[-1], rules.plays(Hand(cards)), count_values(shown))
