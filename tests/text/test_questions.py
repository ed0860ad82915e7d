"""The words and answers of each kind of decision."""

from dataclasses import replace

from bjgame.rules import Round, Shoe, table
from bjgame.text.questions import question


def asked(cards, **changes):
    round_ = Round(replace(table("vegas"), **changes), Shoe.stacked(cards.split()), 50)
    return question(round_.position(), round_.bet)


def test_a_turn_shows_all_the_tables_plays_and_which_are_legal():
    turn = asked("10S 6H 6D 9C")
    assert not turn.is_offer
    assert [each.label for each in turn.answers if not each.is_legal] == ["Split"]
    assert [each.label for each in turn.answers][:3] == ["Hit", "Stand", "Double"]


def test_insurance_states_its_cost_and_its_win():
    offer = asked("10S AH 6D 9C")
    assert (offer.headline, offer.yes) == ("Insurance?", "insure")
    assert offer.detail == "Costs 25 chips, and wins 50 chips if the dealer has blackjack"


def test_a_blackjack_is_offered_even_money_only_where_it_is_even():
    assert [each.label for each in asked("AS AH KD 9C").answers] == ["Even money", "Decline"]
    assert asked("AS AH KD 9C").detail == "Win 50 chips now, whatever the dealer has"
    assert asked("AS AH KD 9C", blackjack_pays="6:5").headline == "Insurance?"


def test_early_surrender_puts_the_safe_answer_first():
    offer = asked("10S KH 6D 9C", surrender="early")
    assert [each.action for each in offer.answers] == ["decline", "surrender"]
    assert offer.prompt == "Would you like to surrender 25 chips before the dealer checks (Y/N)?"
