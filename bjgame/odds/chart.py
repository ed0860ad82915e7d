"""The basic strategy chart: the best play by totals, off the top of a fresh shoe."""

import functools
from collections.abc import Set

from bjgame.odds.chart_column import Column, column
from bjgame.odds.modelled import essentials
from bjgame.odds.unseen import PACK_CHANCES, VALUES, card_worth
from bjgame.rules import Action, Card, Rules
from bjgame.rules.hand import Hand
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.text.cells import ACE, Cell, Kind, Row, number_of

_LETTERS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
}


class Chart:
    """A table's chart. A column is worked out when it is first asked for.

    A code's capital is the play, and its small letter the play where that one is not allowed:
    H hit, S stand, D double, P split, R surrender.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._values = {number_of(card_worth(rules, value)): value for value in (*VALUES[1:], 1)}
        self._columns: dict[int, Column] = {}
        self.upcards = tuple(self._values)
        has_aces, splits = ACE in self.upcards, rules.max_hands > 1
        # The lowest total of each kind can only be a pair.
        hard = range((4 if has_aces else 2) + splits, 21)
        soft = range(12 + splits, 21) if has_aces else ()
        self.rows = (
            *(Row(Kind.HARD, total) for total in hard),
            *(Row(Kind.SOFT, total) for total in soft),
            *(Row(Kind.PAIR, card) for card in self.upcards if splits),
        )

    def code(self, cell: Cell) -> str:
        """What the chart says in one cell, such as "Dh"."""
        plays = self._column(self._values[cell.upcard]).plays[cell.row]
        return "".join(_LETTERS[play] for play in plays).capitalize()

    def play(self, position: Position) -> Action:
        """The chart's choice among the legal actions. It never insures."""
        if position.phase is Phase.INSURANCE:
            return Action.DECLINE
        return self.choose(position.hand, position.upcard, position.legal)

    def choose(self, hand: Hand, upcard: Card, legal: Set[Action]) -> Action:
        """The chart's choice for a hand among the legal plays."""
        against = self._column(upcard.value)
        if Action.HIT not in legal:
            return Action.SPLIT if Action.SPLIT in legal and against.resplits_aces else Action.STAND
        plays = against.plays[Row.of(hand, may_split=Action.SPLIT in legal)]
        return next(play for play in plays if play in legal)

    def cost(self) -> float:
        """What playing unsplit hands by totals adds to the house edge."""
        costs = [self._column(upcard).cost for upcard in VALUES]
        return float(PACK_CHANCES[self._rules.pack] @ costs)

    def _column(self, upcard: int) -> Column:
        # Two threads may both work a column out; they get the same, and neither waits on a lock.
        if upcard not in self._columns:
            self._columns[upcard] = column(self._rules, upcard)
        return self._columns[upcard]


_chart = functools.lru_cache(maxsize=16)(Chart)


def basic_strategy(rules: Rules) -> Chart:
    """The chart for a table."""
    return _chart(essentials(rules))
