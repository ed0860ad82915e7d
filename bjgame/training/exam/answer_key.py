"""What a plan calls for in the test, allowing for a tray that has to be judged by eye."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction

from bjgame.counting.keeping_count import (
    Rounding,
    ace_adjustment,
    aces_due,
    decks_unseen,
    running_count,
)
from bjgame.counting.plan import Plan
from bjgame.counting.stakes import Stake, stake_at
from bjgame.counting.strategy import Strategy
from bjgame.rules import Action, Rules
from bjgame.rules.position import Position

Seen = tuple[int, ...]
# Every tray is drawn to one height, so the eye errs by a share of the shoe: half a deck in six.
_PARTS_OF_A_TRAY = 12


@dataclass(frozen=True)
class AnswerKey:
    """The right answers; or those of a player whose count or tray is out by so much.

    `drift` is added to the running count, and `misread` to the cards that are left.
    """

    plan: Plan
    strategy: Strategy
    drift: Fraction = Fraction(0)
    misread: int = 0

    @classmethod
    def of(cls, rules: Rules, plan: Plan) -> "AnswerKey":
        """The key to a plan."""
        return cls(plan, Strategy.of(rules, plan))

    def running(self, seen: Seen) -> Fraction:
        """The running count."""
        return running_count(self.strategy.system, self.strategy.rules, seen) + self.drift

    def decks(self, unseen: int) -> Fraction:
        """So many cards in decks, as the plan rounds them."""
        return self.strategy.decks_unseen(unseen)

    def fair_decks(self, unseen: int, on_table: int = 0) -> tuple[Fraction, Fraction]:
        """The fewest and the most decks that a fair look gives, rounded as in the plan or not.

        The cards `on_table` are not yet in the tray, and may be left out of it.
        """
        rules = self.strategy.rules
        leeway = min(len(rules.cards) // _PARTS_OF_A_TRAY, rules.deck_size // 2)
        ends = unseen + self.misread - leeway, unseen + self.misread + on_table + leeway
        ways = self.strategy.rounding, Rounding.EXACT
        looks = [decks_unseen(rules, cards, rounding) for cards in ends for rounding in ways]
        return min(looks), max(looks)

    def counts(self, seen: Seen, on_table: int = 0) -> range:
        """Each count that may fairly be played by."""
        ends = [running := self.running(seen)]
        if self.strategy.system.is_balanced_at(self.strategy.rules):
            unseen = len(self.strategy.rules.cards) - sum(seen)
            ends = [running / decks for decks in self.fair_decks(unseen, on_table)]
        return range(math.floor(min(ends)), math.floor(max(ends)) + 1)

    def betting_counts(self, seen: Seen) -> range:
        """Each count that may fairly be bet by. The aces that are due go by the tray too."""
        if not self.plan.counts_aces:
            return self.counts(seen)
        system, rules = self.strategy.system, self.strategy.rules
        unseen, ends = len(rules.cards) - sum(seen), []
        exact = self.running(seen) + ace_adjustment(system, rules, seen)
        for decks in self.fair_decks(unseen):
            overlooked = decks * rules.deck_size - unseen
            running = exact - system.ace_weight * aces_due(rules, 1) * overlooked
            ends.append(running / decks if system.is_balanced_at(rules) else running)
        return range(math.floor(min(ends)), math.floor(max(ends)) + 1)

    def stakes(self, seen: Seen, is_in: bool = True) -> set[Stake]:
        """The right things to do before a deal, for a player who played the last round or not."""
        return {stake_at(self.plan, count, is_in) for count in self.betting_counts(seen)}

    def stake(self, seen: Seen, is_in: bool = True) -> Stake:
        """The one of them that the plan calls for, with the cards counted exactly."""
        return stake_at(self.plan, self.strategy.betting_count(seen), is_in)

    def without_aces(self) -> "AnswerKey":
        """The key of a player who keeps no side count."""
        plan = replace(self.plan, counts_aces=False)
        return replace(self, plan=plan, strategy=Strategy.of(self.strategy.rules, plan))

    def plays(self, position: Position, seen_at_the_bet: Seen) -> set[Action]:
        """The right plays."""
        if not self.strategy.indices_for(position):
            return {self.strategy.play(position)}
        counts = self.counts(position.seen, sum(position.seen) - sum(seen_at_the_bet))
        return {self.strategy.play(position, count) for count in counts}
