"""The decision that mattered in a finished contest. It is slow, and brings NumPy."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bjgame.contest.chances import chances
from bjgame.contest.game import Contest
from bjgame.contest.standings import CLOSING_ROUNDS
from bjgame.contest.terms import Scoresheet
from bjgame.contest.view import View, view_of
from bjgame.game import Chances, Choice
from bjgame.language import _
from bjgame.rules import Action
from bjgame.text import figures, labels

_WORTH_TELLING = 0.03  # the chances are no surer than this


class TurningPoint(NamedTuple):
    """A choice that was `made`, and the `other` that it is held against: the best, or the worst."""

    view: View
    chances: Chances
    made: Choice
    other: Choice

    @property
    def gain(self) -> float:
        """What it added to the chance; negative, if the other was better."""
        return self.chances.shares[self.made] - self.chances.shares[self.other]

    @property
    def heading(self) -> str:
        """When it was."""
        return _("Round {number} mattered most").format(number=self.view.standings.number)

    @property
    def words(self) -> str:
        """What it came to; and what the chance was of, unless that was winning."""
        if isinstance(self.made, Action):
            lost = _("Choosing {made} left you {chance}; {other} would have given {others}.")
            kept = _("Choosing {made} gave you {chance}; {other} would have left only {others}.")
        else:
            lost = _("Betting {made} left you {chance}; {other} would have given {others}.")
            kept = _("Betting {made} gave you {chance}; {other} would have left only {others}.")
        shares, _best, place, target, _has_people = self.chances
        sentences = [lost if self.gain < 0 else kept]
        if target:
            sentences.append(_("That is the chance of reaching {target}."))
        elif place > 1:
            sentences.append(_("That is the chance of {place} place."))
        return " ".join(sentences).format(
            made=self._label(self.made),
            chance=figures.percent(shares[self.made]),
            other=self._label(self.other),
            others=figures.percent(shares[self.other]),
            target=figures.amount(target),
            place=figures.ordinal(place),
        )

    def _label(self, choice: Choice) -> str:
        if isinstance(choice, Action):
            return labels.action(choice, self.view.position)
        return figures.amount(choice)


def turning_point(sheet: Scoresheet, seat: int | None = None) -> TurningPoint | None:
    """A person's costliest choice in the closing rounds; with none, the one that gained most.

    There is none if no choice made much difference. The seat is the player's, unless it is given.
    """
    points, seat = [], sheet.terms.player if seat is None else seat
    for view, made in _decisions(sheet):
        if view.seat == seat:
            answer = chances(view, also=made)
            point = TurningPoint(view, answer, made, answer.best)
            if point.gain > -_WORTH_TELLING:
                point = point._replace(other=min(answer.shares, key=answer.shares.__getitem__))
            points.append(point)
    told = [point for point in points if abs(point.gain) >= _WORTH_TELLING]
    return max(told, key=lambda point: (point.gain < 0, abs(point.gain)), default=None)


def _decisions(sheet: Scoresheet) -> Iterator[tuple[View, Choice]]:
    """Each decision that the coach could have been asked about, and what was chosen."""
    early = max(0, sheet.terms.rounds - CLOSING_ROUNDS)
    contest = Contest(replace(sheet, rounds=sheet.rounds[:early]))
    for moves in sheet.rounds[early:]:
        for seat in contest.to_bet:
            if view := view_of(contest):
                yield view, moves.bets[seat]
            contest.deal(moves.bets[seat])
        while contest.in_round and (left := moves.actions[len(contest.sheet.rounds[-1].actions) :]):
            if view := view_of(contest):
                yield view, left[0]
            contest.apply(left[0])
