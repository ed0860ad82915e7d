"""Several spots, side bets and other players, in a sitting."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from bjgame.play.sitting import Sitting
from bjgame.rules import Action, IllegalAction, table
from bjgame.rules.bets import Bets
from bjgame.rules.cards import count_values, parse_cards
from bjgame.rules.events import PlayerDealt
from bjgame.rules.wagers import WagerKind
from bjgame.storage import stored
from bjgame.storage.codec.rounds import RECORD
from bjgame.storage.left_table import Score
from bjgame.storage.save import Save
from bjgame.storage.tables import Table, built_in
from tests.support import seated

PAIRS = replace(table("vegas"), perfect_pairs="25-12-6")
FIVE_ON_PAIRS = {WagerKind.PERFECT_PAIRS: 5}
# Against a 10, the player's 20 lies between a 12 that draws a 7 and a 16 that draws a 9.
BETWEEN_TWO = "10S KH 10C 10H 2S QH 6C 8D 7S 9C"


def test_the_others_follow_the_chart_before_and_after_the_player():
    sitting = seated(Save(), "vegas", BETWEEN_TWO, others=2)
    assert [hand.total for spot in sitting.round.spots for hand in spot.hands] == [19, 20, 16]
    assert sitting.round.spot.seat.is_person
    assert sitting.round.position().seen == count_values(parse_cards("10S KH 10C 10H 2S QH 6C 7S"))
    events = sitting.apply(Action.STAND)
    assert events[0] == PlayerDealt(2, 0, *parse_cards("9C"))
    assert (sitting.in_round, sitting.bankroll) == (False, 1010)
    (entry,) = sitting.save.entries()
    decisions = [(each.spot, each.action) for each in entry.played.record.decisions]
    assert decisions == [(0, "hit"), (0, "stand"), (1, "stand"), (2, "hit")]
    assert (entry.player, entry.dealer) == ("KH QH", "10H 8D")


def test_the_others_never_insure():
    sitting = seated(Save(), "vegas", "AS 10H 10C AH KS 9H 10D KD", "insure", others=2)
    actions = [each.action for each in sitting.save.rounds_after(0, 1)[0].record.decisions]
    assert (actions, sitting.bankroll) == (["decline", "insure", "decline"], 1000)


def test_a_move_and_the_plays_that_follow_it_are_one_transaction():
    sitting, statements = seated(Save(), "vegas", BETWEEN_TWO, others=2), []
    sitting.save._connection.set_trace_callback(statements.append)
    sitting.apply(Action.STAND)
    assert statements.count("COMMIT") == 1


def test_a_seven_spot_round_is_taken_up_exactly_and_with_no_strategy(tmp_path):
    cards = "9S 8S 8H 5C 4D 10S 9D 6H  2S 8D 8C 6C 4H 3S 9H 10C  KS 3D 10H 7C 2D"
    with closing(Save.open(tmp_path)) as save:
        before = seated(save, PAIRS, cards, "split", Bets((10, 20, 30), FIVE_ON_PAIRS), others=6)
    with closing(Save.open(tmp_path)) as save:
        after = Sitting(save, table=Table("mine", PAIRS), rng=None)
        after.others_play = None
        after.sit(after.table)
    # 85 are down, and a mixed and a coloured pair have paid back 7 × 5 and 13 × 5.
    assert (len(after.round.spots), after.others, after.available) == (7, 6, 1000 - 85 + 35 + 65)
    assert after.round.events == before.round.events
    assert after.round.position() == before.round.position()
    assert after.shoe.snapshot() == before.shoe.snapshot()


def test_the_company_is_kept_for_each_table_and_changes_at_the_next_deal():
    save = Save()
    sitting = seated(save, "vegas", BETWEEN_TWO, others=2)
    sitting.set_others(5)
    with pytest.raises(IllegalAction, match="0 to 6"):
        sitting.set_others(7)
    assert Sitting.open(save, built_in("atlantic")).others == 0
    sitting = Sitting.open(save, built_in("vegas"))
    assert (sitting.others, len(sitting.round.spots)) == (5, 3)


@pytest.mark.parametrize("name", ["vegas", "classic"])
def test_a_round_sat_out_moves_the_shoe_alone(name):
    sitting = seated(Save(), name, "10S 9H 10D 8C", bet=Bets(()), others=1)
    assert (sitting.round.is_over, sitting.bankroll, sitting.score) == (True, 1000, Score())
    assert sitting.shoe.seen == count_values(parse_cards("10S 9H 10D 8C"))
    assert len(sitting.usual_bets.spots) == 1


@pytest.mark.parametrize(
    "bets",
    [
        Bets(()),
        Bets((500, 500, 5)),
        Bets((500, 495), FIVE_ON_PAIRS),
        Bets((10, 4)),
        Bets((5, 5, 5, 5)),
        Bets((10, 5), {WagerKind.PERFECT_PAIRS: 6}),
        Bets((10,), {WagerKind.TWENTY_ONE_PLUS_THREE: 5}),
    ],
)
def test_bets_that_are_not_allowed_change_nothing(bets):
    sitting = Sitting.open(Save(), Table("mine", PAIRS))
    sitting.prepare()
    before = dict(sitting.save.texts), sitting.shoe.snapshot()
    with pytest.raises(IllegalAction):
        sitting.deal(bets)
    assert (sitting.round, sitting.save.texts, sitting.shoe.snapshot()) == (None, *before)


@pytest.mark.parametrize(
    ("chips", "usual"),
    [
        (310, Bets((100, 200), FIVE_ON_PAIRS)),
        (309, Bets((100, 200))),
        (299, Bets((100,))),
        (99, Bets((5,))),
    ],
)
def test_the_usual_bets_are_cut_down_to_the_bankroll(chips, usual):
    save = Save()
    seated(save, PAIRS, "10S 10H 9C 9D 9S 10D", "stand stand", Bets((100, 200), FIVE_ON_PAIRS))
    save.put(stored.BANKROLL, chips)
    assert Sitting.open(save, Table("mine", PAIRS)).usual_bets == usual


def test_each_spot_at_a_points_table_is_for_a_point():
    sitting = seated(Save(), "classic", "10S 10H 9C 10D QS 10C", "stand stand", Bets((10, 25)))
    assert (sitting.score, sitting.usual_bets) == (Score(2, won=1), Bets((1, 1)))


def test_a_lone_player_on_one_spot_stores_nothing_of_spots():
    save = Save()
    seated(save, PAIRS, "10S 10H 10D 8C", "stand")
    assert RECORD.write(save.rounds_after(0, 1)[0].record) == {
        "bet": 10,
        "funds": "1000",
        "cards": "10S 10H 10D 8C",
        "decisions": [["stand", [0] * 9 + [3], "1000"]],
        "notes": {"seen": [0] * 20},
    }
    seat = json.loads(save.texts["seat:mine"])
    assert set(seat) == {"rules", "shoe", "staked", "bet", "score", "round", "last_round"}


def test_a_side_bets_winnings_are_in_hand_at_once_but_only_at_their_own_table():
    sitting = seated(Save(), PAIRS, "8S 9H 8S 8C 2D", bet=Bets((10,), FIVE_ON_PAIRS))
    assert (sitting.bankroll, sitting.available) == (1000, 1000 - 10 + 25 * 5)
    sitting.apply(Action.SPLIT)
    assert sitting.available == 1000 - 20 + 25 * 5
    sitting.sit(built_in("vegas"))
    assert sitting.available == 1000 - 25


@pytest.mark.parametrize("bets", [Bets((10,)), Bets((10, 20), FIVE_ON_PAIRS), Bets(())])
def test_the_bets_placed_are_known_when_a_round_is_taken_up(bets):
    save = Save()
    seated(save, PAIRS, BETWEEN_TWO, bet=bets, others=1)
    assert Sitting.open(save, Table("mine", PAIRS)).placed_bets == bets
