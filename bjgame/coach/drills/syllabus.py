"""What the strategy drills ask at a table, and how often: the close and the common most."""

import functools
import math
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from bjgame.coach.drills.dealing import deal, deal_each_length
from bjgame.coach.drills.progress import topic_of
from bjgame.odds.chart import basic_strategy
from bjgame.odds.modelled import essentials
from bjgame.odds.starting_hands import StartingHands
from bjgame.odds.unseen import PACK_CHANCES, VALUES, card_worth
from bjgame.rules import Action, Rules
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.text.cells import Cell, Kind, Row, cell_of, number_of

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
    chart, odds, rng, seen = basic_strategy(rules), _odds_by_cell(rules), Random(0), set()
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
    chart, dealt = basic_strategy(rules), deal_each_length(rules, cell, rng)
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
    chart, odds = basic_strategy(rules), _odds_by_cell(rules)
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
