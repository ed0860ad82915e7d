"""A player's bests, and the story of their present bankroll."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from bjgame.coach.tally import GradedRound, Tally
from bjgame.rules.record import PlayedRound


class Best(NamedTuple):
    """A record, and the number of the round that set it; 0 while none has."""

    amount: Decimal = Decimal(0)
    round_number: int = 0

    def or_better(self, amount: Decimal | int, played: PlayedRound) -> "Best":
        """The record after a round. One that is only equalled stands."""
        return Best(Decimal(amount), played.number) if amount > self.amount else self


@dataclass
class Run:
    """The rounds for chips since a bankroll was taken, which was after the round `after`."""

    after: int = 0
    peak: Decimal = Decimal(0)
    tally: Tally = field(default_factory=Tally)


@dataclass
class Records:
    """Over the rounds up to the one numbered `through`. `streak` is of unaided right plays."""

    through: int = 0
    highest_bankroll: Best = field(default_factory=Best)
    biggest_win: Best = field(default_factory=Best)
    longest_streak: Best = field(default_factory=Best)
    blackjacks: int = 0
    streak: int = 0
    run: Run = field(default_factory=Run)

    def add(self, graded: GradedRound, bankroll_taken_after: int) -> None:
        """Count the next round, which was played from a bankroll taken after a numbered round."""
        played = graded.played
        for grade in graded.unaided:
            self.streak = self.streak + 1 if grade.was_right_first_time else 0
            self.longest_streak = self.longest_streak.or_better(self.streak, played)
        self.blackjacks += _blackjacks_in(played)
        if played.record.rules.plays_for_chips and not played.record.was_sat_out:
            highest = played.record.funds + max(played.net, Decimal(0))
            self.highest_bankroll = self.highest_bankroll.or_better(highest, played)
            self.biggest_win = self.biggest_win.or_better(played.net, played)
            if self.run.after != bankroll_taken_after:
                self.run = Run(bankroll_taken_after)
            self.run.peak = max(self.run.peak, highest)
            self.run.tally.add(graded)


def _blackjacks_in(played: PlayedRound) -> int:
    dealt = played.record.replay(0)
    own = dealt.spots_of()
    return sum(dealt.rules.is_blackjack(spot.hand) for spot in own)
