"""Records, from rounds as they are played and from a history that had none."""

import random
import shutil
import time
from contextlib import closing
from decimal import Decimal
from pathlib import Path

from bjgame.coach.records import Best
from bjgame.jobs import Worker
from bjgame.play.background_grading import BackgroundGrading
from bjgame.play.sitting import Sitting
from bjgame.play.statistics import Statistics
from bjgame.rules import Action
from bjgame.rules.cards import parse_cards
from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.tables import built_in
from tests.gui.tour import play_rounds
from tests.support import seated

BLACKJACK, WIN, LOSS = "AS 9H KS 8D", "10S 9H 10H 8D", "10C 10D 7C 9D"


def play(save, cards, bet, actions="", at="vegas"):
    sitting = Sitting.open(save, built_in(at), random.Random(1), parse_cards(cards))
    if sitting.needs_rebuy:
        sitting.rebuy()
    sitting.prepare()
    sitting.deal(bet)
    for action in actions.split():
        sitting.apply(Action(action))
    assert not sitting.in_round


def caught_up(save, folder):
    statistics, worker = Statistics(save), Worker(lambda: None)
    grader = BackgroundGrading(save, statistics, worker, folder)
    worker.start()
    while grader.advance() or grader.is_grading:
        time.sleep(0.002)  # a busy loop would starve the worker
    worker.stop()
    return statistics


def test_a_worked_evening(tmp_path):
    save = Save()
    play(save, BLACKJACK, 100)  # 1,150
    play(save, WIN, 200, "stand")  # 1,350
    play(save, "AH 9H KH 8C", 1, "stand", at="classic")  # no blackjack there, and no chips
    play(save, LOSS, 500, "stand")  # 850
    play(save, "10S 9H 10H 8D 5C", 50, "hit")  # a mistake: 800
    play(save, WIN, 200, "stand")  # 1,000, and only equals the biggest win
    records = caught_up(save, tmp_path).records
    assert (records.highest_bankroll, records.biggest_win) == (Best(1350, 2), Best(200, 2))
    assert (records.blackjacks, records.longest_streak, records.streak) == (1, Best(3, 4), 1)
    assert (records.run.peak, records.run.tally.rounds, records.run.tally.mistakes) == (1350, 5, 1)


def test_a_rebuy_begins_a_new_run_and_leaves_the_records(tmp_path):
    save = Save()
    play(save, BLACKJACK, 100)
    for bet in (500, 500, 150):
        play(save, LOSS, bet, "stand")
    run = caught_up(save, tmp_path).book.present_run()
    assert (run.tally.rounds, run.tally.net, run.peak) == (4, -1000, 1150)
    play(save, LOSS, 10, "stand")
    statistics = caught_up(save, tmp_path)
    run = statistics.book.present_run()
    assert (run.tally.rounds, run.peak, statistics.records.highest_bankroll.amount) == (
        1,
        1000,
        1150,
    )


def test_the_round_that_broke_a_bankroll_is_not_the_next_runs_though_graded_late(tmp_path):
    save = Save()
    for bet in (500, 500, 10):
        play(save, LOSS, bet, "stand")
    run = caught_up(save, tmp_path).book.present_run()
    assert (run.tally.rounds, run.tally.net) == (1, -10)


def test_records_from_the_history_are_those_kept_in_play_and_no_tally_changes(tmp_path):
    save = Save()
    play_rounds(Sitting.open(save, built_in("vegas"), random.Random(2)), 95, random.Random(2))
    kept = caught_up(save, tmp_path).records
    tallies = save.members(stored.TALLIES)
    del save.texts[stored.RECORDS.name]
    assert Statistics(save).rounds_waiting == 95
    assert save.get(stored.RECORDS) != kept == caught_up(save, tmp_path).records
    assert save.members(stored.TALLIES) == tallies


def test_the_first_releases_save_gets_its_records_and_trophies(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "released/format-1", tmp_path / "data")
    with closing(Save.open(folder)) as save:
        for_chips = [e.played for e in save.entries() if e.played.record.rules.plays_for_chips]
        statistics = caught_up(save, folder)
    records, trophies = statistics.records, statistics.trophies
    assert (trophies.record.through, trophies.news) == (records.through, [])
    assert ("natural" in trophies.record.won) == (records.blackjacks > 0)
    assert records.biggest_win.amount == max(played.net for played in for_chips) > Decimal(0)
    assert records.longest_streak.amount > 1


def test_a_helped_play_neither_extends_nor_breaks_a_run_and_is_no_first_try(tmp_path):
    save = Save()

    def helped(cards, action, first_try=None):
        sitting = seated(save, "vegas", cards)
        if first_try:
            sitting.note_first_try(first_try)
        sitting.note_help()
        sitting.apply(action)

    play(save, WIN, 10, "stand")
    helped(WIN, Action.STAND)
    helped(f"{WIN} 5C", Action.HIT)
    play(save, WIN, 10, "stand")
    statistics = caught_up(save, tmp_path)
    assert (statistics.records.streak, statistics.records.longest_streak) == (2, Best(2, 4))
    tally = statistics.tally("all")
    assert (tally.decisions, tally.mistakes) == (4, 1)
    assert [(day.decisions, day.first_try_right) for day in tally.days.values()] == [(2, 2)]
    helped(WIN, Action.STAND, first_try=Action.HIT)  # help that comes after a wrong try is none
    assert caught_up(save, tmp_path).records.streak == 0


def test_a_day_of_nothing_but_hints_has_no_accuracy(tmp_path):
    save = Save()
    sitting = seated(save, "vegas", WIN)
    sitting.note_help()
    sitting.apply(Action.STAND)
    statistics = caught_up(save, tmp_path)
    assert (statistics.tally("all").days, statistics.records.longest_streak) == ({}, Best())
