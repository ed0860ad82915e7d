"""The log in a spreadsheet's file."""

import io
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bjgame.casino_log import cells
from bjgame.casino_log.csv_files import read_visits, write_visits
from bjgame.casino_log.visits import Expectation, LogError, Visit

FIRST = Visit(date(2026, 4, 3), "vegas", Decimal("3.5"), Decimal(-1200), "cold")
SECOND = Visit(date(2026, 4, 25), "vegas", Decimal(2), Decimal("52.5"))
HEADER = "date,table,hours,result,note\n"


def read(folder, text):
    (folder / "log.csv").write_bytes(text.encode())
    return read_visits(folder / "log.csv").visits


def written(visits):
    file = io.StringIO()
    write_visits(file, visits)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        '\ufeffTrips\r\n\r\nDate,Game,Hrs,Win/Loss ($),Notes\r\n4/3/26,vegas,3:30,"($1,200)",cold'
        "\r\n,,,,\r\n4/25/26,vegas,2:00,$52.50\r\nTotal,,5:30,-1147.5,\r\n",
        "Note;Date;Casino;Hours;Net\n"
        "cold;03.04.2026;vegas;3,5;-1.200 €\n;25.04.2026;vegas;2;52,50 €",
        "date\ttable\thours\tbuy-in\tcash out\tnote\n3 Apr 2026\tvegas\t3.5\t2,000\t800\tcold\n"
        "25 Apr 2026\tvegas\t2\t500\t552.5\t",
    ],
)
def test_files_as_people_keep_them(tmp_path, text):
    assert read(tmp_path, text) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("2026-01-01,vegas,2,5\n2026-01-02,vegas,2,lots", 'line 3: "lots" is not a result'),
        (",vegas,2,5", 'line 2: The column "date" is empty'),
        ("2026-01-01,vegas,2,1,200", "line 2: A cell seems to be cut in two"),
        ("2026-01-01,vegas,2,5,40,", "line 2: A cell seems to be cut in two"),
        ("2026-01-01,vegas,2,5,hot,tired", "line 2: A cell seems to be cut in two"),
        ('2026-01-01,vegas,2,5,"hot\n2026-01-02,vegas,2,5', "line 2: A quotation mark"),
        ("25/01/2026,vegas,2,5\n01/26/2026,vegas,2,5", "line 3: .* the other way round"),
        ("2026-01-01,vegas,2,$5\n2026-01-02,vegas,2,€5", "line 3: A log is in one currency"),
    ],
)
def test_a_bad_row_is_named(tmp_path, rows, cause):
    with pytest.raises(LogError, match=f"log.csv: {cause}"):
        read(tmp_path, HEADER + rows)


@pytest.mark.parametrize("note", ["=1+1", "+4 all night", "-cold", "@Ann", "007", "3/4", "Mar 3"])
def test_a_note_stays_text(note):
    assert f",'{note}," in written([FIRST._replace(note=note)])


_WORDS = st.text("'\"=-,;# aé1\n", max_size=8).map(cells.read_text)
_FIGURES = st.integers(1, 10**7).map(lambda number: number / 10**4)
_VISITS = st.builds(
    Visit,
    day=st.dates(date(1990, 1, 1), date(2090, 1, 1)),
    table=_WORDS,
    hours=st.decimals("0.0001", 9999, places=4),
    result=st.decimals(-(10**7), 10**7, places=2),
    note=_WORDS,
    expectation=st.none() | st.builds(Expectation, _WORDS, _FIGURES, _FIGURES),
    imported_as=st.just(""),
)


@settings(max_examples=40)
@given(st.lists(_VISITS, max_size=3))
def test_what_is_written_is_read_back(tmp_path_factory, visits):
    assert read(tmp_path_factory.getbasetemp(), written(visits)) == visits
