"""Spots, side bets and company, as `history` and `stats` tell them."""

import csv
import io
import json
import re
from contextlib import closing
from dataclasses import replace

import pytest

from bjgame.cli import main
from bjgame.rules import table
from bjgame.rules.bets import Bets
from bjgame.rules.wagers import WagerKind
from bjgame.storage.save import Save
from tests.support import seated
from tests.worked_plan import HOUSE_EDGE, play_two_rounds

PAIRS = replace(table("vegas"), perfect_pairs="25-12-6")


@pytest.fixture
def printed(tmp_path, capsys):
    """Two spots with Perfect Pairs, a round sat out, and one spot between two other players."""
    with closing(Save.open(tmp_path)) as save:
        bets = Bets((10, 25), {WagerKind.PERFECT_PAIRS: 5})
        seated(save, PAIRS, "8S KH 9C 8D 10S 10D 3C 9H 10H", "split double stand stand", bets)
        seated(save, PAIRS, "10S 9H 10D 8C", bet=Bets(()), others=1)
        seated(save, PAIRS, "10S KH 10C 10H 2S QH 6C 8D 7S 9C", "stand", others=2)

    def printed(*arguments):
        assert main([*arguments, "--data-dir", str(tmp_path)]) == 0
        return capsys.readouterr().out

    return printed


def test_the_csv_has_a_row_for_a_round_and_columns_for_its_spots(printed):
    header, *rows = csv.reader(io.StringIO(printed("history", "--csv")))
    assert ",".join(header[:17]) == (
        "round,time,table,stakes,bet,player,dealer,actions,net,"
        "spots,others,perfect_pairs_bet,twenty_one_plus_three_bet,"
        "spot_1_bet,spot_1_net,spot_1_perfect_pairs_net,spot_1_twenty_one_plus_three_net"
    )
    assert [",".join(row[4:25]) for row in rows] == [
        "35,8S 3C 9H | 8D 10H; KH 10S,9C 10D,split double stand; stand,60,"
        "2,0,5,,10,10,30,,25,25,-5,,,,,",
        "0,,9H 8C,,0,0,1,,,,,,,,,,,,,,",
        "10,KH QH,10H 8D,stand,10,1,2,,,10,10,,,,,,,,,,",
    ]


def test_free_stakes_rescues_and_the_further_side_bets_are_listed(tmp_path, capsys):
    with closing(Save.open(tmp_path)) as save:
        bets = Bets((10,), {WagerKind.PUSH_22: 5})
        seated(save, "free-bet", "8S 9H 8D 9C 3C 2H KD", "split double stand", bets)
        bets = Bets((10, 20), {WagerKind.MATCH_THE_DEALER: 5})
        seated(save, "spanish", "5S KH KH 6D KS 9C 3C", "double rescue stand", bets)
    assert main(["history", "--csv", "--data-dir", str(tmp_path)]) == 0
    free, spanish = csv.DictReader(io.StringIO(capsys.readouterr().out))
    wanted = {"bet": "10", "net": "-15", "free_stakes": "20", "spot_1_push_22_net": "-5"}
    assert free.items() >= {**wanted, "push_22_bet": "5", "spot_2_push_22_net": ""}.items()
    wanted = {"actions": "double rescue; stand", "spot_1_net": "-10", "free_stakes": ""}
    assert spanish.items() >= {**wanted, "spot_2_match_the_dealer_net": "65", "net": "70"}.items()
    assert main(["history", "--data-dir", str(tmp_path)]) == 0
    assert "free split free double stand" in capsys.readouterr().out


def test_the_csv_has_the_count_before_the_deal_and_the_mistakes_cost(tmp_path, capsys):
    with closing(Save.open(tmp_path)) as save:
        play_two_rounds(save)
        seated(save, "tens", "10S 10H 10D 10C", "stand", bet=1)
    assert main(["history", "--csv", "--data-dir", str(tmp_path)]) == 0
    rows = list(csv.DictReader(io.StringIO(capsys.readouterr().out)))
    counts = [(row["count_system"], row["running_count"], row["true_count"]) for row in rows]
    # Eleven low cards leave 301: 11 × 52 ÷ 301 is 1.9003.
    assert counts == [("Hi-Lo", "0", "0"), ("Hi-Lo", "11", "1.9"), ("", "", "")]
    assert main(["stats", "--json", "--data-dir", str(tmp_path)]) == 0
    tables = {each["stakes"]: each for each in json.loads(capsys.readouterr().out)["tables"]}
    errors = tables["chips"]["errors"]
    assert [float(row["mistake_cost"]) for row in rows] == pytest.approx(
        [errors["plays"]["cost"], errors["indices"]["cost"], 0], abs=1e-6
    )
    assert tables["chips"]["counting_gain"] == pytest.approx(0.05 + 30 * HOUSE_EDGE)


def test_only_a_player_with_a_plan_meets_a_counters_words(printed, tmp_path):
    assert not re.search("ount|Indices|Bets", printed("stats"))
    with closing(Save.open(tmp_path)) as save:
        play_two_rounds(save)
    report = printed("stats")
    assert "counting +0.17" in report
    assert "Bets: 1 wrong of 2, cost 0.15." in report


def test_the_listing_has_a_line_for_each_spot_and_side_bet(printed):
    lines = [" ".join(line[26:].split()) for line in printed("history").splitlines()[1:]]
    assert lines == [
        "Las Vegas Strip 35 +60 2 spots 9C 10D",
        "Spot 1 10 +10 8S 3C 9H | 8D 10H split double stand",
        "Perfect Pairs 5 +30",
        "Spot 2 25 +25 KH 10S stand",
        "Perfect Pairs 5 -5",
        "Las Vegas Strip Sat out 9H 8C",
        "Las Vegas Strip 10 +10 KH QH 10H 8D stand",
    ]


def test_the_side_bets_cost_is_apart_from_luck_and_only_the_players_play_counts(printed):
    totals = json.loads(printed("stats", "--json"))
    # Of the 311 cards that can follow any card, 5 pay 25, 6 pay 12, 12 pay 6 and 288 lose.
    side_bet_cost = 2 * 5 * (288 - 5 * 25 - 6 * 12 - 12 * 6) / 311
    for figures in (totals, *totals["tables"]):
        assert (figures["rounds"], figures["net"], figures["decisions"]) == (2, 70, 5)
        assert figures["side_bet_cost"] == pytest.approx(side_bet_cost)
        assert figures["house_edge_cost"] == pytest.approx(45 * 0.00402864)  # Farmer's edge
        costs = figures["house_edge_cost"] + figures["mistake_cost"] + side_bet_cost
        assert figures["luck"] == pytest.approx(70 + costs)
    assert "side bets -0.61, luck +" in printed("stats")
