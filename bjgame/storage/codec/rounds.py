"""A table's rules, the record of a round, a table as it was left, and the starting bankrolls."""

import dataclasses
import functools
from fractions import Fraction
from typing import Any

from bjgame.rules import Action, Rules
from bjgame.rules.cards import Seen, red_among
from bjgame.rules.record import Decision, Notes, Record
from bjgame.rules.shoe_entry import LastRound
from bjgame.rules.wagers import WagerKind
from bjgame.storage.codec.shapes import (
    AMOUNT,
    NUMBER,
    SWITCH,
    TEXT,
    WHOLE,
    Codec,
    Converted,
    Field,
    Fields,
    in_a_row,
    list_of,
    optional,
    plain,
    tuple_of,
)
from bjgame.storage.left_table import LeftTable, Score
from bjgame.storage.practice import Practice
from bjgame.storage.start import Start

_KEYS = {field.name for field in dataclasses.fields(Rules)}


def _read_rules(data: dict[str, Any]) -> Rules:
    return _checked(**{key: value for key, value in data.items() if key in _KEYS})


@functools.lru_cache(maxsize=64, typed=True)
def _checked(**keys: Any) -> Rules:
    """Checking rules is slow, and a change of table reads those of every seat."""
    return Rules.from_keys(keys)


RULES: Codec[Rules] = Converted(Rules.as_keys, _read_rules)


ACTION: Codec[Action] = Converted(str, Action)
SIDE_BETS: Codec[dict[WagerKind, int]] = Converted(
    lambda bets: {kind.value: chips for kind, chips in sorted(bets.items())},
    lambda data: {WagerKind(name): WHOLE.read(chips) for name, chips in data.items()},
)
_IS_PLAYERS: Codec[bool] = Converted(
    {True: "player", False: "other"}.__getitem__, {"player": True, "other": False}.__getitem__
)

_DECISION = Fields(
    Decision,
    action=Field("action", ACTION),
    seen=Field("seen", Converted(list, tuple)),
    funds=Field("funds", AMOUNT),
    spot=Field("spot", WHOLE, default=0, is_rare=True),
    suits_seen=Field("suits_seen", Converted(list, tuple), default=[], is_rare=True),
)

# Ten values, and then the red cards of each, which older saves lack.
_SEEN: Codec[tuple[int, ...]] = Converted(
    lambda seen: [*seen, *red_among(seen)], lambda data: Seen(data[:10], data[10:])
)


def by_decision(codec: Codec[Any]) -> Codec[dict[int, Any]]:
    """Things by the numbers of a round's decisions."""
    return Converted(
        lambda values: {str(number): codec.write(value) for number, value in values.items()},
        lambda data: {int(number): codec.read(each) for number, each in data.items()},
    )


COUNT_ANSWERS = list_of(tuple_of(Converted(str, Fraction), _SEEN), tuple)
_LAST_ROUND: Codec[LastRound] = Converted(str, LastRound)
_SHOES_LEFT = list_of(tuple_of(_SEEN, _LAST_ROUND), tuple)
_NOTES = Fields(
    Notes,
    seen=Field("seen", _SEEN, default=[], is_rare=True),
    plan=Field("plan", TEXT, default="", is_rare=True),
    first_tries=Field("first_tries", by_decision(ACTION), default={}, is_rare=True),
    seconds=Field("seconds", by_decision(NUMBER), default={}, is_rare=True),
    count_answers=Field("counts", COUNT_ANSWERS, default=[], is_rare=True),
    helped=Field("helped", list_of(WHOLE, tuple), default=[], is_rare=True),
    is_practice=Field("practice", SWITCH, default=False, is_rare=True),
    last_round=Field("last_round", _LAST_ROUND, default="none", is_rare=True),
    shoes_left=Field("left", _SHOES_LEFT, default=[], is_rare=True),
)

RECORD = Fields(
    Record,
    rules=None,
    bet=Field("bet", WHOLE),
    funds=Field("funds", AMOUNT),
    cards=Field("cards", TEXT),
    decisions=Field("decisions", list_of(in_a_row(_DECISION), tuple), default=[]),
    spots=Field("spots", list_of(tuple_of(_IS_PLAYERS, WHOLE), tuple), default=[], is_rare=True),
    side_bets=Field("side_bets", SIDE_BETS, default={}, is_rare=True),
    notes=Field("notes", _NOTES, default={}, is_rare=True),
)


_SCORE = Fields(
    Score,
    points=Field("points", AMOUNT),
    won=Field("won", WHOLE),
    lost=Field("lost", WHOLE),
    pushed=Field("pushed", WHOLE),
)

_ALL_BUT_THE_ROUND = Fields(
    LeftTable,
    rules=Field("rules", RULES),
    shoe=Field("shoe", plain(dict)),
    record=None,
    staked=Field("staked", optional(AMOUNT)),
    last_bet=Field("bet", WHOLE),
    score=Field("score", in_a_row(_SCORE)),
    further_bets=Field("further_bets", list_of(WHOLE, tuple), default=[], is_rare=True),
    side_bets=Field("side_bets", SIDE_BETS, default={}, is_rare=True),
    others=Field("others", WHOLE, default=0, is_rare=True),
    count_answers=Field("counts", COUNT_ANSWERS, default=[], is_rare=True),
    last_round=Field("last_round", _LAST_ROUND, default="none", is_rare=True),
    shoes_left=Field("left", _SHOES_LEFT, default=[], is_rare=True),
)


def _write(seat: LeftTable) -> dict[str, Any]:
    return {**_ALL_BUT_THE_ROUND.write(seat), "round": seat.record and RECORD.write(seat.record)}


def _read_seat(data: dict[str, Any]) -> LeftTable:
    seat = _ALL_BUT_THE_ROUND.read(data, record=None)
    if not data["round"]:
        return seat
    return dataclasses.replace(seat, record=RECORD.read(data["round"], rules=seat.rules))


SEAT: Codec[LeftTable] = Converted(_write, _read_seat)


_START = Fields(
    Start,
    after_round=Field("after_round", WHOLE),
    time=Field("time", TEXT),
    chips=Field("chips", AMOUNT),
    bankroll=Field("bankroll", WHOLE),
)

STARTS = list_of(in_a_row(_START))

PRACTICE = Fields(Practice, start=Field("start", WHOLE), chips=Field("chips", AMOUNT))
