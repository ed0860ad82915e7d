"""A contest's scoresheet, and how past ones ended."""

from bjgame.contest.terms import Entrant, Kind, Moves, Scoresheet, Terms
from bjgame.storage.codec.rounds import ACTION, RULES
from bjgame.storage.codec.shapes import (
    AMOUNT,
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
    tuple_of,
)
from bjgame.storage.contests import DayResult, Finish, TournamentRecord

_MOVES = Fields(
    Moves,
    bets=Field("bets", list_of(WHOLE, tuple)),
    actions=Field("actions", list_of(ACTION, tuple)),
)
_ENTRANT = Fields(
    Entrant,
    face=Field("face", TEXT),
    is_person=Field("person", SWITCH),
    name=Field("name", TEXT),
    folder=Field("folder", TEXT),
)
_TERMS = Fields(
    Terms,
    rules=Field("rules", RULES),
    rounds=Field("rounds", WHOLE),
    chips=Field("chips", WHOLE),
    seats=Field("seats", list_of(in_a_row(_ENTRANT), tuple)),
    watchful_rounds=Field("watchful_rounds", WHOLE),
    careless_rivals=Field("careless_rivals", SWITCH),
    secret_last_bet=Field("secret_last_bet", SWITCH),
    knock_out_every=Field("knock_out_every", WHOLE),
    targets=Field("targets", list_of(WHOLE, tuple)),
)
KIND: Codec[Kind] = Converted(str, Kind)
SCORESHEET = Fields(
    Scoresheet,
    seed=Field("seed", WHOLE),
    day=Field("day", TEXT),
    rounds=Field("rounds", list_of(in_a_row(_MOVES), tuple)),
    own_terms=Field("terms", optional(_TERMS), default=None, is_rare=True),
    stop=Field("stop", TEXT, default="", is_rare=True),
)

_FINISH = Fields(
    Finish,
    seed=Field("seed", WHOLE),
    stop=Field("stop", TEXT),
    day=Field("day", TEXT),
    place=Field("place", WHOLE),
    among=Field("among", WHOLE),
    chips=Field("chips", AMOUNT),
)
FINISHES = list_of(_FINISH)
OWED = list_of(tuple_of(TEXT, _FINISH))

_DAY_RESULT = Fields(
    DayResult,
    day=Field("day", TEXT),
    place=Field("place", optional(WHOLE)),
    chips=Field("chips", AMOUNT),
)
RECORD = Fields(
    TournamentRecord,
    played=Field("played", WHOLE),
    won=Field("won", WHOLE),
    days=Field("days", list_of(_DAY_RESULT, tuple)),
)
