"""Connections to SQLite, checksums, and telling damage from other trouble."""

import os
import sqlite3
import zlib
from collections.abc import Callable, Iterable
from contextlib import closing
from operator import methodcaller
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

FILE_NAME = "bjgame.sqlite3"
LOCK_NAME = "bjgame.lock"
Row = tuple[Any, ...]


class SaveError(Exception):
    """A save that cannot be used; the message says why."""


class DamagedError(SaveError):
    """The file is not a whole save."""


# All that a bad disk or a bad file can raise.
FAILURES = (OSError, sqlite3.Error, SaveError, UnicodeDecodeError)


def checksum(*texts: object) -> int:
    """A check on what is stored, since SQLite does not notice a changed byte inside a value."""
    return zlib.crc32("".join(map(str, texts)).encode())


def with_checksum(*values: object) -> Row:
    """A row as it is stored."""
    return (*values, checksum(*values))


def is_intact(row: Row) -> bool:
    """Whether a row agrees with its last column, which is its checksum."""
    return bool(checksum(*row[:-1]) == row[-1])


def checked(rows: Iterable[Row]) -> list[Row]:
    """Rows less their checksums, or `DamagedError`."""
    rows = list(rows)  # a cursor left half read would hold the file open
    if not all(map(is_intact, rows)):
        raise DamagedError("a stored value is garbled")
    return [row[:-1] for row in rows]


def readable(query: Callable[[], Iterable[Row]]) -> list[Row] | None:
    """A query's rows, or None if damage is in their way."""
    try:
        return list(query())
    except FAILURES as error:
        if not is_damage(error):
            raise
        return None


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    """Whether an error means that the file is spoilt, rather than out of reach."""
    spoilt = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    # A broken constraint is a history that already has the round which the state says is next.
    kinds = (DamagedError, UnicodeDecodeError, sqlite3.IntegrityError)
    return isinstance(error, kinds) or _code(error) in spoilt


def is_read_only(error: Exception) -> bool:
    """Whether an error means that the folder cannot be written to."""
    refused = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
    return isinstance(error, OSError) or _code(error) in refused


def cause(error: Exception) -> str:
    """Why play is not being saved, in a few words."""
    if _code(error) == sqlite3.SQLITE_FULL:
        return "the disk is full"
    return "the data folder cannot be written to" if is_read_only(error) else str(error)


def uri(path: PurePath, option: str) -> str:
    """An absolute path as SQLite wants it: a network share's host is part of the path."""
    spelt = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file:///{spelt.removeprefix('/')}?{option}"


def connect(path: Path | None = None, option: str = "mode=rw") -> sqlite3.Connection:
    """A connection to a file, or to a new database in memory."""
    connection = sqlite3.connect(uri(path, option) if path else ":memory:", uri=True, timeout=0.5)
    # Bytes that are not text then fail their own row's checksum, and not the whole query.
    connection.text_factory = methodcaller("decode", "utf-8", "replace")
    return connection


def connect_to_read(path: Path) -> sqlite3.Connection:
    """A connection that changes nothing that was committed, even in a read-only folder."""
    # A journal is what a kill left of a commit on a network share, and has to be undone.
    connection = connect(path, "mode=rw" if Path(f"{path}-journal").exists() else "mode=ro")
    try:
        connection.execute("PRAGMA user_version").fetchall()
    except FAILURES as error:
        if is_damage(error):
            return connection  # its reader finds that out, and may get something from it
        connection.close()
        if not is_read_only(error):
            raise
        # SQLite cannot make its index of the log here, and nobody is writing.
        return connect(path, "immutable=1")
    return connection


def copy_to_memory(connection: sqlite3.Connection) -> sqlite3.Connection:
    """A copy of a database. The connection that was given is closed."""
    copy = connect()
    with closing(connection):
        try:
            connection.backup(copy)
        except FAILURES:
            copy.close()
            raise
    return copy


def take_lock(folder: Path) -> sqlite3.Connection:
    """Claim the folder until the connection closes or the process dies, however it dies."""
    path = folder / LOCK_NAME
    if path.exists() and path.stat().st_size:
        path.write_bytes(b"")  # it holds nothing, so anything in it is damage
    lock = sqlite3.connect(path, timeout=0)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if _code(error) == sqlite3.SQLITE_BUSY:
            raise SaveError("Another bjgame window is already open on this save.") from None
        raise
    return lock
