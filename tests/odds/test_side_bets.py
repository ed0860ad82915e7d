"""The side bets' edges, against reference figures and against dealing every three cards."""

import itertools
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjgame.odds.side_bets import side_bet_edge
from bjgame.rules import table
from bjgame.rules.cards import Hand, parse_cards
from bjgame.rules.side_bets import SIDE_BETS, Waits, pay_table, winning_line
from bjgame.rules.wagers import WagerKind
from tests.odds.tables import vegas
from tests.support import reference, run_bjgame, table_with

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


@pytest.mark.parametrize("row", reference("more_side_bets.csv"), ids=lambda r: " ".join(r.values()))
def test_the_newer_bets_off_the_top(row):
    rules = table_with(f"{row['keys']} decks={row['decks']} shuffle_below=26")
    rules = replace(rules, **{row["key"]: row["pays"]})
    percent = 100 * side_bet_edge(rules, WagerKind(row["key"]))
    assert percent == pytest.approx(float(row["house_edge_percent"]), abs=1e-6)


def loss_dealt_out(rules, kind, shoe, dealt=()):
    """The mean loss when every card is dealt in turn, for as long as the bet waits."""
    if len(dealt) > 2:
        line = SIDE_BETS[kind].wins_on(rules, *dealt[:2], Hand(dealt[2:]))
        if not isinstance(line, Waits):
            return -pay_table(rules, kind)[line] if line else 1
    after = (
        n * loss_dealt_out(rules, kind, shoe - Counter([card]), (*dealt, card))
        for card, n in shoe.items()
    )
    return sum(after) / shoe.total()


@pytest.mark.parametrize("kind", SIDE_BETS)
@pytest.mark.parametrize("cards", ["QH QH QH QS AH KH 6D 6D", "AS AD 9D JC JC 6S 6H 2C QH QH"])
def test_every_bet_for_the_cards_left_is_as_dealt_out(kind, cards):
    newer = {"match_the_dealer": "9-4", "lucky_ladies": "1000-125-19-9-4", "push_22": "11"}
    rules, shoe = vegas(hits_soft_17=True, **BOTH, **newer), Counter(parse_cards(cards))
    assert side_bet_edge(rules, kind, shoe) == pytest.approx(loss_dealt_out(rules, kind, shoe))


def test_perfect_pairs_on_a_spanish_pack():
    rules = replace(table("spanish"), **BOTH)
    # Of the other 287 cards, 5 are the same, 6 of its colour and 12 of the other.
    assert side_bet_edge(rules, PAIRS) == pytest.approx(1 - (5 * 26 + 6 * 13 + 12 * 7) / 287)


def test_21_plus_3_on_a_spanish_pack():
    rules = replace(table("spanish"), decks=1, shuffle_below=12, twenty_one_plus_three="9")
    # Nine runs are left without a 10. There are 4 × 220 flushes, and 12 × 4 trips.
    wins = 9 * (64 - 4) + 4 * 220 + 12 * 4
    assert side_bet_edge(rules, THREE) == pytest.approx(1 - 10 * wins / 17296)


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
