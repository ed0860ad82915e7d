"""A round in sentences, for people who have names."""

import gettext
import re

import pytest

from bjgame import language
from bjgame.rules import Round, Shoe, table
from bjgame.rules.bets import Bets
from bjgame.rules.seats import Seat
from bjgame.text import results
from bjgame.text.narration import Narrator
from tests.pseudo_language import PseudoLanguage


def told(cards, actions):
    """Ann plays two spots and Bo one."""
    seats = [Seat(Bets((10, 20)), name="Ann", place=1), Seat(Bets((30,)), name="Bo", place=3)]
    round_ = Round(table("vegas"), Shoe.stacked(cards), seats=seats)
    narrator = Narrator(round_)
    lines = list(narrator.tell(round_.events))
    for action in actions.split():
        lines += narrator.tell(round_.apply(action))
    return round_, list(filter(None, lines))


@pytest.fixture
def pseudo_language():
    language.use(PseudoLanguage())
    yield
    language.use(gettext.NullTranslations())


def test_each_person_is_spoken_of_by_name_and_has_a_verdict():
    _, lines = told("10S 6S 10C 9H  10D 5D 6C 10H  KD QC", "stand double hit")
    assert lines == [
        "The dealer has a nine of hearts showing.",
        "Ann, spot 1: 10S 10D, 20",
        "Ann, spot 2: 6S 5D, 11",
        "Bo: 10C 6C, 16",
        "Ann, spot 1: 10S 10D",
        "Ann, spot 1 stands on 20.",
        "Ann, spot 2: 6S 5D",
        "Ann, spot 2 doubles to 40 chips.",
        "Ann, spot 2 drew the king of diamonds",
        "Ann, spot 2 stands on 21.",
        "Bo: 10C 6C",
        "Bo drew the queen of clubs",
        "Bo busts with 26, and loses 30 chips.",
        "The dealer has: 9H 10H",
        "The dealer’s hand has a value of 19",
        "Ann, spot 1 wins 10 chips.",
        "Ann, spot 2 wins 40 chips.",
        "Ann wins 50 chips. Ann’s 20, 21 against the dealer’s 19.",
        "Bo loses 30 chips. Bo busts with 26.",
    ]


def test_a_blackjack_is_announced_for_its_own_seat():
    round_, _ = told("10S 10H AC 9H  10D 8D KC 10H", "stand stand")
    ann, bo = round_.seats
    assert results.announcement(round_, bo) == ("Blackjack!", "Bo wins 45 chips, at 3 to 2")
    assert results.announcement(round_, ann).headline == "Ann loses 10 chips"


def test_only_names_and_cards_are_left_untranslated(pseudo_language):
    _, lines = told(
        "8S 6S 10C AH  8D 5D 6C 5H  2C 3C KD QC 2D",
        "insure decline decline split stand stand double hit",
    )
    assert set(re.findall("[A-Za-z]{2,}", " ".join(lines))) == {"Ann", "Bo", "AH"}
