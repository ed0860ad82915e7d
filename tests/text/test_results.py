"""Results in words."""

import pytest

from bjgame.rules import table
from bjgame.text import figures, results
from tests.support import played


@pytest.mark.parametrize(
    ("name", "cards", "actions", "headline", "reason"),
    [
        ("classic", "10C QS 7H 6D JH", "stand", "You win a point", "The dealer busts with 26"),
        ("classic", "10C QS 7H 7D", "stand", "Push", "You both have 17"),
        ("classic", "10C QS 7H 7D 9S", "hit", "The dealer wins a point", "You bust with 26"),
        ("vegas", "AS 6H QD 5C", "", "You win 52.50", "Blackjack pays 3 to 2"),
        ("vegas", "AS KH KD AH", "", "Push", "You both have blackjack"),
        (
            "vegas",
            "9S AH 9D KC",
            "insure",
            "You break even",
            "The dealer has blackjack · insurance pays 35",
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
            "The dealer wins 17.50",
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
