"""A player's bests and the story of their bankroll, and quiet credit for playing well."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from bjgame.coach.tally import GradedRound, Tally
from bjgame.language import _, lazy, ngettext
from bjgame.rules import Round
from bjgame.rules.record import PlayedRound
from bjgame.rules.settlement import Outcome, payout
from bjgame.text import figures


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


@dataclass
class TrophyRecord:
    """The round that first won each trophy, by its id, among those up to the one `through`.

    `streak` is of unaided right plays, and `had_blackjack` is of the last round that was played.
    """

    through: int = 0
    won: dict[str, int] = field(default_factory=dict)
    streak: int = 0
    had_blackjack: bool = False


def _blackjacks_in(played: PlayedRound) -> int:
    dealt = played.record.replay(0)
    own = dealt.spots_of()
    return sum(dealt.rules.is_blackjack(spot.hand) for spot in own)


_SHORTEST_STREAK = 3
_LOST_BY = {
    Outcome.BUST: lazy("Right play, unlucky card."),
    Outcome.SURRENDERED: lazy("Right play: giving up was the cheapest way out."),
    Outcome.RESCUED: lazy("Right play: a rescue was the cheapest way out."),
    Outcome.DEALER_BLACKJACK: lazy("Right play, but nothing beats a blackjack."),
    Outcome.LOWER: lazy("Right play, but the dealer had the better cards."),
    Outcome.TIE_LOST: lazy("Right play, but a tie goes to the dealer."),
}


def streak_words(streak: int) -> str:
    """A run of right plays, once it is long enough to speak of."""
    words = ngettext("{plays} right play in a row", "{plays} right plays in a row", streak)
    return words.format(plays=figures.number(streak)) if streak >= _SHORTEST_STREAK else ""


def consolation(round_: Round, graded: GradedRound) -> str:
    """A line for a round whose hands lost although every decision was right; else nothing."""
    grades = graded.grades
    if round_.net >= 0 or not grades or not all(each.was_right_first_time for each in grades):
        return ""
    hands = [hand for spot in round_.spots_of() for hand in spot.hands]
    outcomes = {hand.outcome for hand in hands if hand.outcome and hand.stake.own}
    lost = [outcome for outcome in outcomes if payout(round_.rules, outcome) < 0]
    if not lost:  # the loss was a side bet's
        return ""
    if lost == [Outcome.DEALER_BLACKJACK] and round_.rules.player_21_wins:
        return _("Right play, but the dealer had blackjack.")  # which the player's would beat
    return str(_LOST_BY[lost[0]]) if len(lost) == 1 else _("Right play, unlucky cards.")
