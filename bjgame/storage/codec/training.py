"""The progress in a drill, and the results of a counter's tests."""

from bjgame.storage.codec.rounds import ACTION
from bjgame.storage.codec.shapes import (
    NUMBER,
    SWITCH,
    TEXT,
    WHOLE,
    Field,
    Fields,
    dict_of,
    in_a_row,
    list_of,
    optional,
    plain,
)
from bjgame.training.drills.catalogue import Sets, SetScore
from bjgame.training.drills.progress import Miss, MissedHand, Progress
from bjgame.training.exam.result import ExamResult

_OWED, _NOT_BEFORE = Field("owed", WHOLE), Field("not_before", WHOLE, default=0)
_MISS = Fields(Miss, owed=_OWED, not_before=_NOT_BEFORE)
_MISSED_HAND = Fields(
    MissedHand,
    owed=_OWED,
    not_before=_NOT_BEFORE,
    cards=Field("cards", TEXT),
    upcard=Field("upcard", TEXT),
    legal=Field("legal", list_of(ACTION, tuple)),
    hands=Field("hands", WHOLE, default=1),
    is_free=Field("is_free", plain(bool), default=False, is_rare=True),
    doubles=Field("doubles", WHOLE, default=0, is_rare=True),
)

PROGRESS = Fields(
    Progress,
    asked=Field("asked", WHOLE, default=0),
    right=Field("right", WHOLE, default=0),
    streak=Field("streak", WHOLE, default=0),
    due=Field("due", dict_of(_MISSED_HAND), default={}),
    bets_due=Field("bets_due", dict_of(_MISS), default={}),
)

_SCORE = in_a_row(
    Fields(
        SetScore,
        day=Field("day", TEXT),
        asked=Field("asked", WHOLE),
        right=Field("right", WHOLE),
        seconds=Field("seconds", NUMBER),
    )
)

SETS = Fields(Sets, best=Field("best", optional(_SCORE)), recent=Field("recent", list_of(_SCORE)))


_RESULT = Fields(
    ExamResult,
    day=Field("day", TEXT),
    is_passed=Field("ready", SWITCH),
    plan_win=Field("plan_win", NUMBER),
    played_win=Field("played_win", NUMBER),
    edition=Field("edition", WHOLE, default=1),
)

RESULTS = list_of(in_a_row(_RESULT))
