"""The Classic table's fixed text, and the three functions."""

import random
from collections import Counter

import pytest

from bjgame import classic
from bjgame.classic import handValue, playRound, shuffledDeck
from bjgame.cli import main
from bjgame.rules.cards import parse_cards

TRANSCRIPTS = [
    (
        "9H 8D 7C 2C JH",
        "h",
        -1,
        """\
The dealer has a eight of diamonds showing.

Your hand: 9H 7C
Would you like to (H)it or (S)tand? h
You drew the jack of hearts

BUST Your hand has a value of 26
You lose a point.
""",
    ),
    (
        "8H 3H QH 6S 9H",
        "s",
        0,
        """\
The dealer has a three of hearts showing.

Your hand: 8H QH
Would you like to (H)it or (S)tand? s
Your hand has a value of 18

The dealer has: 3H 6S
The dealer drew the nine of hearts
The dealer's hand has a value of 18
Push
""",
    ),
    (
        "5D 8H 3S 9C 5S 6H",
        "hhs",
        1,
        """\
The dealer has a eight of hearts showing.

Your hand: 5D 3S
Would you like to (H)it or (S)tand? h
You drew the five of spades

Your hand: 5D 3S 5S
Would you like to (H)it or (S)tand? h
You drew the six of hearts

Your hand: 5D 3S 5S 6H
Would you like to (H)it or (S)tand? s
Your hand has a value of 19

The dealer has: 8H 9C
The dealer's hand has a value of 17
You win a point.
""",
    ),
    (
        "7S AH KH 8C",
        "s",
        -1,
        """\
The dealer has a ace of hearts showing.

Your hand: 7S KH
Would you like to (H)it or (S)tand? s
Your hand has a value of 17

The dealer has: AH 8C
The dealer's hand has a value of 19
You lose a point.
""",
    ),
]


@pytest.mark.parametrize(("cards", "answers", "points", "text"), TRANSCRIPTS, ids=range(4))
def test_transcripts(typing, capsys, cards, answers, points, text):
    typing(*answers)
    deck = parse_cards(f"{cards} 2S 3S")
    assert playRound(deck) == points
    assert capsys.readouterr().out == text
    assert deck == parse_cards("2S 3S")


def test_a_wrong_answer_repeats_the_prompt_alone(typing, capsys):
    typing("", "asd", "hil", "d", " H ")
    playRound(parse_cards("7C 5D 9C 6D QS"))
    asked = "".join(
        f"Would you like to (H)it or (S)tand? {typed}\n" for typed in ("", "asd", "hil", "d", " H ")
    )
    assert f"Your hand: 7C 9C\n{asked}You drew the queen of spades\n" in capsys.readouterr().out


def test_shuffled_deck(capsys):
    deck = shuffledDeck()
    assert capsys.readouterr().out == "Shuffling\n"
    assert len(deck) == 104
    assert set(Counter(deck).values()) == {2}
    assert deck != shuffledDeck()


@pytest.mark.parametrize(
    ("cards", "value"), [("AS 10H", 21), ("AS 5H 10D", 16), ("AS AH 9D", 21), ("KS QS 2D", 22)]
)
def test_hand_value(cards, value):
    assert handValue(parse_cards(cards)) == handValue(cards.split()) == value


def test_the_game_runs_on_the_three_functions(typing, capsys, monkeypatch):
    monkeypatch.setattr(classic, "shuffledDeck", lambda _: parse_cards("KS 9H QS 9D"))
    monkeypatch.setattr(classic, "handValue", lambda _: 77)
    typing("s", "n")
    assert main(["terminal"]) == 0
    assert "value of 77\nYou win a point.\n\nYour score is 1\n" in capsys.readouterr().out


def test_it_shuffles_below_52_and_only_then(typing, monkeypatch):
    sizes = []

    def play_four_cards(deck):
        sizes.append(len(deck))
        del deck[:4]
        return 0

    monkeypatch.setattr(classic, "playRound", play_four_cards)
    typing(*"y" * 14, "n")
    classic.play(random.Random(1), [], coach=None)
    assert sizes == [*range(104, 51, -4), 104]
