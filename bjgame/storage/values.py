"""The values that a save holds beside its history: in memory, and in their rows."""

import json
import sqlite3
import zlib
from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from bjgame.storage import formats, stored
from bjgame.storage.damage import DamagedError, Row, checked, is_intact, readable, with_checksum
from bjgame.storage.stored import Family, Key

T = TypeVar("T")
_ROWS = "SELECT key, value, checksum FROM state"
_CONTENTS = "SELECT key, checksum FROM contents"
# SQLite answers this from the table's index, which still names a row that the table has lost.
_INDEX = "SELECT key FROM state ORDER BY key"
_FIRST_FORMAT_WITH_CONTENTS = 2


class State:
    """Typed values, held as JSON `texts` by the names of their keys."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = dict(texts)
        self.changed: set[str] = set()

    def get(self, key: Key[T]) -> T:
        """A copy of a stored value, or its default."""
        if key.name not in self.texts:
            return key.default()
        return key.codec.read(json.loads(self.texts[key.name]))

    def members(self, family: Family[T]) -> dict[str, T]:
        """Every stored value of one kind, by the name that it has in its family."""
        return {name: self.get(family[name]) for name in family.members_among(self.texts)}

    def put(self, key: Key[T], value: T) -> None:
        """Set a value, and note it as `changed`."""
        self._put_text(key, json.dumps(key.codec.write(value), separators=(",", ":")))

    def keep_copy(self, key: Key[T], family: Family[T]) -> str:
        """Copy a value into a family, under a name that its text gives. "" if there is no value."""
        text = self.texts.get(key.name, "null")
        if text == "null":
            return ""
        name = f"{zlib.crc32(text.encode()):08x}"
        self._put_text(family[name], text)
        return name

    def _put_text(self, key: Key[T], text: str) -> None:
        if self.texts.get(key.name) != text:
            self.texts[key.name] = text
            self.changed.add(key.name)


def write(connection: sqlite3.Connection, texts: Mapping[str, str]) -> None:
    """Store values, within the caller's transaction."""
    rows = [with_checksum(name, text) for name, text in texts.items()]
    connection.executemany("REPLACE INTO state VALUES (?, ?, ?)", rows)
    if formats.version_of(connection) >= _FIRST_FORMAT_WITH_CONTENTS:
        names = map(with_checksum, texts)
        connection.executemany("INSERT OR IGNORE INTO contents VALUES (?, ?)", names)


def replace_all(connection: sqlite3.Connection, texts: Mapping[str, str]) -> None:
    """Store these values and no others, within the caller's transaction."""
    connection.execute("DELETE FROM state")
    connection.execute("DELETE FROM contents")
    write(connection, texts)


def read_present(connection: sqlite3.Connection) -> dict[str, str]:
    """Every value in a file that is being mended, where some may still be missing."""
    return dict(checked(connection.execute(_ROWS)))


def read(connection: sqlite3.Connection) -> dict[str, str]:
    """Every stored value at one moment, or an error if one is garbled or has vanished."""
    with connection:
        connection.execute("BEGIN")
        texts = read_present(connection)
        listed = connection.execute(_INDEX).fetchall()
        if formats.version_of(connection) >= _FIRST_FORMAT_WITH_CONTENTS:
            listed += checked(connection.execute(_CONTENTS))
    if _missing(texts, listed):
        raise DamagedError("a stored value has vanished")
    return texts


def salvage(connection: sqlite3.Connection) -> tuple[dict[str, str], set[str]]:
    """From a damaged file: the values that are intact, and the names of those that are lost."""

    def ask(query: str, *parameters: object) -> list[Row]:
        return readable(partial(connection.execute, query, parameters)) or []

    contents = [row for row in ask(_CONTENTS) if is_intact(row)]
    index = ask(_INDEX)
    # A spoilt page stops the first query, but rows on other pages can still be looked up.
    rows = ask(_ROWS) or [row for key, *_ in index for row in ask(f"{_ROWS} WHERE key = ?", key)]
    texts = {row[0]: row[1] for row in rows if is_intact(row)}
    return texts, _missing(texts, contents or index or rows)


def _missing(texts: Mapping[str, str], listed: list[Row]) -> set[str]:
    expected = {str(row[0]) for row in listed}
    if stored.SEATS.members_among(expected | set(texts)):  # these are written with every seat
        expected |= {stored.BANKROLL.name, stored.ROUNDS_PLAYED.name, stored.LAST_TABLE.name}
    return expected - set(texts)
