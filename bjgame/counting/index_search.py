"""Finding a table's indices for a system, and what each gains.

The exact value of every play is worked out in a few typical shoes, and a curve through those gives
it at every moment of a shoe. Then the questions of `indices` are put in their order. An index is
the count that splits the moments into yes and no with the most gained over the chart. Its gain is
taken with the earlier questions' indices known, so the gains add up to that of knowing them all.
"""

import dataclasses
import functools
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from bjgame.counting.indices import QUESTIONS, Index
from bjgame.counting.indices import share_of_gain as share_of_gain
from bjgame.counting.systems import CountSystem
from bjgame.counting.typical_shoes import (
    SHOES,
    Group,
    Holding,
    Moments,
    TypicalShoes,
    holdings,
    values_at,
)
from bjgame.odds.chart import basic_strategy
from bjgame.odds.unseen import VALUES, Floats, Places, card_worth
from bjgame.rules import Action, Card, Rules
from bjgame.rules.cells import INSURANCE, Cell, Kind, Row, number_of

# An index that wins less than one smallest bet in five million rounds is not worth listing.
_LEAST_GAIN = 2e-7

Report = Callable[[float], object]


def find_indices(
    rules: Rules, system: CountSystem, report: Report | None = None
) -> tuple[Index, ...]:
    """Every index worth knowing: insurance, and then by gain. None where there is no count.

    `report` is told how far the work has come, from 0 to 1, and may raise to stop it.
    """
    found = [choice.index for choice in _choices(rules, system, report)]
    return tuple(sorted(found, key=lambda index: (index.cell != INSURANCE, -index.gain)))


def with_gains(rules: Rules, system: CountSystem, indices: Iterable[Index]) -> tuple[Index, ...]:
    """A player's own indices, each with what it gains at the count that they gave it.

    That may be a loss. It is 0 for one that chooses between other plays than any found here.
    """
    choices = {choice.index.key: choice for choice in _choices(rules, system, None)}
    return tuple(
        dataclasses.replace(
            index, gain=choices[index.key].gain_of(index) if index.key in choices else 0.0
        )
        for index in indices
    )


@dataclass(frozen=True, slots=True)
class _Choice:
    """The best index between two plays, and what each of them gains on the chart at each count."""

    index: Index
    counts: Places
    gains: dict[Action, Floats]

    def gain_of(self, index: Index) -> float:
        if self.gains.keys() != {index.at_or_above, index.below}:
            return 0.0
        above, below = self.gains[index.at_or_above], self.gains[index.below]
        return float(np.where(self.counts >= index.count, above, below).sum())


@functools.lru_cache(maxsize=8)
def _columns_done(rules: Rules, system: CountSystem) -> dict[int, list[_Choice]]:
    """Where a search keeps each upcard's result, so that one which was stopped can go on."""
    return {}


def _choices(rules: Rules, system: CountSystem, report: Report | None) -> list[_Choice]:
    if not rules.has_count:
        return []
    done = _columns_done(rules, system)
    if missing := [upcard for upcard in VALUES if upcard not in done]:
        typical = TypicalShoes(rules, system)
        moments = typical.moments()
        for upcard in missing:
            by_shoe: list[dict[Group, Holding]] = []
            for found in holdings(rules, typical, upcard):
                if report:
                    report((len(done) + len(by_shoe) / SHOES) / len(VALUES))
                by_shoe.append(found)
            done[upcard] = _column(rules, card_worth(rules, upcard), by_shoe, moments)
    if report:
        report(1.0)
    return [choice for upcard in VALUES for choice in done[upcard]]


class _Hands:
    """A group of hands at every moment, as the questions are put to it.

    `play` is what it does if no later question has an index. `weights` fall to 0 at the moments
    for which a question has been answered yes.
    """

    def __init__(
        self, rules: Rules, upcard: Card, row: Row, by_shoe: list[Holding], moments: Moments
    ) -> None:
        self._chart, self._upcard, self._row = basic_strategy(rules), upcard, row
        by_shoe = sorted(by_shoe, key=lambda holding: holding.tilt)
        self._hand, tilts = by_shoe[0].hand, [holding.tilt for holding in by_shoe]
        self.weights = moments.weights * np.interp(
            moments.tilts, tilts, [holding.chance for holding in by_shoe]
        )
        self.values = values_at(by_shoe, moments)
        self.play = self._charts_play()

    def cell_for(self, question: Action) -> Cell:
        """Whose index answers a question. A pair that plays as its total does shares its index."""
        row = self._row
        if row.kind is Kind.PAIR and question is not Action.SPLIT:
            if self._charts_play(Action.SURRENDER) is Action.SPLIT:
                is_apart = question is Action.SURRENDER
            else:
                is_apart = self._charts_play() is not self._charts_play(Action.SPLIT)
            row = row if is_apart else Row.of(self._hand, may_split=False)
        return Cell(row, number_of(self._upcard))

    def otherwise(self, question: Action) -> Action:
        """The chart's play if the answer to this question, and to those before it, is no."""
        if question is Action.STAND:
            return Action.HIT
        return self._charts_play(*QUESTIONS[: QUESTIONS.index(question) + 1])

    def gains(self, play: Action) -> Floats:
        """What making this play gains at each moment."""
        gains: Floats = self.weights * (self.values[play] - self.values[self.play])
        return gains

    def is_ever_right(self, question: Action) -> bool:
        """Whether a yes is the chart's answer, or at some moment beats every later question's."""
        earlier = QUESTIONS[: QUESTIONS.index(question) + 1]
        later = [values for play, values in self.values.items() if play not in earlier]
        return self.play is question or bool((self.values[question] > np.max(later, axis=0)).any())

    def follow(self, index: Index, counts: Places) -> None:
        """Answer a question by an index."""
        is_yes_above = index.at_or_above is index.question
        self.weights[(counts >= index.count) == is_yes_above] = 0
        self.play = index.below if is_yes_above else index.at_or_above

    def _charts_play(self, *barred: Action) -> Action:
        return self._chart.choose(self._hand, self._upcard, self.values.keys() - set(barred))


def _column(
    rules: Rules, upcard: Card, by_shoe: list[dict[Group, Holding]], moments: Moments
) -> list[_Choice]:
    """The indices against one upcard."""
    unanswered = [
        _Hands(rules, upcard, group.row, [each[group] for each in by_shoe], moments)
        for group in by_shoe[0]
    ]
    choices = []
    for question in QUESTIONS:
        asked: dict[Cell, list[_Hands]] = defaultdict(list)
        for hands in unanswered:
            if question in hands.values:
                asked[hands.cell_for(question)].append(hands)
        for cell, groups in asked.items():
            if choice := _best_choice(cell, question, groups, moments):
                choices.append(choice)
                for hands in groups:
                    hands.follow(choice.index, moments.counts)
        unanswered = [hands for hands in unanswered if hands.play is not question]
    return choices


def _best_choice(
    cell: Cell, question: Action, groups: list[_Hands], moments: Moments
) -> _Choice | None:
    """The index that gains most on a question, unless the count does not change the answer."""
    # Splitting 4,4 may come to beat the chart's hit, and still never beat a double.
    if not any(hands.is_ever_right(question) for hands in groups):
        return None
    otherwise = groups[0].otherwise(question)
    lowest = moments.counts.min()
    gains = {
        play: np.bincount(
            moments.counts - lowest, np.sum([hands.gains(play) for hands in groups], axis=0)
        ).astype(np.float64)
        for play in (question, otherwise)
    }
    counts = lowest + np.arange(len(gains[question]))
    candidates = []
    for above, below in ((question, otherwise), (otherwise, question)):
        # What is gained with the index at each count. At the lowest, it is always `above`.
        gained = gains[below].sum() + np.cumsum((gains[above] - gains[below])[::-1])[::-1]
        # Where some counts never come, several indices are as good. Take the nearest to 0.
        best = min(np.flatnonzero(gained == gained.max()), key=lambda place: abs(counts[place]))
        candidates.append(Index(cell, int(counts[best]), above, below, float(gained[best])))
    index = max(candidates, key=lambda each: each.gain)
    without_counting = max(0.0, *(float(each.sum()) for each in gains.values()))
    return _Choice(index, counts, gains) if index.gain - without_counting >= _LEAST_GAIN else None
