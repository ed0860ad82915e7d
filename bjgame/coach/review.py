"""The moments at which a finished round can be stopped: what had been seen, and what was done."""

from __future__ import annotations

import itertools
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bjgame.coach.yardstick import cost_words, judge_record
from bjgame.counting.keeping_count import count_words, running_count
from bjgame.counting.plan import Plan
from bjgame.counting.systems import CountSystem
from bjgame.language import _
from bjgame.rules import Round, events
from bjgame.rules.record import Record
from bjgame.text import figures

if TYPE_CHECKING:
    from bjgame.coach.advice import Advice

Seen = tuple[int, ...]
_DEALING = (
    events.BetPlaced,
    events.WagerPlaced,
    events.PlayerDealt,
    events.DealerDealt,
    events.HoleDealt,
)


@dataclass(frozen=True, slots=True)
class Moment:
    """The deal, one of the player's decisions, or the result.

    `shown` is how many of the round's events have happened, and `decision` a number in its record.
    `seen` is None where the record cannot tell; at the deal it is what the bet was made on.
    """

    shown: int
    seen: Seen | None
    decision: int | None = None


def moments(record: Record) -> list[Moment]:
    """The deal, each of the player's own decisions, and the result."""
    ended, has_count = record.replay(), record.rules.has_count
    # A hit is the same event as a dealt card, so the deal is looked for before any decision.
    dealt = itertools.takewhile(lambda event: isinstance(event, _DEALING), record.replay(0).events)
    decisions = [
        Moment(
            len(record.replay(number).events),
            record.position(number).seen if has_count else None,
            number,
        )
        for number in record.own_decisions
    ]
    result = Moment(len(ended.events), _seen_after(record, ended) if has_count else None)
    return [Moment(len(list(dealt)), seen_before(record)), *decisions, result]


def seen_before(record: Record) -> Seen | None:
    """The cards seen before the deal. An old round tells them only by way of its first decision."""
    if not record.rules.has_count:
        return None
    if record.notes.seen:
        return record.notes.seen
    return _seen_in_other_rounds(record, 0) if record.decisions else None


def _seen_after(record: Record, ended: Round) -> Seen | None:
    last = len(record.decisions) - 1
    earlier = _seen_in_other_rounds(record, last) if record.decisions else seen_before(record)
    if earlier is None:
        return None
    seen = ended.shoe.seen.plus(earlier)
    return seen if sum(seen) <= len(record.rules.cards) else None


def _seen_in_other_rounds(record: Record, number: int) -> Seen | None:
    """What a decision had seen, less this round's cards; None if the shoe ran out before it."""
    in_all, here = record.decisions[number].seen, record.replay(number).shoe.seen
    if here.plus(record.notes.seen) == in_all:
        return record.notes.seen
    earlier = tuple(cards - own for cards, own in zip(in_all, here, strict=True))
    return earlier if min(earlier) >= 0 else None


def bet_words(record: Record, plan: Plan | None) -> tuple[str, str]:
    """What was bet; then the plan's bet, if there was a plan, and what a wrong one cost."""
    rules, bets = record.rules, record.own_bets
    if not bets:
        made = _("You sat this round out")
    elif rules.plays_for_chips:
        made = _("You bet {bets}").format(bets=" + ".join(map(figures.amount, bets)))
    else:
        made = _("The deal")
    if not (plan and record.notes.seen and rules.plays_for_chips):
        return made, ""
    verdict = judge_record(plan, record)
    if verdict.is_right:
        is_same = bets == (verdict.wanted,) * verdict.spots or not (bets or verdict.wanted)
        remark = "" if is_same else _("Yours is near enough.")
    elif verdict.cost:
        remark = _("Yours cost {cost}.").format(cost=cost_words(verdict.cost, rules))
    else:
        remark = "" if verdict.cost is None else _("Yours changes the risk.")
    return made, f"{verdict.words} {remark}".strip()


def count_answer_words(record: Record, system: CountSystem) -> str:
    """The running counts that the player gave before the deal, if they were asked."""
    sentences = []
    for given, seen in record.notes.count_answers:
        true = running_count(system, record.rules, seen)
        if given == true:
            words = _("You gave the count as {given}, which was right.")
        else:
            words = _("You gave the count as {given}; it was {true}.")
        sentences.append(words.format(given=count_words(given), true=count_words(true)))
    return " ".join(sentences)


def choice_words(record: Record, number: int, advice: Advice) -> tuple[str, str]:
    """What was chosen at a decision; then what that cost, or that it was no mistake."""
    action, names = record.decisions[number].action, advice.names
    first_try = record.notes.first_tries.get(number, action)
    if advice.cost(action):
        verdict = _("That cost {cost}, against {play}")
        verdict = verdict.format(cost=advice.cost_words(action), play=names[advice.play])
    elif first_try != action:
        verdict = _("Right on second thoughts: you had chosen {play}").format(play=names[first_try])
    elif action != advice.play:
        verdict = _("That was no mistake")
    else:
        was_helped = number in record.notes.helped
        verdict = _("The right play, with the coach's help") if was_helped else _("The right play")
    return _("You chose {play}").format(play=names[action]), verdict
