"""A counter's own plan as the measure of their bets, plays and counts. It needs no NumPy."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from bjgame.counting.keeping_count import ace_adjustment, aces_due, decks_unseen, running_count
from bjgame.counting.plan import Plan, bet_limits
from bjgame.language import _, ngettext
from bjgame.rules import Action, Rules
from bjgame.rules.bets import Bets
from bjgame.rules.record import Record
from bjgame.rules.shoe_entry import LastRound, must_wait, why_wait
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


def betting_counts(
    plan: Plan, rules: Rules, seen: tuple[int, ...], drift: Fraction = Fraction(0)
) -> tuple[int, ...]:
    """The same for bets, which go by any side count of aces as well.

    Whoever misjudges the decks unseen misjudges the aces that are due by as much.
    """
    if not (plan.counts_aces and rules.has_count):
        return honest_counts(plan, rules, seen, drift)
    drift += ace_adjustment(plan.system, rules, seen)
    step = decks_unseen(rules, 1, plan.rounding)
    leeway = plan.system.ace_weight * aces_due(rules, rules.deck_size) * step if any(seen) else 0
    own = honest_counts(plan, rules, seen, drift)
    ends = [honest_counts(plan, rules, seen, drift + by)[0] for by in (-leeway, leeway)]
    fair = range(min(*own, *ends), max(*own, *ends) + 1)
    return own[0], *(count for count in fair if count != own[0])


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


@dataclass(frozen=True, slots=True)
class BetVerdict:
    """What a plan wants at a count, and how the bets that were made compare.

    `wanted` is on each of the `spots`. It is 0 to sit out, or where the plan `leaves` the shoe.
    `cost` is 0 for a wrong bet that only adds to the risk, and None while the plan's edges are not
    known.
    """

    plan: Plan
    rules: Rules
    spots: int
    count: int
    wanted: int
    is_right: bool
    cost: float | None
    last_round: LastRound = LastRound.NONE
    leaves: bool = False

    @property
    def slip(self) -> Slip:
        """As it is added up."""
        return Slip(not self.is_right, self.cost or 0.0)

    @property
    def words(self) -> str:
        """The plan's bet; then what is wanted in its place, if that is another."""
        if must_wait(self.rules, self.last_round):
            return why_wait()
        is_in = self.last_round is LastRound.PLAYED
        planned, spots = self.plan.bet(self.count, is_in), self.plan.spots_at(self.count, is_in)
        if not planned or self.leaves:
            instead = _("With nobody to watch, bet {chips}.") if self.wanted else ""
        elif self.wanted < _bet_on(self.spots, self.plan, self.rules, planned, spots):
            instead = _("You can cover {chips}.")
        elif self.wanted != planned:
            instead = ngettext(
                "On {spots} spot, bet {chips}.", "On {spots} spots, bet {chips} each.", self.spots
            )
        else:
            instead = ""
        instead = instead.format(chips=figures.number(self.wanted), spots=self.spots)
        return f"{self._planned_words(planned, spots)} {instead}".strip()

    def _planned_words(self, planned: int, spots: int) -> str:
        plan, has_count = self.plan, self.rules.has_count
        is_watching = self.last_round is not LastRound.PLAYED
        if self.leaves:
            words = _("Your plan leaves this shoe at {count}.")
        elif is_watching and plan.enter_at is not None and self.count < plan.enter_at:
            words = _("Your plan watches at {count}, and goes in at {enter}.")
        elif not planned:
            words = _("Your plan sits out at {count}.")
        elif spots > 1 and has_count:
            words = _("Your plan bets {chips} on each of {spots} spots at {count}.")
        elif spots > 1:
            words = _("Your plan bets {chips} on each of {spots} spots.")
        elif plan.ramp.spots:
            words = _("Your plan bets {chips} on one spot at {count}.")
        elif has_count:
            words = _("Your plan bets {chips} at {count}.")
        else:
            words = _("Your plan bets {chips}.")
        count, enter = count_name(plan, self.rules, self.count), figures.signed(plan.enter_at or 0)
        if plan.counts_aces:
            count = _("{count} with the aces").format(count=count)
        return words.format(chips=figures.chips(planned), spots=spots, count=count, enter=enter)

    def harm(self, spots: tuple[int, ...]) -> str:
        """What the wrong bets that were judged lose, in a sentence; nothing if it is not known."""
        if self.cost is None:
            return ""
        if self.cost:
            return _("It costs {cost} on average.").format(cost=cost_words(self.cost, self.rules))
        if max(spots, default=0) > self.wanted or len(spots) > self.spots:
            return _("It risks more of your bankroll than your plan allows.")
        return _("It costs nothing at this count, but it is not your plan.")


def _bet_on(spots: int, plan: Plan, rules: Rules, chips: int, planned_spots: int) -> int:
    """One of a plan's bets for a number of spots: a round figure, within the table's limits."""
    exact, (least, most) = equal_risk(chips, planned_spots, spots), bet_limits(rules)
    if chips == least or chips == plan.ramp.smallest < plan.ramp.largest:
        exact = min(exact, chips)  # a bet that only waits for a good count is never raised
    step = 5 if exact >= 25 and spots != planned_spots else 1
    return chips and min(max(round(exact / step) * step, least), most)


def _cost(plan: Plan, count: int, chips_short: int) -> float | None:
    """What it loses to stake so many chips fewer than the plan does."""
    return max(0.0, chips_short * plan.edges.edge(count)) if plan.edges else None


def _stake(plan: Plan, count: int, last_round: LastRound) -> int:
    """The plan's chips on all its spots."""
    is_in = last_round is LastRound.PLAYED
    return 0 if plan.leaves_at(count) else plan.bet(count, is_in) * plan.spots_at(count, is_in)


def judge_record(plan: Plan, record: Record) -> BetVerdict:
    """Judge the bets of a round that has been dealt."""
    notes, bets = record.notes, record.own_bets
    return judge_bet(
        plan,
        record.rules,
        notes.seen,
        bets,
        record.funds,
        record.others,
        last_round=notes.last_round,
    )


def judge_bet(
    plan: Plan,
    rules: Rules,
    seen: tuple[int, ...],
    spots: tuple[int, ...],
    funds: Decimal,
    others: int,
    drift: Fraction = Fraction(0),
    last_round: LastRound = LastRound.NONE,
) -> BetVerdict:
    """Judge the bets on the player's spots, or sitting out. Nobody need bet what they lack.

    Where the ramp gives spots by count, they are part of the right bet. Otherwise, on more or fewer
    spots than the plan's, the right bet is the one of equal risk.
    """
    counts = betting_counts(plan, rules, seen, drift)
    if must_wait(rules, last_round):
        return BetVerdict(plan, rules, plan.spots, counts[0], 0, True, 0.0, last_round)
    is_in = last_round is LastRound.PLAYED

    def leaves_at(count: int) -> bool:
        return any(seen) and plan.leaves_at(count)

    def planned_at(count: int) -> tuple[int, int]:
        if chips := plan.bet(count, is_in):
            return chips, plan.spots_at(count, is_in)
        return 0 if others else plan.ramp.smallest, min(plan.ramp.spots, default=plan.spots)

    def spots_at(count: int) -> int:
        if plan.ramp.spots:
            return _spots_covered(planned_at(count)[1], rules, funds)
        return len(spots) or plan.spots

    def wanted_at(count: int) -> int:
        many = spots_at(count)
        chips = 0 if leaves_at(count) else _bet_on(many, plan, rules, *planned_at(count))
        return chips and max(rules.min_bet, min(chips, int(funds) // many))

    def will_do(chips: int, count: int) -> bool:
        many, (planned, planned_spots) = spots_at(count), planned_at(count)
        if leaves_at(count) or len(spots) not in (0, many):
            return False
        exact = equal_risk(planned, planned_spots, many)
        is_near = many != planned_spots and abs(chips - exact) <= _NEAR_ENOUGH * exact
        return is_near or chips == wanted_at(count)

    count = counts[0]
    many, wanted = spots_at(count), wanted_at(count)
    is_right = all(any(will_do(chips, each) for each in counts) for chips in spots or (0,))
    cost = 0.0 if is_right else _cost(plan, count, wanted * many - sum(spots))
    return BetVerdict(
        plan, rules, many, count, wanted, is_right, cost, last_round, leaves_at(count)
    )


def _spots_covered(spots: int, rules: Rules, funds: Decimal) -> int:
    return max(1, min(spots, int(funds) // rules.min_bet))


def planned_bets(
    plan: Plan,
    rules: Rules,
    seen: tuple[int, ...],
    funds: Decimal,
    others: int,
    chosen: int = 1,
    last_round: LastRound = LastRound.NONE,
) -> Bets:
    """The plan's bets, as far as the chips go; none where it sits out or leaves.

    They are on the plan's spots. If those are the same at every count, and the player has `chosen`
    more, they are on that many.
    """
    least = (rules.min_bet,) * _spots_covered(max(plan.spots, chosen), rules, funds)
    verdict = judge_bet(plan, rules, seen, least, funds, others, last_round=last_round)
    return Bets((verdict.wanted,) * verdict.spots if verdict.wanted else ())


def judge_leaving(plan: Plan, rules: Rules, seen: tuple[int, ...], last_round: LastRound) -> Slip:
    """Leaving a shoe. Where the plan stays, that costs what its next bet would have won."""
    counts = betting_counts(plan, rules, seen)
    if must_wait(rules, last_round) or any(map(plan.leaves_at, counts)):
        return Slip(False, 0.0)
    return Slip(True, _cost(plan, counts[0], _stake(plan, counts[0], last_round)) or 0.0)


def judge_count(
    plan: Plan,
    rules: Rules,
    seen: tuple[int, ...],
    given: Fraction,
    last_round: LastRound = LastRound.NONE,
) -> Slip:
    """An answer for the running count. A wrong one costs what a bet made by it would lose."""
    drift = given - running_count(plan.system, rules, seen)
    if not drift:
        return Slip(False, 0.0)
    true, believed = (betting_counts(plan, rules, seen, by)[0] for by in (Fraction(0), drift))
    short = _stake(plan, true, last_round) - _stake(plan, believed, last_round)
    return Slip(True, _cost(plan, true, short) or 0.0)
