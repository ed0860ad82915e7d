"""Ways of betting and playing, from what can be seen at the table."""

from dataclasses import dataclass
from typing import Protocol

from bjgame.counting.indices import Index, play_by
from bjgame.counting.keeping_count import Rounding, playing_count
from bjgame.counting.published import deviations_at
from bjgame.counting.systems import HI_LO, CountSystem
from bjgame.odds.chart import basic_strategy
from bjgame.rules import Action, Rules
from bjgame.rules.position import Position


class Policy(Protocol):
    """What one player does. It sees no hole card, and remembers nothing between questions."""

    def bet(self, rules: Rules, seen: tuple[int, ...]) -> int:
        """The next round's bet. `seen` counts the cards since the shuffle, as a position's does."""

    def play(self, position: Position) -> Action:
        """One of the position's legal actions."""


@dataclass(frozen=True, slots=True)
class ChartPolicy:
    """Bets the table's minimum, and plays its basic strategy."""

    def bet(self, rules: Rules, seen: tuple[int, ...]) -> int:
        """The minimum, whatever has been seen."""
        return rules.min_bet

    def play(self, position: Position) -> Action:
        """The chart's play."""
        return basic_strategy(position.rules).play(position)


@dataclass(frozen=True, slots=True)
class IndexPolicy(ChartPolicy):
    """Plays the chart, but by the count where it knows an index."""

    system: CountSystem
    indices: tuple[Index, ...]
    rounding: Rounding = Rounding.HALF

    def play(self, position: Position) -> Action:
        """The play of an index at this count, or else the chart's."""
        count = playing_count(self.system, position.rules, position.seen, self.rounding)
        return play_by(self.indices, basic_strategy(position.rules), position, count)


CHART: Policy = ChartPolicy()


def counters_at(rules: Rules) -> tuple[Policy, ...]:
    """Players of the published Hi-Lo indices, who take the decks exactly and to the half."""
    indices = deviations_at(rules)
    return IndexPolicy(HI_LO, indices, Rounding.EXACT), IndexPolicy(HI_LO, indices, Rounding.HALF)
