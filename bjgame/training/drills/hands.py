"""The questions of the strategy drills and of the drill of indices."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from bjgame.coach.advice import Advice, advise
from bjgame.coach.yardstick import count_name
from bjgame.counting.index_search import Report, find_indices
from bjgame.counting.indices import Index, cells_for
from bjgame.counting.plan import USUAL_BANKROLL, USUAL_INDICES, Plan, bet_limits
from bjgame.counting.ramps import Ramp
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import CountSystem
from bjgame.language import _
from bjgame.rules import Action, Rules
from bjgame.rules.actions import Phase
from bjgame.rules.cells import cell_of
from bjgame.rules.position import Position
from bjgame.text import figures, labels
from bjgame.training.drills.progress import Progress, topic_of
from bjgame.training.drills.syllabus import KINDS, deal_each_length, in_other_cards, syllabus

# From the index: as many below as from it up, and most often the two counts at the very turn.
_NEAR = (-3, -2, -1, -1, 0, 0, 1, 2)
# So few hands are given up that they must be allowed to come round again soon.
_NOT_AGAIN_WITHIN, _NOR_A_SURRENDER_WITHIN = 20, 2


@dataclass(frozen=True, slots=True)
class Question:
    """A hand and its right answer.

    One about the chart has `advice`. One about a plan's index has a `count`, and the `turn`: the
    nearest count at which this hand's play changes, with the plays on either side.
    """

    topic: str
    position: Position
    answer: Action
    advice: Advice | None = None
    plan: Plan | None = None
    count: int = 0
    turn: Index | None = None

    @property
    def words(self) -> str:
        """What is asked, such as "Hard 16 against 10 at true count +1"."""
        hand, size = labels.cell(cell_of(self.position)), len(self.position.cards)
        if self.plan:
            count = count_name(self.plan, self.position.rules, self.count)
            hand = _("{hand} at {count}").format(hand=hand, count=count)
        cards = labels.lengths(range(size, size + 1))
        is_long = size > 2 and not self.position.doubles
        return _("{hand}, with {cards}").format(hand=hand, cards=cards) if is_long else hand

    @property
    def reason(self) -> str:
        """Why the answer is right."""
        if not self.turn:
            return self.advice.reason if self.advice else ""
        return _("{above} from {count} up; below that, {below}.").format(
            above=self.name_of(self.turn.at_or_above, inline=False),
            count=figures.signed(self.turn.count),
            below=self.name_of(self.turn.below),
        )

    def name_of(self, action: Action, *, inline: bool = True) -> str:
        """An answer's label."""
        if self.position.phase is Phase.EARLY_SURRENDER and action is Action.DECLINE:
            return _("play on") if inline else _("Play on")
        return labels.action(action, inline=inline)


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
    return Question(topic, position, advice.play, advice)


def _belongs(position: Position, drill: str) -> bool:
    return drill == "strategy" or cell_of(position).row.kind is KINDS.get(drill)


@functools.lru_cache(maxsize=4)
def index_topics(rules: Rules, indices: tuple[Index, ...]) -> dict[str, tuple[Index, Position]]:
    """Each index that ever decides a hand, with the shortest such hand.

    Where 16 against a 10 is given up, the index for standing is for three cards.
    """
    strategy, rng, topics = Strategy(rules, indices=indices), Random(0), {}
    for index in indices:
        for position in deal_each_length(rules, index.cell, rng):
            sides = {strategy.play(position, index.count - by) for by in (0, 1)}
            if len(sides) == 2 and index.question in sides and index.cell in cells_for(position):
                topics[topic_of(*index.key)] = index, position
                break
    return topics


def plan_to_drill(
    rules: Rules, own: Plan | None, system: CountSystem, report: Report
) -> tuple[Plan, frozenset[str]]:
    """The player's plan, or else one with the table's best indices; and the topics in it."""
    if not own:
        best, least = find_indices(rules, system, report)[:USUAL_INDICES], bet_limits(rules)[0]
        own = Plan(system, Ramp.flat(least), least, USUAL_BANKROLL * least, indices=best)
    return own, frozenset(index_topics(rules, own.indices))


def index_question(
    rules: Rules, plan: Plan, progress: Progress, asked: Sequence[str], rng: Random
) -> Question:
    """One of a plan's `index_topics`, at a count near its index."""
    strategy, topics = Strategy.of(rules, plan), index_topics(rules, plan.indices)
    lately = asked[-max(1, len(topics) * 2 // 3) :]
    topic = progress.choose(dict.fromkeys(topics, 1.0), lately, rng)
    index, example = topics[topic]
    missed = progress.missed_hands(rules).get(topic)
    if missed and _shape(missed) == _shape(example):
        position = in_other_cards(missed, rng)
    else:
        position = in_other_cards(example, rng, or_the_same=True)
    count = index.count + rng.choice(_NEAR)
    # Another of the hand's indices may lie between this one and the count.
    turns = [each.count for each in strategy.deciding(position)]
    at = min(turns, key=lambda each: abs(each - 0.5 - count), default=index.count)
    turn = Index(index.cell, at, strategy.play(position, at), strategy.play(position, at - 1))
    return Question(topic, position, strategy.play(position, count), None, plan, count, turn)


def _shape(position: Position) -> object:
    return cell_of(position), position.legal, len(position.cards)
