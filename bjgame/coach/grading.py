"""Pricing every decision of a finished round."""

import dataclasses
import functools
from collections.abc import Iterator

from bjgame.coach.advice import advise
from bjgame.coach.index_plays import counted_play
from bjgame.coach.tally import Grade, GradedRound
from bjgame.coach.yardstick import BY_THE_CHART, Yardstick, judge_count, judge_leaving, judge_record
from bjgame.counting.plan import Plan
from bjgame.counting.strategy import Strategy
from bjgame.odds import house_edge
from bjgame.odds.side_bets import side_bet_edge
from bjgame.odds.values import position_values
from bjgame.rules import Action, Round
from bjgame.rules.actions import Phase
from bjgame.rules.cells import cell_of
from bjgame.rules.position import Position
from bjgame.rules.record import PlayedRound, Record

_STAKING_MORE = frozenset({Action.DOUBLE, Action.SPLIT})
_STANDING = frozenset({Action.STAND})


def grade(played: PlayedRound, yardstick: Yardstick = BY_THE_CHART) -> GradedRound:
    """What the house edge cost on a round, and what each of the player's own decisions did.

    A plan must have its edges.
    """
    record, plan = played.record, yardstick.plan
    graded = GradedRound(played, 0.0, ())
    if not record.was_sat_out:
        grades = tuple(_grade(record, number, yardstick) for number in record.own_decisions)
        asked = [(each.position, record.bet_at(each.decision)) for each in grades]
        all_in_cost = sum(
            (bet * _cost_of_too_few_chips(at) for at, bet in (*asked, *_not_asked(record))), 0.0
        )
        edge_cost = record.bet * house_edge(record.rules) + all_in_cost
        graded = GradedRound(played, edge_cost, grades, all_in_cost, *_side_bets(record))
    return _as_a_counters(graded, plan) if plan and record.notes.seen else graded


def _as_a_counters(graded: GradedRound, plan: Plan) -> GradedRound:
    """Add what counting gained, and the verdicts on the bet and on any counts that were given."""
    assert plan.edges
    record = graded.played.record
    rules, notes = record.rules, record.notes
    verdict = judge_record(plan, record)
    # A count may have been given in a shoe that has since been left.
    left = dict(notes.shoes_left)
    return dataclasses.replace(
        graded,
        counting_gain=record.bet * (plan.edges.edge(verdict.count) + house_edge(rules)),
        bet=verdict.slip if rules.plays_for_chips else None,
        counts=tuple(
            judge_count(plan, rules, seen, given, left.get(seen, notes.last_round))
            for given, seen in notes.count_answers
        ),
        leavings=tuple(judge_leaving(plan, rules, *each) for each in notes.shoes_left),
    )


def _grade(record: Record, number: int, yardstick: Yardstick) -> Grade:
    position, action = record.position(number), record.decisions[number].action
    counted = counted_play(yardstick.plan, position) if yardstick.plan else None
    play = counted.play if counted else Strategy(record.rules).play(position)
    cost = 0.0
    if yardstick.kept is not None:
        play, cost = yardstick.kept.get(number, (play, cost))
    elif action != play:
        cost = advise(position, record.bet_at(number), yardstick).cost(action)
    first_try = record.notes.first_tries.get(number)
    return Grade(
        position,
        cell_of(position),
        action,
        play,
        cost,
        position.offers_even_money,
        number,
        is_index=bool(counted and (first_try or action) in counted.by_index),
        first_try=first_try,
        was_helped=number in record.notes.helped,
        free_plays=tuple(filter(position.is_for_free, Action)),
    )


def _side_bets(record: Record) -> tuple[float, float]:
    """What the side bets cost on average, off the top of the shoe; and what they really won."""
    if not record.side_bets:
        return 0.0, 0.0
    on_each = sum(
        bet * _side_bet_edge(record.rules, kind) for kind, bet in record.side_bets.items()
    )
    results = record.results()
    return on_each * len(results), float(sum(sum(each.side_nets.values()) for each in results))


_side_bet_edge = functools.lru_cache(maxsize=32)(side_bet_edge)


def _cost_of_too_few_chips(position: Position) -> float:
    """How much more the chart's play would be worth with the chips for it, per unit bet."""
    if position.phase is not Phase.PLAY:
        return 0.0
    allowed = position.rules.plays(position.hand, position.hands) & _STAKING_MORE
    with_chips = dataclasses.replace(position, legal=position.legal | allowed)
    chart = Strategy(position.rules)
    wanted = chart.play(with_chips)
    if wanted in position.legal:
        return 0.0
    values = position_values(with_chips)
    return max(values[wanted] - values[chart.play(position)], 0.0)


def _not_asked(record: Record) -> Iterator[tuple[Position, int]]:
    """The hands that stood unasked, for want of chips to resplit or redouble; each with its bet.

    They are found by making each decision again with no limit on the chips.
    """
    again = {Action.SPLIT: record.rules.resplit_aces, Action.DOUBLE: record.rules.max_doubles > 1}
    firsts = [n for n, each in record.own_decisions.items() if again.get(each.action)]
    if not firsts:
        return
    for number, decision in record.own_decisions.items():
        if number < firsts[0]:
            continue
        round_, next_asked = record.replay(number), _turn(record.replay(number + 1))
        # A replay's shoe has seen this round's cards alone.
        earlier = [real - here for real, here in zip(decision.seen, round_.shoe.seen, strict=True)]
        round_.set_funds(None)
        round_.apply(decision.action)
        while _turn(round_) != next_asked:
            seen = tuple(map(sum, zip(earlier, round_.shoe.seen, strict=True)))
            stood = dataclasses.replace(round_.position(), legal=_STANDING, seen=seen)
            yield stood, int(round_.bet)
            round_.apply(Action.STAND)


def _turn(round_: Round) -> tuple[int, int] | None:
    """The spot and the hand that are being asked, if any is."""
    return None if round_.is_over else (round_.spot.number, round_.active)
