"""A counter's own plan as the measure of their bets, plays and counts. It needs no NumPy."""

import math
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from bjgame.counting.keeping_count import decks_unseen, running_count
from bjgame.counting.plan import Plan
from bjgame.rules import Rules
from bjgame.rules.bets import Bets
from bjgame.text import figures


class Skill(StrEnum):
    """What a counter can get wrong."""

    PLAYS = "plays"
    INDICES = "indices"
    BETS = "bets"
    COUNTS = "counts"


@dataclass(frozen=True, slots=True)
class Yardstick:
    """What is right at a table: the player's `plan`, or without one the chart.

    Beside the chart, the indices that the drill has `taught` there are no mistakes either.
    """

    plan: Plan | None = None
    taught: Plan | None = None


BY_THE_CHART = Yardstick()


class Slip(NamedTuple):
    """Whether a bet or a count was wrong, and the chips that it lost on average."""

    is_wrong: bool
    cost: float


def honest_counts(
    plan: Plan, rules: Rules, seen: tuple[int, ...], drift: Fraction = Fraction(0)
) -> tuple[int, ...]:
    """The plan's count, and then any other that a fair look at the tray would give.

    That is one step of the player's rounding either way. `drift` is added to the running count.
    """
    if not rules.has_count:
        return (0,)
    running, unseen = running_count(plan.system, rules, seen) + drift, len(rules.cards) - sum(seen)
    if not plan.system.is_balanced or unseen <= 0:
        return (0 if plan.system.is_balanced else math.floor(running),)
    decks, step = decks_unseen(unseen, plan.rounding), decks_unseen(1, plan.rounding)
    own, *ends = (math.floor(running / max(decks + by, step)) for by in (0, -step, step))
    return own, *(count for count in range(min(ends), max(ends) + 1) if count != own)


def count_name(plan: Plan, count: int) -> str:
    """Such as "true count +2", or for an unbalanced system "running count −4"."""
    return f"{'true' if plan.system.is_balanced else 'running'} count {figures.signed(count)}"


@dataclass(frozen=True, slots=True)
class BetVerdict:
    """The plan's bet on each spot at a count, and how the bets that were made compare.

    A `wanted` of 0 is to sit out. `cost` is 0 for a wrong bet that only adds to the risk, and None
    while the plan's edges are not known.
    """

    count: int
    wanted: int
    is_right: bool
    cost: float | None
    words: str

    @property
    def slip(self) -> Slip:
        """As it is added up."""
        return Slip(not self.is_right, self.cost or 0.0)

    def harm(self, spots: tuple[int, ...]) -> str:
        """What the wrong bets that were judged lose, in a sentence; nothing if it is not known."""
        if self.cost is None:
            return ""
        if self.cost:
            chips = f"{self.cost:,.2f}" if self.cost >= 0.005 else "under 0.01"
            return f"It costs {chips} chips on average."
        if max(spots, default=0) > self.wanted:
            return "It risks more of your bankroll than your plan allows."
        return "It costs nothing at this count, but it is not your plan."


def judge_bet(
    plan: Plan,
    rules: Rules,
    seen: tuple[int, ...],
    spots: tuple[int, ...],
    funds: Decimal,
    others: int,
    drift: Fraction = Fraction(0),
) -> BetVerdict:
    """Judge the bets on the player's spots, or sitting out. Nobody need bet what they lack."""

    def bet_at(count: int) -> int:
        chips = plan.bet(count) or (0 if others else plan.ramp.smallest)
        return chips and max(rules.min_bet, min(chips, int(funds) // (len(spots) or plan.spots)))

    counts = honest_counts(plan, rules, seen, drift)
    count, wanted = counts[0], bet_at(counts[0])
    is_right = set(spots or (0,)) <= {bet_at(each) for each in counts}
    cost: float | None = 0.0
    if not is_right:
        short = wanted * (len(spots) or plan.spots) - sum(spots)
        cost = max(0.0, short * plan.outlook.edge(count)) if plan.outlook else None
    return BetVerdict(count, wanted, is_right, cost, _bet_words(plan, rules, count, wanted))


def _bet_words(plan: Plan, rules: Rules, count: int, wanted: int) -> str:
    planned = plan.bet(count)
    does = f"bets {figures.chips(planned)}" if planned else "sits out"
    on_each = f" on each of {plan.spots} spots" if planned and plan.spots > 1 else ""
    at = f" at {count_name(plan, count)}" if rules.has_count else ""
    instead = ""
    if wanted != planned:
        instead = f"; {'you can cover' if planned else 'with nobody to watch, bet'} {wanted:,}"
    return f"Your plan {does}{on_each}{at}{instead}."


def planned_bets(
    plan: Plan, rules: Rules, seen: tuple[int, ...], funds: Decimal, others: int
) -> Bets:
    """The plan's bet on each of its spots, as far as the chips go; none where it sits out."""
    spots = max(1, min(plan.spots, int(funds) // rules.min_bet))
    wanted = judge_bet(plan, rules, seen, (rules.min_bet,) * spots, funds, others).wanted
    return Bets((wanted,) * spots if wanted else ())


def judge_count(plan: Plan, rules: Rules, seen: tuple[int, ...], given: Fraction) -> Slip:
    """An answer for the running count. A wrong one costs what a bet made by it would lose."""
    drift = given - running_count(plan.system, rules, seen)
    if not drift or not plan.outlook:
        return Slip(bool(drift), 0.0)
    true, believed = (honest_counts(plan, rules, seen, by)[0] for by in (Fraction(0), drift))
    short = (plan.bet(true) - plan.bet(believed)) * plan.spots
    return Slip(True, max(0.0, short * plan.outlook.edge(true)))
