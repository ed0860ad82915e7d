"""Ways of betting and playing, from what can be seen at the table."""

from dataclasses import dataclass
from typing import Protocol

from bjgame.odds.chart import basic_strategy
from bjgame.rules import Action, Rules
from bjgame.rules.position import Position
from bjgame.strategy.hi_lo import floored_count
from bjgame.strategy.indices import Deviation, deviations_at
from bjgame.text.cells import Cell, Row, cell_of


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
    """Plays the chart, but by the Hi-Lo count where the table has an index.

    `by_eye` takes the decks unseen to the nearest half, and not exactly.
    """

    by_eye: bool = True

    def play(self, position: Position) -> Action:
        """The index's play at this count, or else the chart's."""
        charts_play = basic_strategy(position.rules).play(position)
        deviation = _deviation_for(position, charts_play)
        if deviation is None:
            return charts_play
        return deviation.play(floored_count(position.rules, position.seen, by_eye=self.by_eye))


def _deviation_for(position: Position, charts_play: Action) -> Deviation | None:
    cell = cell_of(position)
    cells = {cell}
    if Action.SPLIT in position.legal and charts_play is not Action.SPLIT:
        # A pair that is kept together, such as 5,5, follows its total's index.
        cells.add(Cell(Row.of(position.hand, may_split=False), cell.upcard))
    for deviation in deviations_at(position.rules):
        if deviation.cell in cells and deviation.is_open(position.legal):
            return deviation
    return None


CHART: Policy = ChartPolicy()
# The true count is right by either, so the coach accepts the play of both.
COUNTERS: tuple[Policy, ...] = (IndexPolicy(by_eye=False), IndexPolicy(by_eye=True))
