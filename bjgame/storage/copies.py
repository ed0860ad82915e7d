"""The automatic copies of a save: one for each of the last few days on which it was played."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from bjgame.storage import connections, history
from bjgame.storage.damage import FAILURES

FOLDER = "copies"
_KEPT = 3


class Copy(NamedTuple):
    """A file named as "12_2026-03-01.sqlite3". The number gives the order, whatever the clock."""

    number: int
    day: date
    path: Path


def newest_first(folder: Path) -> list[Copy]:
    """The copies of the save in a player's folder."""
    return sorted(_found(folder), reverse=True)


def _found(folder: Path) -> Iterator[Copy]:
    for path in (folder / FOLDER).glob("*.sqlite3"):
        with suppress(ValueError):
            number, day = path.stem.split("_")
            yield Copy(int(number), date.fromisoformat(day), path)


def make(save: sqlite3.Connection, folder: Path) -> None:
    """Copy a sound save, unless it has no rounds or the newest copy has all of its history."""
    copies, today = newest_first(folder), date.today()
    if not history.last_number(save) or (copies and _has_history(copies[0], save)):
        return
    number = copies[0].number + (copies[0].day != today) if copies else 1
    (folder / FOLDER).mkdir(exist_ok=True)
    connections.copy_to_file(save, folder / FOLDER / f"{number}_{today}.sqlite3")
    for old in newest_first(folder)[_KEPT:]:
        old.path.unlink()


def _has_history(copy: Copy, save: sqlite3.Connection) -> bool:
    with suppress(*FAILURES), closing(connections.connect_to_read(copy.path)) as copied:
        last = max(history.last_number(save), history.last_number(copied))
        has_rounds = history.agree_on(last, save, copied)
        return has_rounds and history.rebuys(save) == history.rebuys(copied)
    return False
