"""A counter's plan. It holds its system's tags and its indices, so that it outlives their files."""

from fractions import Fraction
from typing import Any

from bjgame.counting.indices import Index
from bjgame.counting.keeping_count import Rounding
from bjgame.counting.plan import Edges, Plan
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import CountSystem
from bjgame.rules.cells import Cell, Kind, Row
from bjgame.storage.codec.rounds import ACTION, RULES
from bjgame.storage.codec.shapes import (
    NONSENSE,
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
)

_LENGTHS: Codec[range] = Converted(lambda cards: [cards.start, cards.stop], lambda d: range(*d))

_ROW = Fields(
    Row,
    kind=Field("kind", Converted(str, Kind)),
    number=Field("number", WHOLE),
    cards=Field("cards", _LENGTHS, default=[0, 0], is_rare=True),
    is_free=Field("is_free", plain(bool), default=False, is_rare=True),
    doubles=Field("doubles", WHOLE, default=0, is_rare=True),
)

_CELL = Fields(Cell, row=Field("row", in_a_row(_ROW)), upcard=Field("upcard", WHOLE))

_INDEX = Fields(
    Index,
    cell=Field("cell", in_a_row(_CELL)),
    count=Field("count", WHOLE),
    at_or_above=Field("at_or_above", ACTION),
    below=Field("below", ACTION),
    gain=Field("gain", NUMBER),
)

_SYSTEM = Fields(
    CountSystem,
    name=Field("name", TEXT),
    tags=Field("tags", list_of(Converted(str, Fraction), tuple)),
    red_tags=Field("red_tags", list_of(Converted(str, Fraction), tuple), default=[], is_rare=True),
    start_per_deck=Field("start_per_deck", optional(WHOLE), default=None, is_rare=True),
    own_start=Field("start", optional(WHOLE), default=None, is_rare=True),
)

_EDGES = Fields(
    Edges,
    rules=Field("rules", RULES),
    lowest=Field("lowest", WHOLE),
    frequencies=Field("frequencies", list_of(NUMBER, tuple)),
    by_count=Field("edges", list_of(NUMBER, tuple)),
    win=Field("win_per_hour", NUMBER, default=0.0, is_rare=True),
    sd=Field("sd_per_hour", NUMBER, default=0.0, is_rare=True),
)

_INDICES = list_of(in_a_row(_INDEX), tuple)

_PLAN = Fields(
    Plan,
    system=Field("system", _SYSTEM),
    rounding=Field("rounding", Converted(str, Rounding)),
    indices=Field("indices", _INDICES),
    own_indices=Field("own_indices", optional(_INDICES), default=None),
    ramp=Field("ramp", Converted(str, Ramp.parse)),
    is_own_ramp=Field("own_ramp", SWITCH),
    smallest_bet=Field("smallest_bet", WHOLE),
    spread=Field("spread", WHOLE),
    sit_out_below=Field("sit_out_below", optional(WHOLE)),
    spots=Field("spots", WHOLE),
    others=Field("others", WHOLE),
    bankroll=Field("bankroll", WHOLE),
    is_own_bankroll=Field("own_bankroll", SWITCH, default=True),
    bankroll_needed=Field("bankroll_needed", WHOLE, default=0, is_rare=True),
    rounds_per_hour=Field("rounds_per_hour", optional(WHOLE)),
    trip_hours=Field("trip_hours", WHOLE),
    enter_at=Field("enter_at", optional(WHOLE), default=None, is_rare=True),
    leave_below=Field("leave_below", optional(WHOLE), default=None, is_rare=True),
    counts_aces=Field("counts_aces", SWITCH, default=False, is_rare=True),
    risk=Field("risk", optional(NUMBER), default=None, is_rare=True),
    is_own_smallest_bet=Field("own_smallest_bet", SWITCH, default=False, is_rare=True),
    switched_off=Field("switched_off", _INDICES, default=[], is_rare=True),
    shared_counts=Field("shared_counts", WHOLE, default=0, is_rare=True),
    unrounded=Field("unrounded", _INDICES, default=[], is_rare=True),
    edges=Field("outlook", optional(_EDGES), default=None, is_rare=True),
)


def _read(data: Any) -> Plan | None:
    try:
        return _PLAN.read(data)
    except NONSENSE:
        return None  # a plan that makes no sense must not keep anyone from the table


PLAN: Codec[Plan | None] = Converted(optional(_PLAN).write, _read)
