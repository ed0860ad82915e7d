"""The log as CSV: written for a spreadsheet, and read as people keep theirs."""

import csv
import io
import itertools
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

from bjgame.casino_log import cells
from bjgame.casino_log.cells import AmbiguousDateError, DateOrder
from bjgame.casino_log.visits import MOST_VISITS, Expectation, LogError, Visit, check_length
from bjgame.language import _
from bjgame.rules.option import quoted
from bjgame.text.spreadsheets import as_text, unmarked

COLUMNS = ("date", "table", "hours", "result", "note", "plan", "win_per_hour", "sd_per_hour")
LARGEST_FILE = 4 * 1024**2
_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 30
# What people call each column, by its letters alone. Where a file has several, the first counts.
_HEADINGS = {
    "date": ("date", "visitdate", "sessiondate", "day", "when"),
    "table": ("table", "game", "rules"),
    "casino": ("casino", "venue", "location", "place", "where"),
    "hours": ("hours", "hoursplayed", "hrs", "duration", "timeplayed", "length"),
    "result": ("result", "net", "netresult", "winloss", "wonlost", "profitloss", "profit", "pl"),
    "buy_in": ("buyin",),
    "cash_out": ("cashout",),
    "note": ("note", "notes", "comment", "comments", "remarks"),
    "plan": ("plan",),
    "win_per_hour": ("winperhour",),
    "sd_per_hour": ("sdperhour",),
}
_MONEY = ("result", "buy_in", "cash_out")
_LIKE_A_DATE = re.compile(r"\d+[-/.]\w+[-/.]\d+")
Row = dict[str, str]


class Spreadsheet(NamedTuple):
    """A file's visits. If it `states_plans`, a visit that has none is meant to have none."""

    visits: list[Visit]
    states_plans: bool


def write_visits(file: TextIO, visits: Iterable[Visit]) -> None:
    """Write a header, and a row for each visit with all that is known of it."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(COLUMNS)
    for visit in visits:
        plan, *hourly = visit.expectation or ("", "", "")
        amounts = map(cells.plain, (visit.hours, visit.result))
        words = (as_text(visit.note), as_text(str(plan)))
        writer.writerow([visit.day, as_text(visit.table), *amounts, *words, *hourly])


def read_visits(path: Path, order: DateOrder | None = None) -> Spreadsheet:
    """Every visit in a file; or a `LogError` that names the file, the line and the cause.

    One date such as 25/03/2026 settles the `order` of them all, and one amount the decimal mark.
    """
    try:
        text = _text(path)
        delimiter = max(_DELIMITERS, key=lambda each: len(_header(text, each)[1]))
        rows = dict(itertools.islice(_rows(text, delimiter), MOST_VISITS + 1))
        check_length(len(rows))
        _check_currency(rows)
        order, point = order or _date_order(rows.values()), _decimal_mark(rows.values(), delimiter)
        visits = [_visit_on(line, row, order, point) for line, row in rows.items()]
    except AmbiguousDateError:
        raise
    except LogError as error:
        raise LogError(_("{file}: {cause}").format(file=path.name, cause=error)) from None
    return Spreadsheet(visits, any("sd_per_hour" in row for row in rows.values()))


def _text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise LogError(_("It cannot be read: {cause}.").format(cause=error.strerror)) from None
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise LogError(_("It is not UTF-8 text. Save it as CSV UTF-8."))
    if len(text) > LARGEST_FILE:
        raise LogError(_("A log’s file is at most {size} MB.").format(size=LARGEST_FILE // 1024**2))
    return text


def _at(line: int, cause: object) -> LogError:
    return LogError(_("line {line}: {cause}").format(line=line, cause=cause))


def _lines(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, with the line on which it begins."""
    csv.field_size_limit(LARGEST_FILE)  # so that an open quotation mark is named as that
    reader, line = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), 1
    for row in reader:
        yield line, [cell.strip() for cell in row]
        line = reader.line_num + 1


def _header(text: str, delimiter: str) -> tuple[int, dict[str, int], list[str]]:
    """The line that is most like a header: its number, each column's place, and its cells."""
    first = itertools.islice(_lines(text, delimiter), _LINES_ABOVE_HEADER)
    found = ((line, _places(row), row) for line, row in first)
    return max(found, key=lambda each: len(each[1]), default=(1, {}, []))


def _letters(heading: str) -> str:
    """A heading without its unit or its spelling: "Win/Loss ($)" is "winloss"."""
    return re.sub(r"\((?!min).*\)|[^a-z]", "", unicodedata.normalize("NFKC", heading).lower())


def _places(row: list[str]) -> dict[str, int]:
    written = [_letters(cell) for cell in row]
    return {
        column: written.index(found[0])
        for column, names in _HEADINGS.items()
        if (found := [name for name in names if name in written])
    }


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, Row]]:
    """Each visit's line and its cells by column. Titles, blank rows and totals are passed over."""
    start, places, header = _header(text, delimiter)
    _check_header(start, places, header)
    for line, written in _lines(text, delimiter):
        filled = [cell for cell in written if cell]
        row = {name: "".join(written[place : place + 1]) for name, place in places.items()}
        if any(_hides_rows(cell, delimiter) for cell in filled):
            raise _at(line, _("A quotation mark is left open, and hides the rows after it."))
        if not cells.date_readings(row["date"]) and (
            line <= start or not filled or written == header or _is_remark(filled)
        ):
            continue
        is_cut = delimiter == "," and _is_cut_at_a_comma(written, places, len(header))
        if is_cut or any(written[len(header) :]):
            cause = _("A cell seems to be cut in two. Put one with {mark} in quotation marks.")
            raise _at(line, cause.format(mark=quoted(delimiter)))
        yield line, row


def _check_header(line: int, places: dict[str, int], header: list[str]) -> None:
    has_both_ends = {"buy_in", "cash_out"} <= places.keys()
    for name in ("date", "hours") if has_both_ends else ("date", "hours", "result"):
        if name not in places:
            words = _("It has no column {name}. A log’s header is like {header}.")
            raise LogError(words.format(name=quoted(name), header=",".join(COLUMNS[:5])))
    written = [_letters(cell) for cell in header]
    for place in places.values():
        if written.count(written[place]) > 1:
            raise _at(
                line, _("The column {name} is given twice.").format(name=quoted(header[place]))
            )


def _hides_rows(cell: str, delimiter: str) -> bool:
    later = cell.splitlines()[1:]
    return any(line.count(delimiter) > 1 and _LIKE_A_DATE.search(line) for line in later)


def _is_remark(filled: list[str]) -> bool:
    is_total = re.fullmatch(r"(grand|sub)?totals?|sum|average", _letters(filled[0]))
    return bool(is_total) or filled[0].startswith("# ")


def _is_cut_at_a_comma(written: list[str], places: dict[str, int], width: int) -> bool:
    """Whether a figure such as 1,200 or 3,5 has pushed the cells after it along."""
    note = places.get("note", len(written))
    is_too_long = len(written) > width
    if is_too_long and re.fullmatch(r"[-+$(]*[\d.:]+\)?", "".join(written[note : note + 1])):
        return True
    place = places.get("result", len(written))
    both = ",".join(written[place : place + 2])
    is_one_amount = (
        re.fullmatch(r"\D*\d{1,3},\d{3}(\.\d\d)?\)?", both) and "," not in written[place]
    )
    return bool(is_one_amount) and (is_too_long or note == place + 1)


def _check_currency(rows: dict[int, Row]) -> None:
    signs: set[str] = set()
    for line, row in rows.items():
        money = unicodedata.normalize("NFKC", "".join(row.get(name, "") for name in _MONEY))
        signs |= {each for each in money if unicodedata.category(each) == "Sc"}
        if len(signs) > 1:
            cause = _("A log is in one currency, and this has both {one} and {other}.")
            raise _at(line, cause.format(one=min(signs), other=max(signs)))


def _date_order(rows: Iterable[Row]) -> DateOrder | None:
    readings = (cells.date_readings(row["date"]) for row in rows)
    return next((next(iter(each)) for each in readings if len(each) == 1), None)


def _decimal_mark(rows: Iterable[Row], delimiter: str) -> str:
    """Both marks, if both are used; none, where semicolons leave it open."""
    amounts = (row.get(name, "") for row in rows for name in ("hours", *_MONEY))
    return "".join(sorted(cells.decimal_marks(amounts))) or ("" if delimiter == ";" else ".")


def _visit_on(line: int, row: Row, order: DateOrder | None, point: str) -> Visit:
    try:
        return _visit(row, order, point)
    except AmbiguousDateError:
        raise
    except LogError as error:
        raise _at(line, error) from None


def _visit(row: Row, order: DateOrder | None, point: str) -> Visit:
    for name in ("date", "hours", "result"):
        if row.get(name) == "":
            raise LogError(_("The column {name} is empty.").format(name=quoted(name)))
    day, hours = cells.read_date(row["date"], order), cells.read_hours(row["hours"], point)
    if "result" in row:
        result = cells.read_result(row["result"], point)
    else:
        buy_in, cash_out = (cells.read_result(row[name], point) for name in ("buy_in", "cash_out"))
        result = cash_out - abs(buy_in)
    table, casino, note = (_words(row, name) for name in ("table", "casino", "note"))
    if table and casino:
        note = cells.read_text(f"{casino}: {note}" if note else casino)
    return Visit(day, table or casino, hours, result, note, _expectation(row))


def _words(row: Row, name: str) -> str:
    return cells.read_text(unmarked(row.get(name, "")))


def _expectation(row: Row) -> Expectation | None:
    if not row.get("sd_per_hour"):
        return None
    written = [row.get(name, "") for name in ("win_per_hour", "sd_per_hour")]
    try:
        win, sd = (float(each.replace(",", ".").replace("−", "-")) for each in written)
    except ValueError:
        win = sd = math.nan
    if not (abs(win) <= cells.LARGEST_RESULT and 0 < sd <= cells.LARGEST_RESULT):
        words = _("{win} and {sd} are not a plan’s win and standard deviation in an hour.")
        raise LogError(words.format(win=quoted(written[0]), sd=quoted(written[1])))
    return Expectation(_words(row, "plan"), round(win, 4), round(sd, 4))
