"""Indices as books and forums list them, one play to a row: "16 vs 10, >= 0, Stand".

A row is turned into the five columns of an index file, with the chart's play on the other side.
"""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace

from bjgame.counting import typed_counts
from bjgame.counting.systems import CountError
from bjgame.language import _
from bjgame.odds.chart import basic_strategy
from bjgame.odds.typed_hands import assumed_cards
from bjgame.rules import Action, Rules
from bjgame.rules.cards import Hand
from bjgame.rules.cells import INSURANCE, LETTERS, Kind
from bjgame.rules.option import quoted
from bjgame.text import labels
from bjgame.text.hands import read_card, read_row

_BY_LETTER = {letter.lower(): action for action, letter in LETTERS.items()}
_BY_LETTER["r"] = Action.SURRENDER
PLAYS = {
    **{str(action): action for action in Action},
    **_BY_LETTER,
    # The chart's codes, such as Dh, name the play and then what to do where it is not allowed.
    **{first + then: _BY_LETTER[first] for first in "dpr" for then in "hsp" if first != then},
    **dict.fromkeys(("fd", "double down", "dbl"), Action.DOUBLE),
    **dict.fromkeys(("fp", "sp"), Action.SPLIT),
    **dict.fromkeys(("sur", "surr"), Action.SURRENDER),
    **dict.fromkeys(("yes", "take", "take insurance", "buy"), Action.INSURE),
    "stay": Action.STAND,
    "no": Action.DECLINE,
}
_PLAY = re.compile(rf"(?<![\w'’])({'|'.join(sorted(PLAYS, key=len, reverse=True))})(?![\w'’])")
_COUNTS = re.compile(rf"(?<![\w.]){typed_counts.COUNTS}(?:\.00?)?(?!\w|\.\d)", re.VERBOSE)
_AGAINST = re.compile(
    r"(?:(?<![a-z])|(?<=\b[at]{2})|(?<=\ds))(?:versus|against|vs?\.?)[ \t]?(?:dealer(?:['’]s)? )?"
    r"(?:an? (?=\w))?(\d+|ace|ten|[atjqk])\b"
)
_INSURANCE = re.compile(r"(?:(?:\d+\t)|take )?ins(?:urance|ure)?\b(?:\t(?:a|ace)\b)?")
_BULLET = re.compile(r"^(?:#? ?\d{1,3}[.)]|#\d{1,3}|[-•]) ")
_FILLER = re.compile(r"\b(?:at|if|when|else|otherwise|then|index)\b|[\s,:=().@→]|->")
_HAND_HEADINGS = re.compile(r"(?:your |player(?:['’]s)? )?hand|player|situation")
_UPCARD_HEADINGS = re.compile(r"(?:dealer(?:['’]s)? ?)?(?:up ?card|card)?(?<=.)")
_PLAINLY = str.maketrans({"\t": ", ", "≥": ">=", "≤": "<="})
_RANK_HEADINGS = ("#", "no", "no.", "rank", "order")


def listed_rows(lines: list[str]) -> Iterator[tuple[int, str]]:
    """By its line, each row that may be an index, with tabs between its cells and the hand first.

    The lines are in lower case. Titles, headings and a table's rules are passed over.
    """
    headings: list[str] = []
    for number, line in enumerate(lines, 1):
        cells = _cells(line)
        if any(map(_HAND_HEADINGS.fullmatch, cells)) and not _AGAINST.search(line):
            headings = cells
        elif _may_be_an_index("\t".join(cells)):
            yield number, "\t".join(filter(None, _in_order(cells, headings)))


def _cells(line: str) -> list[str]:
    line = _BULLET.sub("", re.sub(r"[*`\\]", "", line).strip(" ").strip("|"))
    delimiter = next((each for each in "|\t;" if each in line), ",")
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    cells = [" ".join(cell.split()) for cell in cells]
    # In "10,10 vs 6" the comma is the hand's own.
    is_parted = len(cells) > 1 and re.fullmatch(r"10|[2-9atjqk]", cells[0])
    if delimiter == "," and is_parted and re.match(r"(?:10|[2-9atjqk]) ?(?:v|against)", cells[1]):
        return [f"{cells[0]},{cells[1]}", *cells[2:]]
    return cells


def _may_be_an_index(row: str) -> bool:
    has_a_count = any(_COUNTS.fullmatch(cell) for cell in row.split("\t"))
    begins_as_one = re.match(r"\d+\b(?!-| decks?)|(?:hard|soft|pair|(?:take )?ins\w*)\b.*\d", row)
    return bool(_AGAINST.search(row) or (has_a_count and "\t" in row) or begins_as_one)


def _in_order(cells: list[str], headings: list[str]) -> list[str]:
    names = headings + [""] * len(cells)
    if names[0] in _RANK_HEADINGS and re.match(r"\d+,\d+ ?(?:v|against)", cells[0]):
        cells = [*cells[0].split(",", 1), *cells[1:]]
    named = [each for each in zip(names, cells, strict=False) if each[0] not in _RANK_HEADINGS]
    named.sort(
        key=lambda each: (
            not _HAND_HEADINGS.fullmatch(each[0]),
            not _UPCARD_HEADINGS.fullmatch(each[0]),
        )
    )
    return [cell for _name, cell in named]


def in_columns(row: str, rules: Rules) -> list[str]:
    """A listed row as hand, upcard, index and two plays; or else `CountError` or `CardError`."""
    hand, upcard, rest = _hand_and_upcard(row)
    span, plays = _count_and_plays(rest, row)
    is_insurance = read_row(hand, rules) == INSURANCE.row
    if not plays and not is_insurance:
        raise _not_an_index(row)
    play = plays[0] if plays else Action.INSURE
    is_bare, is_below = span.lowest == span.highest, span.lowest is None
    if len(plays) > 1:
        other = plays[1]
    elif is_insurance:
        other = Action.INSURE if play is Action.DECLINE else Action.DECLINE
    else:
        other, is_the_charts = _other_play(hand, upcard, play, is_below, rules)
        is_doubtful_stand = play is Action.STAND and span.named < 0 and not is_the_charts
        if is_bare and (play is Action.HIT or is_doubtful_stand):
            fault = _("“{play}” may be from {count} up or below it: write >= {count} or < {count}")
            raise CountError(fault.format(play=labels.action(play), count=span.named))
    sides = (other, play) if is_below else (play, other)
    return [hand, upcard, str(span.named + is_below), *map(str, sides)]


def _hand_and_upcard(row: str) -> tuple[str, str, str]:
    against = _AGAINST.search(row)
    if insurance := _INSURANCE.match(row):
        return "insurance", against[1] if against else "a", row[(against or insurance).end() :]
    if against:
        hand = row[: against.start()].strip().rpartition("\t")[2]
        hand = re.sub(r"^(10|[2-9at])['’]?s$", r"pair \1", hand)
        if first := re.match(r"(stand|hit|double|split|surrender) (?:on )?", hand):
            return hand[first.end() :], against[1], f"{first[1]} {row[against.end() :]}"
        return hand, against[1], row[against.end() :]
    if row.count("\t") < 2:
        raise _not_an_index(row)
    hand, upcard, rest = row.split("\t", 2)
    return hand, upcard, rest


def _count_and_plays(text: str, row: str) -> tuple[typed_counts.Span, list[Action]]:
    """A cell with other words is a note, once the count and the play are known."""
    counts: list[re.Match[str]] = []
    plays: list[Action] = []
    if (another := _AGAINST.search(text)) and _COUNTS.search(text, another.end()):
        raise CountError(_("there is more than one index here: give each a line of its own"))
    # A spreadsheet may give the sign a column of its own, and a dash may lead to the play.
    for cell in re.sub(r"(?<=[<>=≤≥])\t|(?<!\S)- (?=[a-z<>≤≥+-])", " ", text).split("\t"):
        cell = " ".join(cell.split())
        if not _FILLER.sub("", _PLAY.sub("", _COUNTS.sub("", cell))):
            counts += _COUNTS.finditer(cell)
            plays += (PLAYS[word] for word in _PLAY.findall(cell))
        elif not (counts and plays):
            raise _not_an_index(row)
    if len(counts) > 1:
        fault = _("the index may be {first} or {second}: keep only one")
        raise CountError(fault.format(first=counts[0][0].strip(), second=counts[1][0].strip()))
    if not counts or counts[0]["to"] or len(plays) > 2:
        raise _not_an_index(row)
    return typed_counts.span(counts[0]), plays


def _other_play(
    words: str, upcard: str, play: Action, is_below: bool, rules: Rules
) -> tuple[Action, bool]:
    """What is played on the other side of the index, and whether `play` is the chart's own."""
    row, card = read_row(words, rules), read_card(upcard, rules)
    cards = assumed_cards(rules, replace(row, is_free=False, doubles=0).key, [], row.doubles)
    hand = Hand(cards or (), is_split=row.is_free, is_free=row.is_free, doubles=row.doubles)
    legal = {*rules.plays(hand, 1 + row.is_free), Action.STAND}
    if row.kind is not Kind.PAIR:
        legal.discard(Action.SPLIT)
    # Standing from a count up is for a hand that was not surrendered, as it is in every book.
    if not rules.may_surrender(card) or (play is Action.STAND and not is_below):
        legal.discard(Action.SURRENDER)
    if row.doubles and play is Action.SURRENDER:
        play = Action.RESCUE
    chart = basic_strategy(rules)
    if (usual := chart.choose(hand, card, legal)) is not play:
        return usual, False
    if play not in (Action.HIT, Action.STAND):
        return chart.choose(hand, card, legal - {play}), True
    if not is_below:
        return Action.HIT if play is Action.STAND else Action.STAND, True
    # The chart's own play holds below the count, so from there up it is the next bolder one.
    if row.kind is Kind.PAIR and row.number != 5:
        return Action.SPLIT, True
    if hand.is_soft or hand.total < 12:
        return Action.DOUBLE, True
    return Action.STAND if play is Action.HIT else Action.SURRENDER, True


def _not_an_index(row: str) -> CountError:
    fault = _("{text} is not a hand, a whole count and a play, such as 16 vs 10, >= 0, Stand")
    return CountError(fault.format(text=quoted(row.translate(_PLAINLY))))
