"""The engine against slow and simple methods, on random small shoes and random rules."""

import dataclasses
import math

import pytest
from hypothesis import HealthCheck, assume, given, reject, settings
from hypothesis import strategies as st

from bjgame.odds.values import bust_chance, dealer_chances, position_values
from bjgame.rules import Action, Round, Shoe
from bjgame.rules.cards import count_values
from bjgame.rules.files import changed
from bjgame.rules.shoe import OutOfCardsError
from tests.odds.brute_force import BLACKJACK, BUST, BruteForce, RanOutError
from tests.odds.tables import position
from tests.support import rule_sets

VALUE = st.integers(1, 10)
UPCARD = st.sampled_from([1, 10]) | VALUE
CHOOSY = [HealthCheck.filter_too_much, HealthCheck.too_slow]


def dealt_from_decks(rules):
    return changed(rules, {"decks": 8, "pack": "standard"})


@st.composite
def small_shoes(draw, least, most, kinds=10, including=()):
    values = [*including, *draw(st.lists(VALUE, min_size=2, max_size=kinds, unique=True))]
    cards = draw(st.lists(st.sampled_from(values), min_size=least, max_size=most))
    return tuple(cards.count(value) for value in range(1, 11))


def check(rules, hand, upcard, shoe, hands=1, waiting=0):
    decision, brute = position(rules, hand, upcard, shoe, hands, waiting), BruteForce(rules, upcard)
    assume(decision.legal and brute.weight(shoe))
    try:
        expected = brute.values(shoe, hand, decision.legal, hands, waiting)
    except RanOutError:
        reject()
    assert position_values(decision) == pytest.approx(expected, abs=1e-10)
    return decision


@settings(max_examples=200, suppress_health_check=CHOOSY)
@given(rule_sets(), st.lists(VALUE, min_size=2, max_size=4), UPCARD, small_shoes(8, 20))
def test_unsplit_hands(rules, hand, upcard, shoe):
    rules = changed(dealt_from_decks(rules), {"max_hands": 1})
    decision = check(rules, hand, upcard, shoe)
    # Original bets only changes what is lost, and none of the chances.
    brute = BruteForce(changed(rules, {"blackjack_takes": "all"}), upcard)
    weight, endings = brute.weight(shoe), brute.dealer(shoe)
    names = {**{str(total): total for total in range(17, 22)}, "blackjack": BLACKJACK, "bust": BUST}
    expected = {name: endings.get(ending, 0) / weight for name, ending in names.items()}
    assert dealer_chances(decision) == pytest.approx(expected, abs=1e-10)
    busts = [p * brute.weight(left) for card, p, left in brute.draws(shoe) if sum(hand) + card > 21]
    assert bust_chance(decision) == pytest.approx(sum(busts) / weight, abs=1e-10)


@settings(max_examples=150, suppress_health_check=CHOOSY)
@given(rule_sets(), VALUE, UPCARD, st.sampled_from([4, 3, 2]), st.data())
def test_splits_played_out_hand_by_hand(rules, pair, upcard, max_hands, data):
    rules = changed(dealt_from_decks(rules), {"max_hands": max_hands})
    shoe = data.draw(small_shoes(16, 24, kinds=3, including=(pair, 10)))
    hands = data.draw(st.integers(1, max_hands - 1))
    check(rules, (pair, pair), upcard, shoe, hands, data.draw(st.integers(0, hands - 1)))


@settings(max_examples=20, suppress_health_check=CHOOSY)
@given(
    rule_sets(), st.sampled_from(["standard", "one-to-ten"]), VALUE, VALUE, UPCARD, st.booleans()
)
def test_endless_packs(rules, pack, first, second, upcard, is_pair):
    rules = changed(rules, {"decks": "endless", "pack": pack})
    check(rules, (first, first if is_pair else second), upcard, count_values(rules.cards))


def mean_net(rules, dealt, shoe, first_play):
    """Deal every order of the cards to a real round. Returns the net and chance past any peek."""
    by_value = {card.value: card for card in rules.cards}
    full = count_values(rules.cards)
    at_deal = [n + dealt[:3].count(value) for value, n in enumerate(shoe, 1)]

    def play(cards):
        round_, next_play = Round(rules, Shoe.stacked(map(by_value.get, cards))), first_play
        while not round_.is_over:
            if Action.DECLINE in round_.legal_actions():
                round_.apply(Action.DECLINE)
                continue
            now = round_.position()
            seen = tuple(f - d + s for f, d, s in zip(full, at_deal, now.seen, strict=True))
            values = position_values(dataclasses.replace(now, seen=seen))
            round_.apply(next_play or max(values, key=values.get))
            next_play = None
        return (0, 0) if next_play else (float(round_.net / round_.bet), 1)

    def deal(cards):
        try:
            return play(cards)
        except OutOfCardsError:
            left = {value: n - cards.count(value) for value, n in enumerate(at_deal, 1)}
        assume(size := sum(left.values()))
        ends = [(n / size, *deal([*cards, value])) for value, n in left.items() if n]
        return sum(p * net for p, net, _ in ends), sum(p * chance for p, _, chance in ends)

    return deal(dealt)


@settings(max_examples=40, suppress_health_check=CHOOSY)
@given(
    rule_sets(),
    VALUE,
    st.integers(5, 10),
    UPCARD,
    st.lists(st.integers(0, 3), min_size=2, max_size=2),
)
def test_values_are_what_the_real_round_pays(rules, first, second, upcard, few):
    rules = changed(dealt_from_decks(rules), {"max_hands": 1})
    shoe = (min(few[0], 1), 0, 0, 0, 0, few[1], 0, 0, 3, 4)
    decision = position(rules, (first, second), upcard, shoe)
    assume(decision.legal)
    for play, value in position_values(decision).items():
        net, chance = mean_net(rules, [first, upcard, second], shoe, play)
        assert value == pytest.approx(net / chance, abs=1e-10)


@settings(max_examples=300, suppress_health_check=CHOOSY)
@given(rule_sets(), VALUE, VALUE, UPCARD, st.booleans(), st.data())
def test_a_shoe_that_runs_out_gives_values_within_the_stakes(rules, first, second, up, pair, data):
    rules = dealt_from_decks(rules)
    shoe = data.draw(small_shoes(0, 9, kinds=4, including=(first,)))
    # Where every unseen card makes a blackjack, the peek has ended the round.
    assume(not sum(shoe) or BruteForce(rules, up).weight(shoe))
    decision = position(rules, (first, first if pair else second), up, shoe)
    values = position_values(decision)
    stakes = {Action.DOUBLE: 2, Action.SPLIT: rules.max_hands * (1 + rules.double_after_split)}
    assert values.keys() == decision.legal
    for play, value in values.items():
        assert math.isfinite(value)
        assert abs(value) <= stakes.get(play, 1) + 1e-9
    assert 0 <= bust_chance(decision) <= 1
    assert min(dealer_chances(decision).values()) >= 0
    assert sum(dealer_chances(decision).values()) == pytest.approx(1)
