"""Indices as CSV: written for a spreadsheet, and read as people save and type them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from bjgame.counting.indices import Index, is_allowed
from bjgame.counting.systems import CountError
from bjgame.rules import Action, Card, Rules
from bjgame.rules.actions import INSURANCE_ANSWERS
from bjgame.rules.cards import PACKS, RANKS, CardError, parse_cards
from bjgame.rules.cells import ACE, INSURANCE, Cell, Kind, Row, card_key, near_a_charlie, number_of
from bjgame.rules.hand import Hand
from bjgame.rules.option import quoted

COLUMNS = ("hand", "upcard", "index", "at_or_above", "below")
_LETTERS = {
    Action.HIT: "H",
    Action.STAND: "S",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
}
_PLAYS = {
    **{str(action): action for action in Action},
    **{letter.lower(): action for action, letter in _LETTERS.items()},
    "double down": Action.DOUBLE,
    "sp": Action.SPLIT,
    "sur": Action.SURRENDER,
}
_ANSWERS = {"yes": Action.INSURE, "take": Action.INSURE, "no": Action.DECLINE}
_CARDS = {
    **{name: rank for rank, word in RANKS.items() for name in (rank.lower(), word)},
    "t": "10",
    "11": "A",
}
_TOTAL = re.compile(r"(hard|soft|h|s)? ?([0-9]{1,2})(?: of ([0-9]) cards)?")
_PAIR = re.compile(r"pair (?:of )?(\w+?)(?:['’]?s|(?<=x)es)?")
# A spreadsheet may show a whole number with places.
_WHOLE_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,4})(?:[.,]0{1,2})?")


def row_of(index: Index) -> tuple[str, ...]:
    """An index's text under each of `COLUMNS`."""
    plays = (_LETTERS.get(play, str(play)) for play in (index.at_or_above, index.below))
    return index.cell.row.key, card_key(index.cell.upcard), str(index.count), *plays


def index_of(row: Sequence[str], rules: Rules) -> Index:
    """The index written under `COLUMNS`. Raises `CountError` if it is none for this table."""
    hand, upcard, count, *plays = (tidied(text) for text in row)
    if hand in ("insurance", "insure", "ins"):
        hand, upcard = "insurance", upcard or "a"
    for name, text in zip(COLUMNS, (hand, upcard, count, *plays), strict=True):
        if not text:
            raise CountError(f"{name} is empty")
    shown = _card(upcard, rules)
    cell = Cell(_row(hand, rules), number_of(shown))
    if not (number := _WHOLE_NUMBER.fullmatch(count)):
        raise CountError(f"the index must be a whole number such as -1 or 3, not {quoted(count)}")
    at_or_above, below = (_play(text, cell, rules) for text in plays)
    if at_or_above is below:
        raise CountError(f"the play is {below} both above and below the index")
    return Index(cell, int("".join(number.groups())), at_or_above, below)


def tidied(text: str) -> str:
    """Text in lower case, with plain spaces, digits and minus signs."""
    words = unicodedata.normalize("NFKC", text).lower().split()
    return " ".join(words).replace("−", "-").replace("–", "-")


def _card(text: str, rules: Rules) -> Card:
    if text not in _CARDS:
        raise CountError(f"{quoted(text)} is not a card: write 2 to 10, T or A")
    card = Card(_CARDS[text], "S")
    if card not in PACKS[rules.pack]:
        raise CountError(f"this table's pack has no {RANKS[card.rank]}")
    return card


def _row(text: str, rules: Rules) -> Row:
    if text == "insurance":
        return INSURANCE.row
    if pair := _PAIR.fullmatch(text):
        return Row(Kind.PAIR, number_of(_card(pair[1], rules)))
    if (total := _TOTAL.fullmatch(text)) and (total[1] or int(total[2]) <= 21):
        kind = Kind.SOFT if total[1] in ("soft", "s") else Kind.HARD
        return _total_row(kind, int(total[2]), int(total[3] or 0), rules)
    try:
        cards = parse_cards(text, suits_optional=True)
    except CardError:
        cards = []
    # "25" is more likely a slip than a 2 and a 5.
    if len(cards) != 2 or (text.isdecimal() and not Hand(cards).is_pair):
        raise CountError(f"{quoted(text)} is not a hand: write hard 16, soft 18 or pair 8")
    hand = Hand(_card(card.rank.lower(), rules) for card in cards)
    return Row.of(hand, may_split=hand.is_pair)


def _total_row(kind: Kind, total: int, cards: int, rules: Rules) -> Row:
    lowest = 12 if kind is Kind.SOFT else 4 if rules.has_aces else 2
    if not lowest <= total <= 21 or (kind is Kind.SOFT and not rules.has_aces):
        raise CountError(f"no hand at this table is a {kind} {total}")
    if cards and cards not in near_a_charlie(rules):
        raise CountError(f"hands of {cards} cards have no indices of their own at this table")
    return Row(kind, total, range(cards, cards + 1) if cards else range(0))


def _play(text: str, cell: Cell, rules: Rules) -> Action:
    if cell.row.kind is Kind.INSURANCE:
        answer = _ANSWERS.get(text) or _PLAYS.get(text)
        if not rules.offers_insurance:
            raise CountError("this table offers no insurance")
        if cell.upcard != ACE:
            raise CountError("insurance is offered only against an ace")
        if not answer or answer not in INSURANCE_ANSWERS:
            raise CountError(f"insurance is answered insure or decline, not {quoted(text)}")
        return answer
    if text not in _PLAYS:
        raise CountError(f"{quoted(text)} is not a play: write H, S, D, P or R")
    if not is_allowed(_PLAYS[text], cell, rules):
        raise CountError(f"this table does not let you {_PLAYS[text]} {cell.words}")
    return _PLAYS[text]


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
