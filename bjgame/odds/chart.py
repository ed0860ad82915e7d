"""The basic strategy chart: the best play by totals, off the top of a fresh shoe."""

import functools
from collections.abc import Set

from bjgame.language import _
from bjgame.odds.chart_column import Column, column, lengths_apart
from bjgame.odds.hands import doubles_long_hands, length_matters
from bjgame.odds.modelled import essentials
from bjgame.odds.unseen import PACK_CHANCES, VALUES, card_worth
from bjgame.rules import Action, Card, Rules
from bjgame.rules.cards import Hand
from bjgame.rules.cells import ACE, LETTERS, Cell, Kind, Row, cell_of, number_of
from bjgame.rules.position import Position
from bjgame.text import table_terms


class Chart:
    """A table's chart. A column is worked out when it is first asked for.

    A code's capital is the play, and its small letter the play where that one is not allowed:
    H hit, S stand, D double, P split, R surrender. A surrender that is asked before the peek is
    taken where the code begins with R, and declined elsewhere.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules, self._lengths = rules, lengths_apart(rules)
        self._values = {number_of(card_worth(rules, value)): value for value in (*VALUES[1:], 1)}
        self._columns: dict[int, Column] = {}
        self.upcards = tuple(self._values)
        has_aces, splits = ACE in self.upcards, rules.max_hands > 1
        # The lowest total of each kind can only be a pair, but split aces are often left as one.
        hard = range((4 if has_aces else 2) + splits, 21)
        lowest_soft = 13 if splits and not rules.hit_split_aces else 12
        soft = range(lowest_soft, 21) if has_aces else ()
        self.rows = (
            *(Row(Kind.HARD, total) for total in hard),
            *(Row(Kind.SOFT, total) for total in soft),
            *(Row(Kind.PAIR, card) for card in self.upcards if splits),
        )

    def longer_rows(self) -> tuple[Row, ...]:
        """The rows for so many cards that differ from their total's. They need every column."""
        if not self._lengths:
            return ()
        columns = [self._column(value) for value in VALUES]
        rows = [row for row in columns[0].plays if row.cards]
        differing = [row for row in rows if any(self._differs(each, row) for each in columns)]
        return tuple(sorted(differing, key=lambda row: (row.cards.start, row.kind, row.number)))

    def code(self, cell: Cell) -> str:
        """What the chart says in one cell, such as "Dh"."""
        plays = self._column(self._values[cell.upcard]).plays[cell.row]
        return "".join(LETTERS[play] for play in plays).capitalize()

    def cell(self, position: Position) -> Cell:
        """The cell to read for a decision: in a row for longer hands, if the chart shows one."""
        cell = cell_of(position)
        longer = self._for_length(cell.row, len(position.cards))
        return Cell(longer, cell.upcard) if longer.cards and longer in self.longer_rows() else cell

    def play(self, position: Position) -> Action:
        """The chart's choice among the legal actions. It never insures."""
        return self.choose(position.hand, position.upcard, position.legal)

    def choose(self, hand: Hand, upcard: Card, legal: Set[Action]) -> Action:
        """The chart's choice for a hand among the legal actions, which tell what is being asked."""
        if Action.DECLINE in legal:
            gives_up = Action.SURRENDER in legal and self._gives_up(hand, upcard)
            return Action.SURRENDER if gives_up else Action.DECLINE
        against = self._column(upcard.value)
        if Action.HIT not in legal:
            return Action.SPLIT if Action.SPLIT in legal and against.resplits_aces else Action.STAND
        row = self._for_length(Row.of(hand, may_split=Action.SPLIT in legal), len(hand.cards))
        return next(play for play in against.plays[row] if play in legal)

    def cost(self) -> float:
        """What playing unsplit hands by totals adds to the house edge."""
        costs = [self._column(upcard).cost for upcard in VALUES]
        return float(PACK_CHANCES[self._rules.pack] @ costs)

    def _gives_up(self, hand: Hand, upcard: Card) -> bool:
        row = Row.of(hand, may_split=Action.SPLIT in self._rules.plays(hand))
        return Action.SURRENDER in self._column(upcard.value).plays[row]

    def _for_length(self, row: Row, length: int) -> Row:
        for cards in self._lengths:
            if length in cards:
                return Row(row.kind, row.number, cards)
        return row

    def _differs(self, against: Column, row: Row) -> bool:
        """Whether a row for longer hands plays otherwise than they would by their total's row."""
        barred = {Action.SURRENDER}
        if not doubles_long_hands(self._rules):
            barred.add(Action.DOUBLE)
        by_total = against.plays[Row(row.kind, row.number)]
        return against.plays[row] != tuple(play for play in by_total if play not in barred)

    def _column(self, upcard: int) -> Column:
        # Two threads may both work a column out; they get the same, and neither waits on a lock.
        if upcard not in self._columns:
            self._columns[upcard] = column(self._rules, upcard)
        return self._columns[upcard]


_chart = functools.lru_cache(maxsize=16)(Chart)


def basic_strategy(rules: Rules) -> Chart:
    """The chart for a table."""
    return _chart(essentials(rules))


def chart_notes(rules: Rules) -> tuple[str, ...]:
    """A sentence for each such rule; most tables have none."""
    notes = []
    if rules.asks_early_surrender(card_worth(rules, 10)):
        notes.append(_("Asked before the peek, surrender on an R and otherwise decline."))
    if rules.hit_split_aces and rules.has_aces and rules.offers_split:
        notes.append(_("Split aces follow the soft rows; a pair that cannot resplit is soft 12."))
    if doubles_long_hands(rules):
        notes.append(_("A D holds for any number of cards."))
    if rules.charlie_cards:
        notes.append(table_terms.sentence(rules, "charlie"))
    if length_matters(rules):
        notes.append(_("A row for a number of cards overrules its total's row."))
    return tuple(notes)
