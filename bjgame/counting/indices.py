"""Indices: the counts at which a play changes."""

import dataclasses
import itertools
from collections.abc import Iterable
from dataclasses import dataclass

from bjgame.language import _, ngettext
from bjgame.rules import Action, Card, Rules
from bjgame.rules.cards import Hand
from bjgame.rules.cells import (
    INSURANCE,
    MOST_CARDS,
    Cell,
    Kind,
    Row,
    card_name,
    cell_of,
    doubles_asked,
    near_a_charlie,
)
from bjgame.rules.choices import Bonuses
from bjgame.rules.position import Position
from bjgame.text import labels

# What a hand is asked, in turn.
QUESTIONS = (
    Action.INSURE, Action.SURRENDER, Action.RESCUE, Action.SPLIT, Action.DOUBLE, Action.STAND,
)  # fmt: skip
# The numbers of cards from which a hit may earn each of the bonuses for a long 21.
_BONUS_DRAWS = (4, 5, 6)


@dataclass(frozen=True, slots=True)
class Index:
    """Play `at_or_above` from `count` up, and `below` otherwise.

    `gain` is what knowing it wins a player who spreads their bets, in smallest bets a round.
    """

    cell: Cell
    count: int
    at_or_above: Action
    below: Action
    gain: float = 0.0

    def play(self, count: int) -> Action:
        """The play at a count."""
        return self.at_or_above if count >= self.count else self.below

    @property
    def question(self) -> Action:
        """Which play the index says yes or no to: of its two, the one that is asked first."""
        return next(play for play in QUESTIONS if play in (self.at_or_above, self.below))

    @property
    def key(self) -> tuple[Cell, Action]:
        """What the index decides. No two of one player's have the same."""
        return self.cell, self.question

    def is_legal(self, rules: Rules) -> bool:
        """Whether it can be played at a table, which takes a count too."""
        return rules.has_count and not self.why_not_at(rules)

    def why_not_at(self, rules: Rules) -> str:
        """Why a table has no place for this index; nothing if it has."""
        row = self.cell.row
        if row.kind is Kind.INSURANCE:
            if not rules.offers_insurance:
                return _("this table offers no insurance")
            return "" if self.cell == INSURANCE else _("insurance is offered only against an ace")
        if row.cards and row.cards not in lengths_indexed(rules):
            cause = _("hands of {cards} have no indices of their own at this table")
            return cause.format(cards=labels.lengths(row.cards))
        if row.is_free and not (rules.free_bets and rules.offers_split):
            return _("this table has no free hands")
        for play in (self.at_or_above, self.below):
            if not _is_allowed(play, self.cell, rules):
                cause = _("“{play}” is not allowed at this table for {hand}")
                hand = labels.cell(self.cell, inline=True)
                return cause.format(play=labels.action(play), hand=hand)
        return ""


def _is_allowed(play: Action, cell: Cell, rules: Rules) -> bool:
    row = cell.row
    if row.doubles:
        doubled = Hand([Card("2", "S")] * 3, doubles=row.doubles)
        return row.doubles in doubles_asked(rules) and play in rules.plays(doubled)
    if play is Action.SPLIT:
        return row.kind is Kind.PAIR and rules.offers_split
    if play is Action.SURRENDER:
        return rules.may_surrender(Card(card_name(cell.upcard), "S")) and not (
            row.cards or row.is_free
        )
    if play is Action.DOUBLE:
        total, is_soft = row.number, row.kind is Kind.SOFT
        if row.kind is Kind.PAIR:
            pair = Hand([Card(card_name(row.number), "S")] * 2)
            total, is_soft = pair.total, pair.is_soft
        has_few_enough = rules.double_any_cards or not row.cards
        return has_few_enough and rules.may_double(total, is_soft, is_split=row.is_free)
    return play in rules.offered_plays


def lengths_indexed(rules: Rules) -> list[range]:
    """The numbers of cards whose hands have indices of their own: near a bonus or a Charlie."""
    near = near_a_charlie(rules)
    end, starts = near.stop if near else MOST_CARDS + 1, set(near)
    if rules.bonuses is not Bonuses.NONE:
        starts |= {cards for cards in _BONUS_DRAWS if cards < end}
    return list(itertools.starmap(range, itertools.pairwise([*sorted(starts), end])))


def lengths_words(rules: Rules) -> str:
    """That long hands do not follow their total's index; nothing where they do."""
    if not (lengths := lengths_indexed(rules)):
        return ""
    fewest = lengths[0].start
    return ngettext(
        "A hand of {cards} card or more follows only its own indices.",
        "A hand of {cards} cards or more follows only its own indices.",
        fewest,
    ).format(cards=fewest)


def cells_for(position: Position) -> tuple[Cell, ...]:
    """The cells whose indices may decide a position: its own, and for a pair its total's too."""
    cell, cards = cell_of(position), len(position.cards)
    if cell.row.kind is Kind.PAIR:
        return cell, Cell(Row.of(position.hand, may_split=False), cell.upcard)
    for lengths in lengths_indexed(position.rules):
        if cards in lengths and not cell.row.doubles:
            return (Cell(dataclasses.replace(cell.row, cards=lengths), cell.upcard),)
    return (cell,)


def share_of_gain(every: Iterable[Index], known: Iterable[Index]) -> float:
    """How much of what all of a table's indices gain is kept by knowing only some: 0 to 1."""
    whole = sum(index.gain for index in every)
    share = sum(index.gain for index in known) / whole if whole > 0 else 0.0
    return min(max(share, 0.0), 1.0)
