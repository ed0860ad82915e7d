"""A visit in the casino log."""

from datetime import date

from bjgame.casino_log.visits import Expectation, Visit
from bjgame.storage.codec.shapes import AMOUNT, NUMBER, TEXT, Converted, Field, Fields, optional

_EXPECTATION = Fields(
    Expectation,
    plan=Field("plan", TEXT),
    win_per_hour=Field("win_per_hour", NUMBER),
    sd_per_hour=Field("sd_per_hour", NUMBER),
)

VISIT = Fields(
    Visit,
    day=Field("date", Converted(str, date.fromisoformat)),
    table=Field("table", TEXT),
    hours=Field("hours", AMOUNT),
    result=Field("result", AMOUNT),
    note=Field("note", TEXT, default="", is_rare=True),
    expectation=Field("expectation", optional(_EXPECTATION), default=None, is_rare=True),
    imported_as=Field("imported_as", TEXT, default="", is_rare=True),
)
