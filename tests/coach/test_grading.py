"""The price put on a finished round's decisions."""

import json
from decimal import Decimal

import pytest

from bjgame.coach.grading import grade
from bjgame.coach.tally import MISTAKES_KEPT, Grade, GradedRound, Tally
from bjgame.play.statistics import Statistics
from bjgame.rules import Action
from bjgame.rules.bets import Bets
from bjgame.rules.cells import Cell, Kind, Row
from bjgame.rules.record import Decision, PlayedRound, Record
from bjgame.storage.codec.statistics import TALLY
from bjgame.storage.save import Save
from tests.odds.brute_force import BruteForce
from tests.odds.tables import vegas
from tests.support import played, seated


def test_a_decision_is_priced_from_the_cards_of_earlier_rounds_too():
    save = Save()
    sitting = seated(save, "single", "10S 10H 10D 10C  5S AH 4D 9C 2S", "stand")
    sitting.prepare()
    sitting.deal(10)
    for action in ("insure", "stand"):
        sitting.apply(action)
    insurance = grade(save.rounds_after(1, 1)[0]).grades[0]
    # 12 tens and 33 other cards are unseen, and the bet of 5 pays 2 to 1.
    assert insurance.cost == pytest.approx(5 * (33 - 2 * 12) / 45)


def test_an_index_play_costs_nothing_and_is_not_sent_to_the_drill():
    save = Save()
    sitting = seated(save, "vegas", "3S 4H 3D 4C 9S  5S 2H 4D 10C 10D 10H", "stand")
    sitting.prepare()
    sitting.deal(10)
    sitting.apply("double")  # 9 against 2 at +1.2, where the index is +1
    graded = grade(save.rounds_after(1, 1)[0])
    assert [(each.play, each.cost) for each in graded.grades] == [("hit", 0)]
    statistics = Statistics(save)
    statistics.add([graded])
    assert not statistics.progress("strategy", "vegas").due


def tally_of(save):
    """Every round graded, and the tally as a later launch would read it."""
    tally = Tally()
    for each in save.rounds_after(0, 10):
        tally.add(grade(each))
    return TALLY.read(json.loads(json.dumps(TALLY.write(tally))))


@pytest.mark.parametrize(
    ("cards", "actions", "sentence"),
    [
        ("10S KH 6D 9C", "stand", "With hard 16 against 10 you chose Stand, not Hit."),
        ("AS 6H AD 10C 9D 10D", "hit", "With pair A against 6 you chose Hit, not Split."),
        ("10S AH 9D 9C", "insure stand", "You took insurance."),
        ("AS AH KD 9C", "insure", "You took even money."),
    ],
)
def test_a_mistake_is_listed_in_a_sentence(cards, actions, sentence):
    save = Save()
    seated(save, "vegas", cards, actions)
    assert [mistake.words for mistake in tally_of(save).costliest] == [sentence]


def test_each_split_of_tens_is_charged_for_itself():
    save = Save()
    cards = "10S 6H 10D 10C  10H KS KD KH QS QD 10S"
    seated(save, "vegas", cards, "split split split stand stand stand stand", bet=100)
    first = grade(save.rounds_after(0, 1)[0]).grades[0]
    # What one split loses, by brute force at a table that allows no other.
    brute = BruteForce(vegas(max_hands=2), 6)
    shoe = (24, 24, 24, 24, 24, 23, 24, 24, 24, 94)
    values = brute.values(shoe, (10, 10), ["stand"])
    one_hand = sum(
        chance
        * max(brute.value(left, tuple(sorted((10, card))), play) for play in ("stand", "hit"))
        for card, chance, left in brute.draws(shoe)
    )
    assert first.cost == pytest.approx(100 * (values["stand"] - 2 * one_hand))


def graded_all_in(rules, cards, actions, funds):
    """A round at a bet of 100, played with these funds off the top of the shoe."""
    round_, decisions = played(rules, cards, bet=100, funds=funds), []
    for action in map(Action, actions.split()):
        decisions.append(Decision(action, round_.shoe.seen, Decimal(funds)))
        round_.apply(action)
    record = Record(rules, 100, Decimal(funds), cards, tuple(decisions))
    tally = Tally()
    tally.add(grade(PlayedRound(1, "", round_.net, record)))
    return tally


def test_a_double_that_cannot_be_afforded_is_neither_luck_nor_a_mistake():
    shoe = (24, 24, 24, 24, 23, 22, 24, 24, 24, 96)
    values = BruteForce(vegas(), 6).values(shoe, (5, 6), ["hit", "double"])
    cost = 100 * (values["double"] - values["hit"])
    tally = graded_all_in(vegas(), "5S 6H 6D 10C 9S 10D", "hit stand", funds=100)
    assert (tally.all_in_cost, tally.mistakes) == (pytest.approx(cost), 0)
    assert tally.luck == pytest.approx(100 + 0.402864 + cost)  # Farmer's edge
    could = graded_all_in(vegas(), "5S 6H 6D 10C 9S 10D", "hit stand", funds=200)
    assert (could.all_in_cost, could.mistake_cost) == (0, pytest.approx(cost))


def test_aces_that_cannot_afford_to_resplit_are_booked_though_nothing_is_asked():
    rules = vegas(resplit_aces=True, max_hands=3, decks="endless")
    values = BruteForce(rules, 6).values((4,) * 9 + (16,), (1, 1), ["stand", "split"], hands=2)
    tally = graded_all_in(rules, "AS 6H AD 10C 9S AH 10D", "split", funds=200)
    assert tally.all_in_cost == pytest.approx(100 * (values["split"] - values["stand"]))
    assert (tally.decisions, tally.mistakes) == (1, 0)


def test_the_costliest_mistakes_are_kept_dearest_first():
    tally = Tally()
    for number, cost in enumerate((3, 12, 1, 7, 9, 2, 11, 5, 8, 4, 10, 6)):
        mistake = Grade(None, Cell(Row(Kind.HARD, 12), 2), "stand", "hit", cost)
        round_ = PlayedRound(number, "", Decimal(0), Record(None, 1, Decimal(0), ""))
        tally.add(GradedRound(round_, 0.0, (mistake,)))
    assert [each.cost for each in tally.costliest] == list(range(12, 12 - MISTAKES_KEPT, -1))


def test_each_spot_is_graded_at_its_own_bet_and_no_other_player_is():
    save = Save()
    cards = "10S 10H 10D 10C KH  9S 6H 6D 9C 9D"
    seated(save, vegas(decks="endless"), cards, "stand stand", Bets((10, 50)), others=2)
    values = BruteForce(vegas(decks="endless"), 10).values(
        (4,) * 9 + (16,), (6, 10), ["hit", "stand"]
    )
    loss, tally = values["hit"] - values["stand"], tally_of(save)
    assert [each.cost for each in tally.costliest] == pytest.approx([50 * loss, 10 * loss])
    record = save.rounds_after(0, 1)[0].record
    assert [record.bet_at(each.decision) for each in tally.costliest] == [50, 10]
    assert (tally.decisions, len(record.decisions)) == (2, 4)


def test_aces_that_stood_unasked_are_booked_though_another_spot_is_played_after_them():
    rules, save = vegas(resplit_aces=True, max_hands=3, decks="endless"), Save()
    values = BruteForce(rules, 6).values((4,) * 9 + (16,), (1, 1), ["stand", "split"], hands=2)
    seated(save, rules, "AS 10S 6H AD 9D 10C 9S AH 10D", "split stand", Bets((400, 10)))
    assert tally_of(save).all_in_cost == pytest.approx(400 * (values["split"] - values["stand"]))


@pytest.mark.parametrize(
    ("cards", "actions", "sentence"),
    [
        (
            "10S KH 6D AC",
            "decline",
            "With hard 16 against 10 you chose Play on, not Surrender.",
        ),
        ("10S KH 9D 9C", "surrender", "With hard 19 against 10 you chose Surrender, not Play on."),
    ],
)
def test_an_early_surrender_is_graded(cards, actions, sentence):
    save = Save()
    seated(save, vegas(surrender="early"), cards, actions)
    assert [mistake.words for mistake in tally_of(save).costliest] == [sentence]
    statistics = Statistics(save)
    statistics.add(map(grade, statistics.ungraded()))
    assert len(statistics.progress("strategy", "mine").due) == 1


def test_a_surrender_that_was_declined_is_not_put_down_to_lack_of_chips():
    save = Save()
    seated(save, vegas(surrender="early"), "10S KH 6D 9C 5S", "decline hit")
    assert (tally_of(save).decisions, tally_of(save).all_in_cost) == (2, 0)
