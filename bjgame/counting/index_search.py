"""Finding a table's indices for a system, and what each gains.

The exact value of every play is worked out in a few typical shoes, and a curve through those gives
it at every moment of a shoe. Then the questions of `indices` are put in their order. An index is
the count that splits the moments into yes and no with the most gained over the chart. Its gain is
taken with the earlier questions' indices known, so the gains add up to that of knowing them all.
"""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from bjgame.counting.indices import QUESTIONS, Index
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import CountSystem
from bjgame.counting.typical_shoes import (
    SHOES,
    Group,
    GroupOdds,
    Moments,
    TypicalShoes,
    odds_by_shoe,
    values_at,
)
from bjgame.odds.unseen import VALUES, Floats, card_worth
from bjgame.remembered import remembered
from bjgame.rules import Action, Card, Rules
from bjgame.rules.cards import Hand
from bjgame.rules.cells import INSURANCE, Cell, Kind, Row, number_of
from bjgame.rules.choices import Pack

# An index that wins less than one smallest bet in five million rounds is not worth listing.
LEAST_GAIN = 2e-7

# Tables that differ only in these share their indices.
_NOT_COUNTED_BY = ("name", "min_bet", "max_bet", "felt")

Report = Callable[[float], object]


def find_indices(
    rules: Rules, system: CountSystem, report: Report | None = None
) -> tuple[Index, ...]:
    """Every index worth knowing: insurance, and then by gain. None where there is no count.

    `report` is told how far the work has come, from 0 to 1, and may raise to stop it.
    """
    found = [index for column in _columns(rules, system, report).values() for index in column.best]
    # With no 10s in the pack insurance is hardly ever right, and takes its turn with the rest.
    first = None if rules.pack is Pack.SPANISH else INSURANCE
    return tuple(sorted(found, key=lambda index: (index.cell != first, -index.gain)))


def with_gains(rules: Rules, system: CountSystem, indices: Iterable[Index]) -> tuple[Index, ...]:
    """A player's own indices, each with what it gains on the chart, which may be a loss."""
    own, gains = tuple(indices), dict[Index, float]()
    for upcard in _columns(rules, system, None):
        against = tuple(index for index in own if index.cell.upcard == upcard)
        gains |= _gains_against(rules, system, upcard, against)
    return tuple(replace(index, gain=gains.get(index, 0.0)) for index in own)


class _Column(NamedTuple):
    """The odds against one upcard, and the best indices there."""

    upcard: Card
    by_shoe: list[dict[Group, GroupOdds]]
    moments: Moments
    best: list[Index]


@functools.lru_cache(maxsize=8)
def _columns_done(rules: Rules, system: CountSystem) -> dict[int, _Column]:
    """Where a search keeps each upcard's result, so that one which was stopped can go on."""
    return {}


def _columns(rules: Rules, system: CountSystem, report: Report | None) -> dict[int, _Column]:
    """Every column, by its upcard's number."""
    if not rules.has_count:
        return {}
    done, upcards = _columns_done(rules, system), [card_worth(rules, value) for value in VALUES]
    if missing := [upcard for upcard in upcards if number_of(upcard) not in done]:
        typical = TypicalShoes(rules, system)
        moments = typical.moments()
        table = {key: value for key, value in rules.as_keys().items() if key not in _NOT_COUNTED_BY}

        def worked_out(upcard: Card) -> _Column:
            by_shoe: list[dict[Group, GroupOdds]] = []
            for found in odds_by_shoe(rules, typical, upcard.value):
                if report:
                    report((len(done) + len(by_shoe) / SHOES) / len(VALUES))
                by_shoe.append(found)
            column = _Column(upcard, by_shoe, moments, [])
            return column._replace(best=_best_indices(rules, column))

        for upcard in missing:
            done[number_of(upcard)] = remembered(
                ("indices", table, system, upcard),
                functools.partial(worked_out, upcard),
                _as_data,
                functools.partial(_from_data, upcard, moments),
            )
    if report:
        report(1.0)
    return done


def _as_data(column: _Column) -> list[Any]:
    """A column as JSON can hold it. Every shoe has the same groups, with the same hand for each."""
    groups = []
    for group, first in column.by_shoe[0].items():
        hand, odds = first.hand, [shoe[group] for shoe in column.by_shoe]
        held = [(card.rank, card.suit) for card in hand.cards], hand.is_split
        figures = [(each.chance, each.tilt, each.values) for each in odds]
        groups.append((group.row.as_data(), group.is_drawn_to, *held, figures))
    best = [(i.cell.row.as_data(), i.count, i.at_or_above, i.below, i.gain) for i in column.best]
    return [groups, best]


def _from_data(upcard: Card, moments: Moments, data: list[Any]) -> _Column:
    groups, best = data
    column = _Column(upcard, [{} for _ in range(SHOES)], moments, [])
    for row, is_drawn_to, cards, is_split, figures in groups:
        group = Group(Row.from_data(row), is_drawn_to)
        held = [Card(*card) for card in cards]
        hand = Hand(held, is_split=is_split, is_free=group.row.is_free, doubles=group.row.doubles)
        for shoe, (chance, tilt, values) in zip(column.by_shoe, figures, strict=True):
            by_play = {Action(play): value for play, value in values.items()}
            shoe[group] = GroupOdds(hand, chance, tilt, by_play)
    for row, count, above, below, gain in best:
        cell = Cell(Row.from_data(row), number_of(upcard))
        column.best.append(Index(cell, count, Action(above), Action(below), gain))
    return column


class _Hands:
    """A group of hands at every moment, as the questions are put to it.

    `play` is what it does if no later question has an index. `weights` fall to 0 at the moments
    for which a question has been answered yes.
    """

    def __init__(self, rules: Rules, column: _Column, group: Group) -> None:
        self._chart, self._upcard, moments = Strategy(rules).chart, column.upcard, column.moments
        self.cell, self._counts = Cell(group.row, number_of(column.upcard)), moments.counts
        by_shoe = sorted((each[group] for each in column.by_shoe), key=lambda each: each.tilt)
        self._hand, tilts = by_shoe[0].hand, [each.tilt for each in by_shoe]
        self.weights = moments.weights * np.interp(
            moments.tilts, tilts, [each.chance for each in by_shoe]
        )
        self.values = values_at(by_shoe, moments)
        self.play = self._charts_play()
        # A doubled hand cannot be hit, so it stands if it does nothing else.
        asked = self.values.keys() - ({Action.STAND} if group.row.doubles else set())
        self.questions = [question for question in QUESTIONS if question in asked]

    def cell_for(self, question: Action) -> Cell:
        """Whose index answers a question. A pair that plays as its total does shares its index."""
        row = self.cell.row
        if row.kind is Kind.PAIR and question is not Action.SPLIT:
            if self._charts_play(Action.SURRENDER) is Action.SPLIT:
                is_apart = question is Action.SURRENDER
            else:
                is_apart = self._charts_play() is not self._charts_play(Action.SPLIT)
            row = row if is_apart else Row.of(self._hand, may_split=False)
        return Cell(row, self.cell.upcard)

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

    def follow(self, index: Index) -> float:
        """Answer a question by an index, and say what that gains."""
        is_above = self._counts >= index.count
        gain = np.where(is_above, self.gains(index.at_or_above), self.gains(index.below)).sum()
        is_yes_above = index.at_or_above is index.question
        self.weights[is_above == is_yes_above] = 0
        self.play = index.below if is_yes_above else index.at_or_above
        return float(gain)

    def _charts_play(self, *barred: Action) -> Action:
        return self._chart.choose(self._hand, self._upcard, self.values.keys() - set(barred))


def _best_indices(rules: Rules, column: _Column) -> list[Index]:
    unanswered, indices = [_Hands(rules, column, group) for group in column.by_shoe[0]], []
    for question in QUESTIONS:
        asked: dict[Cell, list[_Hands]] = defaultdict(list)
        for hands in unanswered:
            if question in hands.questions:
                asked[hands.cell_for(question)].append(hands)
        for cell, groups in asked.items():
            if index := _best_index(cell, question, groups, column.moments):
                indices.append(index)
                for hands in groups:
                    hands.follow(index)
        unanswered = [hands for hands in unanswered if hands.play is not question]
    return indices


@functools.lru_cache(maxsize=2 * len(VALUES))
def _gains_against(
    rules: Rules, system: CountSystem, upcard: int, indices: tuple[Index, ...]
) -> dict[Index, float]:
    """What each of some indices gains. A change to one leaves the other upcards' as they were."""
    column, gains = _columns(rules, system, None)[upcard], dict.fromkeys(indices, 0.0)
    known, rows = {index.key: index for index in indices}, {index.cell.row for index in indices}
    for group, odds in column.by_shoe[0].items():
        if rows.isdisjoint({group.row, Row.of(odds.hand, may_split=False)}):
            continue
        hands = _Hands(rules, column, group)
        for question in hands.questions:
            shared = known.get((hands.cell_for(question), question))
            index = known.get((hands.cell, question), shared)
            if index and {index.at_or_above, index.below} <= hands.values.keys():
                gains[index] += hands.follow(index)
            if hands.play is question:
                break
    return gains


def _best_index(
    cell: Cell, question: Action, groups: list[_Hands], moments: Moments
) -> Index | None:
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
    return index if index.gain - without_counting >= LEAST_GAIN else None
