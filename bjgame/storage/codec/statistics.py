"""A tally of graded rounds."""

from bjgame.coach.tally import Mistake, Tally
from bjgame.storage.codec.rounds import ACTION
from bjgame.storage.codec.shapes import (
    AMOUNT,
    NUMBER,
    SWITCH,
    WHOLE,
    Codec,
    Converted,
    Field,
    Fields,
    dict_of,
    in_a_row,
    list_of,
)
from bjgame.text.cells import ACE, EVERY_ROW, Row, card_key

_ROWS = {row.key: row for row in EVERY_ROW}
_CARD_NUMBERS = {card_key(number): number for number in range(1, ACE + 1)}
_ROW: Codec[Row] = Converted(lambda row: row.key, _ROWS.__getitem__)
_CARD_NUMBER: Codec[int] = Converted(card_key, _CARD_NUMBERS.__getitem__)

_MISTAKE = Fields(
    Mistake,
    cost=Field("cost", NUMBER),
    round_number=Field("round", WHOLE),
    decision=Field("decision", WHOLE),
    row=Field("row", _ROW),
    upcard=Field("upcard", _CARD_NUMBER),
    action=Field("action", ACTION),
    play=Field("play", ACTION),
    is_even_money=Field("even_money", SWITCH, default=False),
)

TALLY = Fields(
    Tally,
    rounds=Field("rounds", WHOLE),
    net=Field("net", AMOUNT),
    edge_cost=Field("edge_cost", NUMBER),
    mistake_cost=Field("mistake_cost", NUMBER),
    luck_squared=Field("luck_squared", NUMBER),
    cells=Field("cells", dict_of(Converted(list, list)), default={}),
    costliest=Field("costliest", list_of(in_a_row(_MISTAKE)), default=[]),
    curve=Field("curve", list_of(Converted(list, tuple)), default=[]),
    stride=Field("stride", WHOLE, default=1),
)
