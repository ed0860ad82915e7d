"""Whole rounds: worked cases, and what holds under any rules."""

import copy
import random
from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.rules import Action, IllegalAction, Round, Shoe, events, table
from bjgame.rules.cards import count_values, parse_cards
from tests.support import reference, rule_sets


def play(rules, cards, actions, bet=10, funds=None):
    shoe = Shoe.stacked(cards)
    round_ = Round(rules, shoe, bet=bet, funds=funds)
    for action in actions.split():
        round_.apply(Action(action))
    return round_


@pytest.mark.parametrize("row", reference("rounds.csv"), ids=lambda row: row["shows"])
def test_reference_rounds(row):
    round_ = play(table(row["table"]), row["cards"], row["actions"], int(row["bet"]))
    assert (round_.is_over, round_.net, len(round_.shoe)) == (True, Decimal(row["net"]), 0)


@pytest.mark.parametrize(
    ("base", "changes", "cards", "actions", "net", "dealer_shows"),
    [
        ("european", {}, "AS 9H KD", "", 15, 1),
        ("european", {}, "AS 10H KD 5C", "", 15, 2),
        ("european", {}, "AS 10H KD AC", "", 0, 2),
        ("european", {}, "10S 9H 6D KC", "hit", -10, 1),
        ("european", {}, "10S AH 6D KC 5C", "insure hit", -15, 2),
        ("european", {}, "10S AH 6D KC KD", "insure hit", 0, 2),
        ("european", {}, "6S 10H 5D KC AC", "double", -20, 2),
        ("vegas", {}, "10S 9H 6D 5C KC", "hit", -10, 2),
        ("vegas", {}, "AS AH KD 5C", "insure", 10, 2),
        ("vegas", {}, "AS AH KD 5C", "decline", 15, 2),
        ("vegas", {}, "10S KH 9D AC", "", -10, 2),
        ("vegas", {}, "AS 9H AH 10C AD 9D", "split", 0, 2),
        ("vegas", {"resplit_aces": True}, "AS 9H AH 10C AD 9D 9C 9S", "split split", 30, 2),
        ("vegas", {"ties": "dealer"}, "AS KH KD AH", "", -10, 2),
        ("vegas", {"blackjack_pays": "2:1"}, "AS 6H KD 5C", "", 20, 2),
        ("vegas", {"blackjack_pays": "none"}, "10S AH 5D KC 6S", "hit", 0, 2),
        ("vegas", {"hole_card": "hidden"}, "10S AH 6D KC 9S", "insure hit", 0, 2),
        ("vegas", {"hole_card": "hidden"}, "10S AH 6D KC 9S", "decline hit", -10, 1),
        ("vegas", {"hole_card": "hidden"}, "10S KH 6D AC 5S", "hit", -10, 2),
        ("atlantic", {}, "10S AH 6D 9C", "insure surrender", -10, 2),
        ("classic", {}, "10S 9H 6D 5C KC", "hit", -1, 1),
        ("tens", {}, "10S 9H 6D 5C 10C", "hit", -1, 1),
        ("tens", {}, "10S 1H 8D 6C 10C", "stand", 1, 3),
    ],
)
def test_worked_rounds(base, changes, cards, actions, net, dealer_shows):
    round_ = play(replace(table(base), **changes), cards, actions)
    assert (round_.is_over, round_.net, len(round_.shoe)) == (True, net, 0)
    assert len(round_.dealer.cards) == dealer_shows


@pytest.mark.parametrize(
    ("name", "cards", "actions", "funds", "legal"),
    [
        ("atlantic", "8S 6H 8D 10C", "", None, "hit stand double split surrender"),
        ("atlantic", "8S 6H 8D 10C 3C", "split", None, "hit stand double"),
        ("atlantic", "2S 6H 3D 10C 3C", "hit", None, "hit stand"),
        ("single", "8S 6H 8D 10C 3C", "split", None, "hit stand"),
        ("european", "AS 6H 8D", "", None, "hit stand"),
        ("european", "5S 6H 4D", "", None, "hit stand double"),
        ("european", "8S 6H 8D 8C", "split", None, "hit stand"),
        ("vegas", "8S 6H 8D 10C", "", 19, "hit stand"),
        ("vegas", "8S 6H 8D 10C", "", 20, "hit stand double split"),
        ("vegas", "8S AH 8D 9C", "", 14, "hit stand"),
        ("vegas", "8S AH 8D 9C", "", 15, "insure decline"),
        ("vegas", "8S AH 8D 9C", "insure", 24, "hit stand"),
        ("classic", "8S AH 8D KC", "", None, "hit stand"),
    ],
)
def test_legal_actions(name, cards, actions, funds, legal):
    assert play(table(name), cards, actions, funds=funds).legal_actions() == set(legal.split())


@pytest.mark.parametrize(("bet", "funds"), [(4, None), (501, None), (Decimal("7.5"), 50), (20, 19)])
def test_a_bad_bet_deals_no_card(bet, funds):
    shoe = Shoe.stacked("8S 6H 8D 10C")
    with pytest.raises(IllegalAction):
        Round(table("vegas"), shoe, bet, funds)
    assert len(shoe) == 4


def test_even_money_is_only_where_it_is_even():
    assert play(table("vegas"), "AS AH KD 5C", "").offers_even_money
    assert not play(table("single"), "AS AH KD 5C", "").offers_even_money
    assert not play(table("vegas"), "9S AH KD 5C", "").offers_even_money


def test_the_hole_card_is_in_no_event_until_it_is_turned():
    round_ = play(table("vegas"), "9S KH 8D 7C", "")
    assert "'7'" not in repr(round_.events) + repr(round_.position())
    assert round_.position().seen == count_values(parse_cards("9S KH 8D"))
    assert events.HoleShown(parse_cards("7C")[0]) in round_.apply(Action.STAND)


def state(round_):
    hands = [(list(hand.cards), hand.bet) for hand in round_.hands]
    return copy.copy(round_.events), hands, round_.net, round_.staked, round_.shoe.snapshot()


@given(rule_sets(), st.integers(0, 2**32), st.integers(25, 120))
def test_what_holds_under_any_rules(rules, seed, funds):
    rng = random.Random(seed)
    shoe = Shoe(rules, rng)
    face_up = []
    for _ in range(15):
        round_ = Round(rules, shoe, 25, funds)
        while not round_.is_over:
            legal, before = round_.legal_actions(), state(round_)
            for action in set(Action) - legal:
                with pytest.raises(IllegalAction):
                    round_.apply(action)
            assert state(round_) == before
            round_.apply(Action.SPLIT if Action.SPLIT in legal else rng.choice(sorted(legal)))

        settled = [e for e in round_.events if hasattr(e, "net")]
        assert round_.net == sum(event.net for event in settled) >= -round_.staked
        assert round_.staked <= funds
        assert len(round_.hands) <= rules.max_hands
        assert all(hand.outcome for hand in round_.hands)

        shown = [card for hand in (*round_.hands, round_.dealer) for card in hand.cards]
        unturned = rules.hole_card != "none" and len(round_.dealer.cards) == 1
        assert Counter(shown) <= Counter(shoe.in_play)
        assert len(shown) + unturned == len(shoe.in_play)
        if not rules.is_endless:
            assert Counter(parse_cards(shoe.snapshot()["cards"])) == Counter(rules.cards)
            assert shoe.discards + len(shoe.in_play) + len(shoe) == len(rules.cards)
            if any(isinstance(event, events.Shuffled) for event in round_.events):
                face_up = []
            if rules.shuffler == "continuous":
                face_up = []
            face_up += shown
            assert shoe.seen == count_values(face_up)


@pytest.mark.parametrize(
    ("actions", "hands", "waiting"),
    [("", 1, 0), ("split", 2, 1), ("split split", 3, 2), ("split split stand", 3, 1)],
)
def test_a_position_counts_the_split_hands_that_wait(actions, hands, waiting):
    position = play(table("vegas"), "8S 6H 8D 10C 8H 10S 9S", actions).position()
    assert (position.hands, position.waiting) == (hands, waiting)
