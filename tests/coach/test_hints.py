"""A hint's words, and the credit for right play."""

import pytest

from bjgame.coach.advice import advise
from bjgame.coach.grading import grade
from bjgame.coach.records import consolation, streak_words
from bjgame.play.sitting import Sitting
from bjgame.rules import Action
from bjgame.rules.bets import Bets
from bjgame.rules.cards import parse_cards
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in, find_table


def dealt(cards, table="atlantic"):
    sitting = Sitting.open(Save(), built_in(table), stack=parse_cards(cards))
    sitting.prepare()
    sitting.deal(sitting.rules.min_bet)
    return sitting


def credit(sitting, plays):
    for play in plays.split():
        sitting.apply(Action(play))
    return consolation(sitting.round, grade(sitting.played))


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("5S 10H 3D 9C", "Hit. One more card cannot take you over 21."),
        ("AS 10H 6D 9C", "Hit. One more card cannot take you over 21."),
        ("10S 7H 6D 9C", "Hit. You might go over 21, but stopping at 16 is"),
        ("10S 6H 3D 9C", "Stand. Don’t risk going over 21"),
        ("10S 6H 9D 9C", "Stand. Another card is more likely to spoil your 19"),
        ("6S 6H 5D 9C", "Double. Your chances"),
        ("8S 6H 8D 9C", "Split. These cards"),
        ("10S 10H 6D 9C", "Surrender. This hand loses so often"),
        ("10S AH 6D 9C", "Decline. In the long run insurance"),
        ("KS AH AD 9C", "Decline. In the long run a blackjack"),
    ],
)
def test_a_hint_names_the_play_and_says_why(cards, words):
    given = advise(dealt(cards).round.position())
    assert given.hint.startswith(words)
    assert given.play == words.partition(".")[0].lower()


@pytest.mark.parametrize(
    ("cards", "plays", "words"),
    [
        ("10S 7H 6D 9C KD", "hit", "Right play, unlucky card."),
        ("10S 10H 9D KC", "stand", "Right play, but the dealer had the better cards."),
        ("10S 10H 6D 9C", "surrender", "Right play: giving up was the cheapest way out."),
        ("10S AH 9D KC", "decline", "Right play, but nothing beats a blackjack."),
        ("8S 9H 8D KC 10S 7D KD", "split stand hit", "Right play, unlucky cards."),
        ("10S KH 9D AC", "", ""),  # there was no decision
        ("10S 7H 9D 9C KD", "hit", ""),  # a mistake
        ("5S 6H 6D 9C 9D 6C", "hit stand", ""),  # a mistake, then a right play
        ("10S 10H 9D 9C", "stand", ""),  # a push
        ("10S 10H 9D 8C", "stand", ""),  # a win
    ],
)
def test_only_a_loss_after_right_play_is_consoled(cards, plays, words):
    assert credit(dealt(cards), plays) == words


def test_a_mistake_that_the_coach_caught_earns_no_credit():
    sitting = dealt("10S 7H 6D 9C KD")
    sitting.note_first_try(Action.STAND)
    assert credit(sitting, "hit") == ""


def test_a_lost_side_bet_is_not_put_down_to_the_cards_of_a_hand_that_pushed(tmp_path):
    (tmp_path / "pairs.toml").write_text('base = "atlantic"\nperfect_pairs = "25-12-6"')
    table = find_table(str(tmp_path / "pairs.toml"), tmp_path)
    sitting = Sitting.open(Save(), table, stack=parse_cards("10S 10H 9D 9C"))
    sitting.prepare()
    sitting.deal(Bets((10,), {"perfect_pairs": 10}))
    assert credit(sitting, "stand") == ""
    assert sitting.round.net == -10


def test_a_streak_is_spoken_of_from_three_up():
    assert [streak_words(n) for n in (2, 3)] == ["", "3 right plays in a row"]
