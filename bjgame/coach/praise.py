"""Quiet credit for playing well, whatever the cards then did."""

from bjgame.coach.tally import GradedRound
from bjgame.language import _, lazy, ngettext
from bjgame.rules import Round
from bjgame.rules.settlement import Outcome, payout
from bjgame.text import figures

_SHORTEST_STREAK = 3
_LOST_BY = {
    Outcome.BUST: lazy("Right play, unlucky card."),
    Outcome.SURRENDERED: lazy("Right play: giving up was the cheapest way out."),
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
    outcomes = {hand.outcome for hand in hands if hand.outcome}
    lost = [outcome for outcome in outcomes if payout(round_.rules, outcome) < 0]
    if not lost:  # the loss was a side bet's
        return ""
    return str(_LOST_BY[lost[0]]) if len(lost) == 1 else _("Right play, unlucky cards.")
