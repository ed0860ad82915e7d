"""The save file on disk: opening it, holding it, and noticing when it is no longer there."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from bjgame.storage import damage, formats, history, recovery, stored, values
from bjgame.storage.damage import FAILURES, DamagedError, SaveError
from bjgame.storage.folder import is_on_network
from bjgame.storage.values import State


def open_to_read(path: Path) -> sqlite3.Connection:
    """The save at a path, in the latest format and unchanged by reading; an empty one if none."""
    path = recovery.ready_file(path) or path
    if not path.exists():
        return formats.in_memory()
    connection = _open_checked(path)
    if not formats.is_latest(connection):
        connection = damage.copy_to_memory(connection)
        formats.migrate(connection)
    return connection


def copy_of(path: Path) -> sqlite3.Connection:
    """For a save that cannot be written: a copy in memory of as much as can be read."""
    try:
        return damage.copy_to_memory(open_to_read(path))
    except FAILURES as error:
        if not damage.is_damage(error):
            raise
    copy = damage.connect()
    recovery.salvage(path, copy, kept_at=path)
    return copy


def _open_checked(path: Path) -> sqlite3.Connection:
    """A look that cannot write, since the file may be damaged or a newer version's."""
    if not path.stat().st_size:
        raise DamagedError("it is empty")
    connection = damage.connect_to_read(path)
    try:
        formats.check(connection, path)
        values.read(connection)
    except FAILURES:
        connection.close()
        raise
    return connection


class SaveFile:
    """A data folder's save, which one window holds from `open` until `close`."""

    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / damage.FILE_NAME
        self.was_mended = False
        self._log = Path(f"{self.path}-wal")
        self._lock: sqlite3.Connection | None = None
        self._held: dict[Path, object] = {}
        self._had_our_log = False
        # Windows will not rename an open file, so the check's thread has to be waited for.
        self._looking = threading.Lock()
        self._times_let_go = 0

    def open(self) -> sqlite3.Connection:
        """Claim the folder, and connect to its save: made, mended or migrated as need be."""
        self._claim()
        try:
            return self._connect()
        except FAILURES as error:
            if not damage.is_damage(error):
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

    def _claim(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = damage.take_lock(self.path.parent)
        recovery.finish_exchange(self.path)

    def _let_go(self) -> None:
        with self._looking:
            self._held = {}
            self._times_let_go += 1

    def _connect(self) -> sqlite3.Connection:
        if not self.path.exists():
            self._create()
        _open_checked(self.path).close()
        with ExitStack() as on_failure:
            connection = on_failure.enter_context(closing(damage.connect(self.path)))
            self._choose_journal(connection)
            connection.execute("PRAGMA synchronous = FULL")
            formats.migrate(connection)
            on_failure.pop_all()
        paths = (self.path, self._log, self.path.with_name(damage.LOCK_NAME))
        self._held = {path: _identity(path) for path in paths}
        return connection

    def _create(self) -> None:
        recovery.move_aside(self.path)  # a log left by a deleted save would be played into this one
        with closing(recovery.new_draft(self.path)) as draft:
            formats.migrate(draft)
        recovery.draft_of(self.path).replace(self.path)

    def _choose_journal(self, connection: sqlite3.Connection) -> None:
        # A write-ahead log saves a move in a third of the time, but needs shared memory.
        mode = "DELETE" if is_on_network(self.path.parent) else "WAL"
        # While something else is reading, the mode cannot change; the next launch changes it.
        with suppress(sqlite3.OperationalError):
            connection.execute(f"PRAGMA journal_mode = {mode}").fetchall()

    @property
    def is_held(self) -> bool:
        """Whether the folder has the very files that were opened, as it has not after a restore."""
        held = self._held
        return bool(held) and all(_identity(path) == then for path, then in held.items())

    def rescue(self, connection: sqlite3.Connection) -> sqlite3.Connection:
        """Let go of a file that was removed or replaced; return a copy in memory of what it had."""
        held = self._held
        self.close()
        self._had_our_log = (
            held[self._log] is not None
            and _identity(self._log) == held[self._log]
            and _identity(self.path) != held[self.path]
        )
        copy = damage.copy_to_memory(connection)
        if self._had_our_log:  # it would be played into a file that it does not belong to
            self._log.unlink(missing_ok=True)
            Path(f"{self.path}-shm").unlink(missing_ok=True)
        return copy

    def take_over(self, copy: sqlite3.Connection) -> sqlite3.Connection:
        """Write the rescued copy over the save now in the folder, if that loses no history."""
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            self._claim()
            with closing(open_to_read(self.path)) as found:
                last = history.last_number(found)
                # A file that was copied without its log is behind by the rounds in that log.
                is_recent = last in (0, history.last_number(copy)) or self._had_our_log
                if not (is_recent and history.agree_on(last, found, copy)):
                    raise SaveError("it has another history")
            connection = on_failure.enter_context(closing(self._connect()))
            copy.backup(connection)
            on_failure.pop_all()
        return connection

    def is_sound(self, report: Callable[[float], None]) -> bool:
        """Read all of the file, on any thread. One that cannot be read to its end passes."""
        opening = self._times_let_go
        try:
            with self._look(opening) as connection:
                state = State(values.read(connection))
                history.check_small_tables(connection)
            played, found = state.get(stored.ROUNDS_PLAYED), 0
            for after, last in history.spans(played):
                report(after / played)
                with self._look(opening) as connection:
                    found += history.check_rounds(connection, after, last)
        except FAILURES as error:
            return not damage.is_damage(error)
        return found + state.get(stored.ROUNDS_LOST) >= played

    @contextmanager
    def _look(self, opening: int) -> Iterator[sqlite3.Connection]:
        with self._looking:
            if opening != self._times_let_go or not self.is_held:
                raise SaveError("the file has been let go")
            with closing(damage.connect_to_read(self.path)) as connection:
                yield connection


def _identity(path: Path) -> tuple[int, int] | None:
    """What tells a file from another of the same name; None if there is none."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
