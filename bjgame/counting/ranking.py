"""Games in order of their win an hour, and what may truly be said of that order."""

import itertools
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bjgame.counting import verdict
from bjgame.counting.forecast import ERRORS_TO_BE_SURE, Forecast
from bjgame.counting.games import Outcome
from bjgame.language import _, ngettext, pgettext
from bjgame.text.figures import number, percentage, signed


class Win(NamedTuple):
    """A win an hour, and its standard error."""

    chips: float
    error: float

    def is_above(self, other: "Win") -> bool:
        """Whether the two are apart, even with two errors on each."""
        return self.chips - other.chips > ERRORS_TO_BE_SURE * (self.error + other.error)


def win_of(figures: Forecast) -> Win:
    """The win among a plan's figures."""
    return Win(figures.win_per_hour, figures.error_per_hour)


def win_as_bet(outcome: Outcome) -> Win:
    """With the plan's own round bets."""
    return win_of(outcome.figures)


def win_at_the_risk(outcome: Outcome) -> Win:
    """With every bet scaled to run exactly the risk, as far as the table's limit allows.

    Round bets run less than the risk, and by more at one table than at another.
    """
    chips, error = win_as_bet(outcome)
    if not (outcome.wins and (needed := outcome.bankroll_needed)):
        return Win(chips, error)
    scale = outcome.plan.bankroll / needed
    if scale > (most := outcome.game.rules.max_bet / outcome.plan.ramp.largest):
        return Win(chips * most, error * most)
    # The scale is itself in proportion to the win, so the win's error counts twice.
    return Win(chips * scale, 2 * error * scale)


def is_better(one: Outcome, other: Outcome) -> bool:
    """Whether a game wins surely more than another, and would at exactly the same risk too."""
    if not (one.wins and win_as_bet(one).is_above(win_as_bet(other))):
        return False
    return not other.wins or win_at_the_risk(one).is_above(win_at_the_risk(other))


def ranked(outcomes: Iterable[Outcome]) -> list[Outcome]:
    """The most won in an hour first; and among games with no bets, the highest SCORE."""
    return sorted(
        outcomes, key=lambda each: (-each.figures.win_per_hour, -(each.merits.score or 0))
    )


def places(in_order: Sequence[Outcome]) -> list[str]:
    """A place for each game that wins, such as "1" or a shared "2=", and nothing for the rest.

    A new place begins only where every game above is better than every game below.
    """
    winners = [each for each in in_order if each.wins]
    starts = [
        start
        for start in range(len(winners))
        if all(itertools.starmap(is_better, itertools.product(winners[:start], winners[start:])))
    ]
    labels = (
        (_("{place}=") if end - start > 1 else "{place}").format(place=number(start + 1))
        for start, end in itertools.pairwise([*starts, len(winners)])
        for _game in range(start, end)
    )
    return [next(labels) if each.wins else "" for each in in_order]


def headline(in_order: Sequence[Outcome]) -> str:
    """One sentence: which game is best, or that the figures cannot tell."""
    winners = [each for each in in_order if each.wins]
    if not winners:
        if any(each.merits.surely_wins for each in in_order):
            return _("This bankroll is too small for any game here that can be beaten.")
        return _("No game here is surely beaten.")
    first = winners[0]
    rivals = [each for each in in_order if each is not first and not is_better(first, each)]
    if not rivals:
        words = _("{game} is the best game: about {win} an hour.")
        words = words if in_order[1:] else _("{game} wins about {win} an hour.")
        return words.format(game=first.game.name, win=verdict.about(first.figures.win_per_hour))
    if not rivals[1:]:
        words = _("{one} and {other} are too close to call.")
        return words.format(one=first.game.name, other=rivals[0].game.name)
    words = ngettext(
        "{game} and {number} other game are too close to call.",
        "{game} and {number} other games are too close to call.",
        len(rivals),
    )
    return words.format(game=first.game.name, number=len(rivals))


def remark(outcome: Outcome, in_order: Sequence[Outcome]) -> str:
    """Why a game has no place, or that it owes its lead over another to its bets; or nothing."""
    plan, rules = outcome.plan, outcome.game.rules
    if not outcome.merits.surely_wins:
        return verdict.verdict(outcome.merits, rules, outcome.playable)
    if not plan.has_bets:
        words = _("A bankroll of {bankroll} cannot play it at this risk: it needs {needed}.")
        return words.format(
            bankroll=number(plan.bankroll), needed=number(outcome.playable.bankroll)
        )
    for other in in_order:
        leads = other.wins and win_as_bet(outcome).is_above(win_as_bet(other))
        if leads and not is_better(outcome, other):
            words = _(
                "Its lead over {other} may be only in the size of the bets: "
                "at exactly the same risk it is {ours} against {theirs}."
            )
            ours, theirs = (win_words(win_at_the_risk(each)) for each in (outcome, other))
            return words.format(other=other.game.name, ours=ours, theirs=theirs)
    return " ".join(verdict.warnings(outcome.figures, rules, plan))


def win_words(win: Win) -> str:
    """As "+24.1 ± 0.7"."""
    decimals = 2 if win.error < 0.095 else 1
    chips = signed(win.chips, decimals)
    return f"{chips} ± {number(win.error, decimals)}" if math.isfinite(win.error) else chips


def headings() -> tuple[str, ...]:
    """What `cells` are."""
    return _("Win an hour"), _("Risk"), pgettext("of a game", "SCORE"), _("N0"), _("Needs")


def cells(outcome: Outcome) -> tuple[str, ...]:
    """A game's win an hour, its risk of ruin, SCORE, N0 and the bankroll needed."""
    merits, needed = outcome.merits, outcome.bankroll_needed
    if not needed:
        win = win_words(win_as_bet(outcome)) if outcome.plan.has_bets else _("No bets")
        return win, "", "", "", _("Not beaten")
    score, n0 = number(merits.score or 0, 1), number(round(merits.n0 or 0, -2))
    if not outcome.plan.has_bets:
        return _("Too dear"), "", score, n0, number(needed)
    risk = percentage(outcome.figures.risk_of_ruin, 1)
    return win_words(win_as_bet(outcome)), risk, score, n0, verdict.about(needed)


def bets_words(outcome: Outcome) -> str:
    """The smallest and largest bets, as "10–120"; nothing where there are none."""
    ramp = outcome.plan.ramp
    return f"{number(ramp.smallest)}–{number(ramp.largest)}" if outcome.plan.has_bets else ""


def risk_words(risk: float) -> str:
    """A chosen risk, as "5%" or "13.5%"."""
    hundredths = round(risk * 10_000)
    return percentage(risk, 2 if hundredths % 10 else 1 if hundredths % 100 else 0)


def key() -> str:
    """How to read the places and the last column."""
    return _("Games marked = are too close to call. Needs is the bankroll for that risk.")
