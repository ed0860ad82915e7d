"""Pricing every decision of a finished round."""

import dataclasses
from collections.abc import Iterator

from bjgame.coach.advice import advise
from bjgame.coach.tally import Grade, GradedRound
from bjgame.odds import house_edge
from bjgame.odds.values import position_values
from bjgame.rules import Action
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.rules.record import PlayedRound, Record
from bjgame.strategy.policy import CHART
from bjgame.text.cells import cell_of


def grade(played: PlayedRound) -> GradedRound:
    """What the house edge cost on a round, and what each decision did."""
    record = played.record
    grades = tuple(
        _grade(record.position(number), decision.action, record.bet)
        for number, decision in enumerate(record.decisions)
    )
    positions = (*(each.position for each in grades), *_not_asked(record))
    all_in_cost = record.bet * sum(map(_cost_of_too_few_chips, positions), 0.0)
    edge_cost = record.bet * house_edge(record.rules) + all_in_cost
    return GradedRound(played, edge_cost, grades, all_in_cost)


def _grade(position: Position, action: Action, bet: int) -> Grade:
    play = CHART.play(position)
    cost = 0.0 if action == play else advise(position, bet).cost(action)
    return Grade(position, cell_of(position), action, play, cost, position.offers_even_money)


def _cost_of_too_few_chips(position: Position) -> float:
    """How much more the chart's play would be worth with the chips for it, per unit bet."""
    if position.phase is not Phase.PLAY:
        return 0.0
    with_chips = dataclasses.replace(
        position, legal=position.rules.plays(position.hand, position.hands)
    )
    wanted = CHART.play(with_chips)
    if wanted in position.legal:
        return 0.0
    values = position_values(with_chips)
    return max(values[wanted] - values[CHART.play(position)], 0.0)


def _not_asked(record: Record) -> Iterator[Position]:
    """The split aces that stood unasked after the last decision, for want of chips to resplit."""
    if not any(decision.action is Action.SPLIT for decision in record.decisions):
        return
    last = record.decisions[-1]
    round_ = record.replay(len(record.decisions) - 1)
    # A replay's shoe has seen this round's cards alone.
    earlier = [real - here for real, here in zip(last.seen, round_.shoe.seen, strict=True)]
    round_.set_funds(None)
    round_.apply(last.action)
    while not round_.is_over:
        seen = tuple(map(sum, zip(earlier, round_.shoe.seen, strict=True)))
        yield dataclasses.replace(round_.position(), legal=frozenset({Action.STAND}), seen=seen)
        round_.apply(Action.STAND)
