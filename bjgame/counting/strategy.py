"""How one player plays a table: its chart, the indices that they know, their count and their bets.

A hand is put a few questions in turn: surrender, rescue, split, double, stand? An index answers
one of them by the count, and the chart answers those that have none. So hard 15 against a 10 may
have two indices, one for surrendering and one for standing, and the second tells only where the
first has said no or is not open.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING

from bjgame.counting.indices import QUESTIONS, Index, cells_for
from bjgame.counting.keeping_count import Rounding, decks_unseen, playing_count
from bjgame.counting.plan import Plan
from bjgame.counting.systems import HI_LO, CountSystem
from bjgame.rules import Action, Rules
from bjgame.rules.actions import Phase
from bjgame.rules.cells import Cell
from bjgame.rules.position import Position

if TYPE_CHECKING:
    from bjgame.odds.chart import Chart


@dataclass(frozen=True)
class Strategy:
    """Given only the rules, it is basic strategy at the table's minimum, and never insures."""

    rules: Rules
    system: CountSystem = HI_LO
    indices: tuple[Index, ...] = ()
    rounding: Rounding = Rounding.HALF
    bets: Callable[[int], int] | None = None
    counts_aces: bool = False

    @classmethod
    def of(cls, rules: Rules, plan: Plan | None) -> Strategy:
        """A plan's strategy, or with no plan the chart's."""
        if not plan:
            return cls(rules)
        return cls(rules, plan.system, plan.indices, plan.rounding, plan.bet, plan.counts_aces)

    @cached_property
    def chart(self) -> Chart:
        """The table's basic strategy."""
        from bjgame.odds.chart import basic_strategy  # here, since it brings NumPy

        return basic_strategy(self.rules)

    def count(self, seen: tuple[int, ...]) -> int:
        """The count that indices go by, with these cards seen since the shuffle."""
        return playing_count(self.system, self.rules, seen, self.rounding)

    def betting_count(self, seen: tuple[int, ...]) -> int:
        """The count that bets, spots, entering and leaving go by."""
        return playing_count(
            self.system, self.rules, seen, self.rounding, with_aces=self.counts_aces
        )

    def decks_unseen(self, cards: int) -> Fraction:
        """So many cards in decks, as the player judges them."""
        return decks_unseen(self.rules, cards, self.rounding)

    def bet(self, count: int) -> int:
        """The chips on each spot at a count; 0 while sitting out."""
        return self.bets(count) if self.bets else self.rules.min_bet

    def play(self, position: Position, count: int | None = None) -> Action:
        """The play at a count: the one given, or else that of the cards seen."""
        hand, upcard, legal = position.hand, position.upcard, position.legal
        play = self.chart.choose(hand, upcard, legal)
        if not (known := self.indices_for(position)):
            return play
        answers = self._answers(
            known, position, self.count(position.seen) if count is None else count
        )
        if position.phase is Phase.EARLY_SURRENDER and Action.SURRENDER in answers:
            gives_up = answers[Action.SURRENDER] is Action.SURRENDER
            return Action.SURRENDER if gives_up else Action.DECLINE
        for question in QUESTIONS:
            if question in legal and question in answers:
                play = answers[question]
                if play not in legal:
                    play = self.chart.choose(hand, upcard, legal - {question})
            if play is question:
                break
        return play

    def indices_for(self, position: Position) -> list[Index]:
        """The indices that may have a say in a decision."""
        cells = cells_for(position) if self.indices else ()
        return [index for cell in cells for index in self._by_cell.get(cell, ())]

    def turning_counts(self, position: Position | None = None) -> list[int]:
        """The rising counts of those indices; with no position, of them all."""
        indices = self.indices_for(position) if position else self.indices
        return sorted({index.count for index in indices})

    def deciding(self, position: Position) -> list[Index]:
        """Those of them at whose count the play does change."""
        return [
            index
            for index in self.indices_for(position)
            if self.play(position, index.count) is not self.play(position, index.count - 1)
        ]

    @cached_property
    def _by_cell(self) -> dict[Cell, list[Index]]:
        by_cell: dict[Cell, list[Index]] = {}
        for index in self.indices:
            by_cell.setdefault(index.cell, []).append(index)
        return by_cell

    def _answers(self, known: list[Index], position: Position, count: int) -> dict[Action, Action]:
        """What the indices say to each question. Only an unsplit pair follows its total's."""
        answers = {index.question: index.play(count) for index in known}
        cell = cells_for(position)[0]
        if all(index.cell == cell for index in known):
            return answers
        own = {index.question: index.play(count) for index in known if index.cell == cell}
        plays = self.rules.plays(position.hand, position.hands) - {Action.SURRENDER}
        if_kept = own.get(Action.SPLIT) or self.chart.choose(position.hand, position.upcard, plays)
        return own if if_kept is Action.SPLIT else answers | own
