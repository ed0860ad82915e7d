"""A tournament's terms and standings in words."""

from datetime import date

from bjgame.contest.habits import name_of
from bjgame.contest.standings import (
    CLOSING_ROUNDS,
    PLAYER,
    ROUNDS,
    RULES,
    SEATS,
    STARTING_CHIPS,
    Standings,
)
from bjgame.language import _, ngettext
from bjgame.storage.contests import Scoresheet
from bjgame.text import figures


def aim() -> str:
    """What a tournament is."""
    return _("Play {rounds} rounds against four computer rivals. The most chips wins.").format(
        rounds=ROUNDS
    )


def terms() -> str:
    """How it is played."""
    return _(
        "Everyone starts with {chips} tournament chips and bets {least} to {most}; your bankroll "
        "is not touched. You take turns to bet first. In the last {rounds} rounds the rivals drop "
        "their habits and bet to win."
    ).format(
        chips=figures.amount(STARTING_CHIPS),
        least=RULES.min_bet,
        most=RULES.max_bet,
        rounds=CLOSING_ROUNDS,
    )


def title(sheet: Scoresheet) -> str:
    """Which tournament it is: "26 December", or "Fresh shuffles"."""
    return figures.day(date.fromisoformat(sheet.day)) if sheet.day else _("Fresh shuffles")


def in_brief(sheet: Scoresheet) -> str:
    """Which it is, and its terms in a few words."""
    return _("{title} · {least} to {most} · the most chips wins").format(
        title=title(sheet), least=RULES.min_bet, most=RULES.max_bet
    )


def gap(standings: Standings) -> str:
    """Where the player stands against the best of the rivals."""
    lead = standings.lead(PLAYER)
    if lead > 0:
        words = _("You are {chips} ahead of {rival}.")
    elif lead < 0:
        words = _("You are {chips} behind {rival}.")
    else:
        words = (
            _("You are level with {rival}.") if len(set(standings.chips)) > 1 else _("All level.")
        )
    best = next(seat for seat in standings.ranking if seat != PLAYER)
    return words.format(chips=figures.chips(lead), rival=name_of(best))


def news(standings: Standings) -> str:
    """After a round, what the player should know of the next; usually nothing."""
    if not (left := standings.rounds_left):
        return _("That was the last round.")
    if not standings.is_in(PLAYER):
        return _("You are out. The rivals will play the rest at once.")
    if len(standings.order) == 1:
        return _("All your rivals are out.")
    if left <= CLOSING_ROUNDS:
        to_go = ngettext("{rounds} round to go.", "{rounds} rounds to go.", left)
        return f"{to_go.format(rounds=left)} {gap(standings)}"
    return ""


def placing(standings: Standings) -> tuple[str, str]:
    """How a tournament ended for the player; then by how much."""
    place = standings.place(PLAYER)
    if sum(standings.place(seat) == place for seat in SEATS) > 1:
        headline = _("You share {place} place")
    else:
        headline = _("You win the tournament") if place == 1 else _("You finish {place}")
    detail = _("You went out, with less than the smallest bet of {least}.")
    return (
        headline.format(place=figures.ordinal(place)),
        gap(standings) if standings.is_in(PLAYER) else detail.format(least=RULES.min_bet),
    )
