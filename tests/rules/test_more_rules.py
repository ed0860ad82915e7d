"""The rules that few tables have, side bets and seats: worked rounds, and what always holds."""

import random
from collections import Counter
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.rules import Action, IllegalAction, Round, Shoe, events, side_bets, table
from bjgame.rules.bets import Bets, check_bets, nearest_bet
from bjgame.rules.cards import parse_cards
from bjgame.rules.seats import player_and_company, seating
from bjgame.rules.wagers import Line, WagerKind
from bjgame.text import results
from tests.support import keys_of, reference, rule_sets

PAIRS, POKER = WagerKind.PERFECT_PAIRS, WagerKind.TWENTY_ONE_PLUS_THREE
OBO = "hole_card=none blackjack_takes=original"
HIDDEN_OBO = "hole_card=hidden blackjack_takes=original"


def vegas(keys):
    return replace(table("vegas"), **keys_of(keys))


def play(keys, cards, actions="", bet=10, funds=None, side=None):
    shoe = Shoe.stacked(parse_cards(cards, suits_optional=True))
    round_ = Round(vegas(keys), shoe, bet, funds, side)
    for action in actions.split():
        round_.apply(action)
    return round_


@pytest.mark.parametrize("row", reference("more_rounds.csv"), ids=lambda row: row["shows"])
def test_reference_rounds(row):
    bets = [int(bet) for bet in row["bets"].split()]
    round_ = play(row["keys"], row["cards"], row["actions"], bets, side=keys_of(row["side_bets"]))
    assert (round_.is_over, round_.net, len(round_.shoe)) == (True, Decimal(row["net"]), 0)


@pytest.mark.parametrize(
    ("keys", "cards", "actions", "net", "dealer_shows"),
    [
        ("surrender=early", "10 A 6 K", "decline insure", 0, 2),
        ("surrender=early", "A K K 5", "", 15, 2),
        ("surrender=early", "A A K 5", "decline", 15, 2),
        ("surrender=early", "10 9 6 K", "surrender", -5, 2),
        ("surrender=early blackjack_pays=none", "10 A 6 K", "surrender", -5, 2),
        ("surrender=early hole_card=hidden", "10 K 6 A", "surrender", -5, 1),
        ("surrender=early hole_card=none", "10 A 6 K", "insure surrender", 5, 2),
        (f"{OBO} surrender=early", "10 K 6", "surrender", -5, 1),
        (OBO, "10 K 6 K", "hit", -10, 1),
        (OBO, "10 9 6 K", "double", -20, 1),
        (OBO, "10 K 6 K A", "double", -10, 2),
        (OBO, "8 A 8 3 9 10 K", "insure split double stand", 0, 2),
        (f"{OBO} blackjack_pays=none", "6 K 5 9 A", "double", -20, 2),
        (f"{OBO} charlie=5 double_any_cards=true", "2 K 2 2 2 3 A", "hit hit double", -10, 2),
        (HIDDEN_OBO, "10 K 6 A K", "double", -10, 2),
        (HIDDEN_OBO, "10 K 6 5 K", "double", -20, 2),
        (HIDDEN_OBO, "10 K 6 A K", "hit", -10, 1),
        ("hit_split_aces=true", "A 9 A 10 K K", "split", 20, 2),
        ("charlie=5 double_any_cards=true", "2 6 2 10 2 2 3", "hit hit double", 20, 2),
        ("charlie=5", "2 6 2 10 4 6 K", "hit hit hit", -10, 2),
        ("charlie=5", "2 6 2 10 2 2 3 3 10 5", "split hit hit hit stand", 0, 3),
        ("charlie=5", "A 10 2 10 3 5 K", "hit hit hit", 10, 2),
        ("charlie=5 hole_card=none", "2 9 3 2 4 3", "hit hit hit", 10, 1),
        ("charlie=5 stand_on_21=false", "5 9 6 10 4 5 A", "hit hit hit", 10, 2),
        ("charlie=5 blackjack_pays=none ties=dealer", "2 A 3 K 2 4 10", "hit hit hit", 10, 2),
        ("charlie=6 pack=one-to-ten decks=endless", "1 10 1 10 1 1 1 1", "hit " * 4, 10, 2),
    ],
)
def test_worked_rounds(keys, cards, actions, net, dealer_shows):
    round_ = play(keys, cards, actions)
    assert (round_.is_over, round_.net, len(round_.shoe)) == (True, net, 0)
    assert len(round_.dealer.cards) == dealer_shows


@pytest.mark.parametrize(
    ("keys", "cards", "actions", "legal"),
    [
        ("surrender=early", "10 K 6 5", "", "surrender decline"),
        ("surrender=early", "10 K 6 5", "decline", "hit stand double"),
        ("surrender=early-except-ace", "10 A 6 5", "decline", "hit stand double"),
        ("surrender=early-except-ace hole_card=none", "10 A 6", "decline", "hit stand double"),
        ("surrender=early-except-ace pack=one-to-ten decks=endless", "10 1 6 5", "",
         "hit stand double surrender"),
        ("hit_split_aces=true", "A 9 A 10 A", "split", "hit stand double"),
        ("hit_split_aces=true resplit_aces=true", "A 9 A 10 A", "split", "hit stand double split"),
        ("hit_split_aces=true double_after_split=false", "A 9 A 10 5", "split", "hit stand"),
        ("double_on=8-11", "5 9 3 10", "", "hit stand double"),
        ("double_on=8-11", "5 9 2 10", "", "hit stand"),
        ("double_on=8-11", "A 9 7 10", "", "hit stand"),
        ("double_any_cards=true double_on=10-11", "2 9 3 10 4", "hit", "hit stand"),
        ("double_any_cards=true double_on=10-11", "2 9 3 10 5", "hit", "hit stand double"),
        ("double_any_cards=true double_after_split=false", "2 9 2 10 3 5", "split hit",
         "hit stand"),
    ],
)  # fmt: skip
def test_what_is_offered(keys, cards, actions, legal):
    assert play(keys, cards, actions).legal_actions() == set(legal.split())


def test_every_spot_is_asked_about_surrender_before_any_about_insurance():
    round_ = play("surrender=early", "10 A 9 A 6 K 9 7", bet=[10, 10, 10])
    asked = []
    for action in ("surrender", "decline", "decline", "decline", "stand"):
        asked.append(f"{round_.spot.number} {round_.phase}")
        round_.apply(action)
    early = ["0 early surrender", "2 early surrender"]
    assert asked == [*early, "1 insurance", "2 insurance", "2 play"]
    assert [spot.net for spot in round_.spots] == [-5, 15, 0]


@pytest.mark.parametrize(
    ("cards", "pairs", "poker"),
    [
        ("7H 7H 7H", Line.PERFECT_PAIR, Line.SUITED_TRIPS),
        ("7S 7C 7H", Line.COLOURED_PAIR, Line.TRIPS),
        ("7S 7D 8D", Line.MIXED_PAIR, None),
        ("7D 7D 8D", Line.PERFECT_PAIR, Line.FLUSH),
        ("3C AC 2C", None, Line.STRAIGHT_FLUSH),
        ("JC 9D 10C", None, Line.STRAIGHT),
        ("KC AC 2C", None, Line.FLUSH),
        ("10C JD KH", None, None),
    ],
)
def test_a_side_bet_wins_on_its_best_line(cards, pairs, poker):
    lines = [
        side_bets.winning_line(table("vegas"), kind, *parse_cards(cards)) for kind in (PAIRS, POKER)
    ]
    assert lines == [pairs, poker]


def test_what_a_side_bet_pays_can_cover_a_double_and_what_it_loses_cannot():
    dealt = {"keys": "perfect_pairs=7-3-2", "funds": 20, "side": {PAIRS: 5}}
    assert "double" in play(cards="5H 6S 5S 9C", **dealt).legal_actions()
    assert "double" not in play(cards="5H 6S 6D 9C", **dealt).legal_actions()


@pytest.mark.parametrize(
    ("keys", "bets", "reason"),
    [
        ("", Bets((5, 5, 5, 5)), "at most 3 spots"),
        ("", Bets((10, 4)), "5 to 500"),
        ("", Bets((10,), {POKER: 5}), "no side bet"),
        ("stakes=points", Bets((1,), {PAIRS: 1}), "no side bet"),
        ("pack=one-to-ten decks=endless", Bets((10,), {PAIRS: 1}), "no side bet"),
        ("", Bets((20, 10), {PAIRS: 11}), "up to the bet of 10"),
        ("", Bets((20,), {PAIRS: -1}), "whole chips"),
        ("", Bets((45, 46), {PAIRS: 5}), "more chips than you have"),
    ],
)
def test_bets_that_cannot_be_placed(keys, bets, reason):
    with pytest.raises(IllegalAction, match=reason):
        check_bets(vegas(f"perfect_pairs=25-12-6 {keys}"), bets, 100)


@pytest.mark.parametrize(
    ("wanted", "funds", "bet"),
    [(3, None, 10), (900, None, 500), (Decimal("37.5"), 100, 37), (80, Decimal("62.5"), 62)],
)
def test_the_nearest_bet_that_can_be_placed(wanted, funds, bet):
    assert nearest_bet(vegas("min_bet=10 max_bet=500"), wanted, funds) == bet


@pytest.mark.parametrize(
    ("spots", "others", "seats"),
    [(1, 0, "...P..."), (1, 3, ".OOPO.."), (2, 2, ".OPPO.."), (3, 6, "OOPPPOO"), (0, 2, "..O.O..")],
)
def test_the_player_sits_in_the_middle(spots, others, seats):
    whose = {"P": True, "O": False}
    assert seating(spots, others) == [(n, whose[s]) for n, s in enumerate(seats) if s != "."]


def test_a_continuous_shuffler_deals_every_round_from_the_whole_shoe():
    rules = vegas("shuffler=continuous decks=1 shuffle_below=52")
    shoe = Shoe(rules, random.Random(1))
    for _ in range(20):
        assert not shoe.prepare()
        assert (len(shoe), sum(shoe.seen), shoe.unseen_cards()) == (52, 0, Counter(rules.cards))
        assert events.Shuffled() not in Round(rules, shoe).events
        assert not shoe.is_past_cut_card


def test_the_cut_card_comes_out_once_a_shuffle_is_due():
    shoe = Shoe(vegas("decks=1 shuffle_below=13 burn=0"), random.Random(1))
    shoe.prepare()
    past = [shoe.draw() and shoe.is_past_cut_card for _ in range(41)]
    assert past == [False] * 39 + [True] * 2
    assert shoe.prepare()
    assert not shoe.is_past_cut_card


@pytest.mark.parametrize("shuffler", ["cut-card", "continuous"])
def test_a_round_that_uses_up_the_deck_goes_on_with_a_fresh_one(shuffler):
    rules = vegas(f"decks=1 shuffle_below=0 shuffler={shuffler}")
    shoe = Shoe(rules, random.Random(1))
    shoe.prepare()
    shoe.stack(parse_cards("KS QS 9S 8S 7S 6S 5S 2S KH QH 9H 8H 7H 6H 5H 2H KD JD JH JS"))
    round_ = Round(rules, shoe, seats=player_and_company([(False, 5)] * 7))
    while not round_.is_over:
        round_.apply(Action.SPLIT if "split" in round_.legal_actions() else Action.HIT)
        shoe = round_.shoe = Shoe.restored(rules, shoe.snapshot(), random.Random(1))
        assert sum(shoe.seen) + shoe.unseen_cards().total() in (52, 53)  # with the hole card
    assert len(shoe.in_play) > 52
    assert shoe.prepare() == (shuffler == "cut-card")
    assert shoe.unseen_cards() == Counter(rules.cards)


def retold(told):
    """The hands and the chips put down, from the events alone."""
    hands, dealer, down = {}, [], Counter()
    for event in told:
        match event:
            case events.BetPlaced(spot):
                hands[spot] = [[]]
            case events.PlayerDealt(spot, hand, card):
                hands[spot][hand].append(card)
            case events.Split(spot, hand):
                hands[spot].insert(hand + 1, [hands[spot][hand].pop()])
            case events.DealerDealt(card) | events.HoleShown(card):
                dealer.append(card)
        if hasattr(event, "amount") and not hasattr(event, "net"):
            down[event.spot] += event.amount
    return hands, dealer, down


@given(rule_sets(), st.integers(0, 3), st.integers(1, 6), st.integers(0, 2**32))
def test_no_card_or_chip_is_made_or_lost_at_any_table(rules, spots, others, seed):
    rng = random.Random(seed)
    if rules.perfect_pairs != "none":
        rules = replace(rules, perfect_pairs="-".join(str(rng.randint(1, 99)) for _ in range(3)))
    shoe = Shoe(rules, rng)
    for _ in range(6):
        side = {kind: rng.randint(0, 25) for kind in side_bets.offered(rules)}
        funds = Bets((25,) * spots, side).total + rng.randint(0, 80)
        bets = [(is_players, 25) for _, is_players in seating(spots, others)]
        round_ = Round(rules, shoe, seats=player_and_company(bets, funds, side))
        while not round_.is_over:
            legal = round_.legal_actions()
            round_.apply(Action.SPLIT if Action.SPLIT in legal else rng.choice(sorted(legal)))

        hands, dealer, down = retold(round_.events)
        assert dealer == round_.dealer.cards
        for spot in round_.spots:
            own = [e for e in round_.events if getattr(e, "spot", None) == spot.number]
            paid = [e for e in own if hasattr(e, "net")]
            assert hands[spot.number] == [hand.cards for hand in spot.hands]
            assert down[spot.number] == spot.staked
            assert sum(getattr(e, "bet", getattr(e, "amount", 0)) for e in paid) == spot.staked
            assert sum(e.net for e in paid) == spot.net >= -spot.staked
            if rules.takes_original_bets_only and rules.is_blackjack(round_.dealer):
                assert sum(e.net for e in paid if not hasattr(e, "wager")) >= -spot.bet
        assert not rules.plays_for_chips or round_.net >= -funds

        shown = Counter(dealer + [card for each in hands.values() for h in each for card in h])
        assert shown <= Counter(shoe.in_play)
        assert len(shoe.in_play) - shown.total() == (rules.deals_hole_card and len(dealer) == 1)
        assert len(results.verdict(round_)[1]) <= 90
        shoe.prepare()
        if not rules.is_endless:
            assert Counter(parse_cards(shoe.snapshot()["cards"])) == Counter(rules.cards)
