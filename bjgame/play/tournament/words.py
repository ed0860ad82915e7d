"""A tournament's terms and standings in words."""

from datetime import date

from bjgame.play.tournament.rivals import name_of
from bjgame.play.tournament.standings import (
    CLOSING_ROUNDS,
    PLAYER,
    ROUNDS,
    RULES,
    SEATS,
    STARTING_CHIPS,
    Standings,
)
from bjgame.storage.tournament import Scoresheet
from bjgame.text import figures

AIM = f"Play {ROUNDS} rounds against four computer rivals. The most chips wins."
TERMS = (
    f"Everyone starts with {figures.amount(STARTING_CHIPS)} tournament chips and bets "
    f"{RULES.min_bet} to {RULES.max_bet}; your bankroll is not touched. You take turns to bet "
    f"first. In the last {CLOSING_ROUNDS} rounds the rivals drop their habits and bet to win."
)
_PLACES = ("1st", "2nd", "3rd", "4th", "5th")


def ordinal(place: int) -> str:
    """A place, such as "2nd"."""
    return _PLACES[place - 1]


def title(sheet: Scoresheet) -> str:
    """Which tournament it is: "26 December", or "Fresh shuffles"."""
    if not sheet.day:
        return "Fresh shuffles"
    day = date.fromisoformat(sheet.day)
    return f"{day.day} {day:%B}"


def gap(standings: Standings) -> str:
    """Where the player stands against the best of the rivals."""
    lead = standings.lead(PLAYER)
    best = name_of(next(seat for seat in standings.ranking if seat != PLAYER))
    if not lead:
        return "All level" if len(set(standings.chips)) == 1 else f"You are level with {best}"
    return f"You are {figures.chips(lead)} {'ahead of' if lead > 0 else 'behind'} {best}"


def news(standings: Standings) -> str:
    """After a round, what the player should know of the next; usually nothing."""
    if not standings.rounds_left:
        return "That was the last round."
    if not standings.is_in(PLAYER):
        return "You are out. The rivals will play the rest at once."
    if len(standings.order) == 1:
        return "All your rivals are out."
    if standings.rounds_left <= CLOSING_ROUNDS:
        return f"{figures.counted(standings.rounds_left, 'round')} to go. {gap(standings)}."
    return ""


def placing(standings: Standings) -> tuple[str, str]:
    """How a tournament ended for the player; then by how much."""
    place, chips = standings.place(PLAYER), figures.chips(standings.chips[PLAYER])
    is_shared = sum(standings.place(seat) == place for seat in SEATS) > 1
    headline = f"You share {ordinal(place)} place" if is_shared else f"You finish {ordinal(place)}"
    if place == 1 and not is_shared:
        headline = "You win the tournament"
    if not standings.is_in(PLAYER):
        return headline, f"You went out, with less than the smallest bet of {RULES.min_bet}."
    return headline, f"{gap(standings)}, with {chips}."
