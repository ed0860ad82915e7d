"""A practice bankroll, apart from the player's own."""

import csv
import json
from contextlib import closing

import pytest

from bjgame.cli import main
from bjgame.coach.grading import grade
from bjgame.play.sitting import Sitting
from bjgame.play.statistics import Statistics
from bjgame.rules import Action, IllegalAction
from bjgame.rules.cards import parse_cards
from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.tables import Table, built_in

VEGAS = built_in("vegas")
TWENTY_BEATS_19 = "KS 10H QD 9C"


def deal(sitting, bet):
    sitting.prepare()
    sitting.shoe.stack(parse_cards(TWENTY_BEATS_19))
    sitting.deal(bet)


def win(sitting, bet):
    deal(sitting, bet)
    sitting.apply(Action.STAND)


def practising(save):
    """Wins 10 of the player's own, and 500 in practice."""
    sitting = Sitting.open(save, VEGAS)
    win(sitting, 10)
    sitting.begin_practice(VEGAS, 20_000, 0)
    win(sitting, 500)
    return sitting


def test_a_practice_is_taken_up_in_mid_hand_and_the_players_own_seat_waits(tmp_path):
    with closing(Save.open(tmp_path)) as save:
        sitting = Sitting.open(save, VEGAS, others=0)
        deal(sitting, 10)
        sitting.begin_practice(VEGAS, 20_000, 0)
        deal(sitting, 500)
    with closing(Save.open(tmp_path)) as save:
        sitting = Sitting.open(save, VEGAS)
        assert (sitting.available, sitting.own_chips) == (19_500, 990)
        with pytest.raises(IllegalAction):
            sitting.begin_practice(VEGAS, 20_000, 0)
        sitting.apply(Action.STAND)
        assert (sitting.available, sitting.bankroll, sitting.net) == (20_500, 1000, 0)
        sitting.leave_practice()
        sitting.apply(Action.STAND)
        assert sitting.available == 1010
        sitting.resume_practice(VEGAS)
        assert sitting.available == 20_500


def test_starting_again_brings_the_company_and_another_table_ends_the_practice():
    sitting = practising(Save())
    sitting.begin_practice(VEGAS, 7000, 2)
    assert (sitting.available, sitting.others) == (7000, 2)
    sitting.sit(built_in("atlantic"))
    sitting.sit(VEGAS)
    assert (sitting.practice, sitting.available, sitting.others) == (None, 1010, 0)


def test_a_table_that_is_edited_to_play_for_points_has_no_practice():
    sitting = practising(Save())
    sitting.sit(Table("vegas", built_in("classic").rules))
    assert sitting.practice is None


def test_practice_is_graded_apart_and_sets_no_record():
    save = Save()
    statistics = Statistics(save)
    practising(save)
    statistics.add([grade(each) for each in statistics.ungraded()])
    assert {scope.name: statistics.tally(scope.key).net for scope in statistics.scopes()} == {
        "All casino tables": 10,
        "Las Vegas Strip": 10,
        "Practice: Las Vegas Strip": 500,
    }
    records = statistics.records
    assert (records.highest_bankroll.amount, records.biggest_win.amount) == (1010, 10)


@pytest.mark.parametrize("is_practice", [False, True])
def test_a_blackjack_in_practice_wins_no_trophy(is_practice):
    save = Save()
    statistics, sitting = Statistics(save), Sitting.open(save, VEGAS)
    if is_practice:
        sitting.begin_practice(VEGAS, 20_000, 0)
    sitting.prepare()
    sitting.shoe.stack(parse_cards("AS 9H KD 9C"))
    sitting.deal(10)
    statistics.add([grade(each) for each in statistics.ungraded()])
    assert ("natural" in save.get(stored.TROPHIES).won) is not is_practice


def test_a_lost_bankroll_is_added_up_again_without_the_practice(tmp_path):
    with closing(Save.open(tmp_path)) as save:
        practising(save)
        with save._connection as connection:
            connection.execute("DELETE FROM state WHERE key = 'bankroll'")
    with closing(Save.open(tmp_path)) as save:
        assert save.get(stored.BANKROLL) == 1010


def test_the_commands_keep_practice_out_of_the_bankrolls_figures(tmp_path, capsys):
    with closing(Save.open(tmp_path)) as save:
        practising(save)
    main(["stats", "--json", "--data-dir", str(tmp_path)])
    stats = json.loads(capsys.readouterr().out)
    assert (stats["net"], stats["practice"][0]["net"]) == (10, 500)
    main(["history", "--csv", "--data-dir", str(tmp_path)])
    rows = csv.DictReader(capsys.readouterr().out.splitlines())
    assert [row["stakes"] for row in rows] == ["chips", "practice"]
