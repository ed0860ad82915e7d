"""Indices as CSV: written for a spreadsheet, and read as one saves them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from bjgame.rules import Action, Rules
from bjgame.strategy.index_rows import COLUMNS, index_of, row_of, tidied
from bjgame.strategy.indices import Index
from bjgame.strategy.systems import CountError
from bjgame.text.cells import Cell

LARGEST_FILE = 256 * 1024
_DELIMITERS = ",;\t|"

# A row's line number, and its cells.
_Line = tuple[int, list[str]]


def write_indices(file: TextIO, indices: Iterable[Index]) -> None:
    """Write a header and a row for each index. `gain` is in smallest bets a hundred rounds."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow([*COLUMNS, "gain"])
    writer.writerows([*row_of(index), f"{100 * index.gain:.5f}"] for index in indices)


def read_indices(path: Path, rules: Rules) -> tuple[Index, ...]:
    """A file's indices, in its order and without gains; `index_search.with_gains` adds those.

    A `CountError` gives the path, the line and the cause.
    """
    try:
        return _indices(_text(path), rules)
    except (CountError, csv.Error) as error:
        raise CountError(f"{path}: {error}") from None


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise CountError(f"cannot be read: {error.strerror}") from None
    if len(data) > LARGEST_FILE:
        raise CountError(f"a file of indices is at most {LARGEST_FILE // 1024} KB")
    if b"\0" in data:
        raise CountError("is not UTF-8 text; save it as CSV UTF-8")
    # An index needs only ASCII, so a note in another encoding need not stop the file.
    return data.decode("utf-8-sig", errors="replace")


def _indices(text: str, rules: Rules) -> tuple[Index, ...]:
    indices, first_lines = [], dict[tuple[Cell, Action], int]()
    for number, row in _rows(text):
        try:
            index = index_of(row, rules)
        except CountError as error:
            raise CountError(f"line {number}: {error}") from None
        if (first := first_lines.setdefault(index.key, number)) != number:
            raise CountError(
                f"line {number}: {index.cell.words} already has an index for whether to "
                f"{index.question}, on line {first}"
            )
        indices.append(index)
    if not indices:
        raise CountError("has no indices under its header")
    return tuple(indices)


def _rows(text: str) -> Iterator[_Line]:
    """The rows under the header, cut down to `COLUMNS`, less those that are then blank."""
    tables = [_lines(text, delimiter) for delimiter in _DELIMITERS]
    lines, start = max(
        ((lines, start) for lines in tables for start in range(len(lines))),
        key=lambda found: len(set(_headings(found[0][found[1]])) & set(COLUMNS)),
        default=([(1, [])], 0),
    )
    header = _headings(lines[start])
    for name in COLUMNS:
        if name not in header:
            raise CountError(f"has no column {name!r}: the header is {','.join(COLUMNS)}")
        if header.count(name) > 1:
            raise CountError(f"line {lines[start][0]}: the column {name!r} is given twice")
    for line in lines[start + 1 :]:
        number, cells = line
        padded = cells + [""] * len(header)
        row = [padded[header.index(name)] for name in COLUMNS]
        if any(cell.strip() for cell in row) and _headings(line) != header:
            yield number, row


def _lines(text: str, delimiter: str) -> list[_Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    return [(reader.line_num, cells) for cells in reader if not "".join(cells).startswith("#")]


def _headings(line: _Line) -> list[str]:
    """A line's cells as names of columns: "At or above" is "at_or_above"."""
    names = (re.sub(r"[ _-]", "", tidied(cell)) for cell in line[1])
    return ["at_or_above" if name == "atorabove" else name for name in names]
