"""The chart's rows, and how it is read at the table."""

import dataclasses
import random

import pytest
from hypothesis import given, settings

from bjgame.odds import chart as charts
from bjgame.odds.chart import basic_strategy
from bjgame.odds.hands import best_play
from bjgame.rules import Action, Round, Shoe, table
from bjgame.rules.actions import Phase
from bjgame.rules.cards import count_values
from bjgame.rules.cells import ACE, Cell, Kind, Row, cell_of
from bjgame.rules.files import changed
from tests.odds.brute_force import BruteForce
from tests.odds.tables import vegas
from tests.support import played, rule_sets


def decision(rules, cards, *actions, funds=None):
    return played(rules, cards, " ".join(actions), funds=funds).position()


SURRENDER = vegas(surrender="late", hits_soft_17=True)


@pytest.mark.parametrize(
    ("position", "cell", "play"),
    [
        (decision(SURRENDER, "A 4 7 9"), ("soft 18", "4"), "double"),
        (decision(SURRENDER, "A 4 3 9 4", "hit"), ("soft 18", "4"), "stand"),
        (decision(SURRENDER, "5 4 6 9", funds=10), ("hard 11", "4"), "hit"),
        (decision(SURRENDER, "K Q 6 9"), ("hard 16", "T"), "surrender"),
        (decision(SURRENDER, "8 Q 8 9 7", "split"), ("hard 15", "T"), "hit"),
        (decision(SURRENDER, "8 A 8 9"), ("insurance", "A"), "decline"),
        (decision(SURRENDER, "8 A 8 9", "decline"), ("pair 8", "A"), "surrender"),
        (decision(SURRENDER, "8 A 8 9 8", "decline", "split"), ("pair 8", "A"), "split"),
        (decision(SURRENDER, "8 6 8 9", funds=10), ("hard 16", "6"), "stand"),
        (decision(SURRENDER, "2 6 2 9", funds=10), ("hard 4", "6"), "hit"),
        (decision(SURRENDER, "A 8 A 9", funds=10), ("soft 12", "8"), "hit"),
        (decision(vegas(resplit_aces=True), "A 8 A 9 A", "split"), ("pair A", "8"), "split"),
        (decision(table("classic"), "7 T 7 9 7", "hit"), ("hard 21", "T"), "stand"),
        (decision(table("classic"), "A T K 9"), ("soft 21", "T"), "stand"),
        (decision(table("tens"), "1 1 1 9"), ("hard 2", "1"), "hit"),
    ],
)
def test_reading_the_chart(position, cell, play):
    chart = basic_strategy(position.rules)
    assert (cell_of(position).key, chart.play(position)) == ("|".join(cell), play)


def test_split_aces_that_may_not_hit_split_again_where_the_chart_says_hit():
    rules = vegas(hole_card="none", resplit_aces=True)
    assert basic_strategy(rules).code(Cell(Row(Kind.PAIR, ACE), ACE)) == "H"
    again = decision(rules, "A A A A", "decline", "split")
    assert basic_strategy(rules).play(again) is Action.SPLIT


def test_rows_follow_the_table():
    def totals(kind, low):
        return tuple(Row(Kind(kind), total) for total in range(low, 21))

    assert basic_strategy(table("classic")).rows == totals("hard", 4) + totals("soft", 12)
    assert basic_strategy(table("tens")).rows == totals("hard", 2)
    chart = basic_strategy(changed(table("tens"), {"max_hands": 2}))
    assert chart.upcards == (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)
    assert chart.rows == totals("hard", 3) + tuple(Row(Kind.PAIR, card) for card in chart.upcards)


def test_at_an_endless_pack_totals_are_the_best_play():
    rules = table("tens")
    chart, pack = basic_strategy(rules), count_values(rules.cards)
    for upcard in (1, 4, 6, 10):
        brute = BruteForce(rules, upcard)
        for total in range(11, 21):
            best = best_play(brute.values(pack, (10, total - 10), ["hit", "stand"]))
            assert chart.code(Cell(Row(Kind.HARD, total), upcard)) == best[0].upper()
    assert chart.cost() == pytest.approx(0, abs=1e-12)


def test_advice_needs_only_its_own_column(monkeypatch):
    asked, column = [], charts.column
    monkeypatch.setattr(
        charts, "column", lambda rules, up, is_free: asked.append(up) or column(rules, up)
    )
    rules = vegas(decks=7)
    for name in ("One", "Two"):
        renamed = dataclasses.replace(rules, name=name)
        basic_strategy(renamed).play(decision(renamed, "T 9 6 9"))
    assert asked == [9]


@settings(max_examples=10)
@given(rule_sets())
def test_the_chart_has_a_legal_play_whatever_came_before(rules):
    chart, rng = basic_strategy(rules), random.Random(1)
    shoe = Shoe(rules, rng)
    for _ in range(300):
        round_ = Round(rules, shoe, funds=rules.min_bet * rng.randint(1, 5))
        while not round_.is_over:
            position = round_.position()
            assert chart.play(position) in position.legal
            assert position.phase is Phase.INSURANCE or chart.code(chart.cell(position))
            round_.apply(rng.choice(sorted(position.legal)))
    assert all(chart.code(Cell(row, upcard)) for row in chart.rows for upcard in chart.upcards)
    assert -1e-12 < chart.cost() < 0.002
