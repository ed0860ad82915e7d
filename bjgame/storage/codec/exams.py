"""The results of a counter's tests at one table."""

from bjgame.storage.codec.shapes import NUMBER, SWITCH, TEXT, Field, Fields, in_a_row, list_of
from bjgame.training.exam.result import ExamResult

_RESULT = Fields(
    ExamResult,
    day=Field("day", TEXT),
    is_ready=Field("ready", SWITCH),
    plan_win=Field("plan_win", NUMBER),
    played_win=Field("played_win", NUMBER),
)

RESULTS = list_of(in_a_row(_RESULT))
