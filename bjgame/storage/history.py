"""Finished rounds and rebuys, to and from their rows."""

import functools
import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from bjgame.rules import Round, Rules
from bjgame.rules.cards import names
from bjgame.rules.record import PlayedRound
from bjgame.storage.codec.rounds import RECORD
from bjgame.storage.codec.rules import RULES
from bjgame.storage.database import DamagedError, checked, checksum


@dataclass(frozen=True, slots=True)
class Entry:
    """A round as the history lists it. `dealer` has only the cards that were shown."""

    played: PlayedRound
    time: str
    player: str
    dealer: str

    @classmethod
    def of(cls, played: PlayedRound, round_: Round) -> "Entry":
        """The entry for a round that has just ended."""
        player = " | ".join(names(hand.cards) for hand in round_.hands)
        return cls(played, now(), player, names(round_.dealer.cards))


@dataclass(frozen=True, slots=True)
class Rebuy:
    """Chips added to the bankroll after a numbered round."""

    after_round: int
    time: str
    chips: Decimal


def now() -> str:
    """The time in UTC, as it is stored."""
    return datetime.now(UTC).isoformat(timespec="seconds")


def write(connection: sqlite3.Connection, entry: Entry | Rebuy) -> None:
    """Add one row, within the caller's transaction."""
    if isinstance(entry, Rebuy):
        row = (entry.after_round, entry.time, str(entry.chips))
        connection.execute("INSERT INTO rebuys VALUES (?, ?, ?, ?)", (*row, checksum(*row)))
        return
    played = entry.played
    rules = json.dumps(RULES.write(played.record.rules))
    record = json.dumps(RECORD.write(played.record), separators=(",", ":"))
    net = str(played.net)
    values = (
        played.number,
        entry.time,
        played.table,
        rules,
        entry.player,
        entry.dealer,
        net,
        record,
    )
    connection.execute("INSERT OR IGNORE INTO rulesets (rules) VALUES (?)", (rules,))
    connection.execute(
        "INSERT INTO rounds"
        " VALUES (?, ?, ?, (SELECT id FROM rulesets WHERE rules = ?), ?, ?, ?, ?, ?)",
        (*values, checksum(*values)),
    )


def _rows(connection: sqlite3.Connection, after: int, limit: int) -> Iterator[list[Any]]:
    return checked(
        connection.execute(
            "SELECT number, played_at, table_key, rules, player, dealer, net, record, checksum"
            " FROM rounds LEFT JOIN rulesets ON id = ruleset"
            " WHERE number > ? ORDER BY number LIMIT ?",
            (after, limit),
        )
    )


def entries(connection: sqlite3.Connection, after: int = 0, limit: int = -1) -> Iterator[Entry]:
    """The rounds numbered above `after`, oldest first."""
    for number, time, table, rules, player, dealer, net, data in _rows(connection, after, limit):
        record = RECORD.read(json.loads(data), rules=_rules(rules))
        yield Entry(PlayedRound(number, table, Decimal(net), record), time, player, dealer)


def rebuys(connection: sqlite3.Connection) -> list[Rebuy]:
    """Every rebuy, oldest first."""
    rows = checked(connection.execute("SELECT * FROM rebuys ORDER BY rowid"))
    return [Rebuy(after, time, Decimal(chips)) for after, time, chips in rows]


def check(connection: sqlite3.Connection) -> None:
    """Read every page and row, and raise if one is damaged."""
    if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise DamagedError("a page is spoilt")
    rebuys(connection)
    for _ in _rows(connection, 0, -1):
        pass


@functools.lru_cache(maxsize=64)
def _rules(text: str) -> Rules:
    return RULES.read(json.loads(text))
