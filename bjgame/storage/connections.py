"""Connections to a save's file: to write it, to read it unchanged, to copy it and to claim it."""

import os
import sqlite3
from contextlib import closing, suppress
from operator import methodcaller
from pathlib import Path, PurePath
from urllib.parse import quote

from bjgame.language import _
from bjgame.storage.damage import FAILURES, DamagedError, InUseError, code, readable

FILE_NAME = "bjgame.sqlite3"
LOCK_NAME = "bjgame.lock"
_PAGE = 4096
# How every save begins, up to its format's number, with zeros for the counters that vary.
_HEADER = b"SQLite format 3\0" + bytes.fromhex(
    "1000 0101 00402020" + "00000000" * 5 + "00000004 00000000 00000000 00000001"
)
_CONSTANT = (slice(0, 18), slice(20, 24), slice(44, 60))
# Releases before format 5 kept a write-ahead log, and their headers say so here.
_JOURNAL, _WRITE_AHEAD = slice(18, 20), b"\2\2"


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
    header = _header(path)
    if any(header[part] != _HEADER[part] for part in _CONSTANT):
        raise DamagedError
    if header[_JOURNAL] not in (_HEADER[_JOURNAL], _WRITE_AHEAD):
        raise DamagedError
    if header[_JOURNAL] == _WRITE_AHEAD or _log_of(path).exists():
        return _in_memory(_contents(path))
    return connect(path)  # not read-only, since a commit that a kill cut short has to be undone


def connect_to_salvage(path: Path) -> sqlite3.Connection:
    """A damaged file in memory, under a sound header."""
    contents = _contents(path)
    contents[: len(_HEADER)] = _HEADER
    return _in_memory(contents + bytes(-len(contents) % _PAGE))


def has_own_log(path: Path) -> bool:
    """Whether an earlier release left a log that belongs to this file, and not to one before it."""
    log = _log_of(path)
    # An empty log is passed over, since SQLite needs room on the disk even to read one.
    if not (log.exists() and log.stat().st_size and _header(path)[_JOURNAL] == _WRITE_AHEAD):
        return False
    return _is_whole(connect(path, "mode=ro")) or not _is_whole(_in_memory(_bytes(path)))


def _log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def _header(path: Path) -> bytes:
    # Closing a file drops the process's locks on it, so no other thread may be committing.
    with path.open("rb") as file:
        return file.read(len(_HEADER))


def _bytes(path: Path) -> bytearray:
    return bytearray(path.read_bytes())


def _contents(path: Path) -> bytearray:
    if has_own_log(path):
        with suppress(sqlite3.DatabaseError), closing(connect(path, "mode=ro")) as connection:
            return bytearray(connection.serialize())
    return _bytes(path)


def _in_memory(contents: bytearray) -> sqlite3.Connection:
    contents[_JOURNAL] = _HEADER[_JOURNAL]
    connection = connect()
    connection.deserialize(contents)
    return connection


def _is_whole(connection: sqlite3.Connection) -> bool:
    with closing(connection):
        return readable(lambda: connection.execute("PRAGMA integrity_check(1)")) == [("ok",)]


def copy_to_memory(connection: sqlite3.Connection) -> sqlite3.Connection:
    """A copy of a database, as it is at one moment."""
    copy = connect()
    try:
        _copy(connection, copy)
    except FAILURES:
        copy.close()
        raise
    return copy


def copy_to_file(connection: sqlite3.Connection, path: Path) -> None:
    """Write a database to a path, whole or not at all, however the process ends."""
    draft = path.with_name(f"{path.name}.draft")
    draft.write_bytes(b"")
    try:
        with closing(connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            _copy(connection, copy)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    with source:
        # Left to take the lock itself, `backup` would wait for it without end.
        source.execute("BEGIN")
        source.execute("PRAGMA user_version").fetchall()
        source.backup(target)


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
        if code(error) == sqlite3.SQLITE_BUSY:
            raise InUseError(_("Another bjgame window is already open on this save.")) from None
        raise
    return lock
