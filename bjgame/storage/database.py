"""The save file's format, and opening it safely."""

import itertools
import re
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path, PurePath
from typing import Any

FILE_NAME = "bjgame.sqlite3"
FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"bjgm")
_SCHEMA = f"""
BEGIN;
CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE rulesets (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE);
CREATE TABLE rounds (
    number INTEGER PRIMARY KEY,
    played_at TEXT NOT NULL,
    table_key TEXT NOT NULL,
    ruleset INTEGER NOT NULL REFERENCES rulesets,
    player TEXT NOT NULL,
    dealer TEXT NOT NULL,
    net TEXT NOT NULL,
    record TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE TABLE rebuys (
    after_round INTEGER NOT NULL,
    bought_at TEXT NOT NULL,
    chips TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


class SaveError(Exception):
    """A save that cannot be used; the message says why."""


class DamagedError(SaveError):
    """The file is not a whole save."""


def checksum(*texts: object) -> int:
    """A check on what is stored, since SQLite does not notice a changed byte inside a value."""
    return zlib.crc32("".join(map(str, texts)).encode())


def checked(rows: Iterable[tuple[Any, ...]]) -> Iterator[list[Any]]:
    """Rows less their last column, which is their checksum."""
    for *values, check in rows:
        if checksum(*values) != check:
            raise DamagedError("a stored value is garbled")
        yield values


def is_damage(error: Exception) -> bool:
    """Whether an error means that the file is spoilt, rather than out of reach."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    spoilt = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, DamagedError | UnicodeDecodeError) or code in spoilt


def in_memory() -> sqlite3.Connection:
    """An empty save that is kept nowhere."""
    connection = _connect(":memory:")
    connection.executescript(_SCHEMA)
    return connection


def open_to_read(path: Path) -> sqlite3.Connection:
    """The save at a path, unchanged by reading it; an empty one if there is none."""
    if not path.exists():
        return in_memory()
    try:
        return _open_checked(path, "mode=ro")
    except sqlite3.OperationalError:
        # In a read-only folder SQLite cannot make its index of the log, and nobody is writing.
        return _open_checked(path, "immutable=1")


def open_to_write(path: Path) -> sqlite3.Connection:
    """The save at a path, made if there is none."""
    if not path.exists():
        _create(path)
    # A first look that cannot write, since the file may be damaged or a newer version's.
    _open_checked(path, "mode=ro").close()
    connection = _connect(uri(path, "mode=rw"))
    connection.execute("PRAGMA synchronous = FULL")
    return connection


def _create(path: Path) -> None:
    """Make a save under another name first, so that one that exists is always whole."""
    move_aside(path)  # a log left by a deleted save would be played into this one
    draft = path.with_suffix(".draft")
    draft.unlink(missing_ok=True)
    with closing(sqlite3.connect(draft)) as connection:
        connection.executescript(f"PRAGMA journal_mode = OFF; {_SCHEMA} PRAGMA journal_mode = WAL;")
    draft.replace(path)


def uri(path: PurePath, option: str) -> str:
    """An absolute path as SQLite wants it: a network share's host is part of the path."""
    return re.sub(r"^file://(?!/)", "file:////", path.as_uri()) + f"?{option}"


def _connect(address: str) -> sqlite3.Connection:
    connection = sqlite3.connect(address, uri=True, timeout=0.5)
    connection.text_factory = bytes.decode
    return connection


def _open_checked(path: Path, option: str) -> sqlite3.Connection:
    if not path.stat().st_size:
        raise DamagedError("it is empty")
    connection = _connect(uri(path, option))
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        (owner,) = connection.execute("PRAGMA application_id").fetchone()
        if version > FORMAT_VERSION:
            raise SaveError(f"{path} is from a newer version of bjgame, and is left untouched.")
        if (owner, version) != (_APPLICATION_ID, FORMAT_VERSION):
            raise DamagedError("it is not a bjgame save")
    except (sqlite3.Error, SaveError, UnicodeDecodeError):
        connection.close()
        raise
    return connection


def take_lock(folder: Path) -> sqlite3.Connection:
    """Claim the folder until the connection closes or the process dies, however it dies."""
    path = folder / "bjgame.lock"
    if path.exists() and path.stat().st_size:
        path.write_bytes(b"")  # it holds nothing, so anything in it is damage
    lock = sqlite3.connect(path, timeout=0)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise SaveError("Another bjgame window is already open on this save.") from None
        raise
    return lock


def move_aside(path: Path) -> Path:
    """Rename a save, and its log with it, to a name not yet taken; return that name."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    places = (path.with_stem(f"{path.stem}-damaged-{stamp}-{n}") for n in itertools.count(1))
    aside = next(place for place in places if not place.exists())
    for ending in ("", "-wal", "-shm"):
        if Path(f"{path}{ending}").exists():
            Path(f"{path}{ending}").rename(f"{aside}{ending}")
    return aside
