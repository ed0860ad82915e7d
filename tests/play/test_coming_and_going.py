"""Sitting rounds out, coming back in, and leaving a shoe."""

import random
from contextlib import closing
from dataclasses import replace

import pytest

from bjgame.coach.grading import grade
from bjgame.coach.yardstick import Skill
from bjgame.play.plans import keep_plan
from bjgame.play.sitting import Sitting
from bjgame.play.statistics import Statistics
from bjgame.rules import Action, IllegalAction
from bjgame.rules.bets import Bets
from bjgame.rules.cards import parse_cards
from bjgame.rules.shoe_entry import LastRound
from bjgame.storage.save import Save
from bjgame.storage.tables import Table, built_in
from tests.counters import simple_plan

VEGAS = built_in("vegas")
NO_ENTRY = Table("no entry", replace(VEGAS.rules, mid_shoe_entry=False))


def play(sitting, *bets):
    sitting.prepare()
    sitting.shoe.stack(parse_cards("KS KH KD QC QS QH QD JC"))
    sitting.deal(Bets(bets))
    while sitting.in_round:
        sitting.apply(Action.STAND)


def test_with_no_mid_shoe_entry_a_quit_does_not_let_a_watcher_back_in(tmp_path):
    with closing(Save.open(tmp_path)) as save:
        sitting = Sitting.open(save, NO_ENTRY, random.Random(1), others=1)
        play(sitting, 5)
        play(sitting, 5, 5)
        play(sitting)
    with closing(Save.open(tmp_path)) as save:
        sitting = Sitting.open(save, NO_ENTRY)
        sitting.prepare()
        with pytest.raises(IllegalAction, match="wait for the shuffle"):
            sitting.deal(5)
        sitting.leave_shoe()
        assert not (any(sitting.shoe.seen) or sitting.may_leave_shoe)
        play(sitting, 5)


def test_the_shuffle_lets_a_watcher_back_in():
    sitting = Sitting.open(Save(), NO_ENTRY, random.Random(1), others=6)
    sitting.prepare()
    sitting.deal(Bets(()))
    while not sitting.prepare():
        assert sitting.must_wait
        sitting.deal(Bets(()))
    assert not sitting.must_wait


def test_a_record_tells_who_was_in_and_what_was_left_and_both_are_graded(tmp_path):
    with closing(Save.open(tmp_path)) as save:
        keep_plan(save, "vegas", simple_plan(enter_at=2, sit_out_below=-5, others=1))
        sitting = Sitting.open(save, VEGAS, random.Random(1), others=1)
        play(sitting)
        play(sitting, 5)  # wrong, until the player is in
        play(sitting, 5)
        sitting.leave_shoe()  # wrong too
    with closing(Save.open(tmp_path)) as save:
        play(Sitting.open(save, VEGAS))
        statistics = Statistics(save)
        rounds = statistics.ungraded()
        before = [each.record.notes.last_round for each in rounds]
        assert before == [LastRound.NONE, LastRound.WATCHED, LastRound.PLAYED, LastRound.NONE]
        statistics.add([grade(each, statistics.yardstick_of(each)) for each in rounds])
        # Four rounds and a leaving. Only the 5 chips at a count of −1 cost anything.
        assert statistics.tally("all").errors(Skill.BETS) == pytest.approx((5, 2, 5 * 0.01))
