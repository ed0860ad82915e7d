"""Making good the values that damage took, and naming them to the player."""

import sqlite3
from decimal import Decimal

from bjgame.storage import history, stored
from bjgame.storage.state import State
from bjgame.text import figures

_GRADING = (stored.GRADED, stored.LEFT_OUT, stored.ALREADY_COUNTED, stored.ALREADY_TAUGHT)


def make_good(state: State, lost: set[str], kept: sqlite3.Connection) -> list[str]:
    """Work out again what the history that was `kept` can give; return a sentence for each loss."""
    sentences = []
    if stored.ROUNDS_PLAYED.name not in state.texts:
        state.put(stored.ROUNDS_PLAYED, max(history.last_number(kept), state.get(stored.GRADED)))
    if stored.LAST_TABLE.name not in state.texts:
        state.put(stored.LAST_TABLE, _likeliest_table(state))
    if stored.BANKROLL.name not in state.texts:
        state.put(stored.BANKROLL, _bankroll_by_history(state, kept))
        sentences.append("The bankroll was lost, and has been added up again from the history.")
    if stored.STARTS.name in lost:
        sentences.append("Your starting bankroll was forgotten, so a rebuy is of 1,000 chips.")
    for table in stored.SEATS.members_among(lost):
        sentences.append(f"The shoe, the score and any unfinished hand at {table} were lost.")
    for table in stored.PLANS.members_among(lost):
        sentences.append(f"Your plan for {table} was lost.")
    if stored.PLAYED_PLANS.members_among(lost):
        sentences.append("An earlier plan was lost, so its rounds are reviewed by the chart.")
    if stored.EXAMS.members_among(lost):
        sentences.append("The results of a test were lost.")
    if stored.TOURNAMENT.name in lost:
        sentences.append("Your latest tournament was lost.")
    if stored.TOURNAMENT_RECORD.name in lost:
        sentences.append("Your record in tournaments was lost.")
    if stored.SETTINGS.name in lost:
        sentences.append("Your settings were lost.")
    if any(family.members_among(lost) for family in (stored.DRILLS, stored.SETS, stored.TAUGHT)):
        sentences.append("The progress in a drill was lost.")
    if _restart_grading(state, lost) or stored.RECORDS.name in lost:
        sentences.append("Statistics were lost, and are being added up again from the history.")
    played = state.get(stored.ROUNDS_PLAYED)
    missing = max(0, played - history.count(kept))
    state.put(stored.ROUNDS_LOST, missing)
    if missing:
        sentences.append(f"The history lacks {missing:,} of {figures.counted(played, 'round')}.")
    return sentences


def _likeliest_table(state: State) -> str:
    seats = state.members(stored.SEATS)
    unfinished = [key for key, seat in seats.items() if seat and seat.staked is not None]
    return next(iter(unfinished or seats), "")


def _bankroll_by_history(state: State, kept: sqlite3.Connection) -> Decimal:
    rounds = (entry.played for entry in history.entries(kept, state.get(stored.ROUNDS_PLAYED)))
    won = sum(played.net for played in rounds if played.record.rules.plays_for_chips)
    bought = sum(rebuy.chips for rebuy in history.rebuys(kept))
    staked = sum(seat.staked or 0 for seat in state.members(stored.SEATS).values() if seat)
    # A history with gaps can add up to less than the chips that are on the tables.
    return Decimal(max(stored.FRESH_BANKROLL + won + bought, staked))


def _restart_grading(state: State, lost: set[str]) -> bool:
    """Have the history graded again for the scopes that are lost; say whether any is."""
    scopes = set(stored.TALLIES.members_among(state.texts))
    spoilt = {*stored.TALLIES.members_among(lost), *stored.SCOPES.members_among(lost)}
    graded = state.get(stored.GRADED)
    if any(key.name in lost for key in _GRADING):  # what any tally includes is then unknown
        spoilt, graded = spoilt | scopes, state.get(stored.ROUNDS_PLAYED)
    if not spoilt:
        return False
    for scope in spoilt:
        state.texts.pop(stored.TALLIES[scope].name, None)
        state.texts.pop(stored.SCOPES[scope].name, None)
    counted = state.get(stored.ALREADY_COUNTED)
    intact = {scope: max(graded, counted.get(scope, 0)) for scope in scopes - spoilt}
    state.put(stored.ALREADY_COUNTED, intact)
    state.put(stored.ALREADY_TAUGHT, max(graded, state.get(stored.ALREADY_TAUGHT)))
    state.put(stored.GRADED, 0)
    return True
