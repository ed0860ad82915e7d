"""Replacing a damaged file with one that has all that is intact, however often it is killed.

The new file is finished under the name `<stamp>.ready` before the old one is touched. From then on
it is the save, and whoever finds it there completes the exchange.
"""

import itertools
import sqlite3
import time
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from bjgame.storage import damage, formats, history, stored, values
from bjgame.storage.history import Addition
from bjgame.storage.values import State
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


@dataclass(frozen=True, slots=True)
class Known:
    """What a running game knows better than its file: the values, and the history not written."""

    texts: Mapping[str, str]
    unwritten: Sequence[Addition]


def mend(path: Path, known: Known | None = None) -> None:
    """Put a sound file in place of a damaged one, which no connection may have open."""
    stamp = _free_stamp(path)
    with closing(new_draft(path)) as draft:
        salvage(path, draft, _aside(path, stamp), known)
    draft_of(path).replace(path.with_name(f"bjgame-{stamp}.ready"))
    finish_exchange(path)


def draft_of(path: Path) -> Path:
    """Where a save is made, so that one with the real name is always whole."""
    return path.with_suffix(".draft")


def new_draft(path: Path) -> sqlite3.Connection:
    """An empty database beside a save."""
    draft_of(path).unlink(missing_ok=True)
    draft = damage.connect(draft_of(path), "mode=rwc")
    draft.execute("PRAGMA journal_mode = MEMORY")
    return draft


def ready_file(path: Path) -> Path | None:
    """The mended file that is waiting to take a save's place, if there is one."""
    return next(path.parent.glob("bjgame-*.ready"), None)


def finish_exchange(path: Path) -> None:
    """If a mended file is waiting, move the damaged one aside and put that in its place."""
    if ready := ready_file(path):
        aside = _aside(path, ready.stem.removeprefix("bjgame-"))
        move_aside(path, None if aside.exists() and path.exists() else aside)
        ready.replace(path)


def move_aside(path: Path, aside: Path | None = None) -> None:
    """Rename a save, and its log with it: to the name given, or to one not yet taken."""
    aside = aside or _aside(path, _free_stamp(path))
    for ending in ("", "-wal", "-shm", "-journal"):
        if Path(f"{path}{ending}").exists():
            Path(f"{path}{ending}").replace(f"{aside}{ending}")


def _aside(path: Path, stamp: str) -> Path:
    return path.with_stem(f"{path.stem}-damaged-{stamp}")


def _free_stamp(path: Path) -> str:
    stamps = (f"{time.strftime('%Y%m%d-%H%M%S')}-{number}" for number in itertools.count(1))
    return next(stamp for stamp in stamps if not _aside(path, stamp).exists())


def salvage(path: Path, new: sqlite3.Connection, kept_at: Path, known: Known | None = None) -> None:
    """Fill an empty database with what is intact in a damaged file, and a notice of the rest."""
    with closing(damage.connect_to_read(path)) as damaged:
        # This lets SQLite read a file that is shorter than its header says.
        damaged.execute("PRAGMA writable_schema = ON")
        texts, lost = (dict(known.texts), set()) if known else values.salvage(damaged)
        # Rows are copied in their own format, and then migrated like any others.
        formats.migrate(new, None if known else _format_of(damaged))
        with new:
            values.write(new, texts)
            played = int(texts.get(stored.ROUNDS_PLAYED.name, 0))
            rebuys_are_whole = history.salvage(damaged, new, played)
    formats.migrate(new)
    state = State(values.read_present(new))
    with new:
        for entry in known.unwritten if known else ():
            history.overwrite(new, entry)
        if texts or history.count(new):
            told = make_good(state, lost, new)
            told += [] if rebuys_are_whole else ["The record of a rebuy may have been lost."]
            outcome = " ".join([*told, "All else carries over."]) if told else "Nothing was lost."
        else:
            outcome = "Nothing in it could be read, so a new one has been started."
        notice = f"Your save was damaged. It is kept at {kept_at}. {outcome}"
        state.put(stored.NOTICES, [*state.get(stored.NOTICES), notice])
        values.replace_all(new, state.texts)


def _format_of(damaged: sqlite3.Connection) -> int | None:
    with suppress(*damage.FAILURES):
        return max(1, formats.version_of(damaged))
    return None
