"""The save file when things go wrong."""

import os
import sys
import tempfile
from contextlib import closing
from decimal import Decimal
from pathlib import Path, PureWindowsPath

import pytest

from bjgame.play import left_tables
from bjgame.play.sitting import Sitting
from bjgame.play.statistics import RecordBook
from bjgame.rules import Action
from bjgame.storage import connections, damage, formats, stored
from bjgame.storage.connections import FILE_NAME
from bjgame.storage.damage import SaveError
from bjgame.storage.save import Save
from tests.storage.saves import WIN, released_save, saved_game, sql
from tests.support import chips_by_history, seated


@pytest.mark.parametrize(
    ("spoil", "kept"),
    [
        (lambda path: path.write_bytes(b"not a database, " * 100), 1000),
        (lambda path: path.write_bytes(path.read_bytes()[:4000]), 1000),
        (lambda path: path.write_bytes(b""), 1000),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096]), 1010),
        (lambda path: path.write_bytes(path.read_bytes().replace(b'"1010"', b'"9010"')), 1010),
        (lambda path: path.write_bytes(path.read_bytes().replace(b'"1010"', b'"\xff010"')), 1010),
        (lambda path: sql(path, "DROP TABLE state"), 1010),
        (lambda path: sql(path, "PRAGMA application_id = 7"), 1010),
    ],
    ids=[
        "garbage",
        "cut short",
        "emptied",
        "last page lost",
        "one digit",
        "not text",
        "table lost",
        "someone else's",
    ],
)
def test_a_damaged_file_is_moved_aside_whole(tmp_path, spoil, kept):
    path = saved_game(tmp_path)
    spoil(path)
    damaged = path.read_bytes()
    with pytest.raises(SaveError, match="is damaged"), Save.reading(tmp_path):
        pass
    with closing(Save.open(tmp_path)) as save:
        (aside,) = tmp_path.glob("*damaged*.sqlite3")
        assert aside.read_bytes() == damaged
        assert str(aside) in save.notices[0]
        seated(save, *WIN)
    with Save.reading(tmp_path) as save:
        assert save.get(stored.BANKROLL) == chips_by_history(save) == kept + 10


def test_damage_in_the_history_costs_neither_bankroll_nor_hand(tmp_path):
    path = saved_game(tmp_path)
    sql(path, "UPDATE rounds SET net = '99'")
    with closing(Save.open(tmp_path)) as save:
        seated(save, "vegas", "10S 10H 10D 8C")
        assert save.rounds_after(0, 10) == []
        assert "damaged" in save.notices[0]
    with closing(Save.open(tmp_path)) as save:
        sitting = Sitting.open(save, left_tables.last_table(save))
        sitting.apply(Action.STAND)
        assert sitting.bankroll == 1020


def overwrite_a_page(path):
    with path.open("r+b") as file:
        file.seek(5 * 4096)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    "spoil",
    [
        overwrite_a_page,
        lambda path: sql(path, "UPDATE rounds SET net = '9'"),
        lambda path: sql(path, "INSERT INTO rebuys VALUES (1, 'then', 'many', 0)"),
    ],
    ids=["page", "round", "rebuy"],
)
def test_the_deep_check_finds_damage_in_the_history(tmp_path, spoil):
    with closing(Save.open(tmp_path)) as save:
        seated(save, *WIN)
        assert save.is_sound()
    spoil(tmp_path / FILE_NAME)
    with closing(Save.open(tmp_path)) as save:
        assert not save.is_sound()


def test_a_network_share_is_spelt_as_sqlite_wants():
    assert connections.uri(PureWindowsPath(r"\\nas\games\a"), "o") == "file:////nas/games/a?o"
    assert connections.uri(PureWindowsPath(r"C:\a b?"), "o") == "file:///C:/a%20b%3F?o"


def test_a_newer_file_is_left_untouched(tmp_path):
    path = saved_game(tmp_path)
    sql(path, f"PRAGMA user_version = {len(formats.MIGRATIONS) + 1}")
    before = path.read_bytes()
    with closing(Save.open(tmp_path)) as save:
        seated(save, *WIN)
        assert "newer version" in save.notices[0]
        assert save.trouble
    with pytest.raises(SaveError, match="newer version"), Save.reading(tmp_path):
        pass
    assert path.read_bytes() == before


def test_a_second_window_is_told_and_writes_nothing(tmp_path):
    with closing(Save.open(tmp_path)) as first, closing(Save.open(tmp_path)) as second:
        seated(first, *WIN)
        seated(second, *WIN, bet=500)
        assert "Another bjgame window" in second.notices[0]
        assert (first.trouble, bool(second.trouble)) == ("", True)
    with closing(Save.open(tmp_path)) as third:
        assert (third.notices, third.get(stored.BANKROLL)) == ([], 1010)


def test_a_full_disk_is_played_through_and_caught_up_with(tmp_path):
    with closing(Save.open(tmp_path)) as save:
        save._connection.execute("PRAGMA max_page_count = 1")
        for _ in range(40):
            seated(save, *WIN)
        assert save.trouble == "The disk is full."
        assert len(save.rounds_after(0, 99)) == 40
        save._connection.execute("PRAGMA max_page_count = 9999")
        seated(save, *WIN)
        assert not save.trouble
    with Save.reading(tmp_path) as save:
        assert save.get(stored.BANKROLL) == chips_by_history(save) == 1410


def test_a_save_that_could_not_be_made_at_launch_is_written_once_it_can_be(tmp_path):
    (tmp_path / "data").write_text("a file in the folder's way")
    with closing(Save.open(tmp_path / "data")) as save:
        seated(save, *WIN)
        assert save.is_behind
        (tmp_path / "data").unlink()
        seated(save, *WIN)
        assert (save.trouble, save.notices) == ("", [])
    with Save.reading(tmp_path / "data") as save:
        assert save.get(stored.BANKROLL) == chips_by_history(save) == 1020


def test_a_fresh_bankroll_that_cannot_be_written_yet_begins_a_new_run(tmp_path):
    with closing(Save.open(tmp_path)) as save:
        sitting = seated(save, *WIN)
        save._connection.execute("PRAGMA query_only = ON")
        sitting.start_over(250)
        assert save.trouble
        assert RecordBook(save).present_run().after == 1


@pytest.mark.skipif(sys.platform == "win32", reason="folders have no write bit")
@pytest.mark.parametrize(
    ("make_save", "bankroll", "rounds", "is_readable"),
    [
        (lambda folder: sql(saved_game(folder), "UPDATE rounds SET player = ''"), 1010, 1, True),
        (
            lambda folder: sql(saved_game(folder), "DELETE FROM state WHERE key = 'table'"),
            1010,
            2,
            False,
        ),
        (released_save, 822.5, 78, True),
    ],
    ids=["a garbled round", "a lost value", "format 1"],
)
def test_a_read_only_folder_is_played_from_but_not_saved_to(
    make_save, bankroll, rounds, is_readable
):
    user = os.geteuid()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        make_save(folder)
        before = (folder / FILE_NAME).read_bytes()
        for path in (*folder.iterdir(), folder):
            path.chmod(0o555)
        os.seteuid(user or 65534)  # root may write anywhere
        try:
            with closing(Save.open(folder)) as save:
                assert seated(save, "european", *WIN[1:]).bankroll == bankroll + 10
                assert save.trouble == "The folder cannot be written to."
                assert len(save.rounds_after(0, 99)) == rounds
            if is_readable:
                with Save.reading(folder) as save:
                    assert save.get(stored.BANKROLL) == bankroll
            assert (folder / FILE_NAME).read_bytes() == before
        finally:
            os.seteuid(user)
            folder.chmod(0o755)


def test_a_spoilt_lock_file_does_not_stop_saving(tmp_path):
    (tmp_path / "bjgame.lock").write_bytes(b"x" * 5000)
    saved_game(tmp_path)
    with Save.reading(tmp_path) as save:
        assert save.get(stored.BANKROLL) == 1010


def test_the_checksum_is_the_crc_of_the_values_run_together():
    # 0xCBF43926 is the published check value of CRC-32, for "123456789".
    assert damage.checksum("1234", 56, "789") == 0xCBF43926


def test_a_save_that_is_being_read_is_never_written(tmp_path):
    Save.open(tmp_path).close()
    before = (tmp_path / "bjgame.sqlite3").read_bytes()
    with Save.reading(tmp_path) as save:
        save.put(stored.BANKROLL, Decimal(5))
        save.commit()
        assert save.get(stored.BANKROLL) == 5
    assert (tmp_path / "bjgame.sqlite3").read_bytes() == before
