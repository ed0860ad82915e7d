"""The progress in a drill."""

from bjgame.coach.drills.progress import MissedHand, Progress
from bjgame.storage.codec.rounds import ACTION
from bjgame.storage.codec.shapes import TEXT, WHOLE, Field, Fields, dict_of, list_of

_MISSED_HAND = Fields(
    MissedHand,
    owed=Field("owed", WHOLE),
    cards=Field("cards", TEXT),
    upcard=Field("upcard", TEXT),
    legal=Field("legal", list_of(ACTION, tuple)),
    hands=Field("hands", WHOLE, default=1),
)

PROGRESS = Fields(
    Progress,
    asked=Field("asked", WHOLE, default=0),
    right=Field("right", WHOLE, default=0),
    streak=Field("streak", WHOLE, default=0),
    due=Field("due", dict_of(_MISSED_HAND), default={}),
)
