"""A counter's own plan as the measure of their bets, plays and counts. It needs no NumPy."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from bjgame.counting.keeping_count import decks_unseen, running_count
from bjgame.counting.plan import Plan, bet_limits
from bjgame.language import _, ngettext
from bjgame.rules import Action, Rules
from bjgame.rules.bets import Bets
from bjgame.text import figures

# For a bet of 1, a spot's variance and two spots' covariance: they share a dealer.
_VARIANCE, _COVARIANCE = 1.332, 0.4885
# A bet of equal risk is seldom a round figure, so one within this share of it will do.
_NEAR_ENOUGH = 0.1


class Skill(StrEnum):
    """What a counter can get wrong."""

    PLAYS = "plays"
    INDICES = "indices"
    BETS = "bets"
    COUNTS = "counts"

    @property
    def label(self) -> str:
        """What the player knows it as."""
        labels = _("Plays"), _("Indices"), _("Bets"), _("Counts")
        return dict(zip(Skill, labels, strict=True))[self]


class Misplay(NamedTuple):
    """The right play at a decision that was a mistake, and what the mistake cost."""

    play: Action
    cost: float


Misplays = Mapping[int, Misplay]  # a round's, by the decisions' numbers


@dataclass(frozen=True, slots=True)
class Yardstick:
    """What is right at a table: the player's `plan`, or without one the chart.

    Beside the chart, the indices that the drill has `taught` there are no mistakes either.
    A round that has been graded has its mistakes `kept`, and they stand.
    """

    plan: Plan | None = None
    taught: Plan | None = None
    kept: Misplays | None = None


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
    if not plan.system.is_balanced_at(rules):
        return (math.floor(running),)
    if unseen <= 0:
        return (0,)
    decks, step = decks_unseen(rules, unseen, plan.rounding), decks_unseen(rules, 1, plan.rounding)
    own, *ends = (math.floor(running / max(decks + by, step)) for by in (0, -step, step))
    return own, *(count for count in range(min(ends), max(ends) + 1) if count != own)


def count_name(plan: Plan, rules: Rules, count: int) -> str:
    """Such as "true count +2", or for an unbalanced system "running count −4"."""
    is_true = plan.system.is_balanced_at(rules)
    name = _("true count {count}") if is_true else _("running count {count}")
    return name.format(count=figures.signed(count))


def cost_words(cost: float, rules: Rules) -> str:
    """A small amount with its unit: "1.25 chips", or "under 0.01 points"."""
    if cost < 0.005:
        return _("under 0.01 chips") if rules.plays_for_chips else _("under 0.01 points")
    words = _("{amount} chips") if rules.plays_for_chips else _("{amount} points")
    return words.format(amount=figures.number(cost, 2))


def equal_risk(chips: int, planned_spots: int, spots: int) -> float:
    """The bet on each of some `spots` with the risk of ruin of `chips` on each that is planned."""
    planned, played = (_VARIANCE + (each - 1) * _COVARIANCE for each in (planned_spots, spots))
    return chips * planned / played


def _bet_on(spots: int, plan: Plan, rules: Rules, chips: int) -> int:
    """One of a plan's bets for a number of spots: a round figure, within the table's limits."""
    exact, (least, most) = equal_risk(chips, plan.spots, spots), bet_limits(rules)
    if chips == least or chips == plan.ramp.smallest < plan.ramp.largest:
        exact = min(exact, chips)  # a bet that only waits for a good count is never raised
    step = 5 if exact >= 25 and spots != plan.spots else 1
    return chips and min(max(round(exact / step) * step, least), most)


@dataclass(frozen=True, slots=True)
class BetVerdict:
    """The bet that a plan wants on each of some `spots` at a count, and how those made compare.

    A `wanted` of 0 is to sit out. `cost` is 0 for a wrong bet that only adds to the risk, and None
    while the plan's edges are not known.
    """

    plan: Plan
    rules: Rules
    spots: int
    count: int
    wanted: int
    is_right: bool
    cost: float | None

    @property
    def slip(self) -> Slip:
        """As it is added up."""
        return Slip(not self.is_right, self.cost or 0.0)

    @property
    def words(self) -> str:
        """The plan's bet; then what is wanted in its place, if that is another."""
        planned = self.plan.bet(self.count)
        if not planned:
            instead = _("With nobody to watch, bet {chips}.") if self.wanted else ""
        elif self.wanted < _bet_on(self.spots, self.plan, self.rules, planned):
            instead = _("You can cover {chips}.")
        elif self.wanted != planned:
            instead = ngettext(
                "On {spots} spot, bet {chips}.", "On {spots} spots, bet {chips} each.", self.spots
            )
        else:
            instead = ""
        instead = instead.format(chips=figures.number(self.wanted), spots=self.spots)
        return f"{self._planned_words(planned)} {instead}".strip()

    def _planned_words(self, planned: int) -> str:
        spots, has_count = self.plan.spots, self.rules.has_count
        if not planned:
            words = _("Your plan sits out at {count}.")
        elif spots > 1 and has_count:
            words = _("Your plan bets {chips} on each of {spots} spots at {count}.")
        elif spots > 1:
            words = _("Your plan bets {chips} on each of {spots} spots.")
        else:
            words = (
                _("Your plan bets {chips} at {count}.")
                if has_count
                else _("Your plan bets {chips}.")
            )
        count = count_name(self.plan, self.rules, self.count)
        return words.format(chips=figures.chips(planned), spots=spots, count=count)

    def harm(self, spots: tuple[int, ...]) -> str:
        """What the wrong bets that were judged lose, in a sentence; nothing if it is not known."""
        if self.cost is None:
            return ""
        if self.cost:
            return _("It costs {cost} on average.").format(cost=cost_words(self.cost, self.rules))
        if max(spots, default=0) > self.wanted:
            return _("It risks more of your bankroll than your plan allows.")
        return _("It costs nothing at this count, but it is not your plan.")


def judge_bet(
    plan: Plan,
    rules: Rules,
    seen: tuple[int, ...],
    spots: tuple[int, ...],
    funds: Decimal,
    others: int,
    drift: Fraction = Fraction(0),
) -> BetVerdict:
    """Judge the bets on the player's spots, or sitting out. Nobody need bet what they lack.

    On more or fewer spots than the plan's, the right bet is the one of equal risk.
    """
    many = len(spots) or plan.spots

    def planned_at(count: int) -> int:
        return plan.bet(count) or (0 if others else plan.ramp.smallest)

    def wanted_at(count: int) -> int:
        chips = _bet_on(many, plan, rules, planned_at(count))
        return chips and max(rules.min_bet, min(chips, int(funds) // many))

    def will_do(chips: int, count: int) -> bool:
        exact = equal_risk(planned_at(count), plan.spots, many)
        is_near = many != plan.spots and abs(chips - exact) <= _NEAR_ENOUGH * exact
        return is_near or chips == wanted_at(count)

    counts = honest_counts(plan, rules, seen, drift)
    count, wanted = counts[0], wanted_at(counts[0])
    is_right = all(any(will_do(chips, each) for each in counts) for chips in spots or (0,))
    cost: float | None = 0.0
    if not is_right:
        short = wanted * many - sum(spots)
        cost = max(0.0, short * plan.edges.edge(count)) if plan.edges else None
    return BetVerdict(plan, rules, many, count, wanted, is_right, cost)


def planned_bets(
    plan: Plan, rules: Rules, seen: tuple[int, ...], funds: Decimal, others: int, chosen: int = 1
) -> Bets:
    """The plan's bets, as far as the chips go; none where it sits out.

    They are on the plan's spots, or on as many as the player has `chosen` if that is more.
    """
    spots = max(1, min(max(plan.spots, chosen), int(funds) // rules.min_bet))
    wanted = judge_bet(plan, rules, seen, (rules.min_bet,) * spots, funds, others).wanted
    return Bets((wanted,) * spots if wanted else ())


def judge_count(plan: Plan, rules: Rules, seen: tuple[int, ...], given: Fraction) -> Slip:
    """An answer for the running count. A wrong one costs what a bet made by it would lose."""
    drift = given - running_count(plan.system, rules, seen)
    if not drift or not plan.edges:
        return Slip(bool(drift), 0.0)
    true, believed = (honest_counts(plan, rules, seen, by)[0] for by in (Fraction(0), drift))
    short = (plan.bet(true) - plan.bet(believed)) * plan.spots
    return Slip(True, max(0.0, short * plan.edges.edge(true)))
