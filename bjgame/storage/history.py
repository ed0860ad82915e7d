"""Finished rounds, their grades and the rebuys, to and from their rows."""

import functools
import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal

from bjgame.coach.yardstick import Misplays
from bjgame.rules import Round, Rules
from bjgame.rules.cards import names
from bjgame.rules.record import PlayedRound
from bjgame.storage.codec.rounds import RECORD, RULES
from bjgame.storage.codec.statistics import MISPLAYS
from bjgame.storage.damage import DamagedError, Row, checked, is_intact, readable, with_checksum

BETWEEN_SPOTS = "; "
# Rounds are read this many at a time, so that no reader holds the file for long.
_SPAN = 1000
_ROUNDS = (
    "SELECT number, played_at, table_key, rules, player, dealer, net, record, checksum"
    " FROM rounds LEFT JOIN rulesets ON id = ruleset"
    " WHERE number BETWEEN ? AND ? ORDER BY number LIMIT ?"
)
_GRADES = "SELECT number, mistakes, checksum FROM grades WHERE number BETWEEN ? AND ?"
_LATEST_NUMBERS = "SELECT number FROM rounds ORDER BY number DESC LIMIT 10"
_REBUYS = "SELECT after_round, bought_at, chips, checksum FROM rebuys ORDER BY rowid"


@dataclass(frozen=True, slots=True)
class Entry:
    """A round as the history lists it. `player` has their own cards, `dealer` those shown."""

    played: PlayedRound
    time: str
    player: str
    dealer: str

    @classmethod
    def of(cls, played: PlayedRound, round_: Round) -> "Entry":
        """The entry for a round that has just ended."""
        player = BETWEEN_SPOTS.join(
            " | ".join(names(hand.cards) for hand in round_.spots[number].hands)
            for number in played.record.own_spots
        )
        return cls(played, played.time or now(), player, names(round_.dealer.cards))


@dataclass(frozen=True, slots=True)
class Rebuy:
    """Chips added to the bankroll after a numbered round. A fresh start may take some away."""

    after_round: int
    time: str
    chips: Decimal


@dataclass(frozen=True, slots=True)
class KeptGrade:
    """The mistakes that were found in a numbered round. The first to be written stands."""

    number: int
    misplays: Misplays


Addition = Entry | Rebuy | KeptGrade


def now() -> str:
    """The time in UTC, as it is stored."""
    return datetime.now(UTC).isoformat(timespec="seconds")


def write(connection: sqlite3.Connection, entry: Addition) -> None:
    """Add one row, within the caller's transaction."""
    if isinstance(entry, Rebuy):
        _insert_rebuy(connection, with_checksum(entry.after_round, entry.time, str(entry.chips)))
        return
    if isinstance(entry, KeptGrade):
        text = json.dumps(MISPLAYS.write(dict(entry.misplays)), separators=(",", ":"))
        _insert_grades(connection, [with_checksum(entry.number, text)])
        return
    played = entry.played
    rules = json.dumps(RULES.write(played.record.rules))
    record = json.dumps(RECORD.write(played.record), separators=(",", ":"))
    where = (played.number, entry.time, played.table, rules)
    row = with_checksum(*where, entry.player, entry.dealer, str(played.net), record)
    _insert_rounds(connection, [row])


def overwrite(connection: sqlite3.Connection, entry: Addition) -> None:
    """Add one row, in place of any round that has its number."""
    if isinstance(entry, Entry):
        for table in ("rounds", "grades"):
            connection.execute(f"DELETE FROM {table} WHERE number = ?", (entry.played.number,))
    write(connection, entry)


def _insert_rebuy(connection: sqlite3.Connection, row: Row) -> None:
    connection.execute("INSERT INTO rebuys VALUES (?, ?, ?, ?)", row)


def _insert_grades(connection: sqlite3.Connection, rows: list[Row]) -> None:
    connection.executemany("INSERT OR IGNORE INTO grades VALUES (?, ?, ?)", rows)


def _insert_rounds(connection: sqlite3.Connection, rows: list[Row]) -> None:
    rulesets = dict.fromkeys((rules,) for _, _, _, rules, *_ in rows)
    connection.executemany("INSERT OR IGNORE INTO rulesets (rules) VALUES (?)", rulesets)
    connection.executemany(
        "INSERT INTO rounds"
        " VALUES (?, ?, ?, (SELECT id FROM rulesets WHERE rules = ?), ?, ?, ?, ?, ?)",
        rows,
    )


def _rows(
    connection: sqlite3.Connection, after: int, last: int, limit: int | None = None
) -> list[Row]:
    # With a limit SQLite stops at the last row, and does not read on into a page that is spoilt.
    return connection.execute(_ROUNDS, (after + 1, last, limit or last - after)).fetchall()


def _checked_rows(
    connection: sqlite3.Connection, after: int, last: int, limit: int | None = None
) -> list[Row]:
    rows = checked(_rows(connection, after, last, limit))
    # A garbled page can point to one intact row twice, in place of another.
    numbers = [after, *(row[0] for row in rows), last + 1]
    if rows and numbers != sorted(set(numbers)):
        raise DamagedError("the rounds are out of order")
    return rows


def spans(last: int) -> list[tuple[int, int]]:
    """The rounds up to `last` in short runs: for each, the number before it and its last."""
    return [(after, min(after + _SPAN, last)) for after in range(0, last, _SPAN)]


def some_entries(
    connection: sqlite3.Connection, after: int, last: int, limit: int | None = None
) -> list[Entry]:
    """The rounds numbered above `after` and up to `last`, oldest first."""
    return [_entry(*row) for row in _checked_rows(connection, after, last, limit)]


def _entry(
    number: int, time: str, table: str, rules: str, player: str, dealer: str, net: str, data: str
) -> Entry:
    record = RECORD.read(json.loads(data), rules=_rules(rules))
    return Entry(PlayedRound(number, table, Decimal(net), record, time), time, player, dealer)


def entries(connection: sqlite3.Connection, last: int) -> Iterator[Entry]:
    """Every round up to a numbered one, oldest first."""
    for span in spans(last):
        yield from some_entries(connection, *span)


def grades(connection: sqlite3.Connection, after: int, last: int) -> list[KeptGrade]:
    """The grades that are kept of the rounds numbered above `after` and up to `last`."""
    rows = checked(connection.execute(_GRADES, (after + 1, last)))
    return [KeptGrade(number, _misplays(text)) for number, text in rows]


def rebuys(connection: sqlite3.Connection) -> list[Rebuy]:
    """Every rebuy, oldest first."""
    rows = checked(connection.execute(_REBUYS))
    return [Rebuy(after, time, Decimal(chips)) for after, time, chips in rows]


def count(connection: sqlite3.Connection) -> int:
    """How many rounds the history holds."""
    return int(connection.execute("SELECT count(*) FROM rounds").fetchall()[0][0])


def last_number(connection: sqlite3.Connection) -> int:
    """The number of the latest round; 0 if there is none."""
    return connection.execute("SELECT max(number) FROM rounds").fetchall()[0][0] or 0


def agree_on(number: int, one: sqlite3.Connection, other: sqlite3.Connection) -> bool:
    """Whether two histories have the same round, played at the same time, under a number."""
    return _rows(one, number - 1, number) == _rows(other, number - 1, number)


def check_small_tables(connection: sqlite3.Connection) -> None:
    """Raise if anything but the rounds is damaged."""
    for table in ("state", "rulesets", "rebuys"):
        if connection.execute(f"PRAGMA integrity_check({table})").fetchall() != [("ok",)]:
            raise DamagedError("a page is spoilt")
    rebuys(connection)


def check_rounds(connection: sqlite3.Connection, after: int, last: int) -> int:
    """Count the rounds in a span, or raise if one of them or of their grades is damaged."""
    checked(connection.execute(_GRADES, (after + 1, last)))
    return len(_checked_rows(connection, after, last))


def salvage(damaged: sqlite3.Connection, new: sqlite3.Connection, played: int) -> bool:
    """Copy every intact row to an empty history; say whether every rebuy was one.

    `played` is how many rounds there should be, or 0 if that is not known.
    """
    if not played:
        numbers = readable(lambda: damaged.execute(_LATEST_NUMBERS)) or []
        # A garbled number could be any size, so only one whose row is intact is believed.
        played = next((n for (n,) in numbers if _intact_rounds(damaged, n - 1, n)), 0)
    for after, last in spans(played):
        _insert_rounds(new, _intact_rounds(damaged, after, last))
        # A save of an older format has no grades; a round whose grade is lost is graded again.
        if graded := readable(functools.partial(damaged.execute, _GRADES, (after + 1, last))):
            _insert_grades(new, list(filter(is_intact, graded)))
    found = readable(lambda: damaged.execute(_REBUYS))
    for row in filter(is_intact, found or []):
        _insert_rebuy(new, row)
    return found is not None and all(map(is_intact, found))


def _intact_rounds(damaged: sqlite3.Connection, after: int, last: int) -> list[Row]:
    """A span's intact rounds. One that cannot be read whole is halved, to get round the damage."""
    rows = readable(lambda: _rows(damaged, after, last)) or []
    intact = {row[0]: row for row in rows if is_intact(row) and after < row[0] <= last}
    if len(intact) == last - after or last - after == 1:
        return list(intact.values())
    middle = (after + last) // 2
    return _intact_rounds(damaged, after, middle) + _intact_rounds(damaged, middle, last)


@functools.lru_cache(maxsize=8)
def _misplays(text: str) -> Misplays:
    """Most rounds have none, and so the same text."""
    return MISPLAYS.read(json.loads(text))


@functools.lru_cache(maxsize=64)
def _rules(text: str) -> Rules:
    return RULES.read(json.loads(text))
