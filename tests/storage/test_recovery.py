"""Damage: what is intact is kept, and what is not is named."""

import random
import shutil
import threading
from contextlib import closing
from decimal import Decimal

import pytest

from bjgame.play import left_tables
from bjgame.play.background_grading import grade_each
from bjgame.play.sitting import Sitting
from bjgame.play.statistics import Statistics
from bjgame.storage import history, stored
from bjgame.storage.save import Save
from bjgame.training.drills.progress import Progress
from tests.storage.saves import WIN, checked_launch, killed_launches, released_save, saved_game, sql
from tests.support import seated

BANKROLL = Decimal("822.5")


@pytest.fixture(params=["format 1", "the latest format"])
def path(request, tmp_path):
    path = released_save(tmp_path)
    if request.param != "format 1":
        Save.open(tmp_path).close()
    return path


def numbers(save):
    return [entry.played.number for entry in save.entries()]


def garble(path, key):
    sql(path, f"UPDATE state SET value = value || ' ' WHERE key = '{key}'")


def hide_last_cell(path, table):
    """Make a row vanish as a flipped bit does: a page counts one row fewer than it holds."""
    ((page,),) = sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    data = bytearray(path.read_bytes())
    start = (page - 1) * 4096
    while data[start] == 5:  # an inner page, which names its last child
        start = (int.from_bytes(data[start + 8 : start + 12]) - 1) * 4096
    data[start + 4] -= 1
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("key", "named"),
    [
        ("settings", "Your settings were lost."),
        ("seat:classic", "any unfinished hand at classic were lost."),
        ("drill:counting:vegas", "The progress in a drill was lost."),
        ("bankroll", "The bankroll was lost, and has been added up again"),
        ("rounds", "Nothing was lost."),
        ("table", "Nothing was lost."),
    ],
)
def test_a_garbled_value_costs_no_other(path, key, named):
    before = {key: value for key, value, _ in sql(path, "SELECT * FROM state")}
    garble(path, key)
    with checked_launch(path.parent) as save:
        assert named in save.notices.pop()
        assert all(save.texts[other] == before[other] for other in before if other != key)
        assert (save.get(stored.BANKROLL), save.get(stored.ROUNDS_PLAYED)) == (BANKROLL, 77)
        assert Sitting.open(save, left_tables.last_table(save)).in_round
        assert (len(numbers(save)), len(save.rebuys())) == (77, 1)
    with checked_launch(path.parent) as save:
        assert (save.notices, save.trouble) == ([], "")


def test_the_terms_of_a_comparison_are_missed(path):
    with closing(Save.open(path.parent)) as save:
        save.put(stored.COMPARED_AT, (40_000, 0.02))
    garble(path, stored.COMPARED_AT.name)
    with checked_launch(path.parent) as save:
        assert "The bankroll and risk of your games side by side were lost." in save.notices.pop()


def test_a_value_that_vanishes_from_its_page_is_missed(path):
    sql(path, "REPLACE INTO state SELECT * FROM state WHERE key = 'seat:atlantic'")  # now the last
    hide_last_cell(path, "state")
    with checked_launch(path.parent) as save:
        assert "any unfinished hand at atlantic were lost" in save.notices[0]
        assert save.get(stored.BANKROLL) == BANKROLL


def test_a_bankroll_that_vanishes_is_added_up_again(path):
    sql(path, "DELETE FROM state WHERE key = 'bankroll'")
    with checked_launch(path.parent) as save:
        assert "The bankroll was lost" in save.notices[0]
        assert save.get(stored.BANKROLL) == BANKROLL


def test_any_value_that_vanishes_from_the_latest_format_is_missed(tmp_path):
    path = released_save(tmp_path)
    Save.open(tmp_path).close()
    sql(path, "DELETE FROM state WHERE key = 'settings'")
    with checked_launch(tmp_path) as save:
        assert "Your settings were lost." in save.notices[0]


@pytest.mark.parametrize("key", ["tally:chips:vegas", "scope:all", "graded"])
def test_lost_statistics_are_rebuilt_and_nothing_counts_twice(tmp_path, key):
    def graded(save):
        statistics = Statistics(save)
        while rounds := statistics.ungraded():
            statistics.add(grade_each(rounds, tmp_path, statistics.yardsticks(rounds)).graded)
        return statistics

    with closing(Save.open(tmp_path)) as save:
        seated(save, "vegas", "10S 10H 10D 8C 5S", "hit", 30)
        seated(save, "classic", "10S 10H 10D 8C", "stand")
        graded(save).keep_progress("strategy", "vegas", Progress())  # the mistake has been learnt
        seated(save, *WIN)
        seated(save, "vegas", "10S 10H 6D 8C")
    garble(tmp_path / "bjgame.sqlite3", key)
    with checked_launch(tmp_path) as save:
        assert "Statistics were lost" in save.notices[0]
        statistics = graded(save)
        tallies = {scope.key: statistics.tally(scope.key) for scope in statistics.scopes()}
        assert {key: (tally.rounds, tally.net) for key, tally in tallies.items()} == {
            "all": (2, -20),
            "chips:vegas": (2, -20),
            "points:classic": (1, 1),
        }
        assert statistics.progress("strategy", "vegas").due == {}
        sitting = Sitting.open(save, left_tables.last_table(save))
        assert (sitting.bankroll, sitting.in_round) == (980, True)


@pytest.mark.parametrize(
    "spoil",
    ["UPDATE rounds SET net = '99' WHERE number = 40", "DELETE FROM rounds WHERE number = 40"],
)
def test_good_rounds_outlive_a_bad_one(path, spoil):
    sql(path, spoil)
    with checked_launch(path.parent) as save:
        assert "The history lacks 1 of 77 rounds." in save.notices[0]
        assert numbers(save) == [number for number in range(1, 78) if number != 40]
        assert (save.get(stored.BANKROLL), save.is_sound()) == (BANKROLL, True)


def test_a_garbled_rebuy_is_mended_when_the_records_meet_it_before_the_check_does(path):
    sql(path, "UPDATE rebuys SET chips = '99'")
    with closing(Save.open(path.parent)) as save:
        assert Statistics(save).book.present_run().after == 0
        assert "The record of a rebuy may have been lost." in save.notices[0]
        assert (save.get(stored.BANKROLL), len(numbers(save))) == (BANKROLL, 77)


def test_rounds_on_both_sides_of_a_spoilt_page_are_kept(path):
    ((record,),) = sql(path, "SELECT record FROM rounds WHERE number = 40")
    data = bytearray(path.read_bytes())
    start = data.rindex(record.encode()) // 4096 * 4096
    on_the_page = data[start : start + 4096].count(b'"decisions"')
    data[start : start + 4096] = b"\xff" * 4096
    path.write_bytes(data)
    with checked_launch(path.parent) as save:
        kept = numbers(save)
        assert (kept[0], kept[-1], len(kept)) == (1, 77, 77 - on_the_page)


def test_a_round_that_is_listed_in_place_of_another_is_noticed(path):
    ((record,),) = sql(path, "SELECT record FROM rounds WHERE number = 40")
    data = bytearray(path.read_bytes())
    first = data.rindex(record.encode()) // 4096 * 4096 + 8  # where the page lists its rows
    data[first + 10 : first + 12] = data[first + 12 : first + 14]
    path.write_bytes(data)
    with checked_launch(path.parent) as save:
        assert "The history lacks 1 of 77 rounds." in save.notices[0]
        assert len(set(numbers(save))) == 76


def test_a_garbled_first_number_is_not_taken_for_a_history_that_began_later(path):
    ((record,),) = sql(path, "SELECT record FROM rounds WHERE number = 1")
    data = bytearray(path.read_bytes())
    data[data.rindex(record.encode()) // 4096 * 4096 + 8] ^= 1  # where the page's first row is
    path.write_bytes(data)
    with checked_launch(path.parent) as save:
        assert "The history lacks" in save.notices[0]
        assert numbers(save)[-1] == 77


def test_no_flipped_bit_changes_the_bankroll_or_the_history_in_silence(path, tmp_path):
    rng, whole = random.Random(1), path.read_bytes()
    with Save.reading(tmp_path) as save:
        texts, entries = save.texts, list(save.entries())
    for _ in range(30):
        folder, data = tmp_path / "flipped", bytearray(whole)
        # The start of a page says where its rows are, so a flip there does the most harm.
        place = rng.randrange(1, len(data) // 4096) * 4096 + rng.randrange(rng.choice([16, 4096]))
        data[place] ^= 1 << rng.randrange(8)
        folder.mkdir()
        (folder / path.name).write_bytes(data)
        with checked_launch(folder) as save:
            is_whole = texts.items() <= save.texts.items() and list(save.entries()) == entries
            assert is_whole or "Nothing was lost" not in save.notices[0]
            assert save.get(stored.BANKROLL) == BANKROLL or "bankroll" in save.notices[0]
            seated(save, "european", *WIN[1:])
            assert not save.trouble
        shutil.rmtree(folder)


@pytest.mark.parametrize("byte", [*range(24), 31, 47, 55, 59, 71])
def test_a_flipped_bit_in_the_header_costs_nothing(path, byte):
    with Save.reading(path.parent) as save:
        texts, entries = save.texts, list(save.entries())
    data = bytearray(path.read_bytes())
    data[byte] ^= 2 << byte % 7
    path.write_bytes(data)
    with checked_launch(path.parent) as save:
        assert "Nothing was lost." in save.notices[0]
        assert texts.items() <= save.texts.items() and list(save.entries()) == entries


def test_a_killed_recovery_keeps_the_bankroll_the_damaged_file_and_the_notice(tmp_path):
    def damaged_save(folder):
        path = released_save(folder)
        garble(path, "settings")
        sql(path, "UPDATE rounds SET net = '99' WHERE number = 40")

    mid_exchange = 0
    for folder in killed_launches(tmp_path, damaged_save):
        mid_exchange += not (folder / "bjgame.sqlite3").exists()
        with closing(Save.open(folder)) as save:
            (aside,) = folder.glob("bjgame-damaged-*.sqlite3")
            (notice,) = save.notices
            assert str(aside) in notice
            assert (save.get(stored.BANKROLL), len(numbers(save))) == (BANKROLL, 76)
        assert sql(aside, "SELECT count(*) FROM rounds") == [(77,)]
    assert mid_exchange


def test_damage_found_in_play_keeps_the_move_that_found_it(tmp_path):
    path = saved_game(tmp_path, wins=2)
    sql(path, "INSERT INTO rounds VALUES (3, '', '', 1, '', '', '', '', 0)")
    with closing(Save.open(tmp_path)) as save:
        seated(save, *WIN)
        assert "Your save was damaged" in save.notices[0]
    with Save.reading(tmp_path) as save:
        assert (save.get(stored.BANKROLL), numbers(save)) == (1030, [1, 2, 3])


def test_mending_waits_for_the_background_check_to_let_go(tmp_path, monkeypatch):
    sql(saved_game(tmp_path, wins=2), "UPDATE rounds SET net = '99' WHERE number = 1")
    is_reading, go_on, check_rounds = threading.Event(), threading.Event(), history.check_rounds

    def slowly(*arguments):
        is_reading.set()
        go_on.wait()
        return check_rounds(*arguments)

    monkeypatch.setattr(history, "check_rounds", slowly)
    with closing(Save.open(tmp_path)) as save:
        check = threading.Thread(target=save.is_sound)
        check.start()
        assert is_reading.wait(60)
        threading.Timer(0.3, go_on.set).start()
        assert [played.number for played in save.rounds_after(0, 9)] == [2]
        check.join()
        seated(save, *WIN)
        assert not save.trouble
    with Save.reading(tmp_path) as save:
        assert save.get(stored.BANKROLL) == 1030
