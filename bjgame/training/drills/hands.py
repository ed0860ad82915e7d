"""The questions of the strategy drills and of the drill of indices."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from bjgame.coach.advice import Advice, advise
from bjgame.coach.yardstick import count_name
from bjgame.counting.indices import Index, cells_for, play_by
from bjgame.counting.plan import Plan
from bjgame.odds.chart import basic_strategy
from bjgame.rules import Action, Rules
from bjgame.rules.actions import Phase
from bjgame.rules.cells import cell_of
from bjgame.rules.position import Position
from bjgame.text import figures
from bjgame.training.drills.progress import Progress, topic_of
from bjgame.training.drills.syllabus import KINDS, deal_each_length, in_other_cards, syllabus

# From the index: as many below as from it up, and most often the two counts at the very turn.
_NEAR = (-3, -2, -1, -1, 0, 0, 1, 2)
# So few hands are given up that they must be allowed to come round again soon.
_NOT_AGAIN_WITHIN, _NOR_A_SURRENDER_WITHIN = 20, 2


@dataclass(frozen=True, slots=True)
class Question:
    """A hand and its right answer. One about an index has a `count`, and any other `advice`."""

    topic: str
    position: Position
    answer: Action
    reason: str
    advice: Advice | None = None
    count: int | None = None
    count_words: str = ""

    @property
    def words(self) -> str:
        """What is asked, such as "Hard 16 against 10 at true count +1"."""
        at = f" at {self.count_words}" if self.count_words else ""
        words, size = cell_of(self.position).words, len(self.position.cards)
        cards = f", with {size} cards" if size > 2 else ""
        return f"{words[0].upper()}{words[1:]}{at}{cards}"

    def name_of(self, action: Action) -> str:
        """An answer, as a verb."""
        return _verb(action, self.position)


def strategy_question(
    rules: Rules, drill: str, progress: Progress, asked: Sequence[str], rng: Random
) -> Question:
    """The next hand of one of the chart's drills. `asked` are the topics so far, in order."""
    topics = syllabus(rules, drill)
    missed = {
        topic: position
        for topic, position in progress.missed_hands(rules).items()
        if topic in topics or _belongs(position, drill)
    }
    weights = dict.fromkeys(missed, 0.0) | {name: each.weight for name, each in topics.items()}
    within = _NOR_A_SURRENDER_WITHIN if drill == "surrender" else _NOT_AGAIN_WITHIN
    topic = progress.choose(weights, asked[-within:], rng)
    if topic in missed and (drill != "surrender" or Action.SURRENDER in missed[topic].legal):
        position = in_other_cards(missed[topic], rng)
    else:
        position = in_other_cards(topics[topic].example, rng, or_the_same=True)
    advice = advise(position)
    return Question(topic, position, advice.play, advice.reason, advice)


def _belongs(position: Position, drill: str) -> bool:
    return drill == "strategy" or cell_of(position).row.kind is KINDS.get(drill)


@functools.lru_cache(maxsize=4)
def index_topics(rules: Rules, indices: tuple[Index, ...]) -> dict[str, tuple[Index, Position]]:
    """Each index that ever decides a hand, with the shortest such hand.

    Where 16 against a 10 is given up, the index for standing is for three cards.
    """
    chart, rng, topics = basic_strategy(rules), Random(0), {}
    for index in indices:
        for position in deal_each_length(rules, index.cell, rng):
            sides = {play_by(indices, chart, position, index.count - by) for by in (0, 1)}
            if len(sides) == 2 and index.question in sides and index.cell in cells_for(position):
                topics[topic_of(*index.key)] = index, position
                break
    return topics


def index_question(
    rules: Rules, plan: Plan, progress: Progress, asked: Sequence[str], rng: Random
) -> Question:
    """One of a plan's `index_topics`, at a count near its index."""
    chart, topics = basic_strategy(rules), index_topics(rules, plan.indices)
    lately = asked[-max(1, len(topics) * 2 // 3) :]
    topic = progress.choose(dict.fromkeys(topics, 1.0), lately, rng)
    index, example = topics[topic]
    missed = progress.missed_hands(rules).get(topic)
    if missed and _shape(missed) == _shape(example):
        position = in_other_cards(missed, rng)
    else:
        position = in_other_cards(example, rng, or_the_same=True)
    count = index.count + rng.choice(_NEAR)
    play_at = functools.partial(play_by, plan.indices, chart, position)
    # Another of the hand's indices may lie between this one and the count.
    turns = [each.count for each in plan.indices if each.cell in cells_for(position)]
    turn = min(
        (each for each in turns if play_at(each) != play_at(each - 1)),
        key=lambda each: abs(each - 0.5 - count),
        default=index.count,
    )
    above, below = (_verb(play_at(turn - by), position) for by in (0, 1))
    reason = f"{above.capitalize()} from {figures.signed(turn)} up; below that, {below}."
    return Question(topic, position, play_at(count), reason, None, count, count_name(plan, count))


def _shape(position: Position) -> object:
    return cell_of(position), position.legal, len(position.cards)


def _verb(action: Action, position: Position) -> str:
    is_early = position.phase is Phase.EARLY_SURRENDER
    return "play on" if is_early and action is Action.DECLINE else str(action)
