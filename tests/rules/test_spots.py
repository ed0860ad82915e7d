"""Rounds of several spots: the order of the deal and the questions, and whose chips are whose."""

import random
from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.rules import IllegalAction, Round, Shoe, events, table
from bjgame.rules.bets import Bets
from bjgame.rules.cards import parse_cards
from bjgame.rules.record import Record
from bjgame.rules.seats import Seat, player_and_company
from bjgame.rules.wagers import Line, WagerKind
from tests.support import played, rule_sets

TWO_SPOTS = [(True, 10), (True, 20)]


def dealt(cards, bets=TWO_SPOTS, funds=None, name="vegas"):
    shoe = Shoe.stacked(parse_cards(cards, suits_optional=True))
    return Round(table(name), shoe, seats=player_and_company(bets, funds))


def asked(round_, actions):
    """The spot and the phase at each of these actions."""
    questions = []
    for action in actions.split():
        questions.append(f"{round_.spot.number} {round_.phase}")
        round_.apply(action)
    assert (round_.is_over, len(round_.shoe)) == (True, 0)
    return questions


def test_cards_go_round_the_table_twice():
    round_ = dealt("2 3 9 4 5 8")
    assert [[card.value for card in spot.hand.cards] for spot in round_.spots] == [[2, 4], [3, 5]]
    assert round_.upcard.value == 9


def test_every_spot_is_asked_about_insurance_before_any_plays():
    round_ = dealt("10 10 A 10 7 7")
    questions = asked(round_, "decline insure stand stand")
    assert questions == ["0 insurance", "1 insurance", "0 play", "1 play"]
    assert [spot.net for spot in round_.spots] == [10, -30]
    assert (round_.net, round_.staked) == (-20, 40)


def test_a_spot_is_played_out_before_the_next():
    round_ = dealt("8 10 7 8 9 10 10 2")
    assert asked(round_, "split stand stand stand") == ["0 play"] * 3 + ["1 play"]
    assert [spot.net for spot in round_.spots] == [0, 20]


def test_play_goes_on_after_a_surrender():
    round_ = dealt("10 10 9 6 10 10", name="atlantic")
    assert asked(round_, "surrender stand") == ["0 play", "1 play"]
    assert round_.net == 15


def test_the_dealer_draws_for_a_hand_beside_a_blackjack():
    round_ = dealt("A 10 6 K 8 10 5")
    assert asked(round_, "stand") == ["1 play"]
    assert [spot.net for spot in round_.spots] == [15, -20]


def test_the_funds_cover_all_of_the_players_spots_and_no_other():
    with pytest.raises(IllegalAction):
        dealt("5 5 6 6 6 10", funds=29)
    assert "double" not in dealt("5 5 6 6 6 10", funds=39).legal_actions()
    round_ = dealt("5 10 7 6 10 10 2", [(False, 500), (True, 10)], funds=10)
    asked(round_, "double stand")
    assert (round_.spots[0].net, round_.net, round_.staked) == (-1000, 10, 10)


@pytest.mark.parametrize(
    ("name", "cards", "kind", "net", "line"),
    [
        ("vegas", "10 A 9 K", WagerKind.INSURANCE, 10, Line.DEALER_BLACKJACK),
        ("vegas", "A A K 5", WagerKind.EVEN_MONEY, -5, None),
        ("single", "A A K 5", WagerKind.INSURANCE, -5, None),
    ],
)
def test_a_wager_is_told_by_its_kind(name, cards, kind, net, line):
    told = [e for e in played(table(name), cards, "insure").events if hasattr(e, "wager")]
    stake = Decimal(5)
    assert told == [events.WagerPlaced(0, kind, stake), events.WagerSettled(0, kind, 5, net, line)]


@given(rule_sets(), st.lists(st.booleans(), min_size=1, max_size=3), st.integers(0, 2**32))
def test_every_spots_events_account_for_its_cards_and_chips(rules, whose, seed):
    rng = random.Random(seed)
    seats = [Seat(Bets((25,)), 60, is_person) for is_person in whose]
    round_ = Round(rules, Shoe(rules, rng), seats=seats)
    while not round_.is_over:
        round_.apply(rng.choice(sorted(round_.legal_actions())))
    assert all(spot.staked <= 60 for spot in round_.spots)
    for spot in round_.spots:
        own = [event for event in round_.events if getattr(event, "spot", None) == spot.number]
        held = Counter(card for hand in spot.hands for card in hand.cards)
        assert held == Counter(event.card for event in own if hasattr(event, "card"))
        assert spot.net == sum(event.net for event in own if hasattr(event, "net"))
        assert spot.staked == sum(
            event.amount for event in own if not hasattr(event, "net") and hasattr(event, "amount")
        )
        assert all(hand.outcome for hand in spot.hands)
        assert not spot.wagers


def test_each_seat_has_its_own_funds_side_bets_and_winnings():
    rules = replace(table("vegas"), perfect_pairs="25-12-6")
    ann = Seat(Bets((10,), {WagerKind.PERFECT_PAIRS: 5}), funds=15, name="Ann")
    rival, bob = Seat(Bets((20,)), 30, is_person=False), Seat(Bets((50,)), 100, name="Bob")
    round_ = Round(rules, Shoe.stacked("5S 6H 6D 10C 5H 5D 5C 7S 9H 9D"), seats=[ann, rival, bob])
    round_.apply("double")  # with what her mixed pair has paid
    assert (round_.spot.seat, round_.legal_actions()) == (rival, {"hit", "stand"})
    round_.apply("stand")
    round_.apply("double")
    assert [round_.net_of(seat) for seat in round_.seats] == [30 + 20, -20, 100]
    assert Record.begun(round_, 100, bob).all_spots == ((False, 10), (False, 20), (True, 50))
