"""The kernel is a second way to play a round, so it is held to the first."""

import random
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjgame.counting.keeping_count import Rounding
from bjgame.counting.published import deviations_at
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import BUILT_IN, HI_LO
from bjgame.rules import Round, Shoe, table
from bjgame.rules.cards import parse_cards
from bjgame.rules.seats import player_and_company, seating
from bjgame.simulation.batch import Batches
from bjgame.simulation.setup import Setup
from bjgame.simulation.shoes import Shoes
from tests.support import rule_sets

# Every kind of question has an index among these, and near nought they are all in use.
INDICES = tuple(
    replace(index, count=place % 3 - 1)
    for place, index in enumerate(deviations_at(table("atlantic")))
)
ROUNDS = 12


def played(setup, shoes):
    return Batches(setup, seed=0).rounds_of(shoes)


def real_shoe(rules, rng):
    """A shuffled shoe and its cards. If it runs out, its discards keep their order."""
    shoe = Shoe(rules, rng)
    shoe.prepare()
    if rules.is_endless:
        shoe.stack(rng.choices(rules.cards, k=256))
    shoe._rng = SimpleNamespace(random=lambda: 1 - 1e-12)
    return shoe, [card.value - 1 for card in parse_cards(shoe.snapshot()["cards"])]


def by_round(setup, shoe):
    """The count and the net of one round through `Round`."""
    rules = setup.rules
    count = setup.counter.count(shoe.seen) if rules.has_count else 0
    sits_out = setup.sit_out_below is not None and count < setup.sit_out_below
    seats = seating(0 if sits_out else setup.spots, setup.others)
    round_ = Round(
        rules,
        shoe,
        seats=player_and_company([(is_players, rules.min_bet) for _, is_players in seats]),
    )
    mine, theirs = setup.counter, Strategy(rules)
    while not round_.is_over:
        round_.apply((mine if round_.spot.seat.is_person else theirs).play(round_.position()))
    return count, float(round_.net / round_.bet)


def check_against_round(setup, seed, lanes):
    rng = random.Random(seed)
    real, cards = zip(*(real_shoe(setup.rules, rng) for _ in range(lanes)), strict=True)
    shoes = Shoes(setup, lanes, SimpleNamespace(permutation=np.copy), np.array(cards, np.int8))
    dealing = list(range(lanes))
    for _, (going, counts, nets, _) in zip(range(ROUNDS), played(setup, shoes), strict=False):
        assert going.tolist() == dealing or not setup.rules.has_count
        wanted = [by_round(setup, real[lane]) for lane in going]
        assert counts.tolist() == [count for count, _ in wanted]
        assert nets.tolist() == pytest.approx([net for _, net in wanted])
        dealing = [lane for lane in dealing if not real[lane].prepare()]


@settings(max_examples=14)
@given(rule_sets(), st.data())
def test_it_agrees_with_round_to_the_chip(rules, data):
    spots = data.draw(st.integers(1, 3))
    others = data.draw(st.integers(0, 7 - spots))
    system = data.draw(st.sampled_from(list(BUILT_IN.values())))
    rounding = data.draw(st.sampled_from(Rounding))
    setup = Setup(
        rules,
        Strategy(rules, system, INDICES if rules.has_count else (), rounding),
        spots,
        others,
        data.draw(st.none() | st.integers(-2, 1)) if others and rules.has_count else None,
    )
    check_against_round(setup, data.draw(st.integers(0, 99)), lanes=30)


@pytest.mark.parametrize(
    "keys",
    [
        {"surrender": "early", "charlie": 5, "hit_split_aces": True, "double_any_cards": True},
        {"hole_card": "none", "blackjack_takes": "original", "resplit_aces": True},
        {"hole_card": "hidden", "surrender": "early-except-ace", "ties": "dealer"},
    ],
    ids=" ".join,
)
def test_it_agrees_where_a_single_deck_runs_out_at_a_full_table(keys):
    rules = replace(table("vegas"), decks=1, shuffle_below=0, **keys)
    check_against_round(Setup(rules, Strategy(rules, HI_LO, INDICES), 3, 4, -1), seed=1, lanes=20)


@pytest.mark.parametrize("name", ["single", "european", "1D ES RSA 90%", "classic"])
def test_luck_averages_nought_and_is_most_of_the_swings(name):
    setup = Setup(table(name), Strategy(table(name), HI_LO, INDICES), spots=2, others=1)
    shoes = Shoes(setup, 30_000 // len(setup.rules.cards) * 20, np.random.default_rng(1))
    _, _, nets, luck = map(np.concatenate, zip(*played(setup, shoes), strict=True))
    assert abs(luck.mean()) < 3.3 * luck.std() / len(luck) ** 0.5
    assert (nets - luck).var() < nets.var() / 10
