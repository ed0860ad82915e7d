"""The engine against slow and simple methods, on random small shoes and random rules."""

import dataclasses
import gc
import math

import pytest
from hypothesis import HealthCheck, assume, given, reject, settings
from hypothesis import strategies as st

from bjgame.odds.values import bust_chance, dealer_chances, play_values, position_values
from bjgame.rules import Action, Round, Shoe
from bjgame.rules.cards import Card, Hand, count_values, in_mixed_suits, parse_cards
from bjgame.rules.choices import Pack
from bjgame.rules.files import changed
from bjgame.rules.settlement import BONUS_CARDS
from bjgame.rules.shoe import OutOfCardsError
from tests.odds.brute_force import PLAIN, BruteForce, Held, RanOutError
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


@st.composite
def any_rules(draw):
    """Any rules; half the time a variant's on top, since few would hold together by chance."""
    rules = draw(rule_sets())
    peeking = {"hole_card": "peek", "blackjack_takes": "all"}
    spanish = peeking | {"free_bets": False, "player_21_wins": True}
    spanish |= {"bonuses": draw(st.sampled_from(["spanish", "spanish-unsplit"]))}
    spanish |= {"rescue": draw(st.booleans()), "max_doubles": draw(st.integers(1, 3))}
    free = peeking | {"bonuses": "none", "rescue": False, "max_doubles": 1, "free_bets": True}
    return changed(rules, draw(st.sampled_from([{}, {}, spanish, free])))


def dealt_from_decks(rules):
    pack = "spanish" if rules.pack == "spanish" else "standard"
    return changed(rules, {"decks": 8, "pack": pack, "shuffle_below": 52})


def unsuited(decision):
    return dataclasses.replace(decision, cards=tuple(in_mixed_suits(decision.cards)))


@st.composite
def small_shoes(draw, least, most, kinds=10, including=()):
    values = [*including, *draw(st.lists(VALUE, min_size=2, max_size=kinds, unique=True))]
    drawn = draw(st.lists(st.sampled_from(values), min_size=least, max_size=most))
    return tuple(drawn.count(value) for value in range(1, 11))


def check(rules, hand, upcard, shoe, hands=1, waiting=0, doubles=0):
    """Every hand of a split but the first is free, where the house puts it up."""
    is_first, is_pair = waiting == hands - 1, len(hand) == 2 and hand[0] == hand[1]
    if is_pair and hand[0] in (6, 7, 8) and rules.bonuses == "spanish":
        rules = changed(rules, {"bonuses": "spanish-unsplit"})  # a split's suits are tested apart
    brute = BruteForce(rules, upcard)
    held = PLAIN if is_first else brute.new_hand(hand[0])
    is_free = bool(held.free)
    for _ in range(doubles):
        held = brute.doubled(hand, held)
    decision = unsuited(position(rules, hand, upcard, shoe, hands, waiting))
    decision = dataclasses.replace(decision, doubles=doubles, is_free=is_free)
    legal = rules.plays(decision.hand, hands, decision.upcard)
    decision = dataclasses.replace(decision, legal=legal)
    if rules.blackjack_takes == "busted-plus-one" and (waiting or "split" in legal):
        # It is exact only once a hand stands, and the one bet is sure to be lost.
        hands, held = hands + is_first, held._replace(is_last_bet=False)
        legal = rules.plays(Hand(decision.cards, is_split=True), hands, decision.upcard)
        decision = dataclasses.replace(decision, hands=hands, standing=1, legal=legal)
    assume(legal and brute.weight(shoe))
    try:
        expected = brute.values(shoe, hand, legal, hands, waiting, held)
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
@given(any_rules(), st.lists(VALUE, min_size=2, max_size=4), UPCARD, small_shoes(8, 20))
def test_unsplit_hands(rules, hand, upcard, shoe):
    rules = changed(dealt_from_decks(rules), {"max_hands": 1})
    decision = check(rules, hand, upcard, shoe)
    # Original bets only changes what is lost, and none of the chances.
    brute = BruteForce(changed(rules, {"blackjack_takes": "all"}), upcard)
    weight, endings = brute.weight(shoe), brute.dealer(shoe)
    names = [*map(str, range(17, 22)), "blackjack", "bust"] + ["22"] * rules.dealer_22_pushes
    expected = {name: chance / weight for name, chance in zip(names, endings, strict=False)}
    assert dealer_chances(decision) == pytest.approx(expected, abs=1e-10)
    busts = [p * brute.weight(left) for card, p, left in brute.draws(shoe) if sum(hand) + card > 21]
    assert bust_chance(decision) == pytest.approx(sum(busts) / weight, abs=1e-10)


@settings(max_examples=60, suppress_health_check=CHOOSY)
@given(any_rules(), st.booleans(), st.integers(2, 3), UPCARD, small_shoes(8, 20), st.data())
def test_doubled_hands(rules, rescue, max_doubles, upcard, shoe, data):
    keys = {"hole_card": "peek", "blackjack_takes": "all", "free_bets": False, "double_on": "any"}
    rules = changed(dealt_from_decks(rules), keys | {"rescue": rescue, "max_doubles": max_doubles})
    doubles = data.draw(st.integers(1, max_doubles - (not rescue)))
    hand = data.draw(st.lists(st.integers(1, 6), min_size=2 + doubles, max_size=2 + doubles))
    check(rules, hand, upcard, shoe, doubles=doubles)


@settings(max_examples=60, suppress_health_check=CHOOSY)
@given(any_rules(), st.integers(1, 9), st.lists(VALUE, min_size=1, max_size=2), UPCARD, st.data())
def test_free_hands(rules, first, more, upcard, data):
    keys = {"hole_card": "peek", "blackjack_takes": "all", "bonuses": "none", "rescue": False}
    keys |= {"max_doubles": 1, "free_bets": True, "max_hands": 2, "hit_split_aces": True}
    shoe = data.draw(small_shoes(8, 20))
    assert check(changed(dealt_from_decks(rules), keys), (first, *more), upcard, shoe, 2).is_free


@settings(max_examples=40, suppress_health_check=CHOOSY)
@given(st.sampled_from(["67", "68", "78", "77"]), st.sampled_from("SHDC"), UPCARD, st.data())
def test_a_suited_hand_hits_for_the_cards_left_in_its_suit(ranks, suit, upcard, data):
    rules, hand = table_with("base=spanish max_hands=1"), tuple(map(int, ranks))
    left = {card: data.draw(st.integers(0, 2)) for card in BONUS_CARDS}
    six_to_eight = count_values(card for card, many in left.items() for _ in range(many))[5:8]
    shoe = (1, 1, 0, 1, 0, *six_to_eight, 2, 4)
    decision = dataclasses.replace(
        position(rules, hand, upcard, shoe),
        cards=tuple(Card(rank, suit) for rank in ranks),
        suits_seen=tuple(6 - many for many in left.values()),
    )
    in_suit = {n: left[Card(str(n), suit)] / (shoe[n - 1] or 1) for n in (6, 7, 8)}
    brute = BruteForce(rules, upcard, in_suit)
    expected = brute.values(shoe, hand, decision.legal, held=Held(suit=suit))
    assert position_values(decision) == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize("pair", [6, 7, 8])
def test_suits_add_a_little_to_a_split(pair):
    rules = table_with("base=spanish decks=endless max_hands=2")
    pack = count_values(rules.cards)
    mixed = BruteForce(rules, 10).values(pack, (pair, pair), ["split"])["split"]
    # Each hand needs two cards of its suit, in one of two orders, and gains 1.5 at the most.
    most = 2 * 2 * 1.5 / 48**2
    split = position_values(unsuited(position(rules, (pair, pair), 10, pack)))["split"]
    assert 0 < split - mixed <= most


@pytest.mark.parametrize(("pair", "upcard"), [(8, 10), (8, 1), (2, 10), (1, 1)])
def test_busted_plus_one_is_exact_for_a_split_from_an_endless_pack(pair, upcard):
    rules = table_with("hole_card=none blackjack_takes=busted-plus-one decks=endless")
    pack = count_values(rules.cards)
    expected = BruteForce(rules, upcard).values(pack, (pair, pair), ["split"])["split"]
    split = position_values(position(rules, (pair, pair), upcard, pack))["split"]
    assert split == pytest.approx(expected, abs=1e-10)


@settings(max_examples=40, suppress_health_check=CHOOSY)
@given(any_rules(), st.sampled_from([5, 6, 7]), UPCARD, st.booleans(), st.data())
def test_hands_near_a_charlie(rules, charlie, upcard, is_split, data):
    rules = changed(dealt_from_decks(rules), {"charlie": charlie, "max_hands": 2})
    more = data.draw(st.lists(st.integers(1, 4), min_size=charlie - 3, max_size=charlie - 2))
    shoe = data.draw(small_shoes(10, 16, kinds=3, including=(1, 2, 10)))
    check(rules, (2, *more), upcard, shoe, 1 + is_split)


@settings(max_examples=40, suppress_health_check=CHOOSY)
@given(any_rules(), st.integers(2, 10), st.integers(2, 10), st.sampled_from([1, 10]), st.data())
def test_early_surrender_before_the_peek(rules, first, second, upcard, data):
    keys = {"surrender": "early", "hole_card": "peek", "blackjack_pays": "3:2", "max_hands": 2}
    bonuses = "none" if rules.bonuses == "none" else "spanish-unsplit"
    rules = changed(dealt_from_decks(rules), keys | {"blackjack_takes": "all", "bonuses": bonuses})
    shoe = data.draw(small_shoes(14, 18, kinds=2, including=(1, 10)))
    after = unsuited(position(rules, (first, second), upcard, shoe))
    brute = BruteForce(rules, upcard)
    try:
        plays = [*after.legal, "surrender"]
        expected = brute.values(shoe, (first, second), plays, before_the_peek=True)
    except RanOutError:
        reject()
    assert play_values(before_the_peek(after)) == pytest.approx(expected, abs=1e-10)


@settings(max_examples=150, suppress_health_check=CHOOSY)
@given(any_rules(), VALUE, UPCARD, st.sampled_from([4, 3, 2]), st.data())
def test_splits_played_out_hand_by_hand(rules, pair, upcard, max_hands, data):
    rules = changed(dealt_from_decks(rules), {"max_hands": max_hands})
    shoe = data.draw(small_shoes(16, 24, kinds=3, including=(pair, 10)))
    hands = data.draw(st.integers(1, max_hands - 1))
    check(rules, (pair, pair), upcard, shoe, hands, data.draw(st.integers(0, hands - 1)))


@settings(max_examples=20, suppress_health_check=CHOOSY)
@given(any_rules(), st.sampled_from(list(Pack)), VALUE, VALUE, UPCARD, st.booleans())
def test_endless_packs(rules, pack, first, second, upcard, is_pair):
    rules = changed(rules, {"decks": "endless", "pack": pack})
    check(rules, (first, first if is_pair else second), upcard, count_values(rules.cards))


def mean_net(rules, dealt, shoe, first_play, phase):
    """Deal every order of the cards to a real round. Returns the net and chance of this phase."""
    by_value = {card.value: card for card in rules.cards}
    full = count_values(rules.cards)
    at_deal = [n + dealt[:3].count(value) for value, n in enumerate(shoe, 1)]

    def play(cards):
        stacked = Shoe.stacked(in_mixed_suits(map(by_value.get, cards)))
        round_, next_play = Round(rules, stacked), first_play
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
    decision = unsuited(decision)
    rules, (first, second) = decision.rules, decision.cards
    is_asked = rules.asks_early_surrender(decision.upcard)
    for each in (decision, before_the_peek(decision)) if is_asked else (decision,):
        for play, value in position_values(each).items():
            dealt = [first.value, decision.upcard.value, second.value]
            net, chance = mean_net(rules, dealt, shoe, play, each.phase)
            assert value == pytest.approx(net / chance, abs=1e-10), play


@settings(max_examples=40, suppress_health_check=CHOOSY)
@given(
    any_rules(),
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


@pytest.mark.parametrize(
    ("keys", "hand", "upcard", "shoe"),
    [
        ("base=spanish max_doubles=3", (2, 3), 10, {1: 1, 3: 2, 10: 6}),
        ("base=spanish max_hands=2 hit_split_aces=false", (1, 1), 9, {9: 3, 10: 6}),
        ("base=free-bet", (5, 6), 6, {1: 1, 6: 3, 10: 5}),
        ("base=free-bet max_hands=2", (1, 1), 6, {6: 3, 10: 6}),
        ("hole_card=none blackjack_takes=busted-plus-one", (5, 6), 10, {1: 2, 6: 2, 10: 5}),
        ("hole_card=none blackjack_takes=original-and-busted", (9, 3), 1, {6: 3, 10: 6}),
    ],
)
def test_the_variants_are_what_the_real_round_pays(keys, hand, upcard, shoe):
    counts = tuple(shoe.get(value, 0) for value in range(1, 11))
    check_against_the_real_round(position(table_with(keys), hand, upcard, counts), counts)


@settings(max_examples=300, suppress_health_check=CHOOSY)
@given(any_rules(), VALUE, VALUE, UPCARD, st.booleans(), st.data())
def test_a_shoe_that_runs_out_gives_values_within_the_stakes(rules, first, second, up, pair, data):
    rules = dealt_from_decks(rules)
    shoe = data.draw(small_shoes(0, 9, kinds=4, including=(first,)))
    # Where every unseen card makes a blackjack, the peek has ended the round.
    assume(not sum(shoe) or BruteForce(rules, up).weight(shoe))
    decision = position(rules, (first, first if pair else second), up, shoe)
    values = position_values(decision)
    doubled, bonus = 2**rules.max_doubles, 1 if rules.bonuses == "none" else 3
    split_bonus = bonus if rules.bonuses == "spanish" else 1
    stakes = {Action.DOUBLE: doubled, Action.HIT: max(bonus, doubled * rules.double_any_cards)}
    stakes[Action.SPLIT] = rules.max_hands * max(split_bonus, doubled * rules.double_after_split)
    assert values.keys() == decision.legal
    for play, value in values.items():
        assert math.isfinite(value)
        assert abs(value) <= stakes.get(play, 1) + 1e-9
    assert 0 <= bust_chance(decision) <= 1
    assert min(dealer_chances(decision).values()) >= 0
    assert sum(dealer_chances(decision).values()) == pytest.approx(1)
