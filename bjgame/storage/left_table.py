"""What a player leaves at a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from bjgame.rules import Rules
from bjgame.rules.record import CountAnswers, Record, ShoesLeft
from bjgame.rules.shoe_entry import LastRound
from bjgame.rules.wagers import WagerKind


@dataclass(frozen=True, slots=True)
class Score:
    """A points table's score, and the rounds that made it."""

    points: Decimal = Decimal(0)
    won: int = 0
    lost: int = 0
    pushed: int = 0

    def after(self, net: Decimal) -> "Score":
        """The score after one more round."""
        won, lost, pushed = self.won + (net > 0), self.lost + (net < 0), self.pushed + (net == 0)
        return Score(self.points + net, won, lost, pushed)


@dataclass(frozen=True, slots=True)
class LeftTable:
    """A table as it was left.

    `shoe` is the shoe's snapshot, and `record` the round on the felt. `staked` is the chips on
    that round while it is unfinished, and None otherwise. The last bets were `last_bet` on the
    first spot, `further_bets` on any more, and `side_bets` on each. `others` is how many other
    players are wanted. The rest wait to go into the next round's notes.
    """

    rules: Rules
    shoe: Mapping[str, Any]
    record: Record | None
    staked: Decimal | None
    last_bet: int
    score: Score
    further_bets: tuple[int, ...] = ()
    side_bets: Mapping[WagerKind, int] = field(default_factory=dict)
    others: int = 0
    count_answers: CountAnswers = ()
    last_round: LastRound = LastRound.NONE
    shoes_left: ShoesLeft = ()
