"""The record of a round. Its rules are stored beside it, once for many rounds."""

from bjgame.rules import Action
from bjgame.rules.record import Decision, Record
from bjgame.storage.codec.shapes import (
    AMOUNT,
    TEXT,
    WHOLE,
    Codec,
    Converted,
    Field,
    Fields,
    in_a_row,
    list_of,
)

ACTION: Codec[Action] = Converted(str, Action)

_DECISION = Fields(
    Decision,
    action=Field("action", ACTION),
    seen=Field("seen", Converted(list, tuple)),
    funds=Field("funds", AMOUNT),
)

RECORD = Fields(
    Record,
    rules=None,
    bet=Field("bet", WHOLE),
    funds=Field("funds", AMOUNT),
    cards=Field("cards", TEXT),
    decisions=Field("decisions", list_of(in_a_row(_DECISION), tuple), default=[]),
)
