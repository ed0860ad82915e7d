"""What can go wrong with a save: the checksums that show damage, and what each error means."""

import errno
import sqlite3
import zlib
from collections.abc import Callable, Iterable
from typing import Any

from bjgame.language import _

Row = tuple[Any, ...]


class SaveError(Exception):
    """A save that cannot be used; the message says why."""


class DamagedError(SaveError):
    """The file is not a whole save. Any message is for the log."""


class InUseError(SaveError):
    """Another window has the save."""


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


def code(error: Exception) -> int:
    """SQLite's primary code for an error; 0 if it is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    """Whether an error means that the file is spoilt, rather than out of reach."""
    spoilt = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    # A broken constraint is a history that already has the round which the state says is next.
    kinds = (DamagedError, UnicodeDecodeError, sqlite3.IntegrityError)
    return isinstance(error, kinds) or code(error) in spoilt


def cause(error: Exception) -> str:
    """Why something could not be written, in a short sentence."""
    number = error.errno if isinstance(error, OSError) else None
    if code(error) == sqlite3.SQLITE_FULL or number == errno.ENOSPC:
        return _("The disk is full.")
    if number or code(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
        return _("The folder cannot be written to.")
    if isinstance(error, InUseError):
        return _("Another window has the save.")
    if code(error) == sqlite3.SQLITE_BUSY:
        return _("Another program is using the save.")
    return _("The disk has refused: {error}.").format(error=error)
