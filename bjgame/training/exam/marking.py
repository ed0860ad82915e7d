"""Marking the test: finding each error, its cause, and what such errors cost an hour."""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from bjgame.coach.grading import grade
from bjgame.coach.index_plays import counted_play
from bjgame.coach.yardstick import (
    BetVerdict,
    Skill,
    Yardstick,
    count_name,
    honest_counts,
    judge_bet,
)
from bjgame.counting.keeping_count import count_words, running_count
from bjgame.counting.plan import Outlook, Plan
from bjgame.rules.record import PlayedRound
from bjgame.text import figures
from bjgame.training.exam.paper import CountGiven, Paper
from bjgame.training.exam.report import Error, Marks, Report

_LEAST_EDGE = 0.001


class Scaled(NamedTuple):
    """What each round's cost is multiplied by, and the standard error of the hour's total."""

    weights: list[float]
    error: float


def win_an_hour(plan: Plan, outlook: Outlook) -> float:
    """What a plan wins when it is played without an error."""
    frequencies = outlook.frequency_by_count.items()
    a_round = sum(share * plan.bet(count) * outlook.edge(count) for count, share in frequencies)
    return a_round * plan.spots * plan.pace


def scale_plays(plan: Plan, outlook: Outlook, rounds: Sequence[tuple[int, float]]) -> Scaled:
    """For rounds given as a count and what wrong plays cost. That grows with the bet."""
    return _scale(plan, outlook, rounds, plan.ramp.bet)


def scale_bets(plan: Plan, outlook: Outlook, rounds: Sequence[tuple[int, float]]) -> Scaled:
    """For rounds given as a count and what a wrong bet cost. That grows with the edge too."""

    def at_stake(count: int) -> float:
        return plan.ramp.bet(count) * max(abs(outlook.edge(count)), _LEAST_EDGE)

    return _scale(plan, outlook, rounds, at_stake)


def _scale(
    plan: Plan,
    outlook: Outlook,
    rounds: Sequence[tuple[int, float]],
    at_stake: Callable[[int], float],
) -> Scaled:
    def is_raised(count: int) -> bool:
        return plan.bet(count) > plan.ramp.smallest

    weights, variance = {}, 0.0
    for part in {is_raised(count) for count, _ in rounds}:
        tested = [(at_stake(count), cost) for count, cost in rounds if is_raised(count) == part]
        staked, lost = map(sum, zip(*tested, strict=True))
        shares = outlook.frequency_by_count.items()
        usual = sum(share * at_stake(count) for count, share in shares if is_raised(count) == part)
        weights[part] = plan.pace * usual / staked
        scatter = sum((cost - stake * lost / staked) ** 2 for stake, cost in tested)
        variance += weights[part] ** 2 * scatter * len(tested) / max(len(tested) - 1, 1)
    return Scaled([weights[is_raised(count)] for count, _ in rounds], math.sqrt(variance))


def mark(paper: Paper) -> Report:
    """The report on a finished paper, whose plan has its outlook."""
    plan = paper.plan
    assert plan.outlook
    counts = [honest_counts(plan, paper.rules, each.record.notes.seen)[0] for each in paper.rounds]
    by_bets = [list(_bet_errors(paper, played)) for played in paper.rounds]
    by_plays = [list(_play_errors(paper, played)) for played in paper.rounds]
    bets, bets_error = _an_hour(plan, counts, by_bets, scale_bets)
    plays, plays_error = _an_hour(plan, counts, by_plays, scale_plays)
    slips = list(_count_slips(paper))
    decisions = sum(len(played.record.own_decisions) for played in paper.rounds)
    return Report(
        win_an_hour(plan, plan.outlook),
        2 * math.hypot(bets_error, plays_error),
        tuple(sorted([*bets, *plays, *slips], key=lambda error: -error.hourly)),
        bets=Marks(len(paper.rounds) - len(bets), len(paper.rounds)),
        plays=Marks(decisions - len(plays), decisions),
        counts=Marks(len(paper.counts) - len(slips), len(paper.counts)),
        in_time=Marks(paper.answers - paper.slow, paper.answers),
        farthest_out=max((abs(_drift(paper, each)) for each in paper.counts), default=Fraction(0)),
    )


def _an_hour(
    plan: Plan, counts: list[int], by_round: list[list[Error]], scale: Callable[..., Scaled]
) -> tuple[list[Error], float]:
    """Each round's errors, priced by the hour; and the standard error of their sum."""
    costs = [sum(error.cost for error in errors) for errors in by_round]
    weights, standard_error = scale(plan, plan.outlook, list(zip(counts, costs, strict=True)))
    return [
        error._replace(hourly=error.cost * weight)
        for errors, weight in zip(by_round, weights, strict=True)
        for error in errors
    ], standard_error


def _drift(paper: Paper, given: CountGiven) -> Fraction:
    return given.running - running_count(paper.plan.system, paper.rules, given.seen)


def _drift_before(paper: Paper, number: int) -> Fraction:
    """How far out the last count was that was given before a round, in the same shoe."""
    earlier = [given for given in paper.counts if given.after < number]
    return _drift(paper, earlier[-1]) if earlier and not earlier[-1].ends_shoe else Fraction(0)


def _drifts_during(paper: Paper, played: PlayedRound) -> set[Fraction]:
    """How far out the player's count may have been in a round, by the answers either side of it."""
    later = next(given for given in paper.counts if given.after >= played.number)
    before, after = _drift_before(paper, played.number), _drift(paper, later)
    return {before, (before + after) / 2, after} - {Fraction(0)}


def _count_slips(paper: Paper) -> Iterator[Error]:
    """A slip costs nothing in itself: its cost is in the bets and plays that it spoils."""
    for given in paper.counts:
        drift = _drift(paper, given)
        if drift and drift != _drift_before(paper, given.after):
            said, was = count_words(given.running), count_words(given.running - drift)
            played = next(each for each in paper.rounds if each.number == given.after)
            words = f"You gave the running count as {said}; it was {was}."
            yield Error(Skill.COUNTS, played, None, words, 0.0)


def _bet_errors(paper: Paper, played: PlayedRound) -> Iterator[Error]:
    record, drifts = played.record, _drifts_during(paper, played)

    def judged(drift: Fraction) -> BetVerdict:
        placed = record.notes.seen, record.own_bets, record.funds, record.others
        return judge_bet(paper.plan, paper.rules, *placed, drift)

    verdict = judged(Fraction(0))
    if not verdict.is_right:
        skill = Skill.COUNTS if any(judged(drift).is_right for drift in drifts) else Skill.BETS
        did = f"bet {figures.amount(record.own_bets[0])}" if record.own_bets else "sat out"
        yield Error(skill, played, None, f"You {did}. {verdict.words}", verdict.slip.cost)


def _play_errors(paper: Paper, played: PlayedRound) -> Iterator[Error]:
    plan, drifts = paper.plan, _drifts_during(paper, played)
    for each in grade(played, Yardstick(plan)).grades:
        if not each.cost:
            continue
        skill = Skill.INDICES if each.is_index else Skill.PLAYS
        if any(each.action in counted_play(plan, each.position, by).accepted for by in drifts):
            skill = Skill.COUNTS
        count = count_name(plan, honest_counts(plan, paper.rules, each.position.seen)[0])
        words = f"{each.cell.words}, at {count}: {each.play}, not {each.action}."
        yield Error(skill, played, each.decision, words[0].upper() + words[1:], each.cost)
