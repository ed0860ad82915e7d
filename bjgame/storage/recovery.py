"""Replacing a damaged file with one that has all that is intact, however often it is killed.

The new file is finished under the name `<stamp>.ready` before the old one is touched. From then on
it is the save, and whoever finds it there completes the exchange.
"""

import itertools
import sqlite3
import time
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from bjgame.storage import database, formats, history, losses, state, stored
from bjgame.storage.history import Entry, Rebuy
from bjgame.storage.state import State


@dataclass(frozen=True, slots=True)
class Known:
    """What a running game knows better than its file: the values, and the history not written."""

    texts: Mapping[str, str]
    unwritten: Sequence[Entry | Rebuy]


def mend(path: Path, known: Known | None = None) -> None:
    """Put a sound file in place of a damaged one, which no connection may have open."""
    stamp = _free_stamp(path)
    with closing(new_draft(path)) as draft:
        salvage(path, draft, _aside(path, stamp), known)
    draft_of(path).replace(path.with_name(f"bjgame-{stamp}.ready"))
    finish_exchange(path)


def draft_of(path: Path) -> Path:
    """Where a save is made, so that one with the real name is always whole."""
    return path.with_suffix(".draft")


def new_draft(path: Path) -> sqlite3.Connection:
    """An empty database beside a save."""
    draft_of(path).unlink(missing_ok=True)
    draft = database.connect(draft_of(path), "mode=rwc")
    draft.execute("PRAGMA journal_mode = MEMORY")
    return draft


def ready_file(path: Path) -> Path | None:
    """The mended file that is waiting to take a save's place, if there is one."""
    return next(path.parent.glob("bjgame-*.ready"), None)


def finish_exchange(path: Path) -> None:
    """If a mended file is waiting, move the damaged one aside and put that in its place."""
    if ready := ready_file(path):
        aside = _aside(path, ready.stem.removeprefix("bjgame-"))
        move_aside(path, None if aside.exists() and path.exists() else aside)
        ready.replace(path)


def move_aside(path: Path, aside: Path | None = None) -> None:
    """Rename a save, and its log with it: to the name given, or to one not yet taken."""
    aside = aside or _aside(path, _free_stamp(path))
    for ending in ("", "-wal", "-shm", "-journal"):
        if Path(f"{path}{ending}").exists():
            Path(f"{path}{ending}").replace(f"{aside}{ending}")


def _aside(path: Path, stamp: str) -> Path:
    return path.with_stem(f"{path.stem}-damaged-{stamp}")


def _free_stamp(path: Path) -> str:
    stamps = (f"{time.strftime('%Y%m%d-%H%M%S')}-{number}" for number in itertools.count(1))
    return next(stamp for stamp in stamps if not _aside(path, stamp).exists())


def salvage(path: Path, new: sqlite3.Connection, kept_at: Path, known: Known | None = None) -> None:
    """Fill an empty database with what is intact in a damaged file, and a notice of the rest."""
    with closing(database.connect_to_read(path)) as damaged:
        # This lets SQLite read a file that is shorter than its header says.
        damaged.execute("PRAGMA writable_schema = ON")
        texts, lost = (dict(known.texts), set()) if known else state.salvage(damaged)
        # Rows are copied in their own format, and then migrated like any others.
        formats.migrate(new, None if known else _format_of(damaged))
        with new:
            state.write(new, texts)
            played = int(texts.get(stored.ROUNDS_PLAYED.name, 0))
            rebuys_are_whole = history.salvage(damaged, new, played)
    formats.migrate(new)
    values = State(state.read_present(new))
    with new:
        for entry in known.unwritten if known else ():
            history.overwrite(new, entry)
        if texts or history.count(new):
            told = losses.make_good(values, lost, new)
            told += [] if rebuys_are_whole else ["The record of a rebuy may have been lost."]
            outcome = " ".join([*told, "All else carries over."]) if told else "Nothing was lost."
        else:
            outcome = "Nothing in it could be read, so a new one has been started."
        notice = f"Your save was damaged. It is kept at {kept_at}. {outcome}"
        values.put(stored.NOTICES, [*values.get(stored.NOTICES), notice])
        state.replace_all(new, values.texts)


def _format_of(damaged: sqlite3.Connection) -> int | None:
    with suppress(*database.FAILURES):
        return max(1, formats.version_of(damaged))
    return None
