"""Counting at Spanish 21 and Free Bet."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from benchmarks.exam_players import Player, Sitter
from bjgame.counting.index_files import index_of, row_of
from bjgame.counting.index_search import find_indices
from bjgame.counting.plan import Edges, Plan
from bjgame.counting.published import deviations_at
from bjgame.counting.ramps import Ramp
from bjgame.counting.removal import effects_of_removal
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import HI_LO, CountError
from bjgame.odds.edge import house_edge
from bjgame.odds.unseen import full_shoe
from bjgame.rules import Action, table
from bjgame.rules.cards import Hand, parse_cards
from bjgame.rules.cells import INSURANCE
from bjgame.rules.position import Position
from bjgame.training.exam.marking import mark
from bjgame.training.exam.paper import Paper, _Setter
from bjgame.training.exam.report import Part
from tools.removal import players_edge

SPANISH, FREE_BET = table("spanish"), table("free-bet")


def holding(rules, cards, upcard, **stake):
    *cards, upcard = parse_cards(f"{cards} {upcard}", suits_optional=True)
    hands = 1 + stake.get("is_free", 0)
    legal = rules.plays(Hand(cards, is_split=hands > 1, **stake), hands, upcard)
    return Position(rules, tuple(cards), upcard, legal, (0,) * 10, hands, **stake)


@pytest.mark.parametrize("rules", [SPANISH, FREE_BET], ids=["spanish", "free-bet"])
def test_a_games_effects_of_removal_foretell_its_exact_edge(rules):
    gone = np.array([-1, 1, 1, 1, 1, 1, 1, -1, -1, -3], dtype=np.int16)
    gain = players_edge(rules, np.array(full_shoe(rules)) - gone) + 100 * house_edge(rules)
    assert gain == pytest.approx(gone @ effects_of_removal(rules) / rules.decks, rel=0.04)


def test_the_books_indices_are_not_for_these_games():
    assert deviations_at(replace(SPANISH, hits_soft_17=False)) == ()
    assert deviations_at(replace(FREE_BET, hits_soft_17=False)) == ()


@pytest.mark.parametrize(
    ("rules", "row", "cards", "stake", "plays", "not_for"),
    [
        (SPANISH, "hard 16 doubled,7,3,R,S", "6 5 5", {"doubles": 1}, "stand rescue", "6 5 5"),
        (SPANISH, "hard 15 of 5 cards,2,3,S,H", "2 2 3 4 4", {}, "hit stand", "2 4 5 4"),
        (SPANISH, "hard 16 of 6+ cards,2,3,S,H", "2 2 2 2 2 3 3", {}, "hit stand", "2 2 4 4 4"),
        (FREE_BET, "free hard 16,T,3,S,H", "K 6", {"is_free": True}, "hit stand", "K 6"),
    ],
)
def test_an_index_is_for_its_own_kind_of_hand(rules, row, cards, stake, plays, not_for):
    index = index_of(row.split(","), rules)
    assert ",".join(row_of(index)) == row
    strategy, upcard = Strategy(rules, HI_LO, (index,)), row.split(",")[1].replace("T", "K")
    position = holding(rules, cards, upcard, **stake)
    assert [strategy.play(position, count) for count in (2, 3)] == list(map(Action, plays.split()))
    assert not strategy.indices_for(holding(rules, not_for, upcard))


def test_the_test_by_spanish_indices_is_passed_by_a_perfect_player():
    found = find_indices(SPANISH, HI_LO)
    # Insurance needs a third of the cards to be tens, and a Spanish pack has a quarter.
    assert [index.count > 10 for index in found if index.cell == INSURANCE] == [True]
    assert found[0].cell != INSURANCE and any(index.cell.row.cards for index in found)
    assert all(index_of(row_of(index), SPANISH).key == index.key for index in found)
    edges = Edges(SPANISH, -4, (0.8, *[0.025] * 8), tuple(n / 400 for n in range(-1, 8)))
    plan = Plan(HI_LO, Ramp.parse("-3:5 -2:15 0:40 2:60"), 5, 15_000, edges=edges)
    plan = replace(plan, indices=found[:31])
    paper = Paper(SPANISH, plan, list(_Setter(SPANISH, plan, 0, Random(1)).shoes()), 0, 1)
    report = mark(Sitter(Player(), paper, Random(1)).sit())
    assert report.errors == () and report.marks[Part.INDICES].asked > 20
    assert Part.TRAY not in report.marks


@pytest.mark.parametrize(
    ("rules", "row", "cause"),
    [
        (SPANISH, "hard 16 doubled,7,3,S,H", "“Hit” is not allowed"),
        (SPANISH, "hard 16,7,3,rescue,H", "“Rescue” is not allowed"),
        (SPANISH, "hard 16 of 3 cards,7,3,S,H", "no indices of their own"),
        (replace(FREE_BET, surrender="late"), "free 16,T,3,R,H", "“Surrender” is not allowed"),
    ],
)
def test_an_index_that_cannot_be_played_is_refused(rules, row, cause):
    with pytest.raises(CountError, match=cause):
        index_of(row.split(","), rules)
