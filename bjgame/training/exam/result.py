"""What is remembered of a test."""

from typing import NamedTuple


class ExamResult(NamedTuple):
    """The day's ISO date, the verdict, and the win an hour by the plan and as it was played."""

    day: str
    is_ready: bool
    plan_win: float
    played_win: float


def places_for(plan_win: float) -> int:
    """To how many places a test's chips an hour are told."""
    return 0 if abs(plan_win) >= 10 else 1
