"""The save's formats. Each is made from the one before by a migration, the first from nothing.

A released migration never changes, and uses no codec, since those describe the latest format.
"""

import json
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path

from bjgame.language import _
from bjgame.storage.connections import connect
from bjgame.storage.damage import DamagedError, SaveError, is_intact, with_checksum

_APPLICATION_ID = int.from_bytes(b"bjgm")


def _to_format_1(connection: sqlite3.Connection) -> None:
    connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
    for table in (
        "state (key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL)",
        "rulesets (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE)",
        """rounds (
            number INTEGER PRIMARY KEY,
            played_at TEXT NOT NULL,
            table_key TEXT NOT NULL,
            ruleset INTEGER NOT NULL REFERENCES rulesets,
            player TEXT NOT NULL,
            dealer TEXT NOT NULL,
            net TEXT NOT NULL,
            record TEXT NOT NULL,
            checksum INTEGER NOT NULL
        )""",
        """rebuys (
            after_round INTEGER NOT NULL,
            bought_at TEXT NOT NULL,
            chips TEXT NOT NULL,
            checksum INTEGER NOT NULL
        )""",
    ):
        connection.execute(f"CREATE TABLE {table}")


def _to_format_2(connection: sqlite3.Connection) -> None:
    """Say what the file should hold, so that a row which vanishes is missed."""
    # Format 1 dropped a damaged history whole, so the rounds that it lacks are the earliest.
    # Either way of counting them could be misled by damage, so the smaller count is believed.
    ((played, first, kept),) = connection.execute(
        "SELECT (SELECT CAST(value AS INTEGER) FROM state WHERE key = 'rounds'),"
        " (SELECT min(number) FROM rounds), (SELECT count(*) FROM rounds)"
    ).fetchall()
    lost = (played or 0) - kept
    if first is not None:
        lost = min(lost, first - 1)
    if lost > 0:
        row = with_checksum("rounds_lost", str(lost))
        connection.execute("REPLACE INTO state VALUES (?, ?, ?)", row)
    connection.execute(
        "CREATE TABLE contents (key TEXT PRIMARY KEY, checksum INTEGER NOT NULL) WITHOUT ROWID"
    )
    keys = connection.execute("SELECT key FROM state").fetchall()
    connection.executemany("INSERT INTO contents VALUES (?, ?)", [with_checksum(*k) for k in keys])


def _to_format_3(connection: sqlite3.Connection) -> None:
    """Change no row: the number alone keeps out older releases.

    They would pass over the new rules, spots and side bets, and replay such a round as another.
    """


def _to_format_4(connection: sqlite3.Connection) -> None:
    """Change no row.

    Older releases would pass over a round's notes and what counting gained, and call that luck.
    """


def _to_format_5(connection: sqlite3.Connection) -> None:
    """Each step below is one change that older releases would misread."""
    _keep_grades(connection)
    _keep_every_days_result(connection)
    old = _intact_values(connection)
    if told := [*_free_the_commands_keys(connection), *_say_which_names_are_rooms(old)]:
        _put(connection, "notices", json.dumps([*json.loads(old.get("notices", "[]")), *told]))


def _intact_values(connection: sqlite3.Connection) -> dict[str, str]:
    rows = connection.execute("SELECT * FROM state").fetchall()
    return {key: text for key, text, _checksum in filter(is_intact, rows)}


def _put(connection: sqlite3.Connection, key: str, text: str) -> None:
    connection.execute("REPLACE INTO state VALUES (?, ?, ?)", with_checksum(key, text))
    connection.execute("REPLACE INTO contents VALUES (?, ?)", with_checksum(key))


def _keep_grades(connection: sqlite3.Connection) -> None:
    """Ask for every round's grade to be kept, and date what the drill has taught from the start.

    The drill's indices used to change earlier rounds' grades but not their tallies. So a save that
    has any is added up again, unless its tallies have rounds that its history has lost.
    """
    connection.execute(
        "CREATE TABLE grades"
        " (number INTEGER PRIMARY KEY, mistakes TEXT NOT NULL, checksum INTEGER NOT NULL)"
    )
    old = _intact_values(connection)
    gone = [key for key in old if key.startswith("taught:")]
    new = {key.replace(":", ":0:", 1): old[key] for key in gone}
    if graded := int(old.get("graded", 0)):
        new["grades_to_keep"] = "true"
    if gone and not int(old.get("rounds_lost", 0)):
        gone += [key for key in old if key.startswith(("tally:", "scope:", "already_counted"))]
        new["already_taught"] = str(max(graded, int(old.get("already_taught", 0))))
        new["graded"] = "0"
    for table in ("state", "contents"):
        connection.executemany(f"DELETE FROM {table} WHERE key = ?", [(key,) for key in gone])
    for key, text in new.items():
        _put(connection, key, text)


def _keep_every_days_result(connection: sqlite3.Connection) -> None:
    """A tournament's result was kept for the latest day alone."""
    if text := _intact_values(connection).get("tournament_record"):
        record = json.loads(text)
        record["days"] = list(filter(None, [record.pop("daily")]))
        _put(connection, "tournament_record", json.dumps(record))


def _free_the_commands_keys(connection: sqlite3.Connection) -> list[str]:
    """A play could have a command's key, and the command then had none. Return what to tell."""
    settings = json.loads(_intact_values(connection).get("settings", "{}"))
    keys = settings.get("keys", {})
    usual = {"hit": "h", "stand": "s", "double": "d", "split": "p", "surrender": "r"}
    told = []
    for play, key in keys.items():
        if key in set("egiluvxz"):
            choices = (usual[play], *usual.values())
            keys[play] = next(letter for letter in choices if letter not in keys.values())
            words = _("{old} is now a command’s key, so the play that had it is on {new}.")
            told.append(words.format(old=key.upper(), new=keys[play].upper()))
    if not told:
        return []
    _put(connection, "settings", json.dumps(settings))
    return [" ".join([*told, _("You can choose other keys in Settings.")])]


def _say_which_names_are_rooms(old: dict[str, str]) -> Iterator[str]:
    """A player's table used to keep a name that a higher room shares. Its key does not change."""
    for key, text in old.items():
        if key.startswith("seat:tables/") and (seat := json.loads(text)):
            file = key.removeprefix("seat:tables/")
            names = {file.partition(".")[0].lower(), seat["rules"].get("name", "").lower()}
            for room in names & {"harbour", "high-limit", "salon"}:
                words = _("--table {room} is now the game’s own room. Yours is --table {file}.")
                yield words.format(room=room, file=file)


MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [
    _to_format_1,
    _to_format_2,
    _to_format_3,
    _to_format_4,
    _to_format_5,
]


def version_of(connection: sqlite3.Connection) -> int:
    """The format that a database says it has; 0 if it is new."""
    return int(connection.execute("PRAGMA user_version").fetchall()[0][0])


def is_latest(connection: sqlite3.Connection) -> bool:
    """Whether a save needs no migration."""
    return version_of(connection) == len(MIGRATIONS)


def check(connection: sqlite3.Connection, path: Path) -> None:
    """Raise `SaveError` unless this is a save of the latest format or an earlier one."""
    version = version_of(connection)
    if version > len(MIGRATIONS):
        words = _("{path} is from a newer version of bjgame, and is left untouched.")
        raise SaveError(words.format(path=path))
    if version < 1 or connection.execute("PRAGMA application_id").fetchall() != [
        (_APPLICATION_ID,)
    ]:
        raise DamagedError("it is not a bjgame save")


def migrate(connection: sqlite3.Connection, to: int | None = None) -> None:
    """Bring a database to a format, or to the latest. Each step is one transaction."""
    version = version_of(connection)
    for number, migration in enumerate(MIGRATIONS[version:to], version + 1):
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            migration(connection)
            connection.execute(f"PRAGMA user_version = {number}")


def in_memory() -> sqlite3.Connection:
    """An empty save that is kept nowhere."""
    connection = connect()
    migrate(connection)
    return connection
