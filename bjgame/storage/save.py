"""The open save: what is remembered, and what happens when the disk lets us down."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from bjgame.rules.record import PlayedRound
from bjgame.storage import damage, formats, history, save_file, stored, values
from bjgame.storage.damage import FAILURES, DamagedError, SaveError
from bjgame.storage.history import Addition, Entry, KeptGrade, Rebuy
from bjgame.storage.recovery import Known
from bjgame.storage.save_file import SaveFile
from bjgame.storage.values import State

T = TypeVar("T")
_REPLACED = (
    "The save in your data folder has been replaced by another, which is left as it is. You can"
    " play on, but nothing will be saved. Start the game again to play from the other one."
)


class Save(State):
    """Stored values and the history. Changes gather until `commit` writes them all or none.

    Nothing here raises for a bad disk. `trouble` says why play is not being saved, and
    `notices` holds what the player has yet to be told. `Save()` is kept in memory alone.
    """

    def __init__(self, connection: sqlite3.Connection | None = None) -> None:
        super().__init__({})
        self.trouble = ""
        self.notices: list[str] = []
        self._file: SaveFile | None = None
        # While adrift the folder has lost our file, and the connection is to a copy of it.
        self._is_adrift = False
        self._is_for_reading = self._is_closed = False
        self._stored_notices: list[str] = []
        self._unwritten: list[Addition] = []
        self._connection = connection or formats.in_memory()
        self._load()

    @classmethod
    def open(cls, folder: Path) -> "Save":
        """The save in a data folder; failing that, one in memory that says why."""
        on_disk = SaveFile(folder)
        try:
            save = cls(on_disk.open())
            save._file = on_disk
            return save
        except FAILURES as error:
            on_disk.close()
            return cls._unsaved(on_disk.path, error)

    @classmethod
    def _unsaved(cls, path: Path, error: Exception) -> "Save":
        if isinstance(error, SaveError):
            save = cls()
            save.trouble = "the save cannot be used by this window"
            save.notices.append(f"{error} You can play here, but nothing will be saved.")
            return save
        try:
            save = cls(save_file.copy_of(path))
        except FAILURES:
            save = cls()
        save.trouble = damage.cause(error)
        return save

    @classmethod
    @contextmanager
    def reading(cls, folder: Path) -> Iterator["Save"]:
        """One moment of a save, read-only, even while the game is open; or `SaveError`."""
        path = folder.absolute() / damage.FILE_NAME
        try:
            with closing(save_file.open_to_read(path)) as connection:
                save = cls(connection)
                save._is_for_reading = True
                yield save
        except (sqlite3.Error, DamagedError, UnicodeDecodeError, PermissionError) as error:
            if damage.is_damage(error):
                raise SaveError(f"{path} is damaged: {error}. Open the game to mend it") from None
            raise SaveError(f"{path} cannot be read: {error}") from None

    @property
    def path(self) -> Path | None:
        """The file, unless this save is kept in memory alone."""
        return self._file.path if self._file else None

    @property
    def was_mended(self) -> bool:
        """Whether a damaged file has been replaced since this save was opened."""
        return bool(self._file and self._file.was_mended)

    def _load(self) -> None:
        self.texts = values.read(self._connection)
        self.changed.clear()
        self._unwritten.clear()
        told_before, self._stored_notices = self._stored_notices, self.get(stored.NOTICES)
        self.notices += [each for each in self._stored_notices if each not in told_before]

    def close(self) -> None:
        """Write what is left, and let go of the folder. A second call does nothing."""
        if self._is_closed:
            return
        self._is_closed = True
        self.commit()
        self._connection.close()
        if self._file:
            self._file.close()
            self._file = None

    def add(self, entry: Addition) -> None:
        """Add to the history, to be written by the next `commit`."""
        self._unwritten.append(entry)

    def commit(self) -> None:
        """Write every change in one transaction. What fails is tried again next time."""
        if self._stored_notices:  # a notice of damage is kept until the player has been shown it
            self._stored_notices = [each for each in self._stored_notices if each in self.notices]
            self.put(stored.NOTICES, self._stored_notices)
        if self._find_the_file() and (self.changed or self._unwritten):
            try:
                self._write()
            except FAILURES as error:
                if self._file and damage.is_damage(error):
                    self.mend()
                else:
                    self.trouble = damage.cause(error)

    def _write(self) -> None:
        with self._connection:
            values.write(self._connection, {name: self.texts[name] for name in self.changed})
            for entry in self._unwritten:
                history.write(self._connection, entry)
        self.changed.clear()
        self._unwritten.clear()
        if self._file:
            self.trouble = ""

    def _find_the_file(self) -> bool:
        """Follow a folder that was replaced; say whether there is now somewhere to write."""
        if not self._file or self._file.is_held:
            return True
        if not self._is_adrift:
            try:
                self._connection, self._is_adrift = self._file.rescue(self._connection), True
            except FAILURES as error:
                self._give_up_the_file(error)
                return True
        try:
            connection = self._file.take_over(self._connection)
        except FAILURES as error:
            is_another = isinstance(error, SaveError) or damage.is_damage(error)
            trouble = "the save was replaced by another" if is_another else damage.cause(error)
            if is_another and self.trouble != trouble:
                self.notices.append(_REPLACED)
            self.trouble = trouble
            return False
        self._connection.close()
        self._connection, self._is_adrift, self.trouble = connection, False, ""
        return True

    def _give_up_the_file(self, error: Exception) -> None:
        if self._file:
            self._file.close()
        self._file, self._connection = None, formats.in_memory()
        self.trouble = damage.cause(error)

    def is_sound(self, report: Callable[[float], None] = lambda _: None) -> bool:
        """Check the whole file, which is too slow for a launch. It may be called on any thread."""
        on_disk = self._file
        return not on_disk or on_disk.is_sound(report)

    def mend(self) -> None:
        """Set a damaged file aside, for one with what is intact in it and all that is in memory."""
        if not (self._find_the_file() and self._file):
            return
        self._connection.close()
        try:
            self._connection = self._file.mend(Known(self.texts, self._unwritten))
            self._load()
            self.trouble = ""
        except FAILURES as error:
            self._give_up_the_file(error)

    def entries(self) -> Iterator[Entry]:
        """Every round that has been written, oldest first."""
        return history.entries(self._connection, self.get(stored.ROUNDS_PLAYED))

    def rebuys(self) -> list[Rebuy]:
        """Every rebuy, written or not, oldest first."""
        written = self._read(lambda: history.rebuys(self._connection))
        return written + [each for each in self._unwritten if isinstance(each, Rebuy)]

    def grades(self, after: int, last: int) -> list[KeptGrade]:
        """The grades that have been written of a span of rounds."""
        return self._read(lambda: history.grades(self._connection, after, last))

    def rounds_after(self, number: int, limit: int) -> list[PlayedRound]:
        """The next few rounds after a numbered one, written or not."""
        return [entry.played for entry in self.entries_after(number, limit)]

    def round_numbered(self, number: int) -> PlayedRound | None:
        """One round, unless it has yet to be played or was lost to damage."""
        found = self.rounds_after(number - 1, 1)
        return found[0] if found and found[0].number == number else None

    def entries_after(self, number: int, limit: int) -> list[Entry]:
        """The next few rounds as the history lists them, as quickly in a long one as in a short."""
        return self._read(lambda: self._entries_after(number, limit))

    def _read(self, query: Callable[[], list[T]]) -> list[T]:
        """Rows of the history, after mending any damage in their way; none if that fails too."""
        try:
            return query()
        except FAILURES as error:
            if self._is_for_reading:
                raise
            if damage.is_damage(error):
                self.mend()
        with suppress(*FAILURES):
            return query()
        return []

    def _entries_after(self, number: int, limit: int) -> list[Entry]:
        last = self.get(stored.ROUNDS_PLAYED)
        found = history.some_entries(self._connection, number, last, limit)
        found += [e for e in self._unwritten if isinstance(e, Entry) and e.played.number > number]
        return found[:limit]
