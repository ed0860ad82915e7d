"""The sum of the visits against what was expected, in figures and in plain words."""

import math
from collections.abc import Collection, Iterable
from decimal import Decimal
from statistics import NormalDist
from typing import NamedTuple

from bjgame.casino_log.cells import date_words
from bjgame.casino_log.visits import Visit
from bjgame.language import _, ngettext
from bjgame.rules.ruleset import title_of
from bjgame.text import figures

BAND = 2  # standard deviations each way, which hold 19 results in 20
_RAREST = 10_000


class Totals(NamedTuple):
    """Some visits added up. Hours are independent, so variances add."""

    hours: Decimal = Decimal(0)
    result: Decimal = Decimal(0)
    expected: float = 0.0
    variance: float = 0.0

    @property
    def sd(self) -> float:
        """The standard deviation of the result."""
        return math.sqrt(self.variance)

    @property
    def luck(self) -> float | None:
        """How far the result is above what was expected, in standard deviations."""
        return (float(self.result) - self.expected) / self.sd if self.variance else None

    @property
    def hours_to_know(self) -> float | None:
        """The further hours like these until breaking even is below the band; None if never."""
        if self.expected <= 0:
            return None
        return float(self.hours) * max(0, (BAND * self.sd / self.expected) ** 2 - 1)


def running_totals(visits: Iterable[Visit]) -> list[Totals]:
    """From nothing, the totals after each visit that has a plan."""
    totals = [Totals()]
    for visit in visits:
        if plan := visit.expectation:
            last, hours = totals[-1], float(visit.hours)
            expected = last.expected + hours * plan.win_per_hour
            variance = last.variance + hours * plan.sd_per_hour**2
            totals.append(
                Totals(last.hours + visit.hours, last.result + visit.result, expected, variance)
            )
    return totals


def hours_figure(hours: Decimal) -> str:
    """A length of play, to no more places than it needs: "3", "3.5" or "3.33"."""
    return figures.number(hours, next((n for n in (0, 1) if round(hours, n) == hours), 2))


def hours_words(hours: Decimal) -> str:
    """The same with its unit."""
    return ngettext("{number} hour", "{number} hours", hours).format(number=hours_figure(hours))


def visit_words(visit: Visit) -> str:
    """A visit as a label."""
    return _("{date}, {table}, {result} in {hours}").format(
        date=date_words(visit.day),
        table=title_of(visit.table) or _("No table"),
        result=figures.signed(visit.result),
        hours=hours_words(visit.hours),
    )


def headline(visits: Collection[Visit]) -> str:
    """The result of every visit, with a plan or without."""
    words = ngettext(
        "{result} in {hours}, over {number} visit",
        "{result} in {hours}, over {number} visits",
        len(visits),
    )
    return words.format(
        result=figures.signed(sum(each.result for each in visits)),
        hours=hours_words(sum((each.hours for each in visits), Decimal(0))),
        number=figures.number(len(visits)),
    )


def verdict(visits: Collection[Visit]) -> str:
    """How unusual the result is, how long it would take to know more, and what is left out."""
    totals = running_totals(visits)[-1]
    if totals.luck is None:
        return _("No visit has a plan yet, so there is nothing to hold the result against.")
    told = [_against_the_plan(totals), _how_unusual(totals.luck), _how_long(totals)]
    if bare := [each for each in visits if not each.expectation]:
        words = ngettext(
            "This leaves out {number} visit with no plan: {result} in {hours}.",
            "This leaves out {number} visits with no plan: {result} in {hours}.",
            len(bare),
        )
        hours = hours_words(sum((each.hours for each in bare), Decimal(0)))
        result = figures.signed(sum(each.result for each in bare))
        told.append(words.format(number=figures.number(len(bare)), result=result, hours=hours))
    return " ".join(told)


def _against_the_plan(totals: Totals) -> str:
    gap = round(float(totals.result)) - round(totals.expected)
    words = _("You are {gap} above the {expected} that your plan expected.")
    if gap < 0:
        words = _("You are {gap} below the {expected} that your plan expected.")
    elif not gap:
        words = _("You are at the {expected} that your plan expected.")
    return words.format(gap=figures.amount(gap), expected=figures.signed(round(totals.expected)))


def _how_unusual(luck: float) -> str:
    chance = NormalDist().cdf(-abs(luck))
    if chance < 1 / _RAREST:
        return _("Luck alone hardly ever does that: check the visits, the plan and your play.")
    if abs(luck) <= BAND and luck >= 0:
        words = _("That is ordinary luck: about 1 player in {number} does as well or better.")
    elif abs(luck) <= BAND:
        words = _("That is ordinary luck: about 1 player in {number} does as badly or worse.")
    elif luck > 0:
        words = _("That is unusual: only about 1 player in {number} does as well or better.")
    else:
        words = _("That is unusual: only about 1 player in {number} does as badly or worse.")
    return words.format(number=figures.number(_roughly(1 / chance)))


def _how_long(totals: Totals) -> str:
    if (more := totals.hours_to_know) is None:
        return _("The plan expects no win, so more hours will not bring one.")
    words = _("It would take about {hours} more to tell this plan’s win from breaking even.")
    if not more:
        more = 3 * float(totals.hours)
        words = _(
            "These hours are enough to tell the plan’s win from breaking even, and about {hours}"
            " more would halve the doubt."
        )
    return words.format(hours=hours_words(Decimal(max(1, _roughly(more)))))


def _roughly(value: float) -> int:
    return round(float(f"{value:.2g}"))
