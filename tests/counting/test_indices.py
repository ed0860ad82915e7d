"""Playing by indices, and reading them from a player's file."""

import dataclasses
import io

import pytest

from bjgame.counting.index_files import index_of, read_indices, write_indices
from bjgame.counting.indices import share_of_gain
from bjgame.counting.published import DEVIATIONS
from bjgame.counting.strategy import Strategy
from bjgame.counting.systems import CountError
from bjgame.rules import table
from tests.odds.tables import vegas
from tests.support import ROOT, played

LATE, EARLY, CHARLIE = table("atlantic"), vegas(surrender="early"), vegas(charlie=5)
HEADER = "hand,upcard,index,at_or_above,below\n"
FIFTEEN = "hard 15,T,0,R,H; hard 15,T,4,S,H"


@pytest.mark.parametrize(
    ("rules", "rows", "cards", "actions", "plays"),
    [
        (LATE, FIFTEEN, "T T 5 9", "", {-1: "hit", 0: "surrender", 9: "surrender"}),
        (LATE, FIFTEEN, "T T 2 9 3", "hit", {3: "hit", 4: "stand"}),
        (LATE, "hard 16,T,-3,R,H", "8 T 8 9", "", {-9: "split", 9: "split"}),
        (LATE, "pair 8,T,2,R,P", "8 T 8 9", "", {1: "split", 2: "surrender"}),
        (LATE, "hard 14,T,3,R,H", "7 T 7 9", "", {2: "hit", 3: "surrender"}),
        (LATE, "pair 6,2,-2,P,H; hard 12,2,-4,S,H", "6 2 6 9", "", {-5: "hit", -3: "stand"}),
        (
            LATE,
            "pair 4,6,5,P,H; hard 8,6,2,D,H",
            "4 6 4 9",
            "",
            {1: "hit", 2: "double", 5: "split"},
        ),
        (LATE, "soft 19,6,1,D,S", "A 6 3 9 5", "hit", {9: "stand"}),
        (EARLY, FIFTEEN, "T T 5 9", "", {-1: "decline", 0: "surrender"}),
        (EARLY, FIFTEEN, "T T 5 9", "decline", {3: "hit", 4: "stand"}),
        (CHARLIE, "hard 16,T,0,S,H", "2 T 3 9 4 7", "hit hit", {9: "hit"}),
        (CHARLIE, "hard 16 of 3 cards,T,5,S,H", "2 T 4 9 T", "hit", {4: "hit", 5: "stand"}),
    ],
)
def test_the_questions_are_put_in_order(rules, rows, cards, actions, plays):
    indices = tuple(index_of(row.split(","), rules) for row in rows.split(";"))
    position, strategy = played(rules, cards, actions).position(), Strategy(rules, indices=indices)
    assert {count: strategy.play(position, count) for count in plays} == plays


def test_the_share_of_the_gain():
    every = [dataclasses.replace(DEVIATIONS[0], gain=gain) for gain in (6, 3, 1)]
    assert [share_of_gain(every, every[:known]) for known in range(4)] == [0, 0.6, 0.9, 1]
    assert share_of_gain([], []) == 0


def read(tmp_path, text, rules=LATE):
    (tmp_path / "mine.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    return tuple(read_indices(tmp_path / "mine.csv", rules).values())


def test_the_published_list_is_read_and_written(tmp_path):
    assert read(tmp_path, (ROOT / "tests/reference/hilo_indices.csv").read_bytes()) == DEVIATIONS
    write_indices(file := io.StringIO(), DEVIATIONS)
    assert read(tmp_path, file.getvalue()) == DEVIATIONS


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffHand;Upcard;Index;At or above;Below\r\nInsurance;;+3;Yes;No\r\n;;;;\r\n"
        "10,10;5;5,0;Split;Stand\r\n13;2;−1;s;h\r\n",
        "My book\n\nbelow\tnote\tINDEX\thand\tat_or_above\tupcard\ndecline\t\t3\tins\tinsure\tAce\n"
        'S\t"a, b"\t5\tpair of 10s\tP\t5\nH\t\t-1\t Hard  13 \tS\t2',
        f'{HEADER}insurance,11,3,insure,decline,café\n"T,T",5,5,P,S\nH13,2,-1,S,H',
        f"rank,{HEADER}#1,ins,A,3,yes,no\n# 2,pair T,5,5,P,S\n#3,13,2,-1,S,H",
        f'{HEADER}# From my book\nins,A,3,yes,no,"Two,\nlines"\nTT,5,5,P,S\n13,2,-1,S,H,"x',
        f"ins,A,3,yes,no\nTT,5,5,P,S\n{HEADER}13,2,-1,S,H",  # sorted, header and all
    ],
)
def test_a_file_reads_as_a_spreadsheet_saves_it(tmp_path, text):
    assert read(tmp_path, text) == (DEVIATIONS[0], DEVIATIONS[3], DEVIATIONS[13])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("hard 16,T,0,S", "below is empty"),
        ("hard 26,T,0,S,H", "no hand at this table is a hard 26"),
        ("25,T,0,S,H", ".25. is not a hand"),
        ("#N/A,T,0,S,H", ".#n/a. is not a hand"),
        ('16,T,0,S,H,"the best\n15,T,4,S,H', "a quotation mark is left open"),
        ('16,T,0,S,H,"the best\n15,T,4,S,H,a tray of 6"\n12,3,2,S,H', "a quotation mark is left"),
        (",,,,,16,T,0,S,H", "hand is empty"),
        ("hard 16,12,0,S,H", ".12. is not a card"),
        ("hard 16,T,1.5,S,H", "the index must be a whole number"),
        ("hard 16,T,0,X,H", ".x. is not a play"),
        ("hard 16,T,0,H,H", "the play is the same above and below"),
        ("hard 16,T,0,P,H", "“Split” is not allowed at this table for hard 16 against 10"),
        ("hard 16,T,0,R,H", "“Surrender” is not allowed"),
        ("pair A,6,0,D,H", "“Double” is not allowed"),
        ("hard 16 of 4 cards,T,0,S,H", "hands of 4 cards have no indices"),
        ("insurance,T,3,insure,decline", "insurance is offered only against an ace"),
        ("12,2,4,H,S", "hard 12 against 2 already has an index for that choice, on line 2"),
    ],
)
def test_a_bad_row_gets_its_line_and_the_cause(tmp_path, row, cause):
    with pytest.raises(CountError, match=rf"mine\.csv: line 4: {cause}"):
        read(tmp_path, f"{HEADER}hard 12,2,3,S,H\n\n{row}\n", vegas(double_on="9-11"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no indices"),
        ("hand,upcard,at_or_above,below", "has no column 'index'"),
        (HEADER, "has no indices"),
        (f"index,{HEADER}", "line 1: the column 'index' is given twice"),
        (HEADER.encode("utf-16"), "save it as CSV UTF-8"),
        (HEADER.encode("utf-16-le"), "save it as CSV UTF-8"),
        (f"{HEADER}13,2,–1,S,H".encode("cp1252"), "save it as CSV UTF-8"),
        (HEADER * 9000, "at most 256 KB"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_named(tmp_path, text, cause):
    with pytest.raises(CountError, match=cause):
        read(tmp_path, text)


@pytest.mark.parametrize(
    ("listed", "meant"),
    [
        ("16 vs 10, >= 0, Stand", "hard 16,T,0,S,H"),
        ("13v2, < -1, Hit", "hard 13,2,-1,S,H"),
        ("13 v. 2: hit at −2 or lower", "hard 13,2,-1,S,H"),
        ("13,2,-1,Stand", "hard 13,2,-1,S,H"),
        ("12 vs 2, <3, H", "hard 12,2,3,S,H"),
        ("10,10 vs 6, 4+, Split", "pair T,6,4,P,S"),
        ("3. Split TTv5 at TC > 4", "pair T,5,5,P,S"),
        ("Insurance, 3, Take", "insurance,A,3,insure,decline"),
        ("A,8 vs 6\t+1\tDs\tmy favourite", "soft 19,6,1,D,S"),
        ("Take insurance at +3 or higher", "insurance,A,3,insure,decline"),
        ("10s vs. 5 – Split at 5 or higher", "pair T,5,5,P,S"),
        ("15 vs A | -1 | Surrender", "hard 15,A,-1,R,H"),
        ("13,2,<,-1,Hit", "hard 13,2,-1,S,H"),
        ("11 vs A;1;Dh", "hard 11,A,1,D,H"),
        ("14 vs 10, ≥ 3, Rh", "hard 14,T,3,R,H"),
        ("15 vs 10, 0, Surrender", "hard 15,T,0,R,H"),
        ("15 vs 10, < 0, Hit", "hard 15,T,0,R,H"),
        ("#,Hand,Index,Play\n2,9 vs 2,1,Double", "hard 9,2,1,D,H"),
        ("Play,Dealer,Hand,Index\nDouble,2,9,1", "hard 9,2,1,D,H"),
        (
            "# Illustrious 18\n| Hand | TC | Play |\n|:--|--|--|\n| **9 vs 7** | 3+ | D |",
            "9,7,3,D,H",
        ),
        ("|hand|upcard|index|at or above|below|\n|-|-|-|-|-|\n|9|7|3|Dh|H|", "9,7,3,D,H"),
    ],
)
def test_a_list_names_one_play_and_the_chart_gives_the_other(tmp_path, listed, meant):
    assert read(tmp_path, listed) == (index_of(meant.split(","), LATE),)


@pytest.mark.parametrize(
    ("listed", "cause"),
    [
        ("13v2, -1, Hit", "write >= -1 or < -1"),
        ("16 vs 10, 0, Stand; 15 vs 10, 4, Stand", "more than one index"),
        ("16 vs 9, 5, 4, Stand", "may be 5 or 4"),
        ("16 vs 9, 4.5, Stand", "is not a hand, a whole count and a play"),
        ("16 vs 9, 5", "is not a hand, a whole count and a play"),
        ("16 vs 9, 5, never stand", "is not a hand, a whole count and a play"),
        ("16 9 5 Stand", "is not a hand, a whole count and a play"),
    ],
)
def test_an_unclear_row_of_a_list_is_named(tmp_path, listed, cause):
    with pytest.raises(CountError, match=f"line 2: .*{cause}"):
        read(tmp_path, f"Insurance, 3, Take\n{listed}")
