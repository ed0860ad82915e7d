"""Pricing every decision of a finished round."""

from bjgame.coach.advice import advise
from bjgame.coach.reasons import is_even_money
from bjgame.coach.tally import Grade, GradedRound
from bjgame.odds import house_edge
from bjgame.rules.record import PlayedRound
from bjgame.strategy.policy import CHART
from bjgame.text.cells import cell_of


def grade(played: PlayedRound) -> GradedRound:
    """What the house edge cost on a round, and what each decision did."""
    record = played.record
    grades = []
    for number, decision in enumerate(record.decisions):
        position = record.position(number)
        play = CHART.play(position)
        is_charts = decision.action == play
        cost = 0.0 if is_charts else advise(position, record.bet).cost(decision.action)
        cell = cell_of(position)
        grades.append(Grade(position, cell, decision.action, play, cost, is_even_money(position)))
    return GradedRound(played, house_edge(record.rules) * record.bet, tuple(grades))
