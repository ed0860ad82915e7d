"""The open save: what is remembered, and what happens when the disk lets us down."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from bjgame.rules.record import PlayedRound
from bjgame.storage import database, history
from bjgame.storage.database import DamagedError, SaveError, checked, checksum
from bjgame.storage.history import Entry, Rebuy
from bjgame.storage.stored import Family, Key

T = TypeVar("T")
_FAILURES = (OSError, sqlite3.Error, SaveError, UnicodeDecodeError)


class Save:
    """Named values and the history. Changes gather until `commit` writes them all or none.

    Nothing here raises for a bad disk. `trouble` says why play is not being saved, and
    `notices` holds what the player has yet to be told. `Save()` is kept in memory alone.
    """

    def __init__(self, connection: sqlite3.Connection | None = None) -> None:
        self.path: Path | None = None
        self.trouble = ""
        self.was_mended = False
        self.notices: list[str] = []
        self._lock: sqlite3.Connection | None = None
        self._changed: set[str] = set()
        self._unwritten: list[Entry | Rebuy] = []
        self._use(connection or database.in_memory())

    @classmethod
    def open(cls, folder: Path) -> "Save":
        """The save in a data folder; failing that, one in memory that says why."""
        save, path = cls(), folder.absolute() / database.FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            save._lock = database.take_lock(folder)
            save.path = path
            try:
                save._use(database.open_to_write(path))
            except _FAILURES as error:
                if not database.is_damage(error):
                    raise
                save.mend()
        except SaveError as error:
            save.path, save.trouble = None, "the save cannot be used by this window"
            save.notices.append(f"{error} You can play here, but nothing will be saved.")
        except _FAILURES as error:
            save.path, save.trouble = None, _cause(error)
            with suppress(*_FAILURES), closing(database.open_to_read(path)) as stored:
                copy = database.in_memory()
                stored.backup(copy)
                save._use(copy)
        return save

    @classmethod
    @contextmanager
    def reading(cls, folder: Path) -> Iterator["Save"]:
        """One moment of a save, read-only, even while the game is open; or `SaveError`."""
        path = folder.absolute() / database.FILE_NAME
        try:
            with closing(database.open_to_read(path)) as connection:
                connection.execute("BEGIN")
                yield cls(connection)
        except (sqlite3.Error, DamagedError, UnicodeDecodeError, PermissionError) as error:
            fault = "is damaged" if database.is_damage(error) else "cannot be read"
            raise SaveError(f"{path} {fault}: {error}") from None

    def _use(self, connection: sqlite3.Connection) -> None:
        try:
            rows = list(checked(connection.execute("SELECT key, value, checksum FROM state")))
        except _FAILURES:
            connection.close()
            raise
        self._connection = connection
        self._state: dict[str, str] = dict(rows)

    def close(self) -> None:
        """Write what is left, and let go of the folder."""
        self.commit()
        self._connection.close()
        if self._lock:
            self._lock.close()

    def get(self, key: Key[T]) -> T:
        """A copy of a stored value, or its default."""
        if key.name not in self._state:
            return key.default()
        return key.codec.read(json.loads(self._state[key.name]))

    def members(self, family: Family[T]) -> dict[str, T]:
        """Every stored value of one kind, by the name that it has in its family."""
        prefix = family.prefix
        names = sorted(name.removeprefix(prefix) for name in self._state if name.startswith(prefix))
        return {name: self.get(family[name]) for name in names}

    def put(self, key: Key[T], value: T) -> None:
        """Set a value, to be written by the next `commit`."""
        text = json.dumps(key.codec.write(value), separators=(",", ":"))
        if self._state.get(key.name) != text:
            self._state[key.name] = text
            self._changed.add(key.name)

    def add(self, entry: Entry | Rebuy) -> None:
        """Add to the history, to be written by the next `commit`."""
        self._unwritten.append(entry)

    def commit(self) -> None:
        """Write every change in one transaction. What fails is tried again next time."""
        if not (self._changed or self._unwritten):
            return
        try:
            self._write()
        except _FAILURES as error:
            if self.path and (database.is_damage(error) or _is_clash(error)):
                self.mend()
            else:
                self.trouble = _cause(error)

    def _write(self) -> None:
        rows = [(key, self._state[key], checksum(key, self._state[key])) for key in self._changed]
        with self._connection:
            self._connection.executemany("REPLACE INTO state VALUES (?, ?, ?)", rows)
            for entry in self._unwritten:
                history.write(self._connection, entry)
        self._changed.clear()
        self._unwritten.clear()
        if self.path:
            self.trouble = ""

    def is_sound(self, report: Callable[[float], None] = lambda _: None) -> bool:
        """Check the whole file, which is too slow for a launch. It may be called on any thread."""
        try:
            if path := self.path:
                with closing(database.open_to_read(path)) as connection:
                    history.check(connection)
        except _FAILURES as error:
            return not database.is_damage(error)
        return True

    def mend(self) -> None:
        """Move a damaged file away, and begin a new one with all that is known in memory."""
        assert self.path
        self._connection.close()
        self._changed, self.was_mended = set(self._state), True
        try:
            aside = database.move_aside(self.path)
            kept = "Play goes on in a new one." if self._state else "A new one has been started."
            self.notices.append(f"Your save was damaged. It is kept at {aside}. {kept}")
            self._connection = database.open_to_write(self.path)
            self._write()
        except _FAILURES as error:
            self._connection = database.in_memory()
            self.path, self.trouble = None, _cause(error)

    def entries(self) -> Iterator[Entry]:
        """Every round that has been written, oldest first."""
        return history.entries(self._connection)

    def rebuys(self) -> list[Rebuy]:
        """Every rebuy that has been written, oldest first."""
        return history.rebuys(self._connection)

    def rounds_after(self, number: int, limit: int) -> list[PlayedRound]:
        """The next few rounds after a numbered one, written or not."""
        try:
            found = list(history.entries(self._connection, number, limit))
        except _FAILURES as error:
            if not (self.path and database.is_damage(error)):
                return []
            self.mend()
            found = []
        found += [e for e in self._unwritten if isinstance(e, Entry) and e.played.number > number]
        return [entry.played for entry in found[:limit]]


def _is_clash(error: Exception) -> bool:
    """Whether the history already has a round of this number, so disagrees with the state."""
    return isinstance(error, sqlite3.IntegrityError)


def _cause(error: Exception) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_FULL:
        return "the disk is full"
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or isinstance(error, OSError):
        return "the data folder cannot be written to"
    return str(error)
