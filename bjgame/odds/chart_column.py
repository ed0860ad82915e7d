"""The best play by totals against one upcard: a column of the basic strategy chart.

An example: hard 12 against a 4, with six decks. On 10,2 a hit is better than standing, by 0.001 of
the bet. On 9,3, 8,4 and 7,5 standing is better, by about 0.007. A row has one play, so each hand's
gain from hitting is weighed by the chance of holding it, longer hands such as 2,3,7 included. The
sum is a loss, and the row says stand. What 10,2 gives up by that is part of the column's `cost`.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from bjgame.odds.hands import HandValues, best_play
from bjgame.odds.starting_hands import StartingHand, StartingHands
from bjgame.odds.unseen import Flags, Floats
from bjgame.rules import Action, Rules
from bjgame.text.cells import Kind, Row

# A play, and the one to make where that is not allowed.
Plays = tuple[Action, ...]

# A pair has a row of its own, so it counts in its total's row only where no other hand does.
_PAIR_WEIGHT = 1e-9
_MOST_PASSES = 10


@dataclass(frozen=True, slots=True)
class Column:
    """The plays of every row, and what following them costs a round, beside best play.

    `resplits_aces` is for split aces, which may stand or split but not hit.
    """

    plays: dict[Row, Plays]
    resplits_aces: bool
    cost: float


def column(rules: Rules, upcard: int) -> Column:
    """Give each row the play that does best over its hands, each weighed by its chance."""
    dealt = StartingHands(rules, upcard)
    solved = dealt.solved
    playable = [deal for deal in dealt.deals if rules.plays(deal.hand)]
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
    """Hit or stand for each total, and the value of hitting each hand and then following those.

    How often a hand is held depends on the plays before it, and its best play on those after it,
    so the two are worked out in turn until they agree.
    """
    draws = solved.draws
    is_soft = solved.totals != draws.pips
    hits = solved.best_to_hit()
    hit = solved.hit.copy()
    chosen: dict[Row, Plays] = {}
    for _ in range(_MOST_PASSES):
        held, before = _chances_of_holding(solved, deals, hits), hits.copy()
        played = solved.stand.copy()
        for level in reversed(draws.levels):
            hit[level] = solved.after_a_card(played, level)
            gains = held[level] * (hit[level] - solved.stand[level])
            for soft in (False, True):
                if (row := is_soft[level] == soft).any():
                    total = int(solved.totals[level][row][0])
                    hits[level][row] = should_hit = gains[row].sum() > 0
                    kind = Kind.SOFT if soft else Kind.HARD
                    chosen[Row(kind, total)] = (Action.HIT if should_hit else Action.STAND,)
            np.copyto(played[level], hit[level], where=hits[level])
        if (hits == before).all():
            break
    return chosen, hit


def _chances_of_holding(solved: HandValues, deals: list[StartingHand], hits: Flags) -> Floats:
    draws = solved.draws
    held = np.zeros(len(draws) + 1)
    held[[deal.place for deal in deals]] = [_weight_in_total(deal) for deal in deals]
    for level in draws.levels:
        flow = solved.chances[level] * (held[level] * hits[level])[:, None]
        held += np.bincount(draws.after[level].ravel(), flow.ravel(), len(held))
    return held
