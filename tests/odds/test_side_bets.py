"""The side bets' edges, against reference figures and against dealing every three cards."""

import itertools
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjgame.odds.side_bets import side_bet_edge
from bjgame.rules import table
from bjgame.rules.cards import parse_cards
from bjgame.rules.side_bets import pay_table, winning_line
from bjgame.rules.wagers import WagerKind
from tests.odds.tables import vegas
from tests.support import reference, run_bjgame

PAIRS, THREE = WagerKind.PERFECT_PAIRS, WagerKind.TWENTY_ONE_PLUS_THREE
BOTH = {"perfect_pairs": "25-12-6", "twenty_one_plus_three": "100-40-30-10-5"}
# Few ranks, so that a small shoe has pairs, trips and straights, the ace high and low.
CARDS = parse_cards([rank + suit for rank in "A23QK" for suit in "SHDC"])


def mean_loss(rules, kind, deals):
    pays = pay_table(rules, kind)
    lines = Counter(winning_line(table("vegas"), kind, *deal) for deal in deals)
    return sum(n * (-pays[line] if line else 1) for line, n in lines.items()) / lines.total()


def pay_tables(lines):
    prizes = st.lists(st.integers(1, 200), min_size=lines, max_size=lines)
    return prizes.map(lambda each: "-".join(map(str, sorted(each, reverse=True))))


@pytest.mark.parametrize("row", reference("side_bets.csv"), ids=lambda row: " ".join(row.values()))
def test_off_the_top(row):
    rules = vegas(decks=int(row["decks"]), **{row["key"]: row["pays"]})
    percent = 100 * side_bet_edge(rules, WagerKind(row["key"]))
    assert percent == pytest.approx(float(row["house_edge_percent"]), abs=1e-6)


@settings(max_examples=40)
@given(st.lists(st.sampled_from(CARDS), min_size=3, max_size=12), pay_tables(3), pay_tables(5))
def test_the_cards_left_dealt_in_every_order(shoe, pairs, three):
    shoe += shoe[:1] * 2
    rules = vegas(perfect_pairs=pairs, twenty_one_plus_three=three)
    for kind in (PAIRS, THREE):
        expected = mean_loss(rules, kind, itertools.permutations(shoe, 3))
        assert side_bet_edge(rules, kind, Counter(shoe)) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("kind", [PAIRS, THREE])
def test_an_endless_pack_is_the_same_whatever_has_been_seen(kind):
    rules = vegas(decks="endless", **BOTH)
    # No suit is special, so the first card may as well be a spade.
    spades = [card for card in rules.cards if card.suit == "S"]
    expected = mean_loss(rules, kind, itertools.product(spades, rules.cards, rules.cards))
    assert side_bet_edge(rules, kind) == pytest.approx(expected, abs=1e-12)
    assert side_bet_edge(rules, kind, Counter(CARDS)) == side_bet_edge(rules, kind)


def test_too_few_cards_for_a_deal_count_as_a_fresh_shoe():
    rules = vegas(**BOTH)
    assert side_bet_edge(rules, THREE, Counter(CARDS[:2])) == side_bet_edge(rules, THREE)


def test_it_does_without_numpy():
    program = "import sys, bjgame.odds.side_bets; print('numpy' in sys.modules)"
    assert run_bjgame(python=("-c", program)).stdout == "False\n"
