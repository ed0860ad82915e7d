"""The sum against what was expected, in cases worked by hand."""

from datetime import date
from decimal import Decimal

import pytest

from bjgame.casino_log.totals import running_totals, verdict
from bjgame.casino_log.visits import Expectation, Visit


def visit(hours, result, win=None, sd=None):
    plan = sd and Expectation("", win, sd)
    return Visit(date(2026, 1, 1), "", Decimal(hours), Decimal(result), "", plan)


def test_means_and_variances_add_and_a_visit_with_no_plan_is_left_out():
    visits = [visit(9, -700, 20, 100), visit(2, 5000), visit(4, 450, 17.5, 200)]
    totals = running_totals(visits)[-1]
    assert (totals.hours, totals.result, totals.expected, totals.sd) == (13, -250, 250, 500)
    # One SD below is 15.9%; and the win is two SDs after (1000 ÷ 250)² × 13 = 208 hours.
    assert totals.hours_to_know == 195
    assert verdict(visits) == (
        "You are 500 below the +250 that your plan expected. That is ordinary luck: about 1 player"
        " in 6 does as badly or worse. It would take about 200 hours more to tell this plan’s win"
        " from breaking even. This leaves out 1 visit with no plan: +5,000 in 2 hours."
    )


@pytest.mark.parametrize(
    ("logged", "words"),
    [
        (visit(1, 310, 10, 100), "unusual: only about 1 player in 740 does as well"),
        (visit(1, -500, 10, 100), "Luck alone hardly ever"),
        (visit(1, 0, -10, 100), "expects no win"),
        (visit(900, 9000, 10, 100), "about 2,700 hours more would halve"),
        (visit(1, 0), "No visit has a plan"),
    ],
)
def test_the_other_verdicts(logged, words):
    assert words in verdict([logged])
