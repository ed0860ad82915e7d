"""The terminal game with several spots, side bets and company."""

import json
import random
import re
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjgame.cli import main
from bjgame.rules import Round, Shoe
from bjgame.rules.seats import player_and_company, seating
from bjgame.text.narration import Narrator
from tests.support import key_for, keys_of, reference, rule_sets


@pytest.fixture
def play(typing, capsys, tmp_path):
    def play(keys, cards, *answers, options=""):
        path = tmp_path / "t.toml"
        path.write_text("".join(f"{k} = {json.dumps(v)}\n" for k, v in keys_of(keys).items()))
        typing(*answers)
        assert main(["terminal", "--table", str(path), "--stack", cards, *options.split()]) == 0
        return capsys.readouterr().out

    return play


@pytest.mark.parametrize("row", reference("more_rounds.csv"), ids=lambda row: row["shows"])
def test_reference_rounds(play, row):
    answers = [key_for(action) for action in row["actions"].split()]
    if row["keys"] == "surrender=early":  # a question of yes or no
        answers = [answer.replace("r", "y") for answer in answers]
    side = map(str, keys_of(row["side_bets"]).values())
    told = play(row["keys"], row["cards"], row["bets"], *side, *answers, "n")
    assert f"Your bankroll is {1000 + Decimal(row['net']):,}\nWould you like to play" in told


@pytest.mark.parametrize(
    ("keys", "cards", "answers", "asked", "bankroll"),
    [
        (
            "base=spanish",
            "5S KH 6D 9C 3C",
            "10 0 d r",
            "Rescue your double? Give up the hand and lose 10 chips, or stand with 20 chips at "
            "stake.\nWould you like to (S)tand or (R)escue? r",
            "990",
        ),
        (
            "base=free-bet",
            "5S 6H 5D KC KD 6C",
            "10 5 d",
            "(H)it, (S)tand, (D)ouble for free or s(P)lit for free? d\n"
            "You double for free: the house puts up 10 chips.",
            "1,055",
        ),
        (
            "lucky_ladies=1000-125-19-9-4",
            "QH AS QH KC",
            "10 1 n",
            "Lucky Ladies bet wins 1,000 chips: queens of hearts with a dealer blackjack.",
            "1,990",
        ),
    ],
)
def test_the_variants_and_their_side_bets(play, keys, cards, answers, asked, bankroll):
    told = play(keys, cards, *answers.split(), "n")
    assert asked in told
    assert f"Your bankroll is {bankroll}\nWould you like to play" in told


def test_a_whole_table_is_told_in_order(play):
    cards = "10S 8S 10H 6C  6H  7S 8D 9H 5C  10C  10D 3D KD 9D 2S"
    answers = ("10 20", "p", "s", "d", "s", "n")
    told = play("decks=1 shuffle_below=40", cards, *answers, options="--others 2")
    assert told.split("sit out)? 10 20\n")[1].split("\n\nYour bankroll")[0].splitlines() == [
        "The dealer has a six of hearts showing.",
        "Player 1: 10S 7S, 17",
        "Your spot 1: 8S 8D, 16",
        "Your spot 2: 10H 9H, 19",
        "Player 2: 6C 5C, 11",
        "Player 1 stands on 17.",
        "",
        "Your spot 1: 8S 8D",
        "Would you like to (H)it, (S)tand, (D)ouble or s(P)lit? p",
        "Your spot 1 splits, and has 2 hands.",
        "Your spot 1, hand 1 drew the ten of diamonds",
        "",
        "Your spot 1, hand 1: 8S 10D",
        "Would you like to (H)it, (S)tand or (D)ouble? s",
        "Your spot 1, hand 1 stands on 18.",
        "Your spot 1, hand 2 drew the three of diamonds",
        "The cut card comes out: this is the last round of the shoe.",
        "",
        "Your spot 1, hand 2: 8D 3D",
        "Would you like to (H)it, (S)tand or (D)ouble? d",
        "Your spot 1, hand 2 doubles to 20 chips.",
        "Your spot 1, hand 2 drew the king of diamonds",
        "Your spot 1, hand 2 stands on 21.",
        "",
        "Your spot 2: 10H 9H",
        "Would you like to (H)it, (S)tand or (D)ouble? s",
        "Your spot 2 stands on 19.",
        "Player 2 doubles.",
        "Player 2 drew the nine of diamonds",
        "Player 2 stands on 20.",
        "",
        "The dealer has: 6H 10C",
        "The dealer drew the two of spades",
        "The dealer's hand has a value of 18",
        "Player 1 loses.",
        "Your spot 1, hand 1 pushes.",
        "Your spot 1, hand 2 wins 20 chips.",
        "Your spot 2 wins 20 chips.",
        "Player 2 wins.",
        "You win 40 chips. Your 18, 21, 19 against the dealer's 18.",
    ]


def test_a_side_bet_shows_its_cost_and_keeps_to_the_limits(play):
    answers = ("5 5 5 5", "500 501", "10, 20", "11", "5", "s", "s", "y", "")
    told = play("perfect_pairs=25-12-6", "KH 9C 9S KD 10H 10C", *answers)
    assert "You can play at most 3 spots." in told
    assert "house edge 6.11% off the top, house edge 6.11% for the cards left." in told
    assert "A side bet is whole chips, up to the bet of 10." in told
    assert "Your spot 1: Perfect Pairs bet wins 60 chips: coloured pair." in told
    assert "You win 65 chips. Your 20, 19 against the dealer's 19; Perfect Pairs pays 55" in told
    assert "6.11% for the cards left" not in told.split("Enter for 10 20)? ")[1]


def test_a_round_can_be_sat_out_only_in_company(play):
    told = play("", "10S 9H 10D 10C", "0", "n", options="--others 1")
    assert "Player 1 wins.\nYou sat this round out. The dealer has 19." in told
    assert "A bet here is 5 to 500" in play("", "10S", "0")


def test_even_money_on_one_spot_of_two(play):
    told = play("", "AS 10S AH KD 9D 7C", "10 10", "y", "n", "s", "n")
    assert "Your spot 1 wins 10 chips, as even money." in told


def test_the_coach_prices_each_spot_by_its_own_bet(play):
    told = play("", "10S 10H 6H 3D 3C 9C", "10 100", "s", "s", "n", options="--coach")
    assert "Average chips won: stand -1.5" in told
    assert "Average chips won: stand -15." in told


def test_classic_takes_company(typing, capsys):
    typing("", "s", "n")
    assert main(["terminal", "--others", "1", "--stack", "10S 10H 9C 8S 10D 10C"]) == 0
    told = capsys.readouterr().out
    assert "Player 1 loses.\nYour hand wins a point." in told
    assert "Your score is 1\n" in told


@settings(max_examples=60)
@given(rule_sets(), st.integers(1, 3), st.integers(1, 6), st.integers(0, 2**32))
def test_every_hand_at_any_table_gets_one_result(rules, spots, others, seed):
    rng = random.Random(seed)
    bets = [(owner, 25) for _, owner in seating(spots, others)]
    round_ = Round(rules, Shoe(rules, rng), seats=player_and_company(bets))
    narrator = Narrator(round_)
    lines = list(narrator.tell(round_.events))
    while not round_.is_over:
        lines += narrator.tell(round_.apply(rng.choice(sorted(round_.legal_actions()))))
    lines.pop()  # the verdict
    ends = [line for line in lines if any(w in line for w in (" wins", " loses", " pushes"))]
    hands = [hand for spot in round_.spots for hand in spot.hands]
    assert sum("insurance" not in line and "dealer’s hand" not in line for line in ends) == len(
        hands
    )
    assert sum(" stands on " in line or " busts " in line for line in lines) <= len(hands)
    told = re.findall(r"(wins|loses|back) ([\d.]+) chip", "\n".join(lines))
    net = sum(Decimal(chips) * (-1 if verb == "loses" else 1) for verb, chips in told)
    assert net == round_.net or not rules.plays_for_chips


def test_the_company_named_is_those_who_have_a_seat(play):
    told = play("decks=8", "10S 10H " * 8, "10 10 10", "s", "s", "s", "n", options="--others 6")
    before, after = told.split("10 10 10\n")
    assert "You sit with 6 other players." in before
    assert after.startswith("You sit with 4 other players.")


def test_with_no_mid_shoe_entry_a_watcher_goes_on_to_the_next_shoe(play):
    told = play("mid_shoe_entry=false", "KS KH QD QC", "0", "y", "5", options="--others 1")
    assert "so at this table you wait for the shuffle.\nShuffling\nYour bet" in told
