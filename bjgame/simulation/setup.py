"""What is to be simulated, and what the kernel needs to know of a player who counts."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from bjgame.rules import Action, Card, Rules
from bjgame.rules.position import Position

LEAVING_COSTS = 6  # rounds, for finding a fresh shoe


class System(Protocol):
    """A way of counting cards."""

    @property
    def by_colour(self) -> Sequence[tuple[Fraction, Fraction]]:
        """The black and the red tag of each value, from aces to tens."""

    @property
    def ace_weight(self) -> Fraction:
        """What each ace too many among the cards unseen adds to a side count."""

    def tag_of(self, card: Card) -> Fraction:
        """What a card adds to the count."""

    def is_balanced_at(self, rules: Rules) -> bool:
        """Whether it is played by the true count, and not the running count."""

    def imbalance_at(self, rules: Rules) -> Fraction:
        """What one of a table's decks adds up to."""

    def start_at(self, rules: Rules) -> Fraction:
        """The count after a shuffle."""


class Counter(Hashable, Protocol):
    """A player whose plays may turn on the count, as a `counting.strategy.Strategy`'s do."""

    @property
    def system(self) -> System:
        """How they count."""

    @property
    def counts_aces(self) -> bool:
        """Whether they bet by a side count of aces too."""

    def decks_unseen(self, cards: int) -> Fraction:
        """So many cards in decks, as they judge them."""

    def turning_counts(self, position: Position | None = None) -> list[int]:
        """The rising counts from which they may play a position otherwise; or else any position."""

    def play(self, position: Position, count: int) -> Action:
        """Their play at a count."""


@dataclass(frozen=True, slots=True)
class Setup:
    """A table, how the player plays there, and who else is dealt in. With no `counter`, the chart.

    Bets are no part of it: every round is for 1 on each spot, and is filed under its count.
    `spots_by_count` has rising counts, each with the spots played from there up, and the first
    holds below too. Where it is empty, `spots` are played.
    """

    rules: Rules
    counter: Counter | None = None
    spots: int = 1
    others: int = 0
    sit_out_below: int | None = None
    spots_by_count: tuple[tuple[int, int], ...] = ()
    enter_at: int | None = None
    leave_below: int | None = None

    @property
    def coloured(self) -> frozenset[int]:
        """The values of the cards whose tag depends on their colour."""
        tags = self.counter.system.by_colour if self.counter else ()
        return frozenset(value for value, (black, red) in enumerate(tags, 1) if black != red)

    def spots_at(self, count: int) -> int:
        """The spots played at a count by a player who is in the game; 0 to sit out."""
        if self.sit_out_below is not None and count < self.sit_out_below:
            return 0
        steps = self.spots_by_count or ((count, self.spots),)
        return next((spots for start, spots in reversed(steps) if start <= count), steps[0][1])
