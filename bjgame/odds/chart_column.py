"""The best play by totals against one upcard: a column of the basic strategy chart.

An example: hard 12 against a 4, with six decks. On 10,2 a hit is better than standing, by 0.001 of
the bet. On 9,3, 8,4 and 7,5 standing is better, by about 0.007. A row has one play, so each hand's
gain from hitting is weighed by the chance of holding it, longer hands such as 2,3,7 included. The
sum is a loss, and the row says stand. What 10,2 gives up by that is part of the column's `cost`.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from bjgame.odds.hands import HandValues, best_play, doubles_long_hands
from bjgame.odds.starting_hands import StartingHand, StartingHands
from bjgame.odds.unseen import Flags, Floats, Places
from bjgame.remembered import remembered
from bjgame.rules import Action, Rules
from bjgame.rules.cells import MOST_CARDS, Kind, Row, doubles_asked, near_a_charlie
from bjgame.rules.choices import Bonuses

# A play, and the one to make where that is not allowed.
Plays = tuple[Action, ...]

# A pair has a row of its own, so it counts in its total's row only where no other hand does.
# Nor does a draw to 6-7-8 count there, which the chart leaves to the coach.
_PAIR_WEIGHT = 1e-9
# A row that the chart never leads to still needs a play, for whoever has strayed into it.
_LEAST_WEIGHT = 1e-20
_MOST_PASSES = 10
# How much a double that the chart does not make counts towards the plays that follow one.
_STRAY_WEIGHT = 1e-6
# From this many cards, one more that makes 21 earns the highest bonus.
_LONGEST_BONUS_DRAW = 6


@dataclass(frozen=True, slots=True)
class Column:
    """The plays of every row, and what following them costs a round, beside best play.

    `resplits_aces` is for split aces, which may stand or split but not hit.
    """

    plays: dict[Row, Plays]
    resplits_aces: bool
    cost: float

    def as_data(self) -> list[Any]:
        """The column as JSON can hold it."""
        plays = [(row.as_data(), plays) for row, plays in self.plays.items()]
        return [plays, self.resplits_aces, self.cost]

    @staticmethod
    def from_data(data: list[Any]) -> "Column":
        """The column that `as_data` was of."""
        rows, resplits_aces, cost = data
        plays = {Row.from_data(row): tuple(map(Action, plays)) for row, plays in rows}
        return Column(plays, resplits_aces, cost)


def lengths_apart(rules: Rules) -> tuple[range, ...]:
    """The numbers of cards, from the fewest, whose hands have rows apart from their total's."""
    near = near_a_charlie(rules)
    lengths = [range(cards, cards + 1) for cards in near]
    others = range(3, near.start if near else MOST_CARDS + 1)
    if rules.bonuses is not Bonuses.NONE:
        single = [range(cards, cards + 1) for cards in others if cards < _LONGEST_BONUS_DRAW]
        longest = range(_LONGEST_BONUS_DRAW, others.stop)
        return tuple(filter(None, (*single, longest, *lengths)))
    return (others, *lengths) if others and doubles_long_hands(rules) else tuple(lengths)


def column(rules: Rules, upcard: int, is_free: bool = False) -> Column:
    """A column of a table's chart, which is worked out once and remembered."""
    question = "chart", rules, upcard, is_free
    return remembered(
        question, lambda: _worked_out(rules, upcard, is_free), Column.as_data, Column.from_data
    )


def _worked_out(rules: Rules, upcard: int, is_free: bool) -> Column:
    """Give each row the play that does best over its hands, each weighed by its chance."""
    dealt = StartingHands(rules, upcard, is_free=is_free)
    solved = dealt.solved
    playable = [deal for deal in dealt.deals if deal.plays]
    after_doubling, double = _once_doubled(solved, playable)
    chosen, hit = _hit_or_stand(solved, playable, double)
    chosen = {replace(row, is_free=is_free): plays for row, plays in chosen.items()}
    by_row = defaultdict(list)
    for deal in playable:
        by_row[Row.of(deal.hand, may_split=False)].append(deal)

    def following_the_chart(deal: StartingHand) -> dict[Action, float]:
        by_suit = sum(often * gain for often, gain in deal.suited)
        values = {**deal.values, Action.HIT: float(hit[deal.place]) + by_suit}
        if after_doubling and Action.DOUBLE in values:
            values[Action.DOUBLE] = float(double[deal.place])
        return values

    cost = 0.0
    for row, deals in by_row.items():
        (otherwise,) = chosen[row]
        plays = {otherwise} | deals[0].values.keys() & {Action.DOUBLE, Action.SURRENDER}
        first = best_play({
            play: float(np.average(
                [following_the_chart(deal)[play] for deal in deals],
                weights=[_weight_in_total(deal) for deal in deals],
            ))
            for play in plays
        })  # fmt: skip
        chosen[row] = _in_order(first, otherwise)
        for deal in deals:
            play = best_play(deal.values) if Action.SPLIT in deal.values else first
            cost += deal.chance * (deal.best_value - following_the_chart(deal)[play])
    resplits_aces = False
    for deal in playable:
        if Action.SPLIT in deal.values:
            chosen[Row.of(deal.hand, may_split=True)] = _pair_plays(deal.values)
            if deal.hand.has_ace:
                resplits_aces = deal.values[Action.SPLIT] > deal.values[Action.STAND]
    return Column(chosen | after_doubling, resplits_aces, cost)


def _weight_in_total(deal: StartingHand) -> float:
    return deal.chance * (_PAIR_WEIGHT if Action.SPLIT in deal.values or deal.suited else 1)


def _in_order(first: Action, otherwise: Action) -> Plays:
    return (first,) if first is otherwise else (first, otherwise)


def _pair_plays(values: dict[Action, float]) -> Plays:
    first = best_play(values)
    if first not in (Action.DOUBLE, Action.SURRENDER):
        return (first,)
    always_open = (Action.HIT, Action.STAND, Action.SPLIT)
    return first, best_play({play: values[play] for play in always_open})


def _once_doubled(solved: HandValues, deals: list[StartingHand]) -> tuple[dict[Row, Plays], Floats]:
    """The plays of doubled hands, and the value of doubling each hand and then following those."""
    rules, every = solved.dealer.rules, slice(0, len(solved.draws))
    if not doubles_asked(rules):
        return {}, solved.double
    held, is_soft = chances_once_doubled(solved, deals), solved.totals != solved.draws.pips
    chosen: dict[Row, Plays] = {}
    double = solved.double
    for doubles in range(rules.max_doubles, 0, -1):
        best = solved.doubled[doubles]
        played = best[Action.STAND].copy()
        values = {play: double if play is Action.DOUBLE else best[play] for play in best}
        is_asked = np.zeros(len(solved.draws), dtype=np.bool_)
        for play in best.keys() - {Action.STAND}:
            is_asked |= np.isfinite(best[play][every]) & (solved.draws.sizes >= 2 + doubles)
        for soft, total in set(zip(is_soft[is_asked], solved.totals[is_asked], strict=True)):
            places = np.flatnonzero(is_asked & (is_soft == soft) & (solved.totals == total))
            weights = held[doubles][places] / held[doubles][places].sum()
            means = {play: float(weights @ each[places]) for play, each in values.items()}
            first = best_play(means)
            otherwise = best_play({play: means[play] for play in means.keys() - {Action.DOUBLE}})
            row = Row(Kind.SOFT if soft else Kind.HARD, int(total), doubles=doubles)
            chosen[row], played[places] = _in_order(first, otherwise), values[first][places]
        double = solved.after_a_card(played, every)
    is_barred = np.isinf(solved.double) & (solved.draws.sizes > 2)
    return chosen, np.where(is_barred, -np.inf, double)


def chances_once_doubled(solved: HandValues, deals: list[StartingHand]) -> dict[int, Floats]:
    """By the number of doubles, how likely each hand is to be held, with best play till then."""
    draws = solved.draws
    firsts = {deal.place: best_play(deal.values) for deal in deals}
    hits, is_doubled = solved.best_to_hit(), solved.best_to_double()
    for place, play in firsts.items():
        hits[place], is_doubled[place] = play is Action.HIT, play is Action.DOUBLE
    held, by_doubles = chances_of_holding(solved, deals, hits), {}
    for doubles in range(1, solved.dealer.rules.max_doubles + 1):
        flow = solved.chances * (held[:-1] * np.where(is_doubled, 1, _STRAY_WEIGHT))[:, None]
        held = np.bincount(draws.after.ravel(), flow.ravel(), len(held)).astype(np.float64)
        by_doubles[doubles], values = held + _LEAST_WEIGHT, solved.doubled[doubles]
        if Action.DOUBLE in values:
            is_doubled = (values[Action.DOUBLE] == np.max(list(values.values()), axis=0))[:-1]
    return by_doubles


def _hit_or_stand(
    solved: HandValues, deals: list[StartingHand], double: Floats
) -> tuple[dict[Row, Plays], Floats]:
    """Hit or stand for each row, and the value of hitting each hand and then following those.

    How often a hand is held depends on the plays before it, and its best play on those after it,
    so the two are worked out in turn until they agree. A row of longer hands may double too.
    """
    levels = [(level, _rows_of(solved, level)) for level in reversed(solved.draws.levels)]
    hits = solved.best_to_hit()
    hit = solved.hit.copy()
    # Two cards never make a hard 21, so where longer hands have their own rows, none is in that.
    chosen: dict[Row, Plays] = {Row(Kind.HARD, 21): (Action.STAND,)}
    for _ in range(_MOST_PASSES):
        held, before = chances_of_holding(solved, deals, hits) + _LEAST_WEIGHT, hits.copy()
        played = solved.stand.copy()
        for level, rows in levels:
            hit[level] = solved.after_a_card(played, level)
            for row, places in rows:
                weights = held[places]
                first = otherwise = Action.STAND
                if weights @ (hit[places] - played[places]) > 0:
                    first = otherwise = Action.HIT
                    played[places] = hit[places]
                if row.cards and weights @ (double[places] - played[places]) > 0:
                    first, played[places] = Action.DOUBLE, double[places]
                chosen[row], hits[places] = _in_order(first, otherwise), first is Action.HIT
        if (hits == before).all():
            break
    return chosen, hit


def _rows_of(solved: HandValues, level: slice) -> list[tuple[Row, Places]]:
    """The rows that one level's hands belong in, each with its hands' places."""
    rules, draws = solved.dealer.rules, solved.draws
    totals, sizes = solved.totals[level], draws.cards[level].sum(axis=1)
    longer = lengths_apart(rules)
    lengths = {cards: (cards.start <= sizes) & (sizes < cards.stop) for cards in longer}
    lengths[range(0)] = sizes < (longer[0].start if longer else MOST_CARDS + 1)
    is_soft = totals != draws.pips[level]
    return [
        (Row(kind, int(totals[places[0]]), cards), places + level.start)
        for kind, is_of_kind in ((Kind.HARD, ~is_soft), (Kind.SOFT, is_soft))
        for cards, is_of_length in lengths.items()
        if len(places := np.flatnonzero(is_of_kind & is_of_length))
    ]


def chances_of_holding(solved: HandValues, deals: list[StartingHand], hits: Flags) -> Floats:
    """The chance of holding each hand, from these deals, for a player who hits where told."""
    draws = solved.draws
    held = np.zeros(len(draws) + 1)
    held[[deal.place for deal in deals]] = [_weight_in_total(deal) for deal in deals]
    for level in draws.levels:
        flow = solved.chances[level] * (held[level] * hits[level])[:, None]
        held += np.bincount(draws.after[level].ravel(), flow.ravel(), len(held))
    return held
