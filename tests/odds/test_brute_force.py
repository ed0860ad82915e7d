"""The engine against slow and simple methods, on random small shoes and random rules."""

import dataclasses
import gc
import math

import pytest
from hypothesis import HealthCheck, assume, given, reject, settings
from hypothesis import strategies as st

from bjgame.odds.values import bust_chance, dealer_chances, play_values, position_values
from bjgame.rules import Action, Round, Shoe
from bjgame.rules.cards import count_values, parse_cards
from bjgame.rules.files import changed
from bjgame.rules.shoe import OutOfCardsError
from tests.odds.brute_force import BruteForce, Held, RanOutError
from tests.odds.tables import before_the_peek, position, vegas
from tests.support import reference, rule_sets, table_with

VALUE = st.integers(1, 10)
UPCARD = st.sampled_from([1, 10]) | VALUE
CHOOSY = [HealthCheck.filter_too_much, HealthCheck.too_slow]


@pytest.fixture(autouse=True)
def seldom_collecting():
    """The brute force keeps millions of small tuples, which the collector would keep going over."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000, 1, 10**6)
    yield
    gc.set_threshold(*usual)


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


@pytest.mark.parametrize(
    "row",
    [row for row in reference("variant_values.csv") if row["upcard"][:-1] in ("7", "9", "10", "Q")],
    ids=lambda row: f"{row['keys']} {row['hand']} v {row['upcard']}",
)
def test_the_brute_force_itself_gives_the_variants_values(row):
    rules, hand = table_with(row["keys"]), parse_cards(row["hand"])
    (upcard,), left, free = parse_cards(row["upcard"]), list(rules.cards), int(row["free_hand"])
    for card in (*hand, upcard, *parse_cards(row["removed"])):
        left.remove(card)
    suit = hand[0].suit if len({card.suit for card in hand}) == 1 else ""
    shoe, suited = count_values(left), count_values(card for card in left if card.suit == suit)
    brute = BruteForce(rules, upcard.value, {n: suited[n - 1] / shoe[n - 1] for n in (6, 7, 8)})
    expected = {play: float(row[play]) for play in ("stand", "hit", "double")}
    held = Held(1 - free, free, suit=suit)
    values = brute.values(shoe, [card.value for card in hand], expected, 1 + free, 0, held)
    assert values == pytest.approx(expected, abs=1e-8)


@settings(max_examples=200, suppress_health_check=CHOOSY)
@given(rule_sets(), st.lists(VALUE, min_size=2, max_size=4), UPCARD, small_shoes(8, 20))
def test_unsplit_hands(rules, hand, upcard, shoe):
    rules = changed(dealt_from_decks(rules), {"max_hands": 1})
    decision = check(rules, hand, upcard, shoe)
    # Original bets only changes what is lost, and none of the chances.
    brute = BruteForce(changed(rules, {"blackjack_takes": "all"}), upcard)
    weight, endings = brute.weight(shoe), brute.dealer(shoe)
    names = [*map(str, range(17, 22)), "blackjack", "bust"]
    expected = {name: chance / weight for name, chance in zip(names, endings, strict=False)}
    assert dealer_chances(decision) == pytest.approx(expected, abs=1e-10)
    busts = [p * brute.weight(left) for card, p, left in brute.draws(shoe) if sum(hand) + card > 21]
    assert bust_chance(decision) == pytest.approx(sum(busts) / weight, abs=1e-10)


@settings(max_examples=40, suppress_health_check=CHOOSY)
@given(rule_sets(), st.sampled_from([5, 6, 7]), UPCARD, st.booleans(), st.data())
def test_hands_near_a_charlie(rules, charlie, upcard, is_split, data):
    rules = changed(dealt_from_decks(rules), {"charlie": charlie, "max_hands": 2})
    more = data.draw(st.lists(st.integers(1, 4), min_size=charlie - 3, max_size=charlie - 2))
    shoe = data.draw(small_shoes(10, 16, kinds=3, including=(1, 2, 10)))
    check(rules, (2, *more), upcard, shoe, 1 + is_split)


@settings(max_examples=40, suppress_health_check=CHOOSY)
@given(rule_sets(), st.integers(2, 10), st.integers(2, 10), st.sampled_from([1, 10]), st.data())
def test_early_surrender_before_the_peek(rules, first, second, upcard, data):
    keys = {"surrender": "early", "hole_card": "peek", "blackjack_pays": "3:2", "max_hands": 2}
    rules = changed(dealt_from_decks(rules), keys)
    shoe = data.draw(small_shoes(14, 18, kinds=2, including=(1, 10)))
    after, brute = position(rules, (first, second), upcard, shoe), BruteForce(rules, upcard)
    try:
        plays = [*after.legal, "surrender"]
        expected = brute.values(shoe, (first, second), plays, before_the_peek=True)
    except RanOutError:
        reject()
    assert play_values(before_the_peek(after)) == pytest.approx(expected, abs=1e-10)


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


def mean_net(rules, dealt, shoe, first_play, phase):
    """Deal every order of the cards to a real round. Returns the net and chance of this phase."""
    by_value = {card.value: card for card in rules.cards}
    full = count_values(rules.cards)
    at_deal = [n + dealt[:3].count(value) for value, n in enumerate(shoe, 1)]

    def play(cards):
        round_, next_play = Round(rules, Shoe.stacked(map(by_value.get, cards))), first_play
        while not round_.is_over:
            if next_play and round_.phase is not phase:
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
        if not (size := sum(left.values())):
            raise RanOutError
        ends = [(n / size, *deal([*cards, value])) for value, n in left.items() if n]
        return sum(p * net for p, net, _ in ends), sum(p * chance for p, _, chance in ends)

    return deal(dealt)


def check_against_the_real_round(decision, shoe):
    rules, (first, second) = decision.rules, decision.cards
    is_asked = rules.asks_early_surrender(decision.upcard)
    for each in (decision, before_the_peek(decision)) if is_asked else (decision,):
        for play, value in position_values(each).items():
            dealt = [first.value, decision.upcard.value, second.value]
            net, chance = mean_net(rules, dealt, shoe, play, each.phase)
            assert value == pytest.approx(net / chance, abs=1e-10), play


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
    try:
        check_against_the_real_round(decision, shoe)
    except RanOutError:
        reject()


@pytest.mark.parametrize(("hole_card", "upcard"), [("peek", 1), ("hidden", 10), ("none", 10)])
@pytest.mark.parametrize(
    ("keys", "hand", "shoe"),
    [
        ({"charlie": 5}, (2, 3), {1: 1, 2: 2, 10: 6}),
        ({"charlie": 5, "stand_on_21": False}, (1, 6), {1: 1, 2: 2, 10: 6}),
        ({"charlie": 5, "double_any_cards": True}, (2, 3), {1: 1, 2: 2, 10: 6}),
        ({"double_any_cards": True, "double_on": "8-11"}, (2, 3), {1: 1, 3: 2, 10: 6}),
        ({"blackjack_takes": "original", "max_hands": 2}, (1, 1), {1: 1, 6: 2, 10: 6}),
        ({"blackjack_takes": "original", "surrender": "early"}, (5, 6), {1: 2, 6: 2, 10: 5}),
        ({"surrender": "early-except-ace"}, (10, 6), {1: 2, 5: 2, 10: 4}),
        ({"hit_split_aces": True, "max_hands": 2}, (1, 1), {9: 3, 10: 6}),
    ],
    ids=lambda each: " ".join(each) if isinstance(each, dict) and 10 not in each else "",
)
def test_each_rarer_rule_is_what_the_real_round_pays(keys, hand, shoe, hole_card, upcard):
    counts = tuple(shoe.get(value, 0) for value in range(1, 11))
    rules = vegas(hole_card=hole_card, **keys)
    check_against_the_real_round(position(rules, hand, upcard, counts), counts)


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
    stakes[Action.HIT] = 1 + rules.double_any_cards
    assert values.keys() == decision.legal
    for play, value in values.items():
        assert math.isfinite(value)
        assert abs(value) <= stakes.get(play, 1) + 1e-9
    assert 0 <= bust_chance(decision) <= 1
    assert min(dealer_chances(decision).values()) >= 0
    assert sum(dealer_chances(decision).values()) == pytest.approx(1)
