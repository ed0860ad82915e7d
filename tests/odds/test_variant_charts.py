"""The charts of Spanish 21 and Free Bet, and all that prints or drills them."""

import json
from random import Random

import pytest

from bjgame.cli import analysis
from bjgame.counting.printed_card import card_html
from bjgame.odds.chart import basic_strategy, key_to
from bjgame.odds.typed_hands import position_of
from bjgame.rules import Action, table
from bjgame.rules.cells import Cell, cell_of
from bjgame.storage.codec.training import PROGRESS
from bjgame.text.hands import read_row
from bjgame.training.drills.progress import Progress
from bjgame.training.drills.syllabus import in_other_cards, syllabus
from tests.support import reference, table_with

SPANISH, FREE_BET = table("spanish"), table("free-bet")
REDOUBLING = table_with("base=spanish max_doubles=3")


# Well-known plays, written from memory of the published charts and not copied from one.
@pytest.mark.parametrize(
    ("rules", "row", "codes"),
    [
        (SPANISH, "hard 11", "D4 D5 D5 D5 D5 D4 D4 D4 D3 D3"),
        (SPANISH, "hard 12", "H H H H H H H H H H"),
        (SPANISH, "hard 13", "H H H H S4 H H H H H"),
        (SPANISH, "hard 17", "S S S S S S S6 S6 S6 Rh"),
        (SPANISH, "pair 8", "P P P P P P P P P Rh"),
        (SPANISH, "hard 14 doubled", "S S S S S S R R R R"),
        (SPANISH, "hard 17 doubled", "S S S S S S S S S R"),
        (FREE_BET, "hard 9", "FD " * 10),
        (FREE_BET, "hard 12", "H H H S S H H H H H"),
        (FREE_BET, "pair 4", "FP " * 10),
        (FREE_BET, "pair T", "S " * 10),
        (FREE_BET, "free hard 17", "S S S S S H H H S H"),
    ],
)
def test_well_known_rows(rules, row, codes):
    chart, row = basic_strategy(rules), read_row(row, rules)
    assert [chart.code(Cell(row, upcard)) for upcard in chart.upcards] == codes.split()


def test_the_chart_makes_the_best_of_the_reference_values():
    checked = 0
    for row in reference("variant_values.csv"):
        rules = table_with(row["keys"])
        asked = position_of(rules, row["hand"], row["upcard"], is_free=row["free_hand"] == "1")
        is_a_draw = {card.value for card in asked.cards} <= {6, 7, 8} and not asked.is_free
        if rules in (SPANISH, FREE_BET, REDOUBLING) and not is_a_draw:
            values = {
                Action(play): float(row[play]) for play in ("stand", "hit", "double") if row[play]
            }
            play = basic_strategy(rules).choose(asked.hand, asked.upcard, values.keys())
            assert play is max(values, key=values.get), row
            checked += 1
    assert checked > 30


@pytest.mark.parametrize("rules", [SPANISH, FREE_BET, REDOUBLING])
def test_a_chart_is_short_cheap_and_has_a_key_to_every_code(rules):
    chart = basic_strategy(rules)
    assert chart.longer_rows() == ()
    assert 0 <= chart.cost() < 0.0002
    codes = {chart.code(Cell(row, up)) for row in chart.every_row() for up in chart.upcards}
    assert [code for code in codes if not key_to([code])] == []


def test_a_figure_is_the_number_of_cards_from_which_to_hit():
    chart = basic_strategy(SPANISH)
    plays = [chart.play(position_of(SPANISH, hand, "2")) for hand in ("K5", "735", "2535")]
    assert plays == [Action.STAND, Action.STAND, Action.HIT]


def test_the_card_and_the_terminal_have_the_new_rows(capsys):
    assert "After a double" in card_html(SPANISH)
    assert "Free hands" in card_html(FREE_BET)
    analysis.chart(SPANISH, as_csv=True)
    assert "hard 17 doubled,S,S,S,S,S,S,S,S,S,R" in capsys.readouterr().out.splitlines()


def test_the_odds_of_a_free_and_of_a_doubled_hand(capsys):
    analysis.odds(FREE_BET, "free 8S 9D", "7H", "8C", as_json=True)
    free = json.loads(capsys.readouterr().out)
    assert (free["free"], free["values"]["hit"]) == (True, pytest.approx(0.227555520))
    analysis.odds(SPANISH, "14 doubled", "9", "", as_json=True)
    doubled = json.loads(capsys.readouterr().out)
    assert (doubled["doubles"], doubled["best"], doubled["values"]["rescue"]) == (1, "rescue", -1)


@pytest.mark.parametrize(
    ("rules", "topic", "cards"),
    [
        (SPANISH, "hard 16 doubled|9|rescue", 3),
        (SPANISH, "hard 15|3|hit", 5),
        (SPANISH, "hard 15 of 4 cards|3|stand", 4),
        (FREE_BET, "free hard 17|7|hit", 2),
    ],
)
def test_a_drilled_hand_that_is_missed_is_saved_and_comes_back(rules, topic, cards):
    asked, progress = syllabus(rules, "hard")[topic].example, Progress()
    progress.miss(topic, asked)
    missed = PROGRESS.read(PROGRESS.write(progress)).missed_hands(rules)[topic]
    again = in_other_cards(missed, Random(1))
    assert (cell_of(again), len(again.cards)) == (cell_of(asked), cards)
    assert basic_strategy(rules).play(again) == topic.rpartition("|")[2]
