"""A tally of graded rounds."""

from bjgame.coach.tally import Mistake, Tally
from bjgame.storage.codec.shapes import (
    AMOUNT,
    NUMBER,
    TEXT,
    WHOLE,
    Converted,
    Field,
    Fields,
    dict_of,
    in_a_row,
    list_of,
)

_MISTAKE = Fields(
    Mistake,
    cost=Field("cost", NUMBER),
    round_number=Field("round", WHOLE),
    decision=Field("decision", WHOLE),
    row=Field("row", TEXT),
    upcard=Field("upcard", TEXT),
    action=Field("action", TEXT),
    play=Field("play", TEXT),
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
