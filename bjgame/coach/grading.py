"""Pricing every decision of a finished round."""

import dataclasses
import functools
from collections.abc import Iterator

from bjgame.coach.advice import advise
from bjgame.coach.tally import Grade, GradedRound
from bjgame.odds import house_edge
from bjgame.odds.values import position_values
from bjgame.rules import Action, Round
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.rules.record import PlayedRound, Record
from bjgame.side_bet_odds import side_bet_edge
from bjgame.strategy.policy import CHART
from bjgame.text.cells import cell_of

_STAKING_MORE = frozenset({Action.DOUBLE, Action.SPLIT})
_STANDING = frozenset({Action.STAND})


def grade(played: PlayedRound) -> GradedRound:
    """What the house edge cost on a round, and what each of the player's own decisions did."""
    record = played.record
    if record.was_sat_out:
        return GradedRound(played, 0.0, ())
    grades = tuple(_grade(record, number) for number in record.own_decisions)
    asked = [(each.position, record.bet_at(each.decision)) for each in grades]
    all_in_cost = sum(
        (bet * _cost_of_too_few_chips(position) for position, bet in (*asked, *_not_asked(record))),
        0.0,
    )
    edge_cost = record.bet * house_edge(record.rules) + all_in_cost
    return GradedRound(played, edge_cost, grades, all_in_cost, *_side_bets(record))


def _grade(record: Record, number: int) -> Grade:
    position, action = record.position(number), record.decisions[number].action
    play = CHART.play(position)
    cost = 0.0 if action == play else advise(position, record.bet_at(number)).cost(action)
    cell = cell_of(position)
    return Grade(position, cell, action, play, cost, position.offers_even_money, number)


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
    wanted = CHART.play(with_chips)
    if wanted in position.legal:
        return 0.0
    values = position_values(with_chips)
    return max(values[wanted] - values[CHART.play(position)], 0.0)


def _not_asked(record: Record) -> Iterator[tuple[Position, int]]:
    """The split aces that stood unasked, for want of chips to resplit; each with its bet.

    They are found by making each decision again with no limit on the chips.
    """
    splits = [n for n, each in record.own_decisions.items() if each.action is Action.SPLIT]
    if not (splits and record.rules.resplit_aces):
        return
    for number, decision in record.own_decisions.items():
        if number < splits[0]:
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
