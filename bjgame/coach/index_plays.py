"""One decision by a plan's indices: the right plays, the index behind them, and their worth."""

import dataclasses
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

import numpy as np

from bjgame.coach.yardstick import honest_counts
from bjgame.counting.indices import Index
from bjgame.counting.plan import Plan
from bjgame.counting.strategy import Strategy
from bjgame.odds.unseen import full_shoe
from bjgame.odds.values import position_values
from bjgame.rules import Action
from bjgame.rules.cards import count_values
from bjgame.rules.position import Position


@dataclass(frozen=True, slots=True)
class CountedPlay:
    """The plan's `play`, and all that are `accepted` with a fair look at the tray.

    `by_index` are those that the count could call for here, where it has any say; `index` is
    then the one nearest to the `count`, with the play that it makes.
    """

    play: Action
    accepted: frozenset[Action]
    by_index: frozenset[Action]
    count: int
    index: tuple[Index, Action] | None


def counted_play(plan: Plan, position: Position, drift: Fraction = Fraction(0)) -> CountedPlay:
    """What a plan does. `drift` is how far the player's running count is out."""
    strategy = Strategy.of(position.rules, plan)
    play_at, deciding = partial(strategy.play, position), strategy.deciding(position)
    counts = honest_counts(plan, position.rules, position.seen, drift)
    by_index = frozenset(play_at(index.count - by) for index in deciding for by in (0, 1))
    nearest = min(deciding, key=lambda index: abs(index.count - 0.5 - counts[0]), default=None)
    index = (nearest, play_at(nearest.count)) if nearest else None
    accepted = frozenset(map(play_at, counts))
    return CountedPlay(play_at(counts[0]), accepted, by_index, counts[0], index)


def values_at_the_count(plan: Plan, position: Position) -> dict[Action, float]:
    """Each action's worth in a typical shoe of this depth and count."""
    if not position.rules.has_count:
        return position_values(position)
    in_view = np.minimum(count_values([*position.cards, position.upcard]), position.seen)
    others, left = np.array(position.seen) - in_view, np.array(full_shoe(position.rules)) - in_view
    tags, shares = np.array(plan.system.tags, np.float64), left / left.sum()
    centred = tags - shares @ tags
    # Each rank's share of the other cards seen moves in proportion to its tag.
    typical = shares * (others.sum() + centred * (others @ centred) / (shares @ centred**2))
    seen = in_view + typical.clip(0, left)
    return position_values(dataclasses.replace(position, seen=tuple(seen.tolist()), suits_seen=()))
