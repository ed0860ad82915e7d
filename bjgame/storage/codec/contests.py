"""A tournament's scoresheet, and the player's record."""

from bjgame.storage.codec.rounds import ACTION
from bjgame.storage.codec.shapes import (
    AMOUNT,
    TEXT,
    WHOLE,
    Field,
    Fields,
    in_a_row,
    list_of,
    optional,
)
from bjgame.storage.contests import DayResult, Moves, Scoresheet, TournamentRecord

_MOVES = Fields(
    Moves,
    bets=Field("bets", list_of(WHOLE, tuple)),
    actions=Field("actions", list_of(ACTION, tuple)),
)
SCORESHEET = Fields(
    Scoresheet,
    seed=Field("seed", WHOLE),
    day=Field("day", TEXT),
    rounds=Field("rounds", list_of(in_a_row(_MOVES), tuple)),
)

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
