"""The basic strategy chart: the best play by totals, off the top of a fresh shoe."""

import functools
import itertools
import re
import string
from collections.abc import Iterable, Set
from dataclasses import replace

from bjgame.language import _
from bjgame.odds.chart_column import Column, Plays, column, lengths_apart
from bjgame.odds.hands import doubles_long_hands, length_matters
from bjgame.odds.modelled import essentials
from bjgame.odds.unseen import PACK_CHANCES, VALUES, card_worth
from bjgame.rules import Action, Card, Rules
from bjgame.rules.cards import Hand
from bjgame.rules.cells import ACE, LETTERS, Cell, Kind, Row, cell_of, doubles_asked, number_of
from bjgame.rules.choices import Bonuses
from bjgame.rules.position import Position
from bjgame.text import labels, table_terms

_HIT = (Action.HIT,)


class Chart:
    """A table's chart. A column is worked out when it is first asked for.

    A code's capital is the play, and its small letter the play where that one is not allowed:
    H hit, S stand, D double, P split, R surrender. A surrender that is asked before the peek is
    taken where the code begins with R, and declined elsewhere. FD and FP are a double and a split
    that the house puts up, and for a doubled hand R is a rescue. Where long hands earn bonuses, a
    figure after a code, as in S4, says to hit with that many cards or more.

    `rows` are for the usual hands, and `free_rows` for those whose bet is the house's.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules, self._lengths = rules, lengths_apart(rules)
        self._values = {number_of(card_worth(rules, value)): value for value in (*VALUES[1:], 1)}
        self._columns: dict[tuple[int, bool], Column] = {}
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
        free = self.rows if rules.free_bets and splits else ()
        self.free_rows = tuple(replace(row, is_free=True) for row in free if self._may_be_free(row))

    def longer_rows(self) -> tuple[Row, ...]:
        """The rows for so many cards that differ from their total's. They need every column."""
        return self._longer_rows

    def doubled_rows(self) -> tuple[Row, ...]:
        """The rows for hands that may be rescued or doubled again."""
        rows = self._column(10).plays if doubles_asked(self._rules) else ()
        return tuple(sorted((row for row in rows if row.doubles), key=place_of))

    def every_row(self) -> tuple[Row, ...]:
        """All that the chart prints, in order."""
        rows = (*self.rows, *self.free_rows, *self.longer_rows(), *self.doubled_rows())
        return tuple(sorted(rows, key=place_of))

    def lines(self, rows: Iterable[Row]) -> dict[Row, tuple[Row, ...]]:
        """The rows that each line stands for, by its first: like doubled totals share one."""

        def likeness(row: Row) -> object:
            codes = [self.code(Cell(row, upcard)) for upcard in self.upcards]
            return (row.doubles, row.kind, codes) if row.doubles else row

        runs = (tuple(run) for _alike, run in itertools.groupby(rows, likeness))
        return {run[0]: run for run in runs}

    def code(self, cell: Cell) -> str:
        """What the chart says in one cell, such as "Dh"."""
        row = cell.row
        against = self._column(self._values[cell.upcard], row.is_free)
        plays = against.plays[row]
        if self._is_free(plays[0], row):
            return f"F{LETTERS[plays[0]]}"
        letters = "".join(LETTERS[play] for play in plays).capitalize()
        figure = self._hits_from(against, row)
        return f"{letters.removesuffix('h')}{figure}" if figure else letters

    def hits_from(self, cell: Cell) -> int:
        """A cell's figure: the fewest cards from which its hands are hit. Most have none, and 0."""
        return self._hits_from(self._column(self._values[cell.upcard], cell.row.is_free), cell.row)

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
        against = self._column(upcard.value, hand.is_free)
        if hand.doubles:
            plays = against.plays.get(Row.of(hand, may_split=False), ())
            return next((play for play in plays if play in legal), Action.STAND)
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
            if length in cards and not row.doubles:
                return replace(row, cards=cards)
        return row

    def _may_be_free(self, row: Row) -> bool:
        """Whether a hand that a free split made can be in a row."""
        if row.kind is not Kind.PAIR:
            return True
        pair = self._pair(row, is_split=True)
        may_resplit = Action.SPLIT in self._rules.plays(pair, hands=2)
        return may_resplit and self._rules.is_free(Action.SPLIT, pair)

    def _pair(self, row: Row, *, is_split: bool = False) -> Hand:
        return Hand([card_worth(self._rules, self._values[row.number])] * 2, is_split=is_split)

    def _is_free(self, play: Action, row: Row) -> bool:
        """Whether the house puts up a play for the hands of a row."""
        if row.kind is Kind.PAIR:
            return self._rules.is_free(play, self._pair(row))
        if row.cards or row.doubles or row.kind is Kind.SOFT or not 4 <= row.number <= 12:
            return False
        two_cards = Hand(card_worth(self._rules, value) for value in (2, row.number - 2))
        return self._rules.is_free(play, two_cards)

    @functools.cached_property
    def _longer_rows(self) -> tuple[Row, ...]:
        if not self._lengths:
            return ()
        differing = set()
        for value, is_free in itertools.product(VALUES, {False, bool(self.free_rows)}):
            against = self._column(value, is_free)
            differing |= {row for row in against.plays if row.cards and self._differs(against, row)}
        return tuple(sorted(differing, key=place_of))

    def _differs(self, against: Column, row: Row) -> bool:
        """Whether a row for longer hands plays otherwise than they would by their total's row."""
        total = replace(row, cards=range(0))
        if 0 < self._hits_from(against, total) <= row.cards.start:
            return False
        own, by_total = against.plays[row], self._with_more_cards(against, total)
        # Beside so many figures, a row is not worth printing for want of the chips to double.
        is_terse = self._rules.bonuses is not Bonuses.NONE and self._rules.double_after_split
        return own[0] != by_total[0] if is_terse else own != by_total

    def _with_more_cards(self, against: Column, row: Row) -> Plays:
        """Those of a total's plays that its row offers to a hand of three cards or more."""
        barred = {Action.SURRENDER}
        if not doubles_long_hands(self._rules) or self._is_free(Action.DOUBLE, row):
            barred.add(Action.DOUBLE)
        return tuple(play for play in against.plays[row] if play not in barred)

    def _hits_from(self, against: Column, row: Row) -> int:
        if self._rules.bonuses is Bonuses.NONE or row.cards or row.doubles:
            return 0
        longer = (replace(row, cards=cards) for cards in reversed(self._lengths))
        held = (each for each in longer if each in against.plays)
        hit = list(itertools.takewhile(lambda each: against.plays[each] == _HIT, held))
        return hit[-1].cards.start if hit and self._with_more_cards(against, row) != _HIT else 0

    def _column(self, upcard: int, is_free: bool = False) -> Column:
        # Two threads may both work a column out; they get the same, and neither waits on a lock.
        if (upcard, is_free) not in self._columns:
            self._columns[upcard, is_free] = column(self._rules, upcard, is_free)
        return self._columns[upcard, is_free]


def place_of(row: Row) -> tuple[int, ...]:
    """Where a row comes in a chart, to sort by."""
    return row.doubles, row.is_free, row.cards.start, list(Kind).index(row.kind), row.number


def play_letter(code: str) -> str:
    """The letter of a code's play, by which its cell is coloured: "D" for "Ds4" and for "FD"."""
    return code.removeprefix("F")[0]


def key_to(codes: Iterable[str], *, inline: bool = False) -> dict[str, str]:
    """What these codes mean, leaving their figures to the notes."""
    used = {re.sub(r"^([DR])\d", r"\1h", code).rstrip(string.digits) for code in codes}
    return {code: said for code, said in labels.chart_codes(inline=inline).items() if code in used}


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
    if has_figures := rules.bonuses is not Bonuses.NONE:
        notes.append(_("A figure, as in S4 or D4, says to hit with that many cards or more."))
        notes.append(
            _("Some draws to 6-7-8 or 7-7-7 are hit, the more so if suited: ask the coach.")
        )
    elif doubles_long_hands(rules):
        notes.append(_("A D holds for any number of cards."))
    if rules.free_bets and rules.offers_split:
        notes.append(_("After a free split the first hand is real, and the others are free."))
    if rules.charlie_cards:
        notes.append(table_terms.sentence(rules, "charlie"))
    if basic_strategy(rules).longer_rows() if has_figures else length_matters(rules):
        notes.append(_("A row for a number of cards overrules its total's row."))
    return tuple(notes)


def notes_on_doubling(rules: Rules) -> tuple[str, ...]:
    """What the rows for doubled hands leave out, since they go by the total alone."""
    if rules.charlie_cards and rules.max_doubles > 1 and rules.offers_double:
        return (_("Near a Charlie, doubling again often pays: ask the coach."),)
    return ()
