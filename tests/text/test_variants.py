"""Spanish 21, Free Bet and the Australian settlements, in words."""

import pytest

from bjgame.rules import Round, Shoe, events, table
from bjgame.rules.cards import parse_cards
from bjgame.text import results, table_terms
from bjgame.text.narration import Narrator
from bjgame.text.questions import question, with_stakes
from tests.support import played, table_with

SPANISH, FREE = "base=spanish", "base=free-bet"
BB_PLUS_ONE = "hole_card=none blackjack_takes=busted-plus-one"


def asked(keys, cards, actions="", funds=None):
    round_ = played(table_with(keys), cards, actions, funds=funds)
    position = round_.position()
    return with_stakes(question(position, round_.bet), position, round_.bet)


def told(keys, cards, actions="", bet=10, side_bets=None):
    shoe = Shoe.stacked(parse_cards(cards, suits_optional=True))
    round_ = Round(table_with(keys), shoe, bet, side_bets=side_bets)
    narrator = Narrator(round_)
    lines = list(narrator.tell(round_.events))
    for action in actions.split():
        lines += narrator.tell(round_.apply(action))
    return list(filter(None, lines))


@pytest.mark.parametrize(
    ("keys", "cards", "actions", "labels"),
    [
        (FREE, "5 6 5 9", "", "Hit, Stand, Free double, Free split"),
        (FREE, "K 6 Q 9", "", "Hit, Stand, Double 10, Split 10"),
        (FREE, "8 6 8 9 K 4", "split stand", "Hit, Stand, Double 10, Split"),
        (SPANISH, "5 K 6 9 3", "double", "Stand, Rescue"),
        (f"{SPANISH} max_doubles=3", "2 K 3 9 3 2", "double double", "Stand, Double 40, Rescue"),
    ],
)
def test_a_button_says_what_it_stakes_or_that_it_is_free(keys, cards, actions, labels):
    assert ", ".join(each.label for each in asked(keys, cards, actions).answers) == labels


RESCUE = "Rescue your double? Give up the hand and lose 10 chips, or stand with 20 chips at stake"
AGAIN = "Double again? Add 20 chips for one more card, or stand with 20 chips at stake"
BOTH = (
    "Double again, or rescue? Add 20 chips for one more card, or give up the hand and lose 10 chips"
)


@pytest.mark.parametrize(
    ("keys", "funds", "words"),
    [
        (SPANISH, None, RESCUE),
        ("max_doubles=2", None, AGAIN),
        (f"{SPANISH} max_doubles=2", None, BOTH),
        (f"{SPANISH} max_doubles=2", 39, RESCUE),
    ],
)
def test_a_doubled_hand_is_asked_one_question_with_its_cost(keys, funds, words):
    offer = asked(keys, "5 K 6 9 3", "double", funds)
    assert offer.is_offer
    assert f"{offer.headline} {offer.detail}" == words


@pytest.mark.parametrize(
    ("keys", "cards", "actions", "verdict"),
    [
        (SPANISH, "K 9 5 9 6", "hit", "You win 10 chips. Your 21 wins at once."),
        (SPANISH, "6S 9H 7S 9D 8S", "hit", "You win 30 chips. 6-7-8 of spades pays 3 to 1."),
        (SPANISH, "A K Q A", "", "You win 15 chips. At this table a blackjack beats the dealer’s."),
        (
            SPANISH,
            "5 K 6 9 3",
            "double rescue",
            "You lose 10 chips. You rescued half of your doubled bet.",
        ),
        (
            SPANISH,
            "7S 9H 7D 9D 6C 8C K",
            "split hit stand",
            "You win 5 chips. Your mixed 6-7-8, 17 against the dealer’s 18.",
        ),
        (FREE, "K 6 9 K 6", "stand", "Push. At this table a dealer’s 22 is a push."),
        (
            FREE,
            "5 9 6 9 9",
            "double",
            "You win 20 chips. Your 20 beats the dealer’s 18 · the free bet wins 10 chips.",
        ),
        (
            FREE,
            "5 9 6 9 2",
            "double",
            "You lose 10 chips. The dealer’s 18 beats your 13 · the free bet costs nothing.",
        ),
        (
            BB_PLUS_ONE,
            "5 K 6 9 A",
            "double",
            "You lose 10 chips. The dealer’s blackjack takes only busted bets plus one.",
        ),
    ],
)
def test_the_verdict_names_the_rule_that_decided_it(keys, cards, actions, verdict):
    assert told(keys, cards, actions)[-1] == verdict


def test_a_bonus_is_called_as_it_is_paid():
    round_ = played(table("spanish"), "2 9 3 9 4 5 7", "hit hit hit")
    (settled,) = (each for each in round_.events if isinstance(each, events.HandSettled))
    assert results.bonus_call(round_.rules, settled) == ("Five-card 21! 3 to 2", "It pays 15 chips")


def test_a_split_hands_bonus_is_told_before_the_next_hand_is_dealt():
    lines = told(SPANISH, "7S 9H 7D 9D 6C 8C KH", "split hit")
    assert lines[-4:-1] == [
        "Hand 1 has a value of 21",
        "Hand 1 wins 15 chips: mixed 6-7-8, at 3 to 2.",
        "Hand 2 drew the king of hearts",
    ]


def test_a_blackjack_is_paid_after_the_spot_before_it_has_stood():
    lines = told(SPANISH, "K A 9 9 K 9", "stand", bet=[10, 20])
    stood = lines.index("Your spot 1 stands on 19.")
    assert lines[stood + 1] == "Your spot 2 has blackjack, and wins 30 chips at once."


def test_a_free_hand_that_loses_is_not_said_to_push():
    lines = told(FREE, "8 K 8 K K 9", "split stand stand")
    assert "Hand 2 has a free bet." in lines
    assert lines[-3:-1] == ["Hand 1 loses 10 chips.", "Hand 2 loses only the free bet."]


def test_push_22_is_paid_once_the_dealers_total_is_told():
    assert told(FREE, "K 6 9 K 6", "stand", side_bets={"push_22": 5})[-3:-1] == [
        "The dealer’s hand has a value of 22, which pushes every standing hand",
        "Your Push 22 bet wins 55 chips: dealer’s 22.",
    ]


def test_the_felt_and_the_description_tell_what_is_unusual():
    assert "PLAYER 21 ALWAYS WINS" in table_terms.felt(table("spanish"))[1]
    assert "DEALER 22 PUSHES" in table_terms.felt(table("free-bet"))[1]
    assert "BUSTED BETS PLUS ONE" in table_terms.felt(table_with(BB_PLUS_ONE))[1]
    assert table_terms.pack(table("spanish")) == "6 Spanish decks"
    assert "busted bets, plus one" in table_terms.sentence(table_with(BB_PLUS_ONE), "hole_card")
    narrower = table_with(f"{FREE} double_on=10-11 max_hands=1")
    assert (
        table_terms.sentence(narrower, "free_bets") == "You double free on two-card hard 10 to 11."
    )
