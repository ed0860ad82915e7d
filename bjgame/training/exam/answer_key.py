"""What a plan calls for in the test, allowing for a tray that has to be judged by eye."""

import math
from dataclasses import dataclass
from fractions import Fraction

from bjgame.counting.keeping_count import Rounding, decks_unseen, running_count
from bjgame.counting.plan import Plan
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

    strategy: Strategy
    drift: Fraction = Fraction(0)
    misread: int = 0

    @classmethod
    def of(cls, rules: Rules, plan: Plan) -> "AnswerKey":
        """The key to a plan."""
        return cls(Strategy.of(rules, plan))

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

    def bets(self, seen: Seen) -> set[int]:
        """The right bets on each spot; 0 is to sit out."""
        return set(map(self.strategy.bet, self.counts(seen)))

    def plays(self, position: Position, seen_at_the_bet: Seen) -> set[Action]:
        """The right plays."""
        if not self.strategy.indices_for(position):
            return {self.strategy.play(position)}
        counts = self.counts(position.seen, sum(position.seen) - sum(seen_at_the_bet))
        return {self.strategy.play(position, count) for count in counts}
