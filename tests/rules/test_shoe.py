"""The shuffle and the shoe."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from bjgame.rules import Action, Round, Shoe, events, table
from bjgame.rules.cards import CardError, parse_cards
from bjgame.rules.shoe import check_in_pack, fisher_yates


def chi_square_in_sigmas(shuffle, size=52, shuffles=10_000):
    """How far the table of card by position lies from even, in standard deviations."""
    rng, counts = random.Random(7), Counter()
    for _ in range(shuffles):
        cards = list(range(size))
        shuffle(cards, rng)
        counts.update(enumerate(cards))
    even = shuffles / size
    chi = sum((counts[p, c] - even) ** 2 / even for p in range(size) for c in range(size))
    # Over permutations the statistic is size/(size-1) times a chi-square.
    freedom = (size - 1) ** 2
    return (chi * (size - 1) / size - freedom) / (2 * freedom) ** 0.5


def swap_with_any(cards, rng):
    for i in range(len(cards)):
        j = rng.randrange(len(cards))
        cards[i], cards[j] = cards[j], cards[i]


def never_stay(cards, rng):
    for i in range(len(cards) - 1, 0, -1):
        j = rng.randrange(i)
        cards[i], cards[j] = cards[j], cards[i]


def test_the_shuffle_is_fair():
    assert abs(chi_square_in_sigmas(fisher_yates)) < 3


@pytest.mark.parametrize("biased", [swap_with_any, never_stay])
def test_a_biased_shuffle_fails_the_same_measure(biased):
    assert chi_square_in_sigmas(biased) > 3


@pytest.mark.parametrize(("left", "shuffles"), [(52, False), (51, True)])
def test_classic_shuffles_below_52(left, shuffles):
    shoe = Shoe(table("classic"), random.Random(1))
    assert shoe.prepare()
    assert len(shoe) == 104
    while len(shoe) > left:
        shoe.draw()
    assert shoe.prepare() == shuffles
    assert len(shoe) == (104 if shuffles else left)


def test_a_casino_burns_one_card_unseen():
    shoe = Shoe(table("vegas"))
    shoe.prepare()
    assert (len(shoe), shoe.discards, sum(shoe.seen)) == (311, 1, 0)


def test_a_shoe_that_runs_out_goes_on_with_the_discards():
    rules = replace(table("classic"), decks=1, shuffle_below=0)
    shoe = Shoe(rules, random.Random(2))
    shoe.prepare()
    while len(shoe) > 2:
        shoe.draw()
    round_ = Round(rules, shoe)
    assert round_.events.index(events.Shuffled()) == 3
    assert (len(set(shoe.in_play)), len(shoe), sum(shoe.seen)) == (4, 48, 3)


def test_tens_draws_one_to_ten_evenly():
    rules = table("tens")
    shoe, ranks = Shoe(rules, random.Random(3)), Counter()
    for _ in range(2500):
        round_ = Round(rules, shoe)
        ranks.update(card.rank for card in shoe.in_play)
        round_.apply(Action.STAND)
    assert set(ranks) == {str(n) for n in range(1, 11)}
    assert sum((n - 1000) ** 2 / 1000 for n in ranks.values()) < 27.88  # 9 degrees, p = 0.001


def test_stacking_finds_even_the_burnt_card():
    rules = table("single")
    shoe = Shoe(rules, random.Random(4))
    shoe.prepare()
    burnt = parse_cards(shoe.snapshot()["cards"])[0]
    wanted = [burnt, *[card for card in rules.cards if card != burnt][:3]]
    shoe.stack(wanted)
    assert [shoe.draw() for _ in wanted] == wanted
    assert Counter(parse_cards(shoe.snapshot()["cards"])) == Counter(rules.cards)


@pytest.mark.parametrize(
    ("name", "cards", "cause"),
    [("single", "AS AS", "holds 1"), ("tens", "KS", "no KS"), ("vegas", "1H", "no 1H")],
)
def test_cards_that_the_pack_lacks(name, cards, cause):
    with pytest.raises(CardError, match=cause):
        check_in_pack(table(name), parse_cards(cards))
