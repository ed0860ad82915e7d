"""A tally in words: what the house took, what mistakes cost, and how unusual the rest is."""

import math

from bjgame.coach.tally import Tally
from bjgame.text import figures

FEWEST_ROUNDS = 10


def summary(tally: Tally) -> str:
    """For instance "Down 240: the house edge cost 31, mistakes 88, luck 121"."""
    whole = tally.net % 1 == 0 and abs(tally.edge_cost) >= 10
    edge, mistakes = (round(x, 0 if whole else 2) for x in (tally.edge_cost, tally.mistake_cost))
    # Luck is taken from the rounded parts, so that the sentence adds up.
    luck = round(float(tally.net) + edge + mistakes, 2)
    way = "Up" if tally.net > 0 else "Down"
    standing = f"{way} {figures.amount(tally.net)}" if tally.net else "Level"
    if edge >= 0:
        parts = f"the house edge cost {figures.amount(edge)}, mistakes {figures.amount(mistakes)}"
    else:
        parts = f"your edge gave {figures.amount(edge)}, mistakes cost {figures.amount(mistakes)}"
    return f"{standing}: {parts}, luck {'gave ' if luck > 0 else ''}{figures.amount(luck)}"


def accuracy(tally: Tally) -> str:
    """The share of decisions that were no mistake, rounded down."""
    if not tally.decisions:
        return "No decisions yet."
    right = (tally.decisions - tally.mistakes) * 1000 // tally.decisions / 10
    made = figures.counted(tally.mistakes, "mistake")
    return f"Accuracy {right:g}%: {made} in {figures.counted(tally.decisions, 'decision')}."


def deviations(tally: Tally) -> float | None:
    """The luck in standard deviations, each round's spread being judged from its own result."""
    if tally.rounds < FEWEST_ROUNDS or not tally.luck_squared:
        return None
    return tally.luck / math.sqrt(tally.luck_squared)


def how_unusual(tally: Tally) -> str:
    """How often a fair game deals luck as good, or as bad."""
    sigmas = deviations(tally)
    if sigmas is None:
        return f"After {FEWEST_ROUNDS} rounds this will say how unusual your luck is."
    chance = math.erfc(abs(sigmas) / math.sqrt(2)) / 2
    kind = "good" if sigmas > 0 else "bad"
    if chance >= 0.1:
        return (
            f"Ordinary luck: in a fair game {chance:.0%} of players have luck at least this {kind}."
        )
    verdict = "A notable run" if chance >= 0.01 else "A rare run"
    one_in = f"about 1 player in {float(f'{1 / chance:.2g}'):,.0f}" if chance > 1e-6 else ""
    who = one_in or "under 1 player in a million"
    return f"{verdict}: in a fair game {who} has luck this {kind}."
