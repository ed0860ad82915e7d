"""The record of a round. Its rules are stored beside it, once for many rounds."""

from fractions import Fraction
from typing import Any

from bjgame.rules import Action
from bjgame.rules.record import Decision, Notes, Record
from bjgame.rules.spot import Owner
from bjgame.rules.wagers import WagerKind
from bjgame.storage.codec.shapes import (
    AMOUNT,
    NUMBER,
    TEXT,
    WHOLE,
    Codec,
    Converted,
    Field,
    Fields,
    in_a_row,
    list_of,
    tuple_of,
)

ACTION: Codec[Action] = Converted(str, Action)
SIDE_BETS: Codec[dict[WagerKind, int]] = Converted(
    lambda bets: {kind.value: chips for kind, chips in sorted(bets.items())},
    lambda data: {WagerKind(name): WHOLE.read(chips) for name, chips in data.items()},
)
_OWNER_AND_BET = tuple_of(Converted(str, Owner), WHOLE)

_DECISION = Fields(
    Decision,
    action=Field("action", ACTION),
    seen=Field("seen", Converted(list, tuple)),
    funds=Field("funds", AMOUNT),
    spot=Field("spot", WHOLE, default=0, is_rare=True),
)

_SEEN: Codec[tuple[int, ...]] = Converted(list, tuple)


def _by_decision(codec: Codec[Any]) -> Codec[dict[int, Any]]:
    return Converted(
        lambda values: {str(number): codec.write(value) for number, value in values.items()},
        lambda data: {int(number): codec.read(each) for number, each in data.items()},
    )


COUNT_ANSWERS = list_of(tuple_of(Converted(str, Fraction), _SEEN), tuple)
_NOTES = Fields(
    Notes,
    seen=Field("seen", _SEEN, default=[], is_rare=True),
    plan=Field("plan", TEXT, default="", is_rare=True),
    first_tries=Field("first_tries", _by_decision(ACTION), default={}, is_rare=True),
    seconds=Field("seconds", _by_decision(NUMBER), default={}, is_rare=True),
    count_answers=Field("counts", COUNT_ANSWERS, default=[], is_rare=True),
)

RECORD = Fields(
    Record,
    rules=None,
    bet=Field("bet", WHOLE),
    funds=Field("funds", AMOUNT),
    cards=Field("cards", TEXT),
    decisions=Field("decisions", list_of(in_a_row(_DECISION), tuple), default=[]),
    spots=Field("spots", list_of(_OWNER_AND_BET, tuple), default=[], is_rare=True),
    side_bets=Field("side_bets", SIDE_BETS, default={}, is_rare=True),
    notes=Field("notes", _NOTES, default={}, is_rare=True),
)
