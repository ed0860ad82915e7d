"""The open save: what is remembered, and what happens when the disk lets us down."""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TypeVar

from bjgame.language import _
from bjgame.rules.record import PlayedRound
from bjgame.storage import connections, copies, damage, formats, history, recovery, stored, values
from bjgame.storage.damage import FAILURES, DamagedError, InUseError, SaveError
from bjgame.storage.history import Addition, Entry, KeptGrade, Rebuy
from bjgame.storage.recovery import Known
from bjgame.storage.save_file import SaveFile, open_folder_to_read
from bjgame.storage.values import State

T = TypeVar("T")
_REMEMBERED = 2000


class Save(State):
    """Stored values and the history. Changes gather until `commit` writes them all or none.

    Nothing here raises for a bad disk. `trouble` is a sentence on why play is not being saved, and
    `notices` holds what the player has yet to be told. `Save()` is kept in memory alone.
    """

    def __init__(self, connection: sqlite3.Connection | None = None) -> None:
        super().__init__({})
        self.trouble = ""
        self.notices: list[str] = []
        self._file: SaveFile | None = None
        # While adrift the connection is to a copy in memory, which each commit tries to put back.
        self._is_adrift = False
        self._is_for_reading = self._is_closed = self._is_checked = False
        self._stored_notices: list[str] = []
        self._unwritten: list[Addition] = []
        # With the newest automatic copy, these are the history of a file that is overwritten.
        self._since_the_copy: deque[Addition] = deque(maxlen=_REMEMBERED)
        self._connection = connection or formats.in_memory()
        self._load()

    @classmethod
    def open(cls, folder: Path) -> "Save":
        """The save in a player's folder; failing that, one in memory that says why."""
        file = SaveFile(folder)
        try:
            save = cls(file.open())
        except FAILURES as error:
            file.close()
            if isinstance(error, SaveError) and not damage.is_damage(error):
                return cls._never_saved(error)
            save = cls(file.copy_to_memory())
            save.trouble, save._is_adrift = damage.cause(error), True
        save._file = file
        return save

    @classmethod
    def _never_saved(cls, error: SaveError) -> "Save":
        save = cls()
        is_in_use = isinstance(error, InUseError)
        save.trouble = damage.cause(error) if is_in_use else _("The save is a newer version’s.")
        save.notices.append(
            " ".join([str(error), _("You can play here, but nothing will be saved.")])
        )
        return save

    @classmethod
    @contextmanager
    def reading(cls, folder: Path) -> Iterator["Save"]:
        """One moment of a save, read-only, even while the game is open; or `SaveError`."""
        try:
            with closing(open_folder_to_read(folder.absolute())) as connection:
                save = cls(connection)
                save._is_for_reading = True
                yield save
        except (sqlite3.Error, DamagedError, UnicodeDecodeError, PermissionError) as error:
            words = _("{path} cannot be read: {error}.")
            if damage.is_damage(error):
                words = _("{path} is damaged. Open the game to mend it.")
            path = folder.absolute() / connections.FILE_NAME
            raise SaveError(words.format(path=path, error=error)) from None

    @property
    def path(self) -> Path | None:
        """The file, unless this save is kept in memory alone."""
        return self._file.path if self._file else None

    @property
    def is_behind(self) -> bool:
        """Whether the disk has refused some play, which closing the save would lose."""
        return bool(self._file and self.trouble and (self.changed or self._unwritten))

    def _load(self) -> None:
        self.texts = values.read(self._connection)
        self._note_written()
        told_before, self._stored_notices = self._stored_notices, self.get(stored.NOTICES)
        self.notices += [each for each in self._stored_notices if each not in told_before]

    def close(self) -> None:
        """Write what is left, and let go of the folder. A second call does nothing."""
        if self._is_closed:
            return
        self._is_closed = True
        self.commit()
        self._make_automatic_copy()
        self._connection.close()
        if self._file:
            self._file.close()
            self._file = None

    # Writing

    def add(self, entry: Addition) -> None:
        """Add to the history, to be written by the next `commit`."""
        self._unwritten.append(entry)

    def commit(self) -> None:
        """Write every change in one transaction. What fails is tried again next time."""
        if self._is_for_reading:  # the file may be an open window's
            return
        if self._stored_notices:  # a notice of damage is kept until the player has been shown it
            self._stored_notices = [each for each in self._stored_notices if each in self.notices]
            self.put(stored.NOTICES, self._stored_notices)
        try:
            if self._find_the_file() and (self.changed or self._unwritten):
                self._write(self._connection)
                self._note_written()
        except FAILURES as error:
            if self._file and damage.is_damage(error):
                self.mend()
            else:
                self.trouble = damage.cause(error)

    def copy_to_memory(self) -> sqlite3.Connection:
        """All of the save, with whatever the disk has refused. It raises if it cannot be read."""
        self._find_the_file()
        copy = connections.copy_to_memory(self._connection)
        self._write(copy)
        return copy

    def _write(self, connection: sqlite3.Connection) -> None:
        with connection:
            values.write(connection, {name: self.texts[name] for name in self.changed})
            for entry in self._unwritten:
                history.write(connection, entry)

    def _note_written(self) -> None:
        self._written = dict(self.texts)
        if self._file:
            self._since_the_copy += (e for e in self._unwritten if not isinstance(e, KeptGrade))
            self.trouble = ""
        self.changed.clear()
        self._unwritten.clear()

    # A file that is replaced

    def _find_the_file(self) -> bool:
        """Follow a file that was replaced; say whether there is now somewhere to write."""
        if not (file := self._file):
            return True
        if not self._is_adrift:
            if not file.is_held:  # the connection still reads the file that was removed
                self._drift(file, connections.copy_to_memory(self._connection))
            elif file.was_overwritten(self._connection, self._written):
                self._drift(file, self._rebuilt(file))
            else:
                return True
        path = file.path
        try:
            connection = file.take_over(self._connection)
        except FAILURES as error:
            file.path, self.trouble = path, damage.cause(error)
            return False
        self._connection.close()
        self._connection, self._is_adrift, self.trouble = connection, False, ""
        if file.path != path:
            self._tell_of_displacement(file.path)
        return True

    def _rebuilt(self, file: SaveFile) -> sqlite3.Connection:
        return recovery.rebuild(file.folder, Known(self._written, self._since_the_copy))

    def _drift(self, file: SaveFile, copy: sqlite3.Connection) -> None:
        self._connection.close()
        file.close()
        self._connection, self._is_adrift = copy, True

    def _tell_of_displacement(self, path: Path) -> None:
        words = _(
            "Your save has been replaced by another, which is left as it is, and opens next time."
            " This game is now saved to {path}. To keep both, use Restore on the Players screen."
        )
        waiting = sum(isinstance(each, Entry) for each in self._unwritten)
        gaps = recovery.note_gaps(self, history.count(self._connection) + waiting)
        self.notices.append(" ".join([words.format(path=path), *gaps]))

    # Damage

    def is_sound(self, report: Callable[[float], None] = lambda share: None) -> bool:
        """Check the whole file, which is too slow for a launch. It may be called on any thread."""
        file = self._file
        return not file or file.is_sound(report)

    def act_on_check(self, is_sound: bool) -> None:
        """Mend a file that `is_sound` has failed. One that passed is copied, now and on closing."""
        if self._file and not self._file.was_mended:
            self._is_checked = is_sound
            self._make_automatic_copy() if is_sound else self.mend()

    def _make_automatic_copy(self) -> None:
        # After a mending or a replacement, the last copy may have rounds that the file lacks.
        if self._is_checked and (file := self._file) and not file.was_mended:
            with suppress(*FAILURES):
                if self._find_the_file() and file.path.name == connections.FILE_NAME:
                    copies.make(self._connection, file.folder)
                    self._since_the_copy.clear()

    def mend(self) -> None:
        """Set a damaged file aside, for one with what is intact in it and all that is in memory."""
        with suppress(*FAILURES):
            if not self._find_the_file():
                return
        if not (file := self._file):
            return
        self._connection.close()
        try:
            self._connection = file.mend(Known(self.texts, self._since_the_copy, self._unwritten))
            self._load()
        except FAILURES as error:
            self._drift(file, self._rebuilt(file))
            self.trouble = damage.cause(error)

    # Reading the history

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
        last = self.get(stored.ROUNDS_PLAYED)
        found = self._read(lambda: history.some_entries(self._connection, number, last, limit))
        found += [e for e in self._unwritten if isinstance(e, Entry) and e.played.number > number]
        return found[:limit]

    def _read(self, query: Callable[[], list[T]]) -> list[T]:
        """Rows of the history, after mending any damage in their way; none if that fails too."""
        try:
            if not self._is_adrift:
                self._find_the_file()
            return query()
        except FAILURES as error:
            if self._is_for_reading:
                raise
            if damage.is_damage(error):
                self.mend()
        with suppress(*FAILURES):
            return query()
        return []


class Backlog:
    """The saves of players who left a window while the disk was refusing their play.

    Each stays open until it has been written, or its player sits down again.
    """

    def __init__(self) -> None:
        self._saves: dict[Path, Save] = {}

    def __contains__(self, folder: Path) -> bool:
        return folder in self._saves

    def put_down(self, save: Save) -> None:
        """Close a save, unless that would lose some play."""
        save.commit()
        if save.path and save.is_behind:
            self._saves[save.path.parent] = save
        else:
            save.close()

    def take_up(self, folder: Path) -> Save:
        """A player's save, with all that they have played."""
        return self._saves.pop(folder, None) or Save.open(folder)

    def reading(self, folder: Path) -> AbstractContextManager[Save]:
        """The same, only to be read."""
        return nullcontext(self._saves[folder]) if folder in self else Save.reading(folder)

    def catch_up(self, present: Save) -> str:
        """Try again to write these and the `present` player's; say why if any is still behind."""
        for folder in list(self._saves):
            self.put_down(self._saves.pop(folder))
        if present.is_behind:
            present.commit()
        return next((s.trouble for s in (present, *self._saves.values()) if s.is_behind), "")

    def close(self) -> None:
        """Let go of them all, after a last try."""
        while self._saves:
            self._saves.popitem()[1].close()
