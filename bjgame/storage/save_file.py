"""The save's file: opening it, holding it, checking it, and noticing when it is replaced."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from bjgame.storage import connections, formats, history, recovery, stored, values
from bjgame.storage.damage import FAILURES, DamagedError, SaveError, is_damage
from bjgame.storage.values import State

DISPLACED = "displaced"
Look = Callable[[], AbstractContextManager[sqlite3.Connection]]


def open_to_read(path: Path) -> sqlite3.Connection:
    """The save in a file, in the latest format and unchanged by reading."""
    connection = _open_checked(path)
    if formats.is_latest(connection):
        return connection
    with closing(connection):
        copy = connections.copy_to_memory(connection)
    formats.migrate(copy)
    return copy


def open_folder_to_read(folder: Path) -> sqlite3.Connection:
    """The same for a player's folder, where no file is an empty save."""
    path = recovery.ready_file(folder) or folder / connections.FILE_NAME
    return open_to_read(path) if path.exists() else formats.in_memory()


def _open_checked(path: Path) -> sqlite3.Connection:
    """A look that changes nothing, since the file may be damaged or a newer version's."""
    connection = connections.connect_to_read(path)
    try:
        formats.check(connection, path)
        values.read(connection)
    except FAILURES:
        connection.close()
        raise
    return connection


def check_whole(look: Look, report: Callable[[float], None] = lambda share: None) -> None:
    """Read all of a save, a little at each `look`, and raise if any is damaged."""
    with look() as connection:
        state = State(values.read(connection))
        history.check_small_tables(connection)
    played, found = state.get(stored.ROUNDS_PLAYED), 0
    for after, last in history.spans(played):
        report(after / played)
        with look() as connection:
            found += history.check_rounds(connection, after, last)
    if found + state.get(stored.ROUNDS_LOST) < played:
        raise DamagedError("a round has vanished")


class SaveFile:
    """A player's save, which one window holds from `open` until `close`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self.path = self.folder / connections.FILE_NAME
        self.was_mended = False
        self._lock: sqlite3.Connection | None = None
        self._held: dict[Path, object] = {}
        self._data_version: object = None
        # Windows will not rename an open file, so the check's thread has to be waited for.
        self._looking = threading.Lock()
        self._times_let_go = 0

    def open(self) -> sqlite3.Connection:
        """Claim the folder, and connect to its save: made, mended or migrated as need be."""
        self._claim()
        try:
            return self._connect()
        except FAILURES as error:
            if not is_damage(error):
                raise
        return self.mend()

    def close(self) -> None:
        """Let go of the folder. The caller closes the connection that it was given."""
        self._let_go()
        if self._lock:
            self._lock.close()
            self._lock = None

    def mend(self, known: recovery.Known | None = None) -> sqlite3.Connection:
        """Replace the damaged file, whose connection has been closed, and connect to the new."""
        self._let_go()
        self.was_mended = True
        recovery.mend(self.path, known)
        return self._connect()

    def copy_to_memory(self) -> sqlite3.Connection:
        """For a save that cannot be written: as much of it as can be read."""
        try:
            with closing(open_folder_to_read(self.folder)) as found:
                return connections.copy_to_memory(found)
        except FAILURES as error:
            if is_damage(error):
                with suppress(*FAILURES):
                    return recovery.salvage(self.path, kept_at=self.path)
        return formats.in_memory()

    def _claim(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = connections.take_lock(self.folder)
        recovery.finish_exchange(self.path)

    def _let_go(self) -> None:
        with self._looking:
            self._held = {}
            self._times_let_go += 1

    def _connect(self) -> sqlite3.Connection:
        if not self.path.exists():
            with closing(formats.in_memory()) as empty:
                self._write_over(empty)
        _open_checked(self.path).close()
        if not connections.has_own_log(self.path):
            recovery.move_aside(self.path, endings=("-wal", "-shm"))
        with ExitStack() as on_failure:
            connection = on_failure.enter_context(closing(connections.connect(self.path)))
            # This also takes in the write-ahead log that an earlier release may have left.
            connection.execute("PRAGMA journal_mode = DELETE").fetchall()
            connection.execute("PRAGMA synchronous = FULL")
            formats.migrate(connection)
            self._data_version = _data_version(connection)
            on_failure.pop_all()
        paths = (self.path, self.folder / connections.LOCK_NAME)
        self._held = {path: _identity(path) for path in paths}
        return connection

    def _write_over(self, source: sqlite3.Connection) -> None:
        # What another file left beside it would be played into this one.
        recovery.move_aside(self.path, endings=recovery.SIDE_FILES)
        connections.copy_to_file(source, self.path)

    @property
    def is_held(self) -> bool:
        """Whether the folder has the very files that were opened, as it has not after a sync."""
        held = self._held
        return bool(held) and all(_identity(path) == then for path, then in held.items())

    def was_overwritten(self, connection: sqlite3.Connection, written: Mapping[str, str]) -> bool:
        """Whether the open file has stopped holding the values that were last `written` to it."""
        version = _data_version(connection)
        if version != self._data_version and values.read(connection) != written:
            return True
        self._data_version = version
        return False

    def take_over(self, ours: sqlite3.Connection) -> sqlite3.Connection:
        """Put a save back on disk: at `path` if that loses no history, and else at a new `path`."""
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            self._claim()
            if self._has_another_history(ours):
                self.path = recovery.free_path(self.folder, DISPLACED)
            self._write_over(ours)
            connection = self._connect()
            on_failure.pop_all()
        return connection

    def _has_another_history(self, ours: sqlite3.Connection) -> bool:
        if not self.path.exists():
            return False
        try:
            with closing(open_to_read(self.path)) as found:
                last = history.last_number(found)
                is_as_long = last in (0, history.last_number(ours))
                has_no_more = history.count(found) <= history.count(ours)
                return not (is_as_long and has_no_more and history.agree_on(last, found, ours))
        except FAILURES as error:
            if isinstance(error, SaveError) or is_damage(error):
                return True
            raise

    def is_sound(self, report: Callable[[float], None]) -> bool:
        """Read all of the file, on any thread. One that cannot be read to its end passes."""
        try:
            check_whole(partial(self._look, self._times_let_go), report)
        except FAILURES as error:
            return not is_damage(error)
        return True

    @contextmanager
    def _look(self, opening: int) -> Iterator[sqlite3.Connection]:
        with self._looking:
            if opening != self._times_let_go or not self.is_held:
                raise SaveError("the file has been let go")
            with closing(connections.connect(self.path, "mode=ro")) as connection:
                yield connection


def _data_version(connection: sqlite3.Connection) -> object:
    """What changes when anything but this connection writes to its file."""
    return connection.execute("PRAGMA data_version").fetchall()


def _identity(path: Path) -> tuple[int, int] | None:
    """What tells a file from another of the same name; None if there is none."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
