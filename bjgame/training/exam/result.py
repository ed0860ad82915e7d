"""What is remembered of a test."""

from typing import NamedTuple

from bjgame.text import figures

# The first edition dealt shoes by chance, and often passed a player who knew no index.
EDITION = 2


class ExamResult(NamedTuple):
    """The day's ISO date, the verdict, and the win an hour by the plan and as it was played."""

    day: str
    is_passed: bool
    plan_win: float
    played_win: float
    edition: int = EDITION


def chips_an_hour(plan_win: float, played_win: float) -> dict[str, str]:
    """The two wins as they are told, for the fields `plan` and `played` of a sentence."""
    places = 0 if abs(plan_win) >= 10 else 1
    return {"plan": figures.signed(plan_win, places), "played": figures.signed(played_win, places)}
