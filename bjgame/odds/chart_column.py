"""The best play by totals against one upcard: a column of the basic strategy chart.

An example: hard 12 against a 4, with six decks. On 10,2 a hit is better than standing, by 0.001 of
the bet. On 9,3, 8,4 and 7,5 standing is better, by about 0.007. A row has one play, so each hand's
gain from hitting is weighed by the chance of holding it, longer hands such as 2,3,7 included. The
sum is a loss, and the row says stand. What 10,2 gives up by that is part of the column's `cost`.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from bjgame.odds.hands import HandValues, best_play, doubles_long_hands
from bjgame.odds.starting_hands import StartingHand, StartingHands
from bjgame.odds.unseen import Flags, Floats, Places
from bjgame.rules import Action, Rules
from bjgame.rules.cells import MOST_CARDS, Kind, Row, near_a_charlie

# A play, and the one to make where that is not allowed.
Plays = tuple[Action, ...]

# A pair has a row of its own, so it counts in its total's row only where no other hand does.
_PAIR_WEIGHT = 1e-9
# A row that the chart never leads to still needs a play, for whoever has strayed into it.
_LEAST_WEIGHT = 1e-20
_MOST_PASSES = 10


@dataclass(frozen=True, slots=True)
class Column:
    """The plays of every row, and what following them costs a round, beside best play.

    `resplits_aces` is for split aces, which may stand or split but not hit.
    """

    plays: dict[Row, Plays]
    resplits_aces: bool
    cost: float


def lengths_apart(rules: Rules) -> tuple[range, ...]:
    """The numbers of cards, from the fewest, whose hands have rows apart from their total's."""
    near = near_a_charlie(rules)
    lengths = [range(cards, cards + 1) for cards in near]
    others = range(3, near.start if near else MOST_CARDS + 1)
    return (others, *lengths) if others and doubles_long_hands(rules) else tuple(lengths)


def column(rules: Rules, upcard: int) -> Column:
    """Give each row the play that does best over its hands, each weighed by its chance."""
    dealt = StartingHands(rules, upcard)
    solved = dealt.solved
    playable = [deal for deal in dealt.deals if deal.plays]
    chosen, hit = _hit_or_stand(solved, playable)
    by_row = defaultdict(list)
    for deal in playable:
        by_row[Row.of(deal.hand, may_split=False)].append(deal)

    def following_the_chart(deal: StartingHand) -> dict[Action, float]:
        return {**deal.values, Action.HIT: float(hit[deal.place])}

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
            cost += deal.chance * (max(deal.values.values()) - following_the_chart(deal)[play])
    resplits_aces = False
    for deal in playable:
        if Action.SPLIT in deal.values:
            chosen[Row.of(deal.hand, may_split=True)] = _pair_plays(deal.values)
            if deal.hand.has_ace:
                resplits_aces = deal.values[Action.SPLIT] > deal.values[Action.STAND]
    return Column(chosen, resplits_aces, cost)


def _weight_in_total(deal: StartingHand) -> float:
    return deal.chance * (_PAIR_WEIGHT if Action.SPLIT in deal.values else 1)


def _in_order(first: Action, otherwise: Action) -> Plays:
    return (first,) if first is otherwise else (first, otherwise)


def _pair_plays(values: dict[Action, float]) -> Plays:
    first = best_play(values)
    if first not in (Action.DOUBLE, Action.SURRENDER):
        return (first,)
    always_open = (Action.HIT, Action.STAND, Action.SPLIT)
    return first, best_play({play: values[play] for play in always_open})


def _hit_or_stand(solved: HandValues, deals: list[StartingHand]) -> tuple[dict[Row, Plays], Floats]:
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
                if row.cards and weights @ (solved.double[places] - played[places]) > 0:
                    first, played[places] = Action.DOUBLE, solved.double[places]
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
