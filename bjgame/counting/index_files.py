"""Indices as CSV: written for a spreadsheet, and read as people save, type and paste them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TextIO

from bjgame import language
from bjgame.counting.index_lists import PLAYS, in_columns, listed_rows
from bjgame.counting.index_search import LEAST_GAIN, with_gains
from bjgame.counting.indices import Index
from bjgame.counting.systems import CountError, CountSystem
from bjgame.language import _, ngettext
from bjgame.rules import Action, Rules
from bjgame.rules.actions import INSURANCE_ANSWERS
from bjgame.rules.cards import CardError
from bjgame.rules.cells import INSURANCE, LETTERS, Cell, card_key, number_of
from bjgame.rules.option import quoted
from bjgame.text import labels
from bjgame.text.hands import read_card, read_row

COLUMNS = ("hand", "upcard", "index", "at_or_above", "below")
LARGEST_FILE = 256 * 1024
_DELIMITERS = ",;\t|"
# A spreadsheet may show a whole number with places.
_WHOLE_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,4})(?:[.,]0{1,2})?")


def write_indices(file: TextIO, indices: Iterable[Index]) -> None:
    """Write a header and a row for each index. `gain` is in smallest bets a hundred rounds."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow([*COLUMNS, "gain"])
    writer.writerows([*row_of(index), f"{100 * index.gain:.5f}"] for index in indices)


def row_of(index: Index) -> tuple[str, ...]:
    """An index's text under each of `COLUMNS`."""
    plays = (LETTERS.get(play, str(play)) for play in (index.at_or_above, index.below))
    return index.cell.row.key, card_key(index.cell.upcard), str(index.count), *plays


class OwnIndices(NamedTuple):
    """A file's indices with their gains, and by their lines those that were left out."""

    indices: tuple[Index, ...]
    left_out: dict[int, Index]


def own_indices(path: Path, rules: Rules, system: CountSystem) -> OwnIndices:
    """A file's indices, less those that do worse than the chart. It raises as `read_indices`."""
    return _priced(read_indices(path, rules), rules, system)


def pasted_indices(text: str, rules: Rules, system: CountSystem) -> OwnIndices:
    """The same for a list that was pasted or typed."""
    return _priced(indices_in(text, _("Your list"), rules), rules, system)


def _priced(by_line: dict[int, Index], rules: Rules, system: CountSystem) -> OwnIndices:
    priced = zip(by_line, with_gains(rules, system, by_line.values()), strict=True)
    losing = {line: index for line, index in priced if index.gain <= -LEAST_GAIN}
    kept = (index for line, index in by_line.items() if line not in losing)
    return OwnIndices(with_gains(rules, system, kept), losing)


def left_out_words(left_out: dict[int, Index], most: int | None = None) -> str:
    """A sentence that names the indices that were left out, or the first few."""
    named = [
        _("{hand} (line {line})").format(hand=labels.cell(index.cell, inline=True), line=line)
        for line, index in left_out.items()
    ]
    if most and (more := len(named[most:])):
        named[most:] = [ngettext("{number} more", "{number} more", more).format(number=more)]
    return ngettext(
        "{number} index does worse than the chart, and is left out: {indices}.",
        "{number} indices do worse than the chart, and are left out: {indices}.",
        len(left_out),
    ).format(number=len(left_out), indices=language.listed(named))


def read_indices(path: Path, rules: Rules) -> dict[int, Index]:
    """Every index in a file, by its line. A `CountError` names the file, the line and the cause."""
    return indices_in(_text(path), path.name, rules)


def indices_in(text: str, name: str, rules: Rules) -> dict[int, Index]:
    """The same for text that goes by a name: a table under `COLUMNS`, or a list of plays."""
    if len(text) > LARGEST_FILE:
        cause = _("{file}: a list of indices is at most {size} KB")
        raise CountError(cause.format(file=name, size=LARGEST_FILE // 1024))
    indices, first_lines = {}, dict[tuple[Cell, Action], int]()
    for line, row in _rows(re.sub(r"\r\n?", "\n", text), name):
        try:
            columns = in_columns(row, rules) if isinstance(row, str) else row
            indices[line] = index = index_of(columns, rules)
        except (CountError, CardError) as error:
            raise CountError(_at(name, line, str(error))) from None
        if (first := first_lines.setdefault(index.key, line)) != line:
            cause = _("{hand} already has an index for that choice, on line {line}")
            hand = labels.cell(index.cell, inline=True)
            raise CountError(_at(name, line, cause.format(hand=hand, line=first)))
    if not indices:
        cause = _("{file}: has no indices: write each as 16 vs 10, >= 0, Stand")
        raise CountError(cause.format(file=name))
    return indices


def _at(name: str, line: int, cause: str) -> str:
    return _("{file}: line {line}: {cause}").format(file=name, line=line, cause=cause)


def index_of(row: Sequence[str], rules: Rules) -> Index:
    """The index that is written under `COLUMNS`, or else `CountError` or `CardError`."""
    hand, upcard, count, *plays = map(_tidied, row)
    if hand and read_row(hand, rules) == INSURANCE.row:
        upcard = upcard or "a"
    for column, text in zip(COLUMNS, (hand, upcard, count, *plays), strict=True):
        if not text:
            raise CountError(_("{column} is empty").format(column=column))
    cell = Cell(read_row(hand, rules), number_of(read_card(upcard, rules)))
    if not (number := _WHOLE_NUMBER.fullmatch(count)):
        cause = _("the index must be a whole number such as -1 or 3, not {text}")
        raise CountError(cause.format(text=quoted(count)))
    at_or_above, below = (_play(text, cell) for text in plays)
    if at_or_above is below:
        raise CountError(_("the play is the same above and below the index"))
    index = Index(cell, int("".join(number.groups())), at_or_above, below)
    if cause := index.why_not_at(rules):
        raise CountError(cause)
    return index


def _play(text: str, cell: Cell) -> Action:
    is_insurance, play = cell.row == INSURANCE.row, PLAYS.get(text)
    if play is Action.SURRENDER and cell.row.doubles:
        return Action.RESCUE
    if play and is_insurance == (play in INSURANCE_ANSWERS):
        return play
    cause = _("{text} is not a play: write H, S, D, P or R")
    if is_insurance:
        cause = _("insurance is answered insure or decline, not {text}")
    raise CountError(cause.format(text=quoted(text)))


def _rows(text: str, name: str) -> Iterator[tuple[int, list[str] | str]]:
    """Each row's line, and its cells under `COLUMNS` or, in a list, its text.

    Nothing like an index is passed over.
    """
    lines, start = max(
        ((lines, line) for lines in (_lines(text, each) for each in _DELIMITERS) for line in lines),
        key=lambda found: len(set(_headings(found[0][found[1]])) & set(COLUMNS)),
        default=({1: []}, 1),
    )
    header = _headings(lines[start])
    if not {"at_or_above", "below"} & {*header}:
        yield from listed_rows(
            ["\t".join(map(_tidied, line.split("\t"))) for line in text.split("\n")]
        )
        return
    for column in COLUMNS:
        if column not in header:
            cause = _("{file}: has no column {name!r}: the header is {header}")
            raise CountError(cause.format(file=name, name=column, header=",".join(COLUMNS)))
        if header.count(column) > 1:
            cause = _("the column {name!r} is given twice").format(name=column)
            raise CountError(_at(name, start, cause))
    for line, cells in lines.items():
        inside_quotes = (part for cell in cells if "\n" in cell for part in cell.splitlines())
        if any(map(_is_like_an_index, inside_quotes)):
            cause = _("a quotation mark is left open, and hides the rows after it")
            raise CountError(_at(name, line, cause))
        row = [(cells + [""] * len(header))[header.index(column)] for column in COLUMNS]
        is_comment = cells and cells[0].startswith("# ") and not "".join(cells[1:]).strip()
        is_row = line > start and "".join(row).strip(" \t\n:-") and _headings(cells) != header
        if (is_row and not is_comment) or _is_like_an_index(",".join(cells)):
            yield line, row


def _text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(LARGEST_FILE + 1)
    except OSError as error:
        cause = _("{file}: cannot be read: {cause}")
        raise CountError(cause.format(file=path.name, cause=error.strerror)) from None
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise CountError(
            _("{file}: is not UTF-8 text; save it as CSV UTF-8").format(file=path.name)
        )
    return text


def _lines(text: str, delimiter: str) -> dict[int, list[str]]:
    """Each row's cells, by the line on which it begins."""
    csv.field_size_limit(LARGEST_FILE)  # so that an open quotation mark is named as that
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    lines, line = {}, 1
    for cells in reader:
        lines[line], line = cells, reader.line_num + 1
    return lines


def _is_like_an_index(text: str) -> bool:
    """Whether some text has a number and two plays between delimiters of any kind."""
    parts = [_tidied(part).strip('"') for part in re.split(f"[{_DELIMITERS}]", text)]
    return sum(part in PLAYS for part in parts) > 1 and any(map(_WHOLE_NUMBER.fullmatch, parts))


def _headings(cells: list[str]) -> list[str]:
    """Cells as the names of columns: "At or above" is "at_or_above"."""
    names = (re.sub(r"[ _*-]", "", _tidied(cell)) for cell in cells)
    return ["at_or_above" if name == "atorabove" else name for name in names]


def _tidied(text: str) -> str:
    """Text in lower case, with plain spaces, digits and minus signs."""
    words = unicodedata.normalize("NFKC", text).lower().split()
    return " ".join(words).replace("−", "-").replace("–", "-")
