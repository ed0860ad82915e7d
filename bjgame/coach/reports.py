"""A tally in words: luck and skill, the errors by kind, and how the days compare."""

import math
from datetime import date, timedelta

from bjgame.coach.tally import Day, Errors, Tally
from bjgame.coach.yardstick import Skill
from bjgame.text import figures

FEWEST_ROUNDS = 10


def summary(tally: Tally) -> str:
    """For instance "Down 240: the house edge cost 31, mistakes 88, luck 121"."""
    whole = tally.net % 1 == 0 and abs(tally.edge_cost) >= 10
    costs = (tally.edge_cost - tally.all_in_cost, tally.all_in_cost, tally.mistake_cost)
    edge, all_in, mistakes = (round(cost, 0 if whole else 2) for cost in costs)
    side_bets = round(tally.side_bet_cost, 0 if whole else 2)
    counting = round(tally.counting_gain, 0 if whole else 2)
    # Luck is taken from the rounded parts, so that the sentence adds up.
    luck = round(float(tally.net) - counting + edge + all_in + mistakes + side_bets, 2)
    way = "Up" if tally.net > 0 else "Down"
    standing = f"{way} {figures.amount(tally.net)}" if tally.net else "Level"
    if edge >= 0:
        parts = f"the house edge cost {figures.amount(edge)}, mistakes {figures.amount(mistakes)}"
    else:
        parts = f"your edge gave {figures.amount(edge)}, mistakes cost {figures.amount(mistakes)}"
    if tally.counting_gain:
        parts = f"counting {'cost' if counting < 0 else 'gave'} {figures.amount(counting)}, {parts}"
    if all_in:
        parts += f", lack of chips {figures.amount(all_in)}"
    if tally.side_bet_cost:
        parts += f", side bets {'gave ' if side_bets < 0 else ''}{figures.amount(side_bets)}"
    did = "gave " if luck > 0 else "cost " if side_bets < 0 else ""
    return f"{standing}: {parts}, luck {did}{figures.amount(luck)}"


def accuracy(tally: Tally) -> str:
    """The share of decisions that were no mistake, rounded down."""
    if not tally.decisions:
        return "No decisions yet."
    right = (tally.decisions - tally.mistakes) * 1000 // tally.decisions / 10
    made = figures.counted(tally.mistakes, "mistake")
    return f"Accuracy {right:g}%: {made} in {figures.counted(tally.decisions, 'decision')}."


def deviations(tally: Tally) -> float | None:
    """The luck in standard deviations, with every round counted alike whatever its bet.

    In chips it would follow no normal curve: a player who doubles after a loss is usually ahead.
    Nor would it with side bets, whose rare large wins leave most players behind; they are left out.
    """
    if tally.rounds < FEWEST_ROUNDS or not tally.level_luck_squared:
        return None
    return tally.level_luck / math.sqrt(tally.level_luck_squared)


def how_unusual(tally: Tally) -> str:
    """How often a fair game deals luck as good, or as bad."""
    sigmas = deviations(tally)
    if sigmas is None:
        return f"After {FEWEST_ROUNDS} rounds this will say how unusual your luck is."
    # Where bets have varied, the luck in chips is another figure, and may be of the other sign.
    on_hands = tally.luck - tally.side_bet_luck
    is_level = math.isclose(sigmas * math.sqrt(tally.luck_squared), on_hands, abs_tol=0.005)
    aside = [] if is_level else ["bet sizes"]
    if tally.side_bet_cost or tally.side_bet_luck:
        aside.append("side bets")
    chance = math.erfc(abs(sigmas) / math.sqrt(2)) / 2
    kind = "good" if sigmas > 0 else "bad"
    if chance >= 0.1:
        verdict, who = "ordinary luck", f"{chance:.0%} of players have luck at least this {kind}"
    else:
        verdict = "a notable run" if chance >= 0.01 else "a rare run"
        who = f"{_one_player_in(chance)} has luck this {kind}"
    opening = f"{' and '.join(aside)} aside, {verdict}" if aside else verdict
    return f"{opening.capitalize()}: in a fair game {who}."


def _one_player_in(chance: float) -> str:
    if chance <= 1e-6:
        return "under 1 player in a million"
    return f"about 1 player in {float(f'{1 / chance:.2g}'):,.0f}"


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
