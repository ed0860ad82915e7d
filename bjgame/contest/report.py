"""How the player played a contest, and how the cards fell. It is slow, and brings NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass

from bjgame.coach import reports
from bjgame.coach.grading import grade
from bjgame.coach.tally import Tally
from bjgame.contest.standings import CLOSING_ROUNDS
from bjgame.contest.terms import Terms
from bjgame.language import _
from bjgame.rules.record import PlayedRound


@dataclass(frozen=True, slots=True)
class Verdict:
    """A few sentences on the player's accuracy, and one on their luck."""

    accuracy: str
    luck: str


def judge(rounds: Sequence[PlayedRound], terms: Terms) -> Verdict:
    """Grade the player's rounds by the chart, allowing that it knows nothing of the standings."""
    tally, late, length = Tally(), 0, terms.rounds
    for played in rounds:
        graded = grade(played)
        tally.add(graded)
        if played.number > length - CLOSING_ROUNDS:
            late += sum(bool(each.cost) for each in graded.grades)
    accuracy = [reports.accuracy(tally)]
    if late:
        accuracy.append(
            _(
                "That counts {late} in the last {closing} rounds, where a play made for the "
                "standings can be right although the chart says otherwise."
            ).format(late=late, closing=CLOSING_ROUNDS)
        )
    if early := [m for m in tally.costliest if m.round_number <= length - CLOSING_ROUNDS]:
        look = _("Look again at round {number}.").format(number=early[0].round_number)
        accuracy += [look, early[0].words]
    return Verdict(" ".join(accuracy), reports.verdict(tally, terms.rules))
