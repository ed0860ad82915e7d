"""Results in words."""

from dataclasses import replace
from decimal import Decimal

import pytest

from bjgame.rules import Action, table
from bjgame.rules.cards import Hand, parse_cards
from bjgame.rules.record import Decision, Record
from bjgame.text import figures, labels, results, table_terms
from bjgame.text import labels as actions
from tests.support import keys_of, played


@pytest.mark.parametrize(
    ("name", "cards", "actions", "headline", "reason"),
    [
        ("classic", "10C QS 7H 6D JH", "stand", "You win a point", "The dealer busts with 26"),
        ("classic", "10C QS 7H 7D", "stand", "Push", "You both have 17"),
        ("classic", "10C QS 7H 7D 9S", "hit", "The dealer wins a point", "You bust with 26"),
        ("vegas", "AS 6H QD 5C", "", "You win 52.50 chips", "Blackjack pays 3 to 2"),
        (
            "tens",
            "10C 9S 7H 8D",
            "stand",
            "The dealer wins a point",
            "You both have 17, and the dealer wins ties",
        ),
        (
            "vegas",
            "AS AH KD 5C",
            "insure",
            "You win 35 chips",
            "You took even money for your blackjack",
        ),
        (
            "vegas",
            "AS AH KD KC",
            "insure",
            "You win 35 chips",
            "You took even money for your blackjack",
        ),
        (
            "single",
            "AS AH KD 5C",
            "insure",
            "You win 24.50 chips",
            "Blackjack pays 6 to 5 · insurance loses 17.50 chips",
        ),
        ("vegas", "AS KH KD AH", "", "Push", "You both have blackjack"),
        (
            "vegas",
            "9S AH 9D KC",
            "insure",
            "You break even",
            "The dealer has blackjack · insurance pays 35 chips",
        ),
        (
            "vegas",
            "AS 9H AH 10C KS 5D",
            "split",
            "You break even",
            "Your 21, 16 against the dealer’s 19",
        ),
        (
            "atlantic",
            "10S 10H 6D 9C",
            "surrender",
            "You lose 17.50 chips",
            "You surrendered half your bet",
        ),
    ],
)
def test_a_result_says_who_won_how_much_and_why(name, cards, actions, headline, reason):
    assert results.verdict(played(table(name), cards, actions, 35)) == (headline, reason)


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [figures.percent(p) for p in (0, 0.001, 0.42, 0.999, 1)] == [
        "0%",
        "under 1%",
        "42%",
        "over 99%",
        "100%",
    ]


@pytest.mark.parametrize(
    ("name", "cards", "taken", "named"),
    [
        ("vegas", "AS AH KD 5C", "insure", ["even money"]),
        ("vegas", "AS AH KD 5C", "decline", ["decline"]),
        ("single", "AS AH KD 5C", "insure", ["insure"]),
        ("vegas", "9S AH KD 7C", "insure stand", ["insure", "stand"]),
    ],
)
def test_even_money_is_not_listed_as_insurance(name, cards, taken, named):
    funds = Decimal(100)
    decisions = tuple(Decision(Action(action), (0,) * 10, funds) for action in taken.split())
    assert actions.recorded_actions(Record(table(name), 10, funds, cards, decisions)) == named


@pytest.mark.parametrize(
    ("name", "cards", "called"),
    [("vegas", "AS", "Ace"), ("vegas", "AS AH", "Soft 12"), ("tens", "1S", "1")],
)
def test_a_lone_ace_is_called_an_ace(name, cards, called):
    assert labels.total(table(name), Hand(parse_cards(cards))) == called


@pytest.mark.parametrize(
    ("keys", "cards", "actions", "headline", "reason"),
    [
        ("", "10 10 10 10 7 9", "stand stand", "You break even",
         "Your 20, 17 against the dealer’s 19"),
        ("", "A 10 6 K 8 10 5", "stand", "You win 5 chips",
         "Your blackjack, 18 against the dealer’s 21"),
        ("", "10 10 6 6 8 10 K K", "hit stand", "You break even", "Your hands: 1 won, 1 lost"),
        ("surrender=early", "10 A K 6 K 5", "surrender", "You win 10 chips",
         "Your hands: surrender, blackjack"),
        ("hole_card=none blackjack_takes=original", "6 10 K 5 9 9 A", "double stand",
         "You lose 20 chips", "The dealer’s blackjack takes original bets only"),
    ],
)  # fmt: skip
def test_the_verdict_speaks_for_every_spot(keys, cards, actions, headline, reason):
    round_ = played(replace(table("vegas"), **keys_of(keys)), cards, actions, bet=[10, 10])
    assert results.verdict(round_) == (headline, reason)


@pytest.mark.parametrize(
    ("keys", "sentence"),
    [
        ("surrender=early-except-ace",
         "You may surrender early for half the bet, but not against an ace."),
        ("hole_card=none blackjack_takes=original",
         "No hole card: a dealer blackjack takes original bets only."),
        ("double_on=8-11 double_any_cards=true",
         "Double on hard 8 to 11 in any number of cards, after a split too."),
        ("shuffler=continuous", "6 decks in a continuous shuffler."),
        ("perfect_pairs=25-12-6", "Perfect Pairs pays 25, 12 or 6 to 1."),
    ],
)  # fmt: skip
def test_a_rule_changes_one_sentence_of_the_description(keys, sentence):
    told = table_terms.description(replace(table("vegas"), **keys_of(keys)))
    assert set(told) - set(table_terms.description(table("vegas"))) == {sentence}
