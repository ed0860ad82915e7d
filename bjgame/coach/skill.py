"""A tally's errors by kind, and how the player's days compare, in words."""

from datetime import date, timedelta

from bjgame.coach.counter import Skill
from bjgame.coach.tally import Day, Errors, Tally

_WEEK = timedelta(days=7)


def errors_by_skill(tally: Tally) -> dict[Skill, Errors]:
    """All four kinds of error; or none, for a player who has never been judged by a plan."""
    return {skill: tally.errors(skill) for skill in Skill} if tally.counters_errors else {}


def errors_words(errors: Errors) -> str:
    """Such as "3 wrong of 120"."""
    return f"{errors.wrong:,} wrong of {errors.asked:,}" if errors.asked else "none asked yet"


def by_day(tally: Tally) -> dict[date, Day]:
    """The days on which a decision was made, earliest first."""
    return {date.fromisoformat(when): day for when, day in sorted(tally.days.items())}


def day_name(when: date) -> str:
    """Such as "3 Mar"."""
    return f"{when.day} {when:%b}"


def trend(tally: Tally, today: date) -> str:
    """The latest day, beside one at least a week before it, or else the first."""
    days = by_day(tally)
    if not days:
        return "Your next decision will be the first point on these plots"
    first, latest = min(days), max(days)
    opening = "Today" if latest == today else f"On {day_name(latest)}"
    share, pace = _share_and_pace(days[latest])
    sentence = f"{opening} {share} of your plays were right at the first try{pace}"
    if first == latest:
        return sentence
    earlier = max((when for when in days if when <= latest - _WEEK), default=first)
    return f"{sentence}; on {day_name(earlier)}, {''.join(_share_and_pace(days[earlier]))}"


def _share_and_pace(day: Day) -> tuple[str, str]:
    pace = "" if day.pace is None else f", in {day.pace:.1f} s each"
    return f"{day.accuracy:g}%", pace
