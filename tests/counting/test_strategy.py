"""Strategies: the chart's, a plan's, and that of the published indices."""

import dataclasses
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjgame.counting.plan import Plan
from bjgame.counting.published import book_players
from bjgame.counting.ramps import Ramp
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import HI_LO
from bjgame.rules import Round, Shoe, table
from tests.support import played, rule_sets


def exactly(position):
    return book_players(position.rules)[0].play(position)


def by_eye(position):
    return book_players(position.rules)[1].play(position)


def at_count(name, cards, running, unseen=208, actions="", funds=None):
    """A decision after enough fives or tens for this running count, and eights for the rest."""
    position = played(table(name), cards, actions, funds=funds).position()
    fives, tens = max(running, 0), max(-running, 0)
    eights = len(position.rules.cards) - unseen - fives - tens
    return dataclasses.replace(position, seen=(0, 0, 0, 0, fives, 0, 0, eights, 0, tens))


# With four decks unseen, the running count is four times the index of hilo_indices.csv.
@pytest.mark.parametrize(
    ("name", "cards", "running", "below", "at_or_above"),
    [
        ("vegas", "T A 9 9", 12, "decline", "insure"),
        ("vegas", "T T 6 9", 0, "hit", "stand"),
        ("vegas", "T 2 3 9", -4, "hit", "stand"),
        ("vegas", "T 6 K 9", 16, "stand", "split"),
        ("vegas", "5 T 5 9", 16, "hit", "double"),
        ("atlantic", "T T 5 9", 0, "hit", "surrender"),
    ],
)
def test_the_play_changes_at_the_index(name, cards, running, below, at_or_above):
    assert exactly(at_count(name, cards, running - 1)) == below
    assert exactly(at_count(name, cards, running)) == at_or_above


@pytest.mark.parametrize(
    ("position", "play"),
    [
        (at_count("atlantic", "T T 6 9", 40), "surrender"),
        (at_count("atlantic", "T T 5 9", 40), "surrender"),
        (at_count("vegas", "8 T 8 9", 40), "split"),
        (at_count("vegas", "5 2 4 9", 40, funds=10), "hit"),
        (at_count("vegas", "2 2 3 9 4", 40, actions="hit"), "hit"),
        (at_count("downtown", "T T 6 9", 10, unseen=52), "hit"),
    ],
)
def test_where_no_index_applies_the_play_is_the_charts(position, play):
    assert exactly(position) == Strategy(position.rules).play(position) == play


def test_decks_may_be_judged_to_the_nearest_half():
    position = at_count("vegas", "T A 9 9", 12, unseen=211)  # 2.96, or 12 over four decks
    assert (exactly(position), by_eye(position)) == ("decline", "insure")


@settings(max_examples=8)
@given(st.sampled_from([table("vegas"), table("european")]) | rule_sets())
def test_every_strategy_bets_and_plays_within_the_rules(rules):
    shoe = Shoe(rules, random.Random(1))
    for strategy in (Strategy(rules), *book_players(rules)) * 60:
        round_ = Round(rules, shoe, strategy.bet(0), funds=3 * rules.min_bet)
        while not round_.is_over:
            play = strategy.play(round_.position())
            assert play in round_.legal_actions()
            round_.apply(play)


def test_a_plans_strategy_bets_by_the_count_of_the_cards_seen():
    plan = Plan(HI_LO, Ramp.parse("1:15 2:60"), 15, 15_000, sit_out_below=0)
    strategy = Strategy.of(table("vegas"), plan)
    counts = [strategy.count(at_count("vegas", "T T 6 9", each).seen) for each in (-1, 7, 8)]
    assert (counts, [strategy.bet(count) for count in counts]) == ([-1, 1, 2], [0, 15, 60])
