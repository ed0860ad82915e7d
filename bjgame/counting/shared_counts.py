"""Indices rounded to one or two shared counts, so that there are fewer numbers to learn."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bjgame.counting.index_search import with_gains
from bjgame.counting.indices import Index, share_of_gain
from bjgame.counting.systems import CountSystem
from bjgame.language import _
from bjgame.rules import Rules
from bjgame.text import figures


class Rounded(NamedTuple):
    """Indices at their shared `counts`, and the `share` of the exact ones' gain that they keep."""

    indices: tuple[Index, ...]
    counts: tuple[int, ...]
    share: float

    @property
    def words(self) -> str:
        """What the rounding keeps, in a sentence."""
        if not self.counts:
            return ""
        words = _("Rounded to {first}, these indices keep {share} of their gain.")
        if len(self.counts) > 1:
            words = _("Rounded to {first} and {last}, these indices keep {share} of their gain.")
        first, last = figures.signed(self.counts[0]), figures.signed(self.counts[-1])
        return words.format(first=first, last=last, share=figures.percent(self.share))


def rounded_indices(
    rules: Rules, system: CountSystem, indices: Sequence[Index], shared_counts: int
) -> Rounded:
    """Indices moved to the one or two counts that keep most gain; given 0, as they are.

    Each goes to the count at which it gains more. One that gains at neither is left to the chart.
    """
    if not (shared_counts and indices):
        return Rounded(tuple(indices), (), 1.0)
    own = [index.count for index in indices]
    moved = {
        count: with_gains(rules, system, (replace(index, count=count) for index in indices))
        for count in range(min(own), max(own) + 1)
    }

    def gaining_at(counts: tuple[int, ...]) -> list[Index]:
        choices = zip(*(moved[count] for count in counts), strict=True)
        best = (max(choice, key=lambda index: index.gain) for choice in choices)
        return [index for index in best if index.gain > 0]

    candidates = map(gaining_at, itertools.combinations_with_replacement(moved, shared_counts))
    chosen = max(candidates, key=lambda kept: sum(index.gain for index in kept))
    # A hand's two indices may have gone to different counts, which changes what the second gains.
    rounded = with_gains(rules, system, chosen)
    counts = tuple(sorted({index.count for index in rounded}))
    return Rounded(rounded, counts, share_of_gain(with_gains(rules, system, indices), rounded))
