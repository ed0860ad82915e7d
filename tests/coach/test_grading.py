"""The price put on a finished round's decisions."""

from decimal import Decimal

import pytest

from bjgame.coach.grading import grade
from bjgame.coach.tally import MISTAKES_KEPT, Grade, GradedRound, Tally
from bjgame.play.statistics import Statistics
from bjgame.rules.record import PlayedRound
from bjgame.storage.save import Save
from bjgame.text.cells import Cell, Kind, Row
from tests.support import seated


def test_a_decision_is_priced_from_the_cards_of_earlier_rounds_too():
    save = Save()
    session = seated(save, "single", "10S 10H 10D 10C  5S AH 4D 9C 2S", "stand")
    session.prepare()
    session.deal(10)
    for action in ("insure", "stand"):
        session.apply(action)
    insurance = grade(save.rounds_after(1, 1)[0]).grades[0]
    # 12 tens and 33 other cards are unseen, and the bet of 5 pays 2 to 1.
    assert insurance.cost == pytest.approx(5 * (33 - 2 * 12) / 45)


def test_an_index_play_costs_nothing_and_is_not_sent_to_the_drill():
    save = Save()
    session = seated(save, "vegas", "3S 4H 3D 4C 9S  5S 2H 4D 10C 10D 10H", "stand")
    session.prepare()
    session.deal(10)
    session.apply("double")  # 9 against 2 at +1.2, where the index is +1
    graded = grade(save.rounds_after(1, 1)[0])
    assert [(each.play, each.cost) for each in graded.grades] == [("hit", 0)]
    statistics = Statistics(save)
    statistics.add([graded])
    assert not statistics.progress("strategy", "vegas").due


def test_the_costliest_mistakes_are_kept_dearest_first():
    tally = Tally()
    for number, cost in enumerate((3, 12, 1, 7, 9, 2, 11, 5, 8, 4, 10, 6)):
        mistake = Grade(None, Cell(Row(Kind.HARD, 12), 2), "stand", "hit", cost)
        tally.add(GradedRound(PlayedRound(number, "", Decimal(0), None), 0.0, (mistake,)))
    assert [each.cost for each in tally.costliest] == list(range(12, 12 - MISTAKES_KEPT, -1))
